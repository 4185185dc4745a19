"""Choosing a surface, or adding one."""

from collections.abc import Sequence

import htpy as h

from pyrules.engine import STAND_IN, Field, InputError, Multiplier, Option, decimal

from ...session.session import Session
from ...widgets.controls import grouped
from ...widgets.dialog_view import dialog
from ...widgets.elements import button, dialog_field, dialog_form, help_line, row, submit, tag
from ...widgets.messages import TypeInDialog
from ...widgets.regions import Branch, leaf
from ...widgets.texts import with_other_sign
from . import model
from .questions import questions_on_form


def surfaces(session: Session, shown: model.SurfaceDialog) -> Branch:
    name = shown.field
    field = session.rule.field(name)
    assert isinstance(field, Multiplier)
    search = " ".join(shown.search.lower().split())
    named = field.options(questions_on_form(session)[0].parsed.tables)
    found = [
        each
        for each in named
        if all(word in f"{each.name} {each.group.lower()}" for word in search.split())
    ]
    lists = [
        leaf(f"surfaces-{place}", _group, name, group, each)
        .styled("surfaces lines")
        .later(place > 0)
        for place, (group, each) in enumerate(grouped(found).items())
    ]
    only = found[0].name if len(found) == 1 else ""
    known = any(each.name == search for each in named)
    others = [each for each in session.rule.fields if each.instead_of == name]
    return dialog(
        "surface",
        field.label,
        leaf("surface-search", _search, name, shown.search, only),
        *lists,
        None
        if known
        else leaf("surface-own", _own, search, others, shown, session.mistake).later(not search),
    )


def _search(name: str, text: str, only: str) -> h.Node:
    """Enter takes the only match, and otherwise leaves the search as it is."""
    plain = button("None", model.UseValue(name, ""), "quiet")
    field = dialog_field("search", "Search, or name a new one", text, None, "text", plain)
    return dialog_form(model.UseValue(name, only) if only else TypeInDialog("search", text), field)


def _group(name: str, group: str, named: Sequence[Option]) -> h.Node:
    ours = all(each.stand_in for each in named)
    return [
        h.h3[group, ours and [" ", tag(STAND_IN)]],
        [
            button(
                [
                    each.name,
                    " ",
                    each.stand_in and not ours and tag(STAND_IN),
                    h.b[f"×{decimal(each.times, 4)}"],
                ],
                model.UseValue(name, each.name),
                "line",
            )
            for each in named
        ],
    ]


def _own(
    search: str,
    others: Sequence[Field[object]],
    shown: model.SurfaceDialog,
    mistake: InputError | None,
) -> h.Node:
    def signed(field: Field[object]) -> h.Node:
        flipped = TypeInDialog(field.name, with_other_sign(shown.number))
        sign = button(
            "±",
            flipped,
            "square quiet",
            id="surface-sign",
            aria_label=f"Change the sign of {field.label}",
        )
        return [
            dialog_field(field.name, f"or {field.label}", shown.number, mistake, "numeric", sign),
            help_line(field.help_line),
        ]

    return dialog_form(
        model.AddSurface(),
        h.h3[["Add “", h.bdi[search], "”"] if search else "A number of your own"],
        dialog_field("times", "Multiplier", shown.times, mistake, "decimal"),
        not search and [signed(field) for field in others],
        row(submit("Add this one" if search else "Use it")),
    )
