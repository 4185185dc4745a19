"""How we read the unclear passages, and why."""

from ...engine import Notes, Reading, Ruling

SHARED = Reading("shared", "Shared out", "The damage is divided among the parts hit.")
UNSKILLED = Ruling(
    "unskilled",
    "Unskilled landing",
    "The damage goes to several parts equally, which can mean in full to each or split between "
    "them. The first example gives it in full. The difference is up to five times the harm.",
    (Reading("each", "Full to each part", "Every part hit takes the whole damage."), SHARED),
    manyfold=True,
)

NOTES = Notes()
UNCONTROLLED = NOTES.ruling(
    "No control",
    "The text sets being pushed beside having no skill, so skill that cannot be used counts as 0.",
)
NO_HEIGHT_LEFT = NOTES.ruling(
    "No height left", "The table starts at 1 m, so a fall cut to 0 or less does nothing."
)
SKILL_FIRST = NOTES.ruling(
    "Skill before damage",
    "A crit changes which row is read, so the skill is rolled before the damage.",
)
BY_THE_TABLE = NOTES.ruling(
    "The table over the examples",
    "We read T2 as times 2. Both of the game's examples disagree with its table: on a roll of 9 "
    "they give 27 for 22 m and 18 for 14 m, where the table gives 23 and 15. We follow the table.",
)
DMR = NOTES.ruling(
    "DMR",
    "Both percentages come off 100, with the signs of the game's example. That gives the 10% "
    "more damage which it states for -20 and 10.",
)
SPREAD = NOTES.ruling(
    "Spreading a landing",
    "The player may spread the damage, so may also stop short. The text names both chest and "
    "back, and we use the back. A pair of limbs has the lesser armour of the two.",
)
DIFFERENT_PARTS = NOTES.ruling(
    "Different parts", "The text counts locations, so we never roll the same one twice."
)
HALF_ARMOUR = NOTES.ruling(
    "Half armour", "Armour counts half against a fall. We round that half down."
)
