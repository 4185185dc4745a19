"""The backup's dialogs."""

from collections.abc import Sequence
from typing import assert_never

import htpy as h

from pyrules.campaign.characters import Texts
from pyrules.campaign.entries import MOST_ENTRIES
from pyrules.campaign.storage import keys
from pyrules.campaign.storage.loaded import Party
from pyrules.engine import InputError, counted

from ..core.state import State
from ..widgets.dialogs import dialog, words
from ..widgets.elements import button, dialog_field, dialog_form, help_line, row
from ..widgets.regions import Branch, leaf
from . import model
from .model import DropTransfer, Export, Import

MOST_LISTED = 12


def view(state: State, shown: model.BackupDialogs) -> Branch:
    if isinstance(shown, model.BackupDialog):
        damaged = bool(state.campaign.items_of(keys.DAMAGED))
        return dialog(
            "backup",
            "Backup",
            leaf("exporting", _exporting, damaged).styled("stack"),
            leaf("exporting-one", _one_character, state.party).styled("stack").later(),
            leaf("thinning", _old_entries, state.storage.entries, state.texts, state.mistake).later(
                not state.texts
            ),
        )
    match transfer := state.transfer:
        case model.Running(title, done):
            return dialog("transfer", title, leaf("progress", _progress, title, done))
        case model.Exported():
            return dialog(
                "transfer",
                "The backup is ready",
                leaf("exported", _exported, transfer).styled("stack"),
            )
        case model.Planned():
            return dialog(
                "transfer",
                "Import this backup?",
                leaf("planned", _planned, transfer).styled("stack"),
            )
        case model.Counted():
            return dialog(
                "transfer",
                "Old entries",
                leaf("counted", _counted, transfer.entries).styled("stack"),
            )
        case model.Failed(problem):
            return dialog(
                "transfer", "Nothing was changed", leaf("failed", _failed, problem).styled("stack")
            )
        case None:
            return dialog("transfer", "Backup", leaf("transfer-none", words, "It is finished."))
        case _:
            assert_never(transfer)


def _chooser() -> h.Node:
    """A browser words its own file control, so a button of ours opens it."""
    chosen = model.FileChosen().written()
    return [
        h.h3["Import"],
        h.button(type="button", data_opens="backup-file", data_once=True)["Import a file"],
        h.input(id="backup-file", type="file", hidden=True, data_file=chosen),
        help_line("You see what would change before it does."),
    ]


def _exporting(damaged: bool) -> h.Node:
    return [
        h.p["Your data is on this device alone. A backup guards it, and moves it to another."],
        _chooser(),
        h.h3["Export"],
        row(
            button("Everything", Export("everything"), "primary", once=True),
            button("House rules only", Export("house"), once=True),
        ),
        damaged and button("Damaged records that were set aside", Export("damaged")),
    ]


def _one_character(party: Party) -> h.Node:
    names = [
        button(h.bdi[each.name], Export("character", key), "chip", once=True) for key, each in party
    ]
    return names and [help_line("Or one character, with their results:"), row(names)]


def _old_entries(entries: int, texts: Texts, mistake: InputError | None) -> h.Node:
    return entries > 0 and dialog_form(
        model.FindOld(),
        h.h3["Old entries"],
        help_line(f"The log has {entries:,} of the {MOST_ENTRIES:,} that it can hold."),
        dialog_field(
            "before",
            "Export or delete those before",
            texts,
            mistake,
            "none",
            h.button["Find"],
            type="date",
        ),
    )


def _progress(title: str, done: int) -> h.Node:
    return [
        h.progress(max=100, value=done, aria_label=title),
        help_line("You can close this and carry on."),
    ]


def _exported(file: model.Exported) -> h.Node:
    return [
        h.p[f"{file.name}, {counted(max(file.size // 1000, 1), 'kilobyte')}."],
        row(
            button("Save the file", model.SaveFile(), "primary"),
            file.can_share and button("Share it", model.SaveFile(sharing=True)),
        ),
    ]


def _listed(lines: Sequence[str]) -> h.Node:
    more = len(lines) - MOST_LISTED
    return h.ul(class_="prose")[
        [h.li[line] for line in lines[:MOST_LISTED]], more > 0 and h.li[f"and {more:,} more"]
    ]


def _planned(plan: model.Planned) -> h.Node:
    choices: h.Node
    if not (plan.new or plan.differing):
        choices = button("Done", DropTransfer(), once=True)
    elif plan.house_only or not plan.differing:
        choices = [
            button("Cancel", DropTransfer()),
            button("Import", Import(taking_theirs=True), "primary", once=True),
        ]
    else:
        choices = [
            button("Import, keep mine", Import(taking_theirs=False), "primary", once=True),
            button("Import, take the file's", Import(taking_theirs=True), once=True),
        ]
    differing = (
        "These become as the file has them:"
        if plan.house_only
        else "Different here and in the file:"
    )
    return [
        h.p[h.b["New: "], plan.additions or "nothing", "."],
        plan.same > 0 and h.p[h.b["Already here: "], counted(plan.same, "item"), "."],
        plan.warnings and h.div(class_="notice")[_listed(plan.warnings)],
        plan.differences and [h.p[h.b[differing]], _listed(plan.differences)],
        not plan.house_only and help_line("Everyone keeps the rounds that they had left."),
        row(choices),
    ]


def _counted(entries: int) -> h.Node:
    if not entries:
        return [h.p["No entry is that old."], button("Done", DropTransfer(), once=True)]
    return [
        h.p[f"{entries:,} {'entry is' if entries == 1 else 'entries are'} older than that."],
        help_line("Deleting them cannot be undone, and takes their wounds and injuries off Party."),
        row(
            button("Delete them", model.DeleteOld(), "danger", once=True),
            button("Export them", Export("old"), "primary", once=True),
        ),
    ]


def _failed(problem: str) -> h.Node:
    return [h.p(class_="mistake")[problem], button("Back", model.OpenBackup())]
