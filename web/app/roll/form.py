"""What the form shows, and whom it is about. Nothing here touches a result."""

from pyrules.campaign.characters import Character, Texts, texts_of, texts_without
from pyrules.campaign.house import House
from pyrules.campaign.storage.loaded import Party
from pyrules.engine import Frozen, InputError, Rule

from ..core.state import State
from ..memo import remembered
from ..widgets.texts import ParsedForm, example_texts, overlaid, read_rule, texts_for

_read = remembered(read_rule)


def picked(state: State) -> Party:
    """In the party's order, and without anyone who has been deleted."""
    chosen = state.draft.picked
    return tuple(each for each in state.party if each[0] in chosen) if chosen else ()


def is_group(state: State) -> bool:
    return state.draft.grouped and len(state.party) > 1


def sole(state: State) -> Character | None:
    """The one character whose numbers are on the form."""
    return None if is_group(state) else next((each for _, each in picked(state)), None)


def house(state: State) -> House:
    own, borrowed = state.campaign.house(state.game_id), state.draft.borrowed
    return (own.overlaid(borrowed) if borrowed else own).for_rule(state.rule)


@remembered
def _texts(
    rule: Rule, units: Texts, typed: Texts, character: Character | None, overrides: Texts
) -> Texts:
    texts = texts_of(rule.fields, overlaid(example_texts(rule.fields, units), typed))
    if character is None:
        return texts
    personal = [field for field in rule.fields if field.belongs != "scene"]
    theirs = overlaid(texts_for(personal, character.values), texts_of(personal, overrides))
    return texts_without(personal, texts) | theirs


def texts_of_member(state: State, character: Character | None) -> Texts:
    """The form's scene, with a character's own numbers."""
    draft = state.draft
    overrides = {} if is_group(state) else draft.overrides
    return _texts(state.rule, state.settings.units, draft.texts, character, overrides)


def shown_texts(state: State) -> Texts:
    return texts_of_member(state, sole(state))


def parsed(state: State, character: Character | None) -> ParsedForm:
    return _read(state.rule, texts_of_member(state, character), house(state))


class Asked(Frozen):
    """What the form asks for one person: their inputs, or else the first mistake."""

    character: str
    who: str
    inputs: Texts | InputError


@remembered
def _asked(
    rule: Rule, units: Texts, typed: Texts, overrides: Texts, people: Party, rules: House
) -> tuple[Asked, ...]:
    def one(key: str, character: Character | None) -> Asked:
        found = _read(rule, _texts(rule, units, typed, character, overrides), rules)
        mistake = next(iter(found.mistakes.values()), None)
        return Asked(key, character.name if character else "", mistake or found.inputs)

    return tuple([one(key, character) for key, character in people] or [one("", None)])


def asked(state: State) -> tuple[Asked, ...]:
    """The odds and Roll share this, so a large group's form is read once."""
    draft, people, grouped = state.draft, picked(state), is_group(state)
    if grouped and not people:
        return ()
    overrides, people = ({}, people) if grouped else (draft.overrides, people[:1])
    return _asked(state.rule, state.settings.units, draft.texts, overrides, people, house(state))


def own_texts(state: State) -> Texts:
    """What the player has put on the form, as opposed to what a character brings to it."""
    if not picked(state):
        return shown_texts(state)
    personal = [field for field in state.rule.fields if field.belongs != "scene"]
    overrides = {} if is_group(state) else texts_of(personal, state.draft.overrides)
    return texts_without(personal, shown_texts(state)) | overrides
