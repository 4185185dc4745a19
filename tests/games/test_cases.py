import pytest

from .cases import CASES, check_odds, check_result


@pytest.mark.parametrize("case", CASES["resolve"], ids=lambda case: case["name"])
def test_worked_result(case):
    check_result(case)


@pytest.mark.parametrize("case", CASES["odds"], ids=lambda case: case["rule"])
def test_worked_odds(case):
    check_odds(case)
