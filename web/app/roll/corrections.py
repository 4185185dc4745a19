"""Changing a result because the player says so. Each starts from the entry as it is stored."""

from typing import assert_never

from pyrules.campaign.characters import (
    Character,
    Texts,
    make_character,
    numbered_name,
    texts_of,
)
from pyrules.campaign.drafts import Attempt, Logged, Pending
from pyrules.campaign.house import House
from pyrules.campaign.storage import keys
from pyrules.campaign.storage.items import Change
from pyrules.engine import Field, InputError, Multiplier, Rule, listed, read_inputs, read_tables
from pyrules.engine.frozen import replace
from pyrules.games import catalogue

from ..core.changes import act, as_one_step, change, gone
from ..core.state import State
from ..log.model import EntryDialog
from ..message import World
from ..widgets.texts import read_rule, texts_for, with_edits
from . import form, model
from .attempts import advance, as_it_stands, begin
from .model import LINKED, Revision

EXTRAS_NAME = "Orc"


def update(state: State, message: model.CorrectionMessage, world: World) -> State:
    match message:
        case model.FixRoll():
            fixed = tuple(_fixed(state, key) for key in fixable(state))
            pending = Pending(fixed, "revise", asked=form.own_texts(state))
            return begin(state, pending, world) if fixed else state
        case model.SwitchRuling(key, ruling, reading):
            attempt = as_it_stands(state, key)
            changed = replace(attempt, house=attempt.house.overlaid(House({ruling: reading})))
            if key == LINKED:
                return begin(state, Pending((changed,), "show"), world)
            return begin(state, Pending((changed,), "revise", adopts={ruling: reading}), world)
        case model.Give(key, character):
            return _given(state, key, character, state.character(character), [], world)
        case model.Track(key):
            return _tracked(state, key, world)
        case model.Rework(key):
            return begin(state, Pending((reworked(state, key),), "revise"), world)
        case _:
            assert_never(message)


def with_inputs(state: State, attempt: Attempt, texts: Texts, original: Texts) -> Attempt:
    """With what differs between two sets of texts, and otherwise as it was."""
    rule = catalogue.find_rule(attempt.rule)
    changed = with_edits(rule.fields, attempt.inputs, texts, original)
    house = knowing_surfaces(state, rule, attempt.house, changed)
    parsed = read_rule(rule, changed, house)
    if parsed.mistakes:
        raise next(iter(parsed.mistakes.values()))
    return replace(attempt, inputs=parsed.inputs, house=house)


def knowing_surfaces(state: State, rule: Rule, house: House, texts: Texts | None) -> House:
    """With the surface that is named, or with all, if the house has added it since."""
    for field in rule.fields:
        if isinstance(field, Multiplier):
            table, built = field.table.name, read_tables(rule.tables, house.tables)[1]
            known = {option.name for option in field.options(built)}
            added = {
                name: times
                for name, times in state.campaign.house(rule.game.id).tables.get(table, {}).items()
                if name not in known and (texts is None or name == texts.get(field.name))
            }
            if added:
                house = house.overlaid(House({}, {table: {**house.tables.get(table, {}), **added}}))
    return house


def fixable(state: State) -> tuple[str, ...]:
    """The card's entries, if the form still asks about the same people and has changed since."""
    card = state.draft.card
    if not isinstance(card, Logged) or card.asked is None or card.asked == form.own_texts(state):
        return ()
    entries = [state.campaign.get(keys.ENTRY(key)) for key in card.entries]
    if not all(each and each.rule == state.rule.id for each in entries):
        return ()
    owners, picked = (
        {each.character for each in entries if each},
        set(dict(form.picked(state)) or [""]),
    )
    return card.entries if picked in (owners, set(card.people)) else ()


def _fixed(state: State, key: str) -> Attempt:
    card, texts = state.draft.card, form.own_texts(state)
    assert isinstance(card, Logged)
    # A number that only left the form, as when its character was edited, is no change.
    on_the_form = [field for field in state.rule.fields if texts_of([field], texts)]
    return with_inputs(
        state, as_it_stands(state, key), texts, texts_of(on_the_form, card.asked or {})
    )


def fix_on_offer(state: State) -> str:
    """What "Fix this roll" would change, such as "35 ft to 53 ft". Empty if nothing."""
    if not (entries := fixable(state)):
        return ""
    try:
        return differences(as_it_stands(state, entries[0]), _fixed(state, entries[0]))
    except InputError:
        return ""


def differences(before: Attempt, after: Attempt) -> str:
    rule = catalogue.find_rule(after.rule)
    tables = read_tables(rule.tables, after.house.tables)[1]
    old, new = (read_inputs(rule.fields, each.inputs, tables)[0] for each in (before, after))

    def shown(field: Field[object], values: dict[str, object]) -> str:
        return field.shown(values[field.name]) if field.name in values else field.default_text

    changes = [(field, shown(field, old), shown(field, new)) for field in rule.fields]
    return "; ".join(f"{field.label}: {was} to {now}" for field, was, now in changes if was != now)


def reworked(state: State, key: str) -> Attempt:
    """With the numbers of whoever it now belongs to."""
    attempt = as_it_stands(state, key)
    if not (character := state.character(attempt.character)):
        raise gone("character")
    fields = catalogue.find_rule(attempt.rule).fields

    def with_theirs(*belonging: str) -> Attempt:
        taken = [field for field in fields if field.belongs in belonging]
        had, theirs = texts_for(taken, attempt.inputs), texts_for(taken, character.values)
        return with_inputs(state, attempt, theirs, had)

    try:
        return with_theirs("character")
    except InputError:  # such as more hit points than they can have
        return with_theirs("character", "moment")


def rework_on_offer(state: State, key: str) -> str:
    if state.revision.given != key or key == LINKED:
        return ""
    try:
        return differences(as_it_stands(state, key), reworked(state, key))
    except InputError:
        return ""


def extras_name(state: State, game: str) -> str:
    return numbered_name(
        EXTRAS_NAME, (each.name for _, each in state.campaign.party(game)), first=1
    )


def _tracked(state: State, key: str, world: World) -> State:
    attempt, new = as_it_stands(state, key), world.new_id()
    game = catalogue.find_rule(attempt.rule).game.id
    extra = replace(make_character(extras_name(state, game), game, attempt.inputs), extra=True)
    return _given(state, key, new, extra, [change(state, keys.CHARACTER(new), extra)], world)


def _given(
    state: State, key: str, to: str, character: Character | None, more: list[Change], world: World
) -> State:
    if to and not character:
        raise gone("character")
    who = character.name if character else ""
    if key == LINKED:
        attempt = replace(as_it_stands(state, key), entry=world.new_id(), character=to, who=who)
        state = advance(act(state, f"adding {who}", more), Pending((attempt,)), world, None)
        state = as_one_step(state, f"giving it to {who}") if more else state
        card = state.draft.card
        given = card.entries[0] if isinstance(card, Logged) else ""
        return replace(state, revision=Revision(given=given))
    if not (entry := state.campaign.get(keys.ENTRY(key))):
        raise gone("entry")
    changes = [*more, change(state, keys.ENTRY(key), replace(entry, character=to, who=who))]
    state = act(
        replace(state, revision=Revision(given=key)), f"giving it to {who or 'nobody'}", changes
    )
    by_hand = [each.name for each in entry.changed_by_hand] + ["cleared damage"] * bool(
        entry.cleared
    )
    if by_hand:
        state = state.saying(f"Left as changed by hand: {listed(by_hand)}.")
    return state.showing(EntryDialog(key) if state.screen == "log" else None)
