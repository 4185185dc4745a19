"""Moving between screens, games and rules, by the address or by the phone's Back."""

from pyrules.engine import InputError
from pyrules.engine.frozen import replace
from pyrules.games import catalogue

from ..components.form.stages import enter_game, open_rule, step_back
from ..session.app import App, Screen
from ..session.dialogs import close_dialog, leave_dialogs
from ..widgets.actions import action, call

OTHER_SCREENS: tuple[Screen, ...] = ("party", "log", "rules")


def write_address(app: App) -> str:
    """Return what follows the `#`. A link leaves it, so that a reload keeps later changes."""
    return app.rule.id if app.screen == "roll" else app.screen


@action
def go_to(app: App, address: str) -> App:
    if address == write_address(app):
        return app
    if app.dialogs:
        return leave_dialogs(app, call(go_to, address))
    for screen in OTHER_SCREENS:
        if address == screen:
            return replace(app, screen=screen)
    app = replace(app, screen="roll")
    try:
        rule = catalogue.find_rule(address or app.rule.id)
    except InputError:
        from ..components.links import follow_link  # most launches have no link

        return follow_link(app, address)
    app = enter_game(app, rule.game.id)
    return app if app.rule is rule else open_rule(app, rule.id)


@action
def switch_game(app: App, control: str, game: str) -> App:
    return (
        leave_dialogs(app, call(switch_game, control, game))
        if app.dialogs
        else enter_game(app, game)
    )


@action
def go_back(app: App) -> App:
    return close_dialog(app) if app.dialogs else step_back(app)
