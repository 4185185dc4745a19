"""Starting a new fight."""

import htpy as h

from pyrules.campaign.clock import has_timed_effects
from pyrules.campaign.drafts import Draft
from pyrules.campaign.events.party import start_fight
from pyrules.campaign.status import has_hit_points
from pyrules.campaign.texts import drop_texts
from pyrules.engine import Game, listed, replace

from ...components.form.editing import list_game_fields
from ...session.app import App, Dialog
from ...session.dialogs import dialog_frame
from ...widgets.actions import action, call
from ...widgets.elements import button, help_line, row
from ...widgets.regions import Region, leaf


class NewFightDialog(Dialog):
    def view(self, app: App) -> Region:
        foes = [each.name for each in app.party.values() if each.extra]
        choices = leaf("starting-anew", _choices, app.game, foes).styled("stack")
        return dialog_frame("new-fight", "New fight", choices)


def _choices(game: Game, foes: list[str]) -> h.Node:
    if has_hit_points(game):
        staying, keep, heal = "The dead stay dead.", "Keep hit points", "Back to full"
    else:
        staying, keep, heal = "Lasting ones stay.", "Keep wounds", "Clear wounds"
    return [
        h.p[
            has_timed_effects(game) and f"Back to {game.clock} 1. ",
            "Passing conditions end. ",
            staying,
        ],
        foes and help_line(f"This dismisses {listed(foes)}."),
        row(button(keep, call(new_fight, False)), button(heal, call(new_fight, True), "primary")),
    ]


@action
def open_new_fight(app: App) -> App:
    return app.open(NewFightDialog())


@action
def new_fight(app: App, healing: bool) -> App:
    """The form loses its chips, and with healing the figures that were typed for nobody."""
    form, passing = app.draft.form, ("moment", "status") if healing else ("moment",)
    fields = [it for it in list_game_fields(app.game_id) if it.belongs in passing or it.momentary]
    for key, texts in form.own.items():
        form = form.with_own(key, drop_texts(fields, texts))
    draft = replace(app.draft, form=form) if app.draft.fix else Draft(form)
    app = app.close_all().record(
        "the new fight", start_fight(app.campaign, app.game_id, healing), draft
    )
    return app.say("A new fight.", "undo")
