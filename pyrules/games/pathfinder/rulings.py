"""How we read what the rules leave open, and why."""

from ...engine import RULE, RULING, STAND_IN, Note

CHECKS = Note(
    RULE,
    "Degrees of success",
    "Roll a d20 and add the bonus. Reaching the DC succeeds, and 10 over or 10 under it is "
    "critical. A natural 20 then makes that one degree better, and a natural 1 one worse.",
)
ROUNDING = Note(RULE, "Rounding", "Every division rounds down.")
MONSTERS = Note(
    RULE,
    "At 0 hit points",
    "Results are worded for a player character, who starts dying. Most monsters simply die.",
)
EDGE_DC = Note(
    STAND_IN,
    "DC to grab an edge",
    "The game uses the surface's Climb DC. None was given: 15 is ours.",
)
BOTCHED_GRAB = Note(
    RULING,
    "A botched grab",
    "We count its damage as a blow of its own, which weakness and resistance meet separately and "
    "which even legendary Cat Fall does not spare. Dropping to 0 after it means dying 2.",
)
REDUCTIONS_ADD = Note(
    RULING,
    "Shortening a fall",
    "Cat Fall, a soft landing and a grabbed edge each shorten the fall, and we add them all up.",
)
WHAT_IS_LEFT = Note(
    RULING,
    "The distance that counts",
    "We apply both the harmless 5 ft and the limit of 1,500 ft to what is left after shortening.",
)
HANGING = Note(
    RULING, "Hanging", "Someone who catches an edge has not landed, so is not knocked prone."
)
MASSIVE_DAMAGE = Note(
    RULING,
    "Massive damage",
    "One blow of twice the maximum kills. We weigh the blow before temporary hit points.",
)
NOTES = (
    *(CHECKS, ROUNDING, MONSTERS, EDGE_DC, BOTCHED_GRAB),
    *(REDUCTIONS_ADD, WHAT_IS_LEFT, HANGING, MASSIVE_DAMAGE),
)
