"""The loop: a message comes in, the state changes, the page is drawn, the commands run."""

import json
import time
from collections.abc import Awaitable, Callable, Iterable, Sequence
from contextlib import suppress
from random import Random
from typing import assert_never

from pyrules.engine.work import Work

from ..components.form.questions import questions_on_form
from ..components.odds.model import Answered
from ..components.odds.requests import work_on
from ..root.model import AnyMessage, Painted, State, is_message
from ..root.update import update
from ..root.view import page
from ..session import commands, messages
from ..session.commands import Command, OddsRequest, PageCommand, StorageCommand, TransferCommand
from ..session.session import Session
from ..widgets.message import Message, World, read_message
from .painter import Painter
from .shell import AbandonedError, Job, Shell, in_slices
from .syncing import Syncing

AT_ONCE_SECONDS = 0.06


class Runner:
    def __init__(
        self, shell: Shell, start: Callable[[Job], None], dice: Random, state: State
    ) -> None:
        self.shell, self.state, self.dice, self._start = shell, state, dice, start
        self.painter, self.syncing = Painter(), Syncing(self)
        self.frame: object = None
        self.remembered: object = None
        self.finishing = self.behind = False

    @property
    def session(self) -> Session:
        return self.state.session

    def start(self, job: Job) -> None:
        self._start(job)

    def receive(self, written: str) -> None:
        message = read_message(json.loads(written))
        assert is_message(message)
        self.send(message)

    def send(self, message: AnyMessage, *, draw: bool = True) -> None:
        self.state, outbox = update(self.state, message, World(self.shell.now(), self.dice))
        if draw or outbox:
            self.show(outbox)

    def show(self, outbox: Sequence[Command]) -> None:
        # A drag on the ruler asks for its odds itself, to have them in the same frame.
        for command in outbox:
            if isinstance(command, commands.Solve):
                self._solve_at_once(command.requests)
        self._draw()
        self._run(each for each in outbox if not isinstance(each, commands.Solve))
        self.behind = True
        if not self.finishing:
            self.finishing = True
            self.start(self._finish())

    def _draw(self) -> None:
        state = self.state
        patch = self.painter.urgent(page(state))
        title = (
            state.session.rule.full_title if state.screen == "roll" else state.screen.capitalize()
        )
        frame = {
            "screen": state.screen,
            "game": state.session.game_id,
            "rule": state.session.rule.id,
            "title": title,
            "dialog": "discard"
            if state.discarding
            else type(state.session.dialog).__name__
            if state.session.dialog
            else "",
            "awake": state.session.settings.awake,
        }
        if patch or frame != self.frame:
            self.frame = frame
            self.shell.draw(json.dumps({"patch": patch, "frame": frame}))

    async def _finish(self) -> None:
        """What can wait until the answer has been painted."""
        try:
            while self.behind:
                await self.shell.painted()
                self.behind = False
                self._catch_up()
                while self.painter.waiting and not self.behind:
                    self.shell.draw(json.dumps({"patch": self.painter.later()}))
                    await self.shell.pause(0)
        finally:
            self.finishing = False

    def _catch_up(self) -> None:
        self.state, outbox = update(self.state, Painted(), World(self.shell.now(), self.dice))
        self._run(outbox)
        shown = self.session.rule.id, questions_on_form(self.session)[0].texts
        if shown != self.remembered:
            self.remembered = shown
            self.shell.remember(shown[0], json.dumps(shown[1]))

    def _run(self, outbox: Iterable[Command]) -> None:
        for command in outbox:
            if isinstance(command, StorageCommand):
                self.syncing.run(command)
            elif isinstance(command, TransferCommand):
                from .transfers import Transfers  # not needed to launch

                Transfers(self.syncing).run(command)
            else:
                self._run_on_page(command)

    def _run_on_page(self, command: PageCommand) -> None:
        shell = self.shell
        match command:
            case commands.Announce(text):
                shell.announce(text)
            case commands.Focus(element):
                shell.focus(element)
            case commands.Reveal(element):
                shell.reveal(element)
            case commands.SetAddress(address, replacing):
                shell.address(address, replacing)
            case commands.SendLater(seconds, message):
                self.start(self._send_after(shell.pause(seconds * 1000), message))
            case commands.SendAfterPaint(message):
                self.start(self._send_after(shell.painted(), message))
            case commands.HoldClipboard():
                shell.hold_clipboard()
            case commands.Copy(text):
                self.start(self._given(shell.copy(text), text, "Copied."))
            case commands.Share(text, link):
                self.start(self._given(shell.share(text, link), link, ""))
            case commands.AskToPersist():
                shell.persist()
            case commands.Install():
                shell.install()
            case commands.Reload():
                self.start(self._reload())
            case commands.Solve(requests):
                self.start(self._solve(requests, work_on(requests)))
            case _:
                assert_never(command)

    async def _send_after(self, waiting: Awaitable[None], message: Message) -> None:
        await waiting
        assert is_message(message)
        self.send(message)

    async def _given(self, giving: Awaitable[bool], text: str, news: str) -> None:
        """`giving` began during the tap, which is the only time that Safari allows it."""
        if not await giving:
            self.send(messages.CopyRefused(text))
        elif news:
            self.send(messages.Say(news))

    async def _reload(self) -> None:
        await self.syncing.saved()
        self.shell.update()

    def _solve_at_once(self, requests: tuple[OddsRequest, ...]) -> None:
        work, deadline = work_on(requests), time.perf_counter() + AT_ONCE_SECONDS
        try:
            while time.perf_counter() < deadline:
                next(work)
        except StopIteration as stop:
            self.send(stop.value, draw=False)
        else:
            self.start(self._solve(requests, work))

    async def _solve(self, requests: tuple[OddsRequest, ...], work: Work[Answered]) -> None:
        def still_asked(done: int | None) -> None:
            if self.state.odds.asking is not requests:
                raise AbandonedError

        with suppress(AbandonedError):
            await self.shell.pause(0)
            still_asked(None)
            self.send(await in_slices(self.shell, work, still_asked))
