"""What shows on the closed form: every input that is not at its usual value has a place here."""

from collections.abc import Iterator, Sequence

from pyrules.campaign.characters import texts_of
from pyrules.campaign.drafts import NOBODY
from pyrules.engine import ALREADY_DEAD, HP, MAX_HP, TEMP_HP, Field, Flag, Inputs, Rule
from pyrules.engine.frozen import Frozen
from pyrules.engine.inputs.part_fields import ByPart

from ...widgets.memo import remembered
from ...widgets.texts import read_fields
from .questions import Question


class Chip(Frozen):
    """A value in a few words, and those who have it."""

    field: Field[object]
    words: str
    offered: str = ""  # the text that switches it on, for one that shows even while it is off
    whose: tuple[Question, ...] = ()
    wrong: bool = False

    @property
    def is_a_switch(self) -> bool:
        return isinstance(self.field, Flag) and self.offered == "yes"


class Face(Frozen):
    """Each control comes with the question that it shows."""

    rows: tuple[tuple[Field[object], Question], ...]
    brought: tuple[tuple[Field[object], Question], ...]  # by a chip that is on
    chips: tuple[Chip, ...]
    folded: tuple[tuple[Field[object], Question], ...]  # under More


@remembered
def face_of(rule: Rule, questions: Sequence[Question], grouped: bool) -> Face:
    rows, brought, folded = [], [], []
    offered: list[Chip] = []
    chosen: list[Chip] = []
    for field in rule.fields:
        concerned = [each for each in questions if field in each.parsed.fields]
        if grouped:  # with nobody in it yet, there is only the scene
            concerned = [it for it in concerned if it.person.key != NOBODY or it.is_shared(field)]
        if field is ALREADY_DEAD:  # a character's death shows on their name, but a link's does not
            chosen += _chosen(
                field, [each for each in concerned if field.name in each.person.typed]
            )
        if not concerned or field is ALREADY_DEAD:
            continue
        offered += _offered(field, concerned)
        # In a group, only the scene's inputs have a control.
        sharing = [each for each in concerned if not grouped or each.is_shared(field)]
        others = [each for each in concerned if grouped and not each.is_shared(field)]
        if sharing and _is_brought(rule, field, sharing[0]):
            brought.append((field, sharing[0]))
        elif sharing and _is_a_row(field, sharing[0]):
            rows.append((field, sharing[0]))
        elif sharing:
            folded += [] if field.instead_of else [(field, sharing[0])]
            chosen += _chosen(field, sharing[:1])
        if others and field is not HP:
            folded += [(field, others[0])] if field.belongs != "character" else []
            chosen += _chosen(field, others)
    return Face(tuple(rows), tuple(brought), (*offered, *chosen), tuple(folded))


def _is_a_row(field: Field[object], question: Question) -> bool:
    if field.instead_of:  # it is chosen in the other field's list
        return bool(question.texts.get(field.name))
    if field is MAX_HP:
        return MAX_HP.name not in question.usual
    if field.belongs == "moment":
        return field is HP or field.required
    return field.main and (field.belongs == "scene" or question.person.key == NOBODY)


def _is_brought(rule: Rule, field: Field[object], question: Question) -> bool:
    """Whether it matters only because of something that was chosen for this moment."""
    if not field.when or field.belongs == "moment":
        return False
    chosen = {each.name for each in rule.fields if each.offers}
    values = question.parsed.values
    return not field.matters(Inputs({name: values[name] for name in values.keys() - chosen}))


def _value(field: Field[object], question: Question) -> object:
    return question.parsed.values.get(field.name, field.default)


def usual_value(field: Field[object], question: Question) -> object:
    """The character's own, or else the default."""
    if not (usual := texts_of([field], question.usual)):
        return field.default
    if usual == texts_of([field], question.texts) and field.name in question.parsed.values:
        return question.parsed.values[field.name]
    return read_fields([field], usual, question.parsed.tables).values.get(field.name, field.default)


def _offered(field: Field[object], questions: Sequence[Question]) -> Iterator[Chip]:
    for value in field.offers:
        whose = tuple([each for each in questions if _value(field, each) == value])
        yield Chip(field, field.phrase(value), field.written(value)[field.name], whose)


def _chosen(field: Field[object], questions: Sequence[Question]) -> Iterator[Chip]:
    having: dict[str, list[Question]] = {}
    for question in questions:
        if words := _unusual(field, question):
            having.setdefault(words, []).append(question)
    for words, whose in having.items():
        yield Chip(field, words, "", tuple(whose), field.name in whose[0].parsed.mistakes)


def _unusual(field: Field[object], question: Question) -> str:
    if field.name in question.parsed.mistakes:
        return f"Check {field.label}"
    value = _value(field, question)
    if field.belongs == "character" and question.person.key != NOBODY:
        saved = usual_value(field, question)
        if value == saved:
            return ""
        now, was = (field.default_text if it is None else field.shown(it) for it in (value, saved))
        return f"{field.label} {now} (saved: {was})"
    usual = usual_value(field, question) if field is TEMP_HP else field.default
    if value == usual or value in field.offers:
        return ""
    by_part = isinstance(field, ByPart) and len(
        texts_of([field], question.parsed.inputs).keys() - {field.name}
    )
    return f"{field.label}: {field.shown(value)}" if by_part else field.phrase(value)


def summary(face: Face, question: Question) -> list[str]:
    """A picked character's own numbers, where they are not the defaults."""
    elsewhere = [MAX_HP, *(chip.field for chip in face.chips)]
    return [
        field.phrase(value)
        for field, _ in face.folded
        if field.belongs == "character"
        and field not in elsewhere
        and (value := _value(field, question)) != field.default
    ]
