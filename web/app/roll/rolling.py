"""A new result: from the form, or from an injury that is put to the test."""

from pyrules.campaign.characters import Texts, field_name, texts_of, texts_without
from pyrules.campaign.conditions import already_used
from pyrules.campaign.drafts import Attempt, Pending
from pyrules.campaign.entries import MOST_ENTRIES
from pyrules.campaign.storage import keys
from pyrules.engine import HP, InputError
from pyrules.engine.frozen import replace
from pyrules.engine.rules.hit_points import HP_LEFT
from pyrules.games import catalogue

from ..core.changes import gone, with_draft
from ..core.commands import Announce, Focus, SetAddress
from ..core.state import State
from ..party.model import InsistDialog
from ..widgets.elements import element_id
from ..widgets.message import World
from ..widgets.texts import read_rule, texts_for
from . import editing, form
from .attempts import advance, as_it_stands, dice_for, has_typed_dice, result_of
from .face import face_of
from .form import HEALTH, Question
from .model import DiceDialog, FollowUp, MembersDialog, MoreDialog


def roll(state: State, world: World, *, discarding: bool) -> State:
    if has_typed_dice(state.draft.pending) and not discarding:
        return state.showing(DiceDialog(interrupted=True))
    state, everyone = state.closed(), form.questions(state)
    if form.is_group(state) and not form.picked(state):
        return state.saying("Pick who is in the group first.")
    if everyone[1:] and state.storage.entries + len(everyone) > MOST_ENTRIES:
        return state.saying("The log is too full for a group. Make room under Backup.")
    if any(each.person.loading for each in everyone):
        return state.saying_briefly("Their hit points are still being read. Tap Roll again.")
    for question in everyone:
        if question.mistake:
            return _pointing_at(state, question, question.mistake)
    house = form.house(state)
    attempts = [
        Attempt(
            entry=world.new_id(),
            rule=state.rule.id,
            inputs=each.parsed.inputs,
            house=house,
            character=each.person.key,
            who=each.person.name,
            cause=each.cause,
            unneeded=each.parsed.unneeded,
            gives=each.gives_hit_points,
        )
        for each in everyone
    ]
    return _anew(state, Pending(tuple(attempts), asked=form.fingerprint(state)), world)


def roll_if_all_showed(state: State, shown: Texts, world: World) -> State:
    """The form that shows before Python has no names and no chips."""
    question, as_shown = form.questions(state)[0], read_rule(state.rule, shown, form.house(state))
    same = all(
        question.parsed.values.get(each.name, each.default)
        == as_shown.values.get(each.name, each.default)
        for each in question.parsed.fields
    )
    if same and not form.picked(state):
        return roll(state, world, discarding=False)
    return state.saying("Nothing was rolled yet: this is the whole form. Check it, and tap Roll.")


def _anew(state: State, pending: Pending, world: World) -> State:
    """It takes the place of any roll that was waiting."""
    state = with_draft(state, replace(state.draft, pending=None))
    return advance(state, pending, world, dice_for(state, world))


def _pointing_at(state: State, question: Question, mistake: InputError) -> State:
    field, grouped = state.rule.field(field_name(mistake.name)), form.is_group(state)
    problem, place = f"{field.label}: {mistake.problem}", "form"
    if grouped and not question.is_shared(field):
        if field.belongs == "character":
            return state.saying(f"{question.person.name}. {problem} Edit them under Party.")
        state, place = state.showing(MembersDialog(field.name)), f"for-{question.person.key}"
    elif field in dict(face_of(state.rule, form.questions(state), grouped).folded):
        state, place = state.showing(MoreDialog()), "more"
    return state.then(Focus(element_id(place, mistake.name)), Announce(problem))


def sequel(state: State, key: str, world: World) -> State:
    """It is put on the form, where it can be seen and fixed like any other roll."""
    earlier, result = as_it_stands(state, key), result_of(state, key)
    if not (follows := result.sequel):
        raise gone("roll")
    rule = catalogue.find_rule(follows.rule)
    theirs = [each for each in rule.fields if each.belongs != "scene"]
    character = earlier.character if state.character(earlier.character) else ""
    inputs = texts_without(theirs if character else HEALTH, earlier.inputs)
    if not character and HP_LEFT.name in result.outcome:
        inputs[HP.name] = str(result.outcome[HP_LEFT.name])
    texts = texts_for(rule.fields, {**inputs, **follows.inputs}, blanks=False)
    state = with_draft(state, editing.filled(state, rule, texts, character))
    return roll(state, world, discarding=False)


def follow_up(state: State, message: FollowUp, world: World) -> State:
    """The form stays as it is: the character's own numbers are all that this needs."""
    entry, kind = (
        state.campaign.get(keys.ENTRY(message.entry)),
        state.game.effect_kind(message.kind),
    )
    character = entry and state.character(entry.character)
    if not (entry and character and kind and kind.follow_up):
        raise gone("injury")
    entries = state.campaign.entries_of(entry.character)
    if not message.insisting and already_used(entries, message.entry, state.now):
        return state.showing(InsistDialog(message.entry, message.kind))
    if state.screen != "roll":
        state = replace(state, screen="roll").then(SetAddress(state.rule.id))
    if has_typed_dice(state.draft.pending):
        return state.showing(DiceDialog(interrupted=True))
    rule = catalogue.find_rule(kind.follow_up.rule)
    attempt = Attempt(
        entry=world.new_id(),
        rule=rule.id,
        inputs={**texts_of(rule.fields, character.values), **kind.follow_up.inputs},
        house=state.campaign.house(state.game_id).for_rule(rule),
        character=entry.character,
        who=character.name,
        cause=message.entry,
    )
    return _anew(state, Pending((attempt,)), world)
