"""Striking something hard. A fall, a throw and a charge all end here."""

from ...engine import (
    DAMAGE,
    Amount,
    AtMost,
    Background,
    NamedRoll,
    Referee,
    Rounding,
    Setup,
    Source,
    check_roll,
    rounded,
)
from ..effects import Stunned, Unconscious
from . import rulings
from .bands import Band
from .game import LosesInitiative
from .inputs import HITTING, MATERIAL, STA, SURFACE, WEIGHT
from .materials import COMMON_SURFACES, HOUSE_GROUP, MATERIALS
from .wounds import whole_body, wounds

KNOCKOUT_ABOVE = 20
MOST_HEIGHT_BONUS = 50
WHOLE_POINTS = Rounding(nearest=True, note=rulings.BOTH_ROUNDINGS)

STUN_SAVE = check_roll("stun_save", "Save vs Hitting", passed="Not stunned", failed="Stunned")
STUN = NamedRoll("stun", "Rounds stunned", short="Stun")
KNOCKOUT = NamedRoll("knockout", "Rounds unconscious", short="Out")
KNOCKOUT_SAVES = {
    score: check_roll(
        "knockout_save",
        f"Knockout save vs {score.label}",
        passed="Stays awake",
        failed="Knocked out",
    )
    for score in (STA, HITTING)
}


def land(referee: Referee, setup: Setup, band: Band, feet: int, *, short: bool) -> None:
    """Play an impact. `short` is for someone who comes down short of the obstacle."""
    points = damage(referee, setup, band, feet, short=short)
    referee.report(DAMAGE, points)
    referee.stage(stun, band, setup[HITTING])
    if points > KNOCKOUT_ABOVE:
        referee.stage(knockout, band, setup[band.knockout_save], setup[HITTING])
    if points:
        referee.stage(wounds, setup, band, points, whole_body(setup, band))


def damage(referee: Referee, setup: Setup, band: Band, feet: int, *, short: bool) -> int:
    points = referee.total(setup[WEIGHT], "lb").divided_by(10, "Damage", rounding=WHOLE_POINTS)
    if not short:
        points = _with_surface(referee, points, setup[SURFACE], band)
    if band.height_bonus:
        points = _with_height_bonus(referee, points, feet, bonus_from(setup))
    if not short:
        points = _with_material(referee, setup, points, band)
    return points.at_least(0, "Damage").value


def _with_surface(referee: Referee, points: Amount, surface: int, band: Band) -> Amount:
    if band.hard_surfaces:
        return points.plus(surface, "Surface")
    if surface > 0:
        referee.say("Surface", "a hard surface adds nothing from this low", rulings.LOW_SURFACE)
    return points.plus(min(surface, 0), "Surface", rulings.LOW_SURFACE)


def bonus_from(setup: Setup) -> int:
    return 21 if setup.reads(rulings.BONUS_FROM, rulings.FROM_21) else 20


def _with_height_bonus(referee: Referee, points: Amount, feet: int, start: int) -> Amount:
    bonus = min((feet - start) // 5 * 5, MOST_HEIGHT_BONUS)
    why = "the most it can be" if bonus == MOST_HEIGHT_BONUS else f"{feet - start} ft over {start}"
    return points.plus(bonus, "Height bonus", rulings.BONUS_FROM, why=why)


def _with_material(referee: Referee, setup: Setup, points: Amount, band: Band) -> Amount:
    material = setup[MATERIAL]
    sources: list[Source] = [rulings.MATERIAL]
    if material.stand_in:
        sources.append(MATERIALS if material.group == HOUSE_GROUP else COMMON_SURFACES)
    if material.times > 1 and not band.hard_surfaces:
        sources.append(rulings.LOW_MATERIAL)
        if not setup.reads(rulings.LOW_MATERIAL, rulings.ANY_MATERIAL):
            referee.say("Material", "a hard one adds nothing in this band", rulings.LOW_MATERIAL)
            return points
    return points.times(
        material.times, "Material", *sources, why=material.name, rounding=WHOLE_POINTS
    )


def stun(referee: Referee, band: Band, hitting: int) -> None:
    both = Background(rulings.SAVE_AVOIDS_BOTH)
    if band.stun_save and referee.check(STUN_SAVE, AtMost(hitting), HITTING, both):
        return
    referee.effect(Stunned(lasts=referee.roll(STUN, band.stun)))
    referee.effect(LosesInitiative())
    referee.say("Initiative", "is lost on recovering", Background(rulings.INITIATIVE_ONCE))


def knockout(referee: Referee, band: Band, score: int, hitting: int) -> None:
    save = band.knockout_save
    if referee.check(KNOCKOUT_SAVES[save], AtMost(score), rulings.KNOCKOUT, save):
        return
    rounds = referee.rolled(KNOCKOUT, band.knockout)
    rounds = rounds.minus(rounded(hitting, 10), "Less a tenth of Hitting", HITTING)
    if rounds.reaches(1):
        referee.effect(Unconscious(lasts=rounds.value))
    else:
        referee.say("Knockout", "no rounds are left, so still awake", rulings.KNOCKOUT)
