"""Named rolls: what a rule declares, and what came up."""

from collections.abc import Mapping

from ..frozen import Frozen, replace
from .checks import FAIL, PASS

TYPED, PARTLY_TYPED, EDITED, REROLLED = MARKS = ("typed", "partly typed", "edited", "rerolled")


def combine_marks(marks: set[str]) -> str:
    """Return the mark of a pool whose dice had these marks. A thrown die's mark is empty."""
    if marks in ({TYPED}, {""}):
        return min(marks)
    if EDITED in marks:
        return EDITED
    return PARTLY_TYPED if marks & {TYPED, PARTLY_TYPED} else REROLLED


class NamedRoll(Frozen):
    """A rule declares each of its rolls. Links, typed dice and fixes find a roll by its name."""

    name: str
    label: str
    words: Mapping[str, str] = {}  # for a check: what happens on each grade
    forces: str = ""  # a warning, if changing it can force later dice to be rolled again
    short: str | None = None  # stands before its dice on an answer, in place of the usual words
    decisive: bool = True  # an answer shows its dice

    def numbered(self, number: int) -> "NamedRoll":
        """Return a copy with a name of its own, for a roll that is made more than once."""
        return replace(self, name=f"{self.name}_{number}", label=f"{self.label} {number}")


def check_roll(
    name: str, label: str, *, passed: str, failed: str, forces: str = "", short: str | None = None
) -> NamedRoll:
    """Declare a roll that passes or fails, with what happens either way."""
    return NamedRoll(name, label, {PASS: passed, FAIL: failed}, forces, short)


class Roll(Frozen):
    """A roll is a total, with its faces if they are known, or a word that the GM called."""

    name: str
    dice: str
    total: int = 0
    faces: tuple[int, ...] = ()
    word: str = ""
    mark: str = ""

    def __str__(self) -> str:
        joint = "+" if sum(self.faces) == self.total else " and "
        shown = "GM's call" if self.word else f"{self.dice} {self.written.replace(',', joint)}"
        return f"{shown}, {self.mark}" if self.mark else shown

    @property
    def written(self) -> str:
        return self.word or ",".join(map(str, self.faces or (self.total,)))
