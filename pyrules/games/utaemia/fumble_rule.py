"""The fumble, as the page and the command line know it."""

from ...engine import DAMAGE_TAKEN, Category, Rule
from ..body import BODY
from . import inputs
from .fumble import RESULT, STAYS_UP, fumble
from .fumble_telling import tell
from .game import GAME
from .rulings import STRAP
from .tables import FUMBLE_CHART, ROW_LABELS

FUMBLE = Rule(
    id="utaemia-fumble",
    game=GAME,
    title="Fumble",
    summary="An attack roll came up 01 or 02.",
    fields=(
        *(inputs.WEAPON, inputs.STRAPPED, inputs.FOUR_LEGGED),
        *(inputs.DEXTERITY, inputs.CONSCIOUSNESS, inputs.STUN, inputs.PARALYSIS),
        *(inputs.STRENGTH, inputs.STRIKE_SELF, inputs.DODGE),
    ),
    play=fumble,
    tell=tell,
    measures=(
        Category(RESULT, "What happens", ROW_LABELS | {STAYS_UP: "staying up"}),
        DAMAGE_TAKEN,
    ),
    explanation=(
        "A four-legged creature stays up and loses the rest of its turn. Anyone else falls, and "
        "rolls on the fumble chart. The fall itself carries no penalty.",
        "A weapon that slips goes one space, unless Dexterity saves it. One that flies goes "
        "1D8+2. North is the way the wielder faces. Sent straight up, it has one chance in ten "
        "of coming down on the wielder, who then rolls to hit.",
        "A weapon sent at the opponent hits a leg or foot, unless they dodge. For a body with "
        "tentacles or the like, the GM picks the limb.",
        "Falling on the weapon deals up to five times its damage. Wounds are given before armour.",
        "Sudden Death, or on a 10 on 1D10 an Annihilation Strike, goes to the GM to resolve.",
        "A blow to the head knocks out for 1D100 turns unless Consciousness passes. Then, unless "
        "Stun passes, it stuns for 1D20 turns and leaves a penalty to attack and defence.",
        "Strength avoids a sprain or a damaged joint, and Paralysis avoids a crippled part.",
    ),
    rulings=(STRAP,),
    tables=(BODY, FUMBLE_CHART),
)
