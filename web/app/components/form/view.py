"""The closed form: one card of rows, this moment's chips, and the inputs that they bring."""

from collections.abc import Sequence

import htpy as h

from pyrules.campaign.drafts import NOBODY
from pyrules.campaign.health import Given
from pyrules.engine import (
    HP,
    MAX_HP,
    TEMP_HP,
    Choice,
    Field,
    Multiplier,
    capitalised,
    listed,
)
from pyrules.engine.frozen import Frozen, replace

from ...session.drafts import is_group
from ...session.session import Session
from ...widgets.controls import Control, chosen_option, control_for, control_region, field_row, note
from ...widgets.elements import button, form_attributes, truth, unseen
from ...widgets.icons import icon
from ...widgets.message import Message
from ...widgets.regions import Branch, Leaf, Region, leaf
from . import model
from .face import Chip, Face, face_of, summary, usual_value
from .length_view import length_region
from .questions import Question, questions_on_form

MOST_SEGMENTS = 4


def control_on_form(
    field: Field[object], question: Question, place: str, parts_open: Sequence[str] = ()
) -> Control:
    """A number that is typed over a character's own says so."""
    typing, person = model.TypeInForm("", ""), question.person
    control = control_for(field, place, typing, question.texts, question.parsed, parts_open)
    control = replace(control, helped=place != "form", named=())
    if person.key == NOBODY or field.belongs != "character":
        return control
    saved = usual_value(field, question)
    if saved == (field.default if control.value is None else control.value):
        return control
    words = field.default_text if saved is None else field.shown(saved)
    return replace(control, remark=f"Not saved: {person.name} has {words}")


def form(session: Session, submit: Message, ruler: Region | None, bar: Region) -> Region:
    questions, grouped = questions_on_form(session), is_group(session)
    face = face_of(session.rule, questions, grouped)
    rows = _rows(session, face, questions, ruler)
    brought = [control_on_form(*each, "form") for each in face.brought]
    return Branch(
        "form",
        leaf("borrowed", _borrowed).styled("notice") if session.draft.borrowed else None,
        Branch("scene", *rows, attributes={"class": "card"}) if rows else None,
        leaf("chips", _chips, [_worded(chip, len(questions), grouped) for chip in face.chips]),
        leaf("brought", _brought, brought).styled("card") if brought else None,
        bar,
        tag="form",
        attributes=form_attributes(submit, model.TypeInForm),
    )


def _borrowed() -> h.Node:
    return [
        h.span["The link's house rules are in use."],
        button("Use mine", model.DropBorrowedRules(), "quiet"),
    ]


def _rows(
    session: Session, face: Face, questions: tuple[Question, ...], ruler: Region | None
) -> list[Region]:
    controls = {each[0]: control_on_form(*each, "form") for each in face.rows}
    curve, question, grouped = session.rule.curve, questions[0], is_group(session)
    regions = [length_region(controls.pop(curve.field), ruler)] if curve else []
    present, maximum = controls.pop(HP, None), controls.pop(MAX_HP, None)
    regions += map(_row, controls.values())
    if HP in session.rule.fields:
        regions.append(_health(questions, grouped, present, maximum).styled("field"))
    name, numbers = question.person.name, " · ".join(summary(face, question))
    if question.person.key and not grouped and (numbers or not regions):
        line = leaf("numbers", _leading, name, numbers or "the defaults", model.OpenMore())
        regions.append(line.styled("field"))
    return regions


def _row(control: Control) -> Region:
    field, id = control.field, f"{control.id}-field"
    if isinstance(field, Choice) and len(field.choices) <= MOST_SEGMENTS:
        return leaf(id, _segments, control, field).styled("field")
    if isinstance(field, Multiplier):
        return leaf(id, _picker, control).styled("field")
    return control_region(control)


def _segments(control: Control, field: Choice) -> h.Node:
    chosen = control.value or field.default
    return h.div(class_="segments", role="radiogroup", aria_label=field.label)[
        [
            h.label[
                h.input(
                    id=control.id if name == chosen else None,
                    type="radio",
                    name=field.name,
                    value=name,
                    checked=name == chosen,
                ),
                h.span[capitalised(label)],
            ]
            for name, label in field.choices.items()
        ]
    ]


def _picker(control: Control) -> h.Node:
    name = control.field.name
    label: h.Node = [h.span[control.field.short], " ", h.b[chosen_option(control)]]
    opening = model.OpenSurfaces(name)
    return [
        button(
            label,
            opening,
            "line picker",
            id=control.id,
            name=name,
            **control.marks(name),
        ),
        note(control),
    ]


def _leading(label: str, words: str, message: model.FormMessage) -> h.Node:
    return button([h.span[h.bdi[label]], " ", h.small[words]], message, "line leads")


def _health(
    questions: tuple[Question, ...], grouped: bool, present: Control | None, maximum: Control | None
) -> Leaf:
    question = questions[0]
    if grouped:
        typed = [
            f"{each.person.name} {'to check' if HP.name in each.parsed.mistakes else text}"
            for each in questions
            if (text := each.person.typed.get(HP.name, "").strip())
        ]
        words = f"typed: {', '.join(typed)}" if typed else "as on their names"
        return leaf("health", _leading, HP.label, words, model.OpenMembers(HP.name))
    vitals = question.person.vitals
    if question.person.loading or not present or (vitals and vitals.dead):
        words = "…" if question.person.loading else "Dead: a fall gives only its damage"
        return leaf("health", _without_points, words)
    if HP.name not in question.person.typed and present.value is not None and vitals:
        present = replace(present, texts={HP.name: str(present.value)})
    return leaf("health", _hit_points, present, maximum, hit_points_note(question, not maximum))


def _without_points(words: str) -> h.Node:
    return h.div(class_="entry")[h.span[HP.label], h.small[words]]


def hit_points_note(question: Question, with_maximum: bool = True) -> str:
    """Such as "of 45, since the last fall"."""
    values, vitals = question.parsed.values, question.person.vitals
    words = [f"of {values[MAX_HP.name]}"] if with_maximum and MAX_HP.name in values else []
    if vitals and vitals.temporary and TEMP_HP.name not in question.person.typed:
        words.append(f"and {vitals.temporary} temporary")
    if vitals and values.get(HP.name) != vitals.present and question.gives_hit_points:
        words.append("as typed" if vitals.is_full else f"was {vitals.present}")
    elif vitals and vitals.moved_by and not vitals.is_full:
        words.append("as last set" if isinstance(vitals.moved_by, Given) else "since the last fall")
    return ", ".join(words)


def _hit_points(present: Control, maximum: Control | None, words: str) -> h.Node:
    def box(control: Control, **labelled: str) -> h.Node:
        entry = control.input(
            control.field.name, "numeric", placeholder=control.placeholder or "?", **labelled
        )
        return h.span(class_="box")[entry]

    return [
        h.div(class_="entry")[
            h.label(for_=present.id)[HP.label],
            box(present),
            [h.small["of"], box(maximum, aria_label=MAX_HP.label)] if maximum else None,
            words and h.small[words],
        ],
        note(present),
        note(replace(maximum, remark="")) if maximum else None,
    ]


class _Worded(Frozen):
    """A chip as it is drawn."""

    field: Field[object]
    words: str
    on: bool
    tap: model.FormMessage | None  # none for a switch
    wrong: bool = False
    offered: bool = False


def _worded(chip: Chip, picked: int, grouped: bool) -> _Worded:
    field, on, words = chip.field, bool(chip.whose), capitalised(chip.words)
    personal = grouped and not (on and chip.whose[0].is_shared(field))
    if personal and on:
        names = [each.person.name for each in chip.whose]
        words += f": {'all' if len(names) == picked > 1 else listed(names)}"
    tap: model.FormMessage | None = model.ClearInput(field.name)
    if personal and field.belongs != "character":
        tap = model.OpenMembers(field.name, chip.offered)
    elif chip.wrong:
        tap = model.OpenMore() if not personal else tap
    elif chip.offered and not on:
        tap = model.TypeInForm(field.name, chip.offered)
    return _Worded(
        field,
        words,
        on,
        None if chip.is_a_switch and not grouped else tap,
        chip.wrong,
        bool(chip.offered),
    )


def _chips(chips: list[_Worded]) -> h.Node:
    return [[_chip(each) for each in chips], button("More…", model.OpenMore(), "quiet", id="more")]


def _chip(chip: _Worded) -> h.Node:
    name = chip.field.name
    if chip.tap is None:
        box = h.input(id=f"form-{name}", type="checkbox", name=name, checked=chip.on)
        return h.label(class_="pill")[box, h.span[chip.words]]
    if chip.offered:
        return button(chip.words, chip.tap, "pill", id=f"chip-{name}", aria_pressed=truth(chip.on))
    clears = isinstance(chip.tap, model.ClearInput)
    label: h.Node = [chip.words, clears and [icon("close"), unseen(". Clear it")]]
    return button(label, chip.tap, "pill wrong" if chip.wrong else "pill on")


def _brought(controls: list[Control]) -> h.Node:
    return h.div(class_="strip")[
        [
            h.div(class_="field")[field_row(replace(each, label=each.field.short))]
            for each in controls
        ]
    ]
