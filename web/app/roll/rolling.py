"""A new result: from the form, or from an injury that is put to the test."""

from pyrules.campaign.characters import Texts, field_name, texts_of
from pyrules.campaign.conditions import already_used
from pyrules.campaign.drafts import Attempt, Pending
from pyrules.campaign.entries import MOST_ENTRIES
from pyrules.campaign.storage import keys
from pyrules.engine import Choice, Field, InputError, Length, Multiplier
from pyrules.engine.frozen import replace
from pyrules.games import catalogue

from ..core.changes import gone, with_draft
from ..core.commands import Announce, Focus, SetAddress
from ..core.state import State
from ..message import World
from ..party.model import InsistDialog
from ..widgets.elements import element_id
from ..widgets.texts import ParsedForm, inputs_in, is_bare
from . import form
from .attempts import advance, dice_for, has_typed_dice
from .model import DiceDialog, FollowUp

RECENT_KEPT = 4


def roll(state: State, world: World, *, discarding: bool) -> State:
    if has_typed_dice(state.draft.pending) and not discarding:
        return state.showing(DiceDialog(interrupted=True))
    state = state.showing(None)
    if not (everyone := form.asked(state)):
        return state.saying("Pick who is in the group first.")
    if everyone[1:] and state.storage.entries + len(everyone) > MOST_ENTRIES:
        return state.saying("The log is too full for a group. Make room under Backup.")
    attempts, rule, house = [], state.rule.id, form.house(state)
    for each in everyone:
        if isinstance(each.inputs, InputError):
            return _pointing_at(state, each.inputs, each.who)
        attempts.append(
            Attempt(world.new_id(), rule, each.inputs, house, (), each.character, each.who)
        )
    pending = Pending(tuple(attempts), asked=form.own_texts(state))
    return _anew(_with_recent(state, form.parsed(state, form.sole(state))), pending, world)


def _anew(state: State, pending: Pending, world: World) -> State:
    """It takes the place of any roll that was waiting."""
    state = with_draft(state, replace(state.draft, pending=None))
    return advance(state, pending, world, dice_for(state, world))


def _pointing_at(state: State, mistake: InputError, who: str) -> State:
    field = state.rule.field(field_name(mistake.name))
    problem = f"{field.label}: {mistake.problem}"
    if form.is_group(state) and field.belongs != "scene":
        return state.saying(f"{who}. {problem} Edit them under Party.")
    state = state if field.main else replace(state, folds=state.folds | {"more"})
    return state.then(Focus(element_id("form", mistake.name)), Announce(problem))


def keeps_recent(field: Field[object]) -> bool:
    return field.main and isinstance(field, Length | Multiplier | Choice)


def _as_chosen(field: Field[object], texts: Texts, parsed: ParsedForm) -> str:
    """A length stays in the unit that it was given in."""
    if not isinstance(field, Length):
        default = field.default if isinstance(field, Choice) else ""
        return parsed.inputs.get(field.name, default or "")
    text = " ".join(inputs_in([field], texts).get(field.name, "").split())
    return f"{text} {field.unit}" if text and is_bare(text) else text


def _with_recent(state: State, parsed: ParsedForm) -> State:
    recent, texts = dict(state.draft.recent), form.shown_texts(state)
    for field in filter(keeps_recent, parsed.fields):
        if (chosen := _as_chosen(field, texts, parsed)) or isinstance(field, Multiplier):
            earlier = [text for text in recent.get(field.name, ()) if text != chosen]
            recent[field.name] = (chosen, *earlier)[:RECENT_KEPT]
    return with_draft(state, replace(state.draft, recent=recent))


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
