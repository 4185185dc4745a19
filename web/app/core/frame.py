"""The messages of the frame around every screen: addresses, dialogs, notices and toasts."""

from typing import assert_never

from pyrules.engine import InputError
from pyrules.engine.frozen import replace
from pyrules.games import catalogue

from ..roll.model import LinkDialog
from ..widgets.dialog import FieldsDialog
from ..widgets.message import World
from ..widgets.messages import CloseDialog, DiscardEdits, FoldParts, TypeInDialog
from . import editors, messages
from .commands import Reload, SetAddress
from .navigation import in_game, on_form
from .state import OTHER_SCREENS, CopyDialog, State


def update(state: State, message: messages.FrameMessage, world: World) -> State:
    match message:
        case messages.GoTo() | messages.SwitchGame() if editors.is_edited(state):
            here = state.rule.id if state.screen == "roll" else state.screen
            return replace(state, discarding=True).then(SetAddress(here, replacing=True))
        case messages.GoTo(address):
            return _go_to(state.without_dialogs(), address, world)
        case messages.SwitchGame(text=game):
            state = in_game(state.without_dialogs(), game, world)
            return state.then(SetAddress(state.rule.id)) if state.screen == "roll" else state
        case messages.Fold(name):
            return replace(state, folds=state.folds ^ {name})
        case TypeInDialog(name, text):
            return state.showing(state.dialog.typing(name, text)) if state.dialog else state
        case FoldParts(field):
            dialog = state.dialog
            return (
                replace(state, dialog=dialog.folding(field))
                if isinstance(dialog, FieldsDialog)
                else state
            )
        case CloseDialog():
            return replace(state, discarding=True) if editors.is_edited(state) else state.closed()
        case messages.KeepEditing():
            return replace(state, discarding=False)
        case DiscardEdits():
            return state.closed()
        case messages.ReloadPage():
            return state.then(Reload())
        case messages.Dismiss("damaged"):
            return replace(state, storage=replace(state.storage, damaged=0))
        case messages.Dismiss(notice):
            return replace(state, dismissed=state.dismissed | {notice})
        case messages.DeviceFact(name, holds):
            return replace(state, device=state.device | {name} if holds else state.device - {name})
        case messages.Say(text):
            return state.saying_briefly(text)
        case messages.CopyRefused(text):
            return state if editors.is_edited(state) else state.showing(CopyDialog(text))
        case messages.ToastExpired(number):
            return replace(state, toast=None) if number == state.toasts else state
        case _:
            assert_never(message)


def _go_to(state: State, address: str, world: World) -> State:
    for screen in OTHER_SCREENS:
        if address == screen:
            return replace(state, screen=screen, log=replace(state.log, starts=()))
    if not address:
        return replace(state, screen="roll")
    try:
        if "?" not in address:
            return on_form(state, catalogue.find_rule(address), world)
        from ..roll.sharing import open_link  # most launches have no link

        return open_link(state, address, world)
    except InputError as error:
        state = replace(state.showing(LinkDialog()), screen="roll", mistake=error)
        return state.then(SetAddress(state.rule.id, replacing=True))
