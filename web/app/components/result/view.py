"""One result, in the order that the table wants it. The answer and a log entry both show it."""

from collections import Counter
from collections.abc import Sequence

import htpy as h

from pyrules.campaign.entries import name_scene
from pyrules.engine import HP, MAX_HP, TEMP_HP, Body, capitalised, listed
from pyrules.engine.dice.rolls import Roll
from pyrules.engine.play.result import Result
from pyrules.engine.rules.hit_points import HP_LEFT
from pyrules.games import catalogue

from ...widgets.elements import badge, health_bar
from ...widgets.pictures import body, faces, group_by_part, scatter
from ...widgets.regions import Region, leaf

MOST_FACES = 8  # more of them are only named, before their total


def draw_outcome(
    place: str, who: str, result: Result, ended: Sequence[str] = ()
) -> list[Region | None]:
    """`place` tells the answer from a log entry, and `ended` names what the roll has ended."""
    rules = catalogue.rules_of(result.rule.rpartition("-")[0])  # a backup can hold another game
    drawn = bool(result.wounds) or any(each.part or each.spot for each in result.aftermath)
    pictures = leaf(f"{place}-pictures", _pictures, result, rules[0].game.body if rules else None)
    return [
        leaf(f"{place}-verdict", _verdict, who, result, ended).styled(f"verdict {result.severity}"),
        pictures.styled("pictures").later() if drawn else None,
    ]


def _verdict(who: str, result: Result, ended: Sequence[str]) -> h.Node:
    whose, scene = h.bdi[who] if who else result.title, name_scene(result)
    said = any(result.caption in each.name for each in result.aftermath)
    return [
        h.h2(class_="heading")[h.b[whose], (who or scene != result.title) and f" · {scene}"],
        h.p(class_="headline" if result.figure[:1].isdigit() else "headline word")[
            result.figure and h.b(class_="figure")[result.figure],
            " ",
            not said and result.caption and h.small[result.caption],
        ],
        hit_points(result),
        badges(result, ended),
        key_dice(result),
        h.p(class_="sentence")[result.sentence],
    ]


def hit_points(result: Result) -> h.Node:
    """Draw them before and after, as in 75 → 64 of 75."""
    maximum, left = result.inputs.get(MAX_HP.name, ""), result.outcome.get(HP_LEFT.name)
    before = result.inputs.get(HP.name, maximum)
    if not (isinstance(left, int) and before.isdecimal()):
        return None
    temporary = result.inputs.get(TEMP_HP.name, "0")
    spent = result.carried.get(TEMP_HP.name)
    return h.span(class_="points")[
        maximum.isdecimal() and health_bar(left, max(int(maximum), 1), int(before)),
        h.span[
            f"{before} → " if int(before) != left else None,
            h.b[str(left)],
            f" of {maximum}" if maximum else " hit points",
            isinstance(spent, int) and f", temporary {temporary} → {spent}",
        ],
    ]


def badges(result: Result, ended: Sequence[str]) -> h.Node:
    every = [badge(each, each.lasts) for each in result.aftermath]
    every += [h.span(class_="badge ended")[f"{name}: over"] for name in ended]
    return every and h.span(class_="badges")[[[each, " "] for each in every]]


def key_dice(result: Result) -> h.Node:
    """Draw the dice that decided it."""
    groups = [
        h.span[each.before and f"{each.before} ", _throw(result.rolls[each.roll]), f"{each.after} "]
        for each in result.key_rolls
        if each.roll in result.rolls
    ]
    return groups and h.span(class_="key-dice")[groups]


def _throw(roll: Roll) -> h.Node:
    if roll.faces[MOST_FACES:]:
        return f"{roll.dice}: "
    return h.span(class_="dice")[[[each, " "] for each in faces(roll)]]


def _pictures(result: Result, outline: Body | None) -> h.Node:
    amounts, marked = group_by_part(result.wounds), [each for each in result.aftermath if each.part]
    lines = [
        h.li[
            h.span[capitalised(part)],
            " ",
            dealt[1:] and h.small(class_="repeated")[_add_up(dealt)],
            " ",
            h.b[f"{sum(dealt):,}"],
        ]
        for part, dealt in amounts.items()
        if any(dealt)
    ]
    stopped = [part for part, dealt in amounts.items() if not any(dealt)]
    lines += [h.li[h.small[f"Stopped by armour: {listed(stopped)}"]]] if stopped else []
    lines += [
        h.li[h.span[each.name], each.part not in each.name and [" ", h.small[each.part]]]
        for each in marked
    ]
    picture = body(outline, amounts, marked) if outline else None
    return [
        lines and h.div(class_="harm")[picture, h.ul[lines]],
        [scatter(*each.spot) for each in result.aftermath if each.spot],
    ]


def _add_up(dealt: Sequence[int]) -> str:
    """Write six wounds of 3 as "6 × 3"."""
    runs = Counter(dealt).items()
    return " + ".join(f"{count} × {size:,}" if count > 1 else f"{size:,}" for size, count in runs)
