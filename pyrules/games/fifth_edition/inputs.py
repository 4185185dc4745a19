"""What a fall needs to know."""

from collections.abc import Callable

from ...engine import HP, Choice, Figures, Flag, Inputs, Whole, counted, is_awake
from .. import d20
from ..height import height_in
from ..spikes import has_spikes

SLOW_FALL_LEVEL = 4
FATAL_SAVES = 3
DEFENCES = {
    "none": "taken as usual",
    "resistant": "resistant",
    "vulnerable": "vulnerable",
    "both": "resistant and vulnerable",
    "immune": "immune",
}


def rages(inputs: Inputs) -> bool:
    return is_awake(inputs) and inputs[RAGING]


def concentrates(inputs: Inputs) -> bool:
    return is_awake(inputs) and inputs[CONCENTRATING] and not inputs[RAGING]


def slows_fall(inputs: Inputs) -> bool:
    return is_awake(inputs) and inputs[MONK_LEVEL] >= SLOW_FALL_LEVEL and inputs[REACTION] == "any"


def tries_entry(inputs: Inputs) -> bool:
    has_reaction = is_awake(inputs) and inputs[REACTION] != "none" and not slows_fall(inputs)
    return inputs[LANDING] == "liquid" and has_reaction


def has_save(inputs: Inputs) -> bool:
    return inputs.optional(SAVE_DC) is not None


def is_on_last_save(inputs: Inputs) -> bool:
    return not is_awake(inputs) and inputs[FAILED_SAVES] + 1 == FATAL_SAVES


def settle_figures(before: Figures, after: Figures) -> Figures:
    """Forget the failed death saves of someone who has hit points, or has only now lost them."""
    stays_down = before.get(HP.name) == after.get(HP.name) == 0
    return {name: each for name, each in after.items() if stays_down or name != FAILED_SAVES.name}


def _luck(name: str, label: str, check: str, when: Callable[[Inputs], bool]) -> Choice:
    return Choice(
        name,
        label,
        "Two d20s, keeping the higher or the lower. With both, from any source, it is one die.",
        {"neither": "One die", "advantage": "Advantage", "disadvantage": "Disadvantage"},
        default="neither",
        belongs="moment",
        worded=lambda luck: f"{'One die' if luck == 'neither' else luck.capitalize()}{check}",
        when=when,
    )


def _defence(name: str, label: str, against: str, when: Callable[[Inputs], bool]) -> Choice:
    return Choice(
        name,
        label,
        "A lasting resistance, vulnerability or immunity. A rage has its own switch.",
        DEFENCES,
        default="none",
        belongs="character",
        worded=lambda defence: DEFENCES[defence] + ("" if defence == "none" else against),
        keywords="defence",
        when=when,
    )


HEIGHT = height_in("ft", step=10, dimension=d20.TABLE_FEET)
LANDING = Choice(
    "landing",
    "Landing",
    "What they come down on.",
    {"ground": "Ground", "liquid": "Liquid", "creature": "A creature"},
    {"water": "liquid"},
    default="ground",
    main=True,
)
BONUS = d20.bonus(
    "bonus",
    "Athletics or Acrobatics",
    "The faller's bonus, for entering the liquid cleanly.",
    tries_entry,
)
CREATURE_BONUS = d20.creature_bonus("Dexterity")
FEATHER_FALL = Flag(
    "feather_fall",
    "Feather Fall",
    f"The first {d20.FEET_FLOATED} ft do not count.",
    belongs="moment",
    offers=(True,),
    keywords="spell",
)
RAGING = Flag(
    "raging",
    "Raging",
    "A rage gives resistance, and advantage on entering liquid. It allows no concentration.",
    belongs="moment",
    offers=(True,),
    ends_at_0=True,
    keywords="barbarian",
)
MONK_LEVEL = Whole(
    "monk_level",
    "Monk level",
    "Slow Fall comes at level 4.",
    (0, 20),
    default=0,
    belongs="character",
    worded="Monk {}".format,
)
REACTION = Choice(
    "reaction",
    "Reaction",
    "There is only one. It goes on Slow Fall for those who have it, or else on entering liquid.",
    {"any": "Whichever applies", "entry": "Entry, not Slow Fall", "none": "No reaction"},
    default="any",
    belongs="moment",
    when=lambda inputs: inputs[LANDING] == "liquid" or inputs[MONK_LEVEL] >= SLOW_FALL_LEVEL,
)
ENTRY_WITH = _luck(
    "entry_with", "Enters the liquid with", "", lambda inputs: inputs[LANDING] == "liquid"
)
DEFENCE = _defence("defence", "Bludgeoning damage", "", lambda inputs: True)
SPIKE_DEFENCE = _defence("spike_defence", "Piercing damage", " to spikes", has_spikes)
SAVE_DC = Whole(
    "save_dc",
    "Save DC",
    "Of a Dexterity save that avoids the fall, as when a bridge gives way.",
    (1, 99),
    unset="no save",
    keywords="trap pit dexterity",
)
SAVE_BONUS = d20.bonus(
    "save_bonus",
    "Dexterity save",
    "The faller's bonus, for the save that avoids the fall.",
    lambda inputs: has_save(inputs) and is_awake(inputs),
)
SAVE_WITH = _luck("save_with", "Saves with", " on the save", has_save)
FAILED_SAVES = Whole(
    "failed_saves",
    "Failed death saves",
    "Those already failed, by someone at 0 hit points.",
    (0, FATAL_SAVES - 1),
    default=0,
    main=True,
    belongs="status",
    short="Failed saves",
    worded=lambda number: counted(number, "failed save"),
    when=d20.is_between_life_and_death,
)
CONCENTRATING = Flag(
    "concentrating",
    "Concentrating",
    "On a spell, so that damage calls for a save.",
    belongs="moment",
    ends_at_0=True,
)
