"""What the GM does to effects and wounds."""

from typing import assert_never

from pyrules.campaign.characters import read_label
from pyrules.campaign.conditions import counts_down, with_rounds_left
from pyrules.campaign.entries import MOST_ENTRIES, Entry
from pyrules.campaign.storage import keys, needs
from pyrules.campaign.storage.indexes import effects_named
from pyrules.campaign.storage.items import Change
from pyrules.engine import (
    Aftermath,
    Down,
    EffectKind,
    Game,
    InputError,
    counted,
    is_blank,
    read_whole,
)
from pyrules.engine.frozen import replace

from ..core.changes import act, change, gone
from ..core.loading import after_finding
from ..core.state import State
from ..widgets.message import World
from . import model

LONGEST_SPAN = 1_000_000
OTHER = "other"


def update(state: State, message: model.ConditionMessage, world: World) -> State:
    shown = state.dialog
    match message:
        case model.OpenAddEffect(character):
            return state.showing(model.AddEffectDialog(character))
        case model.AddEffect():
            return (
                _added(state, shown, world) if isinstance(shown, model.AddEffectDialog) else state
            )
        case model.OpenCondition(character, name):
            return state.showing(model.ConditionDialog(character, name))
        case model.ChangeCondition():
            if not isinstance(shown, model.ConditionDialog):
                return state
            left = read_whole("lasts", shown.lasts, 0, LONGEST_SPAN)
            return update(state, model.SetRoundsLeft(shown.character, shown.name, left), world)
        case model.SetRoundsLeft(character, name, loaded=False):
            # Party shows the one that ends last, and others of its name may be behind it.
            running = effects_named(character, name, replace(state.now, round=0))
            return after_finding(state.closed(), [running], replace(message, loaded=True))
        case model.SetRoundsLeft(character, name, left):
            changed = with_rounds_left(state.campaign.entries_of(character), name, left, state.now)
            changes = [change(state, keys.ENTRY(key), entry) for key, entry in changed.items()]
            state = act(state, f"the change to {name}", changes)
            return (
                state.saying(f"{name}: {'changed' if left else 'over'}.", undoable=True)
                if changes
                else state
            )
        case model.ClearWound(key, place):
            if not (entry := state.campaign.get(keys.ENTRY(key))):
                raise gone("wound")
            cleared = entry.clearing(place)
            return act(state, "clearing the wound", [change(state, keys.ENTRY(key), cleared)])
        case model.ClearWounds(character, loaded=False):
            hurt = needs.for_all_wounds(state.campaign, character)
            return after_finding(state, hurt, replace(message, loaded=True))
        case model.ClearWounds(character):
            state = act(state, "clearing the wounds", _cleared(state, character, world))
            return state.saying("Cleared.", undoable=True)
        case _:
            assert_never(message)


def _cleared(state: State, key: str, world: World) -> list[Change]:
    """All but those of rounds that the clock has been turned back past, which Party hides."""
    health, time = state.campaign.health(key), state.campaign.next_time(state.game_id, world.now)
    hidden = [
        change(state, keys.ENTRY(name), replace(entry, reopened=time + 1))
        for name, entry in state.campaign.entries_of(key).items()
        if entry.start > state.now.tick and entry.hurt_at > health.cleared
    ]
    return [change(state, keys.HEALTH(key), replace(health, cleared=time)), *hidden]


def kinds_by_hand(game: Game) -> dict[str, EffectKind]:
    """Mildest first, as the first is the one on offer. Being down goes by hit points."""
    return {
        kind.name: kind
        for kind in reversed(game.effects)
        if kind.span not in ("moment", "after") and kind.name != Down.kind.name
    }


def chosen_kind(game: Game, shown: model.AddEffectDialog) -> EffectKind | None:
    kinds = kinds_by_hand(game)
    return kinds.get(shown.kind or next(iter(kinds), OTHER))


def _effect_by_hand(game: Game, shown: model.AddEffectDialog) -> Aftermath:
    kind, typed = chosen_kind(game, shown), shown.lasts
    timed = kind.span == "timed" if kind else counts_down(game) and not is_blank(typed)
    label = "" if kind else read_label("label", shown.label)
    lasts = read_whole("lasts", typed, 1, LONGEST_SPAN) if timed else 0
    if kind is None:
        return Aftermath(OTHER, label, "timed" if timed else "lasting", lasts)
    answers = {
        question: shown.answer if shown.answer in usual else usual[0]
        for question, usual in kind.details.items()
    }
    return kind.by_hand(answers, lasts)


def _added(state: State, shown: model.AddEffectDialog, world: World) -> State:
    key = shown.character
    if not (character := state.character(key)):
        raise gone("character")
    if state.storage.entries >= MOST_ENTRIES:
        raise InputError("log", "The log is full. Delete some old entries first, under Backup.")
    effect = _effect_by_hand(state.game, shown)
    duration = f" for {counted(effect.lasts, state.game.clock)}" if effect.lasts else ""
    entry = Entry(
        time=state.campaign.next_time(state.game_id, world.now),
        game=state.game_id,
        at=state.now,
        title="Added by hand",
        sentence=f"{effect.name}{duration}.",
        character=key,
        who=character.name,
        effects=(effect,),
    )
    return act(
        state.closed(),
        f"adding {effect.name}",
        [change(state, keys.ENTRY(world.new_id()), entry)],
    )
