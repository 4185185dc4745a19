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
from pyrules.campaign.drafts import NOBODY
from pyrules.campaign.storage import keys
from pyrules.campaign.storage.items import Change
from pyrules.engine import HP, MAX_HP, TEMP_HP, InputError, Inputs
from pyrules.engine.frozen import replace
from pyrules.games import catalogue

from ..core.changes import act, change, gone, with_draft
from ..core.commands import Focus
from ..core.state import State
from ..roll import editing, form
from ..roll.form import HEALTH
from ..roll.people import present_draft
from ..widgets.message import World
from ..widgets.texts import (
    edited,
    example_texts,
    inputs_in,
    overlaid,
    read_fields,
    texts_for,
    with_edits,
)
from . import model
from .model import NEW, CharacterDialog


def update(state: State, message: model.CharacterMessage, world: World) -> State:
    match message:
        case model.EditCharacter(key, from_form):
            return _new(state, from_form) if key == NEW else _edit(state, key)
        case model.SaveCharacter():
            return (
                _saved(state, state.dialog, world)
                if isinstance(state.dialog, CharacterDialog)
                else state
            )
        case model.CopyCharacter(key):
            original = _existing(state, key)
            name = numbered_name(original.name, (each.name for _, each in state.party))
            copy = change(state, keys.CHARACTER(world.new_id()), replace(original, name=name))
            return act(state.closed(), f"adding {name}", [copy]).saying(
                f"{name} added.", undoable=True
            )
        case model.DeleteCharacter(key):
            name = _existing(state, key).name
            state = act(
                state.closed(),
                f"deleting {name}",
                [change(state, keys.CHARACTER(key), None), change(state, keys.HEALTH(key), None)],
            )
            return state.saying(f"{name} deleted. Their results stay in the log.", undoable=True)
        case _:
            assert_never(message)


def _existing(state: State, key: str) -> Character:
    if not (character := state.character(key)):
        raise gone("character")
    return character


def _new(state: State, from_form: bool) -> State:
    fields = catalogue.personal_fields(state.game_id)
    texts = texts_for(fields, {})
    if from_form and not form.picked(state):
        typed = present_draft(state).own.get(NOBODY, {})
        texts |= overlaid(example_texts(fields), texts_of(fields, typed))
    editor = CharacterDialog(texts=texts, original=texts, from_form=from_form)
    return state.showing(editor).then(Focus("dialog-name"))


def _edit(state: State, key: str) -> State:
    character = _existing(state, key)
    texts = texts_for(catalogue.personal_fields(state.game_id), character.values)
    texts["name"] = character.name
    return state.showing(CharacterDialog(texts=texts, original=texts, character=key))


def _saved(state: State, shown: CharacterDialog, world: World) -> State:
    key = shown.character
    fields, original = catalogue.personal_fields(state.game_id), shown.original
    texts, name, stored = shown.texts, shown.texts.get("name", ""), state.character(key)
    if stored:
        name = stored.name if name == original.get("name") else name
        texts = with_edits(fields, stored.values, texts, original)
    character = make_character(name, state.game_id, inputs_in(fields, texts))
    for other, each in state.party:
        if other != key and name_key(each.name) == name_key(character.name):
            raise InputError("name", f"{each.name} is taken. Choose another name.")
    changes: list[Change] = []
    if stored:
        character = replace(character, extra=stored.extra and shown.texts.get("stays") != "yes")
        draft = state.draft
        typed = texts_without(edited(fields, shown.texts, original), draft.own.get(key, {}))
        state = with_draft(state, replace(draft, own={**draft.own, key: typed}))
    elif key == NEW:
        key = world.new_id()
        if shown.from_form:
            state, changes = _taking_their_place(state, key, character, world)
    label = f"{'editing' if stored else 'adding'} {character.name}"
    changes.append(change(state, keys.CHARACTER(key), character))
    return act(state.closed(), label, changes)


def _taking_their_place(
    state: State, key: str, character: Character, world: World
) -> tuple[State, list[Change]]:
    """They are picked. What was typed for nobody is theirs now, hit points included."""
    grouped, before = form.is_group(state), present_draft(state)
    draft = editing.picking(state, [*before.picked, key] if grouped else [key], grouped)
    if form.picked(state):
        return with_draft(state, draft), []
    theirs = texts_without(catalogue.personal_fields(state.game_id), before.own.get(NOBODY, {}))
    health = read_fields((MAX_HP, HP, TEMP_HP), {**character.values, **theirs}, {})
    points, temporary = (health.values.get(each.name) for each in (HP, TEMP_HP))
    changes = []
    # Hit points that do not fit stay on the form, where the mistake shows.
    if not health.mistakes and (points is not None or temporary):
        time = state.campaign.next_time(state.game_id, world.now)
        inputs = Inputs(health.values)
        record = state.campaign.giving(key, time, inputs.optional(HP), inputs[TEMP_HP])
        theirs, changes = texts_without(HEALTH, theirs), [change(state, keys.HEALTH(key), record)]
    return with_draft(state, replace(draft, own={**draft.own, NOBODY: {}, key: theirs})), changes
