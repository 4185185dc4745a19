"""Which page of the log shows, and reading it. Only the Log ever reads the log."""

import time
from collections.abc import Sequence
from functools import partial
from typing import get_args

from pyrules.campaign.entries import Entry
from pyrules.campaign.storage.indexes import Query
from pyrules.campaign.storage.items import Row
from pyrules.campaign.storage.log_pages import (
    PAGE,
    Breadth,
    Listed,
    LogFilter,
    Position,
    list_spare,
)
from pyrules.engine.frozen import Frozen, replace

from ...components.clipboard import copy_text
from ...session.app import App, Loop
from ...session.database import ROWS_AT_ONCE, StorageError
from ...session.storage import absorb, note_trouble
from ...widgets.actions import action


class LogPage(Frozen):
    filter: LogFilter = LogFilter()
    starts: tuple[Position, ...] = ()  # the last entry of each page before this one
    asked: int | None = None  # the version of the log for which it has been asked
    is_read: bool = False


def find_page(app: App) -> LogPage:
    page = app.slot(LogPage)
    return page if page.filter.game == app.game_id else LogPage(LogFilter(app.game_id))


def list_entries(app: App) -> tuple[Listed, bool]:
    """Return one page of entries, and whether older ones exist."""
    page = find_page(app)
    held = page.filter.list_held(app.campaign)
    older = [each for each in held if not page.starts or each[0] < page.starts[-1]]
    return older[:PAGE], len(older) > PAGE


def read_page(app: App) -> App:
    """Ask storage for the page that shows, unless it has been asked since the log last changed."""
    page = find_page(app)
    if page.asked == app.storage.log_version:
        return app
    page = replace(page, asked=app.storage.log_version)

    async def read(loop: Loop) -> None:
        rows = await read_rows(
            loop, page.filter.find_page(page.starts[-1] if page.starts else None)
        )
        loop.update(lambda app: _take_page(app, rows) if app.slot(LogPage) is page else app)

    return app.with_slot(page).then(read)


def turn_to_newest(app: App) -> App:
    """Let go of an older page's entries too, or they would show until the newest had been read."""
    if not (page := app.slot(LogPage)).starts:
        return app
    older = [(key, None) for key in list_spare(app.campaign, set())]
    return absorb(app, older).with_slot(LogPage(page.filter))


async def read_rows(loop: Loop, queries: Sequence[Query]) -> list[Row] | None:
    """Return None if storage does not answer. The page then says why, and shows what it holds."""
    try:
        if loop.app.storage.unread:
            return None
        found = await loop.database.find(*queries)
        return [row async for rows in loop.database.read_rows(found) for row in rows]
    except StorageError as error:
        loop.update(partial(note_trouble, trouble=error.trouble))
        return None


def _take_page(app: App, rows: list[Row] | None) -> App:
    page = find_page(app)
    if rows is not None and page.asked == app.storage.log_version:
        spare = list_spare(app.campaign, {key for key, _ in rows})
        app = absorb(app, [*rows, *((key, None) for key in spare)])
    if page.starts and not list_entries(app)[0]:  # all of an older page has been deleted
        return app.with_slot(LogPage(page.filter, page.starts[:-1]))
    return app.with_slot(replace(page, is_read=True))


@action
def filter_log(app: App, control: str, choice: str) -> App:
    kind, _, only = choice.partition(" ")
    breadths: tuple[Breadth, ...] = get_args(Breadth)
    breadth: Breadth = next((each for each in breadths if each == kind), "game")
    return app.with_slot(LogPage(LogFilter(app.game_id, breadth, only)))


@action
def turn_page(app: App, older: bool) -> App:
    page, (entries, has_older) = find_page(app), list_entries(app)
    starts = page.starts if older else page.starts[:-1]
    starts += (entries[-1][0],) if older and has_older else ()
    return app.with_slot(LogPage(page.filter, starts)).then(
        lambda loop: loop.shell.reveal("log-filter")
    )


@action
def copy_page(app: App) -> App:
    return copy_text(app, _write_lines(app, list_entries(app)[0]))


@action
def copy_from(app: App, entry_id: str) -> App:
    """Copy the log from an entry to the newest."""
    if not (entry := app.campaign.entry(entry_id)):
        return app
    first, chosen = (entry.time, entry_id), find_page(app).filter

    async def copy(loop: Loop) -> None:
        rows = await read_rows(loop, chosen.find_since(first)) or []
        for start in range(0, len(rows), ROWS_AT_ONCE):
            loop.update(partial(absorb, rows=rows[start : start + ROWS_AT_ONCE]), draw=False)
            await loop.shell.pause(0)
        since = [each for each in chosen.list_held(loop.app.campaign) if each[0] >= first]
        loop.update(lambda app: copy_text(app, _write_lines(app, since)))

    # Safari lends the clipboard only during a tap, so it is claimed before the text is ready.
    return app.then(lambda loop: loop.shell.hold_clipboard()).then(copy)


def _write_lines(app: App, entries: Listed) -> str:
    """Write them oldest first."""
    lines = []
    for _, entry in reversed(entries):
        who = f"{name}, " if (name := app.name_owner(entry)) else ""
        marks = f" ({', '.join(entry.marks)} dice)" if entry.marks else ""
        lines.append(
            f"{write_day(entry)} {write_hour(entry)}  {who}{entry.title}: {entry.sentence}{marks}"
        )
    return "\n".join(lines)


def write_day(entry: Entry) -> str:
    moment = time.localtime(entry.time // 1000)
    return f"{time.strftime('%a', moment)} {moment.tm_mday} {time.strftime('%b %Y', moment)}"


def write_hour(entry: Entry) -> str:
    return time.strftime("%H:%M", time.localtime(entry.time // 1000))
