"""The library's functions. Each loads the odds or a renderer only when it is called, since the
page imports this package as it launches.
"""

from collections.abc import Mapping
from fractions import Fraction
from random import Random, SystemRandom
from typing import Any

from .engine import InputError, Rule, Setup
from .engine.inputs.parsing import is_blank, read_mapping, read_named
from .engine.play.replay import replay
from .engine.play.result import Result
from .engine.work import drained
from .games import catalogue

Named = Mapping[str, object] | None


def set_up(rule: str, inputs: Named = None, rulings: Named = None, tables: Named = None) -> Setup:
    """One set of house tables serves every rule: each takes those that it reads."""
    found = catalogue.find_rule(rule)
    return Setup(found, inputs, rulings, _tables_for(found, tables) if tables else tables)


def set_up_curve(
    rule: str, inputs: Named = None, rulings: Named = None, tables: Named = None
) -> Setup:
    """The length may be left out."""
    from .engine.odds.curve import curve_of

    read_mapping("input", inputs)
    along = curve_of(catalogue.find_rule(rule))
    if not is_blank(length := (inputs or {}).get(along.field.name)):
        along.field.read(length, {})  # it changes nothing, but a mistake in it is still one
    return set_up(rule, along.at_any_length(inputs or {}), rulings, tables)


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
    from .engine.odds.counting import as_fractions, count_ways

    return as_fractions(drained(count_ways(set_up(rule, inputs, rulings, tables))))


def odds_text(rule: str, inputs: Named = None, rulings: Named = None, tables: Named = None) -> str:
    """The odds in a sentence or two, with the risk first."""
    from .engine.odds.counting import count_ways
    from .engine.render.chances import headline

    setup = set_up(rule, inputs, rulings, tables)
    return headline(setup, drained(count_ways(setup)))


def curve(
    rule: str, inputs: Named = None, rulings: Named = None, tables: Named = None
) -> list[dict[str, Any]]:
    """A row for each height, or distance, at which the harm or a risk changes."""
    from .engine.odds.curve import curve_of, plot

    setup = set_up_curve(rule, inputs, rulings, tables)
    field, kinds = curve_of(setup.rule).field, [risk.kind for risk in setup.rule.risks(setup)]
    return [
        {
            field.name: point.length,
            "up_to": last,
            "least": point.least,
            "mean": point.mean,
            "most": point.most,
            "risks": dict(zip(kinds, point.risks, strict=True)),
        }
        for point, last in drained(plot(setup, field.most)).spans()
    ]


def link(result: Result, site: str, who: str = "") -> str:
    """The address that shows the result, on a copy of the page that is published at `site`."""
    from .engine.render.links import write_link

    if not isinstance(site, str) or len(site.split()) != 1:
        raise InputError("site", "Give the page's address, such as https://example.org/falls/.")
    home = site.strip().partition("#")[0]
    return f"{home}#{write_link(catalogue.find_rule(result.rule), result, who)}"


def rules() -> dict[str, dict[str, Any]]:
    """By id, every rule with its inputs and rulings, in JSON's own types."""
    from .engine.render.description import described

    return {rule.id: described(rule) for rule in catalogue.rules().values()}
