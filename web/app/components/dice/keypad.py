"""Giving dice that are asked for, and changing one afterwards."""

from random import Random
from typing import assert_never

from pyrules.campaign.drafts import Attempt, Pending, Purpose
from pyrules.campaign.storage import keys
from pyrules.engine import InputError
from pyrules.engine.dice.asks import Ask
from pyrules.engine.dice.rolls import EDITED, REROLLED, TYPED, Roll
from pyrules.engine.frozen import replace
from pyrules.engine.inputs.parsing import LONGEST_TEXT, is_blank
from pyrules.games import catalogue

from ...session.changes import act, change, gone, with_draft
from ...session.commands import Announce, Focus
from ...session.session import Session
from ...widgets.message import World
from . import model
from .attempts import advance, as_it_stands, begin, dice_for, played, unfinished
from .model import LINKED, DiceDialog, DieDialog

ERASE = "erase"


def update(session: Session, message: model.KeypadMessage, world: World) -> Session:
    pending = session.draft.pending
    match message:
        case model.OpenDie(entry, name):
            return session.showing(DieDialog(entry, name))
        case model.TypeDie(text=text):
            return _typed(session, text)
        case model.PressKey(key):
            return _pressed(session, key)
        case model.EnterDie(word) | model.PickRow(text=word):
            return _entered(session, word, world)
        case model.RollDie(place):
            return _rolled(session, place, world)
        case model.RollTheRest():
            return advance(session, pending, world, world.dice) if pending else session.closed()
        case model.CarryOn():
            return _carried_on(session, pending, world) if pending else session
        case model.TakeBackDie():
            return _taken_back(session, pending, world) if pending else session
        case model.DiscardDice():
            return with_draft(session.closed(), replace(session.draft, pending=None))
        case model.AddRow(offered):
            return _with_row(session, pending, offered, world) if pending else session
        case _:
            assert_never(message)


def open_die(session: Session, dialog: DieDialog) -> tuple[Attempt, Ask, Roll]:
    attempt = as_it_stands(session, dialog.entry)
    so_far = played(attempt)
    if dialog.roll not in so_far.result.rolls:
        raise gone("die")
    return attempt, so_far.asks[dialog.roll], so_far.result.rolls[dialog.roll]


def _asked(session: Session) -> Ask:
    if isinstance(session.dialog, DieDialog):
        return open_die(session, session.dialog)[1]
    stop = session.draft.pending and unfinished(session.draft.pending)
    if not (stop and stop[1].waiting):
        raise gone("roll")
    return stop[1].waiting


def typed_die(session: Session) -> str:
    """A die that is asked for stays with its roll, and so outlasts the dialog."""
    if isinstance(session.dialog, DieDialog):
        return session.dialog.typed
    return session.draft.pending.typed if session.draft.pending else ""


def _typed(session: Session, text: str) -> Session:
    text, pending = text[: LONGEST_TEXT + 1], session.draft.pending
    if isinstance(session.dialog, DieDialog):
        return session.showing(replace(session.dialog, typed=text))
    if not pending:
        return session
    draft = replace(session.draft, pending=replace(pending, typed=text))
    return with_draft(replace(session, mistake=None), draft)


def _pressed(session: Session, key: str) -> Session:
    text = typed_die(session)
    if key == ERASE:
        text = text.removesuffix(" + ") if text.endswith(" + ") else text[:-1]
    elif key != "+":
        text += key
    elif text and not text.endswith(" + "):
        text += " + "
    return _typed(session, text)


def _entered(session: Session, word: str, world: World) -> Session:
    ask = _asked(session)
    given, mark = (
        word or typed_die(session),
        EDITED if isinstance(session.dialog, DieDialog) else TYPED,
    )
    if is_blank(given):
        raise InputError("die", f"Tap in what the {ask.dice.thrown} shows.")
    try:
        roll = ask.read(given, mark)
    except InputError as error:
        # It leaves the keypad, or the next digit would be added to it.
        session, problem = _typed(session, ""), error.problem
        problem = problem if given.strip() in problem else f"Not {given.strip()}. {problem}"
        return replace(session, mistake=InputError("die", problem)).then(Announce(problem))
    return _with_roll(session, roll, world)


def _rolled(session: Session, place: int, world: World) -> Session:
    if not isinstance(session.dialog, DieDialog):
        return _with_roll(session, _asked(session).throw(world.dice), world)
    _, ask, old = open_die(session, session.dialog)
    new = ask.throw(world.dice, REROLLED) if place < 0 else ask.rethrow(old, place, world.dice)
    return _with_roll(session, new, world)


def _with_roll(session: Session, roll: Roll, world: World) -> Session:
    if isinstance(session.dialog, DieDialog):
        attempt = as_it_stands(session, session.dialog.entry)
        others = [old for old in attempt.rolls if (old.name, old.dice) != (roll.name, roll.dice)]
        changed = replace(attempt, rolls=(roll, *others))
        purpose: Purpose = "show" if session.dialog.entry == LINKED else "revise"
        return begin(session, Pending((changed,), purpose, die=roll.name), world)
    pending = session.draft.pending
    stop = pending and unfinished(pending)
    if not (pending and stop):
        raise gone("roll")
    attempt = pending.attempts[stop[0]]
    return _going_on(
        session, pending, stop[0], replace(attempt, rolls=(*attempt.rolls, roll)), world, None
    )


def _going_on(
    session: Session,
    pending: Pending,
    place: int,
    attempt: Attempt,
    world: World,
    dice: Random | None,
) -> Session:
    attempts = (*pending.attempts[:place], attempt, *pending.attempts[place + 1 :])
    return advance(session, replace(pending, attempts=attempts), world, dice)


def _carried_on(session: Session, pending: Pending, world: World) -> Session:
    stop = unfinished(pending)
    if stop and stop[1].waiting:
        return session.showing(DiceDialog()).then(Focus("dialog-die"))
    return advance(session, pending, world, dice_for(session, world))


def last_given(pending: Pending) -> int | None:
    """The place of the attempt whose last die can be taken back. A correction's dice cannot."""
    places = [place for place, attempt in enumerate(pending.attempts) if attempt.rolls]
    return places[-1] if places and pending.purpose == "log" else None


def _taken_back(session: Session, pending: Pending, world: World) -> Session:
    if (place := last_given(pending)) is None:
        return session
    attempt = pending.attempts[place]
    return _going_on(
        session, pending, place, replace(attempt, rolls=attempt.rolls[:-1]), world, None
    )


def _with_row(session: Session, pending: Pending, offered: bool, world: World) -> Session:
    stop = unfinished(pending)
    if not (stop and (missing := stop[1].missing)):
        return session
    attempt, table = pending.attempts[stop[0]], missing.table
    present = attempt.house.tables.get(table.name, {})
    shown = session.dialog if isinstance(session.dialog, DiceDialog) else DiceDialog()
    typed = {shown.row or missing.row: shown.value}
    stops = [played(each).missing for each in pending.attempts]
    furthest = max((each.offer for each in stops if each and each.table is table), key=len)
    try:
        rows, _ = table.read({**present, **(furthest if offered else typed)})
    except InputError as error:
        raise InputError("value", error.problem) from None
    key = keys.table_key(catalogue.find_rule(attempt.rule).game.id, table)
    # The house takes the rows only if they carry on from its own, and never from a link.
    if pending.purpose != "show" and (session.campaign.get(key) or {}) == present:
        session = act(session, "the new rows", [change(session, key, rows)])
    house = replace(attempt.house, tables={**attempt.house.tables, table.name: rows})
    return _going_on(
        session, pending, stop[0], replace(attempt, house=house), world, dice_for(session, world)
    )
