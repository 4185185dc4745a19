"""Editors. An open one survives a reload, and nothing of a closed one comes back."""

from pyrules.campaign.characters import Texts
from pyrules.campaign.drafts import Unsaved
from pyrules.campaign.storage import keys
from pyrules.campaign.storage.keys import Key
from pyrules.engine.frozen import replace
from pyrules.games import catalogue

from ..log.model import CorrectionDialog
from ..party.model import NEW, CharacterDialog
from ..rules.model import TableDialog
from .changes import change, keep
from .state import Dialog, State


def editor_key(game: str, dialog: Dialog | None) -> Key[Unsaved] | None:
    match dialog:
        case TableDialog(name):
            return keys.EDITOR(keys.table_key(game, catalogue.tables_of(game)[name]))
        case CharacterDialog(character):
            return keys.EDITOR(keys.CHARACTER(character))
        case CorrectionDialog(entry):
            return keys.EDITOR(keys.ENTRY(entry))
    return None


def unsaved_in(state: State, dialog: Dialog | None) -> Unsaved | None:
    key = editor_key(state.game_id, dialog)
    return state.campaign.get(key) if key else None


def _with_unsaved(state: State, unsaved: Unsaved | None) -> State:
    key = editor_key(state.game_id, state.dialog)
    return keep(state, change(state, key, unsaved)) if key else state


def open_editor(state: State, dialog: Dialog, texts: Texts) -> State:
    return _with_unsaved(state.showing(dialog, texts), Unsaved(texts, texts, showing=True))


def original_texts(state: State) -> Texts:
    unsaved = unsaved_in(state, state.dialog)
    return unsaved.original if unsaved else {}


def with_texts(state: State, texts: Texts, original: Texts | None = None) -> State:
    unsaved = Unsaved(texts, original_texts(state) if original is None else original, showing=True)
    return _with_unsaved(replace(state, texts=texts, mistake=None), unsaved)


def is_edited(state: State) -> bool:
    """A search is not worth a question, and a die that is half typed stays with its roll."""
    original = original_texts(state)
    return any(
        text != original.get(name, "")
        for name, text in state.texts.items()
        if name != "search" and not name.startswith("roll.")
    )


def closing(state: State) -> State:
    """Whatever was typed is given up only when the player says so."""
    return replace(state, discarding=True) if is_edited(state) else finished(state)


def finished(state: State) -> State:
    """Once its texts are saved or discarded."""
    return _with_unsaved(state, None).showing(None)


def reopened(state: State) -> State:
    """The editor that was open when the page went."""
    if not state.campaign.items_of(keys.EDITOR):
        return state
    editing = [key.partition("/") for key in state.campaign.items_of(keys.EDITOR)]
    dialogs: list[Dialog] = [TableDialog(name) for name in catalogue.tables_of(state.game_id)]
    dialogs += [CharacterDialog(key) for key in (NEW, *dict(state.party))]
    dialogs += [CorrectionDialog(name) for word, _, name in editing if word == keys.ENTRY.word]
    for dialog in dialogs:
        if (unsaved := unsaved_in(state, dialog)) and unsaved.showing:
            return state.showing(dialog, unsaved.texts)
    return state
