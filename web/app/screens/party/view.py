"""The Party screen: a line for each character, which opens to what can be done for them."""

import time

import htpy as h

from pyrules.campaign.characters import Character
from pyrules.campaign.clock import Moment
from pyrules.campaign.conditions import Condition, counts_down
from pyrules.campaign.health import has_hit_points
from pyrules.campaign.storage.loaded import Record
from pyrules.engine import Dead, Game, counted

from ...components.character.model import EditCharacter
from ...components.clock.model import NextRound, OpenSkip
from ...components.dice.model import FollowUp
from ...session.loading import HURTS_COUNTED, HURTS_LISTED, is_loaded
from ...session.messages import OpenBackup
from ...session.session import Session
from ...widgets.elements import badge, button, truth, undo_buttons
from ...widgets.memo import remembered_for_each
from ...widgets.regions import Branch, Region, leaf
from . import hit_points_view, model, wounds_view
from .hit_points import typed_for
from .hit_points_view import Points
from .words import day_of
from .wounds_view import Wounds

LINES_AT_ONCE = 7  # a screenful
Harm = Points | Wounds | None  # None while it loads


def screen(session: Session, roster: model.Roster) -> list[Region]:
    game, lines, timed = session.game, list[Region](), counts_down(session.game)
    today = day_of(time.time())
    for place, (key, character) in enumerate(session.party):
        record = session.campaign.record(key, character) if is_loaded(session, key) else None
        is_open = key in roster.opened
        line = leaf(f"party-{key}", _line, key, character, game, record, is_open)
        lines.append(line.styled("member", "article").later(place >= LINES_AT_ONCE))
        if is_open:
            typed, name = typed_for(session, roster.typed, key), character.name
            opened = leaf(f"party-{key}-open", _opened, key, name, game, record, typed, today)
            lines.append(opened.styled("opened"))
        timed = timed or bool(record and _is_counting(key, record))
    bar = leaf("clock", _bar, game.clock, session.now if timed else None, *session.history.labels)
    return [
        leaf("party-top", _top, "" if lines else game.title),
        Branch("members", *lines, attributes={"class": "card"}),
        leaf("party-end", _end),
        bar.styled("counting" if timed else "in-corner"),
    ]


@remembered_for_each
def _is_counting(key: str, record: Record) -> bool:
    return any(each.left for each in record.conditions())


def _harm(
    game: Game, record: Record | None, hurts: int, typed: model.Typed | None = None, today: str = ""
) -> Harm:
    if record is None:
        return None
    if has_hit_points(game):
        return Points(record.hit_points(), record.last_move(), typed, today)
    return wounds_view.latest(record, hurts)


def _top(empty_game: str) -> h.Node:
    hint = f"No {empty_game} characters yet. Save one to fill the form and track their harm."
    return [h.h1(class_="unseen")["Party"], empty_game and h.p(class_="empty")[hint]]


def _end() -> h.Node:
    return [
        button("Add a character", EditCharacter(), "quiet", id="add-character"),
        button("New fight", model.OpenNewFight(), "quiet", id="new-fight"),
        button("Backup", OpenBackup(), "quiet", id="party-backup"),
    ]


def _bar(unit: str, now: Moment | None, undoes: str, redoes: str) -> h.Node:
    undoing = undo_buttons("party", undoes, redoes)
    if now is None:
        return undoing
    label: h.Node = [unit.capitalize(), " ", h.b[f"{now.round:,}"]]
    return [
        h.div[undoing],
        button(label, OpenSkip(), "tool", id="skip", title=f"Skip {unit}s"),
        button(f"Next {unit}", NextRound(), "primary", id="next-round"),
    ]


def _line(
    key: str, character: Character, game: Game, record: Record | None, is_open: bool
) -> h.Node:
    harm = _harm(game, record, HURTS_LISTED if is_open else HURTS_COUNTED)
    holding = record.conditions() if record else []
    extra = character.extra and h.small[" this fight only"]
    badges = [] if is_open else [badge(each.effect, each.left) for each in holding]
    label: h.Node = [
        h.span(class_="who")[h.bdi[character.name], extra],
        " ",
        h.span(class_="hurt")[_in_short(harm, bool(holding), is_open)],
        isinstance(harm, Points) and hit_points_view.bar(harm.vitals),
        badges and h.span(class_="badges")[[[" ", each] for each in badges]],
    ]
    opening = model.FoldMember(key)
    return h.h2[button(label, opening, "line", id=f"member-{key}", aria_expanded=truth(is_open))]


def _in_short(harm: Harm, any_condition: bool, is_open: bool) -> h.Node:
    if isinstance(harm, Points):
        return hit_points_view.in_short(harm, is_open)
    if harm is None:
        return "…"
    return wounds_view.in_short(harm) or ("" if any_condition else "unhurt")


def _opened(
    key: str, name: str, game: Game, record: Record | None, typed: model.Typed | None, today: str
) -> h.Node:
    harm, holding = (
        _harm(game, record, HURTS_LISTED, typed, today),
        record.conditions() if record else [],
    )
    listed = [_condition(key, game, each) for each in holding]
    conditions = h.ul(class_="conditions")[listed] if listed else None
    # The stepper comes first, so that a condition which it starts or ends does not move it.
    if isinstance(harm, Points):
        contents = [hit_points_view.opened(key, harm), conditions]
        healing = hit_points_view.healing(key, harm)
    elif isinstance(harm, Wounds):
        contents = [conditions, wounds_view.opened(game, harm, holding)]
        healing = wounds_view.healing(key, harm)
    else:
        contents, healing = [], None
    adding = {"id": f"effect-for-{key}", "aria_label": f"Add a condition to {name}"}
    editing = {"id": f"edit-{key}", "aria_label": f"Edit {name}"}
    return [
        contents,
        h.div(class_="deeds")[
            healing,
            button("Add a condition", model.OpenAddEffect(key), "quiet", **adding),
            button("Edit", EditCharacter(key), "quiet", **editing),
        ],
    ]


def _condition(character: str, game: Game, condition: Condition) -> h.Node:
    effect, kind = condition.effect, game.effect_kind(condition.effect.kind)
    if effect.span == "after":
        left = f"this {game.clock}"
    else:
        left = f"{counted(condition.left, game.clock)} left" if condition.left else ""
    label: h.Node = [badge(effect, None), " ", h.small[left]]
    if not condition.entry:  # it goes by their hit points
        reviving = button(effect.ending, model.OpenRevive(character), "quiet")
        return h.li[h.span(class_="line")[label], effect.kind == Dead.kind.name and reviving]
    opening, ending = (
        model.OpenCondition(character, effect.name),
        model.SetRoundsLeft(character, effect.name, 0),
    )
    following = kind and kind.follow_up
    using = FollowUp(condition.entry, effect.kind)
    return h.li[
        button(label, opening, "line", id=f"effect-{condition.entry}-{effect.kind}"),
        h.span[
            button(following.button, using, "quiet") if following else None,
            button(effect.ending or "End", ending, "quiet"),
        ],
    ]
