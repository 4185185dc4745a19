"""How to install the app, which keeps Safari from wiping its data."""

import htpy as h

from pyrules.engine.frozen import replace

from ..session.changes import with_settings
from ..session.commands import Install
from ..session.messages import ExportEverything
from ..session.session import DrawnDialog, Session
from ..widgets.actions import action, call
from ..widgets.dialog_view import dialog
from ..widgets.elements import button, row
from ..widgets.regions import Region, leaf


class InstallDialog(DrawnDialog):
    def view(self, app: Session) -> Region:
        steps = leaf("installing", _steps, "installed" in app.device, "can_install" in app.device)
        return dialog("install", "Install the app", steps.styled("stack"))


@action
def open_install(app: Session) -> Session:
    return app.showing(InstallDialog())


@action
def install_now(app: Session) -> Session:
    return app.then(Install())


@action
def dismiss_install(app: Session) -> Session:
    return with_settings(app, replace(app.settings, install_seen=True))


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
            button("Export a backup", ExportEverything()),
            can_install and button("Install now", call(install_now), "primary"),
        ),
    ]
