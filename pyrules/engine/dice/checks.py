"""How a roll is judged. A game uses one of these thresholds, or makes its own."""

from collections.abc import Mapping

from ..words import signed
from .dice import D20, D100
from .kinds import RollKind

PASS, FAIL = "pass", "fail"


class Threshold:
    """A threshold sorts each total of its dice into a grade, such as pass or fail."""

    dice: RollKind
    bonus = 0  # added to what the dice show
    synonyms: Mapping[str, str] = {"passed": PASS, "failed": FAIL}  # other words for its grades

    def __init_subclass__(cls) -> None:
        if "grade" in vars(cls) and "ways" not in vars(cls):
            cls.ways = Threshold.ways  # type: ignore[method-assign]  # not its parent's short cut

    @property
    def needs(self) -> str:
        """Return what whoever is about to roll needs, such as "45 or under"."""
        raise NotImplementedError

    def grade(self, total: int) -> str:
        raise NotImplementedError

    def worked(self, total: int) -> str:
        """Return how a total is judged, for the working."""
        return f"needs {self.needs}"

    def write_verdict(self, grade: str) -> str:
        """Return the few words that follow the dice on an answer."""
        return ""

    def ways(self) -> dict[str, int]:
        ways: dict[str, int] = {}
        for grade, each in zip(map(self.grade, self.dice.totals), self.dice.ways(), strict=True):
            ways[grade] = ways.get(grade, 0) + each
        return ways


class AtMost(Threshold):
    """This check passes at or under the score."""

    def __init__(self, score: int, dice: RollKind = D100) -> None:
        self.score, self.dice = score, dice

    @property
    def needs(self) -> str:
        return f"{self.score} or under"

    def grade(self, total: int) -> str:
        return PASS if total <= self.score else FAIL

    def write_verdict(self, grade: str) -> str:
        return f"of {self.score}"

    def ways(self) -> dict[str, int]:
        ways, passing = self.dice.ways(), max(self.score + 1 - self.dice.totals[0], 0)
        return {PASS: sum(ways[:passing]), FAIL: sum(ways[passing:])}


class AtLeast(Threshold):
    """This check passes when the dice and the bonus reach the difficulty."""

    def __init__(self, difficulty: int, bonus: int = 0, dice: RollKind = D20) -> None:
        self.difficulty, self.bonus, self.dice = difficulty, bonus, dice

    @property
    def needs(self) -> str:
        if not self.bonus:
            return f"{self.difficulty} or more"
        return f"{max(self.difficulty - self.bonus, self.dice.totals[0])} or more on the die"

    def grade(self, total: int) -> str:
        return PASS if total + self.bonus >= self.difficulty else FAIL

    def write_verdict(self, grade: str) -> str:
        verdict = {PASS: "passes", FAIL: "fails"}.get(grade, grade)
        return f"{signed(f'{self.bonus:+}')} {verdict}"

    def worked(self, total: int) -> str:
        if not self.bonus:
            return f"needs {self.difficulty} or more"
        added = f"{total} {'+' if self.bonus > 0 else '−'} {abs(self.bonus)}"
        return f"{added} = {signed(total + self.bonus)}, needs {self.difficulty} or more"
