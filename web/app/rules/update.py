"""House rules. They hold from now on, and never reach a result that has been logged."""

from typing import assert_never

from pyrules.campaign.characters import Texts
from pyrules.campaign.house import Rows
from pyrules.campaign.storage import keys
from pyrules.engine import LONGEST_TEXT, InputError, Table
from pyrules.engine.frozen import replace
from pyrules.games import catalogue

from ..core.changes import act, change, with_settings
from ..core.commands import Announce, Install
from ..core.state import State
from ..roll.attempts import adopted, without_borrowed
from ..widgets.rulings import ruling_named
from . import model


def update(state: State, message: model.RulesMessage) -> State:
    tables = catalogue.tables_of(state.game_id)
    match message:
        case model.Search(text=text):
            return replace(state, search=text[:LONGEST_TEXT])
        case model.SetRuling(control, reading):
            return _ruled(state, ruling_named(control), reading)
        case model.EditTable(name):
            texts = table_texts(tables[name], edits_of(state, tables[name]))
            return state.showing(model.TableDialog(texts=texts, original=texts, table=name))
        case model.SaveTable():
            shown = state.dialog
            return (
                _saved(state, shown, tables[shown.table])
                if isinstance(shown, model.TableDialog)
                else state
            )
        case model.ResetTable(name):
            return _reset(state, tables[name])
        case model.SetAwake(text=answer):
            return with_settings(state, replace(state.settings, awake=answer == "yes"))
        case model.OpenInstall():
            return state.showing(model.InstallDialog())
        case model.InstallNow():
            return state.then(Install())
        case model.DismissInstall():
            return with_settings(state, replace(state.settings, install_seen=True))
        case _:
            assert_never(message)


def _ruled(state: State, name: str, reading: str) -> State:
    state = without_borrowed(state, name)
    return act(state, "the ruling", [adopted(state, state.game_id, name, reading)])


def edits_of(state: State, table: Table[object]) -> Rows:
    return state.campaign.get(keys.table_key(state.game_id, table)) or {}


def table_texts(table: Table[object], edits: Rows) -> dict[str, str]:
    """The editor's controls: `value.<n>` for every row, and `row.<n>` where rows can be added."""
    rows = {**table.defaults, **edits}
    texts = {f"value.{place}": value for place, value in enumerate(rows.values())}
    return texts | {f"row.{place}": row for place, row in enumerate(rows) if not table.defaults}


def rows_shown(table: Table[object], texts: Texts) -> int:
    """A table that takes more rows always ends in an empty one."""
    places = [name.partition(".")[2] for name, text in texts.items() if text.strip()]
    return (
        len(table.defaults)
        or max((int(each) for each in places if each.isdecimal()), default=-1) + 2
    )


def _saved(state: State, shown: model.TableDialog, table: Table[object]) -> State:
    stored = table_texts(table, edits_of(state, table))
    if stored != shown.original:
        clash = InputError(
            "table", "This table has changed since you opened it. Save again to replace it."
        )
        return replace(state, dialog=replace(shown, original=stored), mistake=clash).then(
            Announce(clash.problem)
        )
    rows: dict[str, str] = {}
    for place in range(rows_shown(table, shown.texts)):
        row = list(table.defaults)[place] if table.defaults else shown.texts.get(f"row.{place}", "")
        value = shown.texts.get(f"value.{place}", "")
        if value.strip() and not row.strip():
            raise InputError("table", f"Row {place + 1} needs its {table.columns[0].lower()}.")
        if row.strip() and row in rows:
            raise InputError("table", f"{row} is given twice.")
        if row.strip() or value.strip():
            rows[row] = value
    edits = table.read(rows)[0] or None
    state = state.closed()
    return act(
        state,
        f"the change to {table.title}",
        [change(state, keys.table_key(state.game_id, table), edits)],
    )


def _reset(state: State, table: Table[object]) -> State:
    state, key = state.closed(), keys.table_key(state.game_id, table)
    if not state.campaign.get(key):
        return state
    state = act(state, f"resetting {table.title}", [change(state, key, None)])
    return state.saying(f"{table.title} reset.", undoable=True)
