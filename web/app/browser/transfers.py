"""The commands that move data between the database and a file."""

from collections.abc import Awaitable, Callable, Iterable
from typing import assert_never

from pyrules.campaign.storage import backup, keys, needs
from pyrules.campaign.storage.consequences import consequences, sound_items
from pyrules.campaign.storage.indexes import (
    Between,
    Prefixed,
    Query,
    Write,
    earlier_than,
    starting_with,
    writes_for,
)
from pyrules.campaign.storage.items import Change, Item
from pyrules.campaign.storage.merging import Here, plan_merge
from pyrules.engine import InputError
from pyrules.engine.frozen import replace

from ..screens.backup import model
from ..screens.backup.update import basis_of_import
from ..session import commands, messages
from .database import StorageError
from .exporting import damaged_records, make_backup
from .shell import in_slices
from .syncing import Syncing

PROGRESS_STEP = 4  # hundredths
_INCOMPLETE = "This file is marked incomplete: storage could not be read when it was made."
_TROUBLES: dict[messages.Trouble, str] = {
    "full": "Storage is full.",
    "refused": "Storage refuses to answer. Reloading often cures that.",
    "newer": "Your data is from a newer version. Update the app first.",
    "unconverted": "Your data has to be converted first. Free some space, and reload.",
    "deleted": "This site's data has been deleted. Export what this page holds, and reload.",
}


class Transfers:
    def __init__(self, syncing: Syncing) -> None:
        self.syncing, self.loop, self.database = syncing, syncing.loop, syncing.database
        self.shell = syncing.loop.shell

    def run(self, command: commands.TransferCommand) -> None:
        match command:
            case commands.MakeBackup():
                self._start(lambda: self._export(command))
            case commands.HandOverFile(sharing):
                self.loop.start(self._handed_over(self.shell.files.hand_over(sharing)))
            case commands.ReadFile(warnings):
                self._start(lambda: self._plan_import(warnings))
            case commands.WriteImport(writes):
                self._start(lambda: self._write(writes, "The backup is imported."))
            case commands.CountOld(before):
                self._start(lambda: self._count_old(before))
            case commands.EraseOld(before):
                self._start(lambda: self._erase_old(before))
            case _:
                assert_never(command)

    def _start(self, job: Callable[[], Awaitable[None]]) -> None:
        async def reporting() -> None:
            await self.shell.painted()
            await self.syncing.saved()
            try:
                await job()
            except InputError as error:
                self._report(model.Failed(error.problem))
            except StorageError as error:
                self._report(model.Failed(_TROUBLES[error.trouble], error.trouble == "refused"))

        self.loop.start(reporting())

    def _report(self, transfer: model.Transfer) -> None:
        self.loop.send(model.Progressed(transfer))

    def _progress(self, first: int, last: int, out_of: int = 100) -> Callable[[int | None], None]:
        """For a stage that takes the bar from `first` to `last`."""

        def report(done: int | None) -> None:
            running, now = (
                self.loop.state.transfer,
                first + (done or 0) * (last - first) // max(out_of, 1),
            )
            if isinstance(running, model.Running) and now >= running.done + PROGRESS_STEP:
                self._report(replace(running, done=now))

        return report

    async def _handed_over(self, handing: Awaitable[bool]) -> None:
        if not await handing:
            self.loop.send(messages.Say("The browser would not share it. Save the file instead."))

    async def _export(self, command: commands.MakeBackup) -> None:
        if command.selection == "damaged":
            self._report(damaged_records(self.shell.files, self.loop.session.campaign))
        else:
            self._report(await make_backup(self.syncing, command, self._progress(0, 100)))

    def _check_converted(self) -> None:
        """Until then, the data that is here would pass for none."""
        if self.loop.session.storage.trouble == "unconverted":
            raise StorageError("unconverted")

    async def _plan_import(self, warnings: tuple[str, ...]) -> None:
        self._check_converted()
        backup.check_size(self.shell.files.chosen_size())
        if (buffer := await self.shell.files.chosen_bytes()) is None:
            raise backup.refusal("The browser could not read that file.")
        reading = backup.read_backup(backup.decoded_text(buffer.to_bytes()))
        incoming = await in_slices(self.shell, reading, self._progress(0, 40))
        basis = basis_of_import(self.loop.session)
        here = await self._here(incoming)
        merge = await in_slices(self.shell, plan_merge(incoming, here), self._progress(40, 85))
        theirs = [starting_with("character", key) for key in merge.touched]
        texts = {**here.texts, **await self._texts_found(theirs)}
        keeping, taking = await in_slices(
            self.shell, consequences(merge, texts), self._progress(85, 100)
        )
        damaged = [f"Left out as damaged: {each}" for each in merge.damaged]
        incomplete = [_INCOMPLETE] if incoming.incomplete else []
        self._report(
            model.Planned(
                house_only=merge.scope == "house",
                new=merge.new,
                differing=merge.differing,
                additions=merge.additions,
                house_rules=merge.house_rules,
                differences=merge.differences,
                party_if_kept=keeping,
                party_if_taken=taking,
                clocks=merge.clocks,
                warnings=(*warnings, *incomplete, *merge.renamed, *damaged),
                same=merge.same,
                basis=basis,
            )
        )

    async def _texts_found(self, queries: Iterable[Query]) -> dict[str, str]:
        found = await self.database.find(*queries)
        return {key: text async for rows in self.database.rows(found) for key, text in rows if text}

    async def _here(self, incoming: backup.Backup) -> Here:
        database = self.database
        rows = [*await database.launch_rows(), *await database.wordings()]
        logged = await database.find(Prefixed(keys.ENTRY.prefix), Prefixed(keys.WORKING.prefix))
        async for found in database.rows([key for key in logged if key in incoming.texts]):
            rows += found
        games = [keys.name_of(key) for key in incoming.texts if keys.CLOCK.has(key)]
        # A rule's id is its game's, a hyphen and a word; a full stop sorts just after a hyphen.
        played = [
            game
            for game in games
            if await database.find(Between("rule", (f"{game}-",), (f"{game}.",), 1))
        ]
        texts = {key: text for key, text in rows if text is not None}
        return Here(texts, sum(map(keys.ENTRY.has, logged)), frozenset(played))

    async def _write(self, writes: tuple[Write, ...], news: str) -> None:
        if await self.database.write(writes, self._progress(0, 80, len(writes))):
            raise backup.refusal("Another tab changed something meanwhile. Try again.")
        self.loop.send(messages.ChangedElsewhere())
        self.loop.send(model.Finished(news))

    async def _count_old(self, before: int) -> None:
        self._check_converted()
        self._report(model.Counted(before, len(await self.database.find(earlier_than(before)))))

    async def _erase_old(self, before: int) -> None:
        """Hit points stay as they are, so what the deleted falls left is stored with that."""
        campaign = self.loop.session.campaign
        rows = await self._texts_found(needs.for_deleting(campaign, before))
        campaign = campaign.holding(await in_slices(self.shell, sound_items(rows)))
        figures = [
            write
            for key, health in campaign.carried_over(before).items()
            for write in writes_for(Change(key, campaign.item(key), Item(health)))
        ]
        entries = await self.database.find(earlier_than(before))
        old = [Write(key) for entry in entries for key in keys.entry_keys(keys.name_of(entry))]
        await self._write((*figures, *old), "The old entries are deleted.")
