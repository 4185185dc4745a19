"""Between them, these run nearly every action and open every dialog."""

import json
from pathlib import Path

from tests.app.simulated.page import Page
from tests.app.simulated.tab import Device
from tests.app.stocked import format_1_device, old_device
from tests.campaign.sample import VERSION_1, VERSION_2, VERSION_3

FACTS = [
    ("report_device", fact, True)
    for fact in ("can_stay_awake", "can_install", "can_share", "safari_tab")
]


def make_party():
    app = Page("dam-fall", early=FACTS).save_character("Ann", weight=100)
    return app.save_character("Bors", weight=250).roll(6, "pass", 11)


def close_dialogs(app):
    for _ in app.runner.app.dialogs:
        app.send("discard_dialog")
    return app


def fill_form():
    app = Page("dam-throw?ruling.parts=anywhere").tap("Use mine").tap("Fall")
    app.fill(height=10, first_part="head")
    app.tap("Head").tap("#form-material").tap("#all-surfaces").tap("cobbles")
    app.tap("#form-material").fill(surface=2).tap("Use it")
    app.tap("#form-material").fill(search="jelly", times="0.5").tap("Add this one")
    app.tap("#more").tap("Armour by part").tap("Copy left to right").tap("Done")
    app.tap("#fold-odds").odds().send("slide_ruler", "height", "10", 80).odds()
    slider = next(each for each in app.controls() if each.get("type") == "range")
    app.type(slider.get("name"), 1).tap("Places").fill(name="Pit").tap("Save")
    close_dialogs(app).tap("Places").tap("Link to Pit")
    close_dialogs(app).tap("Places").tap("Pit").tap("Places").tap("Delete Pit")
    close_dialogs(app).type("own_dice", "yes").tap("Roll").tap("Cancel").tap("Roll")
    app.tap("1").tap("Next").tap("Back").tap("Roll this one").tap_outside().tap("Keep editing")
    assert app.tap("Roll the rest").inputs("material") == ["jelly"]
    app.ask().type("own_dice", "no").switch_game("darkterra").fill(height=33).roll()
    assert app.tap("Continue the pattern").inputs("height")[-1] == "33 m"


def count_hit_points():
    app = Page("pf2e-fall", early=[("roll_early", {"height": "30"})])
    app.save_character("Valeros", max_hp=78).save_character("Kyra", max_hp=5).fill(height=90)
    app.tap("Grab an Edge").fill(edge=60).roll("success").tap("Fall the last 30 ft")
    app.tap("Group").tap("Gentle Landing").type("gentle_landing", "yes").tap("Done")
    app.tap("#more").tap("Temporary hit points").back().back()
    app.tap("#fold-odds").odds().tap("Hit points").type("hp", 3).tap("Done")
    assert "3" in app.roll().inputs("hp")[-2:]
    for number in range(7):
        app.save_character(f"Orc {number}", max_hp=9)
    assert app.tap("#all-names").tap("Done").roll().roll().go("log").tap("Older").lines()


def fix_rolls():
    app = make_party().fix(height=45).tap("Undo").tap("Redo").wait(6)
    app.tap("Fix this roll").fill(height=9).tap("Cancel").tap("Discard")
    shared = Page("darkterra-fall").roll(9, 2).tap("Shared out")
    assert shared.result.rulings["unskilled"] == "shared"
    assert "Keep the total" in app.ask().tap("#open-last-roll").tap("In all").text()
    app.open_die("part_11").fill(word=app.control("word").children[1].get("value"))
    app.open_die("hits").tap("#reroll").pick("Bors").roll().tap("Save as a character")
    app.fill(foe="yes").tap("Save").ask().tap("Group").roll().tap("Ann", "result").share("Send")
    app.shell.lends_clipboard = False
    assert "Copy it from here" in app.tap("Share").tap("Copy link").text()
    app.open_entry(-1).tap("Share").tap("Copy text")
    close_dialogs(app).open_entry(-1).tap("Copy from here")
    assert (
        "60 ft" in close_dialogs(app).open_entry(-1).tap("Try other inputs").fix(height=60).text()
    )
    app.open_entry().tap("Delete").fill(filter="rule dam-fall").tap("Copy this page")


def tend_party():
    app = make_party().skip(1).open_member("Bors").clear_wound().tap("Clear all").tap("Next round")
    assert (
        "2 rounds left"
        in app.tap("Stunned").fill(lasts=2).tap("Change").tap("Undo").tap("Redo").text()
    )
    app.tap("End").tap("Add a condition to Bors").fill(lasts=2).tap("Add")
    app.tap("Edit Bors").fill(weight=9).go("log").tap("Discard").open_member("Bors")
    app.tap("Edit Bors").fill(weight=9).tap("Discard changes").tap("Edit Bors").tap("Copy")
    app.tap("Edit Bors").tap("Delete").tap("Dismiss").tap("New fight").tap("Clear wounds")
    app.go("pf2e-fall").save_character("Pip", max_hp=9).fill(height=90).roll().open_member("Pip")
    app.tap("Is revived").fill(hp=1).tap("Revive").type("hp", 5).press_enter("hp")
    assert "6 of 9" in app.tap("One hit point more").text()
    assert "9 of 9" in app.tap("Back to full").text()
    app.go("utaemia-fumble").save_character("Ann").roll("sprain", "fail", "left hand").ask()
    app.tap("Ann uses the").tap("Ann uses the").roll()
    assert "already tested" in app.roll().text()
    app.tap("The GM insists").tap("#next").go("party").tap("Add a character").tap("Close")


def change_house_rules():
    app = make_party().tap("How").tap("Install now").tap("Export a backup")
    close_dialogs(app).tap("Not now")
    app.go("rules").type("rules.ruling.lots", "keep_total").fill(awake="yes")
    app.edit_table("materials").fill(**{"row.0": "tar", "value.0": "2"}).tap("Save").tap("Reset")
    app.tap("Open a link").fill(link="#dam-fall?height=9&weight=9&roll.hits=2").tap("Open")
    assert "Falls 9 ft" in app.text()
    assert "update" in app.send("report_device", "update", True).tap("Update").shell.asked


def strain_storage():
    app = make_party()
    second = app.another_tab().hold("broadcast")
    app.tap("#next").tap("#next")
    assert "Another tab" in second.tap("#next").release().text()
    app.send("dismiss_long_log")
    app.device.fill_storage()
    assert "Storage is full" in app.roll().reload().text()
    app.device.free_storage()
    app.device.rows.commit([{"key": "entry/x", "text": "[" * 200_000}])
    assert "1 damaged record" in app.reload().text()
    assert close_dialogs(app.tap("OK")).export("Damaged records")


def open_old_databases():
    for version, name in ((2, "database-version-2-traps.json"), (3, "database-version-3.json")):
        written = (Path(__file__).parents[1] / "browser" / name).read_text()
        app = Page("party", old_device(version, json.loads(written)["rows"]))
        assert app.device.stored("status")


def move_backups():
    app = close_dialogs(Page("log", format_1_device())).fill(filter="all")
    entries = len(app.entries())
    for line in app.lines():
        assert "Jan 2027" in close_dialogs(app).press(line).text()
    backup = close_dialogs(app).export().decode()
    assert len(app.go("log").tap("Clear the log").tap("Clear it").entries()) < entries
    app.offer_file(VERSION_1).go("log").tap("Open").tap("Import")
    assert len(app.entries()) == entries
    for encoding in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32", "utf-32-le"):
        other = Page("party", Device()).offer_file(backup.encode(encoding))
        assert f"{entries} logged results" in other.text()
    for data in (VERSION_2, VERSION_3):
        assert Page("party").offer_file(data).tap("Import").entries()
    for data in (
        b"",
        b"\xff\xd8\xff",
        VERSION_1[:999],
        b"[" * 200_000,
        VERSION_1.replace(b":1,", b":,"),
    ):
        assert "Nothing was changed" in close_dialogs(app).offer_file(data).text()
    other.tap("Cancel")
    app = make_party()
    older = app.export()
    app.edit_character("Ann", weight=9).edit_character("Bors", weight=9).offer_file(older)
    app.tap("Take all the file's").type("side-0", "mine").tap("Import")
    assert len({each.values["weight"] for each in app.device.stored("character").values()}) == 2


PARTS = (
    *(fill_form, count_hit_points, fix_rolls, tend_party, change_house_rules),
    *(strain_storage, open_old_databases, move_backups),
)
