"""A house table's editor, and how to install the app."""

from typing import assert_never

import htpy as h

from pyrules.engine import InputError, Table
from pyrules.games import catalogue

from ...session.messages import ExportEverything
from ...session.session import Session
from ...widgets.dialog_view import dialog
from ...widgets.elements import (
    button,
    form_attributes,
    help_line,
    mistake_line,
    row,
    submit,
    text_input,
)
from ...widgets.messages import DiscardEdits, TypeInDialog
from ...widgets.regions import Branch, leaf
from . import model
from .update import rows_shown

ROWS_AT_ONCE = 8
LONG_VALUE = 14  # characters: past this a row takes a whole line, and wraps
LINE_LENGTH = 26  # characters that fit a line on the narrowest phone


def view(session: Session, shown: model.RulesDialog) -> Branch:
    match shown:
        case model.TableDialog(table=name):
            return _editor(shown, catalogue.tables_of(session.game_id)[name], session.mistake)
        case model.InstallDialog():
            steps = leaf(
                "installing",
                _install,
                "installed" in session.device,
                "can_install" in session.device,
            )
            return dialog("install", "Install the app", steps.styled("stack"))
        case _:
            assert_never(shown)


def _editor(shown: model.TableDialog, table: Table[object], mistake: InputError | None) -> Branch:
    texts = shown.texts
    rows = [
        leaf(
            f"row-{place}",
            _row,
            table,
            place,
            texts.get(f"row.{place}", ""),
            texts.get(f"value.{place}", ""),
        )
        .styled("editor-row")
        .later(place >= ROWS_AT_ONCE)
        for place in range(rows_shown(table, texts))
    ]
    form = Branch(
        "table-form",
        leaf("table-hint", help_line, table.hint),
        *rows,
        leaf("table-end", _saving, table.name, shown.is_edited, mistake).styled("actions"),
        tag="form",
        attributes={"class": "stack", **form_attributes(model.SaveTable(), TypeInDialog)},
    )
    return dialog(f"table-{table.name}", table.title, form)


def _cell(name: str, text: str, label: str, hint: str, *, wraps: bool) -> h.Node:
    if not wraps:
        return text_input(f"dialog-{name}", name, text, aria_label=label, placeholder=hint)
    typed = {
        "autocapitalize": "off",
        "spellcheck": "false",
        "placeholder": hint,
        "aria-label": label,
    }
    return h.textarea(typed, id=f"dialog-{name}", name=name, rows=len(text) // LINE_LENGTH + 1)[
        text
    ]


def _row(table: Table[object], place: int, name: str, value: str) -> h.Node:
    first, second = table.columns
    if not table.defaults:
        return [
            _cell(f"row.{place}", name, f"{first} {place + 1}", first, wraps=True),
            _cell(f"value.{place}", value, f"{second} {place + 1}", second, wraps=False),
        ]
    fixed = list(table.defaults)[place]
    label, long = (
        table.labels.get(fixed, fixed),
        max(map(len, table.defaults.values())) > LONG_VALUE,
    )
    return [h.span[label], _cell(f"value.{place}", value, label, table.defaults[fixed], wraps=long)]


def _saving(table: str, edited: bool, mistake: InputError | None) -> h.Node:
    return [
        mistake_line(mistake),
        row(
            button("Discard changes", DiscardEdits())
            if edited
            else button("Reset", model.ResetTable(table)),
            submit("Save"),
        ),
    ]


def _install(installed: bool, can_install: bool) -> h.Node:
    if installed:
        return h.p[
            "It is installed. To bring over what a browser tab holds, export a backup there "
            "and import it here."
        ]
    iphone = [
        "Export a backup if you have anything saved: the installed app starts empty.",
        "In Safari, tap Share. From iOS 26 it is behind the … button.",
        "Tap Add to Home Screen, and leave Open as Web App on if it is offered.",
        "Open the app from there, and import the backup under Party.",
    ]
    return [
        h.h3["iPhone and iPad"],
        h.p["Safari wipes a site's data after a week without a visit. An installed app keeps it."],
        h.ol(class_="prose")[[h.li[step] for step in iphone]],
        h.h3["Android"],
        h.p["In Chrome's menu, tap Add to Home screen, then Install. Your data comes along."],
        row(
            button("Export a backup", ExportEverything()),
            can_install and button("Install now", model.InstallNow(), "primary"),
        ),
    ]
