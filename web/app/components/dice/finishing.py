"""Storing a roll or a fix, once all of its dice are known."""

from collections.abc import Sequence

from pyrules.campaign.drafts import Attempt, Draft, Pending
from pyrules.campaign.entries import Working
from pyrules.campaign.events.house import set_ruling
from pyrules.campaign.events.rolling import Played, end_moments, make_roll, store_roll
from pyrules.campaign.texts import drop_texts, keep_texts
from pyrules.engine import InputError
from pyrules.engine.frozen import replace
from pyrules.engine.play.replay import Replay

from ...session.app import App
from ..form.editing import drop_blanks, drop_borrowed_ruling
from ..form.filling import translate_surfaces
from ..form.questions import Question, find_fixed_roll, list_questions
from ..form.stages import drop_fix, explain_no_fix
from .attempts import play_so_far


def finish(app: App, pending: Pending, replays: Sequence[Replay]) -> App:
    app, fix = app.close_all(), app.draft.fix
    if fix and app.draft.linked:
        return _fix_link(app, pending, replays[0], app.draft.linked)
    if fix and (problem := explain_no_fix(app)):
        raise InputError("die", problem)
    if not fix:  # a launch's address can put another rule's form under the keypad
        app = app.with_draft(Draft(replace(app.form, rule=pending.attempts[0].rule)))
    questions, fixed = list_questions(app), find_fixed_roll(app)
    _check_unchanged(app, questions, pending.attempts)
    everyone = [
        Played(each.key, _make_working(played), each.status, _name_injury(each))
        for each, played in zip(questions, replays, strict=True)
    ]
    # A fix keeps a group's order, which a new name would change.
    places = {it.entry.character: place for place, it in enumerate(fixed.people if fixed else ())}
    everyone.sort(key=lambda each: places.get(each.character, len(places)))
    form = drop_blanks(app.form, app.rule.fields)
    for ruling in pending.adopts:
        form = drop_borrowed_ruling(form, ruling)
    roll = make_roll(app.campaign, form, everyone, fixed, app.now, app.room_in_log, app.make_id)
    changes = store_roll(app.campaign, app.game_id, roll, fixed)
    changes += [set_ruling(app.campaign, app.game_id, *each) for each in pending.adopts.items()]
    form = end_moments(roll)
    for each in questions:  # the next test may be of another injury
        if each.injury:
            chosen = [app.rule.field(name) for name in each.injuries[0][1].inputs]
            form = form.with_own(each.key, drop_texts(chosen, form.own.get(each.key, {})))
    answer = Draft(form, True, app.draft.member if pending.change else None)
    if not fixed:
        told = [f"{it.entry.who}: {it.entry.sentence}".removeprefix(": ") for it in roll.people]
        return app.record(f"the roll ({roll.summary})", changes, answer).announce(" ".join(told))
    from .comparing import compare_rolls  # only a fix needs it

    what, news = compare_rolls(fixed, roll, pending.change)
    return drop_fix(app).record(f"the fix ({what})", changes, answer).say(news, "undo")


def _check_unchanged(app: App, questions: Sequence[Question], attempts: Sequence[Attempt]) -> None:
    """Another tab can change someone while their dice are being entered."""
    figures = [field for field in app.rule.fields if field.belongs == "status"]
    now = [(each.key, keep_texts(figures, each.parsed.inputs)) for each in questions]
    if now != [(each.character, keep_texts(figures, each.inputs)) for each in attempts]:
        raise InputError(
            "die", "Someone in this roll has changed meanwhile. Close this, and roll again."
        )


def _name_injury(question: Question) -> str:
    return question.injury.effect.name if question.injury else ""


def _make_working(finished: Replay) -> Working:
    used = finished.result.rolls
    return Working(finished.result, tuple([it for it in finished.kept if used.get(it.name) != it]))


def _fix_link(app: App, pending: Pending, finished: Replay, earlier: Attempt) -> App:
    """It leaves the house rules, the log and the last roll alone."""
    from .comparing import compare_results

    fixed, ours = pending.attempts[0], app.campaign.house(app.game_id)
    scene = translate_surfaces(app.rule, app.form.scene, fixed.house, ours)
    answer = Draft(replace(app.form, scene=scene), answering=True, linked=fixed)
    what, news = compare_results(play_so_far(earlier).result, finished.result, pending.change)
    return drop_fix(app).record(f"the fix ({what})", (), answer).say(news, "undo")
