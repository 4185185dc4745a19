"""Keeping memory and the database in step, in both directions."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from pyrules.campaign.storage import keys
from pyrules.campaign.storage.codec import encode
from pyrules.campaign.storage.indexes import Write, list_writes
from pyrules.campaign.storage.items import Row
from pyrules.engine.frozen import replace

from ..session.app import App, Loop
from ..session.database import StorageError, await_answer
from ..session.steps import Step
from ..session.storage import absorb, give_up_step, note_trouble, note_written
from .opening import Opened, open_storage


def _list_writes(step: Step) -> list[Write]:
    return [write for change in step.changes for write in list_writes(change)]


class Syncing:
    def __init__(self, loop: Loop, opened: Opened) -> None:
        self.loop, self.opened = loop, opened
        self.saving = self.persisting = False

    def list_unwritten(self) -> list[Write]:
        queued = [write for step in self.loop.app.storage.queue for write in _list_writes(step)]
        return [*self.opened.unstored, *queued]

    def write_journal(self) -> str:
        """Return what the next launch in this tab has to finish."""
        queue = self.loop.app.storage.queue
        return encode([_list_writes(step) for step in queue]) if queue else ""

    async def finish_saving(self) -> None:
        """Wait for the queue to be written, or for storage to give a reason why it is not."""
        while self.saving and self.loop.app.storage.trouble != "stalled":
            await self.loop.shell.pause(10)

    async def save(self) -> None:
        """Write each step in a transaction of its own, once the page has painted."""
        loop = self.loop
        if not self.saving:
            self.saving = True
            try:
                with self._reporting_trouble():
                    await loop.shell.painted()
                    if loop.app.storage.unread:
                        await self._open_late()
                    while loop.app.storage.queue:
                        await self._write_first()
            finally:
                self.saving = False
        # A tab can be killed without warning, while a stall holds up the write before.
        if loop.app.storage.trouble or not self.saving:
            loop.shell.journal(self.write_journal())

    async def _write_first(self) -> None:
        loop = self.loop
        if await loop.database.write(_list_writes(loop.app.storage.queue[0])):
            loop.update(give_up_step)
            await self._read_all()
            return
        loop.update(note_written)
        # Some browsers put this to the player, so it waits until there is something to lose.
        if not self.persisting and (loop.app.storage.entries or loop.app.campaign.parties):
            self.persisting = True
            loop.shell.persist()

    async def _open_late(self) -> None:
        """Storage that the launch could not read may answer now, and what it holds comes first."""
        if (trouble := self.loop.app.storage.trouble) in ("unconverted", "deleted"):
            raise StorageError(trouble)
        self.opened = opened = await open_storage(self.loop.shell, self.opened.old_tab)
        if opened.trouble:
            raise StorageError(opened.trouble)
        self.loop.update(lambda app: _adopt(app, opened.rows))
        await self._count_entries()

    async def reread(self) -> None:
        """Catch up with other tabs, and try again whatever could not be saved."""
        if not self.loop.app.storage.unread:
            with self._reporting_trouble():
                await self._read_all()
        if self.loop.app.storage.queue or self.loop.app.storage.unread:
            await self.save()

    async def _read_all(self) -> None:
        rows = await self.loop.database.read_launch_rows()
        self.loop.update(lambda app: _refresh(app, rows))
        await self._count_entries()

    async def count_after_launch(self) -> None:
        await self.loop.shell.painted()
        await self.finish_saving()
        if not self.loop.app.storage.unread:
            with self._reporting_trouble():
                await self._count_entries()

    async def _count_entries(self) -> None:
        """Entries that are too damaged for any index are read, so that they are set aside."""
        loop = self.loop
        entries, unindexed = await await_answer(loop.database.store.count())

        def note_count(app: App) -> App:
            waiting = sum(step.entries_added for step in app.storage.queue)
            return replace(app, storage=replace(app.storage, entries=entries + waiting))

        loop.update(note_count)
        async for rows in loop.database.read_rows(unindexed):
            loop.update(partial(absorb, rows=rows))

    @contextmanager
    def _reporting_trouble(self) -> Iterator[None]:
        """The page carries on with what it holds, and says why."""
        try:
            yield
        except StorageError as error:
            self.loop.update(partial(note_trouble, trouble=error.trouble))


def _refresh(app: App, rows: Sequence[Row]) -> App:
    """Hold what is stored now, apart from this tab's own drafts."""
    stored = dict.fromkeys(app.campaign.list_keys()) | dict(rows)
    apart = (*keys.LOG_KINDS, *keys.TAB_KINDS)
    app = absorb(app, [row for row in stored.items() if not keys.is_among(row[0], apart)])
    trouble = "" if app.storage.trouble in ("refused", "stalled") else app.storage.trouble
    version = app.storage.log_version + 1
    return replace(app, storage=replace(app.storage, trouble=trouble, log_version=version))


def _adopt(app: App, rows: Sequence[Row]) -> App:
    """What was typed in the dark is not written over what turns up. Other steps are guarded."""
    stored = dict(rows)
    queue = [
        step
        for step in app.storage.queue
        if not (step.is_only_typing and any(each.key in stored for each in step.changes))
    ]
    storage = replace(app.storage, queue=tuple(queue), trouble="", unread=False)
    drafts = [row for row in rows if keys.DRAFT.has(row[0]) and not app.campaign.item(row[0])]
    return _refresh(absorb(replace(app, storage=storage), drafts), rows)
