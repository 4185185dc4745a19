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

from ..session.changes import act, as_one_step, change, gone
from ..session.session import Revision, Session
from ..widgets.message import World
from ..widgets.texts import ParsedForm, read_rule, texts_for
from . import form, model
from .attempts import advance, as_it_stands, begin, figure_given, offering_rework, stored
from .form import HEALTH, Question
from .model import LINKED
from .people import health_inputs

EXTRAS_NAME = "Orc"


def update(session: Session, message: model.CorrectionMessage, world: World) -> Session:
    match message:
        case model.FixRoll():
            fixed = tuple(after for _, after in _fixes(session))
            purpose: Purpose = "show" if isinstance(session.draft.card, Unlogged) else "revise"
            pending = Pending(fixed, purpose, asked=form.fingerprint(session))
            return begin(session, pending, world) if fixed else session
        case model.SwitchRuling(key, ruling, reading):
            attempt = as_it_stands(session, key)
            changed = replace(attempt, house=attempt.house.overlaid(House({ruling: reading})))
            if key == LINKED:
                return begin(session, Pending((changed,), "show"), world)
            return begin(session, Pending((changed,), "revise", adopts={ruling: reading}), world)
        case model.Give(key, character):
            return given(session, key, character, world)
        case model.Track(key):
            return _tracked(session, key, world)
        case model.OfferRework(key):
            try:
                rework = _reworked(session, key)
            except InputError:  # it has gone meanwhile, or their numbers cannot be used
                return session
            return replace(session, revision=replace(session.revision, rework=rework))
        case model.Rework():
            offer = session.revision.rework
            return begin(session, Pending((offer,), "revise"), world) if offer else session
        case _:
            assert_never(message)


def all_texts(attempt: Attempt) -> dict[str, str]:
    """With the character's numbers that it did not need, since a correction may."""
    fields = catalogue.find_rule(attempt.rule).fields
    return texts_for(fields, {**attempt.unneeded, **attempt.inputs})


def with_inputs(session: Session, attempt: Attempt, texts: Texts) -> Attempt:
    rule = catalogue.find_rule(attempt.rule)
    house = knowing_surfaces(session, rule, attempt.house, texts)
    return _with_parsed(replace(attempt, house=house), read_rule(rule, texts, house))


def _with_parsed(attempt: Attempt, parsed: ParsedForm) -> Attempt:
    if parsed.mistakes:
        raise next(iter(parsed.mistakes.values()))
    gives = texts_of(HEALTH, parsed.inputs) != texts_of(HEALTH, attempt.inputs)
    return replace(attempt, inputs=parsed.inputs, unneeded=parsed.unneeded, gives=gives)


def knowing_surfaces(session: Session, rule: Rule, house: House, texts: Texts | None) -> House:
    """With the surface that is named, or with all, if the house has added it since."""
    for field in rule.fields:
        if isinstance(field, Multiplier):
            table, built = field.table.name, read_tables(rule.tables, house.tables)[1]
            known = {option.name for option in field.options(built)}
            added = {
                name: times
                for name, times in session.campaign.house(rule.game.id)
                .tables.get(table, {})
                .items()
                if name not in known and (texts is None or name == texts.get(field.name))
            }
            if added:
                house = house.overlaid(House({}, {table: {**house.tables.get(table, {}), **added}}))
    return house


def _on_the_card(session: Session) -> dict[str, str]:
    """Who each result is about on the form, if the form has changed since."""
    card = session.draft.card
    if card is None or card.asked is None:
        return {}
    has_figure = any(each.gives_hit_points for each in form.questions(session))
    if card.asked == form.fingerprint(session) and not has_figure:
        return {}
    if isinstance(card, Unlogged):
        return {LINKED: NOBODY}
    people = {}
    for key, rolled_for in zip(card.entries, card.people, strict=False):
        owner = stored(session, key)[0].character
        # A foe who was tracked from nobody's roll still has nobody's numbers.
        tracked = rolled_for == NOBODY and (it := session.character(owner)) and it.extra
        people[key] = NOBODY if tracked and not form.picked(session) else owner
    return people


def _fixes(session: Session) -> list[tuple[Attempt, Attempt]]:
    """Each result on the card as it is and as the form would have it, for the same people only."""
    people = _on_the_card(session)
    questions = {each.person.key: each for each in form.questions(session)}
    if set(people.values()) != questions.keys():
        return []
    attempts = [(as_it_stands(session, key), questions[person]) for key, person in people.items()]
    if any(attempt.rule != session.rule.id for attempt, _ in attempts):
        return []
    return [(attempt, _fixed(session, attempt, question)) for attempt, question in attempts]


def _fixed(session: Session, attempt: Attempt, question: Question) -> Attempt:
    if question.person.key == NOBODY or question.gives_hit_points:
        return with_inputs(
            session, attempt, {**question.texts, **texts_of(HEALTH, question.parsed.inputs)}
        )
    texts = texts_without(HEALTH, question.texts) | texts_of(HEALTH, attempt.inputs)
    house = knowing_surfaces(session, session.rule, attempt.house, texts)
    parsed = form.read_within_maximum(session.rule, texts, house)
    return replace(_with_parsed(replace(attempt, house=house), parsed), gives=False)


def fix_on_offer(session: Session) -> str:
    """What "Fix this roll" would change, such as "Height: 35 ft to 53 ft". Empty if nothing."""
    try:
        fixes = _fixes(session)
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


def _reworked(session: Session, key: str) -> Attempt:
    """With the numbers of whoever it now belongs to, and the hit points that they had before it."""
    attempt, time = as_it_stands(session, key), stored(session, key)[0].time
    if not (character := session.character(attempt.character)):
        raise gone("character")
    fields = catalogue.find_rule(attempt.rule).fields
    taken = [field for field in fields if field.belongs == "character" or field in HEALTH]
    health = health_inputs(session.campaign.hit_points(attempt.character, before=time))
    theirs = texts_for(taken, {**character.values, **health})
    texts = texts_without(taken, all_texts(attempt)) | theirs
    return replace(with_inputs(session, attempt, texts), gives=False)


def rework_on_offer(session: Session, key: str) -> str:
    offer = session.revision.rework
    if not offer or offer.entry != key:
        return ""
    return "; ".join(differences(as_it_stands(session, key), offer))


def extras_name(session: Session, game: str) -> str:
    return numbered_name(
        EXTRAS_NAME, (each.name for _, each in session.campaign.party(game)), first=1
    )


def _tracked(session: Session, key: str, world: World) -> Session:
    attempt, new = as_it_stands(session, key), world.new_id()
    game = catalogue.find_rule(attempt.rule).game.id
    extra = make_character(extras_name(session, game), game, {**attempt.unneeded, **attempt.inputs})
    before = session.history
    session = act(session, "", [change(session, keys.CHARACTER(new), replace(extra, extra=True))])
    session = given(session, key, new, world)
    card = session.draft.card
    entry = stored(session, card.entries[0] if key == LINKED and isinstance(card, Logged) else key)[
        0
    ]
    theirs = replace(attempt, character=new, gives=True)
    session = act(session, "", figure_given(session, theirs, entry.time - 1))
    return as_one_step(session, before, f"tracking {extra.name}")


def given(session: Session, key: str, to: str, world: World) -> Session:
    """Only whose it is changes. Reworking it with their numbers is then offered."""
    character = session.character(to)
    if to and not character:
        raise gone("character")
    who, wounds = character.name if character else "", {}
    if key == LINKED:
        if session.storage.entries >= MOST_ENTRIES:
            raise InputError("log", "The log is full. Make room under Backup.")
        linked = as_it_stands(session, key)
        attempt = replace(linked, entry=world.new_id(), character=to, who=who, gives=False)
        session = advance(session, Pending((attempt,)), world, None)
        card = session.draft.card
        assert isinstance(card, Logged)
        key = card.entries[0]
        entry = stored(session, key)[0]
    else:
        if not (before := session.campaign.get(keys.ENTRY(key))):
            raise gone("entry")
        entry, wounds[key] = session.campaign.revised(before, None, to, who, world.now)
        session = act(
            session, f"giving it to {who or 'nobody'}", [change(session, keys.ENTRY(key), entry)]
        )
    session = replace(session, revision=Revision(wounds=wounds))
    session = offering_rework(session, key, to, entry.time) if to else session
    return session.closed() if isinstance(session.dialog, model.NamesDialog) else session
