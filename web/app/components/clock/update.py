"""Moving the clock, and saying what ended."""

from typing import assert_never

from pyrules.campaign.clock import Moment
from pyrules.campaign.conditions import news
from pyrules.campaign.storage import keys
from pyrules.engine import read_whole

from ...session.changes import act, change
from ...session.commands import Announce, Focus, SendAfterPaint
from ...session.session import Session
from . import model
from .model import LONGEST_SPAN

MOST_NEWS = 4


def update(session: Session, message: model.ClockMessage) -> Session:
    match message:
        case model.NextRound():
            return _moved(session, 1)
        case model.ClockMoved(fight, round):
            return _with_news(session, Moment(fight, round))
        case model.OpenSkip():
            return session.showing(model.SkipDialog()).then(Focus("dialog-rounds"))
        case model.Skip(direction):
            if not isinstance(session.dialog, model.SkipDialog):
                return session
            rounds = read_whole("rounds", session.dialog.rounds, -LONGEST_SPAN, LONGEST_SPAN)
            return _moved(session.closed(), -abs(rounds) if direction < 0 else rounds)
        case _:
            assert_never(message)


def _moved(session: Session, rounds: int) -> Session:
    before, now, unit = session.now, session.now.after(rounds), session.game.clock
    session = act(
        session,
        f"the move to {unit} {now.round:,}",
        [change(session, keys.CLOCK(session.game_id), now)],
    )
    session = session.then(Announce(f"{unit.capitalize()} {now.round}."))
    return session.then(SendAfterPaint(model.ClockMoved(*before.tick)))


def _with_news(session: Session, before: Moment) -> Session:
    unit = session.game.clock
    if before.fight != session.now.fight or before.round >= session.now.round:
        return session
    lines = [
        f"{character.name} · {', '.join(told)}."
        for key, character in session.party
        if (told := news(session.campaign.entries_of(key), before, session.now, unit))
    ]
    if len(lines) > MOST_NEWS:
        lines[MOST_NEWS - 1 :] = [f"And {len(lines) - MOST_NEWS + 1} more."]
    return session.saying("\n".join(lines)) if lines else session
