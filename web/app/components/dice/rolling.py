"""Starting a roll, or a fix that takes one step."""

from pyrules.campaign.drafts import Pending
from pyrules.campaign.house import House
from pyrules.engine.frozen import replace
from pyrules.games import catalogue

from ...session.app import App
from ...widgets.actions import action
from ..form.stages import start_fix
from .attempts import choose_dice, make_attempts, play_all
from .finishing import finish


def begin_roll(app: App, pending: Pending) -> App:
    pending, replays = play_all(pending, choose_dice(app))
    if all(each.finished for each in replays):
        return finish(app, pending, replays)
    from .keypad import DiceDialog, carry_on  # most rolls ask for nothing

    return carry_on(app.close_all(), DiceDialog(pending=pending), None)


@action
def switch_ruling(app: App, name: str, reading: str) -> App:
    """Fix the answer to another reading, which also becomes the house's."""
    app, ruling = start_fix(app), catalogue.rulings_of(app.game_id)[name]
    chosen = House({name: reading})
    attempts = [replace(each, house=each.house.overlay(chosen)) for each in make_attempts(app)]
    change = f"{ruling.title}: {ruling.reading(reading).label}"
    return begin_roll(app, Pending(tuple(attempts), change, chosen.rulings))
