"""Converting an older database. It stays as it was until one transaction changes all of it."""

import json
from collections.abc import Callable, Mapping, Sequence

from pyrules.campaign.formats.catching_up import CatchingUp
from pyrules.campaign.formats.database import Conversion
from pyrules.campaign.formats.format_1 import Converter, list_leading, name_twin
from pyrules.campaign.formats.format_1_device import DEVICE_PREFIXES, convert_device
from pyrules.campaign.formats.tab import OldTab
from pyrules.campaign.storage import keys
from pyrules.campaign.storage.indexes import Prefixed, Write
from pyrules.campaign.storage.items import Row

from ..session.database import ROWS_AT_ONCE, Database, StorageError, await_answer
from ..session.shell import in_slices

NEWS = "Converting your data for this version…"


async def migrate(
    database: Database, rows: Sequence[Row], formats: Sequence[int], old_tab: Mapping[str, str]
) -> tuple[list[Row], int, Sequence[Write]]:
    """Return the launch rows, how many items were set aside, and any writes that were refused."""
    tab, progress = OldTab(old_tab), _Progress(database)
    while True:
        stored = {key: text for key, text in rows if text is not None}
        is_old = bool(formats) and keys.UP_TO_DATE not in stored
        conversion = (Conversion if is_old else CatchingUp)(stored, formats, tab)
        old_keys = await await_answer(database.store.old_keys()) if is_old else []
        progress.start = 80 if old_keys else 0  # repacking format 1's workings takes most of it
        if old_keys or tab.format_1:
            converter = await _convert_format_1(database, old_keys, tab, progress.show)
            conversion.add_format_1(converter, is_whole=bool(old_keys))
        writes = await _work_out_writes(database, conversion, progress)
        try:
            clashes = writes and await database.write(writes, progress.show_writing, gives_up=True)
        except StorageError as error:
            if error.trouble == "stalled":  # the page opens storage again once it answers
                raise
            return conversion.list_launch_rows(), 0, writes
        if not clashes:
            return conversion.list_launch_rows(), len(conversion.set_aside), ()
        rows = await database.read_launch_rows()  # another tab was first


class _Progress:
    """The bar never goes back, even if the work has to be done again."""

    def __init__(self, database: Database) -> None:
        self.shell, self.start, self.shown = database.shell, 0, -1

    def show(self, done: int) -> None:
        if done > self.shown:
            self.shown = done
            self.shell.progress(NEWS, done)

    def show_reading(self, done: int | None) -> None:
        self.show(self.start + (done or 0) * (95 - self.start) // 100)

    def show_writing(self, _: int | None) -> None:
        self.show(99)


async def _convert_format_1(
    database: Database, stored: Sequence[str], tab: OldTab, show: Callable[[int], None]
) -> Converter:
    async def read(wanted: Sequence[str]) -> dict[str, str]:
        rows = dict(await await_answer(database.store.old_rows(json.dumps(wanted))))
        rows |= {key: tab.format_1[key] for key in wanted if key in tab.format_1}
        return {key: text for key, text in rows.items() if text is not None}

    every, converter = {*stored, *tab.format_1}, Converter()
    device = {key for key in every if key.startswith(DEVICE_PREFIXES)}
    leading = list_leading(every - device)
    for start in range(0, len(leading), ROWS_AT_ONCE):
        show(start * 80 // len(leading))
        some = leading[start : start + ROWS_AT_ONCE]
        texts = await read(list({*some, *map(name_twin, some)}))
        for key in filter(texts.__contains__, some):
            converter.convert(key, texts)
    convert_device(await read(sorted(device)), converter)
    return converter


async def _work_out_writes(
    database: Database, conversion: Conversion, progress: _Progress
) -> list[Write]:
    if conversion.needs_log:
        progress.show_reading(0)
        for rows in (await database.snapshot(Prefixed(keys.ENTRY.prefix)))[1]:
            conversion.add_stored(rows)
    conversion.add_stored(await database.read_wordings())
    await _fetch_rows(database, conversion, [each.key for each in conversion.journal])
    needed = await in_slices(database.shell, conversion.read(), progress.show_reading)
    await _fetch_rows(database, conversion, needed)
    return await in_slices(database.shell, conversion.finish())


async def _fetch_rows(database: Database, conversion: Conversion, wanted: Sequence[str]) -> None:
    async for rows in database.read_rows(wanted):
        conversion.add_stored(rows)
