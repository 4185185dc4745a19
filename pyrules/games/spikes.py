"""Spikes at the bottom of a fall, which 5e and Pathfinder treat alike."""

from ..engine import RULING, Amount, DiceField, Fact, Flag, Inputs, Length, NamedRoll, Note, Referee
from .d20 import floats_down

SPIKES = DiceField(
    "spikes",
    "Spikes",
    "Piercing damage at the bottom, such as 2D8.",
    unset="none",
    keywords="pit trap stakes piercing",
    when=lambda inputs: inputs.given.get("landing", "ground") == "ground",
)
SPIKES_ROLL = NamedRoll("spikes", "Spikes")
PIERCING = Fact[int]("piercing", public=False)  # what the spikes deal in the end

SPIKES_STRIKE = Note(
    RULING,
    "Spikes",
    "They strike whoever reaches the ground, unless a spell floats them all the way down. Nothing "
    "that shortens or softens the fall lessens them, and they alone leave prone only someone who "
    "ends at 0 hit points.",
)
ONE_BLOW = Note(RULING, "One blow", "The fall and the spikes land together, as a single blow.")


def has_spikes(inputs: Inputs) -> bool:
    return inputs.optional(SPIKES) is not None and SPIKES.matters(inputs)


def lands_on_spikes(inputs: Inputs, height: Length, spell: Flag) -> bool:
    return has_spikes(inputs) and inputs[height] > 0 and not floats_down(inputs, height, spell)


def roll_spikes(referee: Referee, inputs: Inputs) -> Amount:
    return referee.rolled(SPIKES_ROLL, inputs[SPIKES], SPIKES_STRIKE).at_least(0, SPIKES.label)


def add_spikes(referee: Referee, blow: Amount, piercing: Amount) -> Amount:
    referee.report(PIERCING, piercing)
    return blow.plus(piercing, "With the spikes", ONE_BLOW)
