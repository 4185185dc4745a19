"""The form's big figure: the length that a rule's harm depends on."""

import json

import htpy as h

from pyrules.engine import Length

from ...session.session import Session
from ...widgets.controls import Control, note, unit_switch
from ...widgets.elements import button
from ...widgets.icons import icon
from ...widgets.regions import Region, leaf
from ...widgets.texts import stepped, steps_of


def length_regions(session: Session, control: Control) -> list[Region]:
    assert isinstance(control.field, Length)
    return [leaf("length", _figure, control, control.field).styled("field")]


def _figure(control: Control, field: Length) -> h.Node:
    steps = steps_of(field)  # for the page, until Python has started
    less, more = (
        button(
            icon("plus" if direction > 0 else "minus"),
            control.sending(stepped(field, control.texts, direction)),
            "round",
            id=f"{control.id}-{word}",
            aria_label=f"{word.capitalize()} {field.label.lower()}",
            data_repeats=True,
            data_steps=json.dumps({unit: direction * step for unit, step in steps.items()}),
        )
        for direction, word in ((-1, "less"), (1, "more"))
    )
    entry = control.input(field.name, "decimal", placeholder=control.placeholder)
    label = h.label(for_=control.id, class_="unseen" if field.required else None)[field.label]
    figure = h.span(class_="amount")[label, entry, unit_switch(control, field)]
    return [h.div(class_="stepper")[less, figure, more], note(control)]
