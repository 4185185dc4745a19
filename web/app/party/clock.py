"""Moving the clock, and starting a new fight."""

from typing import assert_never

from pyrules.campaign.clock import Moment
from pyrules.campaign.conditions import news
from pyrules.campaign.health import has_hit_points
from pyrules.campaign.storage import keys
from pyrules.campaign.storage.items import Change
from pyrules.engine import read_whole
from pyrules.engine.frozen import replace

from ..core.changes import act, change
from ..core.commands import Announce, Focus, SendAfterPaint
from ..core.loading import after_finding, party_is_loaded, wanted
from ..core.state import State
from ..widgets.message import World
from . import model
from .conditions import LONGEST_SPAN
from .hit_points import back_to_full

MOST_NEWS = 4


def update(state: State, message: model.ClockMessage, world: World) -> State:
    match message:
        case model.NextRound():
            return _moved(state, 1)
        case model.ClockMoved(fight, round):
            return _with_news(state, Moment(fight, round))
        case model.OpenSkip():
            return state.showing(model.SkipDialog()).then(Focus("dialog-rounds"))
        case model.Skip(direction):
            if not isinstance(state.dialog, model.SkipDialog):
                return state
            rounds = read_whole("rounds", state.dialog.rounds, -LONGEST_SPAN, LONGEST_SPAN)
            return _moved(state.closed(), -abs(rounds) if direction < 0 else rounds)
        case model.OpenNewFight():
            return state.showing(model.NewFightDialog())
        case model.NewFight(loaded=False) if not party_is_loaded(state):
            party = wanted(state)["party"]
            return after_finding(state.closed(), party, replace(message, loaded=True))
        case model.NewFight(healing):
            return _new_fight(state if message.loaded else state.closed(), healing, world)
        case _:
            assert_never(message)


def _moved(state: State, rounds: int) -> State:
    before, now, unit = state.now, state.now.after(rounds), state.game.clock
    state = act(
        state, f"the move to {unit} {now.round:,}", [change(state, keys.CLOCK(state.game_id), now)]
    )
    state = state.then(Announce(f"{unit.capitalize()} {now.round}."))
    return state.then(SendAfterPaint(model.ClockMoved(*before.tick)))


def _with_news(state: State, before: Moment) -> State:
    unit = state.game.clock
    if before.fight != state.now.fight or before.round >= state.now.round:
        return state
    lines = [
        f"{character.name} · {', '.join(told)}."
        for key, character in state.party
        if (told := news(state.campaign.entries_of(key), before, state.now, unit))
    ]
    if len(lines) > MOST_NEWS:
        lines[MOST_NEWS - 1 :] = [f"And {len(lines) - MOST_NEWS + 1} more."]
    return state.saying("\n".join(lines)) if lines else state


def _healed(state: State, key: str, time: int) -> list[Change]:
    """No entry is rewritten, so this takes no longer for a long log."""
    if has_hit_points(state.game):
        return back_to_full(state, key, time)
    return [change(state, keys.HEALTH(key), replace(state.campaign.health(key), cleared=time))]


def _new_fight(state: State, healing: bool, world: World) -> State:
    game = state.game_id
    time = state.campaign.next_time(game, world.now)
    changes = [
        change(state, keys.CLOCK(game), state.now.next_fight()),
        change(state, keys.FIGHT(game), time),
    ]
    for key, character in state.party:
        if character.extra:
            changes.append(change(state, keys.CHARACTER(key), None))
            changes.append(change(state, keys.HEALTH(key), None))
        elif healing:
            changes += _healed(state, key, time)
    state = act(state, "the new fight", changes)
    return state.saying("A new fight.", undoable=True)
