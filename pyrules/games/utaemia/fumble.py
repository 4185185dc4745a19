"""What follows an attack roll of 01 or 02."""

from ...engine import (
    D100,
    Amount,
    AtMost,
    Dice,
    Fact,
    NamedRoll,
    Referee,
    Setup,
    Source,
    Target,
    Whole,
    check_roll,
)
from ..body import BODY, JOINTS
from ..effects import Stunned, Unconscious
from ..percentile import Chance
from . import effects, inputs, rulings, tables
from .inputs import FOUR_LEGGED, STRAPPED, WEAPON
from .strain import INJURIES
from .tables import FUMBLE_CHART

RESULT = Fact[str]("result")
STAYS_UP = "stays_up"
LOSES_THE_WEAPON = ("drop_weapon", "throw_weapon", "weapon_at_opponent")
COMES_DOWN_CHANCE = 10
_OUR_ROWS = dict.fromkeys(FUMBLE_CHART.defaults, FUMBLE_CHART)

CHART = NamedRoll("chart", "Fumble chart", short="Chart")
DIRECTION = NamedRoll("direction", "Direction")
DISTANCE = NamedRoll("distance", "Spaces")
LIMB = NamedRoll("limb", "Opponent's limb")
MULTIPLIER = NamedRoll("multiplier", "How badly")
WEAPON_DAMAGE = NamedRoll("weapon_damage", "Weapon damage")
PART = NamedRoll("part", "Part hit")
ANNIHILATION = NamedRoll("annihilation", "Annihilation on a 10")
UNCONSCIOUS = NamedRoll("unconscious", "Turns unconscious")
STUN = NamedRoll("stun", "Turns stunned")
PENALTY = NamedRoll("penalty", "Penalty")
PENALTY_TURNS = NamedRoll("penalty_turns", "Turns of penalty")

DEXTERITY = check_roll("dexterity", "Roll vs Dexterity", passed="Holds on", failed="Drops it")
COMES_DOWN = check_roll(
    "comes_down", "Coming down on the wielder", passed="On them", failed="Beside them"
)
STRIKE_SELF = check_roll("strike_self", "Roll to hit oneself", passed="Hits", failed="Misses")
DODGE = check_roll("dodge", "Opponent's dodge", passed="Dodges", failed="Is hit")
CONSCIOUSNESS = check_roll(
    "consciousness", "Roll vs Consciousness", passed="Stays awake", failed="Knocked out"
)
STUN_SAVE = check_roll("stun_save", "Roll vs Stun", passed="Shakes it off", failed="Stunned")
STRENGTH = check_roll("strength", "Roll vs Strength", passed="Unhurt", failed="Joint injured")
PARALYSIS = check_roll("paralysis", "Roll vs Paralysis", passed="Unhurt", failed="Crippled")


def fumble(referee: Referee, setup: Setup) -> None:
    if setup[FOUR_LEGGED]:
        referee.say("Four legs", "it keeps its feet")
        referee.report(RESULT, STAYS_UP)
        referee.effect(effects.LosesTurns(lasts=1))
        return
    row = referee.chart(CHART, setup.table(FUMBLE_CHART), _OUR_ROWS)
    referee.report(RESULT, row)
    referee.effect(effects.Fallen())
    if row in LOSES_THE_WEAPON and setup[STRAPPED] and setup.reads(rulings.STRAP, rulings.ALWAYS):
        _strap_holds(referee)
    elif row == "drop_weapon":
        if not _passes(referee, setup, DEXTERITY, inputs.DEXTERITY):
            _scatter(referee, setup, thrown=False)
    elif row == "throw_weapon":
        _scatter(referee, setup, thrown=True)
    elif row == "fall_on_weapon":
        times = tables.TIMES[referee.chart(MULTIPLIER, tables.MULTIPLIER)]
        _wound_self(referee, setup, _weapon_damage(referee, setup).times(times, "Multiplied"))
    elif row != "fall":
        referee.aside(_ROWS_WITHOUT_A_WOUND[row], setup)


def _passes(referee: Referee, setup: Setup, roll: NamedRoll, score: Whole) -> bool:
    return referee.check(roll, AtMost(setup[score]), score)


def _weapon_damage(referee: Referee, setup: Setup, *sources: Source) -> Amount:
    damage = referee.rolled(WEAPON_DAMAGE, setup[WEAPON], WEAPON, *sources)
    return damage.at_least(0, WEAPON_DAMAGE.label)


def _wound_self(referee: Referee, setup: Setup, damage: Amount) -> None:
    referee.wound_places(damage, 1, Target(setup.table(BODY), sources=(BODY,), roll=PART))


def _part(referee: Referee, setup: Setup) -> str:
    return referee.chart(PART, setup.table(BODY), BODY)


def _strap_holds(referee: Referee) -> None:
    referee.say("Strap", "it holds, so this is a plain fall", rulings.STRAP)
    referee.report(RESULT, "fall")


def _strap_fails(referee: Referee, setup: Setup) -> None:
    if setup[STRAPPED]:
        referee.say("Strap", "no help, unless the weapon goes straight up", rulings.STRAP)


def _scatter(referee: Referee, setup: Setup, *, thrown: bool) -> None:
    direction = referee.chart(DIRECTION, tables.DIRECTION, {"up": rulings.OWN_SPACE})
    if direction != "up":
        _strap_fails(referee, setup)
        referee.aside(_fly if thrown else _drop, direction)
    elif setup[STRAPPED]:
        _strap_holds(referee)
    else:
        referee.effect(effects.WeaponLost(where=effects.OWN_SPACE))
        comes_down = referee.check(COMES_DOWN, Chance(COMES_DOWN_CHANCE))
        if comes_down and _passes(referee, setup, STRIKE_SELF, inputs.STRIKE_SELF):
            _wound_self(referee, setup, _weapon_damage(referee, setup))


def _drop(referee: Referee, direction: str) -> None:
    referee.effect(effects.WeaponLost(where=direction, spaces=1))


def _fly(referee: Referee, direction: str) -> None:
    spaces = referee.roll(DISTANCE, Dice(1, 8, bonus=2))
    referee.effect(effects.WeaponLost(where=direction, spaces=spaces))


def _at_opponent(referee: Referee, setup: Setup) -> None:
    _strap_fails(referee, setup)
    referee.effect(effects.WeaponLost(where=effects.OPPONENT))
    limb = referee.chart(LIMB, tables.LIMB)
    referee.say("Other bodies", "for tentacles or the like, the GM picks the limb")
    if not _passes(referee, setup, DODGE, inputs.DODGE):
        damage = _weapon_damage(referee, setup, rulings.OPPONENT_DAMAGE)
        referee.effect(effects.OpponentStruck(part=limb, amount=damage.value))


def _sudden_death(referee: Referee, setup: Setup) -> None:
    annihilated = referee.roll(ANNIHILATION, Dice(1, 10)) == 10
    strike = effects.Annihilation if annihilated else effects.SuddenDeath
    referee.effect(strike(part=_part(referee, setup)))
    referee.say(strike.kind.label, "the GM resolves it")


def _head_blow(referee: Referee, setup: Setup) -> None:
    if not _passes(referee, setup, CONSCIOUSNESS, inputs.CONSCIOUSNESS):
        referee.effect(Unconscious(lasts=referee.roll(UNCONSCIOUS, D100)))
    elif not _passes(referee, setup, STUN_SAVE, inputs.STUN):
        stunned = referee.roll(STUN, Dice(1, 20))
        amount = int(referee.chart(PENALTY, tables.PENALTY))
        turns = referee.rolled(PENALTY_TURNS, D100)
        turns = turns.at_least(stunned, "As long as the stun", rulings.PENALTY_LASTS)
        referee.effect(Stunned(lasts=stunned))
        referee.effect(effects.Penalty(amount=amount, lasts=turns.value))


def _joint(referee: Referee, setup: Setup, injury: type[effects.InjuredJoint]) -> None:
    if not _passes(referee, setup, STRENGTH, inputs.STRENGTH):
        part = _part(referee, setup)
        how_often = INJURIES[injury.kind.name].how_often
        referee.say("Joint", f"the {JOINTS[part]}, which gives way {how_often} when used", BODY)
        referee.effect(injury(part=part, joint=JOINTS[part]))


def _crippled(referee: Referee, setup: Setup) -> None:
    if not _passes(referee, setup, PARALYSIS, inputs.PARALYSIS):
        referee.effect(effects.Crippled(part=_part(referee, setup)))
        referee.say("Crippled", "that part can no longer attack, defend or move")


_ROWS_WITHOUT_A_WOUND = {
    "weapon_at_opponent": _at_opponent,
    "sudden_death": _sudden_death,
    "head_blow": _head_blow,
    "sprain": lambda referee, setup: _joint(referee, setup, effects.Sprain),
    "damaged_joint": lambda referee, setup: _joint(referee, setup, effects.DamagedJoint),
    "crippled": _crippled,
}
