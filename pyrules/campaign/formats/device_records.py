"""What formats 2 and 3 kept for the device alone."""

from collections.abc import Mapping
from typing import Literal

from ...engine.frozen import Frozen
from ..drafts import Attempt, Settings
from ..house import House
from ..texts import Texts


class OldAttempt(Attempt):
    entry: str = ""  # the one that it corrects
    gives: bool = False  # its hit points were typed, and were to become the character's figure


class OldPending(Frozen):
    """These attempts were a new roll, a correction or a link, and waited for a die or a row."""

    attempts: tuple[OldAttempt, ...]
    purpose: Literal["log", "revise", "show"] = "log"
    typed: str = ""


class Card(Frozen):
    attempt: Attempt | None = None  # only if the result under the form was not in the log


class OldDraft(Frozen):
    """Format 3 rewrote a draft only once its game was used, so either shape can be in either."""

    rule: str = ""
    texts: Texts = {}  # the scene; in format 2, nobody's own inputs too
    picked: tuple[str, ...] = ()
    grouped: bool = False
    own: Mapping[str, Texts] = {}  # format 3: typed for each person, nobody included
    overrides: Texts = {}  # format 2: typed for the one who was picked
    borrowed: House | None = None
    card: Card | None = None
    pending: OldPending | None = None


class Unsaved(Frozen):
    """This is an editor. Format 2 kept it, even closed, under the key of what it edited."""

    texts: Texts = {}
    original: Texts = {}
    showing: bool = False
    # Format 3 kept only an open one, under its game: its class's name, and itself as JSON.
    kind: str = ""
    dialog: str = ""


class OldSettings(Settings):
    units: Texts = {}  # format 2: for a game's unit, the one that was last chosen in its place
