"""A control for each kind of field. The Roll form and the editors all use these."""

import json
from collections.abc import Iterable, Mapping
from typing import Literal

import htpy as h

from pyrules.campaign.characters import Texts, texts_of
from pyrules.engine import (
    ByPart,
    Choice,
    Field,
    Flag,
    InputError,
    Length,
    Measured,
    Multiplier,
    Option,
    PartNumbers,
    PartSet,
    Whole,
    decimal,
)
from pyrules.engine.frozen import Frozen
from pyrules.engine.inputs.parsing import yes_or_no

from ..core.messages import TypeInDialog
from ..message import Input
from ..roll.model import CopyLeftToRight, OpenSurfaces, TypeInForm, UseValue
from . import texts as form_texts
from .elements import (
    Attribute,
    Keyboard,
    boxed,
    button,
    element_id,
    fold,
    options,
    switch,
    text_input,
)
from .icons import icon
from .regions import Leaf, leaf
from .texts import ParsedForm, is_bare, unit_control

Place = Literal["form", "dialog"]
RECENT_SHOWN = 2


class Control(Frozen):
    """All that one field's controls depend on, so that typing in another does not redraw them."""

    field: Field[object]
    place: Place
    texts: Texts
    value: object  # None if it is empty or wrong
    mistake: InputError | None
    quick: bool = False  # on the face of the form: no help line, but steppers and recent values
    recent: tuple[str, ...] = ()
    remark: str = ""
    parts_open: bool = False
    named: tuple[Option, ...] = ()
    limit: object = None  # the value of the field that this one may not exceed

    @property
    def id(self) -> str:
        return element_id(self.place, self.field.name)

    @property
    def text(self) -> str:
        return self.texts.get(self.field.name, "")

    def typing(self, text: str) -> Input:
        return (TypeInForm if self.place == "form" else TypeInDialog)(self.field.name, text)

    def marks(self, name: str) -> dict[str, Attribute]:
        wrong = bool(self.mistake and self.mistake.name == name)
        described = wrong or name == self.field.name
        note = element_id(self.place, name, "note")
        return {"aria_invalid": wrong and "true", "aria_describedby": described and note}

    def input(self, name: str, keyboard: Keyboard, **attributes: Attribute) -> h.Node:
        id, text = element_id(self.place, name), self.texts.get(name, "")
        return text_input(id, name, text, keyboard, **self.marks(name), **attributes)


def parts_fold(place: Place, field: Field[object]) -> str:
    return f"{place}-parts-{field.name}"


def controls(
    fields: Iterable[Field[object]],
    place: Place,
    texts: Texts,
    parsed: ParsedForm,
    folds: frozenset[str],
) -> list[Control]:
    return [
        Control(
            field,
            place,
            texts_of([field], texts),
            parsed.values.get(field.name),
            parsed.mistakes.get(field.name),
            parts_open=parts_fold(place, field) in folds,
            limit=parsed.values.get(field.at_most.name) if field.at_most else None,
            named=field.options(parsed.tables)
            if isinstance(field, Multiplier) and place == "dialog"
            else (),
        )
        for field in fields
    ]


def is_wide(control: Control) -> bool:
    if control.quick:
        return isinstance(control.field, Length | Multiplier | Choice)
    return isinstance(control.field, Flag | ByPart | Multiplier)


def control_region(control: Control) -> Leaf:
    look = "field wide" if is_wide(control) else "field"
    return leaf(f"{control.id}-field", _control, control).styled(look)


def _control(control: Control) -> h.Node:
    field, mistake = control.field, control.mistake
    if mistake and mistake.name == field.name:
        look, note = "mistake", mistake.problem
    elif echo := control.remark or _echo(control):
        look, note = "echo", echo
    else:
        look, note = "unseen" if control.quick else "help", field.help_line
    return [
        _switch(control, field.name)
        if isinstance(field, Flag | PartSet)
        else h.div(class_="entry")[_entry(control)],
        h.p(id=f"{control.id}-note", class_=look)[note],
        isinstance(field, ByPart) and _by_part(control, field),
    ]


def _echo(control: Control) -> str:
    """What was read, when that is not simply what was typed."""
    field = control.field
    if control.value is None or isinstance(field, Flag | Choice | ByPart | Multiplier):
        return ""
    typed, read = " ".join(control.text.split()), field.shown(control.value)
    if isinstance(field, Measured):
        typed += f" {control.texts.get(unit_control(field), field.unit)}" if is_bare(typed) else ""
        return "" if typed == read else f"{typed} = {read}"
    return "" if typed.lower() == read.lower() else f"Read as {read}"


def _switch(control: Control, name: str, label: str = "") -> h.Node:
    field = control.field
    answer = yes_or_no(name, control.texts.get(name, "")[:10])
    on = field.default is True if answer is None else answer
    whole = f"{field.label}, whole suit" if isinstance(field, PartSet) else field.label
    return switch(element_id(control.place, name), name, label or whole, on, **control.marks(name))


def _entry(control: Control) -> h.Node:
    field = control.field
    placeholder = "" if field.required else field.default_text
    if field.at_most and field.default is None:  # left empty, it is taken to be at its limit
        placeholder = "optional" if control.limit is None else field.shown(control.limit)
    match field:
        case Choice():
            labels = (
                dict(field.choices)
                if field.default or field.required
                else {"": placeholder, **field.choices}
            )
            chosen = control.text or field.default or ""
            return [
                _select(
                    control,
                    options({chosen: chosen} | labels if chosen not in labels else labels, chosen),
                ),
                _recent(control, chosen, field.choices),
            ]
        case Multiplier():
            return _surface(control, field)
        case Measured():
            return _measured(control, field, placeholder)
        case Whole() | PartNumbers():
            box = boxed(
                control.id,
                field.label,
                control.input(field.name, "numeric", placeholder=placeholder),
            )
            return [box, isinstance(field, Whole) and field.limits[0] < 0 and _sign(control)]
    return boxed(
        control.id, field.label, control.input(field.name, "text", placeholder=placeholder)
    )


def _select(control: Control, choices: h.Node) -> h.Node:
    name = control.field.name
    select = h.select(id=control.id, name=name, **control.marks(name))[choices]
    return boxed(control.id, control.field.label, select)


def _sign(control: Control) -> h.Node:
    """An iPhone's number pad has no minus key."""
    flipped = control.typing(form_texts.with_other_sign(control.text))
    label = f"Change the sign of {control.field.label}"
    return button("±", flipped, "square", id=f"{control.id}-sign", aria_label=label)


def _measured(control: Control, field: Measured[object], placeholder: str) -> h.Node:
    name = unit_control(field)
    units = options(
        {unit: unit for unit in field.dimension.usual}, control.texts.get(name, field.unit)
    )
    box = boxed(
        control.id,
        field.label,
        control.input(field.name, "decimal", placeholder=placeholder),
        h.select(name=name, class_="unit", aria_label=f"Unit of {field.label.lower()}")[units],
    )
    if not (control.quick and isinstance(field, Length)):
        return box
    steps = form_texts.steps_of(field)  # for the page, until Python has started
    less, more = (
        button(
            icon("plus" if direction > 0 else "minus"),
            control.typing(form_texts.stepped(field, control.texts, direction)),
            "square",
            id=f"{control.id}-{word}",
            aria_label=f"{word.capitalize()} {field.label.lower()}",
            data_steps=json.dumps({unit: direction * step for unit, step in steps.items()}),
        )
        for direction, word in ((-1, "less"), (1, "more"))
    )
    present = f"{control.text.strip()} {control.texts.get(name, field.unit)}"
    return [less, box, more, _recent(control, present, {})]


def _recent(control: Control, present: str, labels: Mapping[str, str]) -> h.Node:
    name = control.field.name
    others = [text for text in control.recent if text != present][:RECENT_SHOWN]
    return [
        button(
            labels.get(text, text), UseValue(name, text), "chip", id=f"{control.id}-recent-{place}"
        )
        for place, text in enumerate(others)
    ]


def option_label(option: Option) -> str:
    return f"{option.name} ×{decimal(option.times, 4)}".strip()


def grouped(named: Iterable[Option]) -> dict[str, list[Option]]:
    groups: dict[str, list[Option]] = {}
    for option in named:
        groups.setdefault(option.group, []).append(option)
    return groups


def _surface(control: Control, field: Multiplier) -> h.Node:
    value = control.value
    present = option_label(value) if isinstance(value, Option) else control.text or "none ×1"
    if control.place == "form":
        picker = button(
            present,
            OpenSurfaces(field.name),
            "picker",
            once=False,
            id=control.id,
            name=field.name,
            **control.marks(field.name),
        )
        chosen = value.name or control.text if isinstance(value, Option) else control.text
        return [boxed(control.id, field.label, picker), _recent(control, chosen, {"": "none"})]
    unnamed = (
        {"": "none ×1"}
        if isinstance(value, Option) and value.name
        else {"": "none ×1", control.text: present}
    )
    groups = [
        h.optgroup(label=group)[
            options({each.name: option_label(each) for each in named}, control.text)
        ]
        for group, named in grouped(control.named).items()
    ]
    return _select(control, [options(unnamed, control.text), groups])


def _by_part(control: Control, field: ByPart[object]) -> h.Node:
    names = {part: f"{field.name}.{part}" for part in field.parts}
    own = sum(control.texts.get(name, "").strip() not in ("", "no") for name in names.values())
    wrong = control.mistake if control.mistake and control.mistake.name in names.values() else None
    is_open = control.parts_open or bool(wrong)

    def cell(part: str) -> h.Node:
        name = names[part]
        if isinstance(field, PartSet):
            entry = _switch(control, name, part)
        else:
            usual = control.text.strip()[:3] or "0"
            box = control.input(name, "numeric", enterkeyhint="next", placeholder=usual)
            entry = boxed(element_id(control.place, name), part, box)
        note = element_id(control.place, name, "note")
        return h.div[
            entry,
            h.p(id=note, class_="mistake")[wrong.problem] if wrong and wrong.name == name else None,
        ]

    sided = [part for part in names if part.startswith(("left ", "right "))]
    contents = is_open and [
        h.div(class_="parts")[[cell(part) for part in names if part not in sided]],
        h.div(class_="parts")[[cell(part) for part in sided]],
        sided and button("Copy left to right", CopyLeftToRight(field.name)),
    ]
    summary = [f"{field.label} by part", own > 0 and h.span(class_="changed")[f"{own} set"]]
    return fold(parts_fold(control.place, field), summary, contents, is_open=is_open)
