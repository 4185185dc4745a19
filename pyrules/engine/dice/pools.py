"""Carrying a pool of dice through a fix that makes it larger or smaller."""

from collections.abc import Sequence
from random import Random

from ..frozen import replace
from .asks import Ask
from .dice import D100, Dice
from .kinds import RollKind
from .rolls import Roll, combine_marks


class ExtraDice(Ask):
    """This request asks for only the dice that a pool lacks, and answers with the whole pool."""

    whole: RollKind = D100
    held: Roll = Roll("", "")

    def throw(self, generator: Random, mark: str = "") -> Roll:
        return self._joined(super().throw(generator, mark))

    def read(self, given: object, mark: str) -> Roll:
        return self._joined(super().read(given, mark))

    def _joined(self, extra: Roll) -> Roll:
        held, mark = self.held, combine_marks({self.held.mark, extra.mark})
        if held.faces and extra.faces:
            return replace(self, dice=self.whole).make_roll([*held.faces, *extra.faces], mark)
        return Roll(self.name, self.whole.thrown, held.total + extra.total, mark=mark)


def reuse_rolls(ask: Ask, earlier: Sequence[Roll]) -> Roll | Ask:
    """Return the roll that earlier ones make, or else what to ask for. The first of them wins."""
    if len(earlier) == 1 and ask.accepts(earlier[0]):
        return earlier[0]
    fitting = [roll for roll in earlier if ask.accepts(roll)]
    pools = [roll for roll in earlier if _number_of_dice(roll, ask)]
    if fitting and not (pools and pools[0].faces and fitting[0].faces):
        return fitting[0]
    if not pools:
        return ask
    if not pools[0].faces:
        return _lacking(ask, pools[0], _number_of_dice(pools[0], ask))
    faces: list[int] = []
    marks = set()
    for roll in pools:
        if more := roll.faces[len(faces) : len(ask.sides)]:
            faces += more
            marks.add(roll.mark)
    if len(faces) < len(ask.sides):
        held = replace(pools[0], total=sum(faces), faces=tuple(faces), mark=combine_marks(marks))
        return _lacking(ask, held, len(faces))
    made = ask.make_roll(faces, combine_marks(marks))
    return next((roll for roll in fitting if roll.faces == made.faces), made)


def _number_of_dice(roll: Roll, ask: Ask) -> int:
    """Return how many dice the roll has, or 0 unless both are pools of the same die."""
    if roll.word or ask.chart or len(set(ask.sides)) > 1:
        return 0
    number = roll.dice.split()[-1].removesuffix(f"D{ask.sides[0]}")
    return int(number) if number.isdecimal() else 0


def _lacking(ask: Ask, held: Roll, number: int) -> Ask:
    if number >= len(ask.sides):
        return ask  # nobody knows which part of a total to take away
    extra = Dice(len(ask.sides) - number, ask.sides[0])
    hint = f"extra to the {number} already thrown"
    return ExtraDice(ask.name, ask.label, extra, hint, whole=ask.dice, held=held)
