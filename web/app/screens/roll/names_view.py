"""Who the form is about, and how each of them stands."""

import htpy as h

from pyrules.campaign.characters import Character
from pyrules.campaign.conditions import Condition
from pyrules.campaign.health import Vitals, has_hit_points
from pyrules.campaign.storage.loaded import Campaign, Party, Record
from pyrules.engine import Game

from ...components.character.model import EditCharacter
from ...components.dice.model import FollowUp
from ...session.drafts import is_group, who_is_picked
from ...session.loading import is_loaded
from ...session.session import Session
from ...widgets.elements import button, truth
from ...widgets.icons import icon
from ...widgets.regions import Branch, Region, leaf
from .model import OpenNames, Pick, ToggleGroup

MOST_NAMES = 8  # two rows of four
MOST_FOLLOW_UPS = 2
_IN_SHORT = {"Unconscious": "Out"}  # so that a knockout seldom moves the names


def _in_sight(party: Party, picked: Party) -> Party:
    if len(party) <= MOST_NAMES:
        return party
    first = party[: MOST_NAMES - 1]
    hidden = picked and not any(each in first for each in picked)
    return (*first[:-1], picked[0]) if hidden else first


def names(session: Session) -> list[Region]:
    party, picked = session.party, who_is_picked(session)
    shown, chosen = _in_sight(party, picked), dict(picked)
    chips = [name_button(session, key, each, key in chosen) for key, each in shown]
    if shown != party:
        unseen = len(chosen.keys() - dict(shown).keys())
        chips.append(leaf("other-names", _others, len(party) - len(shown), unseen))
    labelled = {"role": "group", "aria-label": "Character"}
    who = Branch(
        "who",
        Branch("names", *chips, attributes=labelled) if party else None,
        leaf("grouping", _grouping, len(party), is_group(session)),
    )
    if not any(kind.follow_up for kind in session.game.effects):
        return [who]
    campaign = session.campaign.without_drafts()
    return [who, leaf("follow-ups", _follow_ups, session.game, campaign, frozenset(chosen))]


def _grouping(characters: int, grouped: bool) -> h.Node:
    if characters < 2:
        return button(
            "Add a character", EditCharacter(from_form=True), "quiet", id="save-character"
        )
    pressed = truth(grouped)
    return button(
        icon("party"),
        ToggleGroup(),
        "square",
        id="group",
        aria_label="Group",
        title="Roll for a group",
        aria_pressed=pressed,
    )


def name_button(
    session: Session, key: str, character: Character, picked: bool, place: str = ""
) -> Region:
    """In regions of its own, so that a pick draws nothing anew and their state can wait."""
    loaded = not has_hit_points(session.game) or is_loaded(session, key)
    record = session.campaign.record(key, character)
    marks = leaf(f"{place}marks-{key}", _marks, record if loaded else None)
    return Branch(
        f"{place}pick-{key}",
        leaf(f"{place}name-{key}", str, character.name).styled("called", "bdi"),
        marks.styled("marks", "small").later(),
        tag="button",
        attributes={
            "type": "button",
            "class": "name",
            "data-tap": Pick(key).written(),
            "aria-pressed": truth(picked),
        },
    )


def _marks(record: Record | None) -> h.Node:
    if record is None:
        return "…"
    vitals, holding = record.hit_points(), record.conditions()
    if vitals and vitals.present:
        return _points(vitals)
    return _worst(holding[0]) + _temporary(vitals) if holding else None


def _points(vitals: Vitals) -> str:
    of = f" of {vitals.maximum}" if vitals.maximum and not vitals.is_full else ""
    return f"{vitals.present}{of}{_temporary(vitals)}"


def _temporary(vitals: Vitals | None) -> str:
    return f", {vitals.temporary} temp" if vitals and vitals.temporary else ""


def _worst(condition: Condition) -> str:
    effect = condition.effect
    name = _IN_SHORT.get(effect.name, effect.name)
    return f"{name}\N{NO-BREAK SPACE}{condition.left:,}" if effect.span == "timed" else name


def _others(count: int, picked: int) -> h.Node:
    label: h.Node = [f"{count} more", picked > 0 and [" ", h.small[f"{picked} picked"]]]
    return button(label, OpenNames(), "name", id="all-names")


def _follow_ups(game: Game, campaign: Campaign, picked: frozenset[str]) -> h.Node:
    """All those of whoever is picked, and otherwise the first few."""
    party = sorted(campaign.party(game.id), key=lambda each: each[0] not in picked)
    injuries = [
        (key, character.name, condition)
        for key, character in party
        for condition in campaign.conditions(key)
        if (kind := game.effect_kind(condition.effect.kind)) and kind.follow_up
    ]
    shown = injuries[: max(MOST_FOLLOW_UPS, sum(key in picked for key, _, _ in injuries))]
    buttons = [
        button(
            [h.small[h.bdi[name], " uses the "], each.effect.name.lower()],
            FollowUp(each.entry, each.effect.kind),
            "follow-up",
            id=f"follow-up-{each.entry}",
        )
        for _, name, each in shown
    ]
    rest = len(injuries) - len(shown)
    return [buttons, rest > 0 and h.a(href="#party")[f"{rest} more on Party"]]
