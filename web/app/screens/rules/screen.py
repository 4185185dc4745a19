"""The Rules screen: a search over the reference and the house rules, then help and credits."""

from collections.abc import Sequence

import htpy as h

from pyrules.campaign.events.house import set_ruling
from pyrules.campaign.house import Rows
from pyrules.engine import Game, Listing, Ruling, Table
from pyrules.engine.frozen import Frozen, replace
from pyrules.engine.inputs.parsing import LONGEST_TEXT
from pyrules.games import catalogue

from ...components.backup.menu import open_backup
from ...components.form.editing import drop_borrowed_ruling
from ...components.install import open_install
from ...components.links import ask_for_link
from ...session.app import App
from ...session.undo import undo_buttons
from ...widgets.actions import Call, action, call, typing
from ...widgets.elements import button, fold, help_line, radio_line, row, switch, tag, text_input
from ...widgets.memo import remember
from ...widgets.regions import Branch, Leaf, Region, leaf
from . import reference
from .help import HELP
from .reference import Passage, Section, find_matches, mentions
from .tables import edit_table, reset_table

_sections = remember(reference.list_sections)


class Browsing(Frozen):
    """This is what the player has searched for, and unfolded."""

    search: str = ""
    unfolded: frozenset[str] = frozenset()


@action
def search_rules(app: App, control: str, text: str) -> App:
    return app.with_slot(replace(app.slot(Browsing), search=text[:LONGEST_TEXT]))


@action
def fold_section(app: App, name: str) -> App:
    browsing = app.slot(Browsing)
    return app.with_slot(replace(browsing, unfolded=browsing.unfolded ^ {name}))


@action
def choose_reading(app: App, control: str, choice: str, ruling: str) -> App:
    draft = replace(app.draft, form=drop_borrowed_ruling(app.draft.form, ruling))
    app = app.with_draft(draft)
    return app.record("the ruling", [set_ruling(app.campaign, app.game_id, ruling, choice)])


@action
def set_awake(app: App, control: str, answer: str) -> App:
    return app.with_settings(replace(app.settings, awake=answer == "yes"))


def draw_screen(app: App) -> list[Region | None]:
    browsing = app.slot(Browsing)
    game, words = app.game, browsing.search.casefold().split()
    top = [
        leaf("rules-undoing", undo_buttons, "rules", *app.history.labels).styled("in-corner"),
        leaf("rules-search", _search, browsing.search),
    ]
    sections = [
        _section(browsing, f"read-{game.id}-{place}", each, words)
        for place, each in enumerate(_sections(game))
    ]
    house = app.campaign.house(game.id)
    rulings: list[Region | None] = [
        leaf(f"ruling-{name}", _ruling, game, each, house.rulings.get(name, each.default)).later()
        for name, each in catalogue.rulings_of(game.id).items()
        if mentions(
            words, each.title, each.reason, *(f"{it.label} {it.meaning}" for it in each.readings)
        )
    ]
    tables = [
        _table(browsing, each, house.tables.get(name, {}), words)
        for name, each in catalogue.tables_of(game.id).items()
    ]
    cards = {
        f"{game.title} reference": sections,
        "Rulings": rulings,
        "House tables": tables,
        "This app": _about(app, browsing, words),
    }
    found = [
        _card(place, title, regions)
        for place, (title, regions) in enumerate(cards.items())
        if any(regions)
    ]
    if mentions(words, "ready offline"):
        found.append(leaf("offline-state", _offline, "offline_ready" in app.device))
    return [*top, *(found or [leaf("rules-none", _nothing, game.title)])]


def _card(place: int, title: str, regions: Sequence[Region | None]) -> Region:
    return Branch(
        f"rules-{place}",
        leaf(f"rules-{place}-title", str, title).styled("title", "h2"),
        Branch(f"rules-{place}-card", *regions, attributes={"class": "card"}),
        tag="section",
        attributes={"class": "folds"},
    )


def _about(app: App, browsing: Browsing, words: Sequence[str]) -> list[Region | None]:
    device, credits_open = app.device, "credits" in browsing.unfolded
    by_keywords = {
        "backup import export restore file": _opener("rules-backup", "Backup", call(open_backup)),
        "open a link": _opener("open-link", "Open a link", call(ask_for_link)),
        "install": _opener("install", "Install", call(open_install)),
        "keep the screen awake": (
            leaf("staying-awake", _awake, app.settings.awake, "awake" in device)
            if "can_stay_awake" in device
            else None
        ),
        "credits licences": leaf("credits", _credits, credits_open),
    }
    found = [each.later() for key, each in by_keywords.items() if each and mentions(words, key)]
    return [_section(browsing, "about-help", HELP, words), *found]


def _opener(id: str, label: str, tap: Call) -> Leaf:
    return leaf(f"{id}-line", _leading, id, label, tap)


def _leading(id: str, label: str, tap: Call) -> h.Node:
    return button(label, tap, "line leads", id=id)


def _search(text: str) -> h.Node:
    entry = text_input(
        "search", "search", text, placeholder="Search the rules", aria_label="Search the rules"
    )
    return [h.h1(class_="unseen")["Rules"], h.div(data_input=typing(search_rules))[entry]]


def _nothing(game: str) -> h.Node:
    return h.p(class_="empty")[f"Nothing in {game} mentions that."]


def _section(
    browsing: Browsing, name: str, section: Section, words: Sequence[str]
) -> Region | None:
    passages = section.passages
    if not mentions(words, section.title):
        passages = [found for each in passages if (found := find_matches(each, words))]
    is_open = bool(words) or name in browsing.unfolded
    return (
        leaf(name, _passages, name, section.title, passages if is_open else (), is_open)
        if passages
        else None
    )


def _passages(name: str, title: str, passages: Sequence[Passage], is_open: bool) -> h.Node:
    return fold(
        name,
        title,
        [reference.passage_view(each) for each in passages],
        call(fold_section, name),
        is_open=is_open,
    )


def _ruling(game: Game, ruling: Ruling, chosen: str) -> h.Node:
    readings = [
        radio_line(
            f"rules.ruling.{ruling.name}",
            each.value,
            each.value == chosen,
            h.b[each.label],
            each.value == ruling.default and " (default)",
            h.small[each.meaning],
        )
        for each in ruling.readings
    ]
    return h.fieldset(data_input=typing(choose_reading, ruling.name), class_="ruling")[
        h.legend[ruling.title], help_line(ruling.reason, " ", reference.source(game)), readings
    ]


def _table(
    browsing: Browsing, table: Table[object], edits: Rows, words: Sequence[str]
) -> Region | None:
    listing: Passage | None = reference.as_listing(table, edits)
    if listing and not mentions(words, table.title, table.reason):
        listing = find_matches(listing, words)
    if not isinstance(listing, Listing):
        return None
    status = "edited" if edits else ""
    is_open = bool(words) or f"table-{table.name}" in browsing.unfolded
    return leaf(f"table-{table.name}", _house_table, table, listing, status, is_open).later(
        not is_open
    )


def _house_table(table: Table[object], listing: Listing, status: str, is_open: bool) -> h.Node:
    editing = "Edit" if listing.rows else "Add rows"
    contents: h.Node = is_open and [
        reference.house_table(table, listing),
        row(
            button(editing, call(edit_table, table.name), id=f"edit-{table.name}"),
            status and button("Reset", call(reset_table, table.name)),
        ),
    ]
    return fold(
        f"table-{table.name}",
        [table.title, " ", status and tag(status)],
        contents,
        call(fold_section, f"table-{table.name}"),
        is_open=is_open,
    )


def _credits(is_open: bool) -> h.Node:
    contents: h.Node = is_open and [
        [reference.credit(catalogue.game(each)) for each in catalogue.GAME_IDS],
        h.p[
            "The games belong to their authors, who have no part in this app. ",
            h.a(href="licences.txt")["Licences of the bundled software"],
        ],
    ]
    return fold("credits", "Credits", contents, call(fold_section, "credits"), is_open=is_open)


def _awake(wanted: bool, held: bool) -> h.Node:
    waiting = "The browser has not allowed it yet. It is asked again at each tap."
    return [
        h.div(data_input=typing(set_awake))[
            switch("awake", "awake", "Keep the screen awake", wanted)
        ],
        wanted and not held and help_line(waiting),
    ]


def _offline(ready: bool) -> h.Node:
    return help_line(
        "Hard Landing is ready offline." if ready else "Hard Landing still needs a connection."
    )
