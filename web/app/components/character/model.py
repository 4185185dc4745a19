"""A character's editor, and the messages that it sends."""

from ...widgets.dialog import Editor
from ...widgets.message import Message

NEW = "new"  # in place of an id, for a character who is not yet saved


class CharacterDialog(Editor):
    character: str = NEW
    from_form: bool = False


class EditCharacter(Message):
    character: str = NEW
    from_form: bool = False


class SaveCharacter(Message): ...


class CopyCharacter(Message):
    character: str


class DeleteCharacter(Message):
    character: str


CharacterMessage = EditCharacter | SaveCharacter | CopyCharacter | DeleteCharacter
