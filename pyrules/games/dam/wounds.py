"""Splitting the damage into lots, and dealing each to a part."""

from ...engine import Armour, NamedRoll, Referee, Setup, Target, counted, share
from ..body import ARMOUR, ARMOUR_SUBTRACTS, BODY, PARTS
from . import rulings
from .bands import Band
from .inputs import FIRST_PART, IMPACT_ARMOUR
from .logical_parts import LOGICAL_PARTS

HITS = NamedRoll("hits", "Lots")
_FORCES = "Later wounds that cannot follow the new first part will be rolled again."


class Wounding:
    """All that the dice do not change, worked out once."""

    def __init__(self, setup: Setup, band: Band, damage: int) -> None:
        self.band, self.damage = band, damage
        self.keep_total = setup.reads(rulings.LOTS, rulings.KEEP_TOTAL)
        self.first_part = setup.optional(FIRST_PART)
        worn, per_fall = setup[ARMOUR], setup.reads(rulings.MINIMUM, rulings.PER_FALL)
        impact_armour = setup[IMPACT_ARMOUR] if any(worn.values()) else ()
        ordinary = [part for part in PARTS if part not in impact_armour]
        self.topped_up_after = ordinary if per_fall else []  # as the first part
        least = {} if per_fall else dict.fromkeys(ordinary, band.least)
        armour = Armour(worn, least, (ARMOUR_SUBTRACTS,), (rulings.MINIMUM,))
        anywhere = setup.reads(rulings.PARTS, rulings.ANYWHERE)
        self.logical = None if anywhere else setup.table(LOGICAL_PARTS)
        self.body = Target(setup.table(BODY), armour, (BODY,), forces="" if anywhere else _FORCES)
        self._later: dict[tuple[str, ...], Target] = {}

    def after(self, first: str) -> Target:
        """Where the later lots can land."""
        parts = self.logical[first] if self.logical else PARTS
        if parts not in self._later:
            sources = (
                (BODY, LOGICAL_PARTS, rulings.PARTS) if self.logical else (BODY, rulings.PARTS)
            )
            self._later[parts] = Target(self.body.parts.among(parts), self.body.armour, sources)
        return self._later[parts]


def wounds(referee: Referee, wounding: Wounding) -> None:
    first_lot, *other_lots = lots(referee, wounding, referee.roll(HITS, wounding.band.hits))
    if first := wounding.first_part:
        referee.wound(first, first_lot, wounding.body.armour)
    else:
        first = referee.wound_one(first_lot, wounding.body)
    referee.wound_each(other_lots, wounding.after(first))
    if first in wounding.topped_up_after:
        referee.top_up(wounding.band.least, rulings.MINIMUM)


def lots(referee: Referee, wounding: Wounding, hits: int) -> list[int]:
    damage = wounding.damage
    if damage % hits and damage * 2 >= hits:
        if wounding.topped_up_after:  # then some damage passes any armour
            referee.offer(rulings.LOTS)
        else:
            largest = referee.total(damage // hits + 1)
            referee.offer_if_it_hurts(rulings.LOTS, largest, wounding.body)
    if wounding.keep_total:
        referee.say("Each lot", f"{damage} is shared as evenly as it goes", rulings.LOTS)
        return share(damage, hits)
    lot = referee.total(damage).divided_by(hits, "Each lot").value
    if not lot:
        referee.say("Instead", f"{counted(damage, 'lot')} of 1", rulings.TINY_LOTS)
        return [1] * damage
    if lot * hits != damage:
        referee.say("In all", f"the lots deal {lot * hits} from the {damage}", rulings.LOTS)
    return [lot] * hits
