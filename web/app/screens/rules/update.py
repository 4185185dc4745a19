"""House rules. They hold from now on, and never reach a result that has been logged."""

from typing import assert_never

from pyrules.campaign.characters import Texts
from pyrules.campaign.house import Rows
from pyrules.campaign.storage import keys
from pyrules.engine import InputError, Table
from pyrules.engine.frozen import replace
from pyrules.engine.inputs.parsing import LONGEST_TEXT
from pyrules.games import catalogue

from ...session.changes import act, change, with_settings
from ...session.commands import Announce, Install
from ...session.drafts import adopted, without_borrowed
from ...session.session import Session
from ...widgets.rulings import ruling_named
from . import model


def update(
    session: Session, reading: model.Reading, message: model.RulesMessage
) -> tuple[Session, model.Reading]:
    match message:
        case model.Search(text=text):
            return session, replace(reading, search=text[:LONGEST_TEXT])
        case model.Unfold():
            return session, replace(reading, unfolded=reading.unfolded ^ {message})
        case _:
            return _in_the_house(session, message), reading


def _in_the_house(session: Session, message: model.HouseMessage) -> Session:
    tables = catalogue.tables_of(session.game_id)
    match message:
        case model.SetRuling(control, reading):
            return _ruled(session, ruling_named(control), reading)
        case model.EditTable(name):
            texts = table_texts(tables[name], edits_of(session, tables[name]))
            return session.showing(model.TableDialog(texts=texts, original=texts, table=name))
        case model.SaveTable():
            shown = session.dialog
            return (
                _saved(session, shown, tables[shown.table])
                if isinstance(shown, model.TableDialog)
                else session
            )
        case model.ResetTable(name):
            return _reset(session, tables[name])
        case model.SetAwake(text=answer):
            return with_settings(session, replace(session.settings, awake=answer == "yes"))
        case model.OpenInstall():
            return session.showing(model.InstallDialog())
        case model.InstallNow():
            return session.then(Install())
        case model.DismissInstall():
            return with_settings(session, replace(session.settings, install_seen=True))
        case _:
            assert_never(message)


def _ruled(session: Session, name: str, reading: str) -> Session:
    session = without_borrowed(session, name)
    return act(session, "the ruling", [adopted(session, session.game_id, name, reading)])


def edits_of(session: Session, table: Table[object]) -> Rows:
    return session.campaign.get(keys.table_key(session.game_id, table)) or {}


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


def _saved(session: Session, shown: model.TableDialog, table: Table[object]) -> Session:
    stored = table_texts(table, edits_of(session, table))
    if stored != shown.original:
        clash = InputError(
            "table", "This table has changed since you opened it. Save again to replace it."
        )
        return replace(session, dialog=replace(shown, original=stored), mistake=clash).then(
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
    session = session.closed()
    return act(
        session,
        f"the change to {table.title}",
        [change(session, keys.table_key(session.game_id, table), edits)],
    )


def _reset(session: Session, table: Table[object]) -> Session:
    session, key = session.closed(), keys.table_key(session.game_id, table)
    if not session.campaign.get(key):
        return session
    session = act(session, f"resetting {table.title}", [change(session, key, None)])
    return session.saying(f"{table.title} reset.", undoable=True)
