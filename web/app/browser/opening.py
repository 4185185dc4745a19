"""Reading storage as the page starts, converted first if it has an older format."""

from collections.abc import Mapping, Sequence

from pyrules.campaign.storage import keys
from pyrules.campaign.storage.indexes import Write
from pyrules.campaign.storage.items import Row
from pyrules.engine.frozen import Frozen

from ..session.database import Database, StorageError, Trouble, await_answer
from ..session.shell import Shell


class Opened(Frozen):
    rows: Sequence[Row] = ()
    trouble: Trouble = ""
    damaged: int = 0
    unstored: Sequence[Write] = ()  # a conversion that storage would not take
    old_tab: Mapping[str, str] = {}  # what an older version left in this tab, if it is unused


async def open_storage(shell: Shell, old_tab: Mapping[str, str]) -> Opened:
    database = Database(shell)
    try:
        rows = await database.read_launch_rows()
        formats = await await_answer(shell.store.former_formats())
        if not old_tab and (not formats or keys.UP_TO_DATE in dict(rows)):
            return Opened(rows)
        from .migration import migrate  # once in a device's life

        rows, damaged, unstored = await migrate(database, rows, formats, old_tab)
    except StorageError as error:
        return Opened(trouble=error.trouble, old_tab=old_tab)
    return Opened(rows, "unconverted" if unstored else "", damaged, unstored)
