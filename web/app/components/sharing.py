"""Sharing a result, as text or as a link."""

from collections.abc import Sequence

import htpy as h

from pyrules.engine import InputError, Setup
from pyrules.engine.play.replay import replay
from pyrules.engine.play.result import CHAT_LIMIT, Result
from pyrules.engine.render.chat import write_chat
from pyrules.engine.render.links import read_link, write_link
from pyrules.games import catalogue

from ..session.app import App, Dialog
from ..session.dialogs import dialog_frame
from ..widgets.actions import Call, action, call, perform
from ..widgets.elements import button, help_line
from ..widgets.regions import Region, leaf
from .clipboard import copy_text, send_link

NO_LINK = (
    "It was rolled under another version of the rules, and its dice would come to something "
    "else today. So it has no link."
)


def write_true_link(result: Result, who: str) -> str:
    """Return the part of a result's link after the `#`, unless it would open as another outcome."""
    try:
        rule = catalogue.find_rule(result.rule)
        link = read_link(written := write_link(rule, result, who))
        setup = Setup(rule, link.inputs, link.rulings, link.tables)
        again = replay(setup, (), None, link.rolls, link.marks)
    except InputError:
        return ""
    return written if again.finished and _sum_up(again.result) == _sum_up(result) else ""


def _sum_up(result: Result) -> object:
    """Effects have no fixed order."""
    outcome = result.to_json()["outcome"]
    effects = outcome.get("effects")
    return {**outcome, "effects": sorted(effects, key=str) if isinstance(effects, list) else None}


def copy_group(app: App, everyone: Sequence[tuple[str, Result]]) -> App:
    """Each person has an equal share of one chat message."""
    limit = CHAT_LIMIT // len(everyone) - 2
    return copy_text(app, "\n\n".join(write_chat(result, who, limit) for who, result in everyone))


class ShareDialog(Dialog):
    chat: str = ""
    sentence: str = ""
    link: str = ""

    def view(self, app: App) -> Region:
        choices = leaf("sharing", _choices, self, "can_share" in app.device).styled("fields")
        return dialog_frame("share", "Share this result", choices)


def offer_sharing(app: App, result: Result, who: str) -> App:
    link = write_true_link(result, who)
    chat = write_chat(result, who)
    return app.open(
        ShareDialog(chat=chat, sentence=result.sentence, link=link and f"{app.home}#{link}")
    )


@action
def share_by(app: App, way: str) -> App:
    return perform(app.close() if isinstance(app.dialog, ShareDialog) else app, way)


def _choices(shown: ShareDialog, can_share: bool) -> h.Node:
    def choice(words: str, gives: str, way: Call) -> h.Node:
        label: h.Node = [h.b[words], " ", h.small[gives]]
        return h.div(class_="field")[button(label, call(share_by, way), "line choice")]

    sending = call(send_link, shown.sentence, shown.link)
    return [
        choice("Copy text", "The answer and its working, for a chat", call(copy_text, shown.chat)),
        [
            choice("Copy link", "It opens with the same dice", call(copy_text, shown.link)),
            can_share and choice("Send", "The sentence and its link, by another app", sending),
        ]
        if shown.link
        else help_line(NO_LINK),
    ]
