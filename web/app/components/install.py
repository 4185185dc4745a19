"""How to install the app, which keeps Safari from wiping its data."""

import htpy as h

from pyrules.engine.frozen import replace

from ..session.app import App, Dialog
from ..session.dialogs import dialog_frame
from ..widgets.actions import action, call
from ..widgets.elements import button, row
from ..widgets.regions import Region, leaf
from .backup.exporting import export


class InstallDialog(Dialog):
    def view(self, app: App) -> Region:
        steps = leaf("installing", _steps, "installed" in app.device, "can_install" in app.device)
        return dialog_frame("install", "Install the app", steps.styled("stack"))


@action
def open_install(app: App) -> App:
    return app.open(InstallDialog())


@action
def install_now(app: App) -> App:
    return app.then(lambda loop: loop.shell.install())


@action
def dismiss_install(app: App) -> App:
    return app.with_settings(replace(app.settings, install_seen=True))


def _steps(installed: bool, can_install: bool) -> h.Node:
    if installed:
        return h.p[
            "It is installed. To bring over what a browser tab holds, export a backup there "
            "and import it here."
        ]
    iphone = [
        "Export a backup if you have anything saved: the installed app starts empty.",
        "In Safari, tap Share. From iOS 26 it is behind the … button.",
        "Tap Add to Home Screen, and leave Open as Web App on if it is offered.",
        "Open the app from there, and import the backup under Party.",
    ]
    return [
        h.h3["iPhone and iPad"],
        h.p["Safari wipes a site's data after a week without a visit. An installed app keeps it."],
        h.ol(class_="prose")[[h.li[step] for step in iphone]],
        h.h3["Android"],
        h.p["In Chrome's menu, tap Add to Home screen, then Install. Your data comes along."],
        row(
            button("Export a backup", call(export, "everything")),
            can_install and button("Install now", call(install_now), "primary"),
        ),
    ]
