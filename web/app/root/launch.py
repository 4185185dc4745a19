"""From what was stored and what was done before Python, to the first state."""

import json
from collections.abc import Sequence

from pyrules.engine.frozen import replace
from pyrules.games import catalogue

from ..components.form.stages import prepare_game
from ..session.app import App
from ..widgets.actions import call
from .acting import act
from .addresses import OTHER_SCREENS, go_to, write_address
from .notices import report_device

Early = Sequence[tuple[str, Sequence[object]]]  # each call, with the rule whose form it came from


def launch(app: App, rule: str, address: str, chosen: bool, early: Early) -> App:
    """What was typed early beats a link, which beats the stored draft, which beats the example.

    `rule` is the form that was showing, which the player may not have `chosen`.
    """
    if not chosen and (used := [game for game in catalogue.GAME_IDS if app.campaign.party(game)]):
        app, rule = replace(app, game_id=used[0]), ""
    app = prepare_game(app)
    app = act(app, call(go_to, address if address in OTHER_SCREENS else rule))
    app = act(app, call(go_to, address)) if address else app
    for shown, early_call in early:
        if early_call[0] == report_device.__name__:
            app = act(app, json.dumps(early_call))
        elif not app.dialogs and app.stage != "fixing":  # the early form was neither of these
            app = act(act(app, call(go_to, shown)), json.dumps(early_call))
    # Each early call went to its own form, but the player may have moved on from it.
    has_moved_on = address in (*OTHER_SCREENS, rule) and address not in ("", write_address(app))
    return act(app, call(go_to, address)) if has_moved_on and not app.dialogs else app
