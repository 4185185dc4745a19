"""The Rules screen: a search over the reference and the house rules, then help and credits."""

from collections.abc import Sequence

import htpy as h

from pyrules.campaign.house import Rows
from pyrules.engine import Game, Listing, Ruling, Table
from pyrules.engine.frozen import Frozen, replace
from pyrules.engine.inputs.parsing import LONGEST_TEXT
from pyrules.games import catalogue

from ...components.install import open_install
from ...session.changes import act, with_settings
from ...session.drafts import adopted, without_borrowed
from ...session.messages import OpenBackup, OpenLinkDialog
from ...session.session import Session
from ...widgets.actions import Call, action, call, typing
from ...widgets.elements import (
    button,
    fold,
    help_line,
    row,
    sends,
    switch,
    tag,
    text_input,
    undo_buttons,
)
from ...widgets.memo import remembered
from ...widgets.message import Message
from ...widgets.regions import Branch, Leaf, Region, leaf
from ...widgets.rulings import ruling_choice, ruling_named
from . import reference
from .reference import Definition, Passage, Section, matching, mentions
from .tables import edit_table, reset_table

_HELP = Section(
    "Help",
    (
        Definition(
            "The ruler",
            "Tap or drag it to set the height. Its bars are the average harm, and their colour "
            "rises with the chance of the worst. Tap the odds line for the charts.",
        ),
        Definition(
            "More",
            "It holds every other input. Whatever you set there shows on the form until you "
            "clear it.",
        ),
        Definition(
            "Characters",
            "Add a character saves their numbers. Tap a name to pick it, or Group to roll for "
            "several at once.",
        ),
        Definition(
            "Hit points",
            "In a game that has them, each fall comes off a character's figure. The app sees "
            "nothing else, so type over it after other damage or healing.",
        ),
        Definition("Own dice", "Switch it on beside Roll, and the app asks for each die in turn."),
        Definition(
            "A typo",
            "Change the form, then tap Fix this roll. The same dice are worked through again.",
        ),
        Definition(
            "The GM's call", "Tap any die in the working to set it, throw it again or pick a row."
        ),
        Definition(
            "Rulings and stand-ins",
            "A ruling is our reading of an unclear passage, and a stand-in is our value where the "
            "game's was not available. In the working, tap a line with either badge for the "
            "reason, and for a ruling's other readings.",
        ),
        Definition(
            "Your data",
            "It stays on this device. To move it to another, tap Backup, export a file and "
            "import it there.",
        ),
    ),
)
_sections = remembered(reference.sections)


class Browsing(Frozen):
    """What the player has searched for, and unfolded."""

    search: str = ""
    unfolded: frozenset[str] = frozenset()


@action
def search_rules(app: Session, control: str, text: str) -> Session:
    return app.with_slot(replace(app.slot(Browsing), search=text[:LONGEST_TEXT]))


@action
def fold_section(app: Session, name: str) -> Session:
    browsing = app.slot(Browsing)
    return app.with_slot(replace(browsing, unfolded=browsing.unfolded ^ {name}))


@action
def set_ruling(app: Session, control: str, choice: str) -> Session:
    name = ruling_named(control)
    app = without_borrowed(app, name)
    return act(app, "the ruling", [adopted(app, app.game_id, name, choice)])


@action
def set_awake(app: Session, control: str, answer: str) -> Session:
    return with_settings(app, replace(app.settings, awake=answer == "yes"))


def screen(app: Session) -> list[Region]:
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


def _about(app: Session, browsing: Browsing, words: Sequence[str]) -> list[Region | None]:
    device, credits_open = app.device, "credits" in browsing.unfolded
    by_keywords = {
        "backup import export restore file": _opener("rules-backup", "Backup", OpenBackup()),
        "open a link": _opener("open-link", "Open a link", OpenLinkDialog()),
        "install": _opener("install", "Install", call(open_install)),
        "keep the screen awake": (
            leaf("staying-awake", _awake, app.settings.awake, "awake" in device)
            if "can_stay_awake" in device
            else None
        ),
        "credits licences": leaf("credits", _credits, credits_open),
    }
    found = [each.later() for key, each in by_keywords.items() if each and mentions(words, key)]
    return [_section(browsing, "about-help", _HELP, words), *found]


def _opener(id: str, label: str, message: Message | Call) -> Leaf:
    return leaf(f"{id}-line", _leading, id, label, message)


def _leading(id: str, label: str, message: Message | Call) -> h.Node:
    return button(label, message, "line leads", id=id)


def _search(text: str) -> h.Node:
    entry = text_input(
        "search", "search", text, placeholder="Search the rules", aria_label="Search the rules"
    )
    return [h.h1(class_="unseen")["Rules"], h.div(sends(typing(search_rules)))[entry]]


def _nothing(game: str) -> h.Node:
    return h.p(class_="empty")[f"Nothing in {game} mentions that."]


def _section(
    browsing: Browsing, name: str, section: Section, words: Sequence[str]
) -> Region | None:
    passages = section.passages
    if not mentions(words, section.title):
        passages = [found for each in passages if (found := matching(each, words))]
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
    return ruling_choice(ruling, chosen, "rules", typing(set_ruling), reference.source(game))


def _table(
    browsing: Browsing, table: Table[object], edits: Rows, words: Sequence[str]
) -> Region | None:
    listing: Passage | None = reference.as_listing(table, edits)
    if listing and not mentions(words, table.title, table.reason):
        listing = matching(listing, words)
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
        h.div(sends(typing(set_awake)))[switch("awake", "awake", "Keep the screen awake", wanted)],
        wanted and not held and help_line(waiting),
    ]


def _offline(ready: bool) -> h.Node:
    return help_line(
        "Hard Landing is ready offline." if ready else "Hard Landing still needs a connection."
    )
