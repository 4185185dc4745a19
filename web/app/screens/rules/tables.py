"""A house table's editor. A change holds from now on, and reaches no result that is logged."""

import htpy as h

from pyrules.campaign.events.house import set_table
from pyrules.campaign.house import Rows
from pyrules.campaign.texts import Texts
from pyrules.engine import InputError, Table
from pyrules.engine.frozen import replace
from pyrules.games import catalogue

from ...session.app import App, Dialog
from ...session.dialogs import dialog_frame, discard_dialog, type_in_dialog
from ...widgets.actions import action, call, typing
from ...widgets.elements import (
    button,
    form_attributes,
    help_line,
    mistake_line,
    row,
    submit,
    text_input,
)
from ...widgets.regions import Branch, Region, leaf

ROWS_AT_ONCE = 8
LONG_VALUE = 14  # characters: past this a row takes a whole line, and wraps
LINE_LENGTH = 26  # characters that fit a line on the narrowest phone


class TableDialog(Dialog):
    table: str = ""

    def view(self, app: App) -> Region:
        table, rows = catalogue.tables_of(app.game_id)[self.table], []
        for place in range(_count_rows(table, self.texts)):
            name, value = (self.texts.get(f"{cell}.{place}", "") for cell in ("row", "value"))
            line = leaf(f"row-{place}", _row, table, place, name, value).styled("editor-row")
            rows.append(line.later(place >= ROWS_AT_ONCE))
        form = Branch(
            "table-form",
            leaf("table-hint", help_line, table.hint),
            *rows,
            leaf("table-end", _buttons, table.name, self.is_edited, app.mistake).styled("actions"),
            tag="form",
            attributes={
                "class": "stack",
                **form_attributes(call(save_table), typing(type_in_dialog)),
            },
        )
        return dialog_frame(f"table-{table.name}", table.title, form)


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


def _buttons(table: str, edited: bool, mistake: InputError | None) -> h.Node:
    return [
        mistake_line(mistake),
        row(
            button("Discard changes", call(discard_dialog))
            if edited
            else button("Reset", call(reset_table, table)),
            submit("Save"),
        ),
    ]


def _stored_texts(app: App, table: Table[object]) -> dict[str, str]:
    """Return the editor's texts: `value.<n>` for every row, and `row.<n>` where rows are added."""
    rows = {**table.defaults, **app.campaign.house(app.game_id).tables.get(table.name, {})}
    texts = {f"value.{place}": value for place, value in enumerate(rows.values())}
    return texts | {f"row.{place}": row for place, row in enumerate(rows) if not table.defaults}


def _count_rows(table: Table[object], texts: Texts) -> int:
    """A table that takes more rows always ends in an empty one."""
    places = [name.partition(".")[2] for name, text in texts.items() if text.strip()]
    last_filled = max((int(each) for each in places if each.isdecimal()), default=-1)
    return len(table.defaults) or last_filled + 2


def _read_rows(table: Table[object], texts: Texts) -> Rows:
    rows: dict[str, str] = {}
    for place in range(_count_rows(table, texts)):
        row = list(table.defaults)[place] if table.defaults else texts.get(f"row.{place}", "")
        value = texts.get(f"value.{place}", "")
        if value.strip() and not row.strip():
            raise InputError("table", f"Row {place + 1} needs its {table.columns[0].lower()}.")
        if row.strip() and row in rows:
            raise InputError("table", f"{row} is given twice.")
        if row.strip() or value.strip():
            rows[row] = value
    return table.read(rows)[0]


@action
def edit_table(app: App, name: str) -> App:
    texts = _stored_texts(app, catalogue.tables_of(app.game_id)[name])
    return app.open(TableDialog(texts=texts, original=texts, table=name))


@action
def save_table(app: App) -> App:
    if not isinstance(editor := app.dialog, TableDialog):
        return app
    table = catalogue.tables_of(app.game_id)[editor.table]
    if (stored := _stored_texts(app, table)) != editor.original:
        problem = "This table has changed since you opened it. Save again to replace it."
        return app.open(replace(editor, original=stored)).refuse(InputError("table", problem))
    change = set_table(app.campaign, app.game_id, table, _read_rows(table, editor.texts))
    return app.close().record(f"the change to {table.title}", [change])


@action
def reset_table(app: App, name: str) -> App:
    app, table = app.close_all(), catalogue.tables_of(app.game_id)[name]
    if name not in app.campaign.house(app.game_id).tables:
        return app
    app = app.record(f"resetting {table.title}", [set_table(app.campaign, app.game_id, table, {})])
    return app.say(f"{table.title} reset.", "undo")
