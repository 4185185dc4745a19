"""Where each input goes on the closed form. Any that is not at its usual value has a place."""

from collections.abc import Iterator, Sequence
from typing import Literal

from pyrules.campaign.texts import keep_texts
from pyrules.engine import (
    ALREADY_DEAD,
    HP,
    MAX_HP,
    DiceField,
    Field,
    Flag,
    Inputs,
    Length,
    Percent,
    Rule,
    Whole,
)
from pyrules.engine.frozen import Frozen

from ...components.form.questions import NOT_ON_THE_FORM, Question
from ...widgets.memo import remember
from ...widgets.texts import read_fields

# A row of the card; a small box beside the trap's, the figures' or a chip's other inputs; the line
# of a person's numbers; a chip, unless it is at its usual value; or nowhere.
Spot = Literal["row", "trap", "figures", "brought", "numbers", "chip", ""]
Placed = list[tuple[Field[object], Question]]  # each with the question that its control shows


class Chip(Frozen):
    """A chip is a value in a few words, and those who have it."""

    field: Field[object]
    words: str
    offered: str = ""  # the text that switches it on, for one that shows even while it is off
    whose: tuple[Question, ...] = ()
    wrong: bool = False

    @property
    def is_switch(self) -> bool:
        return isinstance(self.field, Flag) and self.offered == "yes"


class Layout(Frozen):
    spots: dict[Spot, Placed]
    chips: list[Chip]
    folded: Placed  # under More

    def at(self, spot: Spot) -> Placed:
        return self.spots.get(spot, [])


@remember
def lay_out(rule: Rule, questions: Sequence[Question], grouped: bool) -> Layout:
    spots: dict[Spot, Placed] = {}
    offered: list[Chip] = []
    chosen: list[Chip] = []
    folded: Placed = []
    for field in rule.fields:
        concerned = [each for each in questions if field in each.parsed.fields]
        # In a group, only the scene's inputs have a control.
        sharing = [each for each in concerned if not grouped or each.shares(field)]
        members = [each for each in concerned if grouped and each.key and not each.shares(field)]
        offered += _offer_chips(field, [*sharing, *members])
        spot = _choose_spot(rule, field, sharing[0]) if sharing else ""
        if spot:
            spots.setdefault(spot, []).append((field, sharing[0]))
        if spot == "chip" or (spot == "numbers" and _is_changed(field, sharing[0])):
            chosen += _list_chips(field, sharing[:1])
        chosen += _list_chips(field, members) if field not in (HP, ALREADY_DEAD) else []
        first = next(iter([*sharing, *members]), None)
        is_apart = field.instead_of or field is HP or spot in ("row", "brought")
        if first and not is_apart and not (first.key and field in NOT_ON_THE_FORM):
            folded.append((field, first))
    return Layout(spots, [*offered, *chosen], folded)


def _choose_spot(rule: Rule, field: Field[object], question: Question) -> Spot:
    if question.key and field in (MAX_HP, ALREADY_DEAD):  # the line of hit points tells both
        return ""
    if field in (HP, MAX_HP):
        return "" if question.key and question.value(ALREADY_DEAD) else "row"
    if field.instead_of:  # it is chosen in the other field's list
        return "row" if question.texts.get(field.name) else ""
    if field.belongs == "status" and isinstance(field, Whole):
        return "figures" if field.main or field.name in question.texts else ""
    if _is_trap(field):
        return "trap" if field.name in question.texts else ""
    if field.belongs == "moment":
        is_injury = question.injury and any(field.name in it.inputs for _, it in question.injuries)
        return "row" if field.required else "" if is_injury else "chip"
    if _depends_on(field, [each for each in rule.fields if each.offers], question):
        return "brought"
    if field.main and _depends_on(field, list(filter(_is_trap, rule.fields)), question):
        return "trap"
    if field.belongs == "character":
        return "row" if field.main and not question.key else "numbers"
    return "row" if field.main else "chip"


def _is_trap(field: Field[object]) -> bool:
    """A trap's input is a number in the scene that most scenes do without."""
    is_number = isinstance(field, Whole | Length | DiceField)
    return is_number and field.belongs == "scene" and not field.main


def _depends_on(field: Field[object], others: Sequence[Field[object]], question: Question) -> bool:
    """Return whether an input matters only because of what some others hold."""
    values = question.parsed.values
    rest = values.keys() - {each.name for each in others}
    return bool(field.when) and not field.matters(Inputs({name: values[name] for name in rest}))


def find_usual(field: Field[object], question: Question) -> object:
    """Return the character's saved value, or else the default."""
    usual = keep_texts([field], question.usual)
    if not (usual and question.key and field.belongs == "character"):
        return field.default
    if usual == keep_texts([field], question.texts):
        return question.value(field)
    return read_fields([field], usual, question.parsed.tables).values.get(field.name, field.default)


def _is_changed(field: Field[object], question: Question) -> bool:
    """Return whether one of a person's numbers needs a chip: it is wrong, or not as saved."""
    is_unsaved = question.key and question.value(field) != find_usual(field, question)
    return bool(is_unsaved or field.name in question.parsed.mistakes)


def _offer_chips(field: Field[object], questions: Sequence[Question]) -> Iterator[Chip]:
    for value in field.offers if questions else ():
        whose = tuple([each for each in questions if each.value(field) == value])
        yield Chip(field, field.phrase(value), field.written(value)[field.name], whose)


def _list_chips(field: Field[object], questions: Sequence[Question]) -> Iterator[Chip]:
    having: dict[str, list[Question]] = {}
    for question in questions:
        if words := _phrase_unusual(field, question):
            having.setdefault(words, []).append(question)
    for words, whose in having.items():
        yield Chip(field, words, "", tuple(whose), field.name in whose[0].parsed.mistakes)


def _phrase_unusual(field: Field[object], question: Question) -> str:
    if field.name in question.parsed.mistakes:
        return f"Check {field.label}"
    value, usual = question.value(field), find_usual(field, question)
    if value == usual or value in field.offers:
        return ""
    if question.key and field.belongs == "character":
        now, was = (field.default_text if it is None else field.shown(it) for it in (value, usual))
        return f"{field.label} {now} (saved: {was})"
    return field.phrase(value)


def phrase_numbers(layout: Layout) -> list[str]:
    """Return the scores that decide a roll, and any other number that is not at its default."""
    in_chips, phrases = [chip.field for chip in layout.chips], []
    for field, question in layout.at("numbers"):
        value = question.value(field)
        by_part = keep_texts([field], question.parsed.inputs).keys() - {field.name}
        is_score = isinstance(field, Percent) and value
        if (
            field not in in_chips
            and not _is_stand_in(field, question)
            and (is_score or value != field.default)
        ):
            # A character's editor has theirs in full, but nobody has only this line.
            in_full = by_part and not question.key
            phrases.append(
                f"{field.label}: {field.shown(value)}" if in_full else field.phrase(value)
            )
    return phrases


def phrase_stand_ins(rule: Rule, layout: Layout, questions: Sequence[Question]) -> list[str]:
    """Return the scores of ours that would decide the roll, and have no row to say so in."""
    return [
        field.phrase(field.default)
        for field in rule.fields
        if field.belongs == "character" and field not in dict(layout.at("row"))
        if any(_is_stand_in(field, each) for each in questions)
    ]


def _is_stand_in(field: Field[object], question: Question) -> bool:
    parsed = question.parsed
    return (
        field.stand_in
        and field in parsed.fields
        and field.name not in {*parsed.values, *parsed.mistakes}
    )
