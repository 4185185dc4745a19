"""Falling, with or without the Safe Fall skill."""

from fractions import Fraction

from ...engine import (
    DAMAGE,
    FAIL,
    PASS,
    Amount,
    Armour,
    AtMost,
    Background,
    Dice,
    MissingRowError,
    NamedRoll,
    Referee,
    Setup,
    Target,
    range_text,
    share,
)
from ..body import ARMOUR, ARMOUR_SUBTRACTS, BODY, PAIRS
from ..percentile import WHOLE_LENGTHS
from . import rulings
from .inputs import HEIGHT, LEVEL_DMR, SAFE_FALL, SIZE_DMR, SKILL_TO_SPREAD, SPREAD, usable_skill
from .tables import CRITS, HIGH_FALLS, PRINTED, Crits, continued, top_of

CRIT, ULTRA = "crit", "ultra"
METRES_SAVED = {CRIT: 5, ULTRA: 15}
SKILL = NamedRoll(
    "skill",
    "Safe Fall roll",
    {ULTRA: "Ultra crit", CRIT: "Crit", PASS: "Lands well", FAIL: "Lands badly"},
    forces="If the height then has a row with other dice, the damage will be rolled again.",
)
HITS, HIT_DICE = NamedRoll("hits", "Parts hit", short="Parts"), Dice(1, 5)
_SKILL_FIRST, _HALF_ARMOUR = Background(rulings.SKILL_FIRST), Background(rulings.HALF_ARMOUR)


class SafeFallRoll(AtMost):
    """A pass that is low enough is a crit, or an ultra crit."""

    def __init__(self, skill: int, crits: Crits) -> None:
        super().__init__(skill)
        self.crits = crits

    def grade(self, total: int) -> str:
        if total > self.score:
            return FAIL
        if total <= self.crits.ultra:
            return ULTRA
        return CRIT if total * 100 <= self.score * self.crits.crit else PASS


def metres_off(skill: int) -> int:
    return skill // 10 * 2


def fall(referee: Referee, setup: Setup) -> None:
    skill = usable_skill(setup)
    if setup[SAFE_FALL] and not skill:
        referee.say("Safe Fall", "cannot be used", rulings.UNCONTROLLED)
    metres = referee.total(setup[HEIGHT], "m")
    metres = metres.minus(metres_off(skill), "Safe Fall", why=f"2 m for each whole 10 of {skill}")
    referee.stage(landing, setup, metres.value, _in_half_armour(setup))


def _in_half_armour(setup: Setup) -> Target:
    halves = {part: worn // 2 for part, worn in setup[ARMOUR].items()}
    halves |= {pair: min(halves[part] for part in parts) for pair, parts in PAIRS.items()}
    armour = Armour(halves, sources=(_HALF_ARMOUR, ARMOUR_SUBTRACTS), title="half armour")
    return Target(setup.table(BODY), armour, (BODY, rulings.DIFFERENT_PARTS), different=True)


def landing(referee: Referee, setup: Setup, metres: int, body: Target) -> None:
    skill, grade = usable_skill(setup), FAIL
    if skill and metres > 0:
        roll = SafeFallRoll(skill, setup.table(CRITS))
        grade = referee.grade(SKILL, roll, _SKILL_FIRST, CRITS)
    if grade in METRES_SAVED:
        metres = referee.total(metres, "m").minus(METRES_SAVED[grade], SKILL.words[grade]).value
    if metres <= 0:
        referee.say("Landing", "no height is left, so nothing happens", rulings.NO_HEIGHT_LEFT)
        referee.report(DAMAGE, 0)
        return
    damage = _with_dmr(setup, _from_the_table(referee, setup, metres))
    referee.report(DAMAGE, damage)
    if not damage.reaches(1):
        return
    if grade == FAIL:
        _land_badly(referee, setup, damage, body)
    else:
        _land_well(referee, setup, damage.value, body)


def _from_the_table(referee: Referee, setup: Setup, metres: int) -> Amount:
    rows = setup.table(HIGH_FALLS)
    for row in rows:
        if metres in row.metres:
            source = rulings.BY_THE_TABLE if row.metres in PRINTED else HIGH_FALLS
            return referee.rolled(row.roll, row.dice, source, WHOLE_LENGTHS).at_least(0, "Damage")
    top = top_of(rows)
    problem = (
        f"The table stops at {top} m, and this fall needs the row for {metres} m. "
        "Higher rows are in a rulebook that we do not have; a house table can add them."
    )
    # The offer covers a failed skill roll too, which the odds and any reroll will need.
    offer = continued(rows, setup[HEIGHT] - metres_off(usable_skill(setup)))
    needed = range_text(range(top + 1, metres + 1))
    raise MissingRowError(HEIGHT.name, problem, HIGH_FALLS, needed, offer)


def _with_dmr(setup: Setup, damage: Amount) -> Amount:
    percent = 100 - setup[SIZE_DMR] - setup[LEVEL_DMR]
    if percent == 100:
        return damage
    net = f"{abs(percent - 100)}% {'more' if percent > 100 else 'less'} damage"
    return damage.times(Fraction(max(percent, 0), 100), "DMR", rulings.DMR, why=net)


def _land_well(referee: Referee, setup: Setup, damage: int, body: Target) -> None:
    skill = usable_skill(setup)
    places = [place for place, needed in SKILL_TO_SPREAD.items() if skill >= needed]
    places = places[: setup[SPREAD]]
    for place, amount in zip(places, share(damage, len(places)), strict=False):
        referee.wound(place, amount, body.armour, rulings.SPREAD)


def _land_badly(referee: Referee, setup: Setup, damage: Amount, body: Target) -> None:
    hits, shared = referee.roll(HITS, HIT_DICE), setup.reads(rulings.UNSKILLED, rulings.SHARED)
    if hits > 1:
        text = "takes a share of the damage" if shared else "takes the whole damage"
        referee.say("Each part", text, rulings.UNSKILLED)
    referee.wound_places(damage, hits, body, shared=shared)
