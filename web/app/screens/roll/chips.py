"""This moment's chips. In a group, each says whose it is."""

import htpy as h

from pyrules.engine import capitalised, listed
from pyrules.engine.frozen import Frozen

from ...components.form.editing import clear_input, type_in_form
from ...components.form.questions import is_group
from ...session.app import App
from ...widgets.actions import Call, call
from ...widgets.elements import button, truth, unseen
from ...widgets.icons import icon
from ...widgets.regions import Branch, Region, leaf
from .layout import Chip
from .openers import open_members, open_more, open_places


class Pill(Frozen):
    """A pill is a chip as it is drawn."""

    name: str
    words: str
    on: bool
    tap: Call | None  # none for a switch
    look: str  # empty for one that shows even while it is off


def draw_chips(app: App, chips: list[Chip], picked: int, brought: Region | None) -> Region:
    """The inputs that a chip has `brought` come straight after the chips."""
    pills = [_make_pill(chip, picked, is_group(app)) for chip in chips]
    openers = leaf("openers", _openers, app.rule.curve is not None)
    return Branch("chips", leaf("pills", _pills, pills), brought, openers)


def _make_pill(chip: Chip, picked: int, grouped: bool) -> Pill:
    name, on, words = chip.field.name, bool(chip.whose), capitalised(chip.words)
    look = "" if chip.offered else "wrong" if chip.wrong else "on"
    if grouped and not (on and chip.whose[0].shares(chip.field)):
        names = [each.name for each in chip.whose]
        whose = f": {'all' if len(names) == picked > 1 else listed(names)}" if on else ""
        return Pill(name, words + whose, on, call(open_members, name, chip.offered), look)
    tap = call(open_more) if chip.wrong else call(clear_input, name)
    if chip.offered and not on:
        tap = call(type_in_form, name, chip.offered)
    return Pill(name, words, on, None if chip.is_switch else tap, look)


def _pills(pills: list[Pill]) -> h.Node:
    return [_pill(each) for each in pills]


def _openers(has_places: bool) -> h.Node:
    places = has_places and button("Places", call(open_places), "quiet", id="places")
    return [button("More…", call(open_more), "quiet", id="more"), places]


def _pill(pill: Pill) -> h.Node:
    if pill.tap is None:
        box = h.input(id=f"form-{pill.name}", type="checkbox", name=pill.name, checked=pill.on)
        return h.label(class_="pill")[box, h.span[pill.words]]
    if not pill.look:
        return button(
            pill.words, pill.tap, "pill", id=f"chip-{pill.name}", aria_pressed=truth(pill.on)
        )
    clears = pill.tap == call(clear_input, pill.name)
    label: h.Node = [pill.words, clears and [icon("close"), unseen(". Clear it")]]
    return button(label, pill.tap, f"pill {pill.look}")
