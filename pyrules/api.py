"""The two functions that most programs need."""

from collections.abc import Mapping
from fractions import Fraction
from random import Random, SystemRandom

from .engine import Result, Rule, Setup, drained, read_named
from .engine.play.replay import replay
from .games import catalogue

Named = Mapping[str, object] | None


def set_up(rule: str, inputs: Named = None, rulings: Named = None, tables: Named = None) -> Setup:
    """One set of house tables serves every rule: each takes those that it reads."""
    found = catalogue.find_rule(rule)
    return Setup(found, inputs, rulings, _tables_for(found, tables) if tables else tables)


def _tables_for(rule: Rule, tables: Mapping[str, object]) -> dict[str, object]:
    known = list(catalogue.tables_of(rule.game.id))
    if not (isinstance(tables, Mapping) and tables.keys() <= set(known)):
        every = (name for game_id in catalogue.GAME_IDS for name in catalogue.tables_of(game_id))
        known = list(dict.fromkeys(every))
    named = read_named("table", tables, known, "a house table")
    return {table.name: named[table.name] for table in rule.tables if table.name in named}


def resolve(
    rule: str,
    inputs: Named = None,
    rolls: Named = None,
    rulings: Named = None,
    tables: Named = None,
    *,
    rng: Random | None = None,
) -> Result:
    """Work a rule through. Rolls that are not given come from `rng`, or the system's generator."""
    played = replay(set_up(rule, inputs, rulings, tables), (), rng or SystemRandom(), rolls)
    if played.missing:
        raise played.missing
    return played.result


def odds(
    rule: str, inputs: Named = None, rulings: Named = None, tables: Named = None
) -> dict[str, dict[int | str, Fraction]]:
    """For each of the rule's measures, the exact chance of every value that can happen."""
    from .engine.odds.counting import as_fractions, count_ways  # not needed at launch

    return as_fractions(drained(count_ways(set_up(rule, inputs, rulings, tables))))
