import json
import zlib
from base64 import b64encode
from random import Random

import pytest
from hypothesis import example, given

import pyrules
from pyrules import InputError
from pyrules.campaign.characters import LONGEST_NAME
from pyrules.campaign.clock import Moment
from pyrules.campaign.entries import MANY_ENTRIES, MOST_ENTRIES, Entry, Working
from pyrules.campaign.storage import items
from pyrules.campaign.storage.backup import LARGEST_BACKUP
from pyrules.campaign.storage.packing import LARGEST_WORKING, Wording, lay_out
from pyrules.engine.frozen import replace
from pyrules.games.body import PARTS
from tests.campaign.device import NOW, Device
from tests.campaign.made import fall, result_of
from tests.games.strategies import scenes


def logged(results, who="Sir Bors"):
    """A device with a log of these results, under ids as long as the page's."""
    rng, values = Random(0), {}
    for number, result in enumerate(results):
        key = f"{rng.getrandbits(80):020x}"
        entry = Entry(NOW + number, "dam", Moment(12, number + 1), character="c" * 20, who=who)
        told = {name: getattr(result, name) for name in ("title", "sentence", "brief", "rule")}
        entry = replace(entry, **told, marks=tuple(result.marks))
        values |= {f"entry/{key}": entry, f"working/{key}": Working(result)}
    return Device(values)


@pytest.mark.parametrize(("armoured", "most"), [(False, 1050), (True, 1200)])
def test_a_35_ft_fall_takes_few_bytes_of_a_backup(armoured, most):
    rng, results = Random(1), []
    for _ in range(200):
        inputs = {"height": 35, "weight": rng.randint(90, 300), "hitting": rng.randint(20, 70)}
        if armoured:
            inputs["armour"] = {part: rng.randint(0, 8) for part in PARTS}
            inputs["impact_armour"] = rng.sample(PARTS, 2)
        results.append(pyrules.resolve("dam-fall", inputs, rng=rng))
    average = len(logged(results).export()) / len(results)
    assert average <= most


def test_the_log_holds_50_000_entries_and_warns_well_before_it_is_full():
    assert MOST_ENTRIES >= 50_000
    assert MANY_ENTRIES <= MOST_ENTRIES * 0.8


def longest_table():
    rng = Random(0)
    names = ("".join(chr(rng.randint(0x20000, 0x2A000)) for _ in range(40)) for _ in range(100))
    return {name: str(rng.randint(1, 999) / 100) for name in names}


HEAVIEST = {
    "inputs": {
        "height": 9999,
        "weight": 999_999,
        "armour": {part: 101 + 7 * place for place, part in enumerate(PARTS)},
        "impact_armour": PARTS[::2],
    },
    "rolls": {"hits": 20, "knockout_save": "fail"},
    "tables": {"materials": longest_table()},
}


@given(scenes())
@example(("dam-fall", HEAVIEST))
@example(("utaemia-fall", {"inputs": {"height": 1000, "ground": "jagged rock"}}))
def test_a_log_full_of_any_result_fits_a_backup(scene):
    result = result_of(scene)
    device = logged([result], who="🎲" * LONGEST_NAME)
    lines = [f',\n["{key}",{text}]' for key, text in device.texts.items() if "wording" not in key]
    assert len("".join(lines)) * MOST_ENTRIES < LARGEST_BACKUP * 0.9
    assert len(lay_out(Working(result))) < LARGEST_WORKING / 2


def test_an_entry_keeps_its_words_after_the_games_wording_changes(monkeypatch):
    old = fall()
    device = Device({"working/old": Working(old)})
    new = replace(old, steps=tuple(replace(step, text="Reworded") for step in old.steps))
    monkeypatch.setattr(items, "choose_wording", lambda _: Wording(lay_out(Working(new))))
    device.put({"working/new": Working(new)})
    assert sum(key.startswith("wording/") for key in device.texts) == 2
    assert device.values() == {"working/old": Working(old), "working/new": Working(new)}


def test_a_working_says_when_its_wording_is_gone_or_is_another():
    device = Device({"working/a": Working(fall())})
    [wording] = [key for key in device.texts if key.startswith("wording/")]
    for text in (None, '"junk"', "7", Wording(b"other").text):
        device.texts[wording] = text
        with pytest.raises(InputError, match=r"wording .* missing or damaged"):
            device["working/a"]


@pytest.mark.parametrize(
    ("change", "problem"),
    [
        (lambda data: data[:-8], "changed or cut"),
        (lambda data: data[:40] + data[40:].swapcase(), "changed or cut"),
        (lambda data: "é", "changed or cut"),
        (lambda data: b64encode(zlib.compress(b" " * 10**7)).decode(), "far too much"),
    ],
)
def test_packed_text_that_was_tampered_with_is_refused(change, problem):
    device = Device({"working/a": Working(fall())})
    wording, data = json.loads(device.texts["working/a"])
    device.texts["working/a"] = json.dumps([wording, change(data)])
    with pytest.raises(InputError, match=problem):
        device["working/a"]


def test_an_outcome_that_this_version_does_not_know_is_kept_whole():
    result = fall()
    result = replace(result, outcome={**result.outcome, "omens": ["", None, 3]})
    assert Device({"working/a": Working(result)})["working/a"].result == result
