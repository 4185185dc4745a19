"""The log is a record of what happened. Nothing is ever worked out from it."""

from ..engine.dice.rolls import Roll
from ..engine.frozen import Frozen
from ..engine.play.result import Result
from .clock import Moment

MOST_ENTRIES = 60_000
MANY_ENTRIES = 45_000  # the page warns from here


class Working(Frozen):
    """A working is an entry's whole result, in the words that it had."""

    result: Result
    spare: tuple[Roll, ...] = ()  # dice that a fix set aside, and that another may need

    @property
    def rolls(self) -> tuple[Roll, ...]:
        return (*self.result.rolls.values(), *self.spare)


class Entry(Frozen):
    """An entry is one line of the Log."""

    time: int  # milliseconds
    game: str
    at: Moment
    title: str = ""
    sentence: str = ""
    brief: str = ""
    rule: str = ""  # empty for a condition that was added by hand
    character: str = ""
    who: str = ""  # the character's name at the time
    marks: tuple[str, ...] = ()


def name_scene(told: Entry | Result) -> str:
    """An old entry can have an input, such as "Weight: 250 lb", in place of a brief."""
    return told.brief if told.brief and ": " not in told.brief else told.title
