"""How we read the unclear passages, and why."""

from ...engine import Notes, Reading, Ruling

ALWAYS = Reading("always", "Never lost", "Every row that loses the weapon is a plain fall.")
STRAP = Ruling(
    "strap",
    "Strapped weapons",
    "The exception for a strapped weapon is printed only beside the straight-up direction, "
    "though a strap would hold whichever way it went. A natural weapon counts as strapped.",
    (
        ALWAYS,
        Reading("up_only", "Only straight up", "The strap helps only on a roll of straight up."),
    ),
)

SHARED = Reading("shared", "Shared out", "The damage is divided among the areas hit.")
AREAS = Ruling(
    "areas",
    "Areas hit by a fall",
    "The damage goes to several areas, which can mean in full to each or split between them. The "
    "difference is about nine times the harm.",
    (Reading("each", "Full to each area", "Every area hit takes the whole damage."), SHARED),
    manyfold=True,
)

NOTES = Notes()
OWN_SPACE = NOTES.ruling(
    "Straight up", "The text gives no distance for it, so the weapon stays in this space."
)
OPPONENT_DAMAGE = NOTES.ruling(
    "Striking the opponent",
    "No damage is given, so we use the weapon's own, even if 0. The GM adapts the limb to other "
    "bodies.",
)
PENALTY_LASTS = NOTES.ruling(
    "How long the penalty lasts",
    "It is said to hold during the stun, and also for its own roll, so we take the longer.",
)
ONCE_A_TURN = NOTES.ruling(
    "Once a turn", "The text does not say how often a joint is tested. We test once a turn."
)
THIS_TURN_COUNTS = NOTES.ruling(
    "Lost turns", "Faltering costs the turn in hand, so that one counts as the first."
)
WHOLE_TENS = NOTES.ruling(
    "Whole tens of feet", "Damage is given for each 10 ft, so we count only whole tens."
)
USUAL_GROUND = NOTES.ruling(
    "Usual ground", "The game lists no neutral surface, so we assume hard earth."
)
TEN_AVOIDED = NOTES.ruling(
    "Avoiding a fall",
    "A passed roll against Fall spares 10 ft, and we take that ten's ground dice off with it.",
)
NEVER_HEALS = NOTES.ruling(
    "Soft ground", "Water and snow can take the damage down to 0, but not below it."
)
ARMOUR_TURNS_ONCE = NOTES.ruling(
    "Armour in a fall",
    "We roll once for the whole fall. Armour that turns it stops everything from up to 30 ft, and "
    "half of each wound from higher, rounded down.",
)
