"""The fall, as the page and the command line know it."""

from ...engine import Curve, Rule, Setup
from ..d20 import HIT_POINTS, MEASURES, RARER_FIELDS
from . import inputs
from .fall import fall, feet_not_counted, most_dice
from .game import GAME
from .rulings import EDITION, MOST_DICE
from .telling import tell


def _heights(setup: Setup) -> list[int]:
    return [feet_not_counted(setup) + 10 * dice for dice in range(1, most_dice(setup) + 1)]


FALL = Rule(
    id="5e-fall",
    game=GAME,
    title="Fall",
    summary="A creature falls or jumps.",
    fields=(
        *(inputs.HEIGHT, inputs.LANDING, inputs.BONUS, inputs.CREATURE_BONUS, *HIT_POINTS),
        *(inputs.MONK_LEVEL, inputs.DEFENCE, inputs.FEATHER_FALL, inputs.RAGING),
        *(inputs.REACTION, inputs.ENTRY_WITH, inputs.CONCENTRATING),
        *RARER_FIELDS,
    ),
    play=fall,
    tell=tell,
    measures=MEASURES,
    explanation=(
        "Each whole 10 ft deals 1D6 bludgeoning damage, up to 20D6. Any damage leaves the faller "
        "prone.",
        "Feather Fall covers the first 600 ft. By an optional rule, a flyer who is knocked prone "
        "takes their fly speed off the fall.",
        "A creature underneath makes a DC 15 Dexterity save. If it fails, each takes half.",
        "There is one reaction. A monk of level 4 or more can take off 5 for each level. Anyone "
        "falling into liquid can instead try a DC 15 Athletics or Acrobatics check to halve it.",
        "Resistance halves what is left, and vulnerability then doubles it. A rage gives "
        "resistance, which does not stack, and advantage on entering liquid.",
        "Temporary hit points go first. At 0 hit points a character is knocked out: "
        "unconscious, or dead if the damage left over is as much as their maximum. A monster "
        "dies at 0.",
        "Someone who is already at 0 has no reaction, and any damage is a failed death save.",
        "Someone concentrating makes a Constitution save against half the damage: DC 10 at "
        "least, and 30 at most.",
    ),
    rulings=(EDITION, MOST_DICE),
    curve=Curve(inputs.HEIGHT, _heights, span=200),
)
