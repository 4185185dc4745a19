"""A character's open wounds on Party."""

import htpy as h

from pyrules.campaign.conditions import Condition, OpenWound, open_wounds
from pyrules.campaign.storage.loaded import Record
from pyrules.engine import Game, counted
from pyrules.engine.frozen import Frozen

from ...widgets.elements import button, help_line, unseen
from ...widgets.pictures import body, by_part
from . import model

MOST_LISTED = 40


class Wounds(Frozen):
    latest: list[OpenWound]
    more: bool


def latest(record: Record, count: int) -> Wounds:
    """Those of the last few entries, since only so many are loaded."""
    wounds = open_wounds(record.entries, record.now, record.health.cleared)
    hurting = list(dict.fromkeys(each.entry for each in wounds))
    shown = hurting[-count:]
    return Wounds([each for each in wounds if each.entry in shown], len(hurting) > count)


def in_short(wounds: Wounds) -> str:
    if wounds.more:
        return f"{len(wounds.latest):,}+ wounds"
    return counted(len(wounds.latest), "wound") if wounds.latest else ""


def opened(game: Game, wounds: Wounds, holding: list[Condition]) -> h.Node:
    listed = wounds.latest[-MOST_LISTED:]
    marked = [each.effect for each in holding if each.effect.part]
    amounts = by_part(each.wound for each in wounds.latest)
    picture = body(game.body, amounts, marked) if game.body and (listed or marked) else None
    if not listed:
        return picture and h.div(class_="open-wounds")[picture]
    return [
        h.div(class_="open-wounds")[picture, h.ul[map(_clearing, listed)]],
        help_line(
            "Tap a wound to clear it. ",
            (wounds.more or listed != wounds.latest)
            and "These are the latest; the log has the rest.",
        ),
    ]


def _clearing(wound: OpenWound) -> h.Node:
    words: h.Node = [h.b[wound.wound.after], " ", h.small[wound.wound.part], unseen(". Clear it")]
    return h.li[button(words, model.ClearWound(wound.entry, wound.place), "wound")]


def healing(key: str, wounds: Wounds) -> h.Node:
    clearing = button("Clear all", model.ClearWounds(key), "quiet", id=f"clear-{key}")
    return clearing if wounds.latest else None
