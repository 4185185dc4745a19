"""What a log implies for a character, worked out from the rules a round or a fall at a time."""

import re
from typing import NamedTuple

TIMED = {"stunned": "Stunned", "unconscious": "Unconscious", "loses_turns": "Out of action"}
WAITED_FOR = ("stunned", "unconscious")
FOR_THE_FIGHT = {"prone": "Prone", "weapon_lost": "Weapon lost"}
LASTING = {
    "sprain": "Sprained",
    "damaged_joint": "Damaged",
    "sudden_death": "Sudden Death",
    "annihilation_strike": "Annihilation",
    "dead": "Dead",
}
FALLS_COUNTED = 3


class Fall(NamedTuple):
    time: int
    fight: int
    round: int
    lasts: dict  # rounds, by kind of effect
    ended: set  # the kinds that the GM has ended
    wounds: int  # that hurt, and are not cleared
    damage: int

    def leaves(self, kind):
        return kind in self.lasts and kind not in self.ended


def hit_points(falls, health, maximum):
    """Those that are left and the temporary ones. `health` is the stored record, as JSON."""
    if health.get("dead") or any(each.leaves("dead") for each in falls):
        return 0, 0
    figure = health.get("given", [{"time": 0}])[-1]
    points, temporary = min(figure.get("points", maximum), maximum), figure.get("temporary", 0)
    for fall in falls:
        for _ in range(fall.damage if fall.time > figure["time"] else 0):
            if temporary:
                temporary -= 1
            elif points:
                points -= 1
    return points, temporary


def implied(falls, health, maximum, fight, now):
    """`falls` are oldest first. There is a `maximum` in a game with hit points."""
    happened = [each for each in falls if (each.fight, each.round) <= (fight, now)]
    this_fight = [each for each in happened if each.fight == fight]

    def left(kind, at):
        begun = [each for each in this_fight if each.round <= at]
        return max([0, *(each.round + each.lasts.get(kind, 0) - at for each in begun)])

    def first_free(fall):
        rounds = range(fall.round, now + 1)
        return next((at for at in rounds if not any(left(kind, at) for kind in WAITED_FOR)), None)

    wounds = [each.wounds for each in happened if each.wounds]
    standing = {
        **{kind: left(kind, now) for kind in TIMED},
        **{kind: any(each.leaves(kind) for each in this_fight) for kind in FOR_THE_FIGHT},
        **{kind: any(each.leaves(kind) for each in happened) for kind in LASTING},
        "initiative": any(
            each.leaves("loses_initiative") and first_free(each) == now for each in this_fight
        ),
        "wounds": (sum(wounds[-FALLS_COUNTED:]), len(wounds) > FALLS_COUNTED),
    }
    if maximum:
        points, temporary = hit_points(falls, health, maximum)
        standing["dead"] |= health.get("dead", False)
        standing["hit points"] = points, maximum, temporary
        standing["down"] = not points and not standing["dead"]
    return standing


def shown(line):
    def number(pattern):
        return int(found[1]) if (found := re.search(pattern, line)) else 0

    standing = {
        **{kind: number(rf"{name} (\d+)") for kind, name in TIMED.items()},
        **{kind: name in line for kind, name in (FOR_THE_FIGHT | LASTING).items()},
        "initiative": "initiative" in line,
        "wounds": (number(r"(\d+)\+? wound"), "+ wound" in line),
    }
    if maximum := number(r" of (\d+)"):
        standing["hit points"] = number(r"(\d+) of "), maximum, number(r"(\d+) temporary")
        standing["down"] = "Unconscious" in line
    return standing
