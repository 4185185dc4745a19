"""Every game that ships, in the order that the page shows them. Each is loaded on first use."""

from importlib import import_module

from ..engine import Field, Game, Rule, Ruling, Table, cleaned, find_name, read_name

# A game's id, and the package whose RULES are its rules.
PACKAGES = {
    "dam": ".dam",
    "darkterra": ".darkterra",
    "utaemia": ".utaemia",
    "5e": ".fifth_edition",
    "pf2e": ".pathfinder",
}
GAME_IDS = tuple(PACKAGES)

_loaded: dict[str, tuple[Rule, ...]] = {}


def rules_of(game_id: str) -> tuple[Rule, ...]:
    """Return a game's rules, or none if it is not in the catalogue."""
    if game_id in PACKAGES and game_id not in _loaded:
        _loaded[game_id] = import_module(PACKAGES[game_id], __package__).RULES
    return _loaded.get(game_id, ())


def game(game_id: str) -> Game:
    return rules_of(read_name("game", game_id, PACKAGES, "a game"))[0].game


def rules() -> dict[str, Rule]:
    return {rule.id: rule for game_id in PACKAGES for rule in rules_of(game_id)}


def find_rule(name: object) -> Rule:
    if isinstance(name, str):
        for rule in rules_of(name.rpartition("-")[0]):
            if rule.id == name:
                return rule
    known = rules()
    return known[read_name("rule", name, known, "a rule")]


def split_rule(line: object) -> tuple[Rule, str]:
    """Return the rule that a line begins with, and the rest. A game stands for its first rule."""
    first, *rest = cleaned("line", line, "a line of text").split() or [""]
    first = first.rstrip(",:")
    # A line that begins with an id loads only that game.
    for game_id in sorted(PACKAGES, key=lambda each: not first.startswith(each)):
        its_rules = {rule.id: rule for rule in rules_of(game_id)}
        if found := find_name("rule", first, its_rules, "a rule"):
            return its_rules[found], " ".join(rest)
        title, *more_title = game(game_id).title.lower().split()
        if first in (game_id, title):
            rest = rest[1:] if rest[:1] == more_title else rest
            named = its_rules.get(f"{game_id}-{''.join(rest[:1]).rstrip(',:')}")
            return named or rules_of(game_id)[0], " ".join(rest[1:] if named else rest)
    return find_rule(first), " ".join(rest)


def rulings_of(game_id: str) -> dict[str, Ruling]:
    return {ruling.name: ruling for rule in rules_of(game_id) for ruling in rule.rulings}


def tables_of(game_id: str) -> dict[str, Table[object]]:
    return {table.name: table for rule in rules_of(game_id) for table in rule.tables}


def personal_fields(game_id: str) -> tuple[Field[object], ...]:
    """Return the fields that are saved with a character of this game."""
    fields = {field.name: field for rule in rules_of(game_id) for field in rule.fields}
    return tuple(field for field in fields.values() if field.belongs == "character")
