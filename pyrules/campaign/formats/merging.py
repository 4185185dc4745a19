"""Adding what an old tab had done to a status that another tab has converted, and maybe changed."""

from collections import Counter

from ...engine import HP, TEMP_HP
from ..characters import Character
from ..conditions import Condition, Conditions
from ..status import Status, fit_to, read_figures
from .format_3 import take_loss


def merge_status(present: Status, before: Status, after: Status, character: Character) -> Status:
    """Change the present status as the old tab did, in going from `before` to `after`."""
    had, has = (read_figures(each, character) for each in (before, after))
    figures, dead = read_figures(present, character), present.dead
    if (present.figures, present.dead) == (before.figures, before.dead):
        figures, dead = dict(after.figures), after.dead
    elif after.dead and not before.dead:
        dead = True
    elif all(HP.name in each for each in (figures, had, has)):
        lost = sum(had.values()) - sum(has.values())
        figures |= take_loss(figures[HP.name], figures.get(TEMP_HP.name, 0), lost)
    wounds = _merge_wounds(present.wounds, before.wounds, after.wounds)
    conditions = _merge_conditions(present.conditions, before.conditions, after.conditions)
    return fit_to(Status(figures, dead, wounds, conditions), character)


def _merge_wounds(present: str, before: str, after: str) -> str:
    if present == before:
        return after
    had, has = Counter(before.split(",")), Counter(after.split(","))
    cleared, kept = had - has, []
    for wound in present.split(","):
        cleared[wound] -= 1
        kept += [wound] if cleared[wound] < 0 else []
    return ",".join(filter(None, [*kept, *(has - had).elements()]))


def _merge_conditions(present: Conditions, before: Conditions, after: Conditions) -> Conditions:
    """Where both tabs changed one, it stays with whichever gave it longer."""
    merged, had, has = ({it.effect.name: it for it in each} for each in (present, before, after))
    for name in {**had, **has}:
        ours, theirs = has.get(name), merged.get(name)
        if ours == had.get(name):
            continue
        if theirs == had.get(name):
            merged.pop(name, None)
        if ours:
            merged[name] = max(merged.get(name, ours), ours, key=_count_left)
    return tuple(merged.values())


def _count_left(condition: Condition) -> tuple[bool, int]:
    return not condition.is_timed, condition.left
