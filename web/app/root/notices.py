"""What storage and the device report, and what is said over every screen because of it."""

import htpy as h

from pyrules.campaign.entries import MANY_ENTRIES, MOST_ENTRIES
from pyrules.engine import counted
from pyrules.engine.frozen import Frozen, replace

from ..components.backup.transfer import is_waiting, reload_page, waiting_notice
from ..session.app import App, DeviceFact, Toast
from ..session.database import Trouble
from ..session.undo import redo, undo
from ..widgets.actions import action, call, quiet_action
from ..widgets.elements import button
from ..widgets.icons import icon
from ..widgets.regions import Region, leaf

_TROUBLES: dict[Trouble, str] = {
    "full": "Storage is full, so new results are not saved. "
    "This tab keeps them: export a backup, or free some space.",
    "refused": "Storage refuses to answer, so nothing is being saved and your data may not show. "
    "Rolling still works.",
    "stalled": "Storage is not answering, so nothing is being saved for now. "
    "Rolling still works. Closing this site's other tabs may help.",
    "deleted": "This site's data has been deleted from the browser, and nothing is being saved. "
    "Export what this page still holds before you reload.",
    "newer": "Your data is from a newer version, so it is left untouched and "
    "nothing is being saved. Go online and update the app.",
    "unconverted": "Your data is safe, but could not be converted for this version, "
    "so nothing is being saved. Export a backup, free some space, and reload.",
}


class LongLog(Frozen):
    dismissed: bool = False


@quiet_action
def report_device(app: App, fact: DeviceFact, holds: bool) -> App:
    return replace(app, device=app.device | {fact} if holds else app.device - {fact})


@quiet_action
def report_change(app: App) -> App:
    """Another tab may have written something, or storage has stopped or started answering."""
    return app.then(lambda loop: loop.reread())


@action
def dismiss_damage(app: App) -> App:
    return replace(app, storage=replace(app.storage, damaged=0))


@action
def dismiss_long_log(app: App) -> App:
    return app.with_slot(LongLog(dismissed=True))


@action
def dismiss_toast(app: App) -> App:
    return replace(app, toast=None)


def list_notices(app: App) -> list[Region | None]:
    storage = app.storage
    may_be_wiped = "safari_tab" in app.device and not app.settings.install_seen
    is_long = storage.entries >= MANY_ENTRIES and not app.slot(LongLog).dismissed
    urgent = [
        leaf("trouble", _trouble, storage.trouble) if storage.trouble else None,
        leaf("damage", _damage, storage.damaged) if storage.damaged else None,
        leaf("long-log", _long_log, storage.entries) if is_long or not app.room_in_log else None,
    ]
    calm = [
        leaf("update", _update) if "update" in app.device else None,
        leaf("transfer", waiting_notice) if is_waiting(app) else None,
        leaf("at-risk", _at_risk) if may_be_wiped and (app.screen != "roll" or app.party) else None,
    ]
    return [
        *(each and each.styled("notice urgent") for each in urgent),
        *(each and each.styled("notice") for each in calm),
    ]


def _trouble(trouble: Trouble) -> h.Node:
    from ..components.backup.exporting import export  # not needed to launch

    return [
        h.span(role="alert")[_TROUBLES[trouble]],
        button("Export", call(export, "everything")),
        trouble in ("refused", "unconverted") and button("Reload", call(reload_page)),
    ]


def _damage(count: int) -> h.Node:
    return [
        h.span[f"{counted(count, 'damaged record')} set aside. Everything else opened."],
        button("OK", call(dismiss_damage)),
    ]


def _long_log(entries: int) -> h.Node:
    from ..components.backup.clearing import open_clearing  # not needed to launch

    clearing = button("Make room", call(open_clearing))
    if entries >= MOST_ENTRIES:
        return [
            h.span["The log is full, so nothing more is logged. Party is still kept."],
            clearing,
        ]
    news = f"The log has {entries:,} entries, and holds {MOST_ENTRIES:,}."
    return [h.span[news], clearing, button("Later", call(dismiss_long_log))]


def _update() -> h.Node:
    return [
        h.span["A new version is ready."],
        button("Update", call(reload_page)),
        button("Later", call(report_device, "update", False)),  # until a still newer one comes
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
    closing = button(icon("close"), call(dismiss_toast), "square", aria_label="Dismiss")
    offered = call(undo if shown.offers == "undo" else redo)
    step = shown.offers and button(shown.offers.capitalize(), offered, id="toast-step")
    return h.p[h.span[shown.text], step, closing]
