"""Falling from a height."""

from ...engine import (
    DAMAGE,
    DAMAGE_TAKEN,
    NO_ARMOUR,
    PASS,
    Amount,
    Armour,
    AtMost,
    Curve,
    Dice,
    NamedRoll,
    Outcome,
    Referee,
    Rounding,
    Rule,
    Setup,
    Target,
    Telling,
    check_roll,
    sentences,
    severity_of,
    spelled,
)
from ..body import BODY
from . import rulings
from .game import GAME
from .inputs import ARMOUR_TURNS, FALL_AVOIDANCE, GROUND, HEIGHT, NO_GROUND
from .tables import GROUNDS

ARMOUR_STOPS_ALL_TO = 30
HIT_DICE = Dice(2, 6, bonus=2)
_WHOLE_TENS = Rounding(nearest=False, note=rulings.WHOLE_TENS)

AVOIDS = check_roll(
    "fall",
    "Roll vs Fall",
    passed="Avoids 10 ft",
    failed="Takes it all",
    forces="That can add dice to the damage and the ground, or take some away.",
)
DAMAGE_ROLL = NamedRoll("damage", "Damage")
TURNED = check_roll("armour_turns", "Roll for armour", passed="Turns it", failed="No help")
HITS = NamedRoll("hits", "Areas hit", short="Areas")
_STOPPED, _HALVED = (
    Armour(sources=(rulings.ARMOUR_TURNS_ONCE,), title="turned by armour", percent=percent)
    for percent in (0, 50)
)


def fall(referee: Referee, setup: Setup) -> None:
    referee.report(DAMAGE, 0)
    tens = referee.total(setup[HEIGHT], "ft").divided_by(10, "Tens of feet", rounding=_WHOLE_TENS)
    if tens.value and referee.check(AVOIDS, AtMost(setup[FALL_AVOIDANCE]), FALL_AVOIDANCE):
        tens = tens.minus(1, "Tens of feet", rulings.TEN_AVOIDED)
    if not tens.value:
        return
    damage = _damage(referee, setup, tens.value)
    referee.report(DAMAGE, damage)
    if not damage.reaches(1):
        return
    body = Target(setup.table(BODY), _armour(referee, setup), (BODY,))
    hits, shared = referee.roll(HITS, HIT_DICE), setup.reads(rulings.AREAS, rulings.SHARED)
    text = "a share of the damage" if shared else "the whole damage"
    referee.say("Each area", f"takes {text}", rulings.AREAS)
    referee.wound_places(damage, hits, body, shared=shared)


def _damage(referee: Referee, setup: Setup, tens: int) -> Amount:
    damage = referee.rolled(DAMAGE_ROLL, Dice(tens, 12))
    if setup[GROUND] == NO_GROUND:
        return damage
    ground, assumed = GROUNDS[setup[GROUND]], GROUND.name not in setup.given
    from_ground = referee.rolled(
        NamedRoll("ground", f"Ground, {setup[GROUND]}", short="Ground"),
        Dice(tens * ground.dice.number, ground.dice.sides),
        *((GROUND, rulings.USUAL_GROUND) if assumed else ()),
    )
    if not ground.softens:
        return damage.plus(from_ground, "Together")
    return damage.minus(from_ground, "Together").at_least(0, "Damage", rulings.NEVER_HEALS)


def _armour(referee: Referee, setup: Setup) -> Armour:
    chance = setup[ARMOUR_TURNS]
    if chance and referee.check(TURNED, AtMost(chance), rulings.ARMOUR_TURNS_ONCE):
        return _STOPPED if setup[HEIGHT] <= ARMOUR_STOPS_ALL_TO else _HALVED
    return NO_ARMOUR


def _scene(setup: Setup) -> str:
    height, ground = setup.tell_length(HEIGHT), setup[GROUND]
    if ground == NO_GROUND:
        return height
    if ground.startswith("snow"):
        return f"{height} into snow {ground.removeprefix('snow ')} deep"
    return f"{height} {'into' if GROUNDS[ground].softens else 'onto'} {ground}"


def _tell(setup: Setup, outcome: Outcome) -> Telling:
    scene, wounds, taken = _scene(setup), outcome.wounds, outcome.damage_taken
    avoided = outcome.came_up(AVOIDS) == PASS
    if not wounds:
        if setup[HEIGHT] < 10:
            sentence = f"Drops {scene}: too short a fall to hurt."
        elif avoided and setup[HEIGHT] < 20:
            sentence = f"Falls {scene} and lands well, unhurt."
        else:
            sentence = f"Falls {scene}, which breaks the fall: no damage."
        return Telling(sentence, "0", "damage", "none", scene)
    opening = f"falls {scene}{' and lands well, avoiding 10 ft of it' if avoided else ''}"
    sizes, areas = [wound.after for wound in wounds], spelled(len(wounds), "area")
    in_full = not setup.reads(rulings.AREAS, rulings.SHARED)
    if not wounds[1:]:
        harm = f"{outcome[DAMAGE]:,} damage to the {wounds[0].part}"
    else:
        how = "to each of" if in_full else "shared over"
        harm = f"{outcome[DAMAGE]:,} damage {how} {areas}, starting with the {wounds[0].part}"
    armour = ""
    if outcome.came_up(TURNED) == PASS:
        left = f"{sizes[0]:,} each" if in_full else f"{taken:,} in all"
        armour = f"armour turns half of it, leaving {left}" if taken else "armour turns it all"
    figure, caption = f"{taken:,}", f"damage over {areas}" if wounds[1:] and taken else "damage"
    if in_full and taken:
        figure, caption = f"{sizes[0]:,} × {len(sizes)}", "damage to each area"
    sentence = sentences(f"{opening}: {harm}", armour)
    return Telling(sentence, figure, caption, severity_of(taken, heavy=50, grave=250), scene)


def _heights(setup: Setup) -> list[int]:
    return [*range(0, HEIGHT.most + 1, 10), ARMOUR_STOPS_ALL_TO + 1]


FALL = Rule(
    id="utaemia-fall",
    game=GAME,
    title="Fall",
    summary="A character falls from a height.",
    fields=(HEIGHT, GROUND, FALL_AVOIDANCE, ARMOUR_TURNS),
    play=fall,
    tell=_tell,
    measures=(DAMAGE_TAKEN,),
    explanation=(
        "Each whole 10 ft deals 1D12. A passed roll against Fall spares one of those tens.",
        "For each ten, earth and rock add dice, and water and snow take dice off.",
        "The damage goes to 2D6+2 rolled areas of the body, which may repeat.",
        "Armour that turns the blow stops all of a fall of up to 30 ft, and half of a longer one.",
    ),
    rulings=(rulings.AREAS,),
    tables=(BODY,),
    curve=Curve(HEIGHT, _heights, span=160, bars=16),
)
