"""Moving the clock, and starting a new fight."""

from typing import assert_never

from pyrules.campaign.clock import Moment
from pyrules.campaign.conditions import news
from pyrules.campaign.health import has_hit_points
from pyrules.campaign.storage import keys
from pyrules.campaign.storage.items import Change
from pyrules.engine import read_whole
from pyrules.engine.frozen import replace

from ..session.changes import act, change
from ..session.commands import Announce, Focus, SendAfterPaint
from ..session.loading import after_finding, party_is_loaded, party_queries
from ..session.session import Session
from ..widgets.message import World
from . import model
from .conditions import LONGEST_SPAN
from .hit_points import back_to_full

MOST_NEWS = 4


def update(session: Session, message: model.ClockMessage, world: World) -> Session:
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
        case model.OpenNewFight():
            return session.showing(model.NewFightDialog())
        case model.NewFight(loaded=False) if not party_is_loaded(session):
            party = party_queries(session.game_id, session.campaign.without_drafts(), frozenset())
            return after_finding(session.closed(), party, replace(message, loaded=True))
        case model.NewFight(healing):
            return _new_fight(session if message.loaded else session.closed(), healing, world)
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


def _healed(session: Session, key: str, time: int) -> list[Change]:
    """No entry is rewritten, so this takes no longer for a long log."""
    if has_hit_points(session.game):
        return back_to_full(session, key, time)
    return [change(session, keys.HEALTH(key), replace(session.campaign.health(key), cleared=time))]


def _new_fight(session: Session, healing: bool, world: World) -> Session:
    game = session.game_id
    time = session.campaign.next_time(game, world.now)
    changes = [
        change(session, keys.CLOCK(game), session.now.next_fight()),
        change(session, keys.FIGHT(game), time),
    ]
    for key, character in session.party:
        if character.extra:
            changes.append(change(session, keys.CHARACTER(key), None))
            changes.append(change(session, keys.HEALTH(key), None))
        elif healing:
            changes += _healed(session, key, time)
    session = act(session, "the new fight", changes)
    return session.saying("A new fight.", undoable=True)
