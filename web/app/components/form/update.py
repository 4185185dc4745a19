"""Changing the form. It is a question: nothing here changes what is in the log."""

from typing import assert_never

from pyrules.campaign.characters import Texts, field_name, texts_of, texts_without
from pyrules.campaign.drafts import NOBODY, Draft
from pyrules.campaign.house import House
from pyrules.campaign.storage import keys
from pyrules.engine import (
    ALREADY_DEAD,
    Field,
    InputError,
    Inputs,
    Multiplier,
    Option,
    Rule,
    cleaned,
)
from pyrules.engine.frozen import replace
from pyrules.engine.inputs.parsing import is_blank
from pyrules.engine.rules.multipliers import factor_text
from pyrules.engine.rules.tables import read_tables

from ...session.changes import act, change, with_draft
from ...session.drafts import HEALTH, house_in_use, is_group, picking
from ...session.session import Session
from ...widgets.texts import overlaid, read_fields, typed_over
from . import model
from .questions import Question, questions_on_form


def update(session: Session, message: model.FormMessage) -> Session:
    match message:
        case model.TypeInForm(name, text):
            return _typed(session, name, text)
        case model.UseValue(name, text):
            return _used(session, name, text)
        case model.SwitchFor(name, answer, character):
            shown = session.dialog
            if not isinstance(shown, model.MembersDialog):
                return session
            if answer == "yes":
                return _typed_for(session, name, shown.text, character)
            return _typed_for(session, name, "", character, only_from=shown.text)
        case model.TypeFor(name, text, character):
            return _typed_for(session, name, text, character)
        case model.ClearInput(name):
            return _cleared(session, name)
        case model.OpenMore():
            return session.showing(model.MoreDialog())
        case model.OpenMembers(name, text):
            return session.showing(model.MembersDialog(name, text))
        case model.OpenSurfaces(name):
            return session.showing(model.SurfaceDialog(name))
        case model.AddSurface():
            return _added_surface(session)
        case model.DropBorrowedRules():
            texts = in_own_terms(session, session.rule, session.draft.texts, house_in_use(session))
            return with_draft(session, replace(session.draft, texts=texts, borrowed=None))
        case _:
            assert_never(message)


def _field_of(session: Session, control: str) -> Field[object] | None:
    """A tap can land just after its control has gone."""
    return next((each for each in session.rule.fields if each.name == field_name(control)), None)


def _with_own(draft: Draft, person: str, texts: Texts) -> Draft:
    return replace(draft, own={**draft.own, person: overlaid(draft.own.get(person, {}), texts)})


def _typed(session: Session, control: str, text: str) -> Session:
    """In a group, only the scene has controls on the form."""
    if not (field := _field_of(session, control)):
        return session
    draft, questions = session.draft, questions_on_form(session)
    sharing = next((each for each in questions if each.is_shared(field)), None)
    if not sharing and is_group(session):
        return session
    question = sharing or questions[0]
    typed = typed_over(session.rule.fields, question.texts, control, text)
    if sharing:
        return with_draft(session, replace(draft, texts=overlaid(draft.texts, typed)))
    return with_draft(session, _with_own(draft, question.person.key, typed))


def concerned(session: Session, field: Field[object]) -> list[Question]:
    """The members who each have this input for themselves."""
    return [
        each
        for each in questions_on_form(session)
        if each.person.key != NOBODY
        and not (field in HEALTH and ALREADY_DEAD.name in each.usual)
        and field in each.parsed.fields
        and not each.is_shared(field)
    ]


def _typed_for(
    session: Session, control: str, text: str, character: str, only_from: str = ""
) -> Session:
    draft, field = session.draft, _field_of(session, control)
    for question in concerned(session, field) if field else ():
        holds = only_from in ("", question.parsed.inputs.get(control))
        if holds and character in ("", question.person.key):
            typed = typed_over(session.rule.fields, question.texts, control, text)
            draft = _with_own(draft, question.person.key, typed)
    return with_draft(session, draft)


def _used(session: Session, name: str, text: str) -> Session:
    """It takes the place of any field that stands in for it, too."""
    others = [each for each in session.rule.fields if each.instead_of == name]
    draft = replace(session.draft, texts=texts_without(others, session.draft.texts))
    return _typed(with_draft(session.closed(), draft), name, text)


def _cleared(session: Session, name: str) -> Session:
    if not (field := _field_of(session, name)):
        return session
    draft = session.draft
    texts, own = draft.texts, dict(draft.own)
    for question in questions_on_form(session):
        if question.is_shared(field):
            texts = texts_without([field], texts)
        else:
            own[question.person.key] = texts_without([field], question.person.typed)
    return with_draft(session, replace(draft, texts=texts, own=own))


def filled(session: Session, rule: Rule, texts: Texts, person: str) -> Draft:
    """The form with one person picked, and these texts in place of what it held for the rule."""
    draft = picking(session, [person] if person else [], grouped=False)
    parsed = read_fields(rule.fields, texts, read_tables(rule.tables, None)[1])
    inputs = Inputs(parsed.values)
    # What is required and not given stays, so that the form can still be rolled.
    replaced = [each for each in rule.fields if not each.required or texts_of([each], texts)]
    shared = [each for each in replaced if each.owner(inputs) == "scene"]
    theirs = texts_without(replaced, draft.own.get(person, {})) | texts_without(shared, texts)
    scene = texts_without(shared, draft.texts) | texts_of(shared, texts)
    return replace(draft, rule=rule.id, texts=scene, own={**draft.own, person: theirs})


def in_own_terms(session: Session, rule: Rule, texts: Texts, theirs: House) -> Texts:
    """A surface that only another house has becomes its number, which this one can roll with."""
    fields = [field for field in rule.fields if isinstance(field, Multiplier)]
    ours = session.campaign.house(rule.game.id).for_rule(rule)
    here, there = (
        read_fields(fields, texts, read_tables(rule.tables, each.tables)[1])
        for each in (ours, theirs)
    )
    numbers = {
        name: factor_text(option.times)
        for name, option in there.values.items()
        if name in here.mistakes and isinstance(option, Option)
    }
    return {**texts, **numbers}


def _added_surface(session: Session) -> Session:
    """With a name it joins the house's table. Without one, it is a number for this roll."""
    if not isinstance(session.dialog, model.SurfaceDialog):
        return session
    field = session.rule.field(session.dialog.field)
    assert isinstance(field, Multiplier)
    name, times = session.dialog.search, session.dialog.times
    for other in session.rule.fields:
        if other.instead_of == field.name and not is_blank(text := session.dialog.number):
            if not is_blank(times):
                raise InputError(other.name, f"Give a multiplier or {other.label}, not both.")
            other.read(text, {})
            return _typed(session.closed(), other.name, text)
    if is_blank(times):
        raise InputError("times", "Give a multiplier, such as 0.5 or 2.")
    key = keys.table_key(session.game_id, field.table)
    try:
        if is_blank(name):
            field.read(times, questions_on_form(session)[0].parsed.tables)
            return _used(session, field.name, times)
        name = cleaned("search", name, "a name")
        rows, _ = field.table.read({**(session.campaign.get(key) or {}), name: times})
    except InputError as error:
        raise InputError("times", error.problem) from None
    session = act(session, f"adding {name}", [change(session, key, rows)])
    borrowed, table = session.draft.borrowed, field.table.name
    if borrowed and table in borrowed.tables:
        added = House({}, {table: {**borrowed.tables[table], name: rows[name]}})
        session = with_draft(session, replace(session.draft, borrowed=borrowed.overlaid(added)))
    return _used(session, field.name, name)
