"""The backup's dialogs."""

from collections.abc import Sequence
from typing import assert_never

import htpy as h

from pyrules.campaign.entries import MOST_ENTRIES
from pyrules.campaign.storage import keys
from pyrules.campaign.storage.loaded import Party
from pyrules.engine import InputError, counted

from ...session.messages import OpenBackup, ReloadPage
from ...session.session import Session
from ...widgets.dialog_view import dialog, words
from ...widgets.elements import button, dialog_field, dialog_form, help_line, row
from ...widgets.regions import Branch, leaf
from . import model
from .model import DropTransfer, Export, Import

MOST_LISTED = 12
_WHY = (
    "Your data is on this device alone. A backup guards it, and moves it to another. "
    "An import shows what it would change before it does."
)
_DELETED = (
    "This site's data has been deleted from the browser, so the file has only what this page "
    "holds. Keep it, reload, and import it after any earlier backup."
)
_UNREAD = (
    "Your saved data could not be read, so the file has only what this page holds. "
    "Reloading often cures that: then export again."
)


def view(session: Session, shown: model.BackupDialogs, transfer: model.Transfer) -> Branch:
    if isinstance(shown, model.BackupDialog):
        damaged = bool(session.campaign.items_of(keys.DAMAGED))
        return dialog(
            "backup",
            "Backup",
            leaf("why-back-up", words, _WHY),
            leaf("exporting", _parts, session.party, damaged).styled("lines"),
            leaf(
                "thinning", _old_entries, session.storage.entries, shown.before, session.mistake
            ).later(not shown.before),
            leaf("backup-end", _whole).styled("actions"),
        )
    match transfer:
        case model.Running(title, done):
            return dialog("transfer", title, leaf("progress", _progress, title, done))
        case model.Exported():
            whole = not (transfer.trouble or transfer.left_out)
            return dialog(
                "transfer",
                "The backup is ready" if whole else "This backup is incomplete",
                leaf("exported", _exported, transfer, "apple_app" in session.device).styled(
                    "stack"
                ),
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
        case model.Failed():
            return dialog(
                "transfer", "Nothing was changed", leaf("failed", _failed, transfer).styled("stack")
            )
        case None:
            return dialog("transfer", "Backup", leaf("transfer-none", words, "It is finished."))
        case _:
            assert_never(transfer)


def _whole() -> h.Node:
    # A browser words its own file control, so a button of ours opens it.
    chooser = h.input(
        id="backup-file", type="file", hidden=True, data_file=model.FileChosen().written()
    )
    return row(
        chooser,
        h.button(type="button", data_opens="backup-file")["Import a file"],
        button("Export all", Export("everything"), "primary"),
    )


def _parts(party: Party, damaged: bool) -> h.Node:
    def line(label: h.Node, export: Export) -> h.Node:
        return button(label, export, "line leads")

    return [
        h.h3["Export a part"],
        bool(party) and help_line("A character goes with their results."),
        line("House rules only", Export("house")),
        [line(h.bdi[each.name], Export("character", key)) for key, each in party],
        damaged and line("Damaged records that were set aside", Export("damaged")),
    ]


def _old_entries(entries: int, before: str, mistake: InputError | None) -> h.Node:
    room = help_line(f"The log has {entries:,} of the {MOST_ENTRIES:,} that it can hold.")
    return entries > 0 and dialog_form(
        model.FindOld(),
        h.div[h.h3["Old entries"], room],
        dialog_field(
            "before",
            "Export or delete those before",
            before,
            mistake,
            "none",
            h.button(class_="quiet")["Find"],
            type="date",
        ),
    )


def _progress(title: str, done: int) -> h.Node:
    return [
        h.progress(max=100, value=done, aria_label=title),
        help_line("You can close this and carry on."),
    ]


def _exported(file: model.Exported, apple_app: bool) -> h.Node:
    # In an app that is installed on an iPhone or iPad, a download can save nothing.
    share_first = apple_app and file.can_share
    leading = "" if _can_reload(file) else "primary"
    save = button("Save the file", model.SaveFile(), "" if share_first else leading)
    share = button("Share it", model.SaveFile(sharing=True), leading if share_first else "")
    left_out = counted(file.left_out, "damaged record")
    return [
        file.trouble and h.p[_DELETED if file.trouble == "deleted" else _UNREAD],
        _can_reload(file) and row(button("Reload", ReloadPage(), "primary")),
        file.left_out > 0 and h.p[f"It leaves out {left_out}."],
        h.p[f"{file.name}, {counted(max(file.size // 1000, 1), 'kilobyte')}."],
        share_first and help_line("To keep it on this device, choose Save to Files."),
        row(save, share) if share_first else row(file.can_share and share, save),
    ]


def _can_reload(file: model.Exported) -> bool:
    """With the data deleted, a reload before the file is taken would lose the only copy."""
    return file.taken if file.trouble == "deleted" else bool(file.trouble)


def _listed(lines: Sequence[str], most: int = MOST_LISTED) -> h.Node:
    more = len(lines) - most
    return h.ul(class_="prose")[
        [h.li[line] for line in lines[:most]], more > 0 and h.li[f"and {more:,} more"]
    ]


def _headed(heading: str, lines: Sequence[str], most: int = MOST_LISTED) -> h.Node:
    return lines and h.div[h.p[h.b[heading]], _listed(lines, most)]


def _planned(plan: model.Planned) -> h.Node:
    has_choice = bool(plan.differing) and not plan.house_only
    return [
        plan.warnings and h.div(class_="notice")[_listed(plan.warnings)],
        h.p[h.b["New: "], plan.additions or "nothing", "."],
        plan.same > 0 and h.p[h.b["Already here: "], counted(plan.same, "item"), "."],
        _headed(
            "House rules that differ:" if has_choice else "House rules that would change:",
            plan.house_rules,
            len(plan.house_rules),
        ),
        _headed("Different here and in the file:", plan.differences),
        _party_changes(plan),
        [help_line(line) for line in plan.clocks],
        h.div(class_="actions stack")[_choices(plan, has_choice)],
    ]


def _party_changes(plan: model.Planned) -> h.Node:
    kept, taken = plan.party_if_kept, plan.party_if_taken
    if kept == taken:
        return _headed("On Party:", kept, len(kept))
    return [
        _headed("On Party, if you keep yours:", kept, len(kept)),
        _headed("On Party, if you take the file's:", taken, len(taken)),
    ]


def _choices(plan: model.Planned, has_choice: bool) -> h.Node:
    cancel = button("Cancel", DropTransfer())
    if not plan.changes_anything:
        return row(button("Done", DropTransfer(), "primary"))
    if not has_choice:
        return row(cancel, button("Import", Import(taking_theirs=True), "primary"))
    return [
        row(cancel, button("Import, take the file's", Import(taking_theirs=True))),
        row(button("Import, keep mine", Import(taking_theirs=False), "primary")),
    ]


def _counted(entries: int) -> h.Node:
    if not entries:
        return [h.p["No entry is that old."], row(button("Done", DropTransfer(), "primary"))]
    return [
        h.p[f"{entries:,} {'entry is' if entries == 1 else 'entries are'} older than that."],
        help_line(
            "Deleting them cannot be undone, and takes their wounds and conditions off Party. "
            "Hit points stay as they are."
        ),
        row(
            button("Delete them", model.DeleteOld(), "danger"),
            button("Export them", Export("old"), "primary"),
        ),
    ]


def _failed(failure: model.Failed) -> h.Node:
    reload = failure.reload_helps and button("Reload", ReloadPage(), "primary")
    return [h.p[failure.problem], row(button("Back", OpenBackup()), reload)]
