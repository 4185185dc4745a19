"""The rule reference, made from the tables that the rules read."""

import re
from collections.abc import Sequence

import htpy as h

from pyrules.campaign.house import Rows
from pyrules.engine import STAND_IN, Game, Listing, Note, Ruling, Table
from pyrules.engine.frozen import Frozen
from pyrules.engine.inputs.parsing import in_our_spelling
from pyrules.games import catalogue

from ...widgets.elements import reason, table, tag


class Definition(Frozen):
    term: str
    meaning: str
    keywords: str = ""  # searched, and not shown


Passage = str | Note | Listing | Definition


class Section(Frozen):
    title: str
    passages: Sequence[Passage]


def list_sections(game: Game) -> list[Section]:
    rules = catalogue.rules_of(game.id)
    fields = {field.name: field for rule in rules for field in rule.fields}
    ours = [f"{field.label} {field.default_text}" for field in fields.values() if field.stand_in]
    why = f"The game prints none, so these are ours until you give yours: {', '.join(ours)}."
    found = [
        *(Section(rule.title, (rule.summary, *rule.explanation)) for rule in rules),
        Section(
            "What the form asks",
            [Definition(field.label, field.help_line, field.keywords) for field in fields.values()],
        ),
        Section("The game's tables", game.listings()),
        Section(
            "How we read it",
            (*game.notes, *([Note(STAND_IN, "Default values", why)] if ours else [])),
        ),
    ]
    return [section for section in found if section.passages]


def mentions(words: Sequence[str], *texts: str) -> bool:
    """Each word must start a word of the texts, so that "rage" does not find "average"."""
    whole = " ".join(texts).casefold()
    return all(
        re.search(rf"(?<![a-z])({re.escape(word)}|{re.escape(in_our_spelling(word))})", whole)
        for word in words
    )


def find_matches(passage: Passage, words: Sequence[str]) -> Passage | None:
    """Return the passage if it has the words, or of a table the rows that do."""
    match passage:
        case Listing(title, header, rows) if not mentions(words, title):
            found = [row for row in rows if mentions(words, *row)]
            return Listing(title, header, found) if found else None
        case Note(_, title, why):
            return passage if mentions(words, title, why) else None
        case Definition(term, meaning, keywords):
            return passage if mentions(words, term, meaning, keywords) else None
        case str():
            return passage if mentions(words, passage) else None
    return passage


def passage_view(passage: Passage) -> h.Node:
    match passage:
        case Listing(title, header, rows):
            # Focusable, so that a keyboard can scroll it when large text makes it too wide.
            return h.div(class_="scrolls", tabindex=0, role="group", aria_label=title)[
                table(title, header, rows)
            ]
        case Note():
            return reason(passage)
        case Definition(term, meaning, _):
            return h.p[h.b[f"{term}. "], meaning]
    return h.p[passage]


def as_listing(stand_in: Table[object], edits: Rows) -> Listing:
    rows = {**stand_in.defaults, **edits}
    return Listing(
        stand_in.title,
        stand_in.columns,
        [(stand_in.labels.get(name, name), text) for name, text in rows.items()],
    )


def house_table(stand_in: Table[object], listing: Listing) -> h.Node:
    return [h.p[tag(STAND_IN), " ", stand_in.reason], listing.rows and passage_view(listing)]


def source(game: Game) -> h.Node:
    return h.a(href=game.link, rel="noreferrer")[f"Source: {game.title}"]


def credit(game: Game) -> h.Node:
    return [h.p[game.credit, " ", source(game)], game.legal and h.p(class_="help")[game.legal]]


def _ruling(ruling: Ruling) -> h.Node:
    readings = [
        h.li[
            h.b[each.label], " (default). " if each.value == ruling.default else ". ", each.meaning
        ]
        for each in ruling.readings
    ]
    return [h.h3[f"Ruling: {ruling.title}"], h.p[ruling.reason], h.ul[readings]]


def whole_reference() -> h.Node:
    """Draw every game at full length, for the page that needs no Python."""
    return [
        h.section[
            h.h2[game.title],
            credit(game),
            [
                [h.h3[each.title], [passage_view(it) for it in each.passages]]
                for each in list_sections(game)
            ],
            [_ruling(each) for each in catalogue.rulings_of(game.id).values()],
            [
                [h.h3[each.title], house_table(each, as_listing(each, {}))]
                for each in catalogue.tables_of(game.id).values()
            ],
        ]
        for game in map(catalogue.game, catalogue.GAME_IDS)
    ]
