"""Moving the clock on, and saying what ended."""

import htpy as h

from pyrules.campaign.clock import MOST_ROUNDS
from pyrules.campaign.conditions import tell_news
from pyrules.campaign.events.party import move_clock
from pyrules.engine import InputError, read_whole

from ..session.app import App, Dialog
from ..session.dialogs import dialog_form, dialog_frame
from ..widgets.actions import action, call
from ..widgets.elements import dialog_field, row, submit
from ..widgets.regions import Region, leaf

MOST_NEWS = 4


@action
def pass_time(app: App, rounds: int) -> App:
    before, unit = app.campaign, app.game.clock
    changes = move_clock(before, app.game_id, rounds)
    now = before.apply(changes[:1]).clock(app.game_id).round
    app = app.record(f"the move to {unit} {now:,}", changes)
    lines = [
        f"{character.name} · {', '.join(news)}."
        for key, character in app.party.items()
        if (
            news := tell_news(
                before.status(key).conditions, app.campaign.status(key).conditions, unit
            )
        )
    ]
    if len(lines) > MOST_NEWS:
        lines[MOST_NEWS - 1 :] = [f"And {len(lines) - MOST_NEWS + 1} more."]
    return app.say("\n".join(lines)) if lines else app.announce(f"{unit.capitalize()} {now}.")


class SkipDialog(Dialog):
    def view(self, app: App) -> Region:
        unit = app.game.clock
        form = leaf("skipping", _form, unit, self.text("rounds"), app.mistake)
        return dialog_frame("skip", f"Skip {unit}s", form)


def _form(unit: str, rounds: str, mistake: InputError | None) -> h.Node:
    field = dialog_field("rounds", f"How many {unit}s?", rounds, mistake, "numeric")
    return dialog_form(call(skip_ahead), field, row(submit("Skip ahead")))


@action
def open_skip(app: App) -> App:
    return app.open(SkipDialog()).focus("dialog-rounds")


@action
def skip_ahead(app: App) -> App:
    if not isinstance(app.dialog, SkipDialog):
        return app
    if not (typed := app.dialog.text("rounds")).strip():
        raise InputError("rounds", "Give a number, such as 10.")
    return pass_time(app.close(), read_whole("rounds", typed, 1, MOST_ROUNDS))
