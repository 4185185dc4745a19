"""Clearing a game's log. It changes no status, and cannot be undone."""

import htpy as h

from pyrules.campaign.events.log import list_clearing_writes
from pyrules.campaign.storage.indexes import find_games_entries
from pyrules.engine.frozen import replace

from ...session.app import App, Dialog, Loop
from ...session.dialogs import dialog_frame
from ...session.undo import restart_history
from ...widgets.actions import action, call
from ...widgets.elements import button, row
from ...widgets.regions import Region, leaf
from .exporting import export
from .transfer import check_readable, drop_transfer, start_transfer, track_progress


class ClearingDialog(Dialog):
    def view(self, app: App) -> Region:
        offer = leaf("clearing", _offer, app.game.title).styled("stack")
        return dialog_frame("clear", f"Clear the {app.game.title} log?", offer)


def _offer(game: str) -> h.Node:
    return [
        h.p[f"This deletes every {game} entry, and cannot be undone. Party stays as it is."],
        row(
            button("Clear it", call(clear_log), "danger"),
            button("Back up first", call(export, "everything"), "primary"),
        ),
    ]


@action
def open_clearing(app: App) -> App:
    return app.open(ClearingDialog())


@action
def clear_log(app: App) -> App:
    return start_transfer(app, "Clearing the log", lambda loop: _clear(loop, app.game_id))


async def _clear(loop: Loop, game: str) -> None:
    check_readable(loop.app)
    entries = await loop.database.find(find_games_entries(game))
    writes = list_clearing_writes(loop.app.campaign, game, entries)
    await loop.database.write(writes, track_progress(loop, 0, 80, len(writes)))
    await loop.reread()
    loop.update(lambda app: _forget_steps(drop_transfer(app), game).say("The log is cleared."))


def _forget_steps(app: App, game: str) -> App:
    """An earlier step of Undo could bring back an entry."""
    app = replace(app, histories={key: it for key, it in app.histories.items() if key != game})
    return restart_history(app) if app.game_id == game else app
