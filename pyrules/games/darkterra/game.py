"""The game's card: its credit and its printed table."""

from ...engine import Colour, Game, Listing, range_text
from ..body import ARMOUR_SUBTRACTS, OUTLINE
from ..percentile import CHECKS, HALVES_UP, ROUNDING, WHOLE_LENGTHS
from .rulings import NOTES
from .tables import PRINTED


def _listings() -> list[Listing]:
    rows = [(range_text(metres), str(dice)) for metres, dice in PRINTED.items()]
    return [Listing("Damage by height", ("Metres", "Damage"), rows)]


GAME = Game(
    id="darkterra",
    title="DarkTerra",
    credit="DarkTerra, from the falling damage rules in topic 45 of its forum.",
    link="https://darkterra.com",
    clock="round",
    colour=Colour(light="#5b3a9e", dark="#c3a9f7"),
    rounding=HALVES_UP,
    checks=CHECKS,
    body=OUTLINE,
    notes=(CHECKS, ROUNDING, WHOLE_LENGTHS.note, *NOTES, ARMOUR_SUBTRACTS),
    listings=_listings,
)
