"""What a fall needs to know."""

from functools import partial

from ...engine import Flag, Inputs, Percent, Whole
from ..height import height_in

HEIGHT = height_in("m", example="22")
SAFE_FALL = Percent(
    "safe_fall", "Safe Fall", "The skill; 0 for none.", default=0, main=True, belongs="character"
)
CONTROLLED = Flag(
    "controlled",
    "In control",
    "Off when the skill cannot be used: pushed unawares, or bound.",
    default=True,
    belongs="moment",
    offers=(False,),
    worded=lambda controlled: "In control" if controlled else "Out of control",
    when=lambda inputs: inputs[SAFE_FALL] > 0,
)
_dmr = partial(Whole, limits=(-999, 999), suffix="%", default=0, belongs="character")
SIZE_DMR = _dmr(
    "size_dmr", "Size DMR", "A percentage. Huge is -20, which adds a fifth to the damage."
)
LEVEL_DMR = _dmr("level_dmr", "Level DMR", "A percentage. 10 takes a tenth off the damage.")
SKILL_TO_SPREAD = {"legs": 1, "back": 41, "arms": 61}
SPREAD = Whole(
    "spread",
    "Spread over",
    "The most places, 1 to 3, to spread a skilled landing over.",
    (1, 3),
    default=3,
    belongs="character",
    when=lambda inputs: usable_skill(inputs) >= SKILL_TO_SPREAD["back"],
)


def usable_skill(inputs: Inputs) -> int:
    return inputs[SAFE_FALL] if inputs[CONTROLLED] else 0
