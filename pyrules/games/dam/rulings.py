"""How we read the unclear passages, and why."""

from ...engine import Notes, Reading, Ruling

FROM_21 = Reading("21", "From 21 ft", "Count from 21 ft, where the top band starts.")
BONUS_FROM = Ruling(
    "bonus_from",
    "Height bonus",
    "The top band adds 5 for every further 5 ft, but does not say further than what.",
    (Reading("20", "From 20 ft", "Count from 20 ft, where the band below ends."), FROM_21),
)
ANY_MATERIAL = Reading("any", "Any material", "A hard material multiplies there too.")
LOW_MATERIAL = Ruling(
    "low_material",
    "Materials in a low fall or a charge",
    "The band for 3 to 10 ft, which a charge uses, has no substance modifier, yet soft landings "
    "are said to help and the material page speaks of any collision.",
    (Reading("soft_only", "Soft only", "Only a material under ×1 counts there."), ANY_MATERIAL),
    manyfold=True,
)
KEEP_TOTAL = Reading(
    "keep_total", "Keep the total", "The Wound Levels add up to exactly the damage."
)
LOTS = Ruling(
    "lots",
    "Size of the Wound Levels",
    "The game's example rounds each of them, and so deals 20 points from a fall of 18.",
    (
        Reading("equal", "All equal", "Each is the same rounded size, as in the example."),
        KEEP_TOTAL,
    ),
)
ANYWHERE = Reading("anywhere", "Anywhere", "Roll on the whole body, and let the GM veto.")
PARTS = Ruling(
    "parts",
    "Later wounds",
    "Later wounds are to be both random and logical, and the game does not say how.",
    (
        Reading("logical", "Logical parts", "Roll only among parts that can follow the first."),
        ANYWHERE,
    ),
)
PER_FALL = Reading("per_fall", "Whole fall", "The least passes once, topping up the first wounds.")
MINIMUM = Ruling(
    "minimum",
    "Least that passes armour",
    "Some damage always passes armour, but the game does not say if that is for each Wound Level "
    "or for the whole fall.",
    (
        Reading("per_lot", "Each Wound Level", "The least passes on every one, up to its size."),
        PER_FALL,
    ),
)
SWITCHES = (BONUS_FROM, LOW_MATERIAL, LOTS, PARTS, MINIMUM)

NOTES = Notes()
TOO_SLIGHT = NOTES.ruling(
    "Too slight to hurt",
    "The rule starts at 3 ft, or three running steps. Below that we let nothing happen.",
)
SAVE_AVOIDS_BOTH = NOTES.ruling(
    "A passed save",
    "The lost initiative is tied to recovering from the stun, so a passed save avoids both.",
)
LOW_SURFACE = NOTES.ruling(
    "Surface in the lowest band",
    "That band names no surface modifier, yet soft landings are said to help. Only those count.",
)
BOTH_ROUNDINGS = NOTES.ruling(
    "Whole damage",
    "Damage comes in whole points, so we round the weight's share and then the total, halves up.",
)
MATERIAL = NOTES.ruling(
    "Materials multiply",
    "The falling rule lists no surfaces. The game's material page has multipliers for falls and "
    "collisions, and we apply them to the final damage.",
)
FALLS_SHORT = NOTES.ruling(
    "A throw that falls short",
    "Someone who lands short of the obstacle never meets it, so its surface does not count.",
)
KNOCKOUT = NOTES.ruling(
    "Knockout",
    "The test for more than 20 comes before armour in the text, so we make it before armour. "
    "A knockout of no rounds or fewer is none.",
)
TINY_LOTS = NOTES.ruling(
    "Wound Levels that round to nothing",
    "Rounding would wipe the damage out, so it is dealt a point at a time instead.",
)
INITIATIVE_ONCE = NOTES.ruling(
    "Lost initiative",
    "It is lost once, in the first round that the character is neither stunned nor unconscious.",
)
