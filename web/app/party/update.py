"""The Party screen's messages."""

from typing import assert_never

from ..core.state import State
from ..widgets.message import World
from . import characters, clock, conditions, hit_points, model


def update(state: State, message: model.PartyMessage, world: World) -> State:
    if isinstance(message, model.CharacterMessage):
        return characters.update(state, message, world)
    if isinstance(message, model.ClockMessage):
        return clock.update(state, message, world)
    if isinstance(message, model.ConditionMessage):
        return conditions.update(state, message, world)
    if isinstance(message, model.HitPointsMessage):
        return hit_points.update(state, message, world)
    assert_never(message)
