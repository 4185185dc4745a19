"""The asking side of the Roll screen: the rule, the form and the Roll bar."""

import htpy as h

from pyrules.campaign.characters import Character, texts_of
from pyrules.campaign.house import House
from pyrules.engine import Choice, Field, Length, Multiplier, Rule, rounded
from pyrules.engine.frozen import replace
from pyrules.games import catalogue

from ..core.messages import Fold
from ..core.state import State
from ..party.model import EditCharacter, NextRound
from ..rules.model import SetRuling
from ..widgets.controls import Control, control_region, controls, is_wide
from ..widgets.elements import button, fold, form_attributes, sends, switch, truth, undo_buttons
from ..widgets.icons import icon
from ..widgets.regions import Branch, Region, leaf
from ..widgets.rulings import ruling_choice
from ..widgets.texts import read_fields, texts_for, unit_control
from . import form, names_view
from .model import DropBorrowedRules, RollNow, SetOwnDice, ToggleGroup, TypeInForm
from .rolling import keeps_recent


def heading(state: State) -> Region:
    return leaf("rule-tabs", _tabs, state.rule, len(state.party), form.is_group(state))


def _tabs(rule: Rule, characters: int, grouped: bool) -> h.Node:
    siblings = catalogue.rules_of(rule.game.id)
    tabs = [
        h.a(href=f"#{each.id}", aria_current=each is rule and "page")[each.title]
        for each in siblings
    ]
    adding: h.Node = icon("plus") if characters or tabs[1:] else "+ Character"
    return [
        h.h1(class_="unseen")[rule.full_title],
        h.nav(class_="segments", aria_label="Rule")[tabs]
        if tabs[1:]
        else h.p(class_="lone")[rule.summary],
        characters > 1
        and button("Group", ToggleGroup(), "chip", id="group", aria_pressed=truth(grouped)),
        button(
            adding,
            EditCharacter(),
            "chip",
            id="save-character",
            aria_label="+ Character",
            title="Save a character",
        ),
    ]


def fields(state: State) -> Region:
    rule, character, house = state.rule, form.sole(state), form.house(state)
    parsed, grouped = form.parsed(state, character), form.is_group(state)
    shown = [field for field in parsed.fields if not (grouped and field.belongs != "scene")]
    every = controls(shown, "form", form.shown_texts(state), parsed, state.folds)
    every = [_remarked(control, character) for control in every]
    # A field that stands in for another is chosen in that one's list, and shows only while in use.
    every = [each for each in every if each.text or not each.field.instead_of]
    face = [
        replace(each, quick=True, recent=_recent(state, each.field))
        for each in every
        if each.field.main
    ]
    face.sort(key=lambda control: not is_wide(control))
    folded = [each for each in every if not each.field.main]
    is_open = "more" in state.folds
    more = leaf("more", _more, *_summary(rule, folded, house), is_open)
    rulings = leaf("form-rulings", _rulings, rule, house, "rulings" in state.folds)
    return Branch(
        "form",
        leaf("borrowed", _borrowed).styled("notice wide") if state.draft.borrowed else None,
        *map(control_region, face),
        more.styled("field") if folded or rule.rulings else None,
        *[control_region(each).later(place > 3) for place, each in enumerate(folded) if is_open],
        rulings.styled("field wide").later() if is_open and rule.rulings else None,
        _bar(state),
        tag="form",
        attributes={"class": "fields", **form_attributes(RollNow(), TypeInForm)},
    )


def _remarked(control: Control, character: Character | None) -> Control:
    """A number that is typed over a character's own says so."""
    field = control.field
    if not character or field.belongs != "character" or control.mistake:
        return control
    theirs = texts_for([field], texts_of([field], character.values))
    if theirs == control.texts:
        return control
    value = read_fields([field], theirs, {}).values.get(field.name, field.default)
    if value == (field.default if control.value is None else control.value):
        return control
    usual = field.default_text if value is None else field.shown(value)
    return replace(control, remark=f"Not saved: {character.name} has {usual}")


def _usual_lengths(field: Length, unit: str) -> tuple[str, ...]:
    if unit == field.unit:
        return tuple(f"{text.removesuffix(unit).strip()} {unit}" for text in field.suggestions)
    amounts = (field.in_unit(field.exact(text), unit) for text in field.suggestions)
    return tuple(f"{rounded(amount)} {unit}" for amount in amounts)


def _recent(state: State, field: Field[object]) -> tuple[str, ...]:
    if not keeps_recent(field):
        return ()
    usual: tuple[str, ...] = ()
    if isinstance(field, Length):
        chosen = form.shown_texts(state).get(unit_control(field), "")
        usual = _usual_lengths(field, chosen if chosen in field.dimension.usual else field.unit)
    elif isinstance(field, Multiplier | Choice):
        usual = tuple(field.choices) if isinstance(field, Choice) else field.suggestions
    return tuple(dict.fromkeys((*state.draft.recent.get(field.name, ()), *usual)))


def _summary(rule: Rule, folded: list[Control], house: House) -> tuple[str, str]:
    """How the folded inputs look, and what to say of them."""
    if wrong := [each.field.label for each in folded if each.mistake]:
        return "mistake", f"Check {', '.join(wrong)}"
    changed = [
        f"{each.field.label} {each.field.shown(each.value)}"
        for each in folded
        if each.value not in (None, each.field.default)
    ]
    readings = [(each, house.rulings[each.name]) for each in rule.rulings]
    changed += [each.reading(chosen).label for each, chosen in readings if chosen != each.default]
    changed += ["house tables"] if house.tables else []
    if changed:
        return "changed", " · ".join(changed)
    return "help", ", ".join(each.field.label for each in folded) or "Rulings"


def _more(look: str, summary: str, is_open: bool) -> h.Node:
    label: h.Node = [h.b["More"], " ", h.span(class_=look)[summary]]
    return button(label, Fold("more"), "more", id="fold-more", aria_expanded=truth(is_open))


def _rulings(rule: Rule, house: House, is_open: bool) -> h.Node:
    choices = is_open and [
        ruling_choice(each, house.rulings[each.name], "form", SetRuling) for each in rule.rulings
    ]
    return fold("rulings", "House rulings", choices, is_open=is_open)


def _borrowed() -> h.Node:
    return ["The link's house rules are in use.", button("Use mine", DropBorrowedRules())]


def _bar(state: State) -> Region:
    running = state.now.round > 1 or names_view.anything_running(state)
    clock = leaf("bar-clock", _clock, state.game.clock, state.now.round) if running else None
    return Branch(
        "bar",
        leaf("bar-undo", undo_buttons, "roll", *state.history.labels),
        leaf("bar-dice", _own_dice, state.settings.own_dice),
        clock,
        leaf("bar-roll", _roll),
    )


def _own_dice(on: bool) -> h.Node:
    return h.div(sends(SetOwnDice))[switch("own-dice", "own_dice", "Own dice", on)]


def _clock(unit: str, now: int) -> h.Node:
    label: h.Node = [h.small[f"{unit.capitalize()} {now:,}"], " ", h.b["Next"]]
    return button(label, NextRound(), "next", id="next")


def _roll() -> h.Node:
    return h.button(id="roll", class_="primary", data_once=True)[icon("die"), "Roll"]
