"""From a backup file of any format to the texts of its items in today's."""

from collections.abc import Mapping
from typing import cast

from ...engine.errors import shortened
from ...engine.frozen import Frozen
from ...engine.work import Work
from ..storage import keys
from ..storage.backup import Scope, read_items, refusal


class Backup(Frozen):
    scope: Scope
    texts: Mapping[str, str]  # by key, and not yet checked
    incomplete: bool = False  # storage could not be read when it was made


def read_backup(text: str) -> Work[Backup]:
    header, texts = yield from read_items(text)
    version, scope = cast(int, header["version"]), header.get("holds")
    if version < keys.FORMAT_VERSION:
        from ..formats.backups import convert_backup  # most files are in today's format

        scope, texts = yield from convert_backup(version, scope, texts)
    if scope not in ("everything", "house", "part"):
        raise refusal("Its header does not say what it holds.")
    known = tuple(kind.prefix for kind in keys.BACKUP_KINDS)
    if strange := next((key for key in texts if not key.startswith(known)), None):
        raise refusal(f"It has an unknown key, {shortened(strange)}.")
    return Backup(scope, texts, header.get("incomplete") is True)
