"""The fall, as the page and the command line know it."""

from ...engine import DAMAGE_TAKEN, Curve, Place, Rule, Setup, State
from ..d20 import FEET_FLOATED, FEET_OFF, HIT_POINTS, RARER_FIELDS
from ..spikes import SPIKES
from . import inputs
from .fall import fall, most_dice
from .game import GAME
from .rulings import EDITION, MOST_DICE
from .telling import tell

# The height and the spikes for each range of levels.
_SPIKED_PITS = {
    "1-4": (10, "2D8"),
    "5-10": (30, "3D8"),
    "11-16": (60, "8D8"),
    "17-20": (120, "13D8"),
}


def _heights(setup: Setup) -> list[int]:
    floated = FEET_FLOATED if setup[inputs.FEATHER_FALL] else 0
    each_die = [floated + setup[FEET_OFF] + 10 * dice for dice in range(1, most_dice(setup) + 1)]
    return [floated + 1, *each_die]  # spikes strike from the first foot


FALL = Rule(
    id="5e-fall",
    game=GAME,
    title="Fall",
    summary="A creature falls or jumps.",
    fields=(
        *(inputs.HEIGHT, inputs.LANDING, inputs.BONUS, inputs.CREATURE_BONUS),
        *(SPIKES, inputs.SAVE_DC, inputs.SAVE_BONUS, *HIT_POINTS, inputs.FAILED_SAVES),
        *(inputs.MONK_LEVEL, inputs.DEFENCE, inputs.SPIKE_DEFENCE),
        *(inputs.FEATHER_FALL, inputs.RAGING, inputs.REACTION),
        *(inputs.ENTRY_WITH, inputs.SAVE_WITH, inputs.CONCENTRATING),
        *RARER_FIELDS,
    ),
    play=fall,
    tell=tell,
    measures=(DAMAGE_TAKEN, State(inputs.is_on_last_save)),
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
        "A trap may allow a Dexterity save, which avoids the fall. Spikes at the bottom add their "
        "piercing damage, which a rage also resists.",
        "Temporary hit points go first. At 0 hit points a character is knocked out: "
        "unconscious, or dead if the damage left over is as much as their maximum. A monster "
        "dies at 0.",
        "Someone who is already at 0 has no reaction and no save. Any damage is a failed death "
        "save, and the third kills, as does damage of as much as their maximum.",
        "Someone concentrating makes a Constitution save against half the damage: DC 10 at "
        "least, and 30 at most.",
    ),
    rulings=(EDITION, MOST_DICE),
    curve=Curve(inputs.HEIGHT, _heights, span=200),
    places=tuple(
        Place(f"Spiked pit, levels {levels}", {"height": f"{feet} ft", "spikes": dice})
        for levels, (feet, dice) in _SPIKED_PITS.items()
    ),
)
