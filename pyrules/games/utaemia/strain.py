"""Using a joint that a fumble has injured."""

from ...engine import (
    ROUND_DOWN,
    AtMost,
    Dice,
    Duration,
    Frozen,
    NamedRoll,
    Outcome,
    Referee,
    Rule,
    Setup,
    Telling,
    check_roll,
    plain,
)
from ..percentile import Chance
from . import rulings
from .effects import LosesTurns, StrengthFailure
from .game import GAME
from .inputs import INJURY, JOINT, PAIN


class Injury(Frozen):
    adjective: str
    gives_way: int
    how_often: str
    pain_divisor: int
    turns: Dice


INJURIES = {
    "sprain": Injury(
        adjective="sprained",
        gives_way=50,
        how_often="half the time",
        pain_divisor=1,
        turns=plain(1),
    ),
    "damaged_joint": Injury(
        adjective="damaged",
        gives_way=75,
        how_often="three times in four",
        pain_divisor=3,
        turns=Dice(1, 4),
    ),
}
GIVES_WAY = check_roll("gives_way", "Joint giving way", passed="Gives way", failed="Holds")
BEARS_PAIN = check_roll("pain", "Roll vs Pain", passed="Bears it", failed="Falters")
TURNS = NamedRoll("turns", "Turns lost")


def strain(referee: Referee, setup: Setup) -> None:
    injury = INJURIES[setup[INJURY]]
    if not referee.check(GIVES_WAY, Chance(injury.gives_way), rulings.ONCE_A_TURN):
        return
    referee.effect(StrengthFailure())
    chance = referee.total(setup[PAIN])
    if injury.pain_divisor > 1:
        chance = chance.divided_by(
            injury.pain_divisor, "A third of Pain", PAIN, rounding=ROUND_DOWN
        )
    if not referee.check(BEARS_PAIN, AtMost(chance.value), PAIN):
        turns = referee.roll(TURNS, injury.turns, rulings.THIS_TURN_COUNTS)
        referee.effect(LosesTurns(lasts=turns))


def _tell(setup: Setup, outcome: Outcome) -> Telling:
    joint = f"{INJURIES[setup[INJURY]].adjective} {setup.optional(JOINT) or 'joint'}"
    lost = outcome.find(LosesTurns)
    if not outcome.find(StrengthFailure):
        return Telling(f"Uses the {joint}, and it holds.", "Holds", "", "none", joint)
    start = f"Uses the {joint}, and it gives way."
    if lost is None:
        sentence = f"{start} Bears the pain, and keeps the turn."
        return Telling(sentence, "Gives way", "but the turn is kept", "light", joint)
    turns = "this turn" if lost.lasts == 1 else f"{lost.lasts} turns, counting this one"
    sentence = f"{start} Falters with the pain, and loses {turns}."
    return Telling(sentence, "Gives way", f"loses {turns}", "heavy", joint)


STRAIN = Rule(
    id="utaemia-strain",
    game=GAME,
    title="Strain",
    summary="A character uses an injured joint.",
    fields=(INJURY, JOINT, PAIN),
    play=strain,
    tell=_tell,
    measures=(Duration(LosesTurns, "Turns lost", "to lose a turn or more"),),
    outlook=lambda setup: f"gives way {INJURIES[setup[INJURY]].how_often}",
    explanation=(
        "A sprained joint gives way half the times that it is used, and a damaged one three "
        "times in four.",
        "If it gives way, roll against Pain, at a third of the chance for a damaged joint. "
        "Failing costs the turn for a sprain, and 1D4 turns for a damaged joint.",
    ),
)
