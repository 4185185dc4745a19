"""A result's working: a line for each step, and a run of wounds as one table."""

from collections.abc import Iterable, Sequence
from itertools import groupby

import htpy as h

from pyrules.engine import InputError, Ruling
from pyrules.engine.frozen import Frozen
from pyrules.engine.play.result import Result, Step
from pyrules.games import catalogue

from ...session.app import App
from ...widgets.actions import Call, action, call
from ...widgets.elements import button, reason, tag, truth, unseen
from ...widgets.pictures import faces
from ...widgets.regions import Branch, Region, leaf
from ..dice.rolling import switch_ruling
from ..form.stages import explain_no_fix


class Explained(Frozen):
    """These are the lines whose reasons are unfolded."""

    subject: str = ""
    lines: frozenset[int] = frozenset()


class Line(Frozen):
    id: str
    steps: Sequence[Step]
    member: int | None  # whose dice can be changed; None in the Log, where nobody's can
    folding: Call


@action
def fold_reasons(app: App, subject: str, line: int) -> App:
    return app.with_slot(Explained(subject, _list_explained(app, subject) ^ {line}))


def _list_explained(app: App, subject: str) -> frozenset[int]:
    explained = app.slot(Explained)
    return explained.lines if explained.subject == subject else frozenset()


@action
def open_die(app: App, member: int, roll: str) -> App:
    from ..dice.die import DieDialog  # not needed to launch

    if problem := explain_no_fix(app):
        raise InputError("die", problem)
    answer = app.last_roll.id if app.last_roll else ""
    return app.open(DieDialog(answer=answer, member=member, roll=roll))


def draw_working(app: App, place: str, subject: str, result: Result, member: int | None) -> Region:
    """`subject` tells this result from others, so that its folds are its own."""
    explained, regions = _list_explained(app, subject), list[Region]()
    for deals, group in groupby(result.steps, key=lambda step: bool(step.wound)):
        run = list(group)
        for steps in [run] if deals and run[1:] else [[each] for each in run]:
            number = len(regions)
            line = Line(
                f"{place}-step-{number}", steps, member, call(fold_reasons, subject, number)
            )
            view = _wounds if steps[1:] else _step
            region = leaf(line.id, view, place, line, result, number in explained)
            regions.append(region.styled("step").later())
    return Branch(
        f"{place}-working",
        leaf(f"{place}-working-top", _heading, member is not None and bool(result.rolls)).later(),
        *regions,
        leaf(f"{place}-inputs", _inputs, result.scene, result.defaults).later(),
        attributes={"class": "working"},
    )


def ruling_switch(id: str, ruling: Ruling, chosen: str) -> h.Node:
    readings = [
        button(
            each.label,
            call(switch_ruling, ruling.name, each.value),
            id=f"{id}-{each.value}",
            title=each.meaning,
            aria_pressed=truth(each.value == chosen),
        )
        for each in ruling.readings
    ]
    return h.div(class_="switches", role="group", aria_label=ruling.title)[
        h.small[ruling.title], readings
    ]


def _heading(can_change: bool) -> h.Node:
    return [h.h3["Working"], can_change and h.small["Tap a die to change it"]]


def _reasons(line: Line, result: Result) -> h.Node:
    """On the answer, a ruling's reason comes with its other readings."""
    reasons = []
    for note in dict.fromkeys(note for step in line.steps for note in step.notes):
        switch = None
        if line.member is not None and (it := catalogue.find_rule(result.rule).ruling_behind(note)):
            chosen = result.rulings.get(it.name, it.default)
            switch = ruling_switch(f"{line.id}-{it.name}", it, chosen)
        reasons.append(h.div(class_="behind")[reason(note), switch])
    return reasons


def _die(place: str, line: Line, step: Step) -> h.Node:
    if not (roll := step.roll):
        return None
    caption = unseen(roll.dice) if line.steps[1:] else h.small[roll.dice]
    label: h.Node = [[[face, " "] for face in faces(roll)], caption]
    look, id = "dice many" if roll.faces[4:] else "dice", f"{place}-die-{roll.name}"
    if line.member is None:
        return h.span(class_=look, id=id)[label]
    changing = call(open_die, line.member, roll.name)
    return button([label, unseen(f". Change {step.label}")], changing, look, id=id)


def _tags(words: Iterable[str]) -> h.Node:
    return [[" ", tag(word)] for word in dict.fromkeys(words) if word]


def _words(line: Line, words: h.Node, is_open: bool) -> h.Node:
    if not any(step.notes for step in line.steps):
        return h.p(class_="words")[words]
    return button(words, line.folding, "words", id=f"why-{line.id}", aria_expanded=truth(is_open))


def _step(place: str, line: Line, result: Result, is_open: bool) -> h.Node:
    [step] = line.steps
    tags = _tags([*step.badges, step.roll.mark if step.roll else ""])
    return [
        _words(line, [h.b[step.label], f" {step.text}", tags], is_open),
        _die(place, line, step),
        is_open and _reasons(line, result),
    ]


def _wounds(place: str, line: Line, result: Result, is_open: bool) -> h.Node:
    wounds, tags = result.wounds, _tags(badge for step in line.steps for badge in step.badges)
    rows = [
        h.tr[
            h.th(scope="row")[step.wound],
            h.td[wounds[step.wound - 1].part, _tags([step.roll.mark if step.roll else ""])],
            h.td[h.b[wounds[step.wound - 1].after], step.armour and h.small[f" ({step.armour})"]],
            h.td[_die(place, line, step)],
        ]
        for step in line.steps
    ]
    header = h.tr[[h.th(scope="col")[cell] for cell in ("#", "Part", "Takes", "Roll")]]
    return [
        _words(line, [h.b["Wounds"], " in the order dealt", tags], is_open),
        is_open and _reasons(line, result),
        h.table(class_="wounds")[h.thead[header], h.tbody[rows]],
    ]


def _inputs(scene: Sequence[str], defaults: Sequence[str]) -> h.Node:
    lists = {"Inputs": scene, "Defaults used": defaults}
    return [
        h.p(class_="inputs")[h.b[f"{title}. "], " · ".join(lines)]
        for title, lines in lists.items()
        if lines
    ]
