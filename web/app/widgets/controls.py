"""A control for each kind of field. The Roll form and the editors all use these."""

import htpy as h

from pyrules.campaign.texts import Texts, keep_texts
from pyrules.engine import (
    STAND_IN,
    Choice,
    Field,
    Flag,
    InputError,
    Multiplier,
    PartNumbers,
    PartSet,
    Whole,
    capitalised,
)
from pyrules.engine.frozen import Frozen
from pyrules.engine.inputs.fields import Measured
from pyrules.engine.inputs.parsing import yes_or_no
from pyrules.engine.inputs.part_fields import ByPart

from .actions import Call, Typing
from .elements import (
    Attribute,
    Keyboard,
    boxed,
    button,
    element_id,
    fold,
    options,
    switch,
    tag,
    text_input,
)
from .lengths import shares_unit
from .regions import Leaf, leaf
from .texts import COPY_LEFT, ParsedForm, flip_sign, is_bare, unit_control


class Control(Frozen):
    """This is all that one field's controls depend on, so typing in another redraws nothing."""

    field: Field[object]
    place: str  # the start of its ids
    typing: Typing
    texts: Texts
    value: object  # None if it is empty or wrong
    mistake: InputError | None
    label: str
    helped: bool = True  # its help line shows
    own_help: str = ""  # in place of the field's
    leaving: Call | None = None  # for a figure that is stored once its control is left
    folding: Call | None = None  # for a field that unfolds part by part
    remark: str = ""
    parts_open: bool = False
    mixed: bool = False  # it sets several values, which differ

    @property
    def id(self) -> str:
        return element_id(self.place, self.field.name)

    @property
    def text(self) -> str:
        return self.texts.get(self.field.name, "")

    def set_to(self, text: str, name: str = "") -> Call:
        return self.typing.fill_in(name or self.field.name, text)

    def marks(self, name: str) -> dict[str, Attribute]:
        wrong = bool(self.mistake and self.mistake.name == name)
        described = wrong or name == self.field.name
        note = element_id(self.place, name, "note")
        if name == self.field.name and self.helped:
            note += f" {self.id}-help"
        return {"aria_invalid": wrong and "true", "aria_describedby": described and note}

    def input(self, name: str, keyboard: Keyboard, **attributes: Attribute) -> h.Node:
        """The input is as wide as what it holds."""
        id, text = element_id(self.place, name), self.texts.get(name, "")
        length = len(text or str(attributes.get("placeholder") or ""))
        attributes |= {"style": f"--length:{length}", "data_leave": self.leaving}
        return text_input(id, name, text, keyboard, **self.marks(name), **attributes)

    @property
    def placeholder(self) -> str:
        """This is what an empty control is taken to hold."""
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


def make_control(
    field: Field[object], place: str, typing: Typing, texts: Texts, parsed: ParsedForm
) -> Control:
    value, mistake = parsed.values.get(field.name), parsed.mistakes.get(field.name)
    return Control(field, place, typing, keep_texts([field], texts), value, mistake, field.label)


def control_region(control: Control) -> Leaf:
    return leaf(f"{control.id}-field", field_row, control).styled("field")


def field_row(control: Control) -> h.Node:
    field = control.field
    label = h.label(for_=control.id)[control.label]
    look = "entry drop-down" if isinstance(field, Choice) else "entry"
    ours = field.stand_in and not (control.helped or control.text) and tag(STAND_IN)
    whole_suit = isinstance(field, PartSet) and _is_on(control, field.name)
    return [
        _switch(control, field.name)
        if isinstance(field, Flag | PartSet)
        else h.div(class_=look)[_with_help(control, label), ours, _entry(control)],
        note(control),
        isinstance(field, ByPart) and not whole_suit and _by_part(control, field),
    ]


def note(control: Control) -> h.Node:
    """Draw a control's mistake, or else how it was read, or else help that does not show."""
    field, mistake = control.field, control.mistake
    if mistake and mistake.name == field.name:
        look, words = "mistake", mistake.problem
    elif echo := control.remark or _echo(control):
        look, words = "echo", echo
    else:
        look, words = "unseen", "" if control.helped else field.help_line
    return h.p(id=f"{control.id}-note", class_=look)[words]


def _echo(control: Control) -> str:
    """Say what was read, when that is not simply what was typed."""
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
        case Measured():
            amount = placeholder.split()[0] if placeholder[:1].isdigit() else placeholder
            number = control.input(field.name, "decimal", placeholder=amount)
            unit = control.texts.get(unit_control(field), field.unit)
            beside = h.small[unit] if shares_unit(field) else unit_switch(control, field)
            return h.span(class_="box")[number, beside]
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
    flipped = control.set_to(flip_sign(control.text))
    label = f"Change the sign of {control.label}"
    return button("±", flipped, "square quiet", id=f"{control.id}-sign", aria_label=label)


def unit_switch(control: Control, field: Measured[object]) -> h.Node:
    name = unit_control(field)
    units = {unit: unit for unit in (*field.dimension.usual, field.unit)}
    return h.select(name=name, class_="unit", aria_label=f"Unit of {field.label.lower()}")[
        options(units, control.texts.get(name, field.unit))
    ]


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
    copying = control.set_to("", f"{field.name}.{COPY_LEFT}")
    contents = is_open and [
        h.div(class_="parts")[[cell(part) for part in names if part not in sided]],
        h.div(class_="parts")[[cell(part) for part in sided]],
        sided and button("Copy left to right", copying, "quiet"),
    ]
    summary = [f"{field.label} by part", own > 0 and h.span(class_="changed")[f"{own} set"]]
    return control.folding and fold(
        f"{control.id}-parts", summary, contents, control.folding, is_open=is_open
    )
