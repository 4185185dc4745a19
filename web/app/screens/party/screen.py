"""The Party screen: a line for each character, which opens to what can be done for them."""

import htpy as h

from pyrules.campaign.characters import Character
from pyrules.campaign.clock import has_timed_effects
from pyrules.campaign.status import (
    Status,
    has_hit_points,
    list_conditions,
    phrase_figures,
    read_figures,
)
from pyrules.campaign.texts import Texts
from pyrules.engine import HP, TEMP_HP, Game, counted
from pyrules.engine.frozen import Frozen, replace

from ...components.backup.menu import open_backup
from ...components.character_editor import add_character, edit_character
from ...components.clock import open_skip, pass_time
from ...session.app import App
from ...session.undo import undo_buttons
from ...widgets.actions import action, call
from ...widgets.elements import badge, button, health_bar, truth
from ...widgets.regions import Branch, Region, leaf
from .conditions import condition_line, open_adding
from .figures import figure_controls, heal
from .new_fight import open_new_fight
from .wounds import open_wounds

LINES_AT_ONCE = 7  # a screenful


class OpenLines(Frozen):
    characters: frozenset[str] = frozenset()


@action
def fold_member(app: App, key: str) -> App:
    """A figure that was refused goes with its line."""
    return replace(app, typed={}).with_slot(OpenLines(app.slot(OpenLines).characters ^ {key}))


def draw_screen(app: App) -> list[Region | None]:
    game, opened, lines = app.game, app.slot(OpenLines).characters, list[Region]()
    is_counting = has_timed_effects(game)
    for place, (key, character) in enumerate(app.party.items()):
        status = app.campaign.status(key)
        line = leaf(f"party-{key}", _line, key, character, game, status, key in opened)
        lines.append(line.styled("member", "article").later(place >= LINES_AT_ONCE))
        if key in opened:
            details = leaf(
                f"party-{key}-open", _details, key, character, game, status, app.typed.get(key, {})
            )
            lines.append(details.styled("opened"))
        is_counting = is_counting or any(each.is_timed for each in status.conditions)
    now = app.campaign.clock(game.id).round if is_counting else 0
    bar = leaf("clock", _bar, game.clock, now, *app.history.labels)
    return [
        leaf("party-top", _top, "" if lines else game.title),
        Branch("members", *lines, attributes={"class": "card"}),
        leaf("party-end", _end),
        bar.styled("counting" if is_counting else "in-corner"),
    ]


def _top(empty_game: str) -> h.Node:
    hint = f"No {empty_game} characters yet. Save one to fill the form and track their harm."
    return [h.h1(class_="unseen")["Party"], empty_game and h.p(class_="empty")[hint]]


def _end() -> h.Node:
    return [
        button("Add a character", call(add_character, False), "quiet", id="add-character"),
        button("New fight", call(open_new_fight), "quiet", id="new-fight"),
        button("Backup", call(open_backup), "quiet", id="party-backup"),
    ]


def _bar(unit: str, now: int, undoes: str, redoes: str) -> h.Node:
    undoing = undo_buttons("party", undoes, redoes)
    if not now:
        return undoing
    label: h.Node = [unit.capitalize(), " ", h.b[f"{now:,}"]]
    return [
        h.div[undoing],
        button(label, call(open_skip), "tool", id="skip", title=f"Skip {unit}s"),
        button(f"Next {unit}", call(pass_time, 1), "primary", id="next-round", data_repeats=True),
    ]


def _line(key: str, character: Character, game: Game, status: Status, is_open: bool) -> h.Node:
    """An open line leaves the rest to its details, so that changing those moves nothing here."""
    figures, maximum = read_figures(status, character), character.maximum
    present, holding = figures.get(HP.name), list_conditions(status, character)
    badges = [badge(each.effect, each.left) for each in holding]
    badges += [h.span(class_="badge")[words] for words in phrase_figures(status, character)]
    hurt: h.Node = (
        counted(status.wound_count, "wound") if status.wounds else not holding and "unhurt"
    )
    if has_hit_points(game) and present is None:
        hurt = "no figure yet"
    elif present is not None:
        temporary = not is_open and figures.get(TEMP_HP.name)
        of = f" of {maximum:,}" if maximum else " left"
        hurt = [h.b[f"{present:,}"], of, f", and {temporary:,} temporary" if temporary else None]
    label: h.Node = [
        h.span(class_="who")[
            h.bdi[character.name], character.extra and h.small[" this fight only"]
        ],
        " ",
        h.span(class_="hurt")[hurt],
        health_bar(present or 0, maximum) if maximum else None,
        badges and not is_open and h.span(class_="badges")[[[" ", each] for each in badges]],
    ]
    folding = call(fold_member, key)
    return h.h2[button(label, folding, "line", id=f"member-{key}", aria_expanded=truth(is_open))]


def _details(key: str, character: Character, game: Game, status: Status, typed: Texts) -> h.Node:
    conditions = [condition_line(key, game, each) for each in list_conditions(status, character)]
    has_points, name = has_hit_points(game), character.name
    can_heal = (character.maximum and not status.dead) if has_points else status.wounds
    healing = button(
        "Back to full" if has_points else "Clear all", call(heal, key), "quiet", id=f"heal-{key}"
    )
    adding = {"id": f"effect-for-{key}", "aria_label": f"Add a condition to {name}"}
    editing = {"id": f"edit-{key}", "aria_label": f"Edit {name}"}
    return [
        # The stepper comes first, so that a condition which it starts or ends does not move it.
        has_points and figure_controls(key, character, status, typed),
        conditions and h.ul(class_="conditions")[conditions],
        open_wounds(key, status, game.body),
        h.div(class_="deeds")[
            healing if can_heal else None,
            button("Add a condition", call(open_adding, key), "quiet", **adding),
            button("Edit", call(edit_character, key), "quiet", **editing),
        ],
    ]
