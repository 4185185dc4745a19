import pytest

from pyrules import InputError, odds, resolve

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
