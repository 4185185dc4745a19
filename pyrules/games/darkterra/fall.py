"""Falling, with or without the Safe Fall skill."""

from fractions import Fraction
from functools import cached_property

from ...engine import (
    DAMAGE,
    FAIL,
    PASS,
    Amount,
    Armour,
    AtMost,
    Background,
    Dice,
    Fact,
    MissingRowError,
    NamedRoll,
    Referee,
    Setup,
    Source,
    Target,
    Threshold,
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
HITS, HIT_DICE = NamedRoll("hits", "Parts hit"), Dice(1, 5)
METRES_COUNTED = Fact[int]("metres_counted", public=False)
Row = tuple[NamedRoll, Dice, Source]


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

    ways = Threshold.ways


class Fall:
    """All that the dice do not change, worked out once."""

    def __init__(self, setup: Setup, metres: int) -> None:
        self.setup, self.metres, self.skill = setup, metres, usable_skill(setup)
        self.shared = setup.reads(rulings.UNSKILLED, rulings.SHARED)
        self.rows: dict[int, Row] = {}  # by metres, as they are looked up

    @cached_property
    def percent(self) -> int:
        return 100 - self.setup[SIZE_DMR] - self.setup[LEVEL_DMR]

    @cached_property
    def body(self) -> Target:
        halves = {part: worn // 2 for part, worn in self.setup[ARMOUR].items()}
        halves |= {pair: min(halves[part] for part in parts) for pair, parts in PAIRS.items()}
        armour = Armour(
            halves, sources=(rulings.HALF_ARMOUR, ARMOUR_SUBTRACTS), title="half armour"
        )
        sources = (BODY, rulings.DIFFERENT_PARTS)
        return Target(self.setup.table(BODY), armour, sources, different=True)


def metres_off(skill: int) -> int:
    return skill // 10 * 2


def fall(referee: Referee, setup: Setup) -> None:
    referee.say("Fall", f"{setup[HEIGHT]} m", WHOLE_LENGTHS)
    skill = usable_skill(setup)
    if setup[SAFE_FALL] and not skill:
        referee.say("Safe Fall", "cannot be used", rulings.UNCONTROLLED)
    metres = referee.total(setup[HEIGHT], "m")
    metres = metres.minus(metres_off(skill), "Safe Fall", why=f"2 m for each whole 10 of {skill}")
    referee.stage(landing, Fall(setup, metres.value))


def landing(referee: Referee, fall: Fall) -> None:
    metres, grade = fall.metres, FAIL
    if fall.skill and metres > 0:
        roll = SafeFallRoll(fall.skill, fall.setup.table(CRITS))
        grade = referee.grade(SKILL, roll, Background(rulings.SKILL_FIRST), CRITS)
    if grade in METRES_SAVED:
        metres = referee.total(metres, "m").minus(METRES_SAVED[grade], SKILL.words[grade]).value
    referee.fact(METRES_COUNTED, max(metres, 0))
    if metres <= 0:
        referee.say("Landing", "no height is left, so nothing happens", rulings.NO_HEIGHT_LEFT)
        referee.fact(DAMAGE, 0)
        return
    damage = _damage(referee, fall, metres)
    referee.report(DAMAGE, damage)
    if not damage.reaches(1):
        return
    if grade == FAIL:
        _land_badly(referee, fall, damage)
    else:
        _land_well(referee, fall, damage.value)


def _damage(referee: Referee, fall: Fall, metres: int) -> Amount:
    if metres not in fall.rows:
        fall.rows[metres] = _row_for(fall, metres)
    damage = referee.rolled(*fall.rows[metres])
    damage = damage.at_least(0, "Damage")
    if fall.percent == 100:
        return damage
    net = f"{abs(fall.percent - 100)}% {'more' if fall.percent > 100 else 'less'} damage"
    return damage.times(Fraction(max(fall.percent, 0), 100), "DMR", rulings.DMR, why=net)


def _row_for(fall: Fall, metres: int) -> Row:
    rows = fall.setup.table(HIGH_FALLS)
    for row, dice in rows.items():
        if metres in row:
            roll = NamedRoll("damage", f"Damage for {range_text(row)} m")
            return roll, dice, rulings.BY_THE_TABLE if row in PRINTED else HIGH_FALLS
    top = top_of(rows)
    problem = (
        f"The table stops at {top} m, and this fall needs the row for {metres} m. "
        "Higher rows are in a rulebook that we do not have; a house table can add them."
    )
    # The offer covers a failed skill roll too, which the odds and any reroll will need.
    needed, offer = range_text(range(top + 1, metres + 1)), continued(rows, fall.metres)
    raise MissingRowError(HEIGHT.name, problem, HIGH_FALLS, needed, offer)


def _land_well(referee: Referee, fall: Fall, damage: int) -> None:
    places = [place for place, needed in SKILL_TO_SPREAD.items() if fall.skill >= needed]
    places = places[: fall.setup[SPREAD]]
    for place, amount in zip(places, share(damage, len(places)), strict=False):
        referee.wound(place, amount, fall.body.armour, rulings.SPREAD)


def _land_badly(referee: Referee, fall: Fall, damage: Amount) -> None:
    hits = referee.roll(HITS, HIT_DICE)
    if hits > 1:
        text = "a share of the damage" if fall.shared else "the whole damage"
        referee.say("Each part", f"takes {text}", rulings.UNSKILLED)
        referee.offer_if_it_hurts(rulings.UNSKILLED, damage, fall.body)
    referee.wound_places(damage, hits, fall.body, shared=fall.shared)
