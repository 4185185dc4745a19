"""Format 3's hit points: the last figure that the table gave, less the falls since."""

from collections.abc import Sequence

from ...engine import HP, TEMP_HP, Dead
from ...games import catalogue
from ..status import Status
from .effects import Spell
from .records import Given, Past

_NEVER_GIVEN = Given(-1)


def work_out_figures(past: Past, spells: Sequence[Spell]) -> Status:
    deaths = (each.effect for each in spells if each.effect.kind == Dead.kind.name)
    if past.health.dead or any(each.span == "lasting" for each in deaths):
        return Status(dead=True)
    given = past.health.given[-1] if past.health.given else _NEVER_GIVEN
    points = past.character.maximum if given.points is None else given.points
    if points is None:
        return Status()
    lost = sum(entry.loss for entry in past.entries.values() if entry.time > given.time)
    return Status(take_loss(points, given.temporary, lost))


def take_loss(points: int, temporary: int, lost: int) -> dict[str, int]:
    absorbed = max(min(temporary, lost), 0)
    return {HP.name: max(points - (lost - absorbed), 0), TEMP_HP.name: temporary - absorbed}


def drop_ended_by_a_fall(past: Past, spells: Sequence[Spell]) -> list[Spell]:
    """In format 2, only a tap or a new fight ended these."""
    effects = catalogue.game(past.character.game).effects
    ending = {kind.name for kind in effects if kind.ended_by_fall}
    last_roll = max([entry.time for entry in past.entries.values() if entry.rule], default=0)
    return [it for it in spells if it.effect.kind not in ending or it.entry.time >= last_roll]
