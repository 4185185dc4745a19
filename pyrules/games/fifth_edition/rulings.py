"""The choices that a table has, and how we read what the rules leave open."""

from ...engine import RULE, Note, Notes, Reading, Ruling

OF_2014 = Reading(
    "2014", "2014", "The concentration DC has no upper limit, and the check in liquid is optional."
)
EDITION = Ruling(
    "edition",
    "Edition",
    "The 2014 and 2024 rules differ in two small points that touch a fall.",
    (Reading("2024", "2024", "The 2024 rules, where a concentration DC is 30 at most."), OF_2014),
)
FIFTY_DICE = Reading("50", "50 dice", "A house rule, for tables that want long falls to kill.")
MOST_DICE = Ruling(
    "most_dice",
    "Most dice",
    "The game stops at 20D6, which a seasoned character can survive from any height.",
    (Reading("20", "20 dice", "Stop at 20 dice, as the game does."), FIFTY_DICE),
)

NOTES = Notes()
ONTO_A_CREATURE = NOTES.ruling(
    "Falling onto a creature",
    "This is an optional rule from outside the SRD. Neither creature may be Tiny, and the one "
    "below is not knocked prone if it is two or more sizes larger.",
)
OPTIONAL_ENTRY = NOTES.ruling(
    "Falling into liquid", "In the 2014 rules this check is optional, and not in the SRD."
)
RAGING_ENTRY = NOTES.ruling(
    "Entering liquid in a rage",
    "A rage gives advantage on Strength checks, and we take this check to be Athletics.",
)
FEATHER_FALL_RUNS_OUT = NOTES.ruling(
    "When Feather Fall runs out",
    "The spell lasts for 600 ft of descent. We treat the rest as an ordinary fall.",
)
STILL_DAMAGE = NOTES.ruling(
    "Temporary hit points",
    "Losing them is still taking damage, so even if they take it all the faller lands prone, and "
    "at 0 hit points fails a death save.",
)
WHOLE_DAMAGE = NOTES.ruling(
    "Instant death at 0",
    "For someone already at 0 hit points we weigh the whole damage against their maximum, "
    "whatever temporary hit points they have.",
)
SAVE_AVOIDS = NOTES.ruling(
    "A save against falling",
    "The falling rule has no save. Where the GM calls for one, a pass means that there is no fall.",
)
CHECKS = Note(
    RULE,
    "Passing a check",
    "Roll a d20 and add the bonus. It passes at or over the DC, and a natural 1 or 20 is nothing "
    "special.",
)
