"""The Roll screen's messages. What a first roll does not need is imported when it comes."""

from typing import assert_never

from pyrules.campaign.drafts import Logged
from pyrules.engine.frozen import replace

from ..core.changes import with_draft
from ..core.commands import Reveal
from ..core.state import State
from ..widgets.message import World
from . import corrections, editing, model, odds, rolling


def update(state: State, message: model.RollMessage, world: World) -> State:
    if isinstance(message, model.FormMessage):
        return editing.update(state, message)
    if isinstance(message, model.CorrectionMessage):
        return corrections.update(state, message, world)
    if isinstance(message, model.DiceMessage):
        from . import dice

        return dice.update(state, message, world)
    if isinstance(message, model.SharingMessage):
        from . import sharing

        return sharing.update(state, message, world)
    match message:
        case model.RollNow(discarding):
            return rolling.roll(state, world, discarding=discarding)
        case model.RollEarly(texts):
            return rolling.roll_if_all_showed(state, texts, world)
        case model.RollSequel(entry):
            return rolling.sequel(state, entry, world)
        case model.FollowUp():
            return rolling.follow_up(state, message, world)
        case model.OpenMember(entry):
            return _opened(state, entry)
        case model.Probe(chart, place):
            probes = {**state.odds.probes, chart: int(place)}
            return replace(state, odds=replace(state.odds, probes=probes))
        case model.Answered(answer):
            return odds.answered(state, answer)
        case _:
            assert_never(message)


def _opened(state: State, entry: str) -> State:
    card = state.draft.card
    if not isinstance(card, Logged):
        return state
    opened = "" if card.opened == entry else entry
    state = with_draft(state, replace(state.draft, card=replace(card, opened=opened)))
    return state.then(Reveal("verdict")) if opened else state
