"""The fall, as the page and the command line know it."""

from ...engine import DAMAGE_TAKEN, Curve, Rule, Setup
from ..body import ARMOUR, BODY
from .fall import METRES_SAVED, fall, metres_off
from .game import GAME
from .inputs import CONTROLLED, HEIGHT, LEVEL_DMR, SAFE_FALL, SIZE_DMR, SPREAD, usable_skill
from .rulings import UNSKILLED
from .tables import CRITS, HIGH_FALLS, top_of
from .telling import tell


def _heights(setup: Setup) -> list[int]:
    """Return each height where a row starts or the table ends, for any skill roll."""
    rows, skill = setup.table(HIGH_FALLS), usable_skill(setup)
    savings = (0, *METRES_SAVED.values()) if skill else (0,)
    starts = [*(row.metres.start for row in rows), top_of(rows) + 1]
    return [start + saved + metres_off(skill) for start in starts for saved in savings]


FALL = Rule(
    id="darkterra-fall",
    game=GAME,
    title="Fall",
    summary="A character falls or jumps.",
    fields=(HEIGHT, SAFE_FALL, CONTROLLED, SIZE_DMR, LEVEL_DMR, SPREAD, ARMOUR),
    play=fall,
    tell=tell,
    measures=(DAMAGE_TAKEN,),
    explanation=(
        "Each whole 10 of Safe Fall takes 2 m off the height, with no roll.",
        "Anyone with the skill then rolls it. A crit takes off 5 m more, and an ultra crit 15 m.",
        "The height that is left gives the damage, which size and level DMR then raise or lower.",
        "A skilled landing shares the damage over the legs, the back too from skill 41, and the "
        "arms too from 61. Any other landing hits 1D5 different parts.",
        "The damage is blunt, and armour counts half.",
    ),
    rulings=(UNSKILLED,),
    tables=(BODY, CRITS, HIGH_FALLS),
    curve=Curve(HEIGHT, _heights, span=40),
)
