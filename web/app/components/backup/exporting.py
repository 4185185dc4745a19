"""Making a backup, and handing it to the player."""

from collections.abc import Awaitable, Iterable
from functools import partial

import htpy as h

from pyrules.campaign.storage import exports
from pyrules.campaign.storage.backup import Writer
from pyrules.campaign.storage.items import Row
from pyrules.engine import counted
from pyrules.engine.frozen import replace

from ...session.app import App, Loop
from ...session.database import StorageError, Trouble
from ...session.shell import in_slices
from ...session.storage import absorb
from ...widgets.actions import action, call
from ...widgets.elements import button, help_line, row
from ...widgets.regions import Leaf, leaf
from .transfer import Phase, Transfer, enter_phase, reload_page, start_transfer, track_progress

_DELETED = (
    "This site's data has been deleted from the browser, so the file has only what this page "
    "holds. Keep it, reload, and import it after any earlier backup."
)
_UNREAD = "Your saved data could not be read, so the file has only what this page holds."


class Exported(Phase):
    name: str
    size: int
    can_share: bool
    trouble: Trouble = ""  # why it is incomplete, if it is
    left_out: int = 0  # damaged records
    taken: bool = False  # saved or shared, so the player need not be reminded

    @property
    def waits_for_player(self) -> bool:
        return not self.taken

    def view(self, app: App) -> tuple[str, Leaf]:
        title = (
            "This backup is incomplete" if self.trouble or self.left_out else "The backup is ready"
        )
        return title, leaf("exported", _offer_file, self, "apple_app" in app.device)


def _offer_file(file: Exported, apple_app: bool) -> h.Node:
    # In an app that is installed on an iPhone or iPad, a download can save nothing.
    share_first = apple_app and file.can_share
    # A reload before the file is taken could lose the only copy.
    can_reload = bool(file.trouble) and file.taken
    leading = "" if can_reload else "primary"
    save = button("Save the file", call(hand_over_file, False), "" if share_first else leading)
    share = button("Share it", call(hand_over_file, True), leading if share_first else "")
    return [
        file.trouble and h.p[_DELETED if file.trouble == "deleted" else _UNREAD],
        can_reload and row(button("Reload", call(reload_page), "primary")),
        file.left_out > 0 and h.p[f"It leaves out {counted(file.left_out, 'damaged record')}."],
        h.p[f"{file.name}, {counted(max(file.size // 1000, 1), 'kilobyte')}."],
        share_first and help_line("To keep it on this device, choose Save to Files."),
        row(save, share) if share_first else row(file.can_share and share, save),
    ]


@action
def export(app: App, selection: exports.Selection, character: str = "") -> App:
    contents = exports.choose_contents(app.campaign, selection, character)
    return start_transfer(app, "Making the backup", partial(_make_backup, contents=contents))


async def _make_backup(loop: Loop, contents: exports.Contents) -> None:
    files, unwritten, writer = loop.shell.files, loop.list_unwritten(), Writer()
    trouble: Trouble = ""
    batches: Iterable[list[Row]]
    try:
        if loop.app.storage.unread and loop.app.storage.trouble != "unconverted":
            raise StorageError(loop.app.storage.trouble)
        count, batches = await loop.database.snapshot(*contents.list_queries(unwritten))
    except StorageError as error:
        unwritten = [*exports.list_held(loop.app.campaign), *unwritten]
        held = exports.list_taken(contents, unwritten)
        trouble, count, batches = error.trouble, len(held), [held]
    files.begin()
    writing = exports.write_backup(writer, contents, batches, unwritten, files.append)
    await in_slices(loop.shell, writing, track_progress(loop, 0, 100, count))
    loop.update(lambda app: absorb(app, writer.unreadable))
    name = exports.name_file(
        contents.name + ("-incomplete" if trouble else ""), "json", loop.app.now
    )
    size = files.finish(writer.header(contents.scope, bool(trouble)), name)
    enter_phase(loop, Exported(name, size, files.can_share(), trouble, len(writer.unreadable)))


@action
def export_damaged(app: App) -> App:
    async def write_out(loop: Loop) -> None:
        files, name = loop.shell.files, exports.name_file("damaged", "txt", app.now)
        files.begin()
        for key, text in app.campaign.list_damaged().items():
            files.append(f"{key}\n{text}\n\n")
        enter_phase(loop, Exported(name, files.finish("", name), files.can_share()))

    return start_transfer(app, "Making the file", write_out)


@action
def hand_over_file(app: App, sharing: bool) -> App:
    if not isinstance(app.slot(Transfer).phase, Exported):
        return app
    return app.then(lambda loop: _note_handing(loop, loop.shell.files.hand_over(sharing)))


async def _note_handing(loop: Loop, handing: Awaitable[str]) -> None:
    """A share sheet that is cancelled has taken nothing."""
    outcome, file = await handing, loop.app.slot(Transfer).phase
    if outcome == "taken" and isinstance(file, Exported):
        enter_phase(loop, replace(file, taken=True))
    elif outcome == "failed":
        loop.update(lambda app: app.say("The browser would not share it. Save the file instead."))
