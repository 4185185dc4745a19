"""Giving dice that are asked for, and changing one afterwards."""

from random import Random
from typing import assert_never

from pyrules.campaign.drafts import Attempt, Pending, Purpose
from pyrules.campaign.storage import keys
from pyrules.engine import EDITED, LONGEST_TEXT, REROLLED, TYPED, Ask, InputError, Roll, is_blank
from pyrules.engine.frozen import replace
from pyrules.games import catalogue

from ..core.changes import act, change, gone, with_draft
from ..core.commands import Announce, Focus
from ..core.state import State
from ..widgets.message import World
from . import model
from .attempts import advance, as_it_stands, begin, dice_for, played, unfinished
from .model import LINKED, DiceDialog, DieDialog

ERASE = "erase"


def update(state: State, message: model.DiceMessage, world: World) -> State:
    pending = state.draft.pending
    match message:
        case model.OpenDie(entry, name):
            return state.showing(DieDialog(entry, name))
        case model.TypeDie(text=text):
            return _typed(state, text)
        case model.PressKey(key):
            return _pressed(state, key)
        case model.EnterDie(word) | model.PickRow(text=word):
            return _entered(state, word, world)
        case model.RollDie(place):
            return _rolled(state, place, world)
        case model.RollTheRest():
            return advance(state, pending, world, world.dice) if pending else state.closed()
        case model.CarryOn():
            return _carried_on(state, pending, world) if pending else state
        case model.TakeBackDie():
            return _taken_back(state, pending, world) if pending else state
        case model.DiscardDice():
            return with_draft(state.closed(), replace(state.draft, pending=None))
        case model.AddRow(offered):
            return _with_row(state, pending, offered, world) if pending else state
        case _:
            assert_never(message)


def open_die(state: State, dialog: DieDialog) -> tuple[Attempt, Ask, Roll]:
    attempt = as_it_stands(state, dialog.entry)
    so_far = played(attempt)
    if dialog.roll not in so_far.result.rolls:
        raise gone("die")
    return attempt, so_far.asks[dialog.roll], so_far.result.rolls[dialog.roll]


def _asked(state: State) -> Ask:
    if isinstance(state.dialog, DieDialog):
        return open_die(state, state.dialog)[1]
    stop = state.draft.pending and unfinished(state.draft.pending)
    if not (stop and stop[1].waiting):
        raise gone("roll")
    return stop[1].waiting


def typed_die(state: State) -> str:
    """A die that is asked for stays with its roll, and so outlasts the dialog."""
    if isinstance(state.dialog, DieDialog):
        return state.dialog.typed
    return state.draft.pending.typed if state.draft.pending else ""


def _typed(state: State, text: str) -> State:
    text, pending = text[: LONGEST_TEXT + 1], state.draft.pending
    if isinstance(state.dialog, DieDialog):
        return state.showing(replace(state.dialog, typed=text))
    if not pending:
        return state
    draft = replace(state.draft, pending=replace(pending, typed=text))
    return with_draft(replace(state, mistake=None), draft)


def _pressed(state: State, key: str) -> State:
    text = typed_die(state)
    if key == ERASE:
        text = text.removesuffix(" + ") if text.endswith(" + ") else text[:-1]
    elif key != "+":
        text += key
    elif text and not text.endswith(" + "):
        text += " + "
    return _typed(state, text)


def _entered(state: State, word: str, world: World) -> State:
    ask = _asked(state)
    given, mark = (
        word or typed_die(state),
        EDITED if isinstance(state.dialog, DieDialog) else TYPED,
    )
    if is_blank(given):
        raise InputError("die", f"Tap in what the {ask.dice.thrown} shows.")
    try:
        roll = ask.read(given, mark)
    except InputError as error:
        # It leaves the keypad, or the next digit would be added to it.
        state, problem = _typed(state, ""), error.problem
        problem = problem if given.strip() in problem else f"Not {given.strip()}. {problem}"
        return replace(state, mistake=InputError("die", problem)).then(Announce(problem))
    return _with_roll(state, roll, world)


def _rolled(state: State, place: int, world: World) -> State:
    if not isinstance(state.dialog, DieDialog):
        return _with_roll(state, _asked(state).throw(world.dice), world)
    _, ask, old = open_die(state, state.dialog)
    new = ask.throw(world.dice, REROLLED) if place < 0 else ask.rethrow(old, place, world.dice)
    return _with_roll(state, new, world)


def _with_roll(state: State, roll: Roll, world: World) -> State:
    if isinstance(state.dialog, DieDialog):
        attempt = as_it_stands(state, state.dialog.entry)
        others = [old for old in attempt.rolls if (old.name, old.dice) != (roll.name, roll.dice)]
        changed = replace(attempt, rolls=(roll, *others))
        purpose: Purpose = "show" if state.dialog.entry == LINKED else "revise"
        return begin(state, Pending((changed,), purpose, die=roll.name), world)
    pending = state.draft.pending
    stop = pending and unfinished(pending)
    if not (pending and stop):
        raise gone("roll")
    attempt = pending.attempts[stop[0]]
    return _going_on(
        state, pending, stop[0], replace(attempt, rolls=(*attempt.rolls, roll)), world, None
    )


def _going_on(
    state: State, pending: Pending, place: int, attempt: Attempt, world: World, dice: Random | None
) -> State:
    attempts = (*pending.attempts[:place], attempt, *pending.attempts[place + 1 :])
    return advance(state, replace(pending, attempts=attempts), world, dice)


def _carried_on(state: State, pending: Pending, world: World) -> State:
    stop = unfinished(pending)
    if stop and stop[1].waiting:
        return state.showing(DiceDialog()).then(Focus("dialog-die"))
    return advance(state, pending, world, dice_for(state, world))


def last_given(pending: Pending) -> int | None:
    """The place of the attempt whose last die can be taken back. A correction's dice cannot."""
    places = [place for place, attempt in enumerate(pending.attempts) if attempt.rolls]
    return places[-1] if places and pending.purpose == "log" else None


def _taken_back(state: State, pending: Pending, world: World) -> State:
    if (place := last_given(pending)) is None:
        return state
    attempt = pending.attempts[place]
    return _going_on(state, pending, place, replace(attempt, rolls=attempt.rolls[:-1]), world, None)


def _with_row(state: State, pending: Pending, offered: bool, world: World) -> State:
    stop = unfinished(pending)
    if not (stop and (missing := stop[1].missing)):
        return state
    attempt, table = pending.attempts[stop[0]], missing.table
    present = attempt.house.tables.get(table.name, {})
    shown = state.dialog if isinstance(state.dialog, DiceDialog) else DiceDialog()
    typed = {shown.row or missing.row: shown.value}
    stops = [played(each).missing for each in pending.attempts]
    furthest = max((each.offer for each in stops if each and each.table is table), key=len)
    try:
        rows, _ = table.read({**present, **(furthest if offered else typed)})
    except InputError as error:
        raise InputError("value", error.problem) from None
    key = keys.table_key(catalogue.find_rule(attempt.rule).game.id, table)
    # The house takes the rows only if they carry on from its own, and never from a link.
    if pending.purpose != "show" and (state.campaign.get(key) or {}) == present:
        state = act(state, "the new rows", [change(state, key, rows)])
    house = replace(attempt.house, tables={**attempt.house.tables, table.name: rows})
    return _going_on(
        state, pending, stop[0], replace(attempt, house=house), world, dice_for(state, world)
    )
