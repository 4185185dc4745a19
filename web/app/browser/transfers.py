"""The commands that take things in and out: the clipboard, the share sheet and backups."""

from collections.abc import Awaitable, Sequence
from contextlib import suppress
from typing import Any

from pyodide.ffi import JsException
from pyscript import window

from pyrules.campaign.shelf import Change
from pyrules.engine.errors import InputError

from . import storage
from .bridge import options, shell, start
from .syncing import Syncing


class Transfers:
    def __init__(self, syncing: Syncing) -> None:
        self.syncing, self.runner, self.send = syncing, syncing.runner, syncing.send
        self.file: Any = None

    def copy(self, text: str) -> None:
        # Called at once: Safari allows it only while the tap is being handled.
        start(self._copied(shell.device.copy(text), text))

    async def _copied(self, copying: Awaitable[None], text: str) -> None:
        try:
            await copying
        except JsException:
            self.send("transfer_done", "copy", text)
        else:
            self.send("say", "", "Copied.")

    def share(self, text: str, link: str) -> None:
        start(self._shared(window.navigator.share(options(text=text, url=link)), link))

    async def _shared(self, sharing: Awaitable[None], link: str) -> None:
        try:
            await sharing
        except JsException as error:
            if error.name != "AbortError":  # they closed the share sheet
                self.send("transfer_done", "copy", link)

    def copy_log(self, first: str, end: str) -> None:
        from ..views.log_screen import log_text

        async def gather() -> None:
            with suppress(storage.StorageError):
                await self.syncing.load_missing(await storage.listed(((first, end, 0),)))
            self.copy(log_text(self.runner.state, first, end))

        start(gather())

    def _progress(self, done: int) -> None:
        sheet = self.runner.state.sheet
        if sheet and sheet.data != done:
            self.send("progress", "", done)

    async def _transfer(self, job: Awaitable[None]) -> None:
        try:
            await self.syncing.settled()
            await job
        except InputError as error:
            self.send("transfer_done", "", error)
        except storage.StorageError as error:
            cause = "is full" if str(error) == "full" else "cannot be used"
            self.send(
                "transfer_done",
                "",
                InputError("backup", f"Storage {cause}, so nothing was changed."),
            )

    def export(self, what: str, character: str) -> None:
        from . import backup_files

        async def job() -> None:
            unsaved = self.syncing.backlog.changes
            self.file, damaged = await backup_files.export(
                self.runner.state, what, character, unsaved, self._progress
            )
            self.send("rows", "", damaged)
            self.send(
                "transfer_done",
                "exported",
                (self.file.name, self.file.size, shell.device.canShareFile(self.file)),
            )

        start(self._transfer(job()))

    def save_file(self) -> None:
        shell.device.download(self.file)

    def share_file(self) -> None:
        shell.device.shareFile(self.file)

    def read_file(self) -> None:
        from . import backup_files

        async def job() -> None:
            self.send(
                "transfer_done",
                "merge",
                await backup_files.plan_import(shell.chosenFile, self._progress),
            )

        start(self._transfer(job()))

    def merge(self, changes: Sequence[Change]) -> None:
        async def job() -> None:
            if await storage.write(changes, self._progress):
                raise InputError(
                    "backup",
                    "Something changed meanwhile, so nothing was imported. Choose the file again.",
                )
            self.send("merged")
            self.syncing.changed_elsewhere("[]")

        start(self._transfer(job()))
