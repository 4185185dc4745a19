"""The game's card: its credit and its printed table."""

from ...engine import Colour, Listing, range_text
from ..body import ARMOUR_SUBTRACTS
from ..percentile import CHECKS, ROUNDING, WHOLE_LENGTHS, percentile_game
from .rulings import NOTES
from .tables import PRINTED


def _listings() -> list[Listing]:
    rows = [(range_text(metres), str(dice)) for metres, dice in PRINTED.items()]
    return [Listing("Damage by height", ("Metres", "Damage"), rows)]


GAME = percentile_game(
    id="darkterra",
    title="DarkTerra",
    credit="DarkTerra, from the falling damage rules in topic 45 of its forum.",
    link="https://darkterra.com",
    colour=Colour(light="#5b3a9e", dark="#c3a9f7"),
    notes=(CHECKS, ROUNDING, WHOLE_LENGTHS.note, *NOTES, ARMOUR_SUBTRACTS),
    listings=_listings,
)
