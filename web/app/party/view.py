"""The Party screen: the clock, and a line for each character that opens to their body."""

import htpy as h

from pyrules.campaign.characters import Character
from pyrules.campaign.clock import Moment
from pyrules.campaign.conditions import Condition, Entries, OpenWound, conditions, open_wounds
from pyrules.engine import Game, counted

from ..backup.model import OpenBackup
from ..core.loading import is_loading
from ..core.messages import Fold
from ..core.state import State
from ..roll.model import FollowUp
from ..widgets.elements import badge, button, help_line, row, truth, undo_buttons, unseen
from ..widgets.icons import icon
from ..widgets.pictures import body, by_part
from ..widgets.regions import Branch, Region, leaf
from . import model
from .model import HURTS_COUNTED, HURTS_LISTED, member_fold

LINES_AT_ONCE = 7  # a screenful
MOST_LISTED = 40


def screen(state: State) -> list[Region]:
    game, now, loading = state.game, state.now, is_loading(state, "party")
    lines: list[Region] = []
    for place, (key, character) in enumerate(state.party):
        entries, is_open = state.campaign.entries_of(key), member_fold(key) in state.folds
        line = leaf(f"party-{key}", _line, key, character, game, entries, now, is_open, loading)
        lines.append(line.styled("member", "article").later(place >= LINES_AT_ONCE))
        if is_open:
            lines.append(
                leaf(f"party-{key}-open", _opened, key, character.name, game, entries, now).styled(
                    "opened"
                )
            )
    return [
        leaf("clock", _clock, game.clock, now, *state.history.labels),
        Branch("members", *lines),
        leaf("party-end", _end, game.title, bool(lines)),
    ]


def _clock(unit: str, now: Moment, undoes: str, redoes: str) -> h.Node:
    label: h.Node = [h.small[unit.capitalize()], " ", h.b[f"{now.round:,}"]]
    return [
        h.h1(class_="unseen")["Party"],
        undo_buttons("party", undoes, redoes),
        button(label, model.OpenSkip(), "now picker", id="skip", title=f"Skip {unit}s"),
        button("New fight", model.OpenNewFight(), id="new-fight"),
        button("Next", model.NextRound(), "primary", id="next-round", aria_label=f"Next {unit}"),
    ]


def _end(game: str, anyone: bool) -> h.Node:
    return [
        not anyone
        and h.p(class_="empty")[
            f"No {game} characters yet. Save one to fill the form and track their harm."
        ],
        row(
            button("+ Add character", model.EditCharacter(), id="add-character"),
            button("Backup", OpenBackup(), id="party-backup"),
        ),
    ]


def _latest(entries: Entries, now: Moment, count: int) -> tuple[list[OpenWound], bool]:
    """The wounds of the last few entries, and whether there are more: only so many are loaded."""
    wounds = open_wounds(entries, now)
    hurting = list(dict.fromkeys(each.entry for each in wounds))
    shown = hurting[-count:]
    return [each for each in wounds if each.entry in shown], len(hurting) > count


def _line(
    key: str,
    character: Character,
    game: Game,
    entries: Entries,
    now: Moment,
    is_open: bool,
    loading: bool,
) -> h.Node:
    wounds, more = _latest(entries, now, HURTS_LISTED if is_open else HURTS_COUNTED)
    badges = [] if is_open else [badge(each.effect, each.left) for each in conditions(entries, now)]
    if not wounds:
        harm = "…" if loading else "" if badges or is_open else "unhurt"
    elif game.figure:
        harm = f"{len(wounds):,}+ wounds" if more else counted(len(wounds), "wound")
    else:
        falls = [*(["…"] if more else []), *(str(each.wound.after) for each in wounds)]
        harm = "" if is_open else f"took {', '.join(falls)}"
    name = h.span(class_="who")[
        h.bdi[character.name], character.extra and h.small[" this fight only"]
    ]
    label: h.Node = [
        name,
        " ",
        h.small(class_="hurt")[harm],
        " ",
        badges and h.span(class_="badges")[badges],
    ]
    return h.h2[
        button(
            label, Fold(member_fold(key)), "line", id=f"member-{key}", aria_expanded=truth(is_open)
        )
    ]


def _opened(key: str, name: str, game: Game, entries: Entries, now: Moment) -> h.Node:
    holding = conditions(entries, now)
    wounds, more = _latest(entries, now, HURTS_LISTED)
    listed = wounds[-MOST_LISTED:]
    marked = [each.effect for each in holding if each.effect.part]
    amounts, hurt = by_part(each.wound for each in wounds), bool(wounds)
    picture = body(game.figure, amounts, marked) if game.figure and (hurt or marked) else None
    chips = h.ul(class_=None if game.figure else "falls")[
        [_clearing(each, entries) for each in listed]
    ]
    return [
        bool(holding)
        and h.ul(class_="conditions")[[_condition(key, game, each) for each in holding]],
        (hurt or picture) and h.div(class_="harm")[picture, hurt and chips],
        hurt
        and help_line(
            "Tap an amount to clear it. ",
            (more or listed != wounds) and "These are the latest; the log has the rest.",
        ),
        row(
            hurt and button("Clear all", model.ClearWounds(key), once=True, id=f"clear-{key}"),
            button(
                "+ Effect",
                model.OpenAddEffect(key),
                id=f"effect-for-{key}",
                aria_label=f"Add effect to {name}",
            ),
            button("Edit", model.EditCharacter(key), id=f"edit-{key}", aria_label=f"Edit {name}"),
        ),
    ]


def _condition(character: str, game: Game, condition: Condition) -> h.Node:
    effect, kind = condition.effect, game.effect_kind(condition.effect.kind)
    if effect.span == "after":
        left = f"this {game.clock}"
    else:
        left = f"{counted(condition.left, game.clock)} left" if condition.left else ""
    label: h.Node = [icon(effect.icon), h.span[h.b[h.bdi[effect.name]], " ", h.small[left]]]
    ending = model.SetRoundsLeft(character, effect.name, 0)
    return h.li[
        button(
            label,
            model.OpenCondition(character, effect.name),
            "line",
            id=f"effect-{condition.entry}-{effect.kind}",
        ),
        button(kind.follow_up.button, FollowUp(condition.entry, effect.kind), once=True)
        if kind and kind.follow_up
        else None,
        effect.ending and button(effect.ending, ending, once=True),
    ]


def _clearing(wound: OpenWound, entries: Entries) -> h.Node:
    """Lost hit points show fall by fall: the app sees only falls, so it keeps no running total."""
    amount, part = wound.wound.after, wound.wound.part
    what = part or entries[wound.entry].brief
    words: h.Node = [h.b[amount], " ", h.small[what], unseen(". Clear it")]
    return h.li[button(words, model.ClearWound(wound.entry, wound.place), "wound", once=True)]
