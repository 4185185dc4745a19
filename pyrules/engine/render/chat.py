"""A result as a chat message, in which a name stays plain text."""

import re

from ..play.result import CHAT_LIMIT, Result

LONGEST_NAME = 80
_JOINERS = "\u200c\u200d"  # some scripts and emoji are spelt with these
_MARKUP = r"[][\\*_~`|<>#:]|^[-+]"


def write_chat(result: Result, who: str = "", limit: int = CHAT_LIMIT) -> str:
    """Return the name, the sentence and the dice, and then as much working as fits."""
    return result.chat_text(_escape_name(who), limit)


def _escape_name(name: str) -> str:
    one_line = " ".join(name.split())
    visible = "".join(char for char in one_line if char.isprintable() or char in _JOINERS)
    escaped = re.sub(_MARKUP, r"\\\g<0>", visible.strip()[:LONGEST_NAME])
    # A backslash does not stop a mention, but the wide form of its sign does.
    return escaped.replace("@", "\uff20")
