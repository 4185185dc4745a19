"""The Rules screen's dialogs, and the messages that it sends."""

from ..widgets.dialog import Dialog, Editor
from ..widgets.message import Input, Message


class TableDialog(Editor):
    table: str = ""


class InstallDialog(Dialog): ...


RulesDialog = TableDialog | InstallDialog


class Search(Input): ...


class SetRuling(Input): ...


class EditTable(Message):
    table: str


class SaveTable(Message): ...


class ResetTable(Message):
    table: str


class SetAwake(Input): ...


class OpenInstall(Message): ...


class InstallNow(Message): ...


class DismissInstall(Message): ...


RulesMessage = (
    Search
    | SetRuling
    | EditTable
    | SaveTable
    | ResetTable
    | SetAwake
    | OpenInstall
    | InstallNow
    | DismissInstall
)
