"""What one person brings to the form: their numbers, their state, and what was typed for them."""

from pyrules.campaign.characters import Character, Texts, texts_of
from pyrules.campaign.drafts import NOBODY
from pyrules.campaign.health import Vitals, has_hit_points, maximum_of, vitals
from pyrules.engine import MAX_HP
from pyrules.engine.frozen import Frozen, replace

from ...session.drafts import health_inputs
from ...session.loading import is_loaded
from ...session.session import Session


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
    health = None if loading else _vitals(session, key, character, typed)
    cause, injury = _injury(session, key)
    brings = {**character.values, **health_inputs(health), **injury}
    return Person(key, character.name, brings, typed, health, injury, cause, loading)


def _vitals(session: Session, key: str, saved: Character, typed: Texts) -> Vitals | None:
    """Up to the maximum that the form shows."""
    as_typed = replace(saved, values={**saved.values, **texts_of([MAX_HP], typed)})
    character, campaign = as_typed if maximum_of(as_typed) else saved, session.campaign
    return vitals(character, campaign.health(key), campaign.entries_of(key))


def _injury(session: Session, key: str) -> tuple[str, Texts]:
    """The worst that sets off the form's rule: its entry, and the inputs that it stands for."""
    tested = {
        kind.name: kind.follow_up.inputs
        for kind in session.game.effects
        if kind.follow_up and kind.follow_up.rule == session.rule.id
    }
    for condition in session.campaign.conditions(key) if tested else ():
        if condition.effect.kind in tested:
            return condition.entry, tested[condition.effect.kind]
    return "", {}
