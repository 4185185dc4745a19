"""A dialog that has been typed in reopens after a reload. Nothing of a closed one comes back."""

import json
from contextlib import suppress
from typing import get_args

from pyrules.campaign.drafts import Unsaved
from pyrules.campaign.storage import keys
from pyrules.campaign.storage.codec import decode, encode
from pyrules.engine import InputError
from pyrules.games import catalogue

from ..components.character.model import NEW, CharacterDialog
from ..screens.log.model import CorrectionDialog
from ..session.changes import change, keep
from ..session.session import Session
from ..widgets.dialog import Dialog
from .model import AnyDialog


def with_dialog_kept(session: Session) -> Session:
    dialog = session.dialog
    unsaved = (
        Unsaved(kind=type(dialog).__name__, dialog=encode(dialog))
        if session.has_typing_to_lose
        else None
    )
    return keep(session, change(session, keys.EDITOR(session.game_id), unsaved))


def reopened(session: Session) -> Session:
    stored = session.campaign.all_of(keys.EDITOR)
    for name, unsaved in stored.items():
        if name not in catalogue.GAME_IDS and (dialog := _from_format_2(session, name, unsaved)):
            return keep(session, change(session, keys.EDITOR(name), None)).showing(dialog)
    if not stored:
        return session
    from ..screens.rules.tables import TableDialog  # most launches have no editor to reopen

    kinds = {kind.__name__: kind for kind in (*get_args(AnyDialog), TableDialog)}
    if (kept := stored.get(session.game_id)) and kept.kind in kinds:
        with suppress(InputError, ValueError):  # another version's dialog may have other fields
            return session.showing(decode(kinds[kept.kind], json.loads(kept.dialog)))
    return session


def _from_format_2(session: Session, edited: str, unsaved: Unsaved) -> Dialog | None:
    """It kept an editor under the key of what was being edited."""
    from ..screens.rules.tables import TableDialog

    texts, original, name = unsaved.texts, unsaved.original, keys.name_of(edited)
    if not unsaved.showing:
        return None
    if keys.ENTRY.has(edited):
        return CorrectionDialog(texts=texts, original=original, entry=name)
    if keys.CHARACTER.has(edited) and name in (NEW, *dict(session.party)):
        return CharacterDialog(texts=texts, original=original, character=name)
    for table in catalogue.tables_of(session.game_id).values():
        if keys.table_key(session.game_id, table) == edited:
            return TableDialog(texts=texts, original=original, table=table.name)
    return None
