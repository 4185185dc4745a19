"""The figures that the table gives on Party, and bringing back the dead."""

from typing import assert_never

from pyrules.campaign.clock import FOREVER, Moment
from pyrules.campaign.health import Given, Health, deaths, maximum_of
from pyrules.campaign.storage import keys
from pyrules.campaign.storage.indexes import effects_named
from pyrules.campaign.storage.items import Change
from pyrules.engine import HP, TEMP_HP, Dead, InputError, read_whole
from pyrules.engine.frozen import replace

from ..core.changes import act, change, gone
from ..core.commands import Announce, Focus
from ..core.loading import after_finding
from ..core.state import State
from ..widgets.message import World
from . import model

MOST_POINTS = 9_999
RUN_MILLISECONDS = 60_000  # figures closer than this, with no entry between, are stored as one


def update(state: State, message: model.HitPointsMessage, world: World) -> State:
    match message:
        case model.StepHitPoints(key, step):
            return _stepped(state, key, step, world)
        case model.TypeFigure(name, text):
            which, _, key = name.partition(".")
            return replace(
                state, typed=model.Typed(key, which, text, state.campaign.hit_points(key))
            )
        case model.SetFigure():
            return _typed_over(state, world)
        case model.BackToFull(key):
            changes = back_to_full(state, key, state.campaign.next_time(state.game_id, world.now))
            state = act(replace(state, typed=None), f"healing {_name(state, key)}", changes)
            return state.then(Announce("Back to full."))
        case model.OpenRevive(key):
            return state.showing(model.ReviveDialog(key)).then(Focus(f"dialog-{HP.name}"))
        case model.Revive():
            if not isinstance(state.dialog, model.ReviveDialog):
                return state
            key = state.dialog.character
            points = _read_points(state, key, state.dialog.hp)
            every_death = effects_named(key, Dead.kind.label, Moment(FOREVER, 0))
            return after_finding(state.closed(), [every_death], model.Revived(key, points))
        case model.Revived(key, points):
            return _revived(state, key, points, world)
        case _:
            assert_never(message)


def _name(state: State, key: str) -> str:
    if not (character := state.character(key)):
        raise gone("character")
    return character.name


def _most(state: State, key: str) -> int:
    character = state.character(key)
    return (character and maximum_of(character)) or MOST_POINTS


def _read_points(state: State, key: str, text: str) -> int:
    return read_whole(HP.name, text, 0, _most(state, key))


def typed_for(state: State, key: str) -> model.Typed | None:
    """What was typed over their figure, unless the figure has moved since."""
    typed = state.typed
    is_theirs = typed and typed.character == key
    return typed if typed and is_theirs and typed.over == state.campaign.hit_points(key) else None


def _stepped(state: State, key: str, step: int, world: World) -> State:
    vitals = state.campaign.hit_points(key)
    if not vitals or vitals.dead or not 0 <= vitals.present + step <= _most(state, key):
        return state
    return _given(state, key, vitals.present + step, vitals.temporary, world)


def _typed_over(state: State, world: World) -> State:
    if not (typed := state.typed and typed_for(state, state.typed.character)):
        return state
    key, vitals = typed.character, typed.over
    try:
        if typed.name == HP.name:
            points: int | None = _read_points(state, key, typed.text)
            temporary = vitals.temporary if vitals else 0
        else:
            points = vitals.present if vitals and not vitals.is_full else None
            temporary = read_whole(TEMP_HP.name, typed.text.strip() or "0", 0, MOST_POINTS)
    except InputError as error:
        refused = replace(typed, problem=error.problem)
        return replace(state, typed=refused).then(Announce(error.problem))
    return _given(state, key, points, temporary, world)


def _without_a_figure_just_given(state: State, health: Health, now: int) -> Health:
    last = health.figure().time
    entries = state.campaign.all_of(keys.ENTRY).values()
    if now - last > RUN_MILLISECONDS or any(entry.time > last for entry in entries):
        return health
    return replace(health, figures=health.figures[:-1])


def _given(state: State, key: str, points: int | None, temporary: int, world: World) -> State:
    name, time = _name(state, key), state.campaign.next_time(state.game_id, world.now)
    health = _without_a_figure_just_given(state, state.campaign.health(key), time)
    changes = [change(state, keys.HEALTH(key), health.giving(Given(time, points, temporary)))]
    state = act(replace(state, typed=None), f"the change to {name}'s hit points", changes)
    vitals = state.campaign.hit_points(key)
    return state.then(Announce(f"{name}: {vitals.present}.")) if vitals else state


def back_to_full(state: State, key: str, time: int) -> list[Change]:
    """The dead are skipped. Healing leaves temporary hit points as they are."""
    vitals = state.campaign.hit_points(key)
    if vitals and (vitals.dead or vitals.is_full):
        return []
    health = state.campaign.giving(key, time, None, vitals.temporary if vitals else 0)
    return [change(state, keys.HEALTH(key), health)]


def _revived(state: State, key: str, points: int, world: World) -> State:
    name, campaign = _name(state, key), state.campaign
    entries = campaign.entries_of(key)
    health = campaign.giving(key, campaign.next_time(state.game_id, world.now), points)
    changes = [change(state, keys.HEALTH(key), replace(health, dead=False))]
    for death in deaths(entries):
        ended = replace(entries[death], by_hand={**entries[death].by_hand, Dead.kind.name: 0})
        changes.append(change(state, keys.ENTRY(death), ended))
    return act(state, f"reviving {name}", changes).saying(f"{name} lives.", undoable=True)
