"""A dialog that has been typed in reopens after a reload. Nothing of a closed one comes back."""

import json
from contextlib import suppress
from typing import TypeGuard, get_args

from pyrules.campaign.drafts import Unsaved
from pyrules.campaign.storage import keys
from pyrules.campaign.storage.codec import decode, encode
from pyrules.engine import InputError
from pyrules.games import catalogue

from ..log.model import CorrectionDialog
from ..party.model import NEW, CharacterDialog
from ..rules.model import TableDialog
from ..widgets.dialog import Dialog
from .changes import change, keep
from .state import AnyDialog, State


def is_dialog(dialog: object) -> TypeGuard[AnyDialog]:
    return isinstance(dialog, AnyDialog)


def is_edited(state: State) -> bool:
    return bool(state.dialog and state.dialog.is_edited)


def with_dialog_kept(state: State) -> State:
    dialog = state.dialog
    unsaved = (
        Unsaved(kind=type(dialog).__name__, dialog=encode(dialog)) if is_edited(state) else None
    )
    return keep(state, change(state, keys.EDITOR(state.game_id), unsaved))


def reopened(state: State) -> State:
    stored = state.campaign.all_of(keys.EDITOR)
    for name, unsaved in stored.items():
        if name not in catalogue.GAME_IDS and (dialog := _from_format_2(state, name, unsaved)):
            return keep(state, change(state, keys.EDITOR(name), None)).showing(dialog)
    kinds = {kind.__name__: kind for kind in get_args(AnyDialog)}
    if (kept := stored.get(state.game_id)) and kept.kind in kinds:
        with suppress(InputError, ValueError):  # another version's dialog may have other fields
            return state.showing(decode(kinds[kept.kind], json.loads(kept.dialog)))
    return state


def _from_format_2(state: State, edited: str, unsaved: Unsaved) -> Dialog | None:
    """It kept an editor under the key of what was being edited."""
    texts, original, name = unsaved.texts, unsaved.original, keys.name_of(edited)
    if not unsaved.showing:
        return None
    if keys.ENTRY.has(edited):
        return CorrectionDialog(texts=texts, original=original, entry=name)
    if keys.CHARACTER.has(edited) and name in (NEW, *dict(state.party)):
        return CharacterDialog(texts=texts, original=original, character=name)
    for table in catalogue.tables_of(state.game_id).values():
        if keys.table_key(state.game_id, table) == edited:
            return TableDialog(texts=texts, original=original, table=table.name)
    return None
