"""How we read what the rules leave open, and why."""

from ...engine import RULE, STAND_IN, Note, Notes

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
NOTES = Notes()
BOTCHED_GRAB = NOTES.ruling(
    "A botched grab",
    "We count its damage as a blow of its own, which weakness and resistance meet separately and "
    "which no feat or ancestry spares. If that blow takes them to 0, it means dying 2.",
)
REDUCTIONS_ADD = NOTES.ruling(
    "Shortening a fall",
    "We add up all that shortens a fall: a spell, Cat Fall, a soft landing and a grabbed edge. An "
    "unbreakable goblin then halves what is left.",
)
WHAT_IS_LEFT = NOTES.ruling(
    "The distance that counts",
    "We apply both the harmless 5 ft and the limit of 1,500 ft to what is left after shortening.",
)
HANGING = NOTES.ruling(
    "Hanging", "Someone who catches an edge has not landed, so is not knocked prone."
)
LETTING_GO = NOTES.ruling(
    "Letting go", "Someone at 0 hit points cannot hold on, so the rest is a new fall."
)
NO_NEED_TO_REACT = NOTES.ruling(
    "Under Gentle Landing", "Someone who is floating down tries no reaction."
)
MASSIVE_DAMAGE = NOTES.ruling(
    "Massive damage",
    "One blow of twice the maximum kills. We weigh the blow before temporary hit points.",
)
BLOW_AT_0 = NOTES.ruling(
    "A blow at 0 hit points",
    "It raises the dying value whatever temporary hit points there are, and adds the wounded "
    "value for someone who was stable.",
)
RECOVERING = NOTES.ruling(
    "Wounded",
    "We raise it by 1 whenever a known dying value comes down to 0. A hero point avoids that, so "
    "the GM can lower it again. Going back to full hit points clears it.",
)
