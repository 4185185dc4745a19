"""The three ways to meet something hard: falling, being thrown and charging."""

from math import floor

from ...engine import (
    DAMAGE,
    DAMAGE_TAKEN,
    Curve,
    Duration,
    Outcome,
    Referee,
    Rule,
    Setup,
    Telling,
    counted,
    decimal,
    replace,
)
from ..body import ARMOUR, BODY
from ..effects import Stunned, Unconscious
from ..percentile import WHOLE_LENGTHS
from . import inputs, rulings
from .bands import BANDS, LOW, band_at
from .game import GAME
from .inputs import DISTANCE, HEIGHT, STEPS, THROWER_STR, WEIGHT
from .landing import MOST_HEIGHT_BONUS, bonus_from, land
from .logical_parts import LOGICAL_PARTS
from .materials import MATERIALS
from .telling import struck, tell_impact, unharmed

LEAST_STEPS = 3
RULER_SPAN = 80  # a little past the height where the bonus stops growing


def _strike(
    referee: Referee, setup: Setup, label: str, text: str, feet: int, *, short: bool = False
) -> None:
    if band := band_at(feet):
        referee.say(label, f"{text}, in the band for {band.title}", WHOLE_LENGTHS)
        land(referee, setup, band, feet, short=short)
    else:
        referee.say(label, f"{text}, too slight to hurt", rulings.TOO_SLIGHT)
        referee.report(DAMAGE, 0)


def fall(referee: Referee, setup: Setup) -> None:
    _strike(referee, setup, "Fall", f"{setup[HEIGHT]} ft", setup[HEIGHT])


def _reach(setup: Setup) -> int:
    return max(floor(setup[THROWER_STR] - setup[WEIGHT] / 3), 0)


def _distance_thrown(setup: Setup) -> int:
    distance = setup.optional(DISTANCE)
    return _reach(setup) if distance is None else min(distance, _reach(setup))


def _falls_short(setup: Setup) -> bool:
    return (setup.optional(DISTANCE) or 0) > _reach(setup)


def throw(referee: Referee, setup: Setup) -> None:
    strength, weight, feet = setup[THROWER_STR], decimal(setup[WEIGHT]), _distance_thrown(setup)
    referee.say("Reach", f"STR {strength} − {weight} lb ÷ 3 gives {_reach(setup)} ft")
    if short := _falls_short(setup):
        referee.say("Obstacle", f"out of reach, at {setup[DISTANCE]} ft", rulings.FALLS_SHORT)
    _strike(referee, setup, "Thrown", f"{feet} ft", feet, short=short)


def charge(referee: Referee, setup: Setup) -> None:
    feet = LOW.starts_at if setup[STEPS] >= LEAST_STEPS else 0
    _strike(referee, setup, "Charge", counted(setup[STEPS], "running step"), feet)


def _tell_fall(setup: Setup, outcome: Outcome) -> Telling:
    scene = setup.tell_length(HEIGHT) + struck(setup, "onto")
    if not band_at(setup[HEIGHT]):
        return unharmed(f"Drops {scene}: too short a fall to hurt.", scene)
    return tell_impact(outcome, f"falls {scene}", scene)


def _tell_throw(setup: Setup, outcome: Outcome) -> Telling:
    feet = _distance_thrown(setup)
    if not _reach(setup):
        return unharmed(
            "Is too heavy to throw, and drops unhurt at the thrower's feet.", "too heavy to throw"
        )
    if not band_at(feet):
        sentence = f"Goes only {feet} ft, and drops unhurt at the thrower's feet."
        return unharmed(sentence, f"thrown {feet} ft")
    if _falls_short(setup):
        scene = f"{feet} ft, landing {setup[DISTANCE] - feet:,} ft short of the obstacle"
    else:
        flown = setup.tell_length(DISTANCE) if setup.optional(DISTANCE) else f"{feet} ft"
        scene = flown + struck(setup, "into")
    return tell_impact(outcome, f"flies {scene}", f"thrown {scene}")


def _tell_charge(setup: Setup, outcome: Outcome) -> Telling:
    steps, obstacle = counted(setup[STEPS], "step"), struck(setup, "into") or " into the obstacle"
    if setup[STEPS] < LEAST_STEPS:
        return unharmed(
            f"Bumps{obstacle} after {steps}: too short a run to hurt.", f"bumps{obstacle}"
        )
    return tell_impact(outcome, f"charges{obstacle}", f"charges{obstacle}")


def _heights(setup: Setup) -> list[int]:
    start = bonus_from(setup)
    bonuses = range(start + 5, start + MOST_HEIGHT_BONUS + 1, 5)
    return [*(band.starts_at for band in BANDS), *bonuses]


def _distances(setup: Setup) -> list[int]:
    return [*(feet for feet in _heights(setup) if feet <= _reach(setup)), _reach(setup) + 1]


_LANDING_FIELDS = (
    *(inputs.MATERIAL, inputs.SURFACE, inputs.HITTING, inputs.STA, inputs.FIRST_PART),
    *(ARMOUR, inputs.IMPACT_ARMOUR),
)
FALL = Rule(
    id="dam-fall",
    game=GAME,
    title="Fall",
    summary="A character falls onto something.",
    fields=(HEIGHT, WEIGHT, *_LANDING_FIELDS),
    play=fall,
    tell=_tell_fall,
    measures=(
        DAMAGE_TAKEN,
        Duration(Stunned, "Rounds stunned", "to be stunned"),
        Duration(Unconscious, "Rounds unconscious", "to be knocked out"),
    ),
    explanation=(
        "The height picks one of three bands. Under 3 ft nothing happens.",
        "Damage is a tenth of the weight, plus the surface's DP and any height bonus (50 at most), "
        "all times the material. From 10 ft or less, only something soft counts.",
        "A failed save stuns, and costs the initiative on the round of recovery. From 21 ft there "
        "is no save.",
        "More than 20 damage calls for a knockout save. Whoever fails it is knocked out, for "
        "rolled rounds less a tenth of Hitting.",
        "The damage is split into Wound Levels. The first lands on the part that struck first, and "
        "each of the rest on a rolled part. Armour comes off every one, but a little still passes "
        "unless it is impact armour.",
        "The game's rule for several Wound Levels on one part is not available, so parts hit more "
        "than once are flagged for the GM.",
    ),
    rulings=rulings.SWITCHES,
    tables=(BODY, LOGICAL_PARTS, MATERIALS),
    curve=Curve(HEIGHT, _heights, RULER_SPAN, bars=16),
)
THROW = replace(
    FALL,
    id="dam-throw",
    title="Throw",
    summary="A character is thrown into something.",
    fields=(THROWER_STR, WEIGHT, DISTANCE, *_LANDING_FIELDS),
    play=throw,
    tell=_tell_throw,
    explanation=(
        "The thrower's reach, in feet, is their STR less a third of the victim's weight. Someone "
        "too heavy to throw drops at the thrower's feet.",
        "The victim flies that far, or to the obstacle if it is nearer, and lands as if fallen "
        "from that height. An obstacle beyond the reach is never met.",
    ),
    curve=Curve(DISTANCE, _distances, RULER_SPAN, bars=16, reached=_reach),
)
CHARGE = replace(
    FALL,
    id="dam-charge",
    title="Charge",
    summary="A character runs into something.",
    fields=(WEIGHT, STEPS, *_LANDING_FIELDS),
    play=charge,
    tell=_tell_charge,
    explanation=(
        "A run of three steps or more hurts like a fall of 3 to 10 ft. A longer run adds nothing.",
    ),
    curve=None,
)
