"""The whole page, as regions: the frame, the screen that shows, and any dialog."""

from typing import assert_never

import htpy as h

from pyrules.engine import InputError

from ..backup import model as backup
from ..log.model import LogDialog
from ..party.model import PartyDialog
from ..roll import view as roll_view
from ..roll.model import RollDialog
from ..rules.model import RulesDialog
from ..widgets.dialog import Dialog
from ..widgets.dialog_view import dialog
from ..widgets.elements import button, dialog_field, dialog_form, help_line, row, submit
from ..widgets.messages import DiscardEdits
from ..widgets.regions import Branch, Region, leaf
from .model import CopyDialog, KeepEditing, LinkDialog, PasteLink, State, is_dialog
from .notices import notices, toast


def page(state: State) -> list[Region]:
    return [
        leaf("offline", _offline, "offline_ready" in state.session.device),
        Branch("notices", *notices(state)),
        leaf("toast", toast, state.session.toast),
        Branch(f"{state.screen}-screen", *screen(state)),
        Branch("dialog", _dialog(state, state.session.dialog) if state.session.dialog else None),
    ]


def screen(state: State) -> list[Region]:
    """Only Roll is needed to launch."""
    match state.screen:
        case "roll":
            return roll_view.screen(state.session, state.odds, state.explained)
        case "party":
            from ..party import view as party_view

            return party_view.screen(state.session, state.party)
        case "log":
            from ..log import view as log_view

            return log_view.screen(state.session, state.log)
        case "rules":
            from ..rules import view as rules_view

            return rules_view.screen(state.session, state.rules)
        case _:
            assert_never(state.screen)


def _discarding() -> h.Node:
    return row(
        button("Discard", DiscardEdits(), "danger"),
        button("Keep editing", KeepEditing(), "primary"),
    )


def _dialog(state: State, shown: Dialog) -> Region:
    assert is_dialog(shown)
    if state.discarding:
        return dialog(
            "discard",
            "Discard what you typed?",
            leaf("discarding", _discarding),
            closes=KeepEditing(),
        )
    if isinstance(shown, RollDialog):
        from ..roll import dialogs as roll_dialogs

        return roll_dialogs.view(state.session, shown)
    if isinstance(shown, PartyDialog):
        from ..party import dialogs as party_dialogs

        return party_dialogs.view(state.session, shown)
    if isinstance(shown, LogDialog):
        from ..log import dialogs as log_dialogs

        return log_dialogs.view(state.session, shown, state.explained)
    if isinstance(shown, RulesDialog):
        from ..rules import dialogs as rules_dialogs

        return rules_dialogs.view(state.session, shown)
    if isinstance(shown, backup.BackupDialogs):
        from ..backup import dialogs as backup_dialogs

        return backup_dialogs.view(state.session, shown, state.transfer)
    if isinstance(shown, CopyDialog):
        return dialog("copy", "Copy it from here", leaf("copying", _copying, shown.text))
    if isinstance(shown, LinkDialog):
        mistake = state.session.mistake
        title = "That link does not open" if mistake else "Open a link"
        return dialog("link", title, leaf("link-form", _link, shown.link, mistake))
    assert_never(shown)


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


def _offline(ready: bool) -> h.Node:
    return ready and "ready offline"
