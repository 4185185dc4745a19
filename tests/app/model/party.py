"""What a D.A.M. log implies for a character, worked out round by round from the rules."""

import re
from typing import NamedTuple

TIMED = {"stunned": "Stunned", "unconscious": "Unconscious"}
FALLS_COUNTED = 3


class Fall(NamedTuple):
    fight: int
    round: int
    lasts: dict  # rounds, by kind of effect
    loses_initiative: bool
    wounds: int  # that hurt, and are not cleared


def implied(falls, fight, now):
    """`falls` are oldest first."""
    happened = [each for each in falls if (each.fight, each.round) <= (fight, now)]
    this_fight = [each for each in happened if each.fight == fight]

    def left(kind, at):
        begun = [each for each in this_fight if each.round <= at]
        return max([0, *(each.round + each.lasts.get(kind, 0) - at for each in begun)])

    def first_free(fall):
        rounds = range(fall.round, now + 1)
        return next((at for at in rounds if not any(left(kind, at) for kind in TIMED)), None)

    wounds = [each.wounds for each in happened if each.wounds]
    return {
        **{kind: left(kind, now) for kind in TIMED},
        "initiative": any(each.loses_initiative and first_free(each) == now for each in this_fight),
        "wounds": (sum(wounds[-FALLS_COUNTED:]), len(wounds) > FALLS_COUNTED),
    }


def shown(line):
    def number(pattern):
        return int(found[1]) if (found := re.search(pattern, line)) else 0

    return {
        **{kind: number(rf"{name} (\d+)") for kind, name in TIMED.items()},
        "initiative": "initiative" in line,
        "wounds": (number(r"(\d+)\+? wound"), "+ wound" in line),
    }
