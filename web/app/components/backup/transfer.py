"""A long job on what is stored. One runs at a time, and it goes on if its dialog is closed."""

from collections.abc import Callable

import htpy as h

from pyrules.engine import InputError
from pyrules.engine.frozen import Frozen, replace

from ...session.app import App, Dialog, Job, Loop
from ...session.database import StorageError, Trouble
from ...session.dialogs import close_dialog, dialog_frame
from ...widgets.actions import action, call
from ...widgets.elements import button, help_line, row
from ...widgets.regions import Leaf, Region, leaf

PROGRESS_STEP = 4  # hundredths
_TROUBLES: dict[Trouble, str] = {
    "full": "Storage is full.",
    "refused": "Storage refuses to answer. Reloading often cures that.",
    "stalled": "Storage is not answering. Close this site's other tabs, and try again.",
    "newer": "Your data is from a newer version. Update the app first.",
    "unconverted": "Your data has to be converted first. Free some space, and reload.",
    "deleted": "This site's data has been deleted. Export what this page holds, and reload.",
}


class Phase(Frozen):
    """A phase is how far a transfer has come. This one is for none at all."""

    @property
    def waits_for_player(self) -> bool:
        return False

    def view(self, app: App) -> tuple[str, Leaf]:
        """Return the dialog's title and contents."""
        return "Backup", leaf("transfer-none", help_line, "It is finished.")


class Transfer(Frozen):
    phase: Phase = Phase()


class Menu(Dialog):
    """A menu gives way to the transfer that it starts. Any other dialog waits behind it."""


class TransferDialog(Dialog):
    def view(self, app: App) -> Region:
        title, contents = app.slot(Transfer).phase.view(app)
        return dialog_frame("transfer", title, contents.styled("stack"))


class Running(Phase):
    title: str
    done: int = 0  # hundredths

    def view(self, app: App) -> tuple[str, Leaf]:
        return self.title, leaf("progress", _progress, self, app.storage.trouble == "stalled")


def _progress(running: Running, stalled: bool) -> h.Node:
    return [
        h.progress(max=100, value=running.done, aria_label=running.title),
        stalled and h.p(class_="mistake")["Storage is not answering. This goes on if it does."],
        help_line("You can close this and carry on."),
    ]


class Failed(Phase):
    problem: str
    reload_helps: bool = False

    def view(self, app: App) -> tuple[str, Leaf]:
        return "Nothing was changed", leaf("failed", _failure, self)


def _failure(failed: Failed) -> h.Node:
    reloading = failed.reload_helps and button("Reload", call(reload_page), "primary")
    return [h.p[failed.problem], row(button("OK", call(close_dialog)), reloading)]


@action
def reload_page(app: App) -> App:
    """Reload into any new version, once everything is saved."""

    async def reload(loop: Loop) -> None:
        await loop.finish_saving()
        loop.shell.update()

    return app.then(reload)


def start_transfer(app: App, title: str, job: Callable[[Loop], Job]) -> App:
    async def run(loop: Loop) -> None:
        await loop.shell.painted()
        await loop.finish_saving()
        try:
            await job(loop)
        except InputError as error:
            _fail(loop, Failed(error.problem))
        except StorageError as error:
            _fail(loop, Failed(_TROUBLES[error.trouble], error.trouble == "refused"))

    app = open_transfer(app)
    # A stalled import can wait for hours, and must not keep the player from a backup.
    if isinstance(app.slot(Transfer).phase, Running) and app.storage.trouble != "stalled":
        return app
    return app.with_slot(Transfer(Running(title))).then(run)


def _fail(loop: Loop, failed: Failed) -> None:
    enter_phase(loop, failed)
    if isinstance(loop.app.dialog, TransferDialog):
        loop.shell.announce(failed.problem)
    else:
        loop.update(lambda app: app.say(f"Nothing was changed. {failed.problem}"))


def check_readable(app: App) -> None:
    """Until storage has been read, the data that is here would pass for none."""
    if app.storage.unread or app.storage.trouble == "stalled":
        raise StorageError(app.storage.trouble)


def enter_phase(loop: Loop, phase: Phase) -> None:
    loop.update(lambda app: app.with_slot(Transfer(phase)))


def track_progress(
    loop: Loop, first: int, last: int, out_of: int = 100
) -> Callable[[int | None], None]:
    """Return a callback for a stage that takes the bar from `first` to `last`."""

    def report(done: int | None) -> None:
        running = loop.app.slot(Transfer).phase
        now = first + (done or 0) * (last - first) // max(out_of, 1)
        if isinstance(running, Running) and now >= running.done + PROGRESS_STEP:
            enter_phase(loop, replace(running, done=now))

    return report


@action
def open_transfer(app: App) -> App:
    return (app.close() if isinstance(app.dialog, Menu) else app).open(TransferDialog())


@action
def drop_transfer(app: App) -> App:
    app = app.with_slot(Transfer())
    return app.close_all() if isinstance(app.dialog, TransferDialog) else app


def is_waiting(app: App) -> bool:
    return app.slot(Transfer).phase.waits_for_player and not isinstance(app.dialog, TransferDialog)


def waiting_notice() -> h.Node:
    return [
        h.span["A backup is waiting for you."],
        button("Open", call(open_transfer)),
        button("Drop it", call(drop_transfer)),
    ]
