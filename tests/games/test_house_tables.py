import pytest

from pyrules import InputError, odds, resolve
from pyrules.engine import MissingRowError

WALL = {"height": 35, "weight": 250}


def parts(result):
    return [wound["part"] for wound in result.outcome["wounds"]]


def test_the_body_chart_and_logical_parts_can_be_changed():
    tables = {"body": {"head": "1-2", "neck": "03 to 10"}, "logical_parts": {"neck": "Back"}}
    result = resolve("dam-fall", WALL, {"hits": 3, "part_1": 3}, tables=tables)
    assert parts(result) == ["neck", "back", "back"]
    assert result.tables == {
        "body": {"head": "1-2", "neck": "3-10"},
        "logical_parts": {"neck": "back"},
    }
    assert "Body chart (house)" in [note["title"] for note in result.to_json()["notes"]]


def test_a_further_material_is_marked_as_a_stand_in():
    tables = {"materials": {"Deep Snow": "0,4"}}
    found = resolve("dam-fall", WALL | {"material": "deep snow"}, tables=tables).to_json()
    assert found["outcome"]["damage"] == 16
    assert [s["origin"] for s in found["steps"] if s["label"] == "Material"] == ["stand-in"]


def test_an_added_row_carries_a_high_fall():
    tables = {"high_falls": {"31-40": "2d10 x 4 + 5"}}
    result = resolve("darkterra-fall", {"height": 40}, {"damage": 9}, tables=tables)
    assert result.outcome["damage"] == 41
    assert max(odds("darkterra-fall", {"height": 31}, tables=tables)["damage_taken"]) == 85 * 5
    with pytest.raises(InputError, match="stops at 40 m"):
        resolve("darkterra-fall", {"height": 41}, tables=tables)


@pytest.mark.parametrize(("roll", "damage"), [(3, 0), (4, 2), (25, 2), (26, 9)])
def test_crit_thresholds_can_be_changed(roll, damage):
    inputs, tables = {"height": 19, "safe_fall": 50}, {"crits": {"ultra": 3, "crit": "50%"}}
    result = resolve("darkterra-fall", inputs, {"skill": roll, "damage": 9}, tables=tables)
    assert result.outcome["damage"] == damage


def test_the_fumble_rows_from_87_can_be_changed():
    tables = {"fumble": {"sudden_death": "none", "head_blow": "87-91"}}
    assert (
        resolve("utaemia-fumble", {}, {"chart": 87}, tables=tables).outcome["result"] == "head_blow"
    )
    assert "sudden_death" not in odds("utaemia-fumble", tables=tables)["result"]


@pytest.mark.parametrize(
    ("rule", "tables", "cause"),
    [
        ("darkterra-fall", {"body": {"head": "1-5"}}, "Gap: nothing covers 6-8"),
        ("darkterra-fall", {"body": {"head": "1-9"}}, "Overlap: head and neck both cover 9"),
        ("darkterra-fall", {"body": {"right foot": "97-99"}}, "Gap: nothing covers 100"),
        ("darkterra-fall", {"body": {"head": "8-1"}}, "runs backwards"),
        ("darkterra-fall", {"high_falls": {"35-40": "9"}}, "Gap: nothing covers 31-34"),
        ("darkterra-fall", {"high_falls": {"30-40": "9"}}, "start at 31"),
        ("darkterra-fall", {"high_falls": {str(n): "9" for n in range(31, 132)}}, "100 rows"),
        ("darkterra-fall", {"cake": {}}, "cake.*not a house table"),
        ("utaemia-fumble", {"fumble": {"sudden_death": "86-87"}}, "start at 87"),
        ("dam-charge", {"materials": {"Bedrock": 1}}, "The game prints that one"),
        ("dam-charge", {"logical_parts": {"head": "tail"}}, "tail.*not a body part"),
    ],
)
def test_a_bad_table_is_refused_with_its_numbers(rule, tables, cause):
    with pytest.raises(InputError, match=cause):
        resolve(rule, tables=tables)


@pytest.mark.parametrize(
    ("material", "damage"),
    {
        "mattress": 30, "hay": 40, "snow": 60, "water": 60, "mud": 80, "grass": 100, "sand": 100,
        "earth": 120, "wooden floor": 200, "wooden wall": 200, "stone floor": 410,
        "stone wall": 410,
    }.items(),
)  # fmt: skip
def test_a_common_surface_is_a_stand_in_that_a_house_row_replaces(material, damage):
    inputs = {"height": 11, "weight": 1000, "material": material}
    result = resolve("dam-fall", inputs)
    assert result.outcome["damage"] == damage
    assert [step.origin for step in result.steps if step.label == "Material"] == ["stand-in"]
    house = {"materials": {material.replace(" ", "-"): 7}}
    assert resolve("dam-fall", inputs, tables=house).outcome["damage"] == 700


def missing_row(inputs, rolls=None, tables=None):
    with pytest.raises(MissingRowError) as raised:
        resolve("darkterra-fall", inputs, rolls, tables=tables)
    return raised.value


def test_a_high_fall_is_offered_rows_that_continue_the_pattern():
    error = missing_row({"height": 46})
    rows = {"31-35": "2D10x3+5", "36-40": "2D10x4", "41-45": "2D10x4+5", "46-50": "2D10x5"}
    assert (error.table.name, error.row, error.offer) == ("high_falls", "31-46", rows)
    result = resolve("darkterra-fall", {"height": 46}, {"damage": 9}, tables={"high_falls": rows})
    assert result.outcome["damage"] == 45


def test_the_offer_runs_on_from_house_rows_and_covers_a_failed_skill_roll():
    inputs, tables = {"height": 43, "safe_fall": 10}, {"high_falls": {"31-33": "9"}}
    offer = missing_row(inputs, {"skill": "crit"}, tables).offer
    assert offer == {"34-35": "2D10x3+5", "36-40": "2D10x4", "41-45": "2D10x4+5"}


def test_nothing_is_offered_past_what_a_table_can_hold():
    offer = missing_row({"height": 530}).offer
    assert resolve("darkterra-fall", {"height": 530}, tables={"high_falls": offer}).wounds
    assert missing_row({"height": 531}).offer == {}
    assert missing_row({"height": 1006}, tables={"high_falls": {"31-1000": "9"}}).offer == {}
