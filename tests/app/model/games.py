"""What the GM may try in each game."""

from dataclasses import dataclass

from .sheet import FIGHT, LASTING


@dataclass(frozen=True)
class Game:
    rules: tuple
    numbers: dict  # what an editor can be given
    heights: tuple
    chips: tuple = ()
    conditions: tuple = ()  # that can be added by hand: its choice, its name, and how long it holds
    has_clock: bool = False


ARMOUR = {"armour": (0, 2, 5), "armour.head": (1, 9), "armour.left leg": (0, 7)}
POINTS = {"max_hp": (8, 14, 25, 40, 70), "monster": ("no", "no", "no", "yes")}
SOAKED = ("other", "Soaked", LASTING)
GAMES = {
    "dam": Game(
        ("dam-fall", "dam-fall", "dam-throw", "dam-charge"),
        {"weight": (45, 120, 250), "hitting": (15, 45, 70), "sta": (20, 60), **ARMOUR},
        (2, 8, 15, 24, 35),
        conditions=(("stunned", "Stunned", 3), ("unconscious", "Unconscious", 2), SOAKED),
        has_clock=True,
    ),
    "darkterra": Game(
        ("darkterra-fall",),
        {"safe_fall": (0, 0, 30, 55, 80), **ARMOUR},
        (3, 8, 14, 22, 30),
        conditions=(SOAKED,),
    ),
    "utaemia": Game(
        ("utaemia-fumble", "utaemia-fumble", "utaemia-fumble", "utaemia-fall"),
        {"strength": (5, 25), "pain": (10, 45, 90)},
        (5, 10, 30, 40),
        conditions=(("stunned", "Stunned", 4), ("sprain", "Sprained neck", LASTING), SOAKED),
        has_clock=True,
    ),
    "5e": Game(
        ("5e-fall",),
        {**POINTS, "monk_level": (0, 0, 4)},
        (5, 10, 20, 30, 60, 100),
        ("Feather Fall", "Raging", "Raging"),
        (("prone", "Prone", FIGHT), ("dead", "Dead", LASTING), SOAKED),
    ),
    "pf2e": Game(
        ("pf2e-fall",),
        {**POINTS, "bonus": (0, 9), "dies_at": (4, 4, 5)},
        (5, 10, 20, 30, 60, 100),
        ("Gentle Landing", "Grab an Edge", "Grab an Edge"),
        (("hanging", "Hanging", FIGHT), ("dead", "Dead", LASTING), SOAKED),
    ),
}
