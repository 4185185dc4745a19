"""Changing the form. It is a question: nothing here changes what is in the log."""

from typing import assert_never

from pyrules.campaign.characters import Texts, texts_of, texts_without
from pyrules.campaign.house import House
from pyrules.campaign.storage import keys
from pyrules.engine import ByPart, InputError, Measured, Multiplier, cleaned, is_blank
from pyrules.engine.frozen import replace
from pyrules.games import catalogue

from ..core import editors
from ..core.changes import act, change, with_draft, with_settings
from ..core.state import State
from ..widgets.texts import left_copied_to_right, overlaid, texts_for, typed_over, unit_control
from . import form, model


def update(state: State, message: model.FormMessage) -> State:
    draft = state.draft
    match message:
        case model.TypeInForm(name, text):
            return _typed(_remembering_unit(state, name, text), {name: text})
        case model.UseValue(name, text):
            return _used(state, name, text)
        case model.CopyLeftToRight(name):
            return _copied(state, name)
        case model.Pick(character):
            return _picked(state, character)
        case model.ToggleGroup():
            everyone = () if form.is_group(state) else tuple(dict(state.party))
            return with_draft(
                state, replace(draft, picked=everyone, grouped=bool(everyone), overrides={})
            )
        case model.OpenNames(entry):
            return state.showing(model.NamesDialog(entry))
        case model.OpenSurfaces(name):
            return state.showing(model.SurfaceDialog(name))
        case model.AddSurface():
            return _added_surface(state)
        case model.DropBorrowedRules():
            return with_draft(state, replace(draft, borrowed=None))
        case model.SetOwnDice(text=answer):
            return with_settings(state, replace(state.settings, own_dice=answer == "yes"))
        case _:
            assert_never(message)


def _remembering_unit(state: State, control: str, unit: str) -> State:
    for field in state.rule.fields:
        if isinstance(field, Measured) and control == unit_control(field):
            # The number stays as it is, though it was only the example.
            state, settings = _typed(state, {control: unit}), state.settings
            return with_settings(
                state, replace(settings, units={**settings.units, field.unit: unit})
            )
    return state


def _typed(state: State, typed: Texts) -> State:
    draft, fields = state.draft, state.rule.fields
    changed = typed_over(fields, form.shown_texts(state), typed)
    theirs = [field for field in fields if field.belongs != "scene" and form.sole(state)]
    texts = overlaid(draft.texts, texts_without(theirs, changed))
    overrides = overlaid(draft.overrides, texts_of(theirs, changed))
    return with_draft(state, replace(draft, texts=texts, overrides=overrides))


def _used(state: State, name: str, text: str) -> State:
    """It takes the place of any field that stands in for it, too."""
    fields = [each for each in state.rule.fields if name in (each.name, each.instead_of)]
    typed = {each.name: "" for each in fields} | texts_for(fields, {name: text})
    return _typed(state.showing(None), typed)


def _copied(state: State, name: str) -> State:
    fields = (
        [field for rule in catalogue.rules().values() for field in rule.fields]
        if state.dialog
        else state.rule.fields
    )
    field = next(each for each in fields if each.name == name and isinstance(each, ByPart))
    if state.dialog:
        return editors.with_texts(
            state, {**state.texts, **left_copied_to_right(field, state.texts)}
        )
    return _typed(state, left_copied_to_right(field, form.shown_texts(state)))


def _picked(state: State, character: str) -> State:
    chosen, grouped = [key for key, _ in form.picked(state)], form.is_group(state)
    others = [key for key in chosen if key != character] if grouped else []
    picked = others if character in chosen else [*others, character]
    draft = replace(state.draft, picked=tuple(picked), grouped=grouped, overrides={})
    return with_draft(state if grouped else state.showing(None), draft)


def _added_surface(state: State) -> State:
    """With a name it joins the house's table. Without one, it is a number for this roll."""
    if not isinstance(state.dialog, model.SurfaceDialog):
        return state
    field = state.rule.field(state.dialog.field)
    assert isinstance(field, Multiplier)
    name, times = state.texts.get("search", ""), state.texts.get("times", "")
    for other in state.rule.fields:
        if other.instead_of == field.name and not is_blank(text := state.texts.get(other.name, "")):
            if not is_blank(times):
                raise InputError(other.name, f"Give a multiplier or {other.label}, not both.")
            other.read(text, {})
            return _typed(state.showing(None), {other.name: text})
    if is_blank(times):
        raise InputError("times", "Give a multiplier, such as 0.5 or 2.")
    key = keys.table_key(state.game_id, field.table)
    try:
        if is_blank(name):
            field.read(times, form.parsed(state, None).tables)
            return _used(state, field.name, times)
        name = cleaned("search", name, "a name")
        rows, _ = field.table.read({**(state.campaign.get(key) or {}), name: times})
    except InputError as error:
        raise InputError("times", error.problem) from None
    state = act(state, f"adding {name}", [change(state, key, rows)])
    borrowed, table = state.draft.borrowed, field.table.name
    if borrowed and table in borrowed.tables:
        added = House({}, {table: {**borrowed.tables[table], name: rows[name]}})
        state = with_draft(state, replace(state.draft, borrowed=borrowed.overlaid(added)))
    return _used(state, field.name, name)
