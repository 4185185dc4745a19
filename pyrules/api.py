"""The library's functions. Each loads the odds or a renderer only when it is called, since the
page imports this package as it launches.
"""

from collections.abc import Mapping
from fractions import Fraction
from random import Random, SystemRandom
from typing import Any

from .engine import InputError, Rule, Setup
from .engine.errors import quoted
from .engine.inputs.parsing import cleaned, is_blank, read_mapping, read_named, read_whole
from .engine.play.replay import replay
from .engine.play.result import CHAT_LIMIT, Result
from .engine.rules.tables import read_tables
from .engine.work import drained
from .games import catalogue

Named = Mapping[str, object] | None
LONGEST_CHAT = 1_000_000_000


def set_up(rule: str, inputs: Named = None, rulings: Named = None, tables: Named = None) -> Setup:
    """Return a rule, ready to play. It takes only those of the house tables that it reads."""
    found = catalogue.find_rule(rule)
    return Setup(found, inputs, rulings, _tables_for(found, tables))


def set_up_curve(
    rule: str, inputs: Named = None, rulings: Named = None, tables: Named = None
) -> Setup:
    """Return a rule, ready to plot. Its length may be left out."""
    from .engine.odds.curve import curve_of

    read_mapping("input", inputs)
    along = curve_of(catalogue.find_rule(rule))
    if not is_blank(length := (inputs or {}).get(along.field.name)):
        along.field.read(length, {})  # it changes nothing, but a mistake in it is still one
    return set_up(rule, along.at_any_length(inputs or {}), rulings, tables)


def _tables_for(rule: Rule, tables: Named) -> dict[str, object]:
    known = list(catalogue.tables_of(rule.game.id))
    if not read_mapping("table", tables).keys() <= set(known):
        every = (name for game_id in catalogue.GAME_IDS for name in catalogue.tables_of(game_id))
        known = list(dict.fromkeys(every))
    named = read_named("table", tables, known, "a house table")
    return {table.name: named[table.name] for table in rule.tables if table.name in named}


def read_words(rule: Rule, words: str, tables: Named = None) -> dict[str, object]:
    """Return the inputs that a line gives, from the words that follow its rule."""
    from .engine.render.line import read_line

    _, built = read_tables(rule.tables, _tables_for(rule, tables))
    return read_line(rule, cleaned("line", words, "a line of text"), built)


def parse(line: str, tables: Named = None) -> tuple[str, dict[str, object]]:
    """Return the rule and the inputs of a line such as `5e 60ft hp=30/44 raging water`."""
    rule, words = catalogue.split_rule(line)
    return rule.id, read_words(rule, words, tables)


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
    if not isinstance(rng, Random | None):
        raise InputError("rng", f"It must be a random.Random, but it is {quoted(rng)}.")
    played = replay(set_up(rule, inputs, rulings, tables), (), rng or SystemRandom(), rolls)
    if played.missing:
        raise played.missing
    return played.result


def odds(
    rule: str, inputs: Named = None, rulings: Named = None, tables: Named = None
) -> dict[str, dict[int | str, Fraction]]:
    """Return the exact chance of every value that can happen, for each of the rule's measures."""
    from .engine.odds.counting import as_fractions, count_ways

    return as_fractions(drained(count_ways(set_up(rule, inputs, rulings, tables))))


def odds_text(rule: str, inputs: Named = None, rulings: Named = None, tables: Named = None) -> str:
    """Return the odds in a sentence or two, with the risk first."""
    from .engine.odds.counting import count_ways
    from .engine.render.chances import write_headline

    setup = set_up(rule, inputs, rulings, tables)
    return write_headline(setup, drained(count_ways(setup)))


def curve(
    rule: str, inputs: Named = None, rulings: Named = None, tables: Named = None
) -> list[dict[str, Any]]:
    """Return a row for each height, or distance, at which the harm or a risk changes."""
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


def _check_result(result: object, who: object) -> None:
    if not isinstance(result, Result):
        raise InputError("result", f"It must come from resolve, but it is {quoted(result)}.")
    if not isinstance(who, str):
        raise InputError("who", f"A name must be text, but it is {quoted(who)}.")


def chat(result: Result, who: str = "", limit: int = CHAT_LIMIT) -> str:
    """Return a message of up to `limit` characters: the name, the sentence, dice and working."""
    from .engine.render.chat import write_chat

    _check_result(result, who)
    return write_chat(result, who, read_whole("limit", limit, 1, LONGEST_CHAT))


def link(result: Result, site: str, who: str = "") -> str:
    """Return the address that shows the result, on the page that is published at `site`."""
    from .engine.render.links import write_link

    _check_result(result, who)
    if not isinstance(site, str) or len(site.split()) != 1:
        raise InputError("site", "Give the page's address, such as https://example.org/falls/.")
    home = site.strip().partition("#")[0]
    return f"{home}#{write_link(catalogue.find_rule(result.rule), result, who)}"


def rules() -> dict[str, dict[str, Any]]:
    """Return every rule by its id, with its inputs and rulings, in JSON's own types."""
    from .engine.render.description import describe_rule

    return {rule.id: describe_rule(rule) for rule in catalogue.rules().values()}
