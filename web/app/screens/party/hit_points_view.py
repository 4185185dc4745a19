"""A character's hit points on Party: the figure, its bar and the stepper."""

import htpy as h

from pyrules.campaign.entries import Entry
from pyrules.campaign.health import Given, Vitals
from pyrules.engine import HP, TEMP_HP
from pyrules.engine.frozen import Frozen

from ...widgets.elements import button, form_attributes, help_line, text_input
from ...widgets.icons import PageIcon, icon
from . import model
from .words import last_move


class Points(Frozen):
    vitals: Vitals | None
    moved_by: Entry | Given | None
    typed: model.Typed | None
    today: str


def in_short(points: Points, is_open: bool) -> h.Node:
    """An open line leaves the temporary ones to their box, so that setting them moves nothing."""
    vitals, moved_by = points.vitals, points.moved_by
    if vitals is None:
        return f"last took {moved_by.loss:,}" if isinstance(moved_by, Entry) else "no figure yet"
    return [
        h.b[f"{vitals.present:,}"],
        f" of {vitals.maximum:,}" if vitals.maximum else " left",
        f", and {vitals.temporary:,} temporary" if vitals.temporary and not is_open else None,
    ]


def bar(vitals: Vitals | None) -> h.Node:
    if not (vitals and vitals.maximum):
        return None
    return h.span(class_="health")[h.i(style=f"width:{vitals.present / vitals.maximum:.1%}")]


def opened(key: str, points: Points) -> h.Node:
    vitals, typed = points.vitals, points.typed
    moved = help_line(last_move(points.moved_by, points.today))
    if vitals and vitals.dead:
        return moved if points.moved_by else None
    present = _box(key, HP.name, HP.label, str(vitals.present) if vitals else "", typed)
    problem = typed and typed.problem
    return [
        h.div(class_="stepping")[
            _step(key, -1, "minus", "One hit point less", bool(vitals and vitals.present)),
            present,
            _step(key, 1, "plus", "One hit point more", bool(vitals and not vitals.is_full)),
        ],
        h.p(id=f"mistake-{key}", class_="mistake")[problem] if problem else moved,
        _box(key, TEMP_HP.name, TEMP_HP.label, str(vitals.temporary), typed)
        if vitals
        else help_line("Type their hit points, or give them a maximum under Edit."),
    ]


def _step(key: str, step: int, sign: PageIcon, label: str, possible: bool) -> h.Node:
    return button(
        icon(sign),
        model.StepHitPoints(key, step),
        "square",
        id=f"{sign}-{key}",
        aria_label=label,
        data_repeats=True,
        aria_disabled=not possible and "true",
    )


def _box(key: str, name: str, label: str, text: str, typed: model.Typed | None) -> h.Node:
    """It is set by Enter or by leaving it, since an iPhone's number pad has no Enter."""
    own, id = typed if typed and typed.name == name else None, f"{name}-{key}"
    wrong = {"aria_invalid": "true", "aria_describedby": f"mistake-{key}"}
    entry = text_input(
        id,
        f"{name}.{key}",
        own.text if own else text,
        "numeric",
        data_leave=model.SetPoints().written(),
        placeholder="?" if name == HP.name else "0",
        **(wrong if own and own.problem else {}),
    )
    return h.form(form_attributes(model.SetPoints(), model.TypePoints), class_=f"points-{name}")[
        h.label(for_=id, class_="unseen" if name == HP.name else None)[label], entry
    ]


def healing(key: str, points: Points) -> h.Node:
    vitals = points.vitals
    if not (vitals and vitals.maximum) or vitals.dead:
        return None
    return button(
        "Back to full",
        model.BackToFull(key),
        "quiet",
        id=f"full-{key}",
        aria_disabled=vitals.is_full and "true",
    )
