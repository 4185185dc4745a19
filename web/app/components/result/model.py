"""What is unfolded in a result, and the messages that it sends."""

from typing import Literal

from pyrules.engine.frozen import Frozen

from ...widgets.dialog import AboutAnEntry
from ...widgets.message import Message

Sharing = Literal["text", "link", "share", "group"]


class Explain(Message):
    """Show or hide the reasons behind one line of a result's working."""

    entry: str
    line: int


class Explained(Frozen):
    entry: str = ""
    lines: frozenset[int] = frozenset()

    def of(self, entry: str) -> frozenset[int]:
        return self.lines if entry == self.entry else frozenset()

    def folding(self, tap: Explain) -> "Explained":
        return Explained(tap.entry, self.of(tap.entry) ^ {tap.line})


class GiveDialog(AboutAnEntry): ...


class ShareDialog(AboutAnEntry): ...


class OpenShare(Message):
    entry: str


class OpenGive(Message):
    entry: str


class SwitchRuling(Message):
    entry: str
    ruling: str
    reading: str


class Give(Message):
    entry: str
    character: str


class Track(Message):
    entry: str


class Rework(Message):
    entry: str


class ShareResult(Message):
    entry: str
    how: Sharing


ResultDialog = GiveDialog | ShareDialog
ResultMessage = SwitchRuling | OpenGive | OpenShare | Give | Track | Rework | ShareResult
