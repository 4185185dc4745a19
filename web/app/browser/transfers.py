"""The commands that move data between the database and a file."""

import time
from collections.abc import AsyncIterator, Awaitable, Callable
from typing import assert_never

from pyrules.campaign.storage import backup, keys
from pyrules.campaign.storage.indexes import (
    Between,
    Prefixed,
    Write,
    earlier_than,
    starting_with,
)
from pyrules.campaign.storage.items import Row
from pyrules.campaign.storage.merging import Here, plan_merge
from pyrules.engine import InputError
from pyrules.engine.frozen import replace

from ..backup import model
from ..backup.update import basis_of_import
from ..core import commands, messages
from .database import StorageError
from .shell import in_slices
from .syncing import Syncing

PROGRESS_STEP = 4  # hundredths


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
                self._report(
                    model.Failed(
                        f"Storage {'is full' if error.trouble == 'full' else 'cannot be used'}."
                    )
                )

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
        files, state, selection = self.shell.files, self.loop.state, command.selection
        name = f"hard-landing-{selection}-{time.strftime('%Y-%m-%d')}"
        files.begin()
        if selection == "damaged":
            files.append(
                "".join(
                    f"{key}\n{text}\n\n"
                    for key, text in state.campaign.all_of(keys.DAMAGED).items()
                )
            )
            name, header = f"{name}.txt", ""
        else:
            writer = backup.Writer()
            progress = self._progress(0, 100, 2 * state.storage.entries)
            async for rows in self._selected(command, writer):
                files.append(writer.batch(rows))
                progress(writer.count)
            files.append(writer.END)
            self.loop.send(messages.RowsRead(tuple(writer.unreadable)))
            scope: backup.Scope = (
                "everything"
                if selection == "everything"
                else "house"
                if selection == "house"
                else "part"
            )
            name, header = f"{name}.json", writer.header(scope)
        self._report(model.Exported(name, files.finish(header, name), files.can_share()))

    async def _selected(
        self, command: commands.MakeBackup, writer: backup.Writer
    ) -> AsyncIterator[list[Row]]:
        """What could not be saved is exactly what most needs a backup, so it stands in."""
        unsaved = {write.key: write.text for write in self.syncing.unwritten()}
        state = self.loop.state
        held = [
            (key, item.text)
            for key in state.campaign.held_keys()
            if self._takes(command, key) and (item := state.campaign.item(key))
        ]
        yield [
            row for row in held if not keys.is_among(row[0], keys.LOG_KINDS) or row[0] in unsaved
        ]
        wordings = {key: text for key, text in unsaved.items() if keys.WORDING.has(key)}
        try:
            async for rows in self._stored_log(command):
                yield [row for row in rows if row[0] not in unsaved]
            wordings |= dict(await self.database.wordings())
        except StorageError:
            if state.storage.trouble in ("", "full"):
                raise
        yield [(key, wordings.get(key)) for key in sorted(writer.wordings)]

    def _takes(self, command: commands.MakeBackup, key: str) -> bool:
        campaign, name = self.loop.state.campaign, keys.name_of(key)
        if command.selection == "house" or keys.is_among(key, keys.HOUSE_KINDS):
            return keys.is_among(key, keys.HOUSE_KINDS) and command.selection in (
                "house",
                "everything",
            )
        if keys.is_among(key, (keys.ENTRY, keys.WORKING)):
            entry = campaign.get(keys.ENTRY(name))
            return bool(
                entry
                and command.character in ("", entry.character)
                and not 0 < command.before <= entry.time
            )
        if character := campaign.get(keys.CHARACTER(command.character)):
            return key in (keys.CHARACTER(command.character), keys.CLOCK(character.game))
        return keys.is_among(key, (keys.CHARACTER, keys.CLOCK))

    async def _stored_log(self, command: commands.MakeBackup) -> AsyncIterator[list[Row]]:
        if command.selection == "everything":
            for kind in (keys.ENTRY, keys.WORKING):
                async for rows in self.database.pages(kind.prefix):
                    yield rows
        elif command.selection != "house":
            theirs = starting_with("character", command.character)
            async for rows in self.database.rows(
                await self._with_workings(
                    theirs if command.character else earlier_than(command.before)
                )
            ):
                yield rows

    async def _with_workings(self, query: Between) -> list[str]:
        return [
            key
            for entry in await self.database.find(query)
            for key in keys.entry_keys(keys.name_of(entry))
        ]

    async def _plan_import(self, warnings: tuple[str, ...]) -> None:
        backup.check_size(self.shell.files.chosen_size())
        if not (buffer := await self.shell.files.chosen_bytes()):
            raise backup.refusal("The browser could not read that file.")
        reading = backup.read_backup(backup.decoded_text(buffer.to_bytes()))
        incoming = await in_slices(self.shell, reading, self._progress(0, 40))
        basis = basis_of_import(self.loop.state)
        merge = await in_slices(
            self.shell, plan_merge(incoming, await self._here(incoming)), self._progress(40, 100)
        )
        damaged = [f"Left out as damaged: {each}" for each in merge.damaged]
        self._report(
            model.Planned(
                house_only=merge.scope == "house",
                new=merge.new,
                differing=merge.differing,
                additions=merge.additions,
                differences=merge.differences,
                warnings=(*warnings, *merge.renamed, *damaged),
                same=merge.same,
                basis=basis,
            )
        )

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
            raise backup.refusal("Something changed meanwhile. Choose the file again.")
        self.loop.send(messages.ChangedElsewhere())
        self.loop.send(model.Finished(news))

    async def _count_old(self, before: int) -> None:
        self._report(model.Counted(before, len(await self.database.find(earlier_than(before)))))

    async def _erase_old(self, before: int) -> None:
        old = await self._with_workings(earlier_than(before))
        await self._write(tuple(map(Write, old)), "The old entries are deleted.")
