"""How a character stands now. Every change is a function from one status to the next."""

from functools import cache

from ..engine import (
    ALREADY_DEAD,
    HP,
    TEMP_HP,
    Badge,
    Dead,
    Down,
    Figures,
    Game,
    InputError,
    Whole,
    Wound,
    counted,
)
from ..engine.frozen import Frozen, replace
from ..engine.play.result import Result
from ..engine.rules.effects import Aftermath
from ..games import catalogue
from .characters import Character
from .conditions import Condition, Conditions, add_effect, count_wait, end_condition, pass_rounds

_FROM_FIGURES = (Dead.kind.name, Down.kind.name)  # these are never stored as conditions


class Status(Frozen):
    figures: Figures = {}  # by input, unless at its default; hit points are left out at full
    dead: bool = False
    # Such as "13 left leg,4 back", oldest first. As text, thousands of them cost a launch nothing.
    wounds: str = ""
    conditions: Conditions = ()

    @property
    def wound_count(self) -> int:
        return self.wounds.count(",") + 1 if self.wounds else 0

    def list_wounds(self) -> list[Wound]:
        pairs = (each.partition(" ") for each in self.wounds.split(",") if each)
        return [Wound(part, int(size), int(size)) for size, _, part in pairs]


UNHURT = Status()


def has_hit_points(game: Game) -> bool:
    return game.effect_kind(Down.kind.name) is not None


@cache
def list_figure_fields(game_id: str) -> tuple[Whole, ...]:
    """Return the inputs that a status holds as numbers."""
    fields = {field.name: field for rule in catalogue.rules_of(game_id) for field in rule.fields}
    return tuple(it for it in fields.values() if it.belongs == "status" and isinstance(it, Whole))


def read_figures(status: Status, character: Character) -> dict[str, int]:
    """Return the figures, with the hit points among them whenever those are known."""
    known = [it for it in (status.figures.get(HP.name), character.maximum) if it is not None]
    return {**status.figures, HP.name: min(known)} if known else dict(status.figures)


def write_inputs(status: Status, character: Character) -> dict[str, str]:
    """Return what the status brings to the character's next roll."""
    if status.dead:
        return {ALREADY_DEAD.name: "yes"}
    return {name: str(number) for name, number in read_figures(status, character).items()}


def list_conditions(status: Status, character: Character) -> list[Condition]:
    """Return those that hold now, worst first, with being down or dead among them."""
    game = catalogue.game(character.game)
    holding = [each for each in status.conditions if not count_wait(status.conditions, each)]
    state = game.effect_kind(Dead.kind.name if status.dead else Down.kind.name)
    if state and (status.dead or status.figures.get(HP.name) == 0):
        holding.append(Condition(state.aftermath(Badge(state.label), 0)))
    ranks = {kind.name: place for place, kind in enumerate(game.effects)}
    return sorted(holding, key=lambda it: (ranks.get(it.effect.kind, len(ranks)), it.effect.name))


def phrase_figures(status: Status, character: Character) -> list[str]:
    """Return words such as "Dying 2" for the figures that are not hit points."""
    return [
        field.phrase(status.figures[field.name])
        for field in list_figure_fields(character.game)
        if field.name in status.figures and field not in (HP, TEMP_HP)
    ]


def describe(status: Status, character: Character) -> list[str]:
    """Return all that a status holds, in words."""
    figures = read_figures(status, character)
    return [
        *([counted(figures[HP.name], "hit point")] if HP.name in figures else []),
        *([TEMP_HP.phrase(figures[TEMP_HP.name])] if TEMP_HP.name in figures else []),
        *([counted(status.wound_count, "wound")] if status.wounds else []),
        *(each.label for each in list_conditions(status, character)),
        *phrase_figures(status, character),
    ]


def _with_figures(status: Status, character: Character, figures: Figures) -> Status:
    if status.dead or (character.is_monster and figures.get(HP.name) == 0):
        return replace(status, figures={HP.name: 0}, dead=True)
    usual = {field.name: field.default for field in list_figure_fields(character.game)}
    usual[HP.name] = character.maximum
    return replace(
        status, figures={name: it for name, it in figures.items() if it != usual.get(name)}
    )


def take_result(status: Status, character: Character, result: Result) -> Status:
    """Add a roll's wounds, conditions and carried figures, and end what a fall ends."""
    ending = {kind.name for kind in catalogue.game(character.game).effects if kind.ended_by_fall}
    conditions = tuple([each for each in status.conditions if each.effect.kind not in ending])
    for effect in result.aftermath:
        if effect.span != "moment" and effect.kind not in _FROM_FIGURES:
            conditions = add_effect(conditions, effect)
    dealt = [f"{wound.after} {wound.part}" for wound in result.wounds if wound.after]
    figures = read_figures(status, character)
    for field in list_figure_fields(character.game):
        if isinstance(number := result.carried.get(field.name), int):
            figures[field.name] = number
    hurt = Status(
        dead=status.dead or bool(result.carried.get(ALREADY_DEAD.name)),
        wounds=",".join(filter(None, [status.wounds, *dealt])),
        conditions=conditions,
    )
    return _with_figures(hurt, character, figures)


def set_figure(status: Status, character: Character, field: Whole, typed: str | int) -> Status:
    """Give a figure that the GM typed or stepped. The game says what follows from it."""
    before, number = read_figures(status, character), field.read(typed, {})
    if field is HP and character.maximum and number > character.maximum:
        raise InputError(HP.name, f"It cannot be more than their maximum, {character.maximum:,}.")
    if number == before.get(field.name, field.default):
        return status
    settle = catalogue.game(character.game).settle_figures
    return _with_figures(status, character, settle(before, {**before, field.name: number}))


def fit_to(status: Status, character: Character) -> Status:
    """After an edit, someone at full stays so. Others keep their figure, up to the maximum."""
    return _with_figures(status, character, read_figures(status, character))


def heal(status: Status) -> Status:
    """Clear the wounds and go back to full. Temporary hit points stay, and the dead are skipped."""
    temporary = {name: each for name, each in status.figures.items() if name == TEMP_HP.name}
    return status if status.dead else replace(status, figures=temporary, wounds="")


def revive(status: Status, character: Character, points: str) -> Status:
    alive = set_figure(replace(status, dead=False), character, HP, points)
    if character.is_monster and alive.figures.get(HP.name) == 0:
        raise InputError(HP.name, "A monster dies at 0, so give 1 or more.")
    return alive


def add_condition(status: Status, character: Character, effect: Aftermath) -> Status:
    if effect.kind == Dead.kind.name:
        return _with_figures(replace(status, dead=True), character, {})
    return replace(status, conditions=add_effect(status.conditions, effect))


def set_rounds_left(status: Status, name: str, left: int) -> Status:
    """With none left, the condition ends."""
    changed = [replace(it, left=left) if it.effect.name == name else it for it in status.conditions]
    return replace(
        status, conditions=tuple(changed) if left else end_condition(status.conditions, name)
    )


def mark_tested(status: Status, name: str) -> Status:
    marked = [
        replace(it, tested=True) if it.effect.name == name else it for it in status.conditions
    ]
    return replace(status, conditions=tuple(marked))


def clear_wound(status: Status, place: int) -> Status:
    wounds = status.wounds.split(",")
    return replace(status, wounds=",".join(wounds[:place] + wounds[place + 1 :]))


def count_down(status: Status, rounds: int) -> Status:
    return replace(status, conditions=pass_rounds(status.conditions, rounds))


def end_fight(status: Status) -> Status:
    lasting = tuple([each for each in status.conditions if each.effect.span == "lasting"])
    return replace(status, conditions=pass_rounds(lasting, 1))
