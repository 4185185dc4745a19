"""Who the form is about, and how each of them stands."""

from collections.abc import Sequence

import htpy as h

from pyrules.campaign.characters import Character
from pyrules.campaign.status import Status, list_conditions, phrase_figures, read_figures
from pyrules.engine import HP, TEMP_HP

from ...components.form.editing import set_picked, with_form
from ...components.form.filling import fill_in
from ...components.form.questions import Question, find_status, is_group, list_injuries, list_picked
from ...components.form.stages import use_injury
from ...session.app import App, Dialog
from ...session.dialogs import dialog_frame
from ...widgets.actions import Call, action, call
from ...widgets.elements import button, truth
from ...widgets.icons import icon
from ...widgets.regions import Branch, Region, leaf
from .openers import open_editor

MOST_NAMES = 8  # two rows of four
MOST_INJURIES = 2  # that are offered for people who are not picked
_IN_SHORT = {"Unconscious": "Out"}  # so that a knockout seldom moves the names


class NamesDialog(Dialog):
    """It has every name, for a party that is too large to show."""

    def view(self, app: App) -> Region:
        picked = list_picked(app)
        names = [_draw_name(app, key, key in picked, "any-") for key in app.party]
        closing = "Done" if is_group(app) else ""
        return dialog_frame(
            "names", "Who is it for?", Branch("every-name", *names), closing=closing
        )


@action
def open_names(app: App) -> App:
    return app.open(NamesDialog())


@action
def pick(app: App, key: str) -> App:
    chosen, grouped = list_picked(app), is_group(app)
    others = [each for each in chosen if each != key] if grouped else []
    form = set_picked(app.form, app.game_id, others if key in chosen else [*others, key], grouped)
    return with_form(app if grouped else app.close_all(), form)


@action
def toggle_group(app: App) -> App:
    regulars = [] if is_group(app) else [key for key, each in app.party.items() if not each.extra]
    return with_form(app, set_picked(app.form, app.game_id, regulars, not is_group(app)))


@action
def choose_injury(app: App, key: str, name: str) -> App:
    """Say which of someone's injuries the form's own rule is to test."""
    tests = [
        it
        for injury, it in list_injuries(find_status(app, key), app.game_id)
        if injury.effect.name == name
    ]
    return with_form(app, fill_in(app.form, app.rule, tests[0].inputs, [key])) if tests else app


def draw_names(app: App, questions: Sequence[Question]) -> list[Region | None]:
    everyone, picked = list(app.party), list_picked(app)
    shown = everyone if len(everyone) <= MOST_NAMES else everyone[: MOST_NAMES - 1]
    if picked and picked.keys().isdisjoint(shown):
        shown[-1] = next(iter(picked))
    names = [_draw_name(app, key, key in picked) for key in shown]
    if len(shown) < len(everyone):
        names.append(
            leaf("other-names", _others, len(everyone) - len(shown), len(picked.keys() - shown))
        )
    labelled = {"role": "group", "aria-label": "Character"}
    who = Branch(
        "who",
        Branch("names", *names, attributes=labelled) if everyone else None,
        leaf("grouping", _grouping, len(everyone), is_group(app)),
    )
    return [
        who,
        _draw_injuries(app, questions) if any(it.follow_up for it in app.game.effects) else None,
    ]


def _grouping(characters: int, grouped: bool) -> h.Node:
    if characters < 2:
        return button("Add a character", call(open_editor), "quiet", id="save-character")
    return button(
        [icon("party"), "Group"],
        call(toggle_group),
        "tool",
        id="group",
        aria_pressed=truth(grouped),
    )


def _draw_name(app: App, key: str, picked: bool, place: str = "") -> Region:
    """It has regions of its own, so that a pick draws nothing anew and their state can wait."""
    character = app.party[key]
    marks = leaf(f"{place}marks-{key}", _marks, character, find_status(app, key))
    return Branch(
        f"{place}pick-{key}",
        leaf(f"{place}name-{key}", str, character.name).styled("called", "bdi"),
        marks.styled("marks", "small").later(bool(place)),
        tag="button",
        attributes={
            "type": "button",
            "class": "name",
            "data-tap": call(pick, key),
            "aria-pressed": truth(picked),
        },
    )


def _marks(character: Character, status: Status) -> h.Node:
    figures, holding = read_figures(status, character), list_conditions(status, character)
    temporary = f", {figures[TEMP_HP.name]} temp" if TEMP_HP.name in figures else ""
    if present := figures.get(HP.name):
        is_hurt = character.maximum not in (None, present)
        return f"{present}{f' of {character.maximum}' if is_hurt else ''}{temporary}"
    if not holding:
        return None
    name = _IN_SHORT.get(holding[0].effect.name, holding[0].effect.name)
    rounds = f"\N{NO-BREAK SPACE}{holding[0].left:,}" if holding[0].is_timed else ""
    return ", ".join([name + rounds, *phrase_figures(status, character)]) + temporary


def _others(count: int, picked: int) -> h.Node:
    label: h.Node = [f"{count} more", picked > 0 and [" ", h.small[f"{picked} picked"]]]
    return button(label, call(open_names), "name", id="all-names")


def _draw_injuries(app: App, questions: Sequence[Question]) -> Region:
    """Offer all those of whoever is picked, and otherwise the first few."""
    asked = {each.key: each for each in questions}
    offers: list[tuple[str, str, Call, bool | None]] = []
    for key in sorted(app.party, key=lambda key: key not in asked):
        for injury, test in list_injuries(find_status(app, key), app.game_id):
            who, name = app.party[key].name, injury.effect.name
            if key in asked and test.rule == app.rule.id:
                offers.append(
                    (who, name, call(choose_injury, key, name), asked[key].injury == injury)
                )
            elif not app.draft.fix:
                offers.append((who, name, call(use_injury, key, name), None))
    theirs = sum(who in [each.name for each in questions] for who, *_ in offers)
    shown = offers[: max(MOST_INJURIES, theirs)]
    return leaf("follow-ups", _injuries, shown, len(offers) - len(shown))


def _injuries(offers: list[tuple[str, str, Call, bool | None]], rest: int) -> h.Node:
    buttons = [
        button(
            [h.small[h.bdi[who], " uses the "], name.lower()],
            tap,
            "follow-up",
            aria_pressed=None if chosen is None else truth(chosen),
        )
        for who, name, tap, chosen in offers
    ]
    return [buttons, rest > 0 and h.a(href="#party")[f"{rest} more on Party"]]
