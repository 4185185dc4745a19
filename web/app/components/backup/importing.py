"""Importing a backup. Nothing is written until the player has seen the plan."""

from collections.abc import Sequence

import htpy as h

from pyrules.campaign.imports.plan import Difference, Here, Plan, describe_basis, plan_import
from pyrules.campaign.imports.reading import read_backup
from pyrules.campaign.storage import backup
from pyrules.campaign.storage.indexes import THE_LOG, find_games_entries
from pyrules.campaign.storage.items import pick_wordings
from pyrules.engine import counted
from pyrules.engine.frozen import replace
from pyrules.games import catalogue

from ...session.app import App, Loop
from ...session.shell import in_slices
from ...session.steps import History
from ...widgets.actions import action, call, typing
from ...widgets.elements import button, help_line, radio_line, row
from ...widgets.regions import Leaf, leaf
from ..form.stages import enter_game
from .transfer import (
    Phase,
    Transfer,
    check_readable,
    drop_transfer,
    enter_phase,
    start_transfer,
    track_progress,
)

MOST_LISTED = 12
_INCOMPLETE = "This file is marked incomplete: storage could not be read when it was made."
_MOVED_ON = "Something changed meanwhile, so this was worked out again."


class Planned(Phase):
    plan: Plan
    warnings: tuple[str, ...]
    basis: object  # what it was worked out from
    taken: frozenset[int]  # the differences for which the file's side is chosen

    @property
    def waits_for_player(self) -> bool:
        return bool(self.plan.new or self.plan.differences)

    def view(self, app: App) -> tuple[str, Leaf]:
        return "Import this backup?", leaf("planned", _plan, self)


def _list(lines: Sequence[str]) -> h.Node:
    more = len(lines) - MOST_LISTED
    return h.ul(class_="prose")[
        [h.li[line] for line in lines[:MOST_LISTED]], more > 0 and h.li[f"and {more:,} more"]
    ]


def _plan(planned: Planned) -> h.Node:
    plan, warnings = planned.plan, (*planned.warnings, *planned.plan.notes)
    every = [
        button("Keep all mine", call(choose_all, False)),
        button("Take all the file's", call(choose_all, True)),
    ]
    importing = [
        button("Cancel", call(drop_transfer)),
        button("Import", call(import_backup), "primary"),
    ]
    return [
        warnings and h.div(class_="notice")[_list(warnings)],
        h.div[
            h.p[h.b["New: "], not plan.additions and "nothing."],
            plan.additions and _list(plan.additions),
        ],
        plan.same > 0 and h.p[h.b["Already here: "], counted(plan.same, "item"), "."],
        bool(plan.differences)
        and h.p[h.b["Different here and in the file. "], "Choose a side for each."],
        len(plan.differences) > 1 and row(every),
        [
            _sides(place, each, place in planned.taken)
            for place, each in enumerate(plan.differences)
        ],
        planned.waits_for_player and help_line("An import empties Undo, and cannot be undone."),
        h.div(class_="actions")[
            row(
                importing
                if planned.waits_for_player
                else button("Done", call(drop_transfer), "primary")
            )
        ],
    ]


def _sides(place: int, difference: Difference, taken: bool) -> h.Node:
    return h.fieldset(class_="ruling", data_input=typing(choose_side, place))[
        h.legend[h.bdi[difference.title]],
        radio_line(
            f"side-{place}", "mine", not taken, h.b["Keep mine"], " ", h.small[difference.mine]
        ),
        radio_line(
            f"side-{place}",
            "theirs",
            taken,
            h.b["Take the file's"],
            " ",
            h.small[difference.theirs],
        ),
    ]


@action
def choose_side(app: App, control: str, side: str, place: int) -> App:
    if (
        not isinstance(planned := app.slot(Transfer).phase, Planned)
        or not planned.plan.differences[place:]
    ):
        return app
    taken = planned.taken | {place} if side == "theirs" else planned.taken - {place}
    return app.with_slot(Transfer(replace(planned, taken=taken)))


@action
def choose_all(app: App, theirs: bool) -> App:
    if not isinstance(planned := app.slot(Transfer).phase, Planned):
        return app
    taken = frozenset(range(len(planned.plan.differences) if theirs else 0))
    return app.with_slot(Transfer(replace(planned, taken=taken)))


@action
def read_file(app: App, warning: str = "") -> App:
    return start_transfer(app, "Reading the backup", lambda loop: _make_plan(loop, warning))


async def _make_plan(loop: Loop, warning: str) -> None:
    shell, database = loop.shell, loop.database
    check_readable(loop.app)
    backup.check_size(shell.files.chosen_size())
    if (buffer := await shell.files.chosen_bytes()) is None:
        raise backup.refusal("The browser could not read that file.")
    reading = read_backup(backup.decode_text(buffer.to_bytes()))
    incoming = await in_slices(shell, reading, track_progress(loop, 0, 40))
    campaign, basis = loop.app.campaign, describe_basis(loop.app.campaign, loop.app.storage.entries)
    here = Here(
        campaign,
        frozenset([*await database.find(THE_LOG), *loop.app.storage.list_unwritten()]),
        pick_wordings(await database.read_wordings()),
        frozenset(
            [it for it in catalogue.GAME_IDS if await database.find(find_games_entries(it, 1))]
        ),
    )
    plan = await in_slices(shell, plan_import(incoming, here), track_progress(loop, 40, 100))
    warnings = tuple(filter(None, [warning, _INCOMPLETE if incoming.incomplete else ""]))
    # Someone who is sent only house rules means to play by them.
    taken = range(len(plan.differences) if incoming.scope == "house" else 0)
    enter_phase(loop, Planned(plan, warnings, basis, frozenset(taken)))


@action
def import_backup(app: App) -> App:
    if not isinstance(planned := app.slot(Transfer).phase, Planned):
        return app
    if planned.basis != describe_basis(app.campaign, app.storage.entries):
        return read_file(app, _MOVED_ON)
    return start_transfer(app, "Importing", lambda loop: _write(loop, planned))


async def _write(loop: Loop, planned: Planned) -> None:
    check_readable(loop.app)
    writes = planned.plan.list_writes(loop.app.campaign, planned.taken)
    if await loop.database.write(writes, track_progress(loop, 0, 80, len(writes))):
        raise backup.refusal("Another tab changed something meanwhile. Try again.")
    await loop.reread()
    loop.update(lambda app: _show_imported(drop_transfer(app), planned.plan.game))


def _show_imported(app: App, game: str) -> App:
    """With nobody in the game that shows, the import would look lost, so its own game shows."""
    app = replace(app, histories=dict.fromkeys(app.histories, History()))
    if game and not (app.party or app.dialogs):
        app = enter_game(app, game)
    return app.say("The backup is imported.")
