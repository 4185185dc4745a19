"""Who and what the form is about, as far as more than the form needs to know."""

from collections.abc import Sequence

from pyrules.campaign.characters import texts_without
from pyrules.campaign.drafts import NOBODY, Draft
from pyrules.campaign.health import Vitals
from pyrules.campaign.house import House
from pyrules.campaign.storage import keys
from pyrules.campaign.storage.items import Change
from pyrules.campaign.storage.loaded import Party
from pyrules.engine import ALREADY_DEAD, HP, TEMP_HP, Field
from pyrules.engine.frozen import replace
from pyrules.games import catalogue

from ..widgets.texts import Fields
from .changes import change, with_draft
from .session import Session

HEALTH: Fields = (HP, TEMP_HP, ALREADY_DEAD)  # a character's follow from the log


def who_is_picked(session: Session) -> Party:
    """In the party's order, and without anyone who has been deleted."""
    chosen = session.draft.picked
    party = tuple(each for each in session.party if each[0] in chosen) if chosen else ()
    return party if is_group(session) else party[:1]


def is_group(session: Session) -> bool:
    return session.draft.grouped and len(session.party) > 1


def house_in_use(session: Session) -> House:
    own, borrowed = session.campaign.house(session.game_id), session.draft.borrowed
    return (own.overlaid(borrowed) if borrowed else own).for_rule(session.rule)


def health_inputs(vitals: Vitals | None) -> dict[str, str]:
    if vitals is None:
        return {}
    if vitals.dead:
        return {ALREADY_DEAD.name: "yes"}
    temporary = {TEMP_HP.name: str(vitals.temporary)} if vitals.temporary else {}
    return {HP.name: str(vitals.present), **temporary}


def game_fields(session: Session) -> list[Field[object]]:
    return [field for rule in catalogue.rules_of(session.game_id) for field in rule.fields]


def picking(session: Session, picked: Sequence[str], grouped: bool) -> Draft:
    """Typed hit points go, and so do the changed numbers of anyone who is no longer picked."""
    draft = session.draft
    saved = [field for field in game_fields(session) if field.belongs == "character"]
    own = {
        key: texts_without(HEALTH if key in (*picked, NOBODY) else [*HEALTH, *saved], texts)
        for key, texts in draft.own.items()
        if key == NOBODY or session.character(key)
    }
    return replace(draft, picked=tuple(picked), grouped=grouped, own=own)


def without_typed_health(session: Session, characters: Sequence[str]) -> Session:
    """Once a figure is stored for them, it is the one to roll with."""
    own = {
        key: texts_without(HEALTH, texts) if key != NOBODY and key in characters else texts
        for key, texts in session.draft.own.items()
    }
    return with_draft(session, replace(session.draft, own=own))


def without_borrowed(session: Session, ruling: str) -> Session:
    """A ruling that the player has chosen takes the place of a link's."""
    if not (borrowed := session.draft.borrowed):
        return session
    rulings = {name: reading for name, reading in borrowed.rulings.items() if name != ruling}
    rest = replace(borrowed, rulings=rulings) if rulings or borrowed.tables else None
    return with_draft(session, replace(session.draft, borrowed=rest))


def adopted(session: Session, game: str, ruling: str, reading: str) -> Change:
    """A default is not stored, so that two tables which agree store the same."""
    is_default = reading == catalogue.rulings_of(game)[ruling].default
    return change(session, keys.RULING(game, ruling), None if is_default else reading)


def without_the_moment(session: Session, healed: bool) -> Draft:
    """For a new fight. Unless it heals, hit points that were typed are still to be rolled with."""
    fields = [each for each in game_fields(session) if each.belongs != "character"]
    passing = [field for field in fields if healed or field not in HEALTH]
    own = {key: texts_without(passing, texts) for key, texts in session.draft.own.items()}
    return replace(session.draft, own=own)
