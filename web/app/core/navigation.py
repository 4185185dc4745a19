"""Moving between games, rules and screens."""

from pyrules.engine import Rule
from pyrules.engine.frozen import replace

from ..log.model import LogPage
from ..roll.model import Revision
from ..roll.restoring import with_sound_draft
from ..widgets.message import World
from .changes import with_draft
from .state import State
from .storage import with_sound_house


def in_game(state: State, game: str, world: World) -> State:
    if game == state.game_id:
        return state
    state = replace(state, game_id=game, revision=Revision(), log=LogPage())
    return with_sound_draft(with_sound_house(state, world))


def on_form(state: State, rule: Rule, world: World) -> State:
    state = replace(in_game(state, rule.game.id, world), screen="roll")
    return state if state.rule is rule else with_draft(state, replace(state.draft, rule=rule.id))
