"""Running an action, with what comes before and after every one."""

import json
from collections.abc import Callable

from pyrules.engine import InputError
from pyrules.engine.frozen import replace

from ..components.form.figures import store_figures
from ..session.app import App
from ..widgets.actions import QUIET_ACTIONS, perform
from .reopening import keep_dialog, reopen_dialog


def act(app: App, written: str) -> App:
    """Any tap ends the toast and any mistake, and first stores the figures that have been typed."""
    if json.loads(written)[0] in QUIET_ACTIONS:
        return update(app, lambda app: perform(app, written))
    before = store_figures(replace(app, toast=None, mistake=None))
    after = update(before, lambda app: perform(app, written))
    # A figure that was refused stays only while all that it was typed over stands.
    typed = {
        key: texts
        for key, texts in after.typed.items()
        if _describe_standing(after, key) == _describe_standing(before, key)
    }
    return after if typed == after.typed else replace(after, typed=typed)


def _describe_standing(app: App, key: str) -> object:
    is_picked = key in app.form.picked
    return app.screen, app.stage, app.party.get(key), is_picked, app.campaign.status(key)


def update(app: App, change: Callable[[App], App]) -> App:
    """A mistake changes nothing, and is shown where the player is looking."""
    try:
        after = change(app)
    except InputError as error:
        return app.refuse(error)
    return reopen_dialog(after if after.dialogs is app.dialogs else keep_dialog(after, app.game_id))
