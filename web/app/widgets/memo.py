"""Remembering recent answers, for functions whose arguments cannot be hashed."""

from collections.abc import Callable
from typing import Concatenate, ParamSpec, TypeVar

Arguments = ParamSpec("Arguments")
Answer = TypeVar("Answer")


def remember(function: Callable[Arguments, Answer]) -> Callable[Arguments, Answer]:
    """Keep the last two answers. State is immutable, so most comparisons end at identity."""
    recent: list[tuple[object, Answer]] = []

    def recall(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Answer:
        for asked, answer in recent:
            if asked == (args, kwargs):
                return answer
        answer = function(*args, **kwargs)
        recent[:] = [((args, kwargs), answer), *recent[:1]]
        return answer

    return recall


def remember_for_each(
    function: Callable[Concatenate[str, Arguments], Answer],
) -> Callable[Concatenate[str, Arguments], Answer]:
    """Keep the last answer for each character, so that a change to one redoes no other's."""
    last: dict[str, tuple[object, Answer]] = {}

    def recall(key: str, /, *args: Arguments.args, **kwargs: Arguments.kwargs) -> Answer:
        known = last.get(key)
        if known is None or known[0] != (args, kwargs):
            known = last[key] = (args, kwargs), function(key, *args, **kwargs)
        return known[1]

    return recall
