"""Saving, editing, copying and deleting characters. None of it touches a result."""

from typing import assert_never

from pyrules.campaign.characters import (
    Character,
    make_character,
    name_key,
    numbered_name,
    texts_of,
    texts_without,
)
from pyrules.campaign.storage import keys
from pyrules.engine import InputError
from pyrules.engine.frozen import replace
from pyrules.games import catalogue

from ..core import editors
from ..core.changes import act, change, gone, with_draft
from ..core.commands import Focus
from ..core.state import State
from ..message import World
from ..roll import form
from ..widgets.texts import edited, example_texts, inputs_in, overlaid, texts_for, with_edits
from . import model
from .model import NEW, CharacterDialog


def update(state: State, message: model.CharacterMessage, world: World) -> State:
    match message:
        case model.EditCharacter(key):
            return _new(state) if key == NEW else _edit(state, key)
        case model.SaveCharacter():
            return (
                _saved(state, state.dialog.character, world)
                if isinstance(state.dialog, CharacterDialog)
                else state
            )
        case model.CopyCharacter(key):
            original = _existing(state, key)
            name = numbered_name(original.name, (each.name for _, each in state.party))
            copy = change(state, keys.CHARACTER(world.new_id()), replace(original, name=name))
            return act(editors.closed(state), f"adding {name}", [copy]).saying(
                f"{name} added.", undoable=True
            )
        case model.DeleteCharacter(key):
            name = _existing(state, key).name
            state = act(
                editors.finished(state),
                f"deleting {name}",
                [change(state, keys.CHARACTER(key), None)],
            )
            return state.saying(f"{name} deleted. Their results stay in the log.", undoable=True)
        case _:
            assert_never(message)


def _existing(state: State, key: str) -> Character:
    if not (character := state.character(key)):
        raise gone("character")
    return character


def _new(state: State) -> State:
    """From the Roll screen, it starts with the numbers on the form."""
    fields, from_form = catalogue.personal_fields(state.game_id), state.screen == "roll"
    texts = texts_for(fields, {})
    if from_form:
        sole = form.sole(state)
        typed = overlaid(example_texts(fields, state.settings.units), state.draft.texts)
        texts |= texts_of(
            fields,
            overlaid(texts_for(fields, sole.values), state.draft.overrides) if sole else typed,
        )
    state = editors.open_editor(state, CharacterDialog(NEW), {**texts, "name": ""})
    return state.then(Focus("dialog-name"))


def _edit(state: State, key: str) -> State:
    character = _existing(state, key)
    texts = texts_for(catalogue.personal_fields(state.game_id), character.values)
    return editors.open_editor(state, CharacterDialog(key), {**texts, "name": character.name})


def _saved(state: State, key: str, world: World) -> State:
    fields, original = catalogue.personal_fields(state.game_id), editors.original_texts(state)
    texts, name, stored = state.texts, state.texts.get("name", ""), state.character(key)
    if stored:
        name = stored.name if name == original.get("name") else name
        texts = with_edits(fields, stored.values, texts, original)
    character = make_character(name, state.game_id, inputs_in(fields, texts))
    for other, each in state.party:
        if other != key and name_key(each.name) == name_key(character.name):
            raise InputError("name", f"{each.name} is taken. Choose another name.")
    draft = state.draft
    if stored:
        character = replace(character, extra=stored.extra and state.texts.get("stays") != "yes")
        if key in draft.picked:
            draft = replace(
                draft,
                overrides=texts_without(edited(fields, state.texts, original), draft.overrides),
            )
    elif key == NEW:
        key = world.new_id()
        if state.screen == "roll":  # the numbers are theirs now, and leave the form with them
            picked = (*draft.picked, key) if form.is_group(state) else (key,)
            passing = [field for field in state.rule.fields if field.belongs == "moment"]
            theirs = {} if form.picked(state) else texts_of(passing, draft.texts)
            draft = replace(
                draft,
                texts=texts_without([*fields, *passing], draft.texts),
                picked=picked,
                grouped=form.is_group(state),
                overrides=theirs,
            )
    state = with_draft(editors.finished(state), draft)
    label = f"{'editing' if stored else 'adding'} {character.name}"
    return act(state, label, [change(state, keys.CHARACTER(key), character)])
