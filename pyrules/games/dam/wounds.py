"""Splitting the damage into lots, which are Wound Levels, and dealing each to a part."""

from ...engine import Armour, NamedRoll, Referee, Setup, Target, counted, share
from ..body import ARMOUR, ARMOUR_SUBTRACTS, BODY, PARTS
from . import rulings
from .bands import Band
from .inputs import FIRST_PART, IMPACT_ARMOUR
from .logical_parts import LOGICAL_PARTS

HITS = NamedRoll("hits", "Wound Levels", decisive=False)


def wounds(referee: Referee, setup: Setup, band: Band, damage: int, body: Target) -> None:
    sizes = lots(referee, setup, damage, referee.roll(HITS, band.hits))
    if first := setup.optional(FIRST_PART):
        referee.wound(first, sizes[0], body.armour)
        referee.wound_each(sizes[1:], body.then[first])
    else:
        referee.wound_each(sizes, body)


def lots(referee: Referee, setup: Setup, damage: int, hits: int) -> list[int]:
    if setup.reads(rulings.LOTS, rulings.KEEP_TOTAL):
        referee.say("Each Wound Level", f"{damage} is shared as evenly as it goes", rulings.LOTS)
        return share(damage, hits)
    lot = referee.total(damage).divided_by(hits, "Each Wound Level").value
    if not lot:
        referee.say("Instead", f"{counted(damage, 'Wound Level')} of 1", rulings.TINY_LOTS)
        return [1] * damage
    if lot * hits != damage:
        referee.say("In all", f"the Wound Levels deal {lot * hits} from the {damage}", rulings.LOTS)
    return [lot] * hits


def whole_body(setup: Setup, band: Band) -> Target:
    """A little passes any armour but impact armour: of each lot, or else of the whole fall."""
    least = {part: band.least for part in PARTS if part not in setup[IMPACT_ARMOUR]}
    per_lot, per_fall = (
        ({}, least) if setup.reads(rulings.MINIMUM, rulings.PER_FALL) else (least, {})
    )
    armour = Armour(setup[ARMOUR], per_lot, (ARMOUR_SUBTRACTS,), (rulings.MINIMUM,))
    later = {first: _after(setup, first, armour, per_fall.get(first, 0)) for first in PARTS}
    return Target(setup.table(BODY), armour, (BODY,), then=later)


def _after(setup: Setup, first: str, armour: Armour, least: int) -> Target:
    chart = setup.table(BODY)
    if setup.reads(rulings.PARTS, rulings.ANYWHERE):
        return Target(chart, armour, (BODY, rulings.PARTS), least_in_all=least)
    logical = chart.among(setup.table(LOGICAL_PARTS)[first])
    return Target(logical, armour, (BODY, LOGICAL_PARTS, rulings.PARTS), least_in_all=least)
