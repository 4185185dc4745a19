"""What belongs in a backup: what is stored at one instant, under whatever could not be stored."""

import re
import time
from collections.abc import Callable, Iterable, Sequence
from typing import Literal

from ...engine.frozen import Frozen
from ...engine.work import Work
from . import keys
from .backup import Scope, Writer, refusal
from .indexes import Exactly, Prefixed, Query, Write, find_entries, list_writes
from .items import Change, Row
from .loaded import Campaign

Selection = Literal["everything", "house", "character"]


class Contents(Frozen):
    scope: Scope
    name: str  # for the file
    prefixes: tuple[str, ...]
    exact: tuple[str, ...] = ()
    character: str = ""  # whose entries it has, if not everyone's

    def list_queries(self, unwritten: Sequence[Write]) -> list[Query]:
        entries = [find_entries("character", self.character)] if self.character else []
        waiting = [write.key for write in unwritten if self.takes(write)]
        return [Exactly((*self.exact, *waiting)), *map(Prefixed, self.prefixes), *entries]

    def takes(self, write: Write) -> bool:
        """A working comes only with its entry, unless they all do."""
        if self.character and isinstance(write.fields, dict):
            return write.fields.get("character") == self.character
        return write.key in self.exact or write.key.startswith(self.prefixes)


def choose_contents(campaign: Campaign, selection: Selection, key: str) -> Contents:
    if selection != "character":
        kinds = keys.BACKUP_KINDS if selection == "everything" else keys.HOUSE_KINDS
        return Contents(selection, selection, tuple(kind.prefix for kind in kinds))
    if not (character := campaign.character(key)):
        raise refusal("That character is no longer here.")
    name = "-".join(re.findall(r"\w+", character.name)) or "character"
    exact = keys.CHARACTER(key), keys.STATUS(key)
    return Contents("part", name, (keys.WORDING.prefix,), exact, key)


def list_held(campaign: Campaign) -> list[Write]:
    """Return what is in memory, for when storage cannot be read."""
    held = [key for key in campaign.list_keys() if keys.is_among(key, keys.BACKUP_KINDS)]
    return [it for key in held for it in list_writes(Change(key, None, campaign.item(key)))]


def list_taken(contents: Contents, writes: Sequence[Write]) -> list[Row]:
    """Return rows, with no text yet, for the writes that belong and for their workings."""
    taken = {write.key for write in writes if contents.takes(write)}
    taken |= {keys.WORKING(keys.name_of(key)) for key in taken if keys.ENTRY.has(key)}
    return [(key, None) for key in sorted(taken)]


def write_backup(
    writer: Writer,
    contents: Contents,
    batches: Iterable[list[Row]],
    unwritten: Sequence[Write],
    append: Callable[[str], None],
) -> Work[None]:
    """What could not be saved is just what most needs a backup, so it stands in for what was."""
    newer = {write.key: write.text for write in unwritten}
    for write in unwritten:
        if write.fields and not contents.takes(write):  # a fix has made it someone else's
            newer |= dict.fromkeys(keys.entry_keys(keys.name_of(write.key)))
    wordings: dict[str, str | None] = {}
    for stored in batches:
        rows = [(key, newer.get(key, text)) for key, text in stored]
        wordings |= {key: text for key, text in rows if keys.WORDING.has(key)}
        append(writer.batch(row for row in rows if not keys.WORDING.has(row[0])))
        yield writer.count
    # Wordings come last, once it is known which are needed.
    append(writer.batch((key, wordings.get(key)) for key in sorted(writer.wordings)))
    append(writer.END)


def name_file(contents: str, ending: str, now: int) -> str:
    return (
        f"hard-landing-{contents}-{time.strftime('%Y-%m-%d', time.localtime(now // 1000))}.{ending}"
    )
