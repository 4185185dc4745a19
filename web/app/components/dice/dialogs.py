"""The keypad that asks for a die or changes one, and the dialog for a missing row."""

from collections.abc import Sequence
from typing import assert_never

import htpy as h

from pyrules.engine import Body, Chart, InputError, MissingRowError, capitalised
from pyrules.engine.dice.asks import Ask
from pyrules.engine.dice.rolls import Roll
from pyrules.engine.inputs.parsing import range_text
from pyrules.engine.play.result import Step
from pyrules.games import catalogue

from ...session.session import Session
from ...widgets.dialog_view import dialog, words
from ...widgets.elements import (
    button,
    dialog_field,
    dialog_form,
    help_line,
    mistake_line,
    options,
    row,
    sends,
    submit,
    text_input,
)
from ...widgets.icons import icon
from ...widgets.messages import CloseDialog
from ...widgets.pictures import faces, tappable_body
from ...widgets.regions import Branch, Region, leaf
from . import model
from .attempts import played, unfinished
from .keypad import ERASE, last_given, open_die, typed_die
from .model import FollowUp

MOST_WORDS_AS_BUTTONS = 4


def view(session: Session, shown: model.DiceDialogs) -> Branch:
    match shown:
        case model.DiceDialog():
            return _asking(session, shown)
        case model.DieDialog():
            return _changing(session, shown)
        case model.InsistDialog():
            unit = session.game.clock
            insisting = leaf("insisting", _insist, shown, unit).styled("stack")
            return dialog("insist", f"Already tested this {unit}", insisting)
        case _:
            assert_never(shown)


def _insist(shown: model.InsistDialog, unit: str) -> h.Node:
    return [
        h.p[f"By our ruling it is tested at most once a {unit}."],
        row(
            button("Leave it", CloseDialog()),
            button("The GM insists", FollowUp(shown.entry, shown.kind, True), "primary"),
        ),
    ]


def _asking(session: Session, shown: model.DiceDialog) -> Branch:
    pending = session.draft.pending
    if not (pending and (stop := unfinished(pending))):
        return dialog("dice", "Dice", leaf("dice-none", words, "No roll is waiting."))
    attempt, so_far = pending.attempts[stop[0]], stop[1]
    interruption = leaf("interrupted", _interrupted).styled("offer") if shown.interrupted else None
    if so_far.missing:
        adding = leaf("adding-row", _adding_row, so_far.missing, shown, session.mistake)
        return dialog("row", "Above the table", interruption, adding, who=attempt.who)
    assert so_far.waiting
    return dialog(
        "dice",
        so_far.waiting.prompt,
        interruption,
        leaf("so-far", _so_far, so_far.result.steps[-1:]),
        *_keypad(session, attempt.entry, attempt.rule, so_far.waiting, "Next"),
        leaf("dice-end", _handing_back, last_given(pending) is not None).styled("actions"),
        who=attempt.who,
    )


def _interrupted() -> h.Node:
    return [
        h.span["These dice are half entered."],
        button("Drop them and roll", model.RollNow(discarding=True)),
    ]


def _so_far(last: Sequence[Step]) -> h.Node:
    return [help_line(f"{step.label}: {step.text}") for step in last]


def _handing_back(can_go_back: bool) -> h.Node:
    return row(
        button("Back", model.TakeBackDie(), id="dice-back")
        if can_go_back
        else button("Cancel", model.DiscardDice()),
        button("Roll this one", model.RollDie(), id="roll-one"),
        button("Roll the rest", model.RollTheRest(), id="roll-rest"),
    )


def _changing(session: Session, shown: model.DieDialog) -> Branch:
    try:
        attempt, ask, roll = open_die(session, shown)
    except InputError as error:
        return dialog("die", "This die", leaf("die-none", words, error.problem))
    warning = played(attempt).forces(roll.name)
    return dialog(
        "die",
        ask.prompt,
        leaf("die-now", _rerolling, roll, warning).styled("stack"),
        *_keypad(session, attempt.entry, attempt.rule, ask, "Set"),
    )


def _rerolling(roll: Roll, warning: str) -> h.Node:
    singly = [
        button(
            h.i[face],
            model.RollDie(place),
            "dice",
            aria_label=f"Reroll die {place + 1}, now {face}",
        )
        for place, face in enumerate(roll.faces)
    ]
    several = bool(singly[1:])
    return [
        h.div(class_="rerolling")[
            singly if several else h.span(class_="dice")[faces(roll)],
            button("Reroll all" if several else "Reroll", model.RollDie(), "quiet", id="reroll"),
        ],
        several and help_line("Tap one die to reroll it alone."),
        warning and h.p(class_="notice")[h.span[warning]],
    ]


def _keypad(session: Session, entry: str, rule: str, ask: Ask, action: str) -> list[Region | None]:
    outline = catalogue.find_rule(rule).game.body if ask.on_body else None
    closed = [row for row in ask.chart.rows if row not in ask.chart.open_rows] if ask.chart else []
    return [
        leaf("ruled-out", _ruled_out, ask.chart, closed) if ask.chart and closed else None,
        # A new element for each roll, so that it never holds the last one's choice.
        leaf(f"words-{entry}-{ask.name}", _words, ask) if ask.words else None,
        leaf("die-entry", _display, ask, typed_die(session), session.mistake, action),
        Branch(
            "keypad",
            leaf("keys", _keys),
            leaf("body-keys", _body, outline, tuple(ask.words), closed).later()
            if outline
            else None,
        ),
    ]


def _display(ask: Ask, text: str, mistake: InputError | None, action: str) -> h.Node:
    try:
        total = f"= {ask.read(text, '').total}" if "+" in text or " " in text.strip() else ""
    except InputError:
        total = ""
    totals = ask.dice.totals
    hint = f"{totals[0]} to {totals[-1]}" + (", or each die" if ask.sides[1:] else "")
    entry = text_input(
        "dialog-die",
        f"roll.{ask.name}",
        text,
        "none",  # the page has its own keys, since an iPhone's pad has no plus or space
        placeholder=hint,
        aria_label=ask.prompt,
        aria_invalid=bool(mistake) and "true",
        aria_describedby=bool(mistake) and "dialog-mistake",
    )
    display = h.div(sends(model.TypeDie), class_="box display")[entry, h.output[total]]
    return dialog_form(
        model.EnterDie(),
        mistake_line(mistake),
        h.div(class_="entry")[display, submit(action)],
    )


def _keys() -> h.Node:
    return [
        [
            button(key, model.PressKey(key), id=f"key-{key}", data_repeats=True)
            for key in "123456789"
        ],
        button("+", model.PressKey("+"), id="key-plus"),
        button("0", model.PressKey("0"), id="key-0", data_repeats=True),
        button(
            icon("erase"),
            model.PressKey(ERASE),
            id="key-erase",
            aria_label="Erase",
            data_repeats=True,
        ),
    ]


def _body(outline: Body, parts: Sequence[str], closed: Sequence[str]) -> h.Node:
    return tappable_body(outline, parts, closed, model.EnterDie)


def _ruled_out(chart: Chart, closed: Sequence[str]) -> h.Node:
    rows = [
        f"{chart.labels[row]} {range_text(chart.rows[row])}" for row in closed if chart.rows[row]
    ]
    return help_line(h.b["Roll again on: "], ", ".join(rows), ".")


def _words(ask: Ask) -> h.Node:
    """The GM's call, in place of a number."""
    if len(ask.words) <= MOST_WORDS_AS_BUTTONS:
        return h.div(class_="calls")[
            [button(capitalised(label), model.EnterDie(word)) for word, label in ask.words.items()]
        ]
    rows = options({"": "Pick a row as the GM…", **ask.words}, "")
    return h.select(sends(model.PickRow), name="word", aria_label="Pick a row as the GM")[rows]


def _adding_row(
    missing: MissingRowError, shown: model.DiceDialog, mistake: InputError | None
) -> h.Node:
    row_label, value_label = missing.table.columns
    offered = "; ".join(f"{name} is {text}" for name, text in missing.offer.items())
    if len(missing.offer) > 3:
        offered = "; ".join(offered.split("; ")[:2]) + f"; and so on to {list(missing.offer)[-1]}"
    return dialog_form(
        model.AddRow(),
        h.p[missing.problem],
        offered
        and [
            row(button("Continue the pattern", model.AddRow(offered=True), "primary")),
            help_line(f"A stand-in, and not the game's rule: {offered}. Or give your own row:"),
        ],
        dialog_field("row", row_label, shown.row, mistake, placeholder=missing.row),
        dialog_field("value", value_label, shown.value, mistake),
        row(
            button("Discard the roll", model.DiscardDice()),
            h.button(class_=None if offered else "primary")["Add this row"],
        ),
    )
