"""The Backup dialog, from which each export and import starts."""

import htpy as h

from pyrules.campaign.entries import MOST_ENTRIES
from pyrules.campaign.storage.loaded import Party

from ...session.app import App
from ...session.dialogs import dialog_frame
from ...widgets.actions import Call, action, call
from ...widgets.elements import button, help_line, paragraphs, row
from ...widgets.regions import Region, leaf
from .clearing import open_clearing
from .exporting import export, export_damaged
from .importing import read_file
from .transfer import Menu, Running, Transfer, open_transfer

_WHY = (
    "Your data is on this device alone. A backup guards it, and moves it to another. "
    "An import shows what it would change before it does."
)


class BackupDialog(Menu):
    def view(self, app: App) -> Region:
        return dialog_frame(
            "backup",
            "Backup",
            leaf("why-back-up", paragraphs, _WHY),
            leaf("exporting", _parts, app.party, bool(app.campaign.list_damaged())).styled("lines"),
            leaf("log-room", _room, app.storage.entries).styled("lines")
            if app.storage.entries
            else None,
            leaf("backup-end", _whole).styled("actions"),
        )


@action
def open_backup(app: App) -> App:
    is_busy = isinstance(app.slot(Transfer).phase, Running)
    return open_transfer(app) if is_busy else app.open(BackupDialog())


def _line(label: h.Node, tap: Call) -> h.Node:
    return button(label, tap, "line leads")


def _parts(party: Party, damaged: bool) -> h.Node:
    return [
        h.h3["Export a part"],
        bool(party) and help_line("A character goes with their status and their results."),
        _line("House rules only", call(export, "house")),
        [_line(h.bdi[each.name], call(export, "character", key)) for key, each in party.items()],
        damaged and _line("Damaged records that were set aside", call(export_damaged)),
    ]


def _room(entries: int) -> h.Node:
    return [
        h.h3["The log"],
        help_line(f"It has {entries:,} of the {MOST_ENTRIES:,} entries that it can hold."),
        _line("Clear the log", call(open_clearing)),
    ]


def _whole() -> h.Node:
    # A browser words its own file control, so a button of ours opens it.
    return row(
        h.input(id="backup-file", type="file", hidden=True, data_file=call(read_file)),
        h.button(type="button", data_opens="backup-file")["Import a file"],
        button("Export all", call(export, "everything"), "primary"),
    )
