"""The closed form: one card of rows, this moment's chips, and the inputs that they bring."""

from collections.abc import Sequence

import htpy as h

from pyrules.engine import (
    HP,
    MAX_HP,
    STAND_IN,
    Choice,
    Multiplier,
    Option,
    capitalised,
)
from pyrules.engine.frozen import replace

from ...components.form.editing import with_form
from ...components.form.filling import translate_surfaces
from ...components.form.questions import Question, find_house, is_group
from ...components.odds.requests import Scale
from ...session.app import App
from ...widgets.actions import Call, action, call
from ...widgets.controls import Control, control_region, field_row, note
from ...widgets.elements import button, tag
from ...widgets.regions import Branch, Leaf, Region, leaf
from .chips import draw_chips
from .controls import make_form_control
from .layout import Layout, Placed, lay_out, phrase_numbers, phrase_stand_ins
from .length import draw_length
from .openers import open_members, open_more, open_surfaces

MOST_SEGMENTS = 4


def draw_form(
    app: App, questions: Sequence[Question], scale: Scale | None, ruler: Region | None
) -> list[Region | None]:
    layout = lay_out(app.rule, questions, is_group(app))
    controls = {each[0]: make_form_control(*each, "form") for each in layout.at("row")}
    present, maximum = controls.pop(HP, None), controls.pop(MAX_HP, None)
    rows = [
        draw_length(controls.pop(scale.curve.field), scale, ruler) if scale else None,
        *map(_draw_row, controls.values()),
        _draw_strip("trap", layout.at("trap")),
        _draw_health(app, questions[0], present, maximum).styled("field")
        if HP in app.rule.fields
        else None,
        _draw_strip("figures", layout.at("figures")),
        _draw_numbers(app, layout, questions),
    ]
    brought = _draw_strip("brought", layout.at("brought"))
    return [
        leaf("borrowed", _borrowed).styled("notice") if app.form.borrowed else None,
        Branch("scene", *rows, attributes={"class": "card"}) if any(rows) else None,
        draw_chips(app, layout.chips, len(questions), brought and brought.styled("card")),
    ]


@action
def drop_borrowed(app: App) -> App:
    ours = app.campaign.house(app.game_id)
    scene = translate_surfaces(app.rule, app.form.scene, find_house(app), ours)
    return with_form(app, replace(app.form, scene=scene, borrowed=None))


def _borrowed() -> h.Node:
    using_ours = button("Use mine", call(drop_borrowed), "quiet")
    return [h.span["The link's house rules are in use."], using_ours]


def _draw_row(control: Control) -> Region:
    field, id = control.field, f"{control.id}-field"
    if isinstance(field, Choice) and len(field.choices) <= MOST_SEGMENTS:
        return leaf(id, _segments, control, field).styled("field")
    if isinstance(field, Multiplier):
        return leaf(id, _picker, control).styled("field")
    return control_region(control)


def _segments(control: Control, field: Choice) -> h.Node:
    chosen = control.value or field.default
    segments = [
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
    group = h.div(class_="segments", role="radiogroup", aria_label=field.label)[segments]
    return [group, note(control) if control.mistake else None]


def _picker(control: Control) -> h.Node:
    name, value = control.field.name, control.value
    chosen = control.field.shown(value) if isinstance(value, Option) else control.text or "none ×1"
    label: h.Node = [h.span[control.field.short], " ", h.b[chosen]]
    named = {"id": control.id, "name": name, **control.marks(name)}
    return [button(label, call(open_surfaces, name), "line picker", **named), note(control)]


def _draw_strip(id: str, placed: Placed) -> Leaf | None:
    controls = [replace(make_form_control(*each, "form"), label=each[0].short) for each in placed]
    return leaf(id, _strip, controls) if controls else None


def _strip(controls: list[Control]) -> h.Node:
    return h.div(class_="strip")[[h.div(class_="field")[field_row(each)] for each in controls]]


def _draw_numbers(app: App, layout: Layout, questions: Sequence[Question]) -> Region | None:
    numbers = phrase_numbers(layout)
    ours = phrase_stand_ins(
        app.rule, layout, [it for it in questions if it.key or not is_group(app)]
    )
    name = "" if is_group(app) else questions[0].name
    return (
        leaf("numbers", _numbers, name, numbers, ours).styled("field") if numbers or ours else None
    )


def _numbers(name: str, numbers: list[str], ours: list[str]) -> h.Node:
    stand_ins = h.span(class_="ours")[tag(STAND_IN), " ", " · ".join(ours)] if ours else None
    words: h.Node = [" · ".join(numbers), " ", stand_ins]
    return _leading(name or "Scores", words, call(open_more))


def _leading(label: str, words: h.Node, tap: Call) -> h.Node:
    return button([h.span[h.bdi[label]], " ", h.small[words]], tap, "line leads")


def _draw_health(
    app: App, question: Question, present: Control | None, maximum: Control | None
) -> Leaf:
    if is_group(app):
        return leaf("health", _leading, HP.label, "as on their names", call(open_members, HP.name))
    if not present:
        return leaf("health", _dead)
    return leaf(
        "health", _hit_points, present, maximum, question.parsed.inputs.get(MAX_HP.name, "")
    )


def _dead() -> h.Node:
    return h.div(class_="entry")[h.span[HP.label], h.small["Dead: a fall gives only its damage"]]


def _hit_points(present: Control, maximum: Control | None, saved_maximum: str) -> h.Node:
    def box(control: Control, **labelled: str) -> h.Node:
        placeholder = control.placeholder or "?"
        return h.span(class_="box")[
            control.input(control.field.name, "numeric", placeholder=placeholder, **labelled)
        ]

    return [
        h.div(class_="entry")[
            h.label(for_=present.id)[HP.label],
            box(present),
            [h.small["of"], box(maximum, aria_label=MAX_HP.label)]
            if maximum
            else saved_maximum and h.small[f"of {saved_maximum}"],
        ],
        note(present),
        note(maximum) if maximum else None,
    ]
