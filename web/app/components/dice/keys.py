"""The page's own keys for one roll, since an iPhone's number pad has no plus or space."""

from collections.abc import Sequence

import htpy as h

from pyrules.engine import Body, Chart, InputError, capitalised, range_text, read_whole
from pyrules.engine.dice.asks import Ask
from pyrules.engine.dice.rolls import TYPED, Roll
from pyrules.engine.inputs.parsing import is_blank

from ...session.app import App, Dialog
from ...session.dialogs import type_in_dialog
from ...widgets.actions import action, call, typing
from ...widgets.elements import (
    button,
    form_attributes,
    help_line,
    mistake_line,
    options,
    submit,
    text_input,
)
from ...widgets.icons import icon
from ...widgets.pictures import tappable_body
from ...widgets.regions import Branch, Region, leaf

DIE, ERASE = "die", "erase"
MOST_WORDS_AS_BUTTONS = 4


class Keypad(Dialog):
    """A keypad is a dialog that takes one roll at a time."""

    mark = TYPED

    def find_ask(self, app: App) -> Ask:
        raise NotImplementedError

    def take_roll(self, app: App, roll: Roll) -> App:
        raise NotImplementedError


@action
def type_die(app: App, control: str, text: str) -> App:
    return type_in_dialog(app, DIE, text) if isinstance(app.dialog, Keypad) else app


@action
def press_key(app: App, key: str) -> App:
    text = app.dialog.text(DIE) if app.dialog else ""
    if key == ERASE:
        text = text.removesuffix(" + ") if text.endswith(" + ") else text[:-1]
    elif key != "+":
        text += key
    elif text and not text.endswith(" + "):
        text += " + "
    return type_die(app, DIE, text)


@action
def pick_row(app: App, control: str, word: str) -> App:
    return enter_die(app, word) if word else app


@action
def enter_die(app: App, word: str = "", is_total: bool = False) -> App:
    """Take the GM's word, or else what is typed: the dice, or a total that has its bonus in it."""
    if not isinstance(keypad := app.dialog, Keypad):
        return app
    ask, text = keypad.find_ask(app), (word or keypad.text(DIE)).strip()
    if is_blank(text):
        raise InputError(DIE, f"Tap in what the {ask.dice.thrown} shows.")
    try:
        roll = ask.read(_subtract_bonus(ask, text) if is_total else text, keypad.mark)
    except InputError as error:
        problem = error.problem if text in error.problem else f"Not {text}. {error.problem}"
        if not is_total and _could_be_total(ask, text):
            raise InputError(DIE, f"{problem} If it has the bonus in it, say so.") from None
        # It leaves the keypad, or the next digit would be added to it.
        return type_die(app, DIE, "").refuse(InputError(DIE, problem))
    return keypad.take_roll(app, roll)


def _subtract_bonus(ask: Ask, text: str) -> int:
    return ask.dice_total_for(read_whole(DIE, text, -1_000_000, 1_000_000))


def _could_be_total(ask: Ask, text: str) -> bool:
    try:
        return bool(ask.sum_text(_subtract_bonus(ask, text)))
    except InputError:
        return False


def draw_keys(app: App, keypad: Keypad, ask: Ask, confirming: str) -> list[Region | None]:
    """All that differs from die to die is above the display, so the keys stay where they are."""
    outline, text = app.game.body if ask.on_body else None, keypad.text(DIE)
    closed = [row for row in ask.chart.rows if row not in ask.chart.open_rows] if ask.chart else []
    body = leaf("body-keys", _body, outline, tuple(ask.words), closed).later() if outline else None
    return [
        leaf("ruled-out", _ruled_out, ask.chart, closed) if ask.chart and closed else None,
        # A new element for each roll, so that it never holds the last one's choice.
        leaf(f"words-{ask.name}", _words, ask) if ask.words else None,
        leaf("die-sum", _sum, ask, text) if ask.sum_text(1) else None,
        leaf("die-entry", _display, ask, text, app.mistake, confirming),
        Branch("keypad", leaf("keys", _keys), body),
    ]


def _add_up(ask: Ask, text: str) -> int | None:
    try:
        roll = ask.read(text, "")
    except InputError:
        return None
    return None if roll.word else roll.total


def _sum(ask: Ask, text: str) -> h.Node:
    total = _add_up(ask, text)
    said = h.output[h.b[ask.sum_text(total)] if total else "The app adds the bonus."]
    return [said, button("That is the total", call(enter_die, "", True), "quiet", id="is-total")]


def _display(ask: Ask, text: str, mistake: InputError | None, confirming: str) -> h.Node:
    total = _add_up(ask, text) if "+" in text or " " in text.strip() else None
    totals = ask.dice.totals
    entry = text_input(
        f"dialog-{DIE}",
        f"roll.{ask.name}",
        text,
        "none",
        placeholder=f"{totals[0]} to {totals[-1]}" + (", or each die" if ask.sides[1:] else ""),
        aria_label=ask.prompt,
        aria_invalid=bool(mistake) and "true",
        aria_describedby=bool(mistake) and "dialog-mistake",
    )
    display = h.div(class_="box display")[entry, h.output[total and f"= {total}"]]
    return h.form(form_attributes(call(enter_die), typing(type_die)), class_="stack")[
        mistake_line(mistake), h.div(class_="entry")[display, submit(confirming)]
    ]


def _keys() -> h.Node:
    def digit(key: str) -> h.Node:
        return button(key, call(press_key, key), id=f"key-{key}", data_repeats=True)

    erasing = {"id": "key-erase", "aria_label": "Erase", "data_repeats": "yes"}
    return [
        [digit(key) for key in "123456789"],
        button("+", call(press_key, "+"), id="key-plus"),
        digit("0"),
        button(icon("erase"), call(press_key, ERASE), **erasing),
    ]


def _body(outline: Body, parts: Sequence[str], closed: Sequence[str]) -> h.Node:
    return tappable_body(outline, parts, closed, lambda part: call(enter_die, part))


def _ruled_out(chart: Chart, closed: Sequence[str]) -> h.Node:
    rows = [f"{chart.labels[it]} {range_text(chart.rows[it])}" for it in closed if chart.rows[it]]
    return help_line(h.b["Roll again on: "], ", ".join(rows), ".")


def _words(ask: Ask) -> h.Node:
    """The GM can call a roll, in place of a number."""
    if len(ask.words) <= MOST_WORDS_AS_BUTTONS:
        return h.div(class_="calls")[
            [button(capitalised(label), call(enter_die, word)) for word, label in ask.words.items()]
        ]
    rows = options({"": "Pick a row as the GM…", **ask.words}, "")
    return h.select(data_input=typing(pick_row), name="word", aria_label="Pick a row as the GM")[
        rows
    ]
