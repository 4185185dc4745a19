"""A character's editor."""

import htpy as h

from pyrules.campaign.characters import LONGEST_NAME
from pyrules.engine import InputError
from pyrules.engine.frozen import replace
from pyrules.games import catalogue

from ...session.session import Session
from ...widgets.controls import control_for, control_region
from ...widgets.dialog_view import dialog
from ...widgets.elements import button, dialog_field, form_attributes, row, submit, switch
from ...widgets.messages import DiscardEdits, TypeInDialog
from ...widgets.regions import Branch, leaf
from ...widgets.texts import read_fields
from . import model

FIELDS_AT_ONCE = 2


def view(session: Session, shown: model.CharacterDialog) -> Branch:
    key = shown.character
    fields, texts, stored = (
        catalogue.personal_fields(session.game_id),
        shown.texts,
        session.character(key),
    )
    parsed = read_fields(fields, texts, {})
    if not session.mistake:  # an empty field is no mistake until they try to save
        parsed = replace(
            parsed,
            mistakes={name: each for name, each in parsed.mistakes.items() if texts.get(each.name)},
        )
    name = leaf(
        "character-name",
        _name,
        texts.get("name", ""),
        session.mistake,
        bool(stored and stored.extra),
        texts.get("stays", ""),
    )
    typing = TypeInDialog("", "")
    every = [
        control_for(each, "dialog", typing, texts, parsed, shown.parts_open) for each in fields
    ]
    form = Branch(
        "character-form",
        name,
        *[control_region(each).later(place >= FIELDS_AT_ONCE) for place, each in enumerate(every)],
        leaf("character-end", _saving, key if stored else "", shown.is_edited).styled("actions"),
        tag="form",
        attributes={"class": "fields", **form_attributes(model.SaveCharacter(), TypeInDialog)},
    )
    return dialog(f"character-{key}", "Edit character" if stored else "New character", form)


def _name(name: str, mistake: InputError | None, extra: bool, stays: str) -> h.Node:
    return [
        dialog_field(
            "name",
            "Name",
            name,
            mistake,
            autocapitalize="words",
            maxlength=LONGEST_NAME,
            dir="auto",
        ),
        extra and switch("dialog-stays", "stays", "Keep after this fight", stays == "yes"),
    ]


def _saving(key: str, edited: bool) -> h.Node:
    stored = [
        button("Delete", model.DeleteCharacter(key), "danger"),
        button("Copy", model.CopyCharacter(key)),
    ]
    return row(
        button("Discard changes", DiscardEdits()) if edited else key and stored,
        submit("Save"),
    )
