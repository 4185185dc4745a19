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
QUIET_ACTIONS: set[str] = set()


class Call(str):
    """A call is an action's name and arguments, as the JSON that a control carries."""


class Typing(str):
    """This is a call whose first two arguments the page fills in: a control's name and text."""

    def fill_in(self, control: str, text: str) -> Call:
        name, _, _, *rest = json.loads(self)
        return Call(json.dumps([name, control, text, *rest]))


def action(function: Action) -> Action:
    ACTIONS[function.__name__] = function
    return function


def quiet_action(function: Action) -> Action:
    """Mark an action that does not count as a tap: it ends no toast, and stores no figure."""
    QUIET_ACTIONS.add(function.__name__)
    return action(function)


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


def perform(app: State, written: str) -> State:
    name, *arguments = json.loads(written)
    after: State = ACTIONS[name](app, *arguments)
    return after
