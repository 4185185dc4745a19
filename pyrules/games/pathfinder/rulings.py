"""How we read what the rules leave open, and why."""

from ...engine import RULE, RULING, STAND_IN, Note

CHECKS = Note(
    RULE,
    "Degrees of success",
    "Roll a d20 and add the bonus. Reaching the DC succeeds, and 10 over or 10 under it is "
    "critical. A natural 20 then makes that one degree better, and a natural 1 one worse.",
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
    "which no feat or ancestry spares. If that blow takes them to 0, it means dying 2.",
)
REDUCTIONS_ADD = Note(
    RULING,
    "Shortening a fall",
    "We add up all that shortens a fall: a spell, Cat Fall, a soft landing and a grabbed edge. An "
    "unbreakable goblin then halves what is left.",
)
WHAT_IS_LEFT = Note(
    RULING,
    "The distance that counts",
    "We apply both the harmless 5 ft and the limit of 1,500 ft to what is left after shortening.",
)
HANGING = Note(
    RULING, "Hanging", "Someone who catches an edge has not landed, so is not knocked prone."
)
LETTING_GO = Note(
    RULING, "Letting go", "Someone at 0 hit points cannot hold on, so the rest is a new fall."
)
NO_NEED_TO_REACT = Note(
    RULING, "Under Gentle Landing", "Someone who is floating down tries no reaction."
)
MASSIVE_DAMAGE = Note(
    RULING,
    "Massive damage",
    "One blow of twice the maximum kills. We weigh the blow before temporary hit points.",
)
NOTES = (
    *(CHECKS, NO_NEED_TO_REACT, EDGE_DC, BOTCHED_GRAB),
    *(REDUCTIONS_ADD, WHAT_IS_LEFT, HANGING, LETTING_GO, MASSIVE_DAMAGE),
)
