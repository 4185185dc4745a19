"""A control names the function that it calls. The page runs only those marked as actions.

An action takes the app and returns the next one. Its other arguments pass through JSON, so they
are plain values.
"""

import json
from collections.abc import Callable
from typing import Any, Concatenate, ParamSpec, TypeVar

State = TypeVar("State")
Arguments = ParamSpec("Arguments")
Action = TypeVar("Action", bound=Callable[..., object])
ACTIONS: dict[str, Callable[..., Any]] = {}


class Call(str):
    """An action's name and arguments, as the JSON that a control carries."""

    def written(self) -> str:
        return self


class Typing(str):
    """A call whose first two arguments the page fills in: a control's name and its text."""

    def written(self) -> str:
        return self


def action(function: Action) -> Action:
    ACTIONS[function.__name__] = function
    return function


def call(
    function: Callable[Concatenate[State, Arguments], State],
    *args: Arguments.args,
    **kwargs: Arguments.kwargs,
) -> Call:
    """Name an action for a tap. The type checker holds the arguments to the action's own."""
    assert ACTIONS[function.__name__] is function
    assert not kwargs
    return Call(json.dumps([function.__name__, *args]))


def typing(
    function: Callable[Concatenate[State, str, str, Arguments], State],
    *args: Arguments.args,
    **kwargs: Arguments.kwargs,
) -> Typing:
    """Name an action for a control that holds text, or for anything around several."""
    return Typing(call(function, "", "", *args, **kwargs))
