"""What is said over every screen: notices at the top, and the toast."""

import htpy as h

from pyrules.campaign.entries import MANY_ENTRIES, MOST_ENTRIES
from pyrules.engine import counted

from ..screens.backup import model as backup
from ..session.messages import ExportEverything, OpenBackup, ReloadPage, Trouble
from ..session.session import Toast
from ..widgets.actions import call
from ..widgets.elements import button
from ..widgets.icons import icon
from ..widgets.messages import Redo, Undo
from ..widgets.regions import Region, leaf
from .model import Dismiss, State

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


def notices(state: State) -> list[Region | None]:
    storage, transfer = state.session.storage, state.transfer
    at_risk = (
        "safari_tab" in state.session.device
        and not state.session.settings.install_seen
        and (state.screen != "roll" or bool(state.session.party))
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
        leaf("update", _update)
        if "update" in state.session.device and "update" not in state.dismissed
        else None,
        leaf("transfer", _transfer)
        if waiting and not isinstance(state.session.dialog, backup.BackupDialogs)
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
        button("Export", ExportEverything()),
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
            button("Make room", OpenBackup()),
        ]
    news = f"The log has {entries:,} entries, and holds {MOST_ENTRIES:,}."
    return [
        h.span[news],
        button("Make room", OpenBackup()),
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
    from ..components.install import dismiss_install, open_install  # only an iPhone needs it

    return [
        h.span["Safari can wipe your data. Install the app to keep it."],
        button("How", call(open_install)),
        button("Not now", call(dismiss_install)),
    ]


def toast(shown: Toast | None) -> h.Node:
    if shown is None:
        return None
    closing = button(icon("close"), Dismiss("toast"), "square", aria_label="Dismiss")
    offered = Undo() if shown.offers == "undo" else Redo()
    step = shown.offers and button(shown.offers.capitalize(), offered, id="toast-step")
    return h.p[h.span[shown.text], step, closing]
