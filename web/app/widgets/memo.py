"""Remembering recent answers, for functions whose arguments cannot be hashed."""

from collections.abc import Callable
from typing import ParamSpec, TypeVar

Arguments = ParamSpec("Arguments")
Answer = TypeVar("Answer")


def remembered(function: Callable[Arguments, Answer]) -> Callable[Arguments, Answer]:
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
