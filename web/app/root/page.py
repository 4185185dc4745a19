"""The whole page, as regions: the notices, the screen that shows, and any dialog."""

from pyrules.engine.frozen import Frozen

from ..components.form.stages import count_layers
from ..screens.roll import screen as roll
from ..session.app import App
from ..widgets.regions import Branch, Region, leaf
from .addresses import write_address
from .notices import list_notices, toast


class LogVisit(Frozen):
    """This tells when the player has left the Log, without loading it for one who never came."""

    is_on: bool = False


def draw_page(app: App) -> list[Region]:
    return [
        Branch("notices", *list_notices(app)),
        leaf("toast", toast, app.toast),
        Branch(f"{app.screen}-screen", *draw_screen(app)),
        Branch("dialog", app.dialog.view(app) if app.dialog else None),
    ]


def draw_screen(app: App) -> list[Region | None]:
    """Only Roll is needed to launch."""
    match app.screen:
        case "roll":
            return roll.draw_screen(app)
        case "party":
            from ..screens.party import screen as party

            return party.draw_screen(app)
        case "log":
            from ..screens.log import screen as log

            return log.draw_screen(app)
        case "rules":
            from ..screens.rules import screen as rules

            return rules.draw_screen(app)


def prepare_screen(app: App) -> App:
    """Once the page has painted, start on the odds or the log's entries."""
    is_on_log = app.screen == "log"
    if is_on_log or app.slot(LogVisit).is_on:
        from ..screens.log.pages import read_page, turn_to_newest

        app = (read_page if is_on_log else turn_to_newest)(app).with_slot(LogVisit(is_on_log))
    return roll.prepare_screen(app)


def describe_frame(app: App) -> dict[str, object]:
    """Tell web/static/page/frame.js about all that is outside the regions."""
    layers = count_layers(app) if app.screen == "roll" else 0
    return {
        "screen": app.screen,
        "game": app.game_id,
        "rule": app.rule.id,
        "address": write_address(app),
        "title": app.rule.full_title if app.screen == "roll" else app.screen.capitalize(),
        "view": f"{app.screen} {app.game_id} {layers}",  # a new one starts from its top
        "dialog": type(app.dialog).__name__ if app.dialog else "",
        "depth": layers + bool(app.dialogs),  # how often Back stays on this screen
        "used": bool(app.campaign.parties or app.storage.entries),
        "awake": app.settings.awake,
    }
