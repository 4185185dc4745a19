"""Making a backup: what is stored at one instant, under whatever could not be stored."""

import time
from collections.abc import Callable, Iterable, Iterator, Mapping

from pyrules.campaign.storage import backup, keys
from pyrules.campaign.storage.indexes import (
    Exactly,
    Prefixed,
    Query,
    Write,
    earlier_than,
    starting_with,
    writes_for,
)
from pyrules.campaign.storage.items import Change, Row
from pyrules.campaign.storage.loaded import Campaign
from pyrules.engine.work import Work

from ..screens.backup.model import Exported
from ..session.clashes import with_twin
from ..session.commands import MakeBackup, Selection
from ..session.messages import RowsRead, Trouble
from .database import StorageError
from .shell import Files, in_slices
from .syncing import Syncing

_PARTY_KINDS = (keys.CHARACTER, keys.HEALTH, keys.CLOCK, keys.FIGHT)
_SCOPES: Mapping[Selection, backup.Scope] = {"everything": "everything", "house": "house"}


class _Contents:
    """What belongs in one backup."""

    def __init__(self, command: MakeBackup, campaign: Campaign) -> None:
        self.command = command
        self.prefixes: tuple[str, ...] = ()
        self.exact: tuple[str, ...] = ()
        self.entries: list[Query] = []
        match command.selection:
            case "everything":
                self.prefixes = tuple(kind.prefix for kind in keys.BACKUP_KINDS)
            case "house":
                self.prefixes = tuple(kind.prefix for kind in keys.HOUSE_KINDS)
            case "old":
                self.prefixes = tuple(kind.prefix for kind in (*_PARTY_KINDS, keys.WORDING))
                self.entries = [earlier_than(command.before)]
            case _:
                who = command.character
                if not (character := campaign.character(who)):
                    raise backup.refusal("That character is no longer here.")
                self.prefixes = (keys.WORDING.prefix,)
                clock = keys.CLOCK(character.game), keys.FIGHT(character.game)
                self.exact = (keys.CHARACTER(who), keys.HEALTH(who), *clock)
                self.entries = [starting_with("character", who)]

    def queries(self) -> list[Query]:
        return [Exactly(self.exact), *map(Prefixed, self.prefixes), *self.entries]

    def takes(self, write: Write) -> bool:
        """A working comes only with its entry, unless they all do."""
        if self.entries and isinstance(fields := write.fields, dict):
            if self.command.character:
                return fields.get("character") == self.command.character
            return bool(fields["time"] < self.command.before)
        return write.key in self.exact or write.key.startswith(self.prefixes)


async def make_backup(
    syncing: Syncing, command: MakeBackup, progress: Callable[[int | None], None]
) -> Exported:
    loop = syncing.loop
    files, campaign = loop.shell.files, loop.session.campaign
    contents = _Contents(command, campaign)
    unstored = [*syncing.conversion, *syncing.unwritten()]
    wanted = Exactly(tuple(write.key for write in unstored if contents.takes(write)))
    batches: Iterable[list[Row]]
    trouble: Trouble = ""
    try:
        if loop.session.storage.trouble == "unconverted" and not syncing.conversion:
            raise StorageError("unconverted")
        count, batches = await syncing.database.snapshot(*contents.queries(), wanted)
    except StorageError as error:
        unstored = [*_held(campaign), *unstored]
        held = {key for write in unstored if contents.takes(write) for key in with_twin(write.key)}
        trouble, count, batches = error.trouble, len(held), [[(key, None) for key in sorted(held)]]

    writer = backup.Writer()
    files.begin()
    writing = _written(files, writer, _overlaid(batches, unstored, contents), count)
    await in_slices(loop.shell, writing, progress)
    loop.send(RowsRead(tuple(writer.unreadable)))
    name = _file_name(f"{command.selection}-incomplete" if trouble else command.selection, "json")
    size = files.finish(writer.header(_SCOPES.get(command.selection, "part"), bool(trouble)), name)
    return Exported(name, size, files.can_share(), trouble, len(writer.unreadable))


def _held(campaign: Campaign) -> Iterator[Write]:
    for key in campaign.held_keys():
        if keys.is_among(key, keys.BACKUP_KINDS):
            yield from writes_for(Change(key, None, campaign.item(key)))


def _overlaid(
    batches: Iterable[list[Row]], unstored: list[Write], contents: _Contents
) -> Iterator[list[Row]]:
    """What could not be saved is exactly what most needs a backup, so it stands in."""
    texts = {write.key: write.text for write in unstored}
    for write in unstored:
        if write.fields and not contents.takes(write):  # such as an entry that was given away
            texts |= dict.fromkeys(with_twin(write.key))
    return ([(key, texts.get(key, text)) for key, text in rows] for rows in batches)


def _written(
    files: Files, writer: backup.Writer, batches: Iterable[list[Row]], count: int
) -> Work[None]:
    """Wordings come last, once it is known which are needed."""
    wordings: dict[str, str | None] = {}
    for rows in batches:
        wordings |= {key: text for key, text in rows if keys.WORDING.has(key)}
        files.append(writer.batch(row for row in rows if not keys.WORDING.has(row[0])))
        yield writer.count * 100 // max(count, 1)
    files.append(writer.batch((key, wordings.get(key)) for key in sorted(writer.wordings)))
    files.append(writer.END)


def damaged_records(files: Files, campaign: Campaign) -> Exported:
    files.begin()
    for key, text in campaign.all_of(keys.DAMAGED).items():
        files.append(f"{key}\n{text}\n\n")
    name = _file_name("damaged", "txt")
    return Exported(name, files.finish("", name), files.can_share())


def _file_name(contents: str, ending: str) -> str:
    return f"hard-landing-{contents}-{time.strftime('%Y-%m-%d')}.{ending}"
