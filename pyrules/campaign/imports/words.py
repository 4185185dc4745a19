"""How an import's plan puts what is new, and each side of what differs."""

from collections.abc import Mapping

from ...engine import Ruling
from ...engine.errors import shortened
from ...games import catalogue
from ..characters import Character
from ..clock import Moment
from ..house import SavedPlace
from ..status import Status, describe
from ..storage import keys
from ..storage.items import find_declared
from ..texts import Texts, field_name


def _describe(character: Character, status: Status) -> list[str]:
    """A backup can hold a game that this version lacks."""
    known = character.game in catalogue.GAME_IDS
    return (describe(status, character) or ["unhurt"]) if known else []


def name_newcomer(character: Character, status: Status) -> str:
    known = character.game in catalogue.GAME_IDS
    game = catalogue.game(character.game).title if known else shortened(character.game)
    return f"{character.name} ({', '.join([game, *_describe(character, status)])})"


def name_clock(game_id: str, now: Moment) -> str:
    game = catalogue.game(game_id)
    return f"the {game.title} clock at {game.clock} {now.round:,} of fight {now.fight:,}"


def _list_differing(game: str, ours: Texts, others: Texts) -> list[str]:
    """Return our inputs in words, where the others are not the same."""
    labels = {field.name: field.label for rule in catalogue.rules_of(game) for field in rule.fields}
    return [
        " ".join(
            [labels.get(field_name(name), name), *name.split(".")[1:], ours.get(name, "not set")]
        )
        for name in sorted({*ours, *others})
        if ours.get(name) != others.get(name)
    ]


def compare_characters(
    mine: Character, my_status: Status, theirs: Character, their_status: Status
) -> tuple[str, str]:
    def tell(one: Character, status: Status, other: Character) -> str:
        name = [f"named {one.name}"] if one.name != other.name else []
        kept = ["a foe" if one.extra else "not a foe"] if one.extra != other.extra else []
        numbers = _list_differing(one.game, one.values, other.values)
        wounds = [shortened(status.wounds.replace(",", ", "))] if lists_wounds else []
        return ", ".join([*name, *_describe(one, status), *wounds, *kept, *numbers])

    is_as_many = my_status.wound_count == their_status.wound_count
    lists_wounds = is_as_many and my_status.wounds != their_status.wounds
    return tell(mine, my_status, theirs), tell(theirs, their_status, mine)


def compare_places(mine: SavedPlace, theirs: SavedPlace) -> tuple[str, str]:
    def tell(one: SavedPlace, other: SavedPlace) -> str:
        game = one.rule.rpartition("-")[0]
        return ", ".join([one.name, *_list_differing(game, one.inputs, other.inputs)])

    return tell(mine, theirs), tell(theirs, mine)


def compare_house_rules(key: str, mine: object, theirs: object) -> tuple[str, str, str]:
    """Return a ruling's or a table's title, and then each side of it."""
    game, declared = find_declared(key)
    title = declared.title if declared else shortened(keys.name_of(key))

    def tell(value: object) -> str:
        if isinstance(declared, Ruling):
            labels: dict[object, str] = {each.value: each.label for each in declared.readings}
            return labels.get(value or declared.default, "?")
        if isinstance(value, Mapping):
            return shortened("; ".join(f"{row}: {text}" for row, text in value.items()))
        return shortened(str(value or "not edited"))

    where = f" ({catalogue.game(game).title})" if game and declared else ""
    return title + where, tell(mine), tell(theirs)
