"""The form's big number: the length that a rule's harm depends on."""

from fractions import Fraction

import htpy as h

from ...components.odds.requests import Scale
from ...widgets.controls import Control, note, unit_switch
from ...widgets.elements import button, truth
from ...widgets.icons import icon
from ...widgets.lengths import step_length, write_length
from ...widgets.regions import Branch, Region, leaf


def draw_length(control: Control, scale: Scale, ruler: Region | None) -> Region:
    return Branch("length", leaf("length-stepper", _stepper, control, scale).styled("field"), ruler)


def _stepper(control: Control, scale: Scale) -> h.Node:
    field, length = scale.curve.field, Fraction(scale.typed or scale.present or 0)
    less, more = (
        button(
            icon("plus" if direction > 0 else "minus"),
            control.set_to(step_length(field, length, scale.unit, direction)),
            "round",
            id=f"{control.id}-{word}",
            aria_label=f"{word.capitalize()} {field.label.lower()}",
            data_repeats=True,
            data_step=direction,
        )
        for direction, word in ((-1, "less"), (1, "more"))
    )
    reach = "" if scale.reach is None else write_length(field, scale.reach, scale.unit)
    entry = control.input(field.name, "decimal", placeholder=reach or control.placeholder)
    label = h.label(for_=control.id, class_="unseen" if field.required else None)[field.label]
    amount = h.span(class_="amount")[label, entry, unit_switch(control, field)]
    # An empty length is the rule's own, such as a throw's reach.
    returning = not field.required and button(
        f"{field.default_text.capitalize()} {reach and f'{reach} {scale.unit}'}",
        control.set_to(""),
        "quiet",
        id="reach",
        aria_pressed=truth(not control.text.strip()),
    )
    return [h.div(class_="stepper")[less, amount, more], returning, note(control)]
