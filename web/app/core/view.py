"""The whole page, as regions: the frame, the screen that shows, and any dialog."""

from typing import assert_never

import htpy as h

from pyrules.campaign.entries import MANY_ENTRIES, MOST_ENTRIES
from pyrules.engine import counted

from ..backup import model as backup
from ..log.model import LogDialog
from ..party.model import PartyDialog
from ..roll import view as roll_view
from ..roll.model import RollDialog
from ..rules.model import DismissInstall, OpenInstall, RulesDialog
from ..widgets.dialog import Dialog
from ..widgets.dialog_view import dialog
from ..widgets.elements import button, help_line, row
from ..widgets.icons import icon
from ..widgets.messages import DiscardEdits, Redo, Undo
from ..widgets.regions import Branch, Region, leaf
from .editors import is_dialog
from .messages import Dismiss, KeepEditing, ReloadPage, Trouble
from .state import CopyDialog, State, Toast

_TROUBLES: dict[Trouble, str] = {
    "full": "Storage is full, so new results are not saved. "
    "This tab keeps them: export a backup, or free some space.",
    "refused": "Storage refuses to answer, so nothing is being saved and your data may not show. "
    "Rolling still works.",
    "deleted": "This site's data has been deleted from the browser, and nothing is being saved. "
    "Export what this page still holds before you reload.",
    "newer": "Your data is from a newer version, so it is left untouched and "
    "nothing is being saved. Go online and update the app.",
    "unconverted": "Your data is safe, but could not be converted for this version, "
    "so nothing is being saved. Export a backup, free some space, and reload.",
}


def page(state: State) -> list[Region]:
    return [
        leaf("offline", _offline, "offline_ready" in state.device),
        Branch("notices", *_notices(state)),
        leaf("toast", _toast, state.toast),
        Branch(f"{state.screen}-screen", *screen(state)),
        Branch("dialog", _dialog(state, state.dialog) if state.dialog else None),
    ]


def screen(state: State) -> list[Region]:
    """Only Roll is needed to launch."""
    match state.screen:
        case "roll":
            return roll_view.screen(state)
        case "party":
            from ..party import view as party_view

            return party_view.screen(state)
        case "log":
            from ..log import view as log_view

            return log_view.screen(state)
        case "rules":
            from ..rules import view as rules_view

            return rules_view.screen(state)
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

        return roll_dialogs.view(state, shown)
    if isinstance(shown, PartyDialog):
        from ..party import dialogs as party_dialogs

        return party_dialogs.view(state, shown)
    if isinstance(shown, LogDialog):
        from ..log import dialogs as log_dialogs

        return log_dialogs.view(state, shown)
    if isinstance(shown, RulesDialog):
        from ..rules import dialogs as rules_dialogs

        return rules_dialogs.view(state, shown)
    if isinstance(shown, backup.BackupDialogs):
        from ..backup import dialogs as backup_dialogs

        return backup_dialogs.view(state, shown)
    if isinstance(shown, CopyDialog):
        return dialog("copy", "Copy it from here", leaf("copying", _copying, shown.text))
    assert_never(shown)


def _copying(text: str) -> h.Node:
    return [
        help_line("The browser would not copy it for you."),
        h.textarea(readonly=True, rows=8, aria_label="Text to copy")[text],
    ]


def _offline(ready: bool) -> h.Node:
    return ready and "ready offline"


def _notices(state: State) -> list[Region | None]:
    storage, transfer = state.storage, state.transfer
    at_risk = (
        "safari_tab" in state.device
        and not state.settings.install_seen
        and (state.screen != "roll" or bool(state.party))
    )
    waiting = (isinstance(transfer, backup.Planned) and transfer.changes_anything) or (
        isinstance(transfer, backup.Exported) and not transfer.taken
    )
    full = storage.entries >= MOST_ENTRIES
    long = full or (storage.entries >= MANY_ENTRIES and "long log" not in state.dismissed)
    urgent = [
        leaf("trouble", _trouble, storage.trouble) if storage.trouble else None,
        leaf("damage", _damage, storage.damaged) if storage.damaged else None,
        leaf("long-log", _long_log, storage.entries) if long else None,
    ]
    calm = [
        leaf("update", _update) if "update" in state.device - state.dismissed else None,
        leaf("transfer", _transfer)
        if waiting and not isinstance(state.dialog, backup.BackupDialogs)
        else None,
        leaf("at-risk", _at_risk) if at_risk else None,
    ]
    return [
        *(each and each.styled("notice urgent") for each in urgent),
        *(each and each.styled("notice") for each in calm),
    ]


def _trouble(trouble: Trouble) -> h.Node:
    return [
        h.span(role="alert")[_TROUBLES[trouble]],
        button("Export", backup.Export("everything")),
        trouble in ("refused", "unconverted") and button("Reload", ReloadPage()),
    ]


def _damage(count: int) -> h.Node:
    return [
        h.span[f"{counted(count, 'damaged record')} set aside. Everything else opened."],
        button("OK", Dismiss("damaged")),
    ]


def _long_log(entries: int) -> h.Node:
    if entries >= MOST_ENTRIES:
        return [
            h.span["The log is full, so new results are not saved."],
            button("Make room", backup.OpenBackup()),
        ]
    news = f"The log has {entries:,} entries, and holds {MOST_ENTRIES:,}."
    return [
        h.span[news],
        button("Make room", backup.OpenBackup()),
        button("Later", Dismiss("long log")),
    ]


def _update() -> h.Node:
    return [
        h.span["A new version is ready."],
        button("Update", ReloadPage()),
        button("Later", Dismiss("update")),
    ]


def _transfer() -> h.Node:
    return [
        h.span["A backup is waiting for you."],
        button("Open", backup.OpenTransfer()),
        button("Drop it", backup.DropTransfer()),
    ]


def _at_risk() -> h.Node:
    return [
        h.span["Safari can wipe your data. Install the app to keep it."],
        button("How", OpenInstall()),
        button("Not now", DismissInstall()),
    ]


def _toast(toast: Toast | None) -> h.Node:
    if toast is None:
        return None
    closing = button(icon("close"), Dismiss("toast"), "square", aria_label="Dismiss")
    offered = Undo() if toast.offers == "undo" else Redo()
    step = toast.offers and button(toast.offers.capitalize(), offered, id="toast-step")
    return h.p[h.span[toast.text], step, closing]
