"""Which part draws the open dialog, and the frame's own dialogs."""

from typing import assert_never

import htpy as h

from pyrules.engine import InputError

from ..components.character import dialogs as character
from ..components.character.model import CharacterDialog
from ..components.clock import dialogs as clock
from ..components.clock.model import SkipDialog
from ..components.dice import dialogs as dice
from ..components.dice.model import DiceDialogs
from ..components.form import dialogs as form
from ..components.form.model import FormDialog
from ..components.result import dialogs as result
from ..components.result.model import ResultDialog
from ..screens.backup import dialogs as backup
from ..screens.backup.model import BackupDialogs
from ..screens.log import dialogs as log
from ..screens.log.model import LogDialog
from ..screens.party import dialogs as party
from ..screens.party.model import PartyDialog
from ..screens.roll import dialogs as roll
from ..screens.roll.model import NamesDialog
from ..session.session import DrawnDialog
from ..widgets.dialog import Dialog
from ..widgets.dialog_view import dialog
from ..widgets.elements import button, dialog_field, dialog_form, help_line, row, submit
from ..widgets.messages import DiscardEdits
from ..widgets.regions import Region, leaf
from .model import CopyDialog, KeepEditing, LinkDialog, PasteLink, State, is_dialog


def view(state: State, shown: Dialog) -> Region:
    assert is_dialog(shown)
    session = state.session
    if state.discarding:
        asking = leaf("discarding", _discarding)
        return dialog("discard", "Discard what you typed?", asking, closes=KeepEditing())
    if isinstance(shown, FormDialog):
        return form.view(session, shown)
    if isinstance(shown, DiceDialogs):
        return dice.view(session, shown)
    if isinstance(shown, ResultDialog):
        return result.view(session, shown)
    if isinstance(shown, CharacterDialog):
        return character.view(session, shown)
    if isinstance(shown, SkipDialog):
        return clock.view(session, shown)
    if isinstance(shown, NamesDialog):
        return roll.view(session)
    if isinstance(shown, PartyDialog):
        return party.view(session, shown)
    if isinstance(shown, LogDialog):
        return log.view(session, shown, state.explained)
    if isinstance(shown, DrawnDialog):
        return shown.view(session)
    if isinstance(shown, BackupDialogs):
        return backup.view(session, shown, state.transfer)
    if isinstance(shown, CopyDialog):
        return dialog("copy", "Copy it from here", leaf("copying", _copying, shown.text))
    if isinstance(shown, LinkDialog):
        title = "That link does not open" if session.mistake else "Open a link"
        return dialog("link", title, leaf("link-form", _link, shown.link, session.mistake))
    assert_never(shown)


def _discarding() -> h.Node:
    return row(
        button("Discard", DiscardEdits(), "danger"),
        button("Keep editing", KeepEditing(), "primary"),
    )


def _link(link: str, mistake: InputError | None) -> h.Node:
    if mistake:
        what = mistake.name.partition(".")[2] or mistake.name
        about = (
            ""
            if what in ("link", "input", "rule", "dice")
            else f"Its {what.replace('_', ' ')} is wrong. "
        )
        mistake = InputError("link", about + mistake.problem)
    field = dialog_field("link", "Paste a Hard Landing link", link, mistake, "url", submit("Open"))
    return dialog_form(PasteLink(), field)


def _copying(text: str) -> h.Node:
    return [
        help_line("The browser would not copy it for you."),
        h.textarea(readonly=True, rows=8, aria_label="Text to copy")[text],
    ]
