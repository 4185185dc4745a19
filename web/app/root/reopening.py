"""A dialog that has been typed in reopens after a reload. Nothing of a closed one comes back."""

import json
from contextlib import suppress
from importlib import import_module

from pyrules.campaign.drafts import OpenDialog
from pyrules.campaign.storage import keys
from pyrules.campaign.storage.codec import decode, encode

from ..session.app import App

# Each dialog that can be typed in, and where it lives. These names are stored.
MODULES = {
    "CharacterDialog": "components.character_editor",
    "SkipDialog": "components.clock",
    "LinkDialog": "components.links",
    "DiceDialog": "components.dice.keypad",
    "DieDialog": "components.dice.die",
    "SurfaceDialog": "screens.roll.surfaces",
    "PlacesDialog": "screens.roll.places",
    "AddEffectDialog": "screens.party.conditions",
    "ConditionDialog": "screens.party.conditions",
    "ReviveDialog": "screens.party.conditions",
    "TableDialog": "screens.rules.tables",
}


def keep_dialog(app: App, game: str) -> App:
    """Store the open dialog under the game that it was opened in."""
    dialog = next((each for each in reversed(app.dialogs) if each.reopens), None)
    stored = OpenDialog(type(dialog).__name__, encode(dialog)) if dialog else None
    return app.keep(app.campaign.change(keys.EDITOR(game), stored))


def reopen_dialog(app: App) -> App:
    """Open the game's stored dialog. An upgrade can leave more, and each opens in turn."""
    editors = {} if app.dialogs else app.campaign.list_all(keys.EDITOR)
    if not (name := min([it for it in editors if it.partition("/")[0] == app.game_id], default="")):
        return app
    if (stored := editors[name]).kind in MODULES:
        kind = getattr(import_module(f"web.app.{MODULES[stored.kind]}"), stored.kind)
        with suppress(ValueError):  # it is damaged
            app = app.open(decode(kind, json.loads(stored.dialog)))
    app = keep_dialog(app, app.game_id)
    return app if name == app.game_id else app.keep(app.campaign.change(keys.EDITOR(name), None))
