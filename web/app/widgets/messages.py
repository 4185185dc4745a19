"""What the plain controls send, wherever they are."""

from .message import Input, Message


class TypeInDialog(Input): ...


class FoldParts(Message):
    field: str


class CloseDialog(Message): ...


class DiscardEdits(Message): ...


class Undo(Message): ...


class Redo(Message): ...
