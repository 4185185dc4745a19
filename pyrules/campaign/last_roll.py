"""A game's last roll, with all that it takes to show it, fix it or take it back."""

from ..engine.frozen import Frozen
from ..engine.play.result import Result
from .drafts import Form
from .entries import Entry, Working, name_scene
from .status import UNHURT, Status
from .texts import Texts


class Rolled(Frozen):
    """This is one person's part in a roll."""

    entry: Entry
    working: Working
    entry_id: str = ""  # empty if it is not in the log
    numbers: Texts = {}  # those that their character had saved
    before: Status = UNHURT
    after: Status = UNHURT


class LastRoll(Frozen):
    id: str  # a fix makes a new one
    form: Form
    people: tuple[Rolled, ...]
    imported_since: bool = False

    def find(self, character: str) -> Rolled | None:
        return next((each for each in self.people if each.entry.character == character), None)

    @property
    def summary(self) -> str:
        """The roll in a few words, such as "Brakka, 60 ft, 11 damage"."""
        first, *others = self.people
        if others:
            scenes = {name_scene(each.entry) for each in self.people}  # a throw's go by weight
            scene = scenes.pop() if len(scenes) == 1 else first.entry.title
            return f"a group of {len(self.people)}, {scene}"
        words = first.entry.who, name_scene(first.entry), write_headline(first.working.result)
        return ", ".join(filter(None, words))


def write_headline(result: Result) -> str:
    joint = " " if result.figure[-1:].isdigit() else ", "
    return joint.join(filter(None, (result.figure, result.caption)))
