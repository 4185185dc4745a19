"""What one person brings to the form: their numbers, their state, and what was typed for them."""

from pyrules.campaign.characters import Texts, texts_of
from pyrules.campaign.drafts import NOBODY
from pyrules.campaign.health import Vitals, has_hit_points, maximum_of
from pyrules.campaign.storage.loaded import Record
from pyrules.engine import MAX_HP, Rule
from pyrules.engine.frozen import Frozen, replace

from ...session.drafts import health_inputs
from ...session.loading import is_loaded
from ...session.session import Session
from ...widgets.memo import remembered_for_each


class Person(Frozen):
    key: str = NOBODY
    name: str = ""
    brings: Texts = {}  # their saved numbers, their hit points and any injury to be tested
    typed: Texts = {}
    vitals: Vitals | None = None
    injury: Texts = {}
    cause: str = ""  # the entry with that injury
    loading: bool = False  # their hit points are not known yet


def person_on_form(session: Session, key: str) -> Person:
    typed = session.draft.own.get(key, {})
    if not (character := session.character(key)):
        return Person(typed=typed)
    loading = has_hit_points(session.game) and not is_loaded(session, key)
    return _person(key, session.campaign.record(key, character), typed, session.rule, loading)


@remembered_for_each
def _person(key: str, record: Record, typed: Texts, rule: Rule, loading: bool) -> Person:
    vitals = _vitals(record, typed) if has_hit_points(rule.game) and not loading else None
    cause, injury = _injury(record, rule)
    brings = {**record.character.values, **health_inputs(vitals), **injury}
    return Person(key, record.character.name, brings, typed, vitals, injury, cause, loading)


def _vitals(record: Record, typed: Texts) -> Vitals | None:
    """Up to the maximum that the form shows."""
    saved = record.character
    as_typed = replace(saved, values={**saved.values, **texts_of([MAX_HP], typed)})
    return replace(record, character=as_typed if maximum_of(as_typed) else saved).hit_points()


def _injury(record: Record, rule: Rule) -> tuple[str, Texts]:
    """The worst that sets off the form's rule: its entry, and the inputs that it stands for."""
    tested = {
        kind.name: kind.follow_up.inputs
        for kind in rule.game.effects
        if kind.follow_up and kind.follow_up.rule == rule.id
    }
    for condition in record.conditions() if tested else ():
        if condition.effect.kind in tested:
            return condition.entry, tested[condition.effect.kind]
    return "", {}
