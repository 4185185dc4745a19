"""The loop: an action changes the app, the page is drawn, and the commands run."""

import gc
import json
from collections.abc import Callable

from pyrules.campaign.storage.indexes import Write
from pyrules.engine.frozen import replace

from ..root.acting import act, update
from ..root.page import describe_frame, draw_page, prepare_screen
from ..session.app import App, Job
from ..session.database import Database
from ..session.shell import Shell
from .opening import Opened
from .painter import Painter
from .syncing import Syncing


class Runner:
    def __init__(
        self, shell: Shell, start: Callable[[Job], None], app: App, opened: Opened
    ) -> None:
        self.shell, self.app, self.start = shell, app, start
        self.database, self.painter = Database(shell), Painter()
        self.syncing = Syncing(self, opened)
        self.frame: object = None
        self.offered: object = None  # the queue that storage was last asked to write
        self.finishing = self.behind = False

    def receive(self, written: str) -> None:
        """Run the action that a control or the device names."""
        gc.disable()  # until the answer has been painted
        self.app = act(replace(self.app, now=self.shell.now()), written)
        self.show()

    def update(self, change: Callable[[App], App], *, draw: bool = True) -> None:
        """Take in what a command has found."""
        self.app = update(replace(self.app, now=self.shell.now()), change)
        if draw:
            self.show()

    def list_unwritten(self) -> list[Write]:
        return self.syncing.list_unwritten()

    async def finish_saving(self) -> None:
        await self.syncing.finish_saving()

    async def reread(self) -> None:
        await self.syncing.reread()

    def show(self) -> None:
        patch, frame = self.painter.draw_urgent(draw_page(self.app)), describe_frame(self.app)
        if patch or frame != self.frame:
            self.frame = frame
            self.shell.draw(json.dumps({"patch": patch, "frame": frame}))
        self._run_commands()
        self.behind = True
        if not self.finishing:
            self.finishing = True
            self.start(self._finish())

    def _run_commands(self) -> None:
        commands, queue = self.app.outbox, self.app.storage.queue
        if queue and queue is not self.offered:
            self.offered = queue
            self.start(self.syncing.save())
        if commands:
            self.app = replace(self.app, outbox=())
        for command in commands:
            if job := command(self):
                self.start(job)

    async def _finish(self) -> None:
        """Do what can wait until the answer has been painted."""
        try:
            while self.behind:
                await self.shell.painted()
                gc.enable()
                self.behind = False
                self.app = prepare_screen(self.app)
                self._run_commands()
                while self.painter.waiting and not self.behind:
                    self.shell.draw(json.dumps({"patch": self.painter.draw_more()}))
                    await self.shell.pause(0)
        finally:
            self.finishing = False
