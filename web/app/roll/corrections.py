"""Changing a result because the player says so. Each starts from the entry as it is stored."""

from typing import assert_never

from pyrules.campaign.characters import (
    Texts,
    make_character,
    numbered_name,
    texts_of,
    texts_without,
)
from pyrules.campaign.drafts import NOBODY, Attempt, Logged, Pending, Purpose, Unlogged
from pyrules.campaign.entries import MOST_ENTRIES
from pyrules.campaign.house import House
from pyrules.campaign.storage import keys
from pyrules.engine import Field, InputError, Multiplier, Rule, listed, read_inputs, read_tables
from pyrules.engine.frozen import replace
from pyrules.games import catalogue

from ..core.changes import act, as_one_step, change, gone
from ..core.state import State
from ..widgets.message import World
from ..widgets.texts import ParsedForm, read_rule, texts_for
from . import form, model
from .attempts import advance, as_it_stands, begin, figure_given, offering_rework, stored
from .form import HEALTH, Question
from .model import LINKED, Revision
from .people import health_inputs

EXTRAS_NAME = "Orc"


def update(state: State, message: model.CorrectionMessage, world: World) -> State:
    match message:
        case model.FixRoll():
            fixed = tuple(after for _, after in _fixes(state))
            purpose: Purpose = "show" if isinstance(state.draft.card, Unlogged) else "revise"
            pending = Pending(fixed, purpose, asked=form.fingerprint(state))
            return begin(state, pending, world) if fixed else state
        case model.SwitchRuling(key, ruling, reading):
            attempt = as_it_stands(state, key)
            changed = replace(attempt, house=attempt.house.overlaid(House({ruling: reading})))
            if key == LINKED:
                return begin(state, Pending((changed,), "show"), world)
            return begin(state, Pending((changed,), "revise", adopts={ruling: reading}), world)
        case model.Give(key, character):
            return given(state, key, character, world)
        case model.Track(key):
            return _tracked(state, key, world)
        case model.OfferRework(key):
            try:
                rework = _reworked(state, key)
            except InputError:  # it has gone meanwhile, or their numbers cannot be used
                return state
            return replace(state, revision=replace(state.revision, rework=rework))
        case model.Rework():
            offer = state.revision.rework
            return begin(state, Pending((offer,), "revise"), world) if offer else state
        case _:
            assert_never(message)


def all_texts(attempt: Attempt) -> dict[str, str]:
    """With the character's numbers that it did not need, since a correction may."""
    fields = catalogue.find_rule(attempt.rule).fields
    return texts_for(fields, {**attempt.unneeded, **attempt.inputs})


def with_inputs(state: State, attempt: Attempt, texts: Texts) -> Attempt:
    rule = catalogue.find_rule(attempt.rule)
    house = knowing_surfaces(state, rule, attempt.house, texts)
    return _with_parsed(replace(attempt, house=house), read_rule(rule, texts, house))


def _with_parsed(attempt: Attempt, parsed: ParsedForm) -> Attempt:
    if parsed.mistakes:
        raise next(iter(parsed.mistakes.values()))
    gives = texts_of(HEALTH, parsed.inputs) != texts_of(HEALTH, attempt.inputs)
    return replace(attempt, inputs=parsed.inputs, unneeded=parsed.unneeded, gives=gives)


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


def _on_the_card(state: State) -> dict[str, str]:
    """Who each result is about on the form, if the form has changed since."""
    card = state.draft.card
    if card is None or card.asked is None:
        return {}
    has_figure = any(each.gives_hit_points for each in form.questions(state))
    if card.asked == form.fingerprint(state) and not has_figure:
        return {}
    if isinstance(card, Unlogged):
        return {LINKED: NOBODY}
    people = {}
    for key, rolled_for in zip(card.entries, card.people, strict=False):
        owner = stored(state, key)[0].character
        # A foe who was tracked from nobody's roll still has nobody's numbers.
        tracked = rolled_for == NOBODY and (it := state.character(owner)) and it.extra
        people[key] = NOBODY if tracked and not form.picked(state) else owner
    return people


def _fixes(state: State) -> list[tuple[Attempt, Attempt]]:
    """Each result on the card as it is and as the form would have it, for the same people only."""
    people = _on_the_card(state)
    questions = {each.person.key: each for each in form.questions(state)}
    if set(people.values()) != questions.keys():
        return []
    attempts = [(as_it_stands(state, key), questions[person]) for key, person in people.items()]
    if any(attempt.rule != state.rule.id for attempt, _ in attempts):
        return []
    return [(attempt, _fixed(state, attempt, question)) for attempt, question in attempts]


def _fixed(state: State, attempt: Attempt, question: Question) -> Attempt:
    if question.person.key == NOBODY or question.gives_hit_points:
        return with_inputs(
            state, attempt, {**question.texts, **texts_of(HEALTH, question.parsed.inputs)}
        )
    texts = texts_without(HEALTH, question.texts) | texts_of(HEALTH, attempt.inputs)
    house = knowing_surfaces(state, state.rule, attempt.house, texts)
    parsed = form.read_within_maximum(state.rule, texts, house)
    return replace(_with_parsed(replace(attempt, house=house), parsed), gives=False)


def fix_on_offer(state: State) -> str:
    """What "Fix this roll" would change, such as "Height: 35 ft to 53 ft". Empty if nothing."""
    try:
        fixes = _fixes(state)
    except InputError:
        return ""
    whose: dict[str, list[str]] = {}
    for before, after in fixes:
        for line in differences(before, after):
            whose.setdefault(line, []).append(before.who)
    return "; ".join(
        line if len(names) == len(fixes) else f"{line} for {listed(names)}"
        for line, names in whose.items()
    )


def differences(before: Attempt, after: Attempt) -> list[str]:
    if before.inputs == after.inputs:
        return []
    rule = catalogue.find_rule(after.rule)
    tables = read_tables(rule.tables, after.house.tables)[1]
    old, new = (
        read_inputs(rule.fields, {**each.unneeded, **each.inputs}, tables)[0]
        for each in (before, after)
    )

    def shown(field: Field[object], values: dict[str, object]) -> str:
        return field.shown(values[field.name]) if field.name in values else field.default_text

    changes = [(field, shown(field, old), shown(field, new)) for field in rule.relevant(new)]
    return [f"{field.label}: {was} to {now}" for field, was, now in changes if was != now]


def _reworked(state: State, key: str) -> Attempt:
    """With the numbers of whoever it now belongs to, and the hit points that they had before it."""
    attempt, time = as_it_stands(state, key), stored(state, key)[0].time
    if not (character := state.character(attempt.character)):
        raise gone("character")
    fields = catalogue.find_rule(attempt.rule).fields
    taken = [field for field in fields if field.belongs == "character" or field in HEALTH]
    health = health_inputs(state.campaign.hit_points(attempt.character, before=time))
    theirs = texts_for(taken, {**character.values, **health})
    texts = texts_without(taken, all_texts(attempt)) | theirs
    return replace(with_inputs(state, attempt, texts), gives=False)


def rework_on_offer(state: State, key: str) -> str:
    offer = state.revision.rework
    if not offer or offer.entry != key:
        return ""
    return "; ".join(differences(as_it_stands(state, key), offer))


def extras_name(state: State, game: str) -> str:
    return numbered_name(
        EXTRAS_NAME, (each.name for _, each in state.campaign.party(game)), first=1
    )


def _tracked(state: State, key: str, world: World) -> State:
    attempt, new = as_it_stands(state, key), world.new_id()
    game = catalogue.find_rule(attempt.rule).game.id
    extra = make_character(extras_name(state, game), game, {**attempt.unneeded, **attempt.inputs})
    before = state.history
    state = act(state, "", [change(state, keys.CHARACTER(new), replace(extra, extra=True))])
    state = given(state, key, new, world)
    card = state.draft.card
    entry = stored(state, card.entries[0] if key == LINKED and isinstance(card, Logged) else key)[0]
    theirs = replace(attempt, character=new, gives=True)
    state = act(state, "", figure_given(state, theirs, entry.time - 1))
    return as_one_step(state, before, f"tracking {extra.name}")


def given(state: State, key: str, to: str, world: World) -> State:
    """Only whose it is changes. Reworking it with their numbers is then offered."""
    character = state.character(to)
    if to and not character:
        raise gone("character")
    who, wounds = character.name if character else "", {}
    if key == LINKED:
        if state.storage.entries >= MOST_ENTRIES:
            raise InputError("log", "The log is full. Make room under Backup.")
        linked = as_it_stands(state, key)
        attempt = replace(linked, entry=world.new_id(), character=to, who=who, gives=False)
        state = advance(state, Pending((attempt,)), world, None)
        card = state.draft.card
        assert isinstance(card, Logged)
        key = card.entries[0]
        entry = stored(state, key)[0]
    else:
        if not (before := state.campaign.get(keys.ENTRY(key))):
            raise gone("entry")
        entry, wounds[key] = state.campaign.revised(before, None, to, who, world.now)
        state = act(
            state, f"giving it to {who or 'nobody'}", [change(state, keys.ENTRY(key), entry)]
        )
    state = replace(state, revision=Revision(wounds=wounds))
    state = offering_rework(state, key, to, entry.time) if to else state
    return state.closed() if isinstance(state.dialog, model.NamesDialog) else state
