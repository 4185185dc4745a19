"""The Rules screen's dialogs, and the messages that it sends."""

from typing import Literal

from pyrules.engine.frozen import Frozen

from ...widgets.dialog import Dialog, Editor
from ...widgets.message import Input, Message


class Unfold(Message):
    kind: Literal["section", "table", "credits"]
    name: str = ""


class Reading(Frozen):
    """Where the player is in the reference."""

    search: str = ""
    unfolded: frozenset[Unfold] = frozenset()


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


HouseMessage = (
    SetRuling
    | EditTable
    | SaveTable
    | ResetTable
    | SetAwake
    | OpenInstall
    | InstallNow
    | DismissInstall
)
RulesMessage = Search | Unfold | HouseMessage
