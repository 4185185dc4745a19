"""Small pieces that every screen uses."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal

import htpy as h

from pyrules.engine import InputError, Note
from pyrules.engine.rules.effects import Aftermath

from .actions import Call, Typing
from .icons import icon

Attribute = str | int | bool | None
Keyboard = Literal["text", "numeric", "decimal", "url", "none"]
_AS_TYPED = {"autocomplete": "off", "autocapitalize": "off", "spellcheck": "false"}


def element_id(*words: str) -> str:
    return "-".join(words).replace(" ", "_")


def truth(holds: bool) -> str:
    return "true" if holds else "false"


def button(label: h.Node, tap: Call, look: str = "", /, **attributes: Attribute) -> h.Element:
    """The double of a tap on it is ignored, unless it has `data_repeats`."""
    named = {"type": "button", "data-tap": tap, **({"class": look} if look else {})}
    return h.button(named, **attributes)[label]


def submit(label: h.Node, **attributes: Attribute) -> h.Element:
    return h.button(class_="primary", **attributes)[label]


def form_attributes(on_submit: Call, on_input: Typing) -> dict[str, str]:
    return {"data-submit": on_submit, "data-input": on_input, "novalidate": ""}


def paragraphs(*texts: str) -> h.Node:
    return [h.p[text] for text in texts]


def row(*nodes: h.Node) -> h.Element:
    """Its buttons are quiet, apart from a primary one."""
    return h.div(class_="row")[nodes]


def unseen(text: str) -> h.Element:
    """This is for a screen reader. It comes after the visible words, which name the control."""
    return h.span(class_="unseen")[text]


def help_line(*nodes: h.Node) -> h.Element:
    return h.p(class_="help")[nodes]


def mistake_line(mistake: InputError | None) -> h.Node:
    return h.p(id="dialog-mistake", class_="mistake")[mistake.problem] if mistake else None


def fold(name: str, summary: h.Node, contents: h.Node, toggle: Call, *, is_open: bool) -> h.Element:
    heading = h.summary(id=element_id("fold", name), data_tap=toggle)[summary]
    return h.details(open=is_open)[heading, contents]


def text_input(
    id: str, name: str, text: str, keyboard: Keyboard = "text", **attributes: Attribute
) -> h.VoidElement:
    """It takes plain text, since a number input would throw away units and half-typed values."""
    return h.input({**_AS_TYPED, "inputmode": keyboard}, id=id, name=name, value=text, **attributes)


def dialog_field(
    name: str,
    label: str,
    text: str,
    mistake: InputError | None,
    keyboard: Keyboard = "text",
    *after: h.Node,
    **attributes: Attribute,
) -> h.Node:
    """It shows the mistake if that names it."""
    own = mistake if mistake and mistake.name == name else None
    wrong = {"aria_invalid": "true", "aria_describedby": "dialog-mistake"} if own else {}
    entry = text_input(f"dialog-{name}", name, text, keyboard, **wrong, **attributes)
    look = "entry" if keyboard in ("numeric", "decimal") else "entry long"
    return h.div(class_="field")[
        h.div(class_=look)[boxed(f"dialog-{name}", label, entry), after], mistake_line(own)
    ]


def boxed(control_id: str, label: str, *control: h.Node) -> h.Node:
    return [h.label(for_=control_id)[label], h.span(class_="box")[control]]


def switch(id: str, name: str, label: h.Node, on: bool, **attributes: Attribute) -> h.Element:
    box = h.input(id=id, type="checkbox", name=name, checked=on, **attributes)
    return h.label(class_="switch")[h.span[label], box]


def options(labels: Mapping[str, str], chosen: str) -> list[h.Element]:
    return [h.option(value=value, selected=value == chosen)[text] for value, text in labels.items()]


def dialog_select(name: str, label: str, labels: Mapping[str, str], chosen: str) -> h.Element:
    control = h.select(id=f"dialog-{name}", name=name)[options(labels, chosen)]
    return h.div(class_="entry")[h.label(for_=f"dialog-{name}")[label], control]


def tag(text: str) -> h.Element:
    return h.span(class_=f"tag {text}")[text]


def reason(note: Note) -> h.Element:
    return h.p(class_="reason")[tag(note.origin), " ", h.b[f"{note.title}. "], note.reason]


def badge(effect: Aftermath, rounds: int | None) -> h.Element:
    count = h.b[f" {rounds:,}"] if rounds and effect.span == "timed" else None
    return h.span(class_=f"badge {effect.icon}")[icon(effect.icon), effect.name, count]


def table(
    caption: str, header: Sequence[str], rows: Iterable[Sequence[str]], look: str = ""
) -> h.Element:
    return h.table(class_=look or None)[
        h.caption[caption],
        h.thead[h.tr[[h.th(scope="col")[cell] for cell in header]]],
        h.tbody[
            [h.tr[h.th(scope="row")[first], [h.td[cell] for cell in rest]] for first, *rest in rows]
        ],
    ]


def radio_line(name: str, value: str, chosen: bool, *words: h.Node) -> h.Element:
    radio = h.input(
        id=element_id(name, value), type="radio", name=name, value=value, checked=chosen
    )
    return h.label(class_="reading chosen" if chosen else "reading")[radio, h.span[words]]


def health_bar(present: int, maximum: int, before: int = 0) -> h.Element:
    """What has just been lost shows faintly."""
    lost = before > present and h.i(
        class_="lost", style=f"width:{(before - present) / maximum:.1%}"
    )
    return h.span(class_="health")[h.i(style=f"width:{present / maximum:.1%}"), lost]
