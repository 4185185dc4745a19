"""How a roll is judged. A game uses one of these thresholds, or makes its own."""

from collections.abc import Mapping

from ..words import signed
from .dice import D20, D100
from .kinds import RollKind

PASS, FAIL = "pass", "fail"


class Threshold:
    """Sorts each total of its dice into a grade, such as pass or fail."""

    dice: RollKind
    synonyms: Mapping[str, str] = {"passed": PASS, "failed": FAIL}  # other words for its grades

    def __init_subclass__(cls) -> None:
        if "grade" in vars(cls) and "ways" not in vars(cls):
            cls.ways = Threshold.ways  # type: ignore[method-assign]  # not its parent's short cut

    @property
    def needs(self) -> str:
        """For whoever is about to roll, such as "45 or under"."""
        raise NotImplementedError

    def grade(self, total: int) -> str:
        raise NotImplementedError

    def worked(self, total: int) -> str:
        """For the working."""
        return f"needs {self.needs}"

    def ways(self) -> dict[str, int]:
        ways: dict[str, int] = {}
        for grade, each in zip(map(self.grade, self.dice.totals), self.dice.ways(), strict=True):
            ways[grade] = ways.get(grade, 0) + each
        return ways


class AtMost(Threshold):
    """Passes at or under the score."""

    def __init__(self, score: int, dice: RollKind = D100) -> None:
        self.score, self.dice = score, dice

    @property
    def needs(self) -> str:
        return f"{self.score} or under"

    def grade(self, total: int) -> str:
        return PASS if total <= self.score else FAIL

    def ways(self) -> dict[str, int]:
        ways, passing = self.dice.ways(), max(self.score + 1 - self.dice.totals[0], 0)
        return {PASS: sum(ways[:passing]), FAIL: sum(ways[passing:])}


class AtLeast(Threshold):
    """Passes when the dice and the bonus reach the difficulty."""

    def __init__(self, difficulty: int, bonus: int = 0, dice: RollKind = D20) -> None:
        self.difficulty, self.bonus, self.dice = difficulty, bonus, dice

    @property
    def needs(self) -> str:
        if not self.bonus:
            return f"{self.difficulty} or more"
        return f"{max(self.difficulty - self.bonus, self.dice.totals[0])} or more on the die"

    def grade(self, total: int) -> str:
        return PASS if total + self.bonus >= self.difficulty else FAIL

    def ways(self) -> dict[str, int]:
        ways, failing = self.dice.ways(), max(self.difficulty - self.bonus - self.dice.totals[0], 0)
        return {PASS: sum(ways[failing:]), FAIL: sum(ways[:failing])}

    def worked(self, total: int) -> str:
        if not self.bonus:
            return f"needs {self.difficulty} or more"
        added = f"{total} {'+' if self.bonus > 0 else '−'} {abs(self.bonus)}"
        return f"{added} = {signed(total + self.bonus)}, needs {self.difficulty} or more"
