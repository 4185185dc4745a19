"""The game's card: its credit and its printed charts."""

from ...engine import Colour, Listing, range_text
from ..body import JOINTS
from ..percentile import CHECKS, WHOLE_LENGTHS, percentile_game
from . import tables
from .effects import KINDS
from .rulings import NOTES


def _listings() -> list[Listing]:
    printed = [
        (range_text(span), tables.ROW_LABELS[row]) for row, span in tables.PRINTED_ROWS.items()
    ]
    grounds = [
        (name, f"{'−' if ground.softens else '+'}{ground.dice}")
        for name, ground in tables.GROUNDS.items()
    ]
    return [
        Listing("Fumble rows to 86", ("d100", "Row"), printed),
        Listing("Where the weapon goes", ("d100", "Direction"), tables.DIRECTION.listing()),
        Listing("The opponent's limb", ("d100", "Limb"), tables.LIMB.listing()),
        Listing("Falling on the weapon", ("d100", "Damage"), tables.MULTIPLIER.listing()),
        Listing("Penalty after a stun", ("d100", "Penalty"), tables.PENALTY.listing()),
        Listing("Joints (stand-in)", ("Part", "Joint"), list(JOINTS.items())),
        Listing("The ground under a fall", ("Ground", "Each 10 ft"), grounds),
    ]


GAME = percentile_game(
    id="utaemia",
    title="Utaemia",
    credit="Guardians of Utaemia, from its page on falling damage and its chart for falling in "
    "combat. Our copy of the chart has no title, so its attribution rests on the terms it uses.",
    link="https://skeletondragon.com",
    clock="turn",
    colour=Colour(light="#1c6440", dark="#7fd6a4"),
    effects=KINDS,
    notes=(CHECKS, WHOLE_LENGTHS.note, *NOTES),
    listings=_listings,
)
