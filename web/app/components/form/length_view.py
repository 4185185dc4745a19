"""The form's big number: the length that a rule's harm depends on."""

import htpy as h

from pyrules.engine import Length

from ...widgets.controls import Control, note, unit_switch
from ...widgets.elements import button
from ...widgets.icons import icon
from ...widgets.regions import Branch, Region, leaf
from ...widgets.texts import stepped


def length_region(control: Control, ruler: Region | None) -> Region:
    assert isinstance(control.field, Length)
    return Branch(
        "length", leaf("length-stepper", _stepper, control, control.field).styled("field"), ruler
    )


def _stepper(control: Control, field: Length) -> h.Node:
    less, more = (
        button(
            icon("plus" if direction > 0 else "minus"),
            control.sending(stepped(field, control.texts, direction)),
            "round",
            id=f"{control.id}-{word}",
            aria_label=f"{word.capitalize()} {field.label.lower()}",
            data_repeats=True,
            data_step=direction,
        )
        for direction, word in ((-1, "less"), (1, "more"))
    )
    entry = control.input(field.name, "decimal", placeholder=control.placeholder)
    label = h.label(for_=control.id, class_="unseen" if field.required else None)[field.label]
    amount = h.span(class_="amount")[label, entry, unit_switch(control, field)]
    return [h.div(class_="stepper")[less, amount, more], note(control)]
