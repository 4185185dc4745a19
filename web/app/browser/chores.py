"""The commands for the page itself: focus, scrolling, timers, the address and installing."""

from pyscript import document

from ..state.model import State
from ..views.parts import element_id
from .bridge import shell, start
from .syncing import Syncing


class Chores:
    def __init__(self, syncing: Syncing) -> None:
        self.syncing = syncing
        self.followed: tuple[object, ...] = ()

    def follow(self, state: State) -> None:
        """The parts of the browser that mirror the state."""
        now = bool(state.sheet), bool(state.setting("awake")), state.rule_id, state.screen
        if now != self.followed:
            self.followed = now
            title = state.rule.full_title if state.screen == "roll" else state.screen.capitalize()
            document.title = f"{title} · Hard Landing"
            shell.follow(*now[:3])

    def announce(self, text: str) -> None:
        shell.announce(text)

    def focus(self, name: str) -> None:
        shell.focus(element_id(name))

    def focus_sheet(self) -> None:
        if first := document.querySelector("#sheet form :is(input, select)"):
            first.focus()

    def reveal(self, name: str) -> None:
        shell.reveal(name)

    def later(self, action: str, milliseconds: int | None) -> None:
        shell.later(action, milliseconds)

    def address(self, place: str) -> None:
        shell.setAddress(place, False)

    def rewrite_address(self, place: str) -> None:
        shell.setAddress(place, True)

    def persist(self) -> None:
        shell.device.persist()

    def install(self) -> None:
        shell.device.install()

    def update(self) -> None:
        async def once_saved() -> None:
            await self.syncing.settled()
            shell.update()

        start(once_saved())
