"""A ruling's readings, as a choice."""

import htpy as h

from pyrules.engine import Ruling

from .actions import Typing
from .elements import element_id, help_line, sends
from .message import Input


def ruling_choice(
    ruling: Ruling, chosen: str, place: str, kind: type[Input] | Typing, source: h.Node = None
) -> h.Element:
    """`place` keeps two choices for one ruling from being one radio group."""
    name = f"{place}.ruling.{ruling.name}"
    return h.fieldset(sends(kind), class_="ruling")[
        h.legend[ruling.title],
        help_line(ruling.reason, " ", source),
        [
            h.label(class_="reading chosen" if each.value == chosen else "reading")[
                h.input(
                    id=element_id(name, each.value),
                    type="radio",
                    name=name,
                    value=each.value,
                    checked=each.value == chosen,
                ),
                h.span[
                    h.b[each.label],
                    each.value == ruling.default and " (default)",
                    h.small[each.meaning],
                ],
            ]
            for each in ruling.readings
        ],
    ]


def ruling_named(control: str) -> str:
    return control.rpartition(".")[2]
