"""Between them, these send every kind of message and open every dialog."""

from tests.app.simulated.page import Page
from tests.app.simulated.tab import Device
from tests.app.stocked import format_1_device
from tests.campaign.sample import VERSION_1

FACTS = [("DeviceFact", fact, True) for fact in ("can_stay_awake", "can_install", "safari_tab")]


def fallen():
    app = Page("dam-fall", early=FACTS).save_character("Ann", weight=100)
    return app.save_character("Bors", weight=250).roll(6, "pass", 11)


def the_form():
    app = (
        Page("dam-fall?ruling.parts=anywhere")
        .tap("Use mine")
        .fill(height=10, hitting=9)
        .tap("Hitting 9")
        .surface("cobbles")
    )
    app.tap("#form-material").fill(search="jelly", times="0.5").tap("Add this one")
    app.tap("#more").tap("Armour by part").tap("Copy left to right").tap("Done").tap(
        "#fold-odds"
    ).odds()
    app.send("Slide", "height", "10", 80).odds()
    slider = next(each for each in app.controls() if each.get("type") == "range")
    app.type(slider.get("name"), 1).type("own_dice", "yes").tap("Roll").tap("Cancel").tap("Roll")
    app.tap("1").tap("Next").tap("Back").tap("Roll this one").tap_outside().tap("Carry on")
    assert app.tap("Roll the rest").inputs("material") == ["jelly"]
    app.type("own_dice", "no").switch_game("darkterra").fill(height=33).roll()
    assert app.tap("Continue the pattern").inputs("height")[-1] == "33 m"


def hit_points():
    app = Page("pf2e-fall", early=[("RollEarly", {"height": "30"})])
    app.save_character("Valeros", max_hp=78).save_character("Kyra", max_hp=5).fill(height=90)
    app.tap("Grab an Edge").fill(edge=60).roll("success").tap("Fall the last 30 ft")
    app.tap("Group").tap("Gentle Landing").type("gentle_landing", "yes").tap("Done")
    assert app.tap("Hit points").type("hp", 3).tap("Done").roll().inputs("hp")[-1] == "3"


def corrections():
    app = fallen().fill(height=45).tap("Fix this roll").tap("Undo").tap("Redo").wait(6)
    assert (
        Page("darkterra-fall").roll(9, 2).tap("Shared out").result.rulings["unskilled"] == "shared"
    )
    assert "Keep the total" in app.pick("Ann").pick("Bors").tap("In all").text()
    app.open_die("part_11").fill(word=app.control("word").children[1].get("value"))
    app.give_to("Ann").tap("Rework for Ann").give_to("Orc 1").send("OpenNames").tap("Close")
    app.tap("Group").roll().tap("Ann", "result").share("Copy text")
    app.shell.lends_clipboard = False
    assert "Copy it from here" in app.tap("Share").tap("Copy link").text()
    app.open_entry(-1).tap("Correct").fill(height=60).tap("Save").tap("Copy from here")
    assert app.inputs("height")[0] == "60 ft"
    app.open_entry().tap("Delete").fill(filter="rule dam-fall").send("TurnPage", True)
    app.tap("Copy this page")


def the_party():
    app = fallen().skip(1).open_member("Bors").clear_wound().tap("Clear all").tap("Next round")
    assert "2 rounds left" in app.tap("Stunned").fill(lasts=2).tap("Change").text()
    app.tap(f"#effect-for-{app.id_of('Bors')}").fill(lasts=2).tap("Add")
    app.tap("Edit Bors").fill(weight=9).tap("Close").tap("Keep editing").tap("Discard changes").tap(
        "Edit Bors"
    ).tap("Copy")
    app.tap("Edit Bors").tap("Delete").tap("Dismiss").tap("New fight").tap("Clear wounds")
    app.go("pf2e-fall").save_character("Pip", max_hp=9).fill(height=90).roll().open_member("Pip")
    figure = f"hp.{app.id_of('Pip')}"
    app.tap("Is revived").fill(hp=1).tap("Revive").type(figure, 5).press_enter(figure)
    assert "6 of 9" in app.tap("One hit point more").text()
    assert "Set to full" in app.tap("Back to full").text()
    app.go("utaemia-fumble").save_character("Ann").roll("sprain", "fail", "left hand")
    assert "Already tested" in app.tap("Ann uses the").tap("Ann uses the").text()


def house_rules():
    app = fallen().tap("How").tap("Install now").tap("Export a backup").tap("Close").tap("Not now")
    app.go("rules").type("rules.ruling.lots", "keep_total").fill(awake="yes")
    app.edit_table("materials").fill(**{"row.0": "tar", "value.0": "2"}).tap("Save").tap("Reset")
    assert (
        "Falls 9 ft"
        in (
            app.tap("Open a link").fill(link="#dam-fall?height=9&weight=9&roll.hits=2").tap("Open")
        ).text()
    )
    assert "update" in app.send("DeviceFact", "update", True).tap("Update").shell.asked


def storage_in_trouble():
    app = fallen()
    second = app.another_tab().hold("broadcast")
    app.tap("#next").tap("#next")
    assert "Another tab" in second.tap("#next").text()
    app.device.fill_storage()
    assert "Storage is full" in app.roll().reload().text()
    app.device.free_storage()
    app.device.rows.commit([{"key": "entry/x", "text": "[" * 200_000}])
    assert "1 damaged record" in app.reload().text()
    assert app.export("Damaged records")


def backups():
    app = Page("log", format_1_device()).fill(filter="all")
    entries = len(app.entries())
    for place in range(entries):
        assert "Jan 2027" in app.open_entry(place).text()
    backup = app.export().decode()
    app.tap("Backup").fill(before="2030-01-01").tap("Find").tap("Delete them")
    assert (
        len(app.offer_file(VERSION_1).tap("Close").tap("Open").tap("Import").entries()) == entries
    )
    for encoding in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32", "utf-32-le"):
        other = Page("party", Device()).offer_file(backup.encode(encoding))
        assert f"{entries} logged results" in other.text()
    for data in (
        b"",
        b"\xff\xd8\xff",
        VERSION_1[:999],
        b"[" * 200_000,
        VERSION_1.replace(b":1,", b":,"),
    ):
        assert "Nothing was changed" in app.offer_file(data).text()
    other.tap("Close").tap("Drop it")


PARTS = (the_form, hit_points, corrections, the_party, house_rules, storage_in_trouble, backups)
