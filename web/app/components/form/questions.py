"""The question that the form asks, for each person who is picked. Nothing here touches a result."""

from functools import lru_cache

from pyrules.campaign.characters import Texts, texts_of, texts_without
from pyrules.campaign.drafts import NOBODY
from pyrules.campaign.house import House
from pyrules.engine import HP, MAX_HP, TEMP_HP, Field, InputError, Inputs, Rule
from pyrules.engine.frozen import Frozen
from pyrules.engine.inputs.parsing import is_blank

from ...session.drafts import HEALTH, house_in_use, who_is_picked
from ...session.session import Session
from ...widgets.memo import remembered, remembered_for_each
from ...widgets.texts import Fields, ParsedForm, example_texts, overlaid, read_rule, texts_for
from .people import Person, person_on_form


class Question(Frozen):
    """What the form asks about one person."""

    person: Person
    usual: Texts  # what their controls hold while nothing is typed for them
    texts: Texts
    parsed: ParsedForm

    @property
    def mistake(self) -> InputError | None:
        return next(iter(self.parsed.mistakes.values()), None)

    def is_shared(self, field: Field[object]) -> bool:
        return field.owner(Inputs(self.parsed.values)) == "scene"

    @property
    def cause(self) -> str:
        """The entry with the injury that is tested, unless another was chosen on the form."""
        return self.person.cause if self.person.injury.items() <= self.texts.items() else ""

    @property
    def gives_hit_points(self) -> bool:
        """Whether a figure was typed for a character, and has not been rolled with yet."""
        typed = texts_of(HEALTH, self.person.typed).values()
        return self.person.key != NOBODY and not all(map(is_blank, typed))


@remembered
def questions_on_form(session: Session) -> tuple[Question, ...]:
    """With nobody picked there is still one, even in a group, so that the scene can be set."""
    keys = [key for key, _ in who_is_picked(session)] or [NOBODY]
    people = tuple([person_on_form(session, key) for key in keys])
    return _questions(session.rule, session.draft.texts, people, house_in_use(session))


@remembered
def _questions(
    rule: Rule, typed: Texts, people: tuple[Person, ...], rules: House
) -> tuple[Question, ...]:
    shared = _split(rule)[0]
    scene = overlaid(example_texts(shared), texts_of(shared, typed))
    return tuple([_question(each.key, rule, scene, each, rules) for each in people])


@lru_cache
def _split(rule: Rule) -> tuple[Fields, Fields]:
    shared = [field for field in rule.fields if field.belongs == "scene"]
    return shared, [field for field in rule.fields if field not in shared]


@remembered_for_each
def _question(key: str, rule: Rule, scene: Texts, person: Person, rules: House) -> Question:
    personal = _split(rule)[1]
    # A character's missing number is a mistake to show, and never an example to roll with.
    examples = [each for each in personal if key == NOBODY or each.belongs == "moment"]
    usual = overlaid(example_texts(examples), texts_for(personal, person.brings, blanks=False))
    texts = {**scene, **overlaid(usual, texts_of(personal, person.typed))}
    parsed = _read_for(rule, texts, usual, rules)
    inputs = Inputs(parsed.values)
    if theirs := [each for each in rule.fields if each.owner(inputs) != each.belongs]:
        texts = texts_without(theirs, texts) | texts_of(theirs, person.typed)
        parsed = _read_for(rule, texts, usual, rules)
    return Question(person, usual, texts, parsed)


def _read_for(rule: Rule, texts: Texts, usual: Texts, rules: House) -> ParsedForm:
    """Hit points that are not typed are the usual ones, as far as the maximum allows."""
    if is_blank(texts.get(TEMP_HP.name)):
        texts = {**texts, **texts_of([TEMP_HP], usual)}
    if not is_blank(texts.get(HP.name)) and texts[HP.name] != usual.get(HP.name):
        return read_rule(rule, texts, rules)
    return read_within_maximum(rule, {**texts, **texts_of([HP], usual)}, rules)


def read_within_maximum(rule: Rule, texts: Texts, rules: House) -> ParsedForm:
    parsed = read_rule(rule, texts, rules)
    is_over = HP.name in parsed.mistakes and MAX_HP.name in parsed.values
    return read_rule(rule, texts_without([HP], texts), rules) if is_over else parsed


def fingerprint(session: Session) -> Texts:
    """It changes when the player changes the question, but not when a fall moves hit points."""
    return {each.person.key: _written(each.person.key, each) for each in questions_on_form(session)}


@remembered_for_each
def _written(key: str, question: Question) -> str:
    inputs = question.parsed.inputs
    return str(inputs if key == NOBODY else texts_without(HEALTH, inputs))
