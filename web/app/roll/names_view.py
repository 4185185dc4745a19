"""Who the form is about, and how each of them stands."""

from collections.abc import Mapping

import htpy as h

from pyrules.campaign.clock import Moment
from pyrules.campaign.conditions import Entries, conditions
from pyrules.campaign.storage.loaded import Party
from pyrules.engine import Game

from ..core.state import State
from ..memo import remembered
from ..widgets.elements import button, truth, unseen
from ..widgets.icons import icon
from ..widgets.regions import Branch, Region, leaf
from . import form
from .model import FollowUp, OpenNames, Pick

MOST_NAMES = 8  # two rows of four
MOST_MARKS = 2
MOST_FOLLOW_UPS = 2


def _in_sight(party: Party, picked: Party) -> Party:
    if len(party) <= MOST_NAMES:
        return party
    first = party[: MOST_NAMES - 1]
    hidden = picked and not any(each in first for each in picked)
    return (*first[:-1], picked[0]) if hidden else first


def names(state: State) -> list[Region]:
    party, picked = state.party, form.picked(state)
    if not party:
        return []
    shown, chosen, campaign = _in_sight(party, picked), dict(picked), state.campaign
    chips = [_name(state, key, each.name, key in chosen) for key, each in shown]
    rest = leaf("other-names", _others, len(party) - len(shown)) if shown != party else None
    regions: list[Region] = [
        Branch("names", *chips, rest, attributes={"role": "group", "aria-label": "Character"})
    ]
    if any(kind.follow_up for kind in state.game.effects):
        # The picked come first, so that anyone's injury is two taps away at most.
        ordered = tuple(sorted(party, key=lambda each: each[0] not in chosen))
        regions.append(
            leaf("follow-ups", _follow_ups, state.game, ordered, campaign.by_character, state.now)
        )
    return regions


def _name(state: State, key: str, name: str, picked: bool) -> Region:
    """In regions of its own, so that a pick draws nothing anew and conditions can wait."""
    marks = leaf(f"marks-{key}", _marks, state.campaign.entries_of(key), state.now)
    return Branch(
        f"pick-{key}",
        leaf(f"name-{key}", str, name).styled("called", "bdi"),
        marks.styled("marks", "small").later(),
        tag="button",
        attributes={
            "type": "button",
            "class": "name",
            "data-tap": Pick(key).written(),
            "aria-pressed": truth(picked),
        },
    )


def _marks(entries: Entries, now: Moment) -> h.Node:
    holding = conditions(entries, now)
    marks = [
        h.span(title=each.effect.name)[
            icon(each.effect.icon),
            unseen(f" {each.effect.name} "),
            each.effect.span == "timed" and each.left,
        ]
        for each in holding[:MOST_MARKS]
    ]
    more = len(holding) - MOST_MARKS
    return [marks, more > 0 and f" +{more}"]


def _others(count: int) -> h.Node:
    return button(f"{count} more", OpenNames(), "name", id="all-names")


def _follow_ups(game: Game, party: Party, entries: Mapping[str, Entries], now: Moment) -> h.Node:
    injuries = [
        (character.name, condition)
        for key, character in party
        for condition in conditions(entries.get(key, {}), now)
        if (kind := game.effect_kind(condition.effect.kind)) and kind.follow_up
    ]
    first = sum(name == injuries[0][0] for name, _ in injuries) if injuries else 0
    return [
        button(
            [h.small[h.bdi[name], " uses the "], each.effect.name.lower()],
            FollowUp(each.entry, each.effect.kind),
            "follow-up",
            once=True,
            id=f"follow-up-{each.entry}",
        )
        for name, each in injuries[: max(MOST_FOLLOW_UPS, first)]
    ]


@remembered
def _any_condition(party: Party, entries: Mapping[str, Entries], now: Moment) -> bool:
    return any(conditions(entries[key], now) for key, _ in party if key in entries)


def anything_running(state: State) -> bool:
    return _any_condition(state.party, state.campaign.by_character, state.now)
