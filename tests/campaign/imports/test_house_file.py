import json

import pytest

from pyrules import InputError
from pyrules.campaign.imports.house_file import read_house_file
from pyrules.cli import main
from tests.campaign.device import Device
from tests.campaign.sample import VERSION_1

SNOW = {"deep snow": "0.4"}
EXPORT = Device({"ruling/dam/lots": "keep_total", "table/dam/materials": SNOW}).export("house")
either_format = pytest.mark.parametrize("data", [VERSION_1, EXPORT], ids=["format 1", "format 4"])


@either_format
@pytest.mark.parametrize(("option", "taken"), [([], 40), (["--ruling", "lots=equal"], 44)])
def test_an_exports_rulings_apply_unless_an_option_says_otherwise(
    data, option, taken, tmp_path, capsys
):
    """40 damage in 11 lots: each rounds to 4, unless the ruling keeps the total."""
    (file := tmp_path / "house.json").write_bytes(data)
    fall = ["dam-fall", "--height", "35", "--weight", "250", "--roll", "hits=11", "--json"]
    assert main([*fall, "--tables", str(file), *option]) == 0
    wounds = json.loads(capsys.readouterr().out)["outcome"]["wounds"]
    assert sum(wound["after"] for wound in wounds) == taken


@either_format
def test_an_export_gives_only_the_games_own_house_rules(data):
    dam, utaemia = read_house_file(data, "dam"), read_house_file(data, "utaemia")
    assert (dam.rulings, dam.tables) == ({"lots": "keep_total"}, {"materials": SNOW})
    assert (utaemia.rulings, utaemia.tables) == ({}, {})


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_plain_object_holds_tables_by_name(encoding):
    data = ' {"materials": {"névé": 0.4}}\r\n'.encode(encoding)
    assert read_house_file(data, "dam").tables == {"materials": {"névé": 0.4}}


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b" ", "empty"),
        (b"snow,0.4", "JSON object of tables, or a backup"),
        (b"{} {}", "more after the end"),
        (b'{"a": ' * 9999, "nested too deeply"),
        (b'{"materials": {"snow": 1, "snow": 2}}', "snow twice"),
        (EXPORT.replace(b'"0.4"', b"[]"), "table/dam/materials is damaged"),
    ],
    ids=lambda each: str(each)[:20],
)
def test_a_bad_file_gets_its_cause(data, cause):
    with pytest.raises(InputError, match=cause):
        read_house_file(data, "dam")
