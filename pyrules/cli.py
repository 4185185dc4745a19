"""The command line, generated from the rules' fields."""

import argparse
import json
import os
import sys
from collections.abc import Mapping, Sequence
from io import TextIOWrapper
from itertools import takewhile
from random import Random
from typing import NoReturn

from . import api
from .engine import Choice, Field, Flag, InputError, PartSet, Rule
from .engine.errors import shortened
from .engine.inputs.fields import Measured
from .engine.inputs.parsing import AMERICAN, read_named, read_pairs
from .engine.inputs.part_fields import ByPart
from .engine.odds.counting import count_ways
from .engine.odds.curve import curve_of, plot
from .engine.play.result import Result
from .engine.render.terminal import write_curve, write_odds, write_result
from .engine.work import drained
from .games import catalogue

LARGEST_TABLES_FILE = 1_000_000


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError("arguments", " ".join(message.split())[:300])


def _field_help(field: Field[object]) -> str:
    text = field.help_line
    if isinstance(field, Measured):
        text += f" A bare number is in {field.unit}."
    if isinstance(field, Choice):
        text += f" One of: {', '.join(field.choices)}."
    ours = ", a stand-in" if field.stand_in else ""
    text += " Required." if field.required else f" Default: {field.default_text}{ours}."
    return text.replace("%", "%%")


def _flags(field: Field[object]) -> list[str]:
    names = [field.name, *(field.name.replace(ours, other) for other, ours in AMERICAN.items())]
    flags = [f"--{name.replace('_', joint)}" for name in names for joint in "-_"]
    return list(dict.fromkeys(flags))


def _rule_parser(rule: Rule) -> _Parser:
    lines = ["rulings (the first is the default):"] if rule.rulings else []
    for ruling in rule.rulings:
        lines += [f"  {ruling.name}={each.value}: {each.meaning}" for each in ruling.readings]
    if rule.tables:
        lines.append(f"house tables: {', '.join(table.name for table in rule.tables)}")
    example = [f"{_flags(field)[0]} {field.example}" for field in rule.fields if field.example]
    parser = _Parser(
        prog=f"pyrules {rule.id}",
        usage="%(prog)s [words] [inputs] [options]",
        description=f"{rule.game.title}: {rule.summary}",
        epilog="\n".join([*lines, " ".join(["example: pyrules", rule.id, *example])]),
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument("words", nargs="*", help="inputs as in chat: a length, NAME=VALUE, a flag")
    inputs = parser.add_argument_group("inputs")
    for field in rule.fields:
        may_stand_alone = isinstance(field, Flag | PartSet)
        inputs.add_argument(
            *_flags(field),
            dest=field.name,
            action="append",
            nargs="?" if may_stand_alone else None,
            const="yes" if may_stand_alone else None,
            metavar=field.metavar,
            help=_field_help(field),
        )
        if isinstance(field, Flag) and field.default:
            negative = _flags(field)[0].replace("--", "--no-")
            inputs.add_argument(negative, dest=field.name, action="append_const", const="no")
    add = parser.add_argument
    roll_help = "a roll of your own: a total, dice such as 5,6, pass, fail or a row's name"
    add("--roll", action="append", default=[], metavar="NAME=VALUE", help=roll_help)
    add("--ruling", action="append", default=[], metavar="NAME=VALUE", help="choose a reading")
    add("--tables", metavar="FILE", help="house tables as JSON, or exported house rules")
    add("--seed", type=int, help="make the dice repeatable")
    add_one_of = parser.add_mutually_exclusive_group().add_argument
    add_one_of("--odds", action="store_true", help="give exact odds, and roll nothing")
    add_one_of("--curve", action="store_true", help="give the harm at every height instead")
    add_one_of("--link", metavar="SITE", help="add the result's link to the page at that address")
    add("--json", action="store_true", help="print JSON, which also names every roll")
    return parser


def _overview() -> str:
    rules = [
        f"  {rule.id:16}{rule.game.title}: {rule.summary}" for rule in catalogue.rules().values()
    ]
    usage = [
        "usage: pyrules RULE [words] [inputs] [options]",
        "",
        "Resolve a rule, or give its exact odds or its curve: pyrules 5e 60ft hp=30/44 raging",
    ]
    return "\n".join([*usage, "", "rules:", *rules, "", "pyrules RULE --help lists its inputs."])


def _read_house(path: str, rule: Rule) -> tuple[dict[str, object], Mapping[str, object]]:
    """The file's rulings for this rule, and its tables."""
    from .campaign.imports.house_file import read_house_file  # most runs have no tables

    try:
        with open(path, "rb") as file:
            data = file.read(LARGEST_TABLES_FILE + 1)
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or "not a file name"
        raise InputError("--tables", f"Cannot read {shortened(path)}: {reason}.") from None
    if len(data) > LARGEST_TABLES_FILE:
        raise InputError("--tables", f"The file is over {LARGEST_TABLES_FILE:,} bytes.")
    try:
        house = read_house_file(data, rule.game.id)
    except InputError as error:
        raise InputError("--tables", error.problem) from None
    names = [ruling.name for ruling in rule.rulings]
    return {name: house.rulings[name] for name in names if name in house.rulings}, house.tables


def _joined(arguments: Sequence[str]) -> list[str]:
    """argparse takes a value such as -20% for an option, unless it is joined to its own."""
    joined: list[str] = []
    for argument in arguments:
        negative = argument[:1] == "-" and argument[1:2].isdigit()
        if negative and joined and joined[-1].startswith("--") and "=" not in joined[-1]:
            joined[-1] += f"={argument}"
        else:
            joined.append(argument)
    return joined


def _answer(arguments: Sequence[str]) -> str:
    if not arguments:
        raise InputError("rule", f"Name one of: {', '.join(catalogue.rules())}.")
    if arguments[0] in ("-h", "--help"):
        return _overview()
    leading = list(takewhile(lambda each: not each.startswith(("--", "-h")), arguments))
    rule, words = catalogue.split_rule(" ".join(leading or arguments[:1]))
    options = _rule_parser(rule).parse_intermixed_args(_joined(arguments[len(leading) :]))
    rulings, tables = _read_house(options.tables, rule) if options.tables else ({}, None)
    inputs = api.read_words(rule, " ".join([words, *options.words]), tables)
    for field in rule.fields:
        if given := getattr(options, field.name):
            if field.name in inputs or (given[1:] and not isinstance(field, ByPart)):
                raise InputError(field.name, "It is given twice.")
            inputs[field.name] = ";".join(given)
    rolls = read_pairs("--roll", "\0".join(options.roll), "\0")
    chosen = read_pairs("--ruling", "\0".join(options.ruling), "\0")
    names = [ruling.name for ruling in rule.rulings]
    rulings |= read_named("ruling", chosen, names, "a ruling of this rule")
    if not (options.odds or options.curve):
        rng = None if options.seed is None else Random(options.seed)
        return _result(api.resolve(rule.id, inputs, rolls, rulings, tables, rng=rng), options)
    if rolls:
        raise InputError("--roll", "Odds cover every roll, so they take none.")
    question = rule.id, inputs, rulings, tables
    if options.json:
        answer = api.odds(*question) if options.odds else api.curve(*question)
        return json.dumps(answer, indent=2, default=str)
    if options.odds:
        setup = api.set_up(*question)
        return write_odds(setup, drained(count_ways(setup)))
    return write_curve(rule, drained(plot(api.set_up_curve(*question), curve_of(rule).field.most)))


def _result(result: Result, options: argparse.Namespace) -> str:
    link = {} if options.link is None else {"link": api.link(result, options.link)}
    if not options.json:
        return "\n\n".join([write_result(result), *link.values()])
    if result.unused:
        print(f"pyrules: rolls given but not used: {', '.join(result.unused)}", file=sys.stderr)
    return json.dumps(result.to_json() | link, indent=2)


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")  # the working has − and ×
    try:
        print(_answer(sys.argv[1:] if arguments is None else arguments), flush=True)
    except InputError as error:
        print(f"pyrules: {error}", file=sys.stderr)
        return 2
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # as after `| head`
    return 0
