"""The fall, as the page and the command line know it."""

from ...engine import DAMAGE_TAKEN, Curve, Rule, State
from ..d20 import HIT_POINTS, RARER_FIELDS
from ..spikes import SPIKES
from . import inputs
from .dying import DIES_AT, DYING, WOUNDED, is_doomed
from .fall import fall, heights
from .game import GAME
from .inputs import EDGE, HEIGHT
from .telling import tell

FALL = Rule(
    id="pf2e-fall",
    game=GAME,
    title="Fall",
    summary="A creature falls or dives.",
    fields=(
        *(HEIGHT, inputs.LANDING, inputs.DEPTH, inputs.CREATURE_BONUS, SPIKES),
        *(*HIT_POINTS, DYING, WOUNDED),
        *(inputs.REACTION, inputs.GENTLE_LANDING, EDGE, inputs.DC, inputs.BONUS, inputs.HAND_FREE),
        *(inputs.CAT_FALL, inputs.ANCESTRY, inputs.WEAKNESS, inputs.RESISTANCE),
        *(inputs.SPIKE_RESISTANCE, DIES_AT, *RARER_FIELDS),
    ),
    play=fall,
    tell=tell,
    measures=(DAMAGE_TAKEN, State(is_doomed)),
    explanation=(
        "A fall of more than 5 ft deals half its length in bludgeoning damage, up to 750, with no "
        "dice. Any damage leaves the faller prone.",
        "Gentle Landing, Cat Fall, water and snow each make the fall count as shorter. An "
        "unbreakable goblin halves what is left.",
        "A catfolk takes half the damage and lands on their feet. A leaf leshy takes none.",
        "A flier who succeeds at Arrest a Fall takes nothing.",
        "Grab an Edge ends the fall at the handhold, and takes 20 ft off it; a critical success "
        "takes off 30 ft and needs no free hand. A critical failure deals 10 for each whole 20 ft "
        "down to the edge, and the fall goes on.",
        "Weakness is added to each blow, and resistance then comes off it.",
        "Spikes at the bottom add their piercing damage to the fall's blow.",
        "A creature underneath makes a DC 15 Reflex save, which sets its share of the damage.",
        "Temporary hit points go first. At 0 hit points a character is knocked out and dying 1, "
        "plus their wounded value. One blow of twice their maximum kills. A monster dies at 0.",
        "Someone who is already at 0 is unconscious: they have no reaction, and damage raises "
        "their dying value by 1. Nobody at 0 can hold on to an edge.",
        "Dying 4 is death, unless Diehard or being doomed moves that. Whoever stops dying becomes "
        "wounded 1, or 1 more than they were.",
    ),
    curve=Curve(HEIGHT, heights, span=200),
)
