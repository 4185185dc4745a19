"""The form's dialogs, and the messages that it sends."""

from typing import Self

from ...widgets.dialog import Dialog, FieldsDialog
from ...widgets.message import Input, Message


class SurfaceDialog(Dialog):
    field: str
    search: str = ""
    times: str = ""
    number: str = ""  # of the input that stands in for a multiplier
    controls = ("search", "times", "number")

    def typing(self, control: str, text: str) -> Self:
        return super().typing(control if control in self.controls else "number", text)

    @property
    def is_edited(self) -> bool:
        return bool(self.times or self.number)


class MoreDialog(FieldsDialog):
    """The inputs that have no control on the form."""


class MembersDialog(Dialog):
    """One input, for each of a group. With a text, it is a switch for that value."""

    field: str
    text: str = ""


class TypeInForm(Input): ...


class UseValue(Input):
    """From a list, which then closes."""


class TypeFor(Input):
    """For one of a group, or with no character for all."""

    character: str = ""


class SwitchFor(TypeFor):
    """A switch for the value that the members' dialog is about."""


class ClearInput(Message):
    field: str


class OpenMore(Message): ...


class OpenMembers(Message):
    field: str
    text: str = ""


class OpenSurfaces(Message):
    field: str


class AddSurface(Message): ...


class DropBorrowedRules(Message): ...


FormDialog = SurfaceDialog | MoreDialog | MembersDialog
FormMessage = (
    TypeInForm
    | UseValue
    | TypeFor
    | SwitchFor
    | ClearInput
    | OpenMore
    | OpenMembers
    | OpenSurfaces
    | AddSurface
    | DropBorrowedRules
)
