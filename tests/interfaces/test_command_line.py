import json
import re
import shlex

import pytest

import pyrules
from pyrules.cli import main
from pyrules.games import catalogue

WALL = 'dam-fall --height "35 ft" --weight 250'
SNOW = '{"materials": {"névé": 0.5}}'


@pytest.fixture
def run(capsys):
    def run(line):
        try:
            status = main(shlex.split(line))
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run


def test_text_has_the_sentence_the_working_and_the_defaults(run):
    status, text, _ = run(f"{WALL} --roll hits=5,6 --ruling lots=keep_total")
    assert status == 0
    assert text.startswith("D.A.M. fall: Falls 35 ft, ")
    assert "Eleven Wound Levels of 3 or 4, making 40 in all." in text
    assert "Wound Levels [2D10 5+6, typed]" in text
    assert "Hitting: 30 (stand-in)" in text


def test_json_is_the_result_and_a_seed_repeats_it(run):
    first, again, other = (json.loads(run(f"{WALL} --json --seed {n}")[1]) for n in (1, 1, 2))
    assert first == again != other
    assert pyrules.resolve("dam-fall", first["inputs"], first["rolls"]).outcome == first["outcome"]


@pytest.mark.parametrize(
    ("line", "inputs"),
    [
        (
            "darkterra-fall --height 9 --size-dmr -20% --no-controlled",
            {"size_dmr": "-20", "controlled": "no"},
        ),
        (
            "darkterra-fall --height 9 --safe_fall 5 --controlled no",
            {"safe_fall": "5", "controlled": "no"},
        ),
        (
            "utaemia-fumble --strapped --weapon-damage '2D6 + 3'",
            {"strapped": "yes", "weapon_damage": "2D6+3"},
        ),
        (
            f"{WALL} --armour head=3 --armour 'left leg=2'",
            {"armour.head": "3", "armour.left leg": "2"},
        ),
        (f"{WALL} --impact-armor head,neck", {"impact_armour.neck": "yes"}),
    ],
)
def test_each_kind_of_input(run, line, inputs):
    assert json.loads(run(f"{line} --json")[1])["inputs"].items() >= inputs.items()


@pytest.mark.parametrize(
    "line",
    [
        "5e 60ft hp=30/44 raging",
        "'5e 60 ft hp=30/44 raging'",
        "5e-fall --hp 30 60ft --raging --max-hp 44",
    ],
)
def test_the_words_of_a_chat_line_mix_with_options(run, line):
    inputs = {"height": "60 ft", "hp": "30", "max_hp": "44", "raging": "yes"}
    assert json.loads(run(f"{line} --json")[1])["inputs"] == inputs


def test_an_unused_roll_is_reported(run):
    assert "not used\n  limb" in run(f"{WALL} --roll limb=3")[1]
    assert "not used: limb" in run(f"{WALL} --roll limb=3 --json")[2]


def test_odds(run):
    line = "utaemia-strain --injury sprain --odds"
    assert json.loads(run(f"{line} --json")[1]) == {"loses_turns": {"0": "3/4", "1": "1/4"}}
    assert "25% to lose a turn or more." in run(line)[1]


def cells(text):
    return [re.split(r" {3,}", line.strip()) for line in text.splitlines()]


def test_the_odds_have_headings_and_fold_each_tail_into_a_line(run):
    # 5D6 is 5 or 6 in 6 rolls of 7,776, and 7 in 15 more.
    rows = cells(run("5e-fall --height 50 --odds")[1])
    assert rows[2:5] == [
        ["Damage taken", "Chance", "This or more"],
        ["5 to 6", "under 0.1%", "100%"],
        ["7", "0.2%", "over 99.9%"],
    ]
    assert rows[-1] == ["29 to 30", "under 0.1%", "under 0.1%"]
    assert len(json.loads(run("5e-fall --height 50 --odds --json")[1])["damage_taken"]) == 26


def test_a_curve(run):
    rows = cells(run("5e-fall --hp 4 --curve")[1])
    assert rows[2] == ["Height (ft)", "Least", "Mean", "Most", "To drop to 0"]
    assert rows[4] == ["10 to 19", "1", "3.5", "6", "50%"]
    assert rows[-1] == ["200 or more", "20", "70", "120", "100%"]
    assert json.loads(run("5e-fall --hp 4 --curve --json")[1])[1]["risks"] == {"down": "1/2"}
    assert "stops at 30 m" in run("darkterra-fall --curve")[1]


def test_a_link(run):
    line = "5e-fall --height 10 --roll damage=4 --link https://a.test/"
    address = "https://a.test/#5e-fall?height=10+ft&typed=damage&roll.damage=4"
    assert run(line)[1].splitlines()[-1] == json.loads(run(f"{line} --json")[1])["link"] == address


@pytest.mark.parametrize("rule", catalogue.rules().values(), ids=lambda rule: rule.id)
def test_help_lists_every_input_and_its_example_runs(run, rule):
    assert rule.id in run("--help")[1]
    status, text, _ = run(f"{rule.id} --help")
    assert status == 0
    assert all(f"--{field.name.replace('_', '-')}" in text for field in rule.fields)
    assert run(text.rpartition("example: pyrules")[2])[0] == 0


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("", "dam-fall"),
        ("dam-jump", "dam-jump"),
        ("dam-fall --height 9", "weight"),
        (f"{WALL} --colour red", "--colour"),
        (f"{WALL} --height 9", "height: It is given twice"),
        (f"{WALL} 9ft", "height: It is given twice"),
        ("5e 60ft bogus", '"bogus"'),
        (f"{WALL} --roll hits", "--roll"),
        (f"{WALL} --roll hits=99", "2 to 20"),
        (f"{WALL} --seed x", "--seed"),
        (f"{WALL} --odds --roll hits=9", "--roll"),
        (f"{WALL} --odds --link https://a.test/", "--link"),
        (f"{WALL} --link ''", "site"),
        ("dam-charge --weight 9 --curve", "no curve"),
        (f"{WALL} --tables absent.json", "absent.json"),
    ],
)
def test_a_mistake_exits_2_with_one_line(run, line, cause):
    status, text, complaint = run(line)
    assert (status, text, complaint.count("\n")) == (2, "", 1)
    assert cause in complaint


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_tables_file_as_any_editor_saves_it(run, tmp_path, encoding):
    (file := tmp_path / "house.json").write_text(SNOW + "\r\n", encoding)
    text = run(f"{WALL} --material Névé --tables '{file}' --json")[1]
    assert json.loads(text)["outcome"]["damage"] == 20


@pytest.mark.parametrize(
    ("contents", "cause"),
    [
        (b"", "empty"),
        (SNOW[:14].encode(), "cut off"),
        (SNOW.encode("cp1252"), "UTF-8"),
        (b'{"body": {}, "body": {}}', "body twice"),
        pytest.param(b" " * 1_000_001, "over 1,000,000 bytes", id="too large"),
    ],
)
def test_a_bad_tables_file_is_refused(run, tmp_path, contents, cause):
    (file := tmp_path / "house.json").write_bytes(contents)
    status, _, complaint = run(f"{WALL} --tables '{file}'")
    assert status == 2
    assert cause in complaint


@pytest.mark.parametrize(("option", "lots"), [("", "keep_total"), ("--ruling Lots=equal", "equal")])
def test_an_exports_rulings_apply_unless_the_command_gives_its_own(run, tmp_path, option, lots):
    export = [
        {"format": "hard-landing", "version": 1, "items": 2},
        ["ruling/dam/lots", "keep_total"],
        ["ruling/utaemia/strap", "up_only"],
    ]
    (file := tmp_path / "house.json").write_text(json.dumps(export))
    assert (
        json.loads(run(f"{WALL} --tables '{file}' {option} --json")[1])["rulings"]["lots"] == lots
    )
    assert run(f"utaemia-strain --injury sprain --tables '{file}'")[0] == 0
