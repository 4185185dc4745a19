"""A message says that something happened. A control carries the one that it sends."""

import json
from collections.abc import Sequence
from random import Random

from pyrules.engine.frozen import Frozen

from .actions import ACTIONS

_BY_NAME: dict[str, "type[Message]"] = {}


class Message(Frozen):
    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        _BY_NAME[cls.__name__] = cls

    def written(self) -> str:
        return json.dumps([type(self).__name__, *vars(self).values()])


class Input(Message):
    """From a control that holds text: the page adds its name and what it now holds."""

    name: str
    text: str


class Report(Message):
    """From storage, a timer or the device. It is not the player moving on."""


class Perform(Message):
    """A call of an action."""

    action: str
    arguments: Sequence[object]


class World(Frozen):
    """Time and chance come in with each message, which keeps `update` pure."""

    now: int  # milliseconds
    dice: Random

    def new_id(self) -> str:
        return f"{self.dice.getrandbits(64):016x}"


def read_message(written: Sequence[object]) -> Message:
    name, *values = written
    if name in ACTIONS:
        return Perform(str(name), values)
    return _BY_NAME[str(name)](*values)
