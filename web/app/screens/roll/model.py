"""The Roll screen's own dialog and messages. Its form, dice, odds and result have theirs."""

from ...widgets.dialog import Dialog
from ...widgets.message import Message


class NamesDialog(Dialog): ...


class Pick(Message):
    character: str


class ToggleGroup(Message): ...


class OpenNames(Message): ...


class FixRoll(Message): ...


class OpenMember(Message):
    entry: str


RollMessage = Pick | ToggleGroup | OpenNames | FixRoll | OpenMember
