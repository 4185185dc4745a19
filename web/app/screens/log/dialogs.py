"""A log entry, and its correction."""

from typing import assert_never

import htpy as h

from pyrules.campaign.entries import Entry
from pyrules.campaign.storage import keys
from pyrules.campaign.storage.loaded import Party
from pyrules.engine import ALREADY_DEAD, InputError, Ruling
from pyrules.games import catalogue

from ...components.dice.attempts import as_it_stands
from ...components.result.inputs import knowing_surfaces
from ...components.result.model import Explained
from ...components.result.view import details, outcome, shown_entry
from ...session.loading import is_loading_what_shows
from ...session.session import Session
from ...widgets.controls import control_for, control_region
from ...widgets.dialog_view import dialog, words
from ...widgets.elements import (
    button,
    dialog_select,
    form_attributes,
    help_line,
    mistake_line,
    row,
    submit,
)
from ...widgets.messages import TypeInDialog
from ...widgets.regions import Branch, leaf
from ...widgets.rulings import ruling_choice
from ...widgets.texts import read_rule
from . import model, pages
from .update import WHO, ruling_control

FIELDS_AT_ONCE = 3


def view(session: Session, shown: model.LogDialog, explained: Explained) -> Branch:
    if not (entry := session.campaign.get(keys.ENTRY(shown.entry))):
        return dialog(
            "entry", "Log entry", leaf("entry-none", words, "It is no longer in the log.")
        )
    match shown:
        case model.EntryDialog(key):
            return _entry(session, key, entry, explained)
        case model.CorrectionDialog():
            return _correction(session, shown, entry)
        case _:
            assert_never(shown)


def _entry(session: Session, key: str, entry: Entry, explained: Explained) -> Branch:
    known, shown = entry.game in catalogue.GAME_IDS, shown_entry(session, key)
    unit = catalogue.game(entry.game).clock if known else "round"
    title = f"{pages.day_of(entry)}, {pages.hour_of(entry)} · {unit} {entry.at.round:,}"
    ready = bool(shown) or not is_loading_what_shows(session)
    actions = leaf("entry-actions", _actions, key, ready, bool(shown and known), session.mistake)
    if shown is None:
        return dialog(
            "entry", title, leaf("entry-told", _told, entry, ready).styled("verdict"), actions
        )
    return dialog(
        "entry",
        title,
        outcome(session, "entry", shown),
        actions,
        *details(session, "entry", shown, None, explained),
    )


def _told(entry: Entry, ready: bool) -> h.Node:
    return [
        h.h2(class_="heading")[entry.who and [h.b[h.bdi[entry.who]], " · "], entry.title],
        h.p(class_="sentence")[entry.sentence],
        ready and entry.rule and h.p(class_="mistake")["Its working could not be read."],
    ]


def _actions(key: str, ready: bool, correctable: bool, mistake: InputError | None) -> h.Node:
    """An entry and its working go together, so nothing is offered until both are here."""
    copying = button(
        "Copy from here", model.CopyFrom(key), title="Copy the log from this entry to the newest"
    )
    buttons = row(
        correctable and button("Correct", model.Correct(key)),
        copying,
        button("Delete", model.DeleteEntry(key), "danger"),
    )
    return [ready and buttons, mistake_line(mistake)]


def _correction(session: Session, shown: model.CorrectionDialog, entry: Entry) -> Branch:
    key = shown.entry
    try:
        attempt = as_it_stands(session, key)
        rule = catalogue.find_rule(attempt.rule)
        offered = knowing_surfaces(session, rule, attempt.house, None)
        parsed = read_rule(rule, shown.texts, offered)
    except InputError as error:
        return dialog("correction", "Correct", leaf("correction-none", words, error.problem))
    typing = TypeInDialog("", "")
    every = [
        control_for(field, "dialog", typing, shown.texts, parsed, shown.parts_open)
        for field in parsed.fields
        if field is not ALREADY_DEAD or field.name in attempt.inputs
    ]
    party = session.campaign.party(entry.game)
    rulings = [
        leaf(
            f"correction-{each.name}",
            _ruling,
            each,
            shown.texts.get(ruling_control(each.name), each.default),
        )
        .styled("field")
        .later()
        for each in rule.rulings
    ]
    stray = session.mistake if session.mistake and not parsed.mistakes else None
    form = Branch(
        "correction-form",
        leaf(
            "correction-who", _whose, party, entry.character, entry.who, shown.texts.get(WHO, "")
        ).styled("field"),
        *[control_region(each).later(place >= FIELDS_AT_ONCE) for place, each in enumerate(every)],
        *rulings,
        leaf("correction-end", _saving, key, stray).styled("actions"),
        tag="form",
        attributes={"class": "fields", **form_attributes(model.SaveCorrection(), TypeInDialog)},
    )
    return dialog("correction", "Correct, with the same dice", form)


def _whose(party: Party, owner: str, who: str, chosen: str) -> h.Node:
    labels = {owner: who, "": "Nobody in particular"} | {key: each.name for key, each in party}
    return [
        dialog_select(WHO, "Who it was for", labels, chosen),
        help_line("The numbers below are those that it was rolled with."),
    ]


def _ruling(ruling: Ruling, chosen: str) -> h.Node:
    return ruling_choice(ruling, chosen, "entry", TypeInDialog)


def _saving(key: str, mistake: InputError | None) -> h.Node:
    return [
        mistake_line(mistake),
        row(button("Cancel", model.OpenEntry(key)), submit("Save")),
    ]
