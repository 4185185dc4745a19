"""A character's figures as they are typed, on the form or on Party, until they are stored."""

from collections.abc import Mapping

from pyrules.campaign.characters import Character
from pyrules.campaign.events.party import set_status
from pyrules.campaign.status import Status, list_figure_fields, read_figures, set_figure
from pyrules.campaign.texts import Texts, drop_texts
from pyrules.engine import HP, InputError, listed
from pyrules.engine.frozen import replace
from pyrules.engine.inputs.parsing import is_blank

from ...session.app import App
from ...widgets.actions import quiet_action
from ...widgets.texts import type_into


def apply_typed(
    status: Status, character: Character, typed: Texts
) -> tuple[Status, dict[str, InputError]]:
    """Return the status with the typed figures in it, and the mistake in any that is refused."""
    mistakes = {}
    for field in list_figure_fields(character.game):
        if field.name not in typed:
            continue
        try:
            if not is_blank(typed[field.name]):
                status = set_figure(status, character, field, typed[field.name])
            elif (was := read_figures(status, character).get(field.name)) is not None:
                raise InputError(field.name, f"Give a number. It stands at {was:,}.")
        except InputError as error:
            mistakes[field.name] = error.with_traceback(None)
    return status, mistakes


@quiet_action
def type_figure(app: App, control: str, text: str, key: str) -> App:
    typed = type_into(app.typed.get(key, {}), control, text)
    return replace(app, typed={**app.typed, key: typed}, toast=None)


@quiet_action
def store_figures(app: App) -> App:
    """They are one step of Undo. One that is refused stays, with its mistake."""
    if not app.typed:
        return app
    refused, statuses, whose = {}, {}, []
    for key, typed in app.typed.items():
        if character := app.party.get(key):
            status, mistakes = apply_typed(app.campaign.status(key), character, typed)
            statuses[key] = status
            whose += [f"{character.name}'s"] if status != app.campaign.status(key) else []
            refused[key] = {name: typed[name] for name in mistakes}
    names = {name for typed in app.typed.values() for name in typed}
    what = [it.label.lower() for it in list_figure_fields(app.game_id) if it.name in names]
    if whose:
        app = record_figures(app, f"the change to {listed(whose)} {listed(what)}", statuses)
    return replace(app, typed={key: each for key, each in refused.items() if each})


def record_figures(app: App, label: str, statuses: Mapping[str, Status]) -> App:
    """Store the statuses. Whoever drops to 0 loses the chips that end there, such as a rage."""
    form, ending = app.draft.form, [field for field in app.rule.fields if field.ends_at_0]
    for key, status in statuses.items():
        if status.figures.get(HP.name) == 0 != app.campaign.status(key).figures.get(HP.name):
            form = form.with_own(key, drop_texts(ending, form.own.get(key, {})))
    changes = [set_status(app.campaign, key, status) for key, status in statuses.items()]
    return app.record(label, changes, replace(app.draft, form=form))
