"""A control for each kind of field. The Roll form and the editors all use these."""

from collections.abc import Iterable, Sequence

import htpy as h

from pyrules.campaign.characters import Texts, texts_of
from pyrules.engine import (
    Choice,
    Field,
    Flag,
    InputError,
    Multiplier,
    Option,
    PartNumbers,
    PartSet,
    Whole,
    capitalised,
    decimal,
)
from pyrules.engine.frozen import Frozen, replace
from pyrules.engine.inputs.fields import Measured
from pyrules.engine.inputs.parsing import yes_or_no
from pyrules.engine.inputs.part_fields import ByPart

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
from .message import Input
from .messages import FoldParts
from .regions import Leaf, leaf
from .texts import COPY_LEFT, ParsedForm, is_bare, unit_control, with_other_sign


class Control(Frozen):
    """All that one field's controls depend on, so that typing in another does not redraw them."""

    field: Field[object]
    place: str  # the start of its ids
    typing: Input  # what it sends, once a name and a text are filled in
    texts: Texts
    value: object  # None if it is empty or wrong
    mistake: InputError | None
    label: str
    helped: bool = True  # its help line shows
    own_help: str = ""  # in place of the field's
    remark: str = ""
    parts_open: bool = False
    named: tuple[Option, ...] = ()
    mixed: bool = False  # it sets several values, which differ

    @property
    def id(self) -> str:
        return element_id(self.place, self.field.name)

    @property
    def text(self) -> str:
        return self.texts.get(self.field.name, "")

    def sending(self, text: str, name: str = "") -> Input:
        return replace(self.typing, name=name or self.field.name, text=text)

    def marks(self, name: str) -> dict[str, Attribute]:
        wrong = bool(self.mistake and self.mistake.name == name)
        described = wrong or name == self.field.name
        note = element_id(self.place, name, "note")
        if name == self.field.name and self.helped:
            note += f" {self.id}-help"
        return {"aria_invalid": wrong and "true", "aria_describedby": described and note}

    def input(self, name: str, keyboard: Keyboard, **attributes: Attribute) -> h.Node:
        """As wide as what it holds."""
        id, text = element_id(self.place, name), self.texts.get(name, "")
        length = len(text or str(attributes.get("placeholder") or ""))
        return text_input(
            id, name, text, keyboard, style=f"--length:{length}", **self.marks(name), **attributes
        )

    @property
    def placeholder(self) -> str:
        """What an empty control is taken to hold."""
        if self.mixed:
            return "mixed"
        if isinstance(self.value, int) and not self.text:
            return str(self.value)
        if self.field.at_most and self.field.default is None:
            return "?"
        if self.field.required:
            return ""
        default = self.field.default_text
        if isinstance(self.field, Measured) and default.startswith("0 "):
            return "0"  # the unit is beside it
        return "?" if default == "unknown" else default


def control_for(
    field: Field[object],
    place: str,
    typing: Input,
    texts: Texts,
    parsed: ParsedForm,
    parts_open: Sequence[str] = (),
) -> Control:
    return Control(
        field,
        place,
        typing,
        texts_of([field], texts),
        parsed.values.get(field.name),
        parsed.mistakes.get(field.name),
        field.label,
        parts_open=field.name in parts_open,
        named=field.options(parsed.tables) if isinstance(field, Multiplier) else (),
    )


def control_region(control: Control) -> Leaf:
    return leaf(f"{control.id}-field", field_row, control).styled("field")


def field_row(control: Control) -> h.Node:
    field = control.field
    label = h.label(for_=control.id)[control.label]
    look = "entry drop-down" if isinstance(field, Choice | Multiplier) else "entry"
    whole_suit = isinstance(field, PartSet) and _is_on(control, field.name)
    return [
        _switch(control, field.name)
        if isinstance(field, Flag | PartSet)
        else h.div(class_=look)[_with_help(control, label), _entry(control)],
        note(control),
        isinstance(field, ByPart) and not whole_suit and _by_part(control, field),
    ]


def note(control: Control) -> h.Node:
    """Under a control: its mistake, or else how it was read, or else help that does not show."""
    field, mistake = control.field, control.mistake
    if mistake and mistake.name == field.name:
        look, words = "mistake", mistake.problem
    elif echo := control.remark or _echo(control):
        look, words = "echo", echo
    else:
        look, words = "unseen", "" if control.helped else field.help_line
    return h.p(id=f"{control.id}-note", class_=look)[words]


def _echo(control: Control) -> str:
    """What was read, when that is not simply what was typed."""
    field, typed = control.field, " ".join(control.text.split())
    if not typed or control.value is None or isinstance(field, Flag | Choice | ByPart | Multiplier):
        return ""
    read = field.shown(control.value)
    if isinstance(field, Measured):
        typed += f" {control.texts.get(unit_control(field), field.unit)}" if is_bare(typed) else ""
        return "" if typed == read else f"{typed} = {read}"
    return "" if typed.lower().lstrip("+") == read.lower().lstrip("+") else f"Read as {read}"


def _is_on(control: Control, name: str) -> bool:
    answer = yes_or_no(name, control.texts.get(name, "")[:10])
    return control.field.default is True if answer is None else answer


def _switch(control: Control, name: str, part: str = "") -> h.Node:
    field = control.field
    whole = f"{control.label}, whole suit" if isinstance(field, PartSet) else control.label
    on = _is_on(control, name)
    id, marks = element_id(control.place, name), control.marks(name)
    if part:
        return switch(id, name, part, on, **marks)
    return switch(id, name, _with_help(control, whole), on, aria_label=whole, **marks)


def _with_help(control: Control, label: h.Node) -> h.Node:
    if not control.helped:
        return label
    help_line = h.small(id=f"{control.id}-help")[control.own_help or control.field.help_line]
    return h.span(class_="helped")[label, " ", help_line]


def _entry(control: Control) -> h.Node:
    field, placeholder = control.field, control.placeholder
    match field:
        case Choice():
            labels = {name: capitalised(label) for name, label in field.choices.items()}
            if control.mixed or not (field.default or field.required):
                labels = {"": capitalised(placeholder), **labels}
            chosen = "" if control.mixed else control.text or field.default or ""
            return _select(control, options(labels | {chosen: labels.get(chosen, chosen)}, chosen))
        case Multiplier():
            return _surface(control)
        case Measured():
            amount = placeholder.split()[0] if placeholder[:1].isdigit() else placeholder
            number = control.input(field.name, "decimal", placeholder=amount)
            return h.span(class_="box")[number, unit_switch(control, field)]
        case Whole() | PartNumbers():
            number = control.input(field.name, "numeric", placeholder=placeholder)
            signed = isinstance(field, Whole) and field.limits[0] < 0
            return h.span(class_="box")[signed and _sign(control), number]
    return h.span(class_="box")[control.input(field.name, "text", placeholder=placeholder)]


def _select(control: Control, choices: h.Node) -> h.Node:
    name = control.field.name
    return h.select(id=control.id, name=name, **control.marks(name))[choices]


def _sign(control: Control) -> h.Node:
    """An iPhone's number pad has no minus key."""
    flipped = control.sending(with_other_sign(control.text))
    label = f"Change the sign of {control.label}"
    return button("±", flipped, "square quiet", id=f"{control.id}-sign", aria_label=label)


def unit_switch(control: Control, field: Measured[object]) -> h.Node:
    name = unit_control(field)
    units = {unit: unit for unit in (*field.dimension.usual, field.unit)}
    return h.select(name=name, class_="unit", aria_label=f"Unit of {field.label.lower()}")[
        options(units, control.texts.get(name, field.unit))
    ]


def option_label(option: Option) -> str:
    return f"{option.name} ×{decimal(option.times, 4)}".strip()


def chosen_option(control: Control) -> str:
    value = control.value
    return option_label(value) if isinstance(value, Option) else control.text or "none ×1"


def grouped(named: Iterable[Option]) -> dict[str, list[Option]]:
    groups: dict[str, list[Option]] = {}
    for option in named:
        groups.setdefault(option.group, []).append(option)
    return groups


def _surface(control: Control) -> h.Node:
    unnamed = {"": "none ×1"}
    if not (isinstance(control.value, Option) and control.value.name):
        unnamed[control.text] = chosen_option(control)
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
        id = element_id(control.place, name)
        if isinstance(field, PartSet):
            return _switch(control, name, part)
        usual = control.text.strip()[:3] or "0"
        box = control.input(name, "numeric", enterkeyhint="next", placeholder=usual)
        return h.div[
            h.div(class_="entry")[boxed(id, part, box)],
            h.p(id=f"{id}-note", class_="mistake")[wrong.problem]
            if wrong and wrong.name == name
            else None,
        ]

    sided = [part for part in names if part.startswith(("left ", "right "))]
    copying = control.sending("", f"{field.name}.{COPY_LEFT}")
    contents = is_open and [
        h.div(class_="parts")[[cell(part) for part in names if part not in sided]],
        h.div(class_="parts")[[cell(part) for part in sided]],
        sided and button("Copy left to right", copying, "quiet"),
    ]
    summary = [f"{field.label} by part", own > 0 and h.span(class_="changed")[f"{own} set"]]
    return fold(f"{control.id}-parts", summary, contents, FoldParts(field.name), is_open=is_open)
