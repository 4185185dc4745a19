"""The Roll screen. It is asking, showing an answer or fixing one, and never two of these."""

import json

import htpy as h

from pyrules.campaign.texts import Texts
from pyrules.engine import Rule
from pyrules.engine.frozen import Frozen
from pyrules.games import catalogue

from ...components.form.editing import type_in_form
from ...components.form.questions import is_group, list_questions
from ...components.form.stages import explain_no_fix, open_last_roll, open_rule
from ...components.odds.line import odds_summary
from ...components.odds.requests import list_members, measure_scale
from ...components.odds.ruler import draw_ruler
from ...components.odds.solving import Odds, request_odds
from ...session.app import App
from ...widgets.actions import call, typing
from ...widgets.elements import button, form_attributes
from ...widgets.regions import Branch, Hidden, Region, leaf
from .answer import draw_answer
from .bar import draw_bar, roll
from .form import draw_form
from .names import draw_names


class Remembered(Frozen):
    """This is the form that the next launch will show before Python has started."""

    rule: str = ""
    texts: Texts = {}


def _shows_form(app: App) -> bool:
    return app.screen == "roll" and (app.stage != "answer" or "wide" in app.device)


def _shows_charts(app: App) -> bool:
    return app.stage == "asking" and ("wide" in app.device or app.slot(Odds).is_open)


def draw_screen(app: App) -> list[Region | None]:
    form, beside = _draw_asking(app) if _shows_form(app) else (Hidden("asking"), None)
    answer = draw_answer(app) if app.stage == "answer" else None
    return [leaf("rule-tabs", _tabs, app.rule), form, answer or beside, draw_bar(app)]


def _draw_asking(app: App) -> tuple[Region, Region | None]:
    """Return the form, and the charts if a wide screen has them beside it."""
    questions, odds, is_wide = list_questions(app), app.slot(Odds), "wide" in app.device
    scale = measure_scale(app, questions)
    everyone = list_members(app, questions, scale)
    ruler = draw_ruler(app, scale, everyone, questions[0]) if scale else None
    form = Branch(
        "form",
        *draw_form(app, questions, scale, ruler),
        tag="form",
        attributes=form_attributes(call(roll), typing(type_in_form)),
    )
    charts = None
    if _shows_charts(app):
        from ...components.odds.charts import draw_charts  # most players never open them

        charts = draw_charts(app, scale, everyone)
    answers = [(each, odds.find(each.chances)) for each in everyone]
    line = leaf(
        "odds-line", odds_summary, answers, is_group(app), None if is_wide else odds.is_open
    )
    panel = Branch(
        "odds", line, None if is_wide else charts, tag="section", attributes={"aria-label": "Odds"}
    )
    is_asking, last = app.stage == "asking", app.last_roll
    asking = Branch(
        "asking",
        _draw_banner(app) if app.draft.fix else None,
        *([] if app.draft.fix and app.draft.linked else draw_names(app, questions)),
        form,
        panel if is_asking else None,
        leaf("last-roll", _last_roll, last.summary) if is_asking and last else None,
        attributes={"class": ""},
    )
    return asking, charts if is_wide else None


def _tabs(rule: Rule) -> h.Node:
    links = [
        h.a(href=f"#{it.id}", data_tap=call(open_rule, it.id), aria_current=it is rule and "page")[
            it.title
        ]
        for it in catalogue.rules_of(rule.game.id)
    ]
    return [h.h1(class_="unseen")[rule.full_title], links[1:] and h.nav(aria_label="Rule")[links]]


def _draw_banner(app: App) -> Region:
    names = [app.name_owner(each.entry) for each in app.last_roll.people] if app.last_roll else []
    if app.draft.linked:
        whose = "the link's"
    else:
        whose = "the group's" if names[1:] else f"{names[0]}'s" if any(names) else "the"
    return leaf("fixing", _banner, whose, explain_no_fix(app)).styled("banner", "p")


def _banner(whose: str, problem: str) -> h.Node:
    return [h.b["Fixing ", h.bdi[whose], " roll."], " ", problem or "The dice stay."]


def _last_roll(summary: str) -> h.Node:
    words = h.span["Last roll: ", h.bdi[summary]]
    return button(words, call(open_last_roll), "odds-line", id="open-last-roll")


def prepare_screen(app: App) -> App:
    """Work out the odds line first, then the ruler's bars, and then any charts."""
    if not _shows_form(app):
        return request_odds(app, ())
    questions = list_questions(app)
    scale = measure_scale(app, questions)
    everyone = list_members(app, questions, scale)
    kinds = [[each.chances for each in everyone], [each.bars for each in everyone]]
    if scale and _shows_charts(app):
        from ...components.odds.pit import list_plot_requests

        kinds += list_plot_requests(scale, everyone, app.slot(Odds))
    app = request_odds(app, kinds)
    shown = Remembered(app.rule.id, questions[0].texts)
    if app.draft.fix or shown == app.slot(Remembered):
        return app
    return app.with_slot(shown).then(
        lambda loop: loop.shell.remember(shown.rule, json.dumps(shown.texts))
    )
