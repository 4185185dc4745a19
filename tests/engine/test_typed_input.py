"""Input as people type it."""

from decimal import Decimal
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pyrules import InputError, resolve
from pyrules.api import set_up
from pyrules.engine import Option

POUNDS_IN_A_KILO = 1 / Fraction("0.45359237")


def read(name, given, rule="dam-fall"):
    required = {"height": 9, "weight": 99} if rule == "dam-fall" else {}
    setup = set_up(rule, required | {name: given})
    return setup[setup.rule.field(name)]


@pytest.mark.parametrize(
    ("typed", "feet"),
    [
        *[(text, 35) for text in ("35", "35ft", "35 Feet", "35'", " 35\u00a0FT. ", "+35", 35.9)],
        *[("5'10\"", 5), ("5\u201912\u201d", 6), ("5' 12", 6), ("5 ft 12 in", 6), ("10 yd", 30)],
        *[("10.5 m", 34), ("10,5 m", 34), ("300 cm", 9), ("0.3048m", 1), ("0.3047 m", 0)],
        *[("1,000", 1000), ("1,0000", 1), ("0,999 km", 3277), ("1,50", 1), ("1 000 ft", 1000)],
        *[("1,234.5", 1234), (Decimal("7.5"), 7), (Fraction(15, 2), 7), ("100000.9", 100_000)],
    ],
)
def test_a_length_is_converted_and_rounded_down(typed, feet):
    assert read("height", typed) == feet


def test_a_bare_number_is_in_the_unit_of_its_game():
    assert read("height", "35", "darkterra-fall") == 35
    assert read("height", "35 ft", "darkterra-fall") == 10


@pytest.mark.parametrize(
    ("typed", "pounds"),
    [
        *[("250 lbs", 250), ("12 st 4 lb", 172), ("12st4", 172), (0.1, Fraction(1, 10))],
        ("113 KG", 113 * POUNDS_IN_A_KILO),
    ],
)
def test_a_weight_is_converted_and_not_rounded(typed, pounds):
    assert read("weight", typed) == pounds


@pytest.mark.parametrize(
    ("name", "typed", "value"),
    [
        *[("hitting", "45%", 45), ("hitting", "45 %", 45), ("hitting", 45.0, 45)],
        *[("surface", "+5", 5), ("surface", "\u22125", -5), ("surface", "- 5 DP", -5)],
        *[("hitting", blank, 30) for blank in ("", " \u00a0", None)],
        ("first_part", " Left\u00a0 LEG ", "left leg"),
        ("impact_armour", "Neck, head", ("head", "neck")),
        (
            "material",
            "Iron Bound Oak Door",
            Option("iron-bound oak door", Fraction("2.8"), "Doors"),
        ),
        ("material", "×1,5", Option("", Fraction("1.5"))),
    ],
)
def test_scores_signs_and_names(name, typed, value):
    assert read(name, typed) == value


@pytest.mark.parametrize(
    ("typed", "dice"),
    [
        ("2d6+3", "2D6+3"),
        ("2D6 + 3", "2D6+3"),
        ("d8", "1D8"),
        ("1-D8", "1D8"),
        ("-2", "-2"),
        ("1-D8 +2", "1D8+2"),
        ("1d8+1d6", "1D8+1D6"),
        ("9+2d6", "2D6+9"),
        ("-1 + d4 + 3 + 2d4", "3D4+2"),
        ("4+3", "7"),
        ("10d6+10d%-999", "10D6+10D100-999"),
    ],
)
def test_dice(typed, dice):
    assert str(read("weapon_damage", typed, "utaemia-fumble")) == dice


def test_a_mistake_in_one_parts_armour_is_named_for_that_part():
    with pytest.raises(InputError) as raised:
        read("armour.Left_Leg", "201")
    assert raised.value.name == "armour.left leg"


@pytest.mark.parametrize(
    ("rule", "feet"), [("5e-fall", 30), ("pf2e-fall", 30), ("utaemia-fall", 29)]
)
def test_a_game_converts_metres_at_its_own_rate(rule, feet):
    assert read("height", "9 m", rule) == feet
    assert read("height", "10 yd", rule) == 30


def test_armour_is_one_number_or_by_part():
    assert set(read("armour", "4").values()) == {4}
    for typed in ({"Head": 3, "left leg": "2"}, "head=3, left_leg=2"):
        worn = {part: number for part, number in read("armour", typed).items() if number}
        assert worn == {"head": 3, "left leg": 2}


@pytest.mark.parametrize(
    ("name", "typed", "cause"),
    [
        *[("height", bad, "is not a length") for bad in ("nan", "inf", "1e999", True, "3 4", "ft")],
        *[("height", float(bad), "is not a length") for bad in ("nan", "inf")],
        ("height", "250 lb", "is a weight, not a length"),
        ("weight", "6 ft", "is a length, not a weight"),
        pytest.param("height", "9" * 10**6, "too long", id="a megabyte of digits"),
        *[("height", bad, "0 to 100,000 ft") for bad in (-1, "-0.5", 100_001, "31 km")],
        *[("weight", bad, "above 0, up to 1,000,000") for bad in (0, "1000000.1")],
        *[("hitting", bad, "0 to 999") for bad in (-1, 1000)],
        ("hitting", "4.5", "not a whole number"),
        *[("surface", bad, "-999 to 999") for bad in (-1000, 1000)],
        *[("armour", bad, "0 to 200") for bad in (-1, 201)],
        ("armour", {"tail": 1}, "not a body part"),
        *[("material", bad, "0 to 100") for bad in (-0.1, 100.1)],
        ("material", "bedrok", "Did you mean bedrock"),
        ("height", "", "required"),
    ],
)
def test_a_mistake_names_its_field_and_its_cause(name, typed, cause):
    with pytest.raises(InputError, match=f"^{name}: .*{cause}"):
        read(name, typed)


@pytest.mark.parametrize(
    "typed",
    [
        "21d6",
        "0d6",
        "1d101",
        "1d0",
        "1d6+1000",
        "1000",
        "2d6x2",
        "d",
        "11d6+10d4",
        "1d8-1d6",
        "2+3-1d6",
        "d6+",
        "d6+999+1",
    ],
)
def test_dice_past_their_limits_are_refused(typed):
    with pytest.raises(InputError, match=r"^weapon_damage: "):
        read("weapon_damage", typed, "utaemia-fumble")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("dam-jump",), "dam-jump"),
        (("dam-charge", {"weight": 9, "height": 9}), "height"),
        (("dam-charge", {"weight": 9}, {}, {"strap": "always"}), "strap"),
        (("dam-charge", {"weight": 9}, {}, {"lots": "big"}), "ruling.lots.*equal, keep_total"),
    ],
)
def test_an_unknown_name_is_refused(arguments, cause):
    with pytest.raises(InputError, match=cause):
        resolve(*arguments)


@given(
    st.integers(1, 400_000),
    st.sampled_from(["", ".5", ".25"]),
    st.sampled_from(["{}", "{:,}"]),
    st.sampled_from(["kg", " KG", "\u00a0kilos ", " Kg."]),
)
def test_spelling_never_changes_an_amount(whole, part, grouping, unit):
    expected = Fraction(f"{whole}{part}") * POUNDS_IN_A_KILO
    assert read("weight", grouping.format(whole) + part + unit) == expected
    assert read("weight", f"{whole}{part.replace('.', ',')}{unit}") == expected
