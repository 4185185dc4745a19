"""Named rolls: what a rule declares, and what came up."""

from collections.abc import Mapping

from ..frozen import Frozen
from .checks import FAIL, PASS

TYPED, EDITED, REROLLED = MARKS = ("typed", "edited", "rerolled")


class NamedRoll(Frozen):
    """A roll that a rule makes. Links, typed dice and corrections find it by its name."""

    name: str
    label: str
    words: Mapping[str, str] = {}  # for a check: what happens on each grade
    forces: str = ""  # a warning, if changing it can force later dice to be rolled again


def check_roll(name: str, label: str, *, passed: str, failed: str, forces: str = "") -> NamedRoll:
    """A roll that passes or fails, with what happens either way."""
    return NamedRoll(name, label, {PASS: passed, FAIL: failed}, forces)


class Roll(Frozen):
    """A total, with its faces if they are known; or a word, which is the GM's call."""

    name: str
    dice: str
    total: int = 0
    faces: tuple[int, ...] = ()
    word: str = ""
    mark: str = ""

    @property
    def written(self) -> str:
        return self.word or ",".join(map(str, self.faces or (self.total,)))
