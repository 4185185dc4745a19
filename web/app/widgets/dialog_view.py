"""The frame of a dialog."""

import htpy as h

from .elements import button
from .icons import icon
from .message import Message
from .messages import CloseDialog
from .regions import Branch, Region, leaf


def dialog(
    name: str, title: str, *contents: Region | None, who: str = "", closes: Message | None = None
) -> Branch:
    """A dialog with another `name` starts afresh, at its top."""
    top = leaf("dialog-top", _top, title, who, closes or CloseDialog())
    return Branch(f"{name}-dialog", top, *contents, attributes={"class": "stack"})


def _top(title: str, who: str, closes: Message) -> h.Node:
    close = button(icon("close"), closes, "square quiet", id="close", aria_label="Close")
    return [h.h2(id="dialog-title")[who and [h.small[h.bdi[who]], " "], h.bdi[title]], close]


def words(*paragraphs: str) -> h.Node:
    return [h.p[text] for text in paragraphs]
