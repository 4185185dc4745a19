"""From the form to attempts, and from those to results. A roll and a fix take this one path."""

from random import Random

from pyrules.campaign.drafts import Attempt, Pending
from pyrules.campaign.events.rolling import find_earlier
from pyrules.campaign.texts import field_name
from pyrules.engine import InputError, Setup
from pyrules.engine.frozen import replace
from pyrules.engine.play.replay import Replay, replay
from pyrules.games import catalogue

from ...session.app import App
from ...widgets.memo import remember
from ..form.questions import find_fixed_roll, find_house, list_questions


def make_attempts(app: App) -> tuple[Attempt, ...]:
    """In a fix, each person starts with the dice that they had."""
    questions, house, attempts = list_questions(app), find_house(app), []
    linked, fixed = app.draft.fix and app.draft.linked, find_fixed_roll(app)
    for each in questions:
        if mistake := each.mistake:
            label = app.rule.field(field_name(mistake.name)).label
            raise InputError(mistake.name, f"{label}: {mistake.problem}")
        earlier = find_earlier(fixed, each.key, len(questions))
        rolls = linked.rolls if linked else earlier.working.rolls if earlier else ()
        who = linked.who if linked else each.name
        attempts.append(Attempt(app.rule.id, each.parsed.inputs, house, rolls, each.key, who))
    return tuple(attempts)


def play(attempt: Attempt, dice: Random | None) -> Replay:
    house = attempt.house
    setup = Setup(catalogue.find_rule(attempt.rule), attempt.inputs, house.rulings, house.tables)
    return replay(setup, attempt.rolls, dice)


@remember
def play_so_far(attempt: Attempt) -> Replay:
    """Play an attempt as far as its own dice go."""
    return play(attempt, None)


def play_all(pending: Pending, dice: Random | None) -> tuple[Pending, list[Replay]]:
    """Play every attempt. Each keeps whatever is thrown for it."""
    replays = [play(attempt, dice) for attempt in pending.attempts]
    if dice:
        pairs = zip(pending.attempts, replays, strict=True)
        pending = replace(pending, attempts=tuple([replace(it, rolls=by.kept) for it, by in pairs]))
    return pending, replays


def choose_dice(app: App) -> Random | None:
    """With their own dice, a player is asked for whatever is needed."""
    return None if app.settings.own_dice else app.dice
