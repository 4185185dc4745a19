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

from ...session.changes import as_one_step, gone, with_draft, with_form
from ...session.commands import Announce, Focus
from ...session.drafts import HEALTH, house_in_use, is_group, who_is_picked
from ...session.session import Session
from ...widgets.elements import element_id
from ...widgets.message import World
from ...widgets.texts import read_rule, texts_for
from ..form.face import face_of
from ..form.model import MembersDialog, MoreDialog
from ..form.questions import Question, fingerprint, questions_on_form
from ..form.update import filled
from .attempts import advance, as_it_stands, dice_for, has_typed_dice, result_of
from .model import DiceDialog, FollowUp, InsistDialog


def roll(session: Session, world: World, *, discarding: bool) -> Session:
    if has_typed_dice(session.draft.pending) and not discarding:
        return session.showing(DiceDialog(interrupted=True))
    session, everyone = session.closed(), questions_on_form(session)
    if is_group(session) and not who_is_picked(session):
        return session.saying("Pick who is in the group first.")
    if everyone[1:] and session.storage.entries + len(everyone) > MOST_ENTRIES:
        return session.saying("The log is too full for a group. Make room under Backup.")
    if any(each.person.loading for each in everyone):
        return session.saying_briefly("Their hit points are still being read. Tap Roll again.")
    for question in everyone:
        if question.mistake:
            return _pointing_at(session, question, question.mistake)
    house = house_in_use(session)
    attempts = [
        Attempt(
            entry=world.new_id(),
            rule=session.rule.id,
            inputs=each.parsed.inputs,
            house=house,
            character=each.person.key,
            who=each.person.name,
            cause=each.cause,
            unneeded=each.parsed.unneeded,
            gives=each.gives_hit_points or _starts_from_other_points(session, each),
        )
        for each in everyone
    ]
    return _anew(session, Pending(tuple(attempts), asked=fingerprint(session)), world)


def _starts_from_other_points(session: Session, question: Question) -> bool:
    """As with a maximum that was changed on the form."""
    if (points := question.parsed.values.get(HP.name)) is None:
        return False
    vitals = session.campaign.hit_points(question.person.key)
    return vitals is None or points != vitals.present


def roll_if_all_showed(session: Session, shown: Texts, world: World) -> Session:
    """The form that shows before Python has no names and no chips."""
    question, as_shown = (
        questions_on_form(session)[0],
        read_rule(session.rule, shown, house_in_use(session)),
    )
    same = all(
        question.parsed.values.get(each.name, each.default)
        == as_shown.values.get(each.name, each.default)
        for each in question.parsed.fields
    )
    if same and not who_is_picked(session):
        return roll(session, world, discarding=False)
    return session.saying("Nothing was rolled yet: this is the whole form. Check it, and tap Roll.")


def _anew(session: Session, pending: Pending, world: World) -> Session:
    """It takes the place of any roll that was waiting."""
    session = with_draft(session, replace(session.draft, pending=None))
    return advance(session, pending, world, dice_for(session, world))


def _pointing_at(session: Session, question: Question, mistake: InputError) -> Session:
    field, grouped = session.rule.field(field_name(mistake.name)), is_group(session)
    problem, place = f"{field.label}: {mistake.problem}", "form"
    if grouped and not question.is_shared(field):
        if field.belongs == "character":
            return session.saying(f"{question.person.name}. {problem} Edit them under Party.")
        session, place = session.showing(MembersDialog(field.name)), f"for-{question.person.key}"
    elif field in dict(face_of(session.rule, questions_on_form(session), grouped).folded):
        session, place = session.showing(MoreDialog()), "more"
    return session.then(Focus(element_id(place, mistake.name)), Announce(problem))


def sequel(session: Session, key: str, world: World) -> Session:
    """It is put on the form, where it can be seen and fixed like any other roll."""
    earlier, result = as_it_stands(session, key), result_of(session, key)
    if not (follows := result.sequel):
        raise gone("roll")
    rule = catalogue.find_rule(follows.rule)
    owner = session.character(earlier.character)
    if owner:
        passing = [each for each in rule.fields if each.belongs == "moment"]
        inputs = dict(texts_without(passing, earlier.inputs).items() - owner.values.items())
    else:
        inputs = texts_without(HEALTH, earlier.inputs)
        if HP_LEFT.name in result.outcome:
            inputs[HP.name] = str(result.outcome[HP_LEFT.name])
    texts = texts_for(rule.fields, {**inputs, **follows.inputs}, blanks=False)
    form, before = filled(session, rule, texts, earlier.character if owner else ""), session.history
    session = roll(with_form(session.without_dialogs(), "", form), world, discarding=False)
    return as_one_step(session, before, "the roll")


def follow_up(session: Session, message: FollowUp, world: World) -> Session:
    """The form stays as it is: the character's own numbers are all that this needs."""
    entry, kind = (
        session.campaign.get(keys.ENTRY(message.entry)),
        session.game.effect_kind(message.kind),
    )
    character = entry and session.character(entry.character)
    if not (entry and character and kind and kind.follow_up):
        raise gone("injury")
    entries = session.campaign.entries_of(entry.character)
    if not message.insisting and already_used(entries, message.entry, session.now):
        return session.showing(InsistDialog(message.entry, message.kind))
    if has_typed_dice(session.draft.pending):
        return session.showing(DiceDialog(interrupted=True))
    rule = catalogue.find_rule(kind.follow_up.rule)
    attempt = Attempt(
        entry=world.new_id(),
        rule=rule.id,
        inputs={**texts_of(rule.fields, character.values), **kind.follow_up.inputs},
        house=session.campaign.house(session.game_id).for_rule(rule),
        character=entry.character,
        who=character.name,
        cause=message.entry,
    )
    return _anew(session, Pending((attempt,)), world)
