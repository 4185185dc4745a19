"""The clock's dialog and messages."""

from ...widgets.dialog import Dialog
from ...widgets.message import Message, Report

LONGEST_SPAN = 1_000_000


class SkipDialog(Dialog):
    rounds: str = ""
    controls = ("rounds",)


class NextRound(Message): ...


class ClockMoved(Report):
    """On from this round, and what ended is still to be said."""

    fight: int
    round: int


class OpenSkip(Message): ...


class Skip(Message):
    direction: int = 1


ClockMessage = NextRound | ClockMoved | OpenSkip | Skip
