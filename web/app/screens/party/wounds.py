"""A character's open wounds, on their open line."""

import htpy as h

from pyrules.campaign import status as statuses
from pyrules.campaign.events.party import set_status
from pyrules.campaign.status import Status
from pyrules.engine import Body, Wound

from ...session.app import App
from ...widgets.actions import action, call
from ...widgets.elements import button, help_line, unseen
from ...widgets.pictures import body, group_by_part

MOST_LISTED = 40


@action
def clear_wound(app: App, key: str, place: int) -> App:
    cleared = statuses.clear_wound(app.campaign.status(key), place)
    return app.record("clearing the wound", [set_status(app.campaign, key, cleared)])


def open_wounds(key: str, status: Status, outline: Body | None) -> h.Node:
    wounds = status.list_wounds()
    marked = [each.effect for each in status.conditions if each.effect.part]
    picture = (
        body(outline, group_by_part(wounds), marked) if outline and (wounds or marked) else None
    )
    first = max(len(wounds) - MOST_LISTED, 0)
    lines = [_wound(key, place, wounds[place]) for place in range(first, len(wounds))]
    return [
        (picture or lines) and h.div(class_="open-wounds")[picture, lines and h.ul[lines]],
        lines
        and help_line(
            "Tap a wound to clear it.", first > 0 and f" These are the last {MOST_LISTED}."
        ),
    ]


def _wound(key: str, place: int, wound: Wound) -> h.Node:
    words: h.Node = [h.b[wound.after], " ", h.small[wound.part], unseen(". Clear it")]
    return h.li[button(words, call(clear_wound, key, place), "wound")]
