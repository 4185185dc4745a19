"""Handing text to the clipboard or to another app, or else showing it to be copied by hand."""

from collections.abc import Awaitable

import htpy as h

from ..session.app import App, Dialog, Loop
from ..session.dialogs import dialog_frame
from ..widgets.actions import action
from ..widgets.elements import help_line
from ..widgets.regions import Region, leaf


class CopyDialog(Dialog):
    copied: str = ""

    def view(self, app: App) -> Region:
        return dialog_frame("copy", "Copy it from here", leaf("copying", _by_hand, self.copied))


def _by_hand(text: str) -> h.Node:
    return [
        help_line("The browser would not copy it for you."),
        h.textarea(readonly=True, rows=8, aria_label="Text to copy")[text],
    ]


@action
def copy_text(app: App, text: str) -> App:
    return app.then(lambda loop: _report(loop, loop.shell.copy(text), text, "Copied."))


@action
def send_link(app: App, text: str, link: str) -> App:
    return app.then(lambda loop: _report(loop, loop.shell.share(text, link), link or text, ""))


async def _report(loop: Loop, handing: Awaitable[bool], text: str, news: str) -> None:
    """The handing began during the tap, which is the only time that Safari allows it."""
    if not await handing:
        loop.update(lambda app: app.open(CopyDialog(copied=text)))
    elif news:
        loop.update(lambda app: app.say_briefly(news))
