"""Moving between the three stages of a game's Roll screen: asking, the answer and fixing."""

from pyrules.campaign.drafts import Draft, Fix
from pyrules.campaign.events.rolling import explain_unfixable
from pyrules.campaign.house import House
from pyrules.engine import InputError, Setup
from pyrules.engine.frozen import replace
from pyrules.engine.play.replay import replay
from pyrules.engine.rules.notes import read_rulings
from pyrules.engine.rules.tables import read_tables
from pyrules.games import catalogue

from ...session.app import App
from ...session.dialogs import ask_to_discard
from ...session.storage import check_house
from ...session.undo import restart_history
from ...widgets.actions import Call, action, call, perform
from .editing import change_unit, set_picked
from .filling import fill_from_link, fill_in, translate_surfaces
from .questions import list_injuries


def enter_game(app: App, game: str) -> App:
    return app if game == app.game_id else prepare_game(replace(app, game_id=game))


def prepare_game(app: App) -> App:
    """A stored draft can outlive the rules that it was made under, and no view expects that."""
    draft = app.draft
    try:
        if linked := draft.linked:
            setup = Setup(app.rule, linked.inputs, linked.house.rulings, linked.house.tables)
            if linked.rule != app.rule.id or not replay(setup, linked.rolls, None).finished:
                raise InputError("link", "It no longer plays.")
        for rule in catalogue.rules_of(app.game_id) if draft.form.borrowed else ():
            house = (draft.form.borrowed or House()).narrow_to(rule)
            read_rulings(rule.rulings, house.rulings)
            read_tables(rule.tables, house.tables)
    except InputError:
        app = app.with_draft(Draft(replace(draft.form, borrowed=None)))
    app = check_house(app)
    return app if app.game_id in app.histories else restart_history(app)


def count_layers(app: App) -> int:
    """Return how many times the phone's Back can be used before it leaves Roll."""
    return 0 if app.stage == "asking" else 1 + (app.draft.member is not None) + bool(app.draft.fix)


def step_back(app: App) -> App:
    if app.draft.fix:
        return cancel_fix(app)
    return ask_again(app) if app.draft.member is None else open_member(app, None)


@action
def ask_again(app: App) -> App:
    return app.with_draft(Draft(app.form)) if app.stage == "answer" else app


@action
def open_last_roll(app: App) -> App:
    return app if app.draft.fix else app.with_draft(Draft(app.form, answering=True))


@action
def open_member(app: App, place: int | None) -> App:
    return app.with_draft(replace(app.draft, member=place))


@action
def open_rule(app: App, rule: str) -> App:
    if app.draft.fix:
        return leave_fix(app, call(open_rule, rule))
    return app.with_draft(Draft(replace(app.draft.form, rule=rule)))


@action
def use_injury(app: App, key: str, name: str) -> App:
    """Fill the form for the roll that an injury leads on to. Only Roll rolls it."""
    if app.draft.fix:
        return leave_fix(app, call(use_injury, key, name))
    form = set_picked(app.form, app.game_id, [key], grouped=False)
    for injury, test in list_injuries(app.campaign.status(key), app.game_id):
        if injury.effect.name == name:
            form = fill_in(form, catalogue.find_rule(test.rule), test.inputs, [key])
            return replace(app.with_draft(Draft(form)), screen="roll")
    raise InputError("injury", "That injury is no longer here.")


def explain_no_fix(app: App) -> str:
    """Say why the answer cannot be fixed. It is empty if it can."""
    fix, roll = app.draft.fix, app.last_roll
    if app.draft.linked:
        return ""
    if not roll or (fix and fix.roll != roll.id):
        return "This is no longer the last roll, so it cannot be fixed."
    reason = explain_unfixable(app.campaign, roll)
    return reason and f"{reason}, so this roll cannot be fixed. Use Undo, or put it right on Party."


def _build_fix(app: App) -> Fix | None:
    """Return the form as it was rolled. Anyone who was not in the roll is as they are now."""
    form, linked, roll = app.draft.form, app.draft.linked, app.last_roll
    if linked:
        form = fill_from_link(form, catalogue.find_rule(linked.rule), linked.inputs)
        return Fix(replace(form, borrowed=None))
    if not roll:
        return None
    own = change_unit(form, app.game_id, roll.form.unit).own
    # A link's house rules count if they did then and do now. A surface that has gone is a number.
    borrowed, first = roll.form.borrowed and form.borrowed, roll.people[0].working.result
    now = app.campaign.house(app.game_id).overlay(borrowed or House())
    scene = translate_surfaces(app.rule, roll.form.scene, House({}, first.tables), now)
    form = replace(roll.form, scene=scene, own=own, borrowed=borrowed)
    for key in [each.entry.character for each in roll.people]:
        form = form.with_own(key, roll.form.own.get(key, {}))
    return Fix(set_picked(form, app.game_id, form.picked, form.grouped), roll.id)


@action
def start_fix(app: App) -> App:
    if problem := explain_no_fix(app):
        raise InputError("fix", problem)
    return app if app.draft.fix else app.with_draft(replace(app.draft, fix=_build_fix(app)))


@action
def drop_fix(app: App, sequel: str = "") -> App:
    app = app.with_draft(replace(app.draft, fix=None))
    return perform(app, sequel) if sequel else app


def leave_fix(app: App, sequel: Call | None = None) -> App:
    """Give up the fix and then make a call, but ask first if anything has been changed."""
    dropping = call(drop_fix, sequel or "")
    is_changed = _build_fix(app) not in (app.draft.fix, None)
    return ask_to_discard(app, dropping, "this fix") if is_changed else perform(app, dropping)


@action
def cancel_fix(app: App) -> App:
    return leave_fix(app)
