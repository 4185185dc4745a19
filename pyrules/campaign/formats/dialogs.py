"""From the editors that formats 2 and 3 stored, to today's dialogs."""

from collections.abc import Mapping

from ...engine.frozen import Frozen
from ...games import catalogue
from ..drafts import OpenDialog
from ..storage import keys
from ..storage.codec import encode
from ..storage.loaded import Party
from ..texts import Texts, keep_texts
from .device_records import Unsaved
from .forms import list_fields
from .records import read_old

CORRECTION, DICE = "CorrectionDialog", "DiceDialog"
_NEW = "new"  # in place of a character's id
# Format 2's editors, by the kind of item that they edited: the dialog, and its field for the name.
_EDITORS = {
    keys.CHARACTER.word: ("CharacterDialog", "character"),
    keys.TABLE.word: ("TableDialog", "table"),
    keys.ENTRY.word: (CORRECTION, "entry"),
}
# Format 3's dialogs kept these controls in fields of their own.
_CONTROLS = ("search", "times", "number", "rounds", "link", "row", "value")
_CONTROLS_ON_PARTY = ("kind", "answer", "label", "lasts", "hp")


class OldDialog(Frozen):
    kind: str
    texts: Texts = {}
    original: Texts = {}
    fields: Mapping[str, object] = {}  # all its others
    is_open: bool = True

    @property
    def subject(self) -> str:
        """This is the character, table or entry that it is about."""
        names = (self.fields.get(field) for _, field in _EDITORS.values())
        return next((name for name in names if isinstance(name, str)), _NEW)


def read_editor(name: str, text: str) -> OldDialog:
    """Read the item `editor/NAME`."""
    unsaved = read_old(Unsaved, text)
    if keys.word_of(name) in _EDITORS:
        kind, field = _EDITORS[keys.word_of(name)]
        subject = {field: name.rpartition("/")[2]}
        return OldDialog(kind, unsaved.texts, unsaved.original, subject, unsaved.showing)
    fields = dict(read_old(Mapping[str, object], unsaved.dialog))  # type: ignore[type-abstract]
    typed = read_old(Unsaved, unsaved.dialog)
    controls = (*_CONTROLS, *_CONTROLS_ON_PARTY)
    texts = {control: str(fields.pop(control)) for control in controls if control in fields}
    return OldDialog(unsaved.kind, {**typed.texts, **texts}, typed.original, fields)


def find_game(name: str, dialog: OldDialog, games: Mapping[str, str], usual: list[str]) -> str:
    """Return the game in which `editor/NAME` reopens.

    `games` has that of each character and entry, and `usual` has the most likely first.
    """
    word, _, rest = name.partition("/")
    if not rest:
        return name
    if word == keys.TABLE.word:
        owners = [game for game in usual if dialog.subject in catalogue.tables_of(game)]
        return next(iter(owners), "")
    if dialog.subject != _NEW:
        return games.get(dialog.subject, "")
    # Format 2 did not say which game a new character was for, but their numbers do.
    return max(usual, key=lambda it: len(keep_texts(catalogue.personal_fields(it), dialog.texts)))


def convert_dialog(old: OldDialog, game: str, party: Party) -> OpenDialog:
    texts, original = dict(old.texts), dict(old.original)
    if old.kind == "CharacterDialog" and (character := party.get(old.subject)):
        original["foe"] = "yes" if character.extra else "no"
        texts["foe"] = "no" if texts.pop("stays", "") == "yes" else original["foe"]
    if "number" in texts:  # of the input that stands in for a multiplier
        number, surface = texts.pop("number"), old.fields.get("field")
        texts |= {field.name: number for field in list_fields(game) if field.instead_of == surface}
    return OpenDialog(old.kind, encode({**old.fields, "texts": texts, "original": original}))
