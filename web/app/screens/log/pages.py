"""The entries on a page of the log, and their text for the clipboard."""

import time
from collections.abc import Mapping

from pyrules.campaign.entries import Entry
from pyrules.campaign.storage import keys
from pyrules.campaign.storage.items import Item

from ...session.session import Session
from ...widgets.memo import remembered
from .model import PAGE, LogPage, Place

Listed = list[tuple[Place, Entry]]


@remembered
def _matching(items: Mapping[str, Item], page: LogPage, game: str) -> Listed:
    found = [
        ((entry.time, key), entry)
        for key, item in items.items()
        if isinstance(entry := item.value, Entry) and page.holds(entry, game)
    ]
    return sorted(found, key=lambda each: each[0], reverse=True)


def held(session: Session, page: LogPage) -> Listed:
    """Those in memory that the filter lets through, newest first."""
    return _matching(session.campaign.items_of(keys.ENTRY), page, session.game_id)


def on_page(session: Session, page: LogPage) -> tuple[Listed, bool]:
    """And whether there are older ones."""
    starts = page.starts
    older = [each for each in held(session, page) if not starts or each[0] < starts[-1]]
    return older[:PAGE], len(older) > PAGE


def day_of(entry: Entry) -> str:
    moment = time.localtime(entry.time // 1000)
    return f"{time.strftime('%a', moment)} {moment.tm_mday} {time.strftime('%b %Y', moment)}"


def hour_of(entry: Entry) -> str:
    return time.strftime("%H:%M", time.localtime(entry.time // 1000))


def as_text(entries: Listed) -> str:
    """Oldest first."""
    lines = []
    for _, entry in reversed(entries):
        who = f"{entry.who}, " if entry.who else ""
        marks = f" ({', '.join(entry.marks)} dice)" if entry.marks else ""
        lines.append(
            f"{day_of(entry)} {hour_of(entry)}  {who}{entry.title}: {entry.sentence}{marks}"
        )
    return "\n".join(lines)
