"""The bar under the thumb, and Roll itself. Nothing in the bar changes place."""

import htpy as h

from pyrules.campaign.clock import has_timed_effects
from pyrules.campaign.drafts import Pending
from pyrules.campaign.texts import Texts, field_name
from pyrules.engine import InputError
from pyrules.engine.frozen import replace

from ...components.dice.attempts import make_attempts
from ...components.dice.rolling import begin_roll
from ...components.form.questions import Question, find_house, is_group, list_picked, list_questions
from ...components.form.stages import ask_again, cancel_fix, explain_no_fix, start_fix
from ...session.app import App, Stage
from ...session.dialogs import Confirmation
from ...session.undo import undo_buttons
from ...widgets.actions import action, call, typing
from ...widgets.elements import button, element_id
from ...widgets.icons import icon
from ...widgets.regions import Branch, Region, leaf
from ...widgets.texts import read_rule
from .layout import lay_out
from .openers import open_members, open_more


@action
def roll(app: App, insisting: bool = False) -> App:
    """Roll the form as it shows, or save the fix that it holds."""
    if app.stage == "answer" or app.dialogs:
        return app
    if app.draft.fix and (problem := explain_no_fix(app)):
        raise InputError("fix", problem)
    if is_group(app) and not list_picked(app):
        return app.say("Pick who is in the group first.")
    questions = list_questions(app)
    for question in questions:
        if question.mistake:
            return _point_at(app, question, question.mistake)
    tested = [each.injury for each in questions if each.injury and each.injury.tested]
    if tested and not (insisting or app.draft.fix):
        unit = app.game.clock
        question_asked = f"{tested[0].effect.name}: already tested this {unit}"
        why = f"By our ruling it is tested at most once a {unit}."
        return app.open(
            Confirmation(
                question=question_asked,
                detail=why,
                agreeing="The GM insists",
                declining="Leave it",
                sequel=call(roll, True),
            )
        )
    return begin_roll(app, Pending(make_attempts(app)))


def _point_at(app: App, question: Question, mistake: InputError) -> App:
    field, place = app.rule.field(field_name(mistake.name)), "form"
    layout = lay_out(app.rule, list_questions(app), is_group(app))
    if question.injuries and not question.injury:
        return app.say(f"Which of {question.name}'s injuries is it? Tap one.")
    if is_group(app) and not question.shares(field):
        app, place = open_members(app, field.name), f"for-{question.key}"
    elif field in dict([*layout.at("numbers"), *layout.at("chip")]):
        app, place = open_more(app), "more"
    return app.focus(element_id(place, mistake.name)).announce(f"{field.label}: {mistake.problem}")


@action
def roll_early(app: App, shown: Texts) -> App:
    """Roll was tapped before Python had started, on a form that has no names and no chips."""
    if app.stage != "asking":
        return app.say("Nothing was rolled: this is the last answer.")
    asked, seen = list_questions(app)[0], read_rule(app.rule, shown, find_house(app)).values
    if not asked.key and all(
        asked.value(it) == seen.get(it.name, it.default) for it in asked.parsed.fields
    ):
        return roll(app)
    return app.say("Nothing was rolled yet: this is the whole form. Check it, and tap Roll.")


@action
def set_own_dice(app: App, control: str, answer: str) -> App:
    return app.with_settings(replace(app.settings, own_dice=answer == "yes"))


@action
def next_round(app: App) -> App:
    from ...components.clock import pass_time  # not needed to launch

    return pass_time(app, 1)


def draw_bar(app: App) -> Region:
    stage, clock = app.stage, app.campaign.clock(app.game_id).round
    has_clock = has_timed_effects(app.game) and stage != "fixing"
    return Branch(
        "bar",
        # There is no room for Redo, which the toast offers.
        leaf("bar-first", _cancelling)
        if stage == "fixing"
        else leaf("bar-first", undo_buttons, "roll", app.history.labels[0], ""),
        leaf("bar-second", _fixing, not explain_no_fix(app))
        if stage == "answer"
        else leaf("bar-second", _own_dice, app.settings.own_dice),
        leaf("bar-clock", _clock, app.game.clock, clock) if has_clock else None,
        leaf("bar-roll", _primary, stage),
    )


def _cancelling() -> h.Node:
    return button([icon("close"), "Cancel"], call(cancel_fix), "tool", id="cancel-fix")


def _fixing(possible: bool) -> h.Node:
    """One that is not possible can still be tapped, and then says why."""
    look = "tool" if possible else "tool spent"
    return button([icon("pencil"), "Fix this roll"], call(start_fix), look, id="fix-roll")


def _own_dice(on: bool) -> h.Node:
    box = h.input(id="own-dice", type="checkbox", name="own_dice", checked=on)
    return h.label(data_input=typing(set_own_dice), class_="switch tool")[box, "Own dice"]


def _clock(unit: str, now: int) -> h.Node:
    label: h.Node = [h.b[f"{now:,} ›"], " ", f"Next {unit}"]
    return button(label, call(next_round), "tool", id="next", data_repeats=True)


def _primary(stage: Stage) -> h.Node:
    if stage == "answer":
        return button("New roll", call(ask_again), "primary", id="roll")
    return h.button(id="roll", class_="primary", form="form")[
        "Roll" if stage == "asking" else "Save"
    ]
