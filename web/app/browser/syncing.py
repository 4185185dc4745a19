"""The commands that keep the state and the database in step, in both directions."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import assert_never

from pyrules.campaign.storage import keys
from pyrules.campaign.storage.codec import encode
from pyrules.campaign.storage.indexes import Write, writes_for
from pyrules.campaign.storage.items import Change

from ..root.model import is_message
from ..session import commands, messages
from .database import Database, StorageError, answer
from .shell import Loop


def _writes(changes: Iterable[Change]) -> Iterator[Write]:
    return (write for change in changes for write in writes_for(change))


class Syncing:
    def __init__(self, loop: Loop) -> None:
        self.loop, self.database = loop, Database(loop.shell)
        self.saving = False
        # Handed to storage, and not yet answered. After a reload, nobody knows if they were made.
        self.under_way: tuple[Change, ...] = ()
        self.conversion: Sequence[Write] = ()  # from format 1, if storage would not take it

    def run(self, command: commands.StorageCommand) -> None:
        match command:
            case commands.Save():
                if not self.saving:
                    self.saving = True
                    self.loop.start(self._save())
            case commands.Find():
                self.loop.start(self._find(command))
            case commands.Reread(changed):
                self.loop.start(self._reread(changed))
            case commands.CountLog():
                self.loop.start(self._count())
            case _:
                assert_never(command)

    def unwritten(self) -> list[Write]:
        return list(_writes(self.loop.session.storage.unsaved.values()))

    def journal(self) -> str:
        """What the next launch in this tab has to finish."""
        trouble, writes = self.loop.session.storage.trouble, self.unwritten()
        return encode([trouble, writes, list(_writes(self.under_way))]) if writes else ""

    async def saved(self) -> None:
        while self.saving:
            await self.loop.shell.pause(10)

    async def _save(self) -> None:
        loop = self.loop
        await loop.shell.painted()
        had_trouble = loop.session.storage.trouble
        try:
            if had_trouble == "unconverted":
                raise StorageError(had_trouble)
            while changes := self.under_way or tuple(loop.session.storage.unsaved.values()):
                self.under_way = changes
                clashes = await self.database.write(_writes(changes))
                self.under_way = ()
                loop.send(
                    messages.Clashed(tuple(clashes)) if clashes else messages.Written(changes)
                )
        except StorageError as error:
            loop.send(messages.StorageFailed(error.trouble))
        finally:
            self.saving, self.under_way = False, ()
        loop.shell.journal(self.journal())

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        """The page carries on with what it holds, and says why."""
        try:
            yield
        except StorageError as error:
            self.loop.send(messages.StorageFailed(error.trouble))

    async def _load(self, wanted: Sequence[str]) -> None:
        """The page is drawn once, afterwards: a long load would otherwise be mostly drawing."""
        wordings = await self.database.wordings() if any(map(keys.WORKING.has, wanted)) else []
        async for rows in self.database.rows(wanted):
            self.loop.send(messages.RowsRead((*wordings, *rows)), draw=False)

    async def _find(self, command: commands.Find) -> None:
        game, earlier = (
            self.loop.session.game_id,
            self.loop.session.storage.found.get(command.topic),
        )
        found = list(earlier.keys if earlier else ())  # kept in memory, if storage has gone
        with self._reporting():
            found = await self.database.find(*command.queries)
            campaign = self.loop.session.campaign
            await self._load([key for key in found if campaign.get(keys.Key(key)) is None])
        self.loop.send(messages.Found(command.topic, command.queries, frozenset(found)))
        if is_message(command.then) and game == self.loop.session.game_id:
            self.loop.send(command.then)

    async def _reread(self, changed: Sequence[str]) -> None:
        with self._reporting():
            if changed:
                wanted = [
                    key
                    for key in changed
                    if not keys.is_among(key, keys.LOG_KINDS) or self._involved(key)
                ]
            else:
                stored = [key for key, _ in await self.database.launch_rows()]
                wanted = list(dict.fromkeys([*stored, *self.loop.session.campaign.held_keys()]))
            await self._load([key for key in wanted if not keys.is_among(key, keys.TAB_KINDS)])
        self.loop.send(messages.RowsRead(()))

    def _involved(self, key: str) -> bool:
        """Any other entry is found by a screen's own query, if it needs it."""
        return self.loop.session.campaign.item(key) is not None

    async def _count(self) -> None:
        await self.loop.shell.painted()
        await self.saved()
        with self._reporting():
            entries, unindexed = await answer(self.database.store.count())
            await self._load(unindexed)  # so damaged that no query would ever meet them
            self.loop.send(messages.LogCounted(entries))
