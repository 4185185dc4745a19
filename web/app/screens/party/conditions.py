"""What the GM does to effects and wounds."""

from typing import assert_never

from pyrules.campaign.characters import read_label
from pyrules.campaign.conditions import counts_down, with_rounds_left
from pyrules.campaign.entries import MOST_ENTRIES, Entry
from pyrules.campaign.storage import keys, needs
from pyrules.campaign.storage.indexes import effects_named
from pyrules.campaign.storage.items import Change
from pyrules.engine import Down, EffectKind, Game, InputError, counted, read_whole
from pyrules.engine.frozen import replace
from pyrules.engine.inputs.parsing import is_blank
from pyrules.engine.rules.effects import Aftermath

from ...components.clock.model import LONGEST_SPAN
from ...session.changes import act, change, existing, gone
from ...session.loading import after_finding
from ...session.session import Session
from ...widgets.message import World
from . import model

OTHER = "other"


def update(session: Session, message: model.ConditionMessage, world: World) -> Session:
    shown = session.dialog
    match message:
        case model.OpenAddEffect(character):
            return session.showing(model.AddEffectDialog(character))
        case model.AddEffect():
            return (
                _added(session, shown, world)
                if isinstance(shown, model.AddEffectDialog)
                else session
            )
        case model.OpenCondition(character, name):
            return session.showing(model.ConditionDialog(character, name))
        case model.ChangeCondition():
            if not isinstance(shown, model.ConditionDialog):
                return session
            left = read_whole("lasts", shown.lasts, 0, LONGEST_SPAN)
            return update(session, model.SetRoundsLeft(shown.character, shown.name, left), world)
        case model.SetRoundsLeft(character, name, loaded=False):
            # Party shows the one that ends last, and others of its name may be behind it.
            running = effects_named(character, name, replace(session.now, round=0))
            return after_finding(session.closed(), [running], replace(message, loaded=True))
        case model.SetRoundsLeft(character, name, left):
            changed = with_rounds_left(
                session.campaign.entries_of(character), name, left, session.now
            )
            changes = [change(session, keys.ENTRY(key), entry) for key, entry in changed.items()]
            session = act(session, f"the change to {name}", changes)
            return (
                session.saying(f"{name}: {'changed' if left else 'over'}.", undoable=True)
                if changes
                else session
            )
        case model.ClearWound(key, place):
            if not (entry := session.campaign.get(keys.ENTRY(key))):
                raise gone("wound")
            cleared = entry.clearing(place)
            return act(session, "clearing the wound", [change(session, keys.ENTRY(key), cleared)])
        case model.ClearWounds(character, loaded=False):
            hurt = needs.for_all_wounds(session.campaign, character)
            return after_finding(session, hurt, replace(message, loaded=True))
        case model.ClearWounds(character):
            session = act(session, "clearing the wounds", _cleared(session, character, world))
            return session.saying("Cleared.", undoable=True)
        case _:
            assert_never(message)


def _cleared(session: Session, key: str, world: World) -> list[Change]:
    """All but those of rounds that the clock has been turned back past, which Party hides."""
    health, time = (
        session.campaign.health(key),
        session.campaign.next_time(session.game_id, world.now),
    )
    hidden = [
        change(session, keys.ENTRY(name), replace(entry, reopened=time + 1))
        for name, entry in session.campaign.entries_of(key).items()
        if entry.start > session.now.tick and entry.hurt_at > health.cleared
    ]
    return [change(session, keys.HEALTH(key), replace(health, cleared=time)), *hidden]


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


def _added(session: Session, shown: model.AddEffectDialog, world: World) -> Session:
    key = shown.character
    character = existing(session, key)
    if session.storage.entries >= MOST_ENTRIES:
        raise InputError("log", "The log is full. Delete some old entries first, under Backup.")
    effect = _effect_by_hand(session.game, shown)
    duration = f" for {counted(effect.lasts, session.game.clock)}" if effect.lasts else ""
    entry = Entry(
        time=session.campaign.next_time(session.game_id, world.now),
        game=session.game_id,
        at=session.now,
        title="Added by hand",
        sentence=f"{effect.name}{duration}.",
        character=key,
        who=character.name,
        effects=(effect,),
    )
    return act(
        session.closed(),
        f"adding {effect.name}",
        [change(session, keys.ENTRY(world.new_id()), entry)],
    )
