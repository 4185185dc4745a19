"""The Log screen: a page of results, newest first, headed by day and fight."""

import htpy as h

from pyrules.campaign.entries import Entry
from pyrules.campaign.storage.loaded import Party
from pyrules.engine import Game
from pyrules.games import catalogue

from ...components.result.view import what_it_was
from ...session.loading import is_loading
from ...session.session import Session
from ...widgets.elements import button, options, row, sends, tag, undo_buttons
from ...widgets.regions import Branch, Region, leaf
from . import model, pages

LINES_AT_ONCE = 5  # a screenful


def screen(session: Session, page: model.LogPage) -> list[Region]:
    loading = is_loading(session, "log", page.queries(session.game_id))
    entries, older = pages.on_page(session, page)
    lines: list[Region] = []
    last_heading = ""
    # A line is kept by its place on the page, so that turning a page moves no element.
    for place, ((_, key), entry) in enumerate(entries):
        heading = _heading(entry)
        line = leaf(
            f"log-{place}",
            _line,
            key,
            entry,
            session.name_in(entry),
            heading if heading != last_heading else "",
        )
        lines.append(line.later(place >= LINES_AT_ONCE))
        last_heading = heading
    chosen = f"{page.showing} {page.only}".strip()
    return [
        leaf("log-undoing", undo_buttons, "log", *session.history.labels).styled("in-corner"),
        leaf("log-filter", _filter, session.game, session.party, chosen),
        Branch("log-lines", *lines, attributes={"class": "card"}),
        leaf("log-end", _pages, bool(page.starts), older, loading)
        if entries
        else leaf("log-end", _empty, _why_empty(session, page, loading), bool(page.starts)),
    ]


def _heading(entry: Entry) -> str:
    game = catalogue.game(entry.game).title if entry.game in catalogue.GAME_IDS else entry.game
    return f"{pages.day_of(entry)} · {game} fight {entry.at.fight}"


def _filter(game: Game, party: Party, chosen: str) -> h.Node:
    rules = catalogue.rules_of(game.id)
    labels = {"game": f"All of {game.title}", "all": "All games"}
    labels |= {f"character {key}": each.name for key, each in party}
    labels |= {f"rule {rule.id}": rule.full_title for rule in rules if rules[1:]}
    labels.setdefault(chosen, "A deleted character")
    return [
        h.h1(class_="unseen")["Log"],
        h.select(sends(model.FilterLog), id="filter", name="filter", aria_label="Show")[
            options(labels, chosen)
        ],
    ]


def _line(key: str, entry: Entry, who: str, heading: str) -> h.Node:
    what = what_it_was(entry.title, entry.brief)
    about = h.span(class_="about")[who and [h.b[h.bdi[who]], " · "], what]
    words: h.Node = [
        about,
        " ",
        h.small[pages.hour_of(entry)],
        " ",
        h.span(class_="told")[entry.sentence, [[" ", tag(mark)] for mark in entry.marks]],
    ]
    return [
        heading and h.h2[heading],
        button(words, model.OpenEntry(key), "line log-entry", id=f"entry-{key}"),
    ]


def _why_empty(session: Session, page: model.LogPage, loading: bool) -> str:
    if loading:
        return "Reading the log…"
    if page.showing == "all" or page.starts or not session.storage.entries:
        return "Nothing here yet. Each result is kept here, with its working."
    what = session.game.title if page.showing == "game" else f"this {page.showing}"
    return f"Nothing for {what} yet. Choose All games to see the rest of the log."


def _empty(why: str, newer: bool) -> h.Node:
    return [h.p(class_="empty")[why], newer and row(_newer())]


def _newer() -> h.Node:
    return button("Newer", model.TurnPage(older=False), id="newer")


def _pages(newer: bool, older: bool, loading: bool) -> h.Node:
    return row(
        not loading and button("Copy this page", model.CopyPage(), id="copy-log"),
        newer and _newer(),
        older and not loading and button("Older", model.TurnPage(older=True), id="older"),
    )
