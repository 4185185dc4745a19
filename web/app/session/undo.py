"""Undo and Redo."""

import htpy as h

from pyrules.campaign.drafts import Draft, Form
from pyrules.campaign.events.rolling import end_moments, explain_unfixable, store_roll
from pyrules.campaign.storage import keys
from pyrules.campaign.storage.items import is_same
from pyrules.campaign.texts import Texts, field_name
from pyrules.engine.frozen import replace

from ..widgets.actions import action, call
from ..widgets.elements import button
from ..widgets.icons import icon
from .app import App
from .steps import History, Step


@action
def undo(app: App) -> App:
    if not app.history.done:
        return app.say("Nothing to undo.", "redo" if app.history.undone else "")
    *earlier, last = app.history.done
    if not _still_applies(app, last.reverse()):
        app = app.with_history(replace(app.history, done=tuple(earlier)))
        return app.say(f"Something has changed since {last.label}, so that cannot be undone.")
    app = app.with_history(History(tuple(earlier), (*app.history.undone, last)))
    return _apply(app, last.reverse()).say(f"Took back {last.label}.", "redo")


@action
def redo(app: App) -> App:
    if not app.history.undone:
        return app
    *earlier, last = app.history.undone
    if not _still_applies(app, last):
        app = app.with_history(History(app.history.done))
        return app.say(f"Something has changed since, so {last.label} cannot be redone.")
    app = _apply(app.with_history(History((*app.history.done, last), tuple(earlier))), last)
    news = f"Put back {last.label}."
    return app.say(news, "redo") if earlier else app.say_briefly(news)


def _still_applies(app: App, step: Step) -> bool:
    """The log is not all in memory, and nothing depends on it."""
    return all(
        keys.is_among(each.key, keys.LOG_KINDS) or is_same(app.campaign.item(each.key), each.before)
        for each in step.changes
    )


def _apply(app: App, step: Step) -> App:
    return apply_to_draft(app.store(step), step)


def apply_to_draft(app: App, step: Step) -> App:
    """Show what the step showed, and make its changes to the form. A fix is left as it is."""
    if not step.drafts:
        return app
    (before, after), key = step.drafts, keys.DRAFT(step.game)
    now = app.campaign.get(key) or Draft()
    form = _merge_forms(now.form, before.form, after.form)
    linked = (now if now.fix else after).linked
    form = replace(form, rule=linked.rule) if linked else form
    return app.keep(app.campaign.change(key, replace(after, form=form, linked=linked, fix=now.fix)))


def _merge_forms(form: Form, before: Form, after: Form) -> Form:
    """Change only what the step changed, and of that only what has not been typed over since."""
    moves = (before.scene, before.unit) != (after.scene, after.unit)
    if moves and not form.unit == before.unit == after.unit:
        return after  # lengths in different units cannot be mixed
    form = replace(form, scene=_merge_texts(form.scene, before.scene, after.scene))
    for key in {*before.own, *after.own}:
        texts = _merge_texts(*(each.own.get(key, {}) for each in (form, before, after)))
        form = form.with_own(key, texts)
    if (before.picked, before.grouped) != (after.picked, after.grouped):
        form = replace(form, picked=after.picked, grouped=after.grouped)
    return replace(
        form,
        rule=form.rule if before.rule == after.rule else after.rule,
        borrowed=form.borrowed if before.borrowed == after.borrowed else after.borrowed,
    )


def _merge_texts(texts: Texts, before: Texts, after: Texts) -> dict[str, str]:
    def pick(field: str, held: Texts) -> Texts:
        return {name: text for name, text in held.items() if field_name(name) == field}

    merged: dict[str, str] = {}
    for field in map(field_name, {**texts, **after}):
        merged |= pick(field, after if pick(field, texts) == pick(field, before) else texts)
    return merged


def join_last_steps(app: App, label: str) -> App:
    *earlier, first, second = app.history.done
    return app.with_history(History((*earlier, replace(first.join(second), label=label))))


def restart_history(app: App) -> App:
    """Leave Undo with only the last roll, if that can still be fixed."""
    roll = app.last_roll
    if not roll or explain_unfixable(app.campaign, roll):
        return app.with_history(History())
    changes = store_roll(app.campaign, app.game_id, None, roll)
    drafts = Draft(end_moments(roll), answering=True), Draft(roll.form)
    back = Step(tuple(changes), f"the roll ({roll.summary})", app.game_id, drafts)
    return app.with_history(History((back.reverse(),)))


def undo_buttons(screen: str, undoes: str, redoes: str) -> h.Node:
    # Not `disabled`, which would drop the focus when the last undo is used.
    back = button(
        [icon("undo"), "Undo"],
        call(undo),
        "tool",
        id=f"{screen}-undo",
        title=f"Undo {undoes}" if undoes else "Nothing to undo",
        aria_disabled=not undoes and "true",
    )
    again = {"id": f"{screen}-redo", "title": f"Redo {redoes}"}
    return [back, redoes and button([icon("redo"), "Redo"], call(redo), "tool", **again)]
