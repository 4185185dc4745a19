"""The Log screen: a page of entries, newest first, headed by day and fight."""

import htpy as h

from pyrules.campaign.entries import Entry, name_scene
from pyrules.campaign.storage.loaded import Party
from pyrules.engine import Game
from pyrules.games import catalogue

from ...components.backup.clearing import open_clearing
from ...session.app import App
from ...session.undo import undo_buttons
from ...widgets.actions import call, typing
from ...widgets.elements import button, options, row, tag
from ...widgets.regions import Branch, Region, leaf
from .entry import open_entry
from .pages import (
    LogPage,
    copy_page,
    filter_log,
    find_page,
    list_entries,
    turn_page,
    write_day,
    write_hour,
)

LINES_AT_ONCE = 5  # a screenful


def draw_screen(app: App) -> list[Region | None]:
    page, (entries, has_older) = find_page(app), list_entries(app)
    lines: list[Region] = []
    last_heading = ""
    # A line is kept by its place on the page, so that turning a page moves no element.
    for place, ((_, key), entry) in enumerate(entries):
        heading = _write_heading(entry)
        new_heading = heading if heading != last_heading else ""
        line = leaf(f"log-{place}", _line, key, entry, app.name_owner(entry), new_heading)
        lines.append(line.later(place >= LINES_AT_ONCE))
        last_heading = heading
    chosen = f"{page.filter.breadth} {page.filter.only}".strip()
    return [
        leaf("log-undoing", undo_buttons, "log", *app.history.labels).styled("in-corner"),
        leaf("log-filter", _filter, app.game, app.party, chosen),
        Branch("log-lines", *lines, attributes={"class": "card"}),
        leaf("log-end", _end, bool(page.starts), has_older, page.is_read)
        if entries
        else leaf("log-end", _empty, _explain_empty(app, page)),
    ]


def _write_heading(entry: Entry) -> str:
    game = catalogue.game(entry.game).title if entry.game in catalogue.GAME_IDS else entry.game
    return f"{write_day(entry)} · {game} fight {entry.at.fight}"


def _filter(game: Game, party: Party, chosen: str) -> h.Node:
    rules = catalogue.rules_of(game.id)
    labels = {"game": f"All of {game.title}", "all": "All games"}
    labels |= {f"character {key}": each.name for key, each in party.items()}
    labels |= {f"rule {rule.id}": rule.full_title for rule in rules if rules[1:]}
    labels.setdefault(chosen, "A deleted character")
    choosing = h.select(
        data_input=typing(filter_log), id="filter", name="filter", aria_label="Show"
    )
    return [h.h1(class_="unseen")["Log"], choosing[options(labels, chosen)]]


def _line(key: str, entry: Entry, who: str, heading: str) -> h.Node:
    words: h.Node = [
        h.span(class_="about")[who and [h.b[h.bdi[who]], " · "], name_scene(entry)],
        " ",
        h.small[write_hour(entry)],
        " ",
        h.span(class_="told")[entry.sentence, [[" ", tag(mark)] for mark in entry.marks]],
    ]
    return [
        heading and h.h2[heading],
        button(words, call(open_entry, key), "line log-entry", id=f"entry-{key}"),
    ]


def _explain_empty(app: App, page: LogPage) -> str:
    if not page.is_read:
        return "Reading the log…"
    if page.filter.breadth == "all" or not app.storage.entries:
        return "Nothing here yet. Each result is kept here, with its working."
    what = app.game.title if page.filter.breadth == "game" else f"this {page.filter.breadth}"
    return f"Nothing for {what} yet. Choose All games to see the rest of the log."


def _empty(why: str) -> h.Node:
    return h.p(class_="empty")[why]


def _end(has_newer: bool, has_older: bool, is_read: bool) -> h.Node:
    return [
        row(
            has_newer and button("Newer", call(turn_page, False), id="newer"),
            has_older and is_read and button("Older", call(turn_page, True), id="older"),
        ),
        row(
            is_read and button("Copy this page", call(copy_page), id="copy-log"),
            button("Clear the log", call(open_clearing), id="clear-log"),
        ),
    ]
