"""The Rules screen: a search over the reference and the house rules, then help and credits."""

from collections.abc import Sequence

import htpy as h

from pyrules.campaign.house import Rows
from pyrules.engine import Game, Listing, Ruling, Table
from pyrules.games import catalogue

from ...session.messages import OpenBackup, OpenLinkDialog
from ...session.session import Session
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
from ...widgets.regions import Branch, Region, leaf
from ...widgets.rulings import ruling_choice
from . import model, reference
from .reference import Passage, Section, matching, mentions

_HELP = Section(
    "Help",
    (
        "Own dice: switch it on beside Roll, and the app asks for each die in turn.",
        "A typo: change the form, then tap Fix this roll. The same dice are worked through again.",
        "The GM's call: tap any die in the working to set it, throw it again or pick a row.",
        "A ruling is our reading of an unclear passage. A stand-in is our value where the game's "
        "was not available. Tap the line for the reason.",
        "Characters: + saves the numbers on the form. With two or more, Group rolls for them all.",
        "Your data stays on this device. To move it to another, tap Backup, export a file "
        "and import it there.",
    ),
)
_APP_KEYWORDS = "open a link backup import export restore file install keep the screen awake"
_sections = remembered(reference.sections)


def screen(session: Session, reading: model.Reading) -> list[Region]:
    game, words = session.game, reading.search.casefold().split()
    top = Branch(
        "rules-top",
        leaf("rules-search", _search, reading.search),
        leaf("rules-undoing", undo_buttons, "rules", *session.history.labels),
    )
    sections = [
        _section(reading, f"read-{game.id}-{place}", each, words)
        for place, each in enumerate(_sections(game))
    ]
    house = session.campaign.house(game.id)
    rulings: list[Region | None] = [
        leaf(f"ruling-{name}", _ruling, game, each, house.rulings.get(name, each.default)).later()
        for name, each in catalogue.rulings_of(game.id).items()
        if mentions(
            words, each.title, each.reason, *(f"{it.label} {it.meaning}" for it in each.readings)
        )
    ]
    tables = [
        _table(reading, each, house.tables.get(name, {}), words)
        for name, each in catalogue.tables_of(game.id).items()
    ]
    about = [
        _section(reading, "about-help", _HELP, words),
        None
        if words
        else leaf("credits", _credits, model.Unfold("credits") in reading.unfolded).later(),
    ]
    cards = {
        f"{game.title} reference": sections,
        "Rulings": rulings,
        "House tables": tables,
        "This app": about,
    }
    found = [
        _card(place, title, regions)
        for place, (title, regions) in enumerate(cards.items())
        if any(regions)
    ]
    device = session.device
    app = leaf(
        "app", _app, "can_stay_awake" in device, session.settings.awake, "awake" in device
    ).later()
    if mentions(words, _APP_KEYWORDS):
        found.append(app)
    return [top, *(found or [leaf("rules-none", _nothing, game.title)])]


def _card(place: int, title: str, regions: Sequence[Region | None]) -> Region:
    heading = leaf(f"rules-{place}-title", str, title).styled("title", "h2")
    return Branch(f"rules-{place}", heading, *regions, tag="section", attributes={"class": "folds"})


def _search(text: str) -> h.Node:
    entry = text_input(
        "search", "search", text, placeholder="Search", aria_label="Search the rules"
    )
    return [h.h1["Rules"], h.div(sends(model.Search))[entry]]


def _nothing(game: str) -> h.Node:
    return h.p(class_="empty")[f"Nothing in {game} mentions that."]


def _section(
    reading: model.Reading, name: str, section: Section, words: Sequence[str]
) -> Region | None:
    passages = section.passages
    if not mentions(words, section.title):
        passages = [found for each in passages if (found := matching(each, words))]
    is_open = bool(words) or model.Unfold("section", name) in reading.unfolded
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
        model.Unfold("section", name),
        is_open=is_open,
    )


def _ruling(game: Game, ruling: Ruling, chosen: str) -> h.Node:
    return ruling_choice(ruling, chosen, "rules", model.SetRuling, reference.source(game))


def _table(
    reading: model.Reading, table: Table[object], edits: Rows, words: Sequence[str]
) -> Region | None:
    listing: Passage | None = reference.as_listing(table, edits)
    if listing and not mentions(words, table.title, table.reason):
        listing = matching(listing, words)
    if not isinstance(listing, Listing):
        return None
    status = "edited" if edits else ""
    is_open = bool(words) or model.Unfold("table", table.name) in reading.unfolded
    return leaf(f"table-{table.name}", _house_table, table, listing, status, is_open).later(
        not is_open
    )


def _house_table(table: Table[object], listing: Listing, status: str, is_open: bool) -> h.Node:
    editing = "Edit" if listing.rows else "Add rows"
    contents: h.Node = is_open and [
        reference.house_table(table, listing),
        row(
            button(editing, model.EditTable(table.name), id=f"edit-{table.name}"),
            status and button("Reset", model.ResetTable(table.name)),
        ),
    ]
    return fold(
        f"table-{table.name}",
        [table.title, " ", status and tag(status)],
        contents,
        model.Unfold("table", table.name),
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
    return fold("credits", "Credits", contents, model.Unfold("credits"), is_open=is_open)


def _app(can_stay_awake: bool, wanted: bool, held: bool) -> h.Node:
    return [
        row(
            button("Open a link", OpenLinkDialog(), id="open-link"),
            button("Backup", OpenBackup(), id="rules-backup"),
            button("Install", model.OpenInstall(), id="install"),
        ),
        can_stay_awake
        and h.div(sends(model.SetAwake))[switch("awake", "awake", "Keep the screen awake", wanted)],
        can_stay_awake
        and wanted
        and not held
        and help_line("The browser has not allowed it yet. It is asked again at each tap."),
    ]
