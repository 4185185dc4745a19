"""The messages of the frame around every screen: addresses, dialogs, Undo, notices and toasts."""

from typing import assert_never

from pyrules.engine import InputError
from pyrules.engine.frozen import replace
from pyrules.games import catalogue

from ..session.changes import redo, undo
from ..session.commands import Focus, Reload, SetAddress
from ..session.messages import (
    CopyRefused,
    DeviceFact,
    OpenLinkDialog,
    ReloadPage,
    Say,
    ToastExpired,
)
from ..session.session import Revision
from ..widgets.dialog import FieldsDialog
from ..widgets.message import World
from ..widgets.messages import CloseDialog, DiscardEdits, FoldParts, Redo, TypeInDialog, Undo
from .model import (
    OTHER_SCREENS,
    AddressMessage,
    CopyDialog,
    DialogMessage,
    Dismiss,
    FrameMessage,
    GoTo,
    KeepEditing,
    LinkDialog,
    PasteLink,
    State,
    SwitchGame,
)
from .navigation import in_game, on_form


def update(state: State, message: FrameMessage, world: World) -> State:
    session = state.session
    if isinstance(message, DialogMessage):
        return _in_dialog(state, message)
    if isinstance(message, AddressMessage):
        return _moved(state, message, world)
    match message:
        case Undo() | Redo():
            cleared = replace(session, revision=Revision())
            after = undo(cleared) if isinstance(message, Undo) else redo(cleared)
            if state.screen == "roll" and after.rule is not session.rule:
                after = after.then(SetAddress(after.rule.id, replacing=True))
            return state.having(after)
        case ReloadPage():
            return state.having(session.then(Reload()))
        case Dismiss("damaged"):
            return state.having(replace(session, storage=replace(session.storage, damaged=0)))
        case Dismiss(notice):
            return replace(state, dismissed=state.dismissed | {notice})
        case DeviceFact(name, holds):
            facts = session.device | {name} if holds else session.device - {name}
            return state.having(replace(session, device=facts))
        case Say(text):
            return state.having(session.saying_briefly(text))
        case CopyRefused(text):
            return (
                state
                if session.has_typing_to_lose
                else state.having(session.showing(CopyDialog(text)))
            )
        case ToastExpired(number):
            return state.having(replace(session, toast=None)) if number == session.toasts else state
        case _:
            assert_never(message)


def _in_dialog(state: State, message: DialogMessage) -> State:
    session, dialog = state.session, state.session.dialog
    match message:
        case TypeInDialog(name, text):
            return state.having(session.showing(dialog.typing(name, text))) if dialog else state
        case FoldParts(field):
            if not isinstance(dialog, FieldsDialog):
                return state
            return state.having(replace(session, dialog=dialog.folding(field)))
        case CloseDialog() if session.has_typing_to_lose:
            return replace(state, discarding=True)
        case CloseDialog() | DiscardEdits():
            return state.having(session.closed())
        case KeepEditing():
            return replace(state, discarding=False)
        case _:
            assert_never(message)


def _moved(state: State, message: AddressMessage, world: World) -> State:
    session = state.session
    match message:
        case GoTo() | SwitchGame() if session.has_typing_to_lose:
            here = session.rule.id if state.screen == "roll" else state.screen
            return replace(
                state, session=session.then(SetAddress(here, replacing=True)), discarding=True
            )
        case GoTo(address):
            return _at(state.having(session.without_dialogs()), address, world)
        case SwitchGame(text=game):
            session = in_game(session.without_dialogs(), game, world)
            return state.having(
                session.then(SetAddress(session.rule.id)) if state.screen == "roll" else session
            )
        case OpenLinkDialog():
            return state.having(session.showing(LinkDialog()).then(Focus("dialog-link")))
        case PasteLink():
            pasted = session.dialog.link if isinstance(session.dialog, LinkDialog) else ""
            if "#" not in pasted and "?" not in pasted:
                raise InputError("link", "Paste the whole link, including the part after #.")
            return _at_link(state, pasted, world)
        case _:
            assert_never(message)


def on_roll(state: State) -> State:
    if state.screen == "roll":
        return state
    return replace(
        state, screen="roll", session=state.session.then(SetAddress(state.session.rule.id))
    )


def _at(state: State, address: str, world: World) -> State:
    for screen in OTHER_SCREENS:
        if address == screen:
            return replace(state, screen=screen, log=replace(state.log, starts=()))
    state = replace(state, screen="roll")
    try:
        if "?" in address:
            return _at_link(state, address, world)
        return (
            state.having(on_form(state.session, catalogue.find_rule(address), world))
            if address
            else state
        )
    except InputError as error:
        session = replace(state.session.showing(LinkDialog()), mistake=error)
        return state.having(session.then(SetAddress(session.rule.id, replacing=True)))


def _at_link(state: State, address: str, world: World) -> State:
    from .links import open_link  # most launches have no link

    return replace(state, screen="roll", session=open_link(state.session, address, world))
