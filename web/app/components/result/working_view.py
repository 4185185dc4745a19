"""A result's working: a line for each step, and a run of wounds as one table."""

from collections.abc import Iterable, Sequence
from itertools import groupby

import htpy as h

from pyrules.engine import Note, Rule, Ruling
from pyrules.engine.play.result import Result, Step

from ...widgets.elements import button, reason, tag, truth, unseen
from ...widgets.pictures import faces
from ...widgets.regions import Branch, Leaf, Region, leaf
from ..dice.model import OpenDie
from .model import Explain, SwitchRuling

Marked = tuple[Step, str]  # with "new" or "changed", just after a correction
Reasons = Sequence[tuple[Note, Ruling | None]]  # each with the ruling that it is a reading of


def _marked(result: Result, was: Result | None) -> list[Marked]:
    if was is None:
        return [(step, "") for step in result.steps]
    rolls, words = set(was.rolls.values()), {(step.label, step.text) for step in was.steps}

    def mark(step: Step) -> str:
        if step.roll and step.roll not in rolls:
            return "" if step.roll.mark else "new"
        return "" if (step.label, step.text) in words else "changed"

    return [(step, mark(step)) for step in result.steps]


def working(
    place: str,
    entry: str,
    result: Result,
    was: Result | None,
    rule: Rule | None,
    explained: frozenset[int],
) -> Region:
    """`place` tells the card's working from a log entry's."""
    lines: list[Leaf] = []
    for deals, group in groupby(_marked(result, was), key=lambda each: bool(each[0].wound)):
        run = list(group)
        for steps in [run] if deals and run[1:] else [[each] for each in run]:
            id, why = f"{place}-step-{len(lines)}", Explain(entry, len(lines))
            behind = _behind(rule, steps) if why.line in explained else None
            lines.append(
                leaf(id, _wounds, place, why, steps, result, behind)
                if steps[1:]
                else leaf(id, _step, place, why, *steps[0], result if behind else None, behind)
            )
    return Branch(
        f"{place}-working",
        leaf(f"{place}-working-top", _heading).later(),
        *[line.styled("step").later() for line in lines],
        leaf(f"{place}-inputs", _inputs, result.scene, result.defaults, result.unused).later(),
        attributes={"class": "working"},
    )


def _behind(rule: Rule | None, run: Sequence[Marked]) -> Reasons:
    notes = dict.fromkeys(note for step, _ in run for note in step.notes)
    return [(note, rule.ruling_behind(note) if rule else None) for note in notes]


def switch_of(place: str, entry: str, result: Result, ruling: Ruling) -> h.Node:
    """Its readings. Choosing one revises the result, and makes that reading the house's."""
    chosen = result.rulings.get(ruling.name, ruling.default)
    readings = [
        button(
            each.label,
            SwitchRuling(entry, ruling.name, each.value),
            id=f"{place}-switch-{ruling.name}-{each.value}",
            title=each.meaning,
            aria_pressed=truth(each.value == chosen),
        )
        for each in ruling.readings
    ]
    return h.div(class_="switches", role="group", aria_label=ruling.title)[
        h.small[ruling.title], readings
    ]


def _reasons(place: str, why: Explain, result: Result | None, behind: Reasons | None) -> h.Node:
    own = f"{place}-{why.line}"
    return [
        h.div(class_="behind")[
            reason(note), switch_of(own, why.entry, result, ruling) if ruling and result else None
        ]
        for note, ruling in behind or ()
    ]


def _heading() -> h.Node:
    return [
        h.h3["Working"],
        h.p(class_="help")[
            "Tap a die to change it, or a dotted label for the reason and any other reading."
        ],
    ]


def _die(place: str, entry: str, step: Step, *, captioned: bool = True) -> h.Node:
    if not (roll := step.roll):
        return None
    dice = h.small[roll.dice] if captioned else unseen(roll.dice)
    label: h.Node = [[[face, " "] for face in faces(roll)], dice, unseen(f". Change {step.label}")]
    look = "dice many" if roll.faces[4:] else "dice"
    return button(label, OpenDie(entry, roll.name), look, id=f"{place}-die-{roll.name}")


def _tags(words: Iterable[str]) -> h.Node:
    return [[" ", tag(word)] for word in dict.fromkeys(words) if word]


def _explained(
    place: str, why: Explain, words: h.Node, notes: Sequence[Note], is_open: bool
) -> h.Node:
    if not notes:
        return h.p(class_="words")[words]
    return button(words, why, "words", id=f"why-{place}-{why.line}", aria_expanded=truth(is_open))


def _step(
    place: str, why: Explain, step: Step, mark: str, result: Result | None, behind: Reasons | None
) -> h.Node:
    is_open = behind is not None
    tags = _tags([*step.badges, step.roll.mark if step.roll else "", mark])
    return [
        _explained(place, why, [h.b[step.label], f" {step.text}", tags], step.notes, is_open),
        _die(place, why.entry, step),
        _reasons(place, why, result, behind),
    ]


def _wounds(
    place: str, why: Explain, run: Sequence[Marked], result: Result, behind: Reasons | None
) -> h.Node:
    wounds, is_open = result.wounds, behind is not None
    notes = list(dict.fromkeys(note for step, _ in run for note in step.notes))
    title: h.Node = [
        h.b["Wounds"],
        " in the order dealt",
        _tags(badge for step, _ in run for badge in step.badges),
    ]
    rows = [
        h.tr[
            h.th(scope="row")[step.wound],
            h.td[wounds[step.wound - 1].part, _tags([step.roll.mark if step.roll else "", mark])],
            h.td[h.b[wounds[step.wound - 1].after], step.armour and h.small[f" ({step.armour})"]],
            h.td[_die(place, why.entry, step, captioned=False)],
        ]
        for step, mark in run
    ]
    header = h.tr[[h.th(scope="col")[cell] for cell in ("#", "Part", "Takes", "Roll")]]
    return [
        _explained(place, why, title, notes, is_open),
        _reasons(place, why, result, behind),
        h.table(class_="wounds")[h.thead[header], h.tbody[rows]],
    ]


def _inputs(scene: Sequence[str], defaults: Sequence[str], unused: Sequence[str]) -> h.Node:
    lists = {"Given": scene, "Defaults used": defaults, "Not needed": unused}
    return [
        h.p(class_="inputs")[h.b[f"{title}. "], " · ".join(lines)]
        for title, lines in lists.items()
        if lines
    ]
