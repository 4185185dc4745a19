"""Converting a format 1 database. It stays as it was until one transaction swaps it, whole."""

import json
from collections.abc import Mapping, Sequence

from pyrules.campaign.storage import keys
from pyrules.campaign.storage.format_1 import Converter, old_twin
from pyrules.campaign.storage.format_1_device import DEVICE_PREFIXES, converted_device
from pyrules.campaign.storage.indexes import Write, guarded_write
from pyrules.campaign.storage.items import Item
from pyrules.engine import InputError

from .database import ROWS_AT_ONCE, Database, StorageError, answer

NEWS = "Converting your data for this version…"


def _converted(converter: Converter, texts: Mapping[str, str]) -> dict[str, Item]:
    """Whatever cannot be read is set aside, and so is a working whose record is not there."""
    items: dict[str, Item] = {}
    for key in texts:
        try:
            for new_key, item in converter.convert(key, texts):
                items[new_key] = item
        except InputError:
            if keys.ENTRY(keys.name_of(key)) not in items:
                items[keys.DAMAGED("0", key)] = Item(texts[key])
    for key, text in texts.items():
        if key.startswith("working/") and key not in items:
            items[keys.DAMAGED("0", key)] = Item(text)
    return items


async def migrate(
    database: Database, stored: Sequence[str], journal: Mapping[str, str | None]
) -> tuple[int, Sequence[Write]]:
    """`journal` has what an old tab could not write.

    Gives the number of items set aside, and the whole conversion if storage would not take it.
    """
    every = sorted({*stored, *journal})
    twins = {old_twin(key) for key in every if key.startswith("record/")}
    device = [key for key in every if key.startswith(DEVICE_PREFIXES)]
    leading = [key for key in every if key not in twins and not key.startswith(DEVICE_PREFIXES)]

    async def read(wanted: Sequence[str]) -> dict[str, str]:
        rows = dict(await answer(database.store.old_rows(json.dumps(wanted))))
        rows |= {key: journal[key] for key in wanted if key in journal}
        return {key: text for key, text in rows.items() if text is not None}

    converter, writes, damaged = Converter(), list[Write](), 0
    for start in range(0, len(leading), ROWS_AT_ONCE):
        database.shell.progress(NEWS, start * 100 // len(leading))
        some = leading[start : start + ROWS_AT_ONCE]
        items = _converted(converter, await read([*some, *(twins & set(map(old_twin, some)))]))
        damaged += sum(map(keys.DAMAGED.has, items))
        writes += [guarded_write((key, item.text), None, item.value) for key, item in items.items()]
    if stored:
        writes += [Write(key, item.text) for key, item in converted_device(await read(device))]
    # A clash is something that is here in today's format already, and so is newer.
    try:
        while clashes := set(await database.write(writes, converted=len(stored))):
            writes = [write for write in writes if write.key not in clashes]
    except StorageError:
        return 0, writes
    return damaged, ()
