"""Cases worked out from the rules. The shipped runtime runs these too, so no pytest here."""

import json
from fractions import Fraction
from pathlib import Path

import pyrules

CASES = json.loads(Path(__file__).with_name("cases.json").read_bytes())


def in_any_order(outcome):
    return {**outcome, "effects": sorted(outcome["effects"], key=lambda effect: effect["kind"])}


def check_result(case):
    try:
        result = pyrules.resolve(case["rule"], case["inputs"], case["rolls"], case["rulings"])
    except pyrules.InputError as error:
        named = error.name
    else:
        named = None
        assert in_any_order(result.to_json()["outcome"]) == in_any_order(case["outcome"])
        assert result.to_json()["unused"] == []
        assert result.to_json()["carried"] == case.get("carried", result.carried)
    assert named == case.get("error_names")


def check_odds(case):
    odds = pyrules.odds(case["rule"], case["inputs"], case["rulings"])
    assert odds.keys() == case["odds"].keys()
    for measure, expected in case["odds"].items():
        found = {str(value): chance for value, chance in odds[measure].items()}
        assert found == {value: Fraction(chance) for value, chance in expected.items()}
