"""The conditions that a character has, and how the clock wears them down."""

from ..engine.frozen import Frozen, replace
from ..engine.rules.effects import Aftermath


class Condition(Frozen):
    effect: Aftermath
    left: int = 0  # rounds, if it is timed
    tested: bool = False  # the roll that it leads on to has been made this round

    @property
    def is_timed(self) -> bool:
        return self.effect.span == "timed"

    @property
    def label(self) -> str:
        return f"{self.effect.name} {self.left:,}" if self.is_timed else self.effect.name


Conditions = tuple[Condition, ...]


def add_effect(conditions: Conditions, effect: Aftermath) -> Conditions:
    """Of two conditions with one name, the longer stays."""
    new = Condition(effect, effect.lasts)
    if any(it.effect.name == effect.name and _length(it) >= _length(new) for it in conditions):
        return conditions
    return (*end_condition(conditions, effect.name), new)


def _length(condition: Condition) -> tuple[bool, bool, int]:
    span = condition.effect.span
    return span == "lasting", span == "fight", condition.left


def end_condition(conditions: Conditions, name: str) -> Conditions:
    return tuple([each for each in conditions if each.effect.name != name])


def count_wait(conditions: Conditions, condition: Condition) -> int:
    """Return the rounds until all that a condition waits for has ended."""
    waits_for = condition.effect.waits_for
    return max([each.left for each in conditions if each.effect.kind in waits_for], default=0)


def pass_rounds(conditions: Conditions, rounds: int) -> Conditions:
    """One that waits for others holds in the first round that is free of them, and then ends."""
    remaining = []
    for each in conditions:
        ran_out = each.is_timed and each.left <= rounds
        was_due = each.effect.span == "after" and count_wait(conditions, each) < rounds
        if not (ran_out or was_due):
            remaining.append(replace(each, left=max(each.left - rounds, 0), tested=False))
    return tuple(remaining)


def tell_news(before: Conditions, after: Conditions, clock: str) -> list[str]:
    """Say what ended or fell due as the clock moved on."""
    names = {each.effect.name for each in after}
    ended = [each for each in before if each.is_timed and each.effect.name not in names]
    due = [each for each in after if each.effect.span == "after" and not count_wait(after, each)]
    return [
        *(f"{each.effect.name}: over" for each in ended),
        *(f"{each.effect.name} this {clock}" for each in due),
    ]
