"""Splitting the damage into lots, and dealing each to a part."""

from ...engine import Armour, NamedRoll, Referee, Setup, Target, counted, share
from ..body import ARMOUR, ARMOUR_SUBTRACTS, BODY, PARTS
from . import rulings
from .bands import Band
from .inputs import FIRST_PART, IMPACT_ARMOUR
from .logical_parts import LOGICAL_PARTS

HITS = NamedRoll("hits", "Lots")
_FORCES = "Later wounds that cannot follow the new first part will be rolled again."


def whole_body(setup: Setup, band: Band) -> Target:
    """A little of each lot passes any armour but impact armour."""
    least = {part: band.least for part in PARTS if part not in setup[IMPACT_ARMOUR]}
    if setup.reads(rulings.MINIMUM, rulings.PER_FALL):
        least = {}
    armour = Armour(setup[ARMOUR], least, (ARMOUR_SUBTRACTS,), (rulings.MINIMUM,))
    forces = "" if setup.reads(rulings.PARTS, rulings.ANYWHERE) else _FORCES
    return Target(setup.table(BODY), armour, (BODY,), forces=forces)


def wounds(referee: Referee, setup: Setup, band: Band, damage: int, body: Target) -> None:
    first_lot, *later_lots = lots(referee, setup, damage, referee.roll(HITS, band.hits))
    first = referee.wound(first_lot, body, part=setup.optional(FIRST_PART))
    topped_up = setup.reads(rulings.MINIMUM, rulings.PER_FALL) and first not in setup[IMPACT_ARMOUR]
    least = band.least if topped_up else 0
    referee.wound_each(later_lots, parts_after(setup, body, first), least_in_all=least)


def lots(referee: Referee, setup: Setup, damage: int, hits: int) -> list[int]:
    if setup.reads(rulings.LOTS, rulings.KEEP_TOTAL):
        referee.say("Each lot", f"{damage} is shared as evenly as it goes", rulings.LOTS)
        return share(damage, hits)
    lot = referee.total(damage).divided_by(hits, "Each lot").value
    if not lot:
        referee.say("Instead", f"{counted(damage, 'lot')} of 1", rulings.TINY_LOTS)
        return [1] * damage
    if lot * hits != damage:
        referee.say("In all", f"the lots deal {lot * hits} from the {damage}", rulings.LOTS)
    return [lot] * hits


def parts_after(setup: Setup, body: Target, first: str) -> Target:
    if setup.reads(rulings.PARTS, rulings.ANYWHERE):
        return Target(body.parts, body.armour, (BODY, rulings.PARTS))
    logical = body.parts.among(setup.table(LOGICAL_PARTS)[first])
    return Target(logical, body.armour, (BODY, LOGICAL_PARTS, rulings.PARTS))
