"""Saving, editing, copying and deleting characters. None of it touches a result."""

from typing import assert_never

from pyrules.campaign.characters import (
    Character,
    Texts,
    make_character,
    name_key,
    numbered_name,
    texts_of,
    texts_without,
)
from pyrules.campaign.drafts import NOBODY, Logged
from pyrules.campaign.storage import keys
from pyrules.campaign.storage.items import Change
from pyrules.engine import HP, MAX_HP, TEMP_HP, InputError, Inputs
from pyrules.engine.frozen import replace
from pyrules.games import catalogue

from ...session.changes import act, as_one_step, change, existing, with_draft, with_form
from ...session.commands import Focus
from ...session.drafts import HEALTH, is_group, picking, who_is_picked
from ...session.session import Session
from ...widgets.message import World
from ...widgets.texts import (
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


def update(session: Session, message: model.CharacterMessage, world: World) -> Session:
    match message:
        case model.EditCharacter(key, from_form):
            return _new(session, from_form) if key == NEW else _edit(session, key)
        case model.SaveCharacter():
            return (
                _saved(session, session.dialog, world)
                if isinstance(session.dialog, CharacterDialog)
                else session
            )
        case model.CopyCharacter(key):
            original = existing(session, key)
            name = numbered_name(original.name, (each.name for _, each in session.party))
            copy = change(session, keys.CHARACTER(world.new_id()), replace(original, name=name))
            return act(session.closed(), f"adding {name}", [copy]).saying(
                f"{name} added.", undoable=True
            )
        case model.DeleteCharacter(key):
            name = existing(session, key).name
            session = act(
                session.closed(),
                f"deleting {name}",
                [
                    change(session, keys.CHARACTER(key), None),
                    change(session, keys.HEALTH(key), None),
                ],
            )
            return session.saying(f"{name} deleted. Their results stay in the log.", undoable=True)
        case _:
            assert_never(message)


def _new(session: Session, from_form: bool) -> Session:
    fields = catalogue.personal_fields(session.game_id)
    texts = texts_for(fields, {})
    if from_form and not who_is_picked(session):
        typed = session.draft.own.get(NOBODY, {})
        texts |= overlaid(example_texts(fields), texts_of(fields, typed))
    editor = CharacterDialog(texts=texts, original=texts, from_form=from_form)
    return session.showing(editor).then(Focus("dialog-name"))


def _edit(session: Session, key: str) -> Session:
    character = existing(session, key)
    texts = texts_for(catalogue.personal_fields(session.game_id), character.values)
    texts["name"] = character.name
    return session.showing(CharacterDialog(texts=texts, original=texts, character=key))


def _saved(session: Session, shown: CharacterDialog, world: World) -> Session:
    key = shown.character
    fields, original = catalogue.personal_fields(session.game_id), shown.original
    texts, name, stored = shown.texts, shown.texts.get("name", ""), session.character(key)
    if stored:
        name = stored.name if name == original.get("name") else name
        texts = with_edits(fields, stored.values, texts, original)
    character = make_character(name, session.game_id, inputs_in(fields, texts))
    for other, each in session.party:
        if other != key and name_key(each.name) == name_key(character.name):
            raise InputError("name", f"{each.name} is taken. Choose another name.")
    changes: list[Change] = []
    before = session.history
    if stored:
        character = replace(character, extra=stored.extra and shown.texts.get("stays") != "yes")
        draft = session.draft
        typed = texts_without(edited(fields, shown.texts, original), draft.own.get(key, {}))
        session = with_draft(session, replace(draft, own={**draft.own, key: typed}))
    elif key == NEW:
        key = world.new_id()
        if shown.from_form:
            session, changes = _taking_their_place(session, key, character, world)
    label = f"{'editing' if stored else 'adding'} {character.name}"
    changes.append(change(session, keys.CHARACTER(key), character))
    return as_one_step(act(session.closed(), "", changes), before, label)


def _taking_their_place(
    session: Session, key: str, character: Character, world: World
) -> tuple[Session, list[Change]]:
    """They are picked. What was typed for nobody is theirs now, hit points included."""
    grouped, before = is_group(session), session.draft
    draft = (
        replace(before, picked=(*before.picked, key)) if grouped else picking(session, [key], False)
    )
    if who_is_picked(session):
        return with_form(session, "", draft), []
    theirs = texts_without(catalogue.personal_fields(session.game_id), before.own.get(NOBODY, {}))
    health = read_fields((MAX_HP, HP, TEMP_HP), {**character.values, **theirs}, {})
    points, temporary = (health.values.get(each.name) for each in (HP, TEMP_HP))
    changes = []
    # Hit points that do not fit stay on the form, where the mistake shows.
    if not health.mistakes and (points is not None or temporary):
        time = _when_it_held(session, texts_of(HEALTH, health.inputs), world)
        inputs = Inputs(health.values)
        record = session.campaign.giving(key, time, inputs.optional(HP), inputs[TEMP_HP])
        theirs, changes = texts_without(HEALTH, theirs), [change(session, keys.HEALTH(key), record)]
    draft = replace(draft, own={**draft.own, NOBODY: {}, key: theirs})
    return with_form(session, "", draft), changes


def _when_it_held(session: Session, typed: Texts, world: World) -> int:
    """Hit points that the card's fall began with are from before it, as it may be given to them."""
    card = session.draft.card
    if isinstance(card, Logged) and card.people == (NOBODY,):
        entry = session.campaign.get(keys.ENTRY(card.entries[0]))
        working = session.campaign.get(keys.WORKING(card.entries[0]))
        if entry and working and typed.items() <= working.result.inputs.items():
            return entry.time - 1
    return session.campaign.next_time(session.game_id, world.now)
