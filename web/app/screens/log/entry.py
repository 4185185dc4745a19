"""One entry of the log, as it was. It can be shared, tried with other inputs, or deleted."""

import htpy as h

from pyrules.campaign.entries import Entry
from pyrules.campaign.events import log
from pyrules.campaign.storage.log_pages import find_working
from pyrules.engine import InputError
from pyrules.engine.frozen import replace
from pyrules.games import catalogue

from ...components.links import open_link
from ...components.result.view import draw_outcome
from ...components.result.working import draw_working
from ...components.sharing import NO_LINK, offer_sharing, write_true_link
from ...session.app import App, Dialog, Loop
from ...session.dialogs import dialog_frame
from ...session.storage import absorb
from ...widgets.actions import action, call
from ...widgets.elements import button, mistake_line, paragraphs, row
from ...widgets.regions import Region, leaf
from .pages import copy_from, read_rows, write_day, write_hour


class EntryDialog(Dialog):
    entry: str = ""
    is_read: bool = False  # storage has been asked for its working, and has answered

    def view(self, app: App) -> Region:
        key, entry, working = (
            self.entry,
            app.campaign.entry(self.entry),
            app.campaign.working(self.entry),
        )
        if not entry:
            return dialog_frame(
                "entry", "Log entry", leaf("entry-none", paragraphs, "It is no longer in the log.")
            )
        unit = catalogue.game(entry.game).clock if entry.game in catalogue.GAME_IDS else "round"
        title = f"{write_day(entry)}, {write_hour(entry)} · {unit} {entry.at.round:,}"
        who, is_ready = app.name_owner(entry), self.is_read or bool(working)
        deeds = leaf("entry-actions", _deeds, key, bool(working), app.mistake) if is_ready else None
        if not working:
            return dialog_frame(
                "entry",
                title,
                leaf("entry-verdict", _told, entry, who, is_ready).styled("verdict"),
                deeds,
            )
        outcome = draw_outcome("entry", who, working.result)
        return dialog_frame(
            "entry", title, *outcome, deeds, draw_working(app, "entry", key, working.result, None)
        )


def _told(entry: Entry, who: str, is_read: bool) -> h.Node:
    return [
        h.h2(class_="heading")[who and [h.b[h.bdi[who]], " · "], entry.title],
        h.p(class_="sentence")[entry.sentence],
        is_read and entry.rule and h.p(class_="mistake")["Its working could not be read."],
    ]


def _deeds(key: str, has_working: bool, mistake: InputError | None) -> h.Node:
    buttons = row(
        has_working and button("Share", call(share_entry, key)),
        has_working and button("Try other inputs", call(try_entry, key)),
        button(
            "Copy from here",
            call(copy_from, key),
            title="Copy the log from this entry to the newest",
        ),
        button("Delete", call(delete_entry, key), "danger"),
    )
    return [buttons, mistake_line(mistake)]


@action
def open_entry(app: App, key: str) -> App:
    async def read_working(loop: Loop) -> None:
        rows = await read_rows(loop, find_working(key))
        loop.update(lambda app: _note_read(absorb(app, rows or []), key))

    return app.open(EntryDialog(entry=key)).then(read_working)


def _note_read(app: App, key: str) -> App:
    dialogs = [
        replace(it, is_read=True) if isinstance(it, EntryDialog) and it.entry == key else it
        for it in app.dialogs
    ]
    return replace(app, dialogs=tuple(dialogs))


@action
def share_entry(app: App, key: str) -> App:
    entry, working = app.campaign.entry(key), app.campaign.working(key)
    return offer_sharing(app, working.result, app.name_owner(entry)) if entry and working else app


@action
def try_entry(app: App, key: str) -> App:
    """Open it as its link would be, where a fix changes nothing that is stored."""
    entry, working = app.campaign.entry(key), app.campaign.working(key)
    if not (entry and working):
        return app
    if not (link := write_true_link(working.result, app.name_owner(entry))):
        raise InputError("link", NO_LINK)
    return open_link(app, link)


@action
def delete_entry(app: App, key: str) -> App:
    app = app.close_all().record("deleting the entry", log.delete_entry(app.campaign, key))
    return app.say("Entry deleted. Party stays as it is.", "undo")
