"""From what the page has gathered before Python, to a running loop."""

import json
from collections.abc import Callable, Sequence
from random import Random

from pyrules.campaign.storage import keys
from pyrules.campaign.storage.codec import decode
from pyrules.campaign.storage.indexes import Write
from pyrules.campaign.storage.items import Row
from pyrules.engine.frozen import Frozen

from ..root.launch import Launch, launch
from ..root.model import is_message
from ..session.messages import Trouble
from ..session.storage import restored
from ..widgets.message import World, read_message
from .database import Database, StorageError, answer
from .runner import Runner
from .shell import Job, Shell


class Stored(Frozen):
    rows: list[Row]
    trouble: Trouble = ""
    damaged: int = 0
    converting: Callable[[Sequence[Write]], list[Write]] | None = None  # given the tab's journal
    unstored: Sequence[Write] = ()  # the conversion from format 1, if storage would not take it


async def read_storage(shell: Shell, old_journal: str) -> Stored:
    """`old_journal` has any format 1 changes that this tab had not written."""
    database, damaged = Database(shell), 0
    try:
        old_keys = await answer(shell.store.old_keys())
        if old_keys or old_journal:
            from .migration import migrate  # once in a device's life

            journal = {
                each["key"]: each["row"] and each["row"]["text"]
                for each in json.loads(old_journal or "[]")
            }
            try:
                damaged, unstored = await migrate(database, old_keys, journal)
            except StorageError:
                return Stored([], "unconverted")
            if unstored:
                return Stored([], "unconverted", unstored=unstored)
        rows = await database.launch_rows()
        if keys.FROM_FORMAT_2 in dict(rows) or not await answer(shell.store.was_format_2()):
            return Stored(rows, damaged=damaged)
        from .migration_2 import read_unconverted

        unconverted = await read_unconverted(database, rows)
        return Stored(rows, damaged=damaged, converting=unconverted.writes)
    except StorageError as error:
        return Stored([], error.trouble)


def take_over(
    shell: Shell, start: Callable[[Job], None], dice: Random, stored: Stored, so_far: str
) -> Runner:
    page = json.loads(so_far)
    trouble, unwritten, under_way = json.loads(page["journal"] or '["", [], []]')
    journal = decode(tuple[Write, ...], unwritten)
    early = [(rule, read_message(written)) for rule, written in page["early"]]
    beginning = Launch(
        home=page["home"],
        rule=page["rule"],
        address=page["address"],
        rows=list({**dict(stored.rows), **page["tab"]}.items()),
        unwritten=[*journal, *(stored.converting(journal) if stored.converting else ())],
        trouble=stored.trouble or ("full" if trouble == "full" else ""),
        damaged=stored.damaged,
        early=[(rule, message) for rule, message in early if is_message(message)],
    )
    state, outbox = launch(beginning, World(shell.now(), dice))
    runner = Runner(shell, start, dice, state)
    runner.syncing.under_way = restored(decode(tuple[Write, ...], under_way))
    runner.syncing.conversion = stored.unstored
    runner.show(outbox)
    return runner
