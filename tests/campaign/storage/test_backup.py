import json
import re
from pathlib import Path

import pytest

from pyrules import InputError
from pyrules.campaign.characters import make_character
from pyrules.campaign.storage import backup, json_text
from pyrules.engine.work import drained
from tests.campaign.device import Device, imported, read

NAME = '<b>Zoë</b> "龍" \\ 🎲 ]}\\'
ORIGINAL = Device({"character/z": make_character(NAME, "dam", {"weight": "60 kg"})})
ORIGINAL.save("C0", "dam", weight="90").save("C1", "5e").stun("c0", 3).fall("c1", damage=9)
TEXT = ORIGINAL.export().decode()


@pytest.mark.parametrize(
    "data",
    [
        TEXT.encode(),
        TEXT.replace("\n", "\r\n").encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.encode("cp1252"),
        f"\n  {TEXT}\n\n".encode(),
        json.dumps(json.loads(TEXT), indent=4, ensure_ascii=False, sort_keys=True).encode(),
        json.dumps(json.loads(TEXT), ensure_ascii=False).encode(),
    ],
    ids=["as written", "Notepad", "UTF-16", "ANSI", "padded", "reformatted", "on one line"],
)
def test_a_backup_survives_windows_mail_and_editors(data):
    restored, plan = imported(data), ORIGINAL.plan(data)
    kept = {key: each for key, each in ORIGINAL.values().items() if not key.startswith("roll/")}
    assert restored.values() == kept
    assert restored.export().isascii()
    assert (plan.new, plan.differences, plan.notes) == ((), (), ())


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("", "empty"),
        ("name,weight", "not a Hard Landing backup"),
        ('[{"format": "other"}]', "not a Hard Landing backup"),
        (TEXT.replace('"version": 4', '"version": 5'), "newer version"),
        (TEXT.replace('"version": 4', '"version": "4"'), "version number"),
        (TEXT.replace('"everything"', "[]"), "what it holds"),
        (TEXT[: TEXT.index("\n") + 1] + "[" * 100_000, "nested too deeply"),
        (TEXT.replace('"at":[1,', f'"at":[{"9" * 5000},'), "far too long"),
        (TEXT.replace('"game":', '"game":"5e","game":'), "game twice"),
        (TEXT.replace('"game":', '"game"'), "broken at line 2"),
        (TEXT.replace("character/c1", "character/c0"), "character/c0 twice"),
        (TEXT.replace("character/c1", "draft/c1"), "unknown key"),
        (TEXT.replace("character/c1", "character/<c1>"), "unknown key"),
        (TEXT.replace(TEXT.splitlines()[1], "7,"), "Item 1 is not a key and a value"),
        (TEXT.replace(TEXT.splitlines()[1], ""), "not the number in its header"),
        (TEXT + TEXT, "broken after item"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_file_gets_its_cause(data, cause):
    with pytest.raises(InputError, match=cause):
        read(data.encode())


def test_a_file_that_is_not_text_says_so():
    with pytest.raises(InputError, match="not text"):
        read(b"\x89PNG\r\n")


def test_a_file_cut_off_anywhere_says_so():
    for length in range(1, len(TEXT) - 1, 7):
        with pytest.raises(InputError, match="cut off"):
            read(TEXT[:length].encode())


def test_a_file_over_the_limit_is_refused_by_its_size():
    backup.check_size(backup.LARGEST_BACKUP)
    with pytest.raises(InputError, match="MB at most"):
        backup.check_size(backup.LARGEST_BACKUP + 1)


def test_an_unreadable_row_is_reported_and_does_not_spoil_the_file():
    writer = backup.Writer()
    bad = [("entry/a", '{"time":'), ("working/a", "7")]
    items = writer.batch([*bad, ("clock/dam", "[1,2]"), ("entry/gone", None)])
    assert read((writer.header("part") + items + writer.END).encode()).texts == {
        "clock/dam": "[1,2]"
    }
    assert writer.unreadable == bad


@pytest.mark.parametrize("stretch", range(2, 9))
def test_brackets_in_text_are_not_nesting_wherever_the_check_pauses(monkeypatch, stretch):
    monkeypatch.setattr(json_text, "_AT_ONCE", stretch)
    start = json.dumps(['\\"[' * 300, "\\" * 7])[:-1] + ","
    drained(json_text.check_nesting("file", start + "[" * (json_text.DEEPEST - 1)))
    with pytest.raises(InputError, match="nested too deeply"):
        drained(json_text.check_nesting("file", start + "[" * json_text.DEEPEST))


def test_the_manuals_example_imports():
    manual = (Path(__file__).parents[3] / "docs" / "storage.md").read_text("utf-8")
    [example] = re.findall("```json\n(.*?)```", manual, re.DOTALL)
    assert "Bors" in imported(example.encode()).describe("dam")
