"""Spikes, the save that avoids a fall, and the places that keep a pit for game night."""

import pytest

from pyrules.games import catalogue

from ...simulated.page import Page


def outcome(app, name):
    return app.result.outcome[name]


def places(app):
    return sorted(each.name for each in app.device.stored("place").values())


def keep(app, name):
    return app.tap("Places").fill(name=name).tap("Save")


@pytest.fixture
def pit():
    return Page("5e-fall").fill(height=10, spikes="2d8", save_dc=15)


@pytest.mark.parametrize("rule", ["5e-fall", "pf2e-fall"])
def test_spikes_take_no_room_until_they_are_set_and_give_it_up_when_emptied(rule):
    app = Page(rule)
    assert app.controls("spikes") + app.controls("save_dc") == []
    assert app.fill(spikes="2d8").value("spikes") == "2d8"
    assert app.key_in("spikes", "3d8").fill(spikes="").roll().ask().controls("spikes") == []


def test_own_dice_ask_for_the_save_then_the_fall_then_the_spikes(pit):
    pit.fill(save_bonus=2, own_dice="yes").tap("Roll")
    asked = [pit.die_control(), pit.enter(12).die_control(), pit.enter(4).die_control()]
    assert asked == ["roll.save", "roll.damage", "roll.spikes"]
    assert outcome(pit.enter("3 8"), "damage") == 15


def test_a_made_save_avoids_the_fall_and_leaves_the_spell_uncast(pit):
    pit.save_character("Ann", max_hp=20, save_bonus=2).fill(feather_fall="yes").roll(13)
    assert (outcome(pit, "effects"), pit.name_tag("Ann")) == ([{"kind": "avoided"}], "Ann 20")
    assert pit.chips() == ["Feather Fall"]


def test_pathfinders_spikes_join_the_fall():
    app = Page("pf2e-fall").fill(height=20, spikes="2d6", spike_resistance=3).roll("4 5")
    assert outcome(app, "damage") == 10 + 9 - 3


def test_spikes_under_water_neither_show_nor_strike_and_come_back_with_the_ground(pit):
    assert pit.fill(landing="liquid").controls("spikes") == []
    assert pit.roll().inputs("spikes") == [None]
    assert pit.fill(landing="ground").value("spikes") == "2d8"


def test_a_wrong_spike_stops_the_roll_beside_its_field(pit):
    assert pit.fill(spikes="sharp").roll().control("spikes").get("aria-invalid") == "true"
    assert (pit.entries(), pit.shell.focused) == ([], "form-spikes")


def test_a_pits_result_has_a_link(pit):
    link = pit.fill(save_with="advantage").roll("2 9", 4, "3 8").share("Copy link")
    assert Page(link.partition("#")[2]).verdict == pit.verdict


def test_the_odds_and_the_ruler_count_the_save_and_the_spikes(pit):
    # Any landing drops someone on 3, and a d20 is under 15 seven times in ten.
    assert "70% to drop to 0" in pit.fill(hp=3).odds().text("odds")
    first, *_, last = pit.element("ruler-bars").children
    assert f"--harm:{(3.5 + 9) / (70 + 9):.3f}" in first.get("style")
    assert "--harm:1.000" in last.get("style")


def test_the_pit_table_ends_with_the_chance_that_anyone_drops_or_dies(pit):
    pit.save_character("Ann", max_hp=1).save_character("Bo", max_hp=99).fill(hp=3).tap("Group")
    table = pit.tap("#fold-odds").odds().text("pit-table")
    assert table.endswith("Anyone to drop to 0 91% Anyone to die outright 70%")


def test_the_chart_reaches_its_own_answer_and_labels_its_percentages():
    app = Page("5e-fall").fill(hp=12, feather_fall="yes").tap("#fold-odds").odds()
    assert "610 ft 640 ft" in app.text("pit-table")
    labels = [each.text for each in app.elements("pit-chart") if each.tag == "text"]
    assert (labels[:2], int(labels[-1].replace(",", "")) >= 640) == (["100%", "50%"], True)


@pytest.mark.parametrize(
    ("levels", "height", "spikes"),
    [("1-4", 10, "2D8"), ("5-10", 30, "3D8"), ("11-16", 60, "8D8"), ("17-20", 120, "13D8")],
)
def test_the_srds_pits_allow_no_save_and_are_not_stored(pit, levels, height, spikes):
    pit.fill(landing="liquid").tap("Places").tap(f"Spiked pit, levels {levels}").roll()
    assert (pit.result.inputs, places(pit)) == ({"height": f"{height} ft", "spikes": spikes}, [])


def test_the_srds_pits_cannot_be_deleted_and_are_5es_alone(pit):
    assert not pit.tap("Places").buttons("Delete")
    assert "Spiked pit" not in Page("pf2e-fall").tap("Places").text()


@pytest.mark.parametrize("rule", catalogue.rules())
def test_every_rule_with_a_ruler_has_places(rule):
    app, curve = Page(rule), catalogue.find_rule(rule).curve
    assert bool(app.buttons("Places")) == bool(curve)
    if curve:
        keep(app.fill(**{curve.field.name: 12}), "Well").fill(**{curve.field.name: 3})
        assert app.reload().tap("Places").tap("Well").value(curve.field.name) == "12"


def test_a_place_sets_the_whole_scene_and_nothing_about_the_people(pit):
    keep(pit.save_character("Ann", max_hp=30).fill(feet_off=5), "Oubliette")
    pit.fill(height=90, landing="creature", creature_bonus=4, save_dc="", feet_off="")
    pit.fill(monk_level=2, hp=9).tap("Places").tap("Oubliette").roll("fail")
    scene = {"height": "10 ft", "spikes": "2D8", "save_dc": "15"}
    assert pit.result.inputs == {**scene, "hp": "9", "max_hp": "30", "monk_level": "2"}


def test_a_place_keeps_an_edge_that_nobody_is_grabbing():
    app = Page("pf2e-fall").fill(height=90).tap("Grab an Edge").fill(edge=25, dc=22)
    keep(app.tap("Grab an Edge"), "Cliff").tap("Grab an Edge").fill(edge=5, dc=10)
    app.tap("Places").tap("Cliff")
    assert (app.value("edge"), app.value("dc")) == ("25", "22")


def test_a_place_opens_its_own_rule(app):
    keep(app.tap("Throw").fill(thrower_str=90), "Troll").tap("Fall").tap("Places").tap("Troll")
    assert (app.session.address, app.value("thrower_str")) == ("dam-throw", "90")


def test_a_place_is_as_deep_in_either_unit(pit):
    keep(pit.fill(height=60), "Well").type("height.unit", "m").tap("Places").tap("Well")
    assert (pit.value("height"), pit.value("height.unit")) == ("18", "m")
    keep(pit.fill(height=9), "Ditch").type("height.unit", "ft").tap("Places").tap("Ditch")
    assert pit.value("height") == "30"


def test_saving_picking_and_deleting_a_place_can_each_be_undone(pit):
    assert places(keep(pit, "Well").tap("Undo")) == []
    pit.tap("Redo").fill(height=90, spikes="").tap("Places").tap("Well").tap("Undo")
    assert (pit.value("height"), pit.roll().inputs("spikes")) == ("90", [None])
    assert places(pit.ask().tap("Places").tap("Delete Well")) == []
    assert places(pit.tap("Close").tap("Undo")) == ["Well"]


def test_a_place_takes_over_from_one_of_the_same_name_and_says_so(pit):
    keep(keep(pit, "Well").fill(height=50), "well")
    assert (places(pit), "replaced" in pit.text("toast")) == (["well"], True)


def test_a_place_needs_a_name_and_a_sound_scene(pit):
    assert "Give it a name" in keep(pit, " ").text()
    assert "Spikes" in keep(pit.tap("Close").tap("Discard").fill(spikes="sharp"), "Well").text()
    assert (places(pit), pit.value("name")) == ([], "Well")


def test_a_places_link_fills_another_phones_form(pit):
    link = keep(pit.fill(hp=9), "Well").tap("Places").tap("Link to Well").shell.copied
    other = Page("5e-fall").fill(landing="liquid").go(link)
    assert (other.stage, other.entries()) == ("asking", [])
    assert other.roll().result.inputs == {"height": "10 ft", "spikes": "2D8", "save_dc": "15"}


def test_a_places_link_needs_none_of_this_houses_surfaces(app):
    app.tap("#form-material").fill(search="jelly", times="0.5").tap("Add this one")
    link = keep(app, "Vat").tap("Places").tap("Link to Vat").shell.copied
    assert outcome(Page(link.partition("#")[2]).roll(), "damage") == 20


def test_places_are_in_backups(pit):
    other = Page("5e-fall").offer_file(keep(pit, "Well").export()).tap("Import")
    assert other.ask().tap("Places").tap("Well").value("save_dc") == "15"


def test_a_roll_can_be_fixed_to_a_place(pit):
    pit.roll(1, 4, "3 8").tap("Fix this roll").tap("Places").tap("Spiked pit, levels 1-4")
    assert (pit.tap("Save").inputs("save_dc"), outcome(pit, "damage")) == ([None], 15)


def test_a_places_link_opens_though_an_unused_edge_is_below_its_floor():
    app = Page("pf2e-fall").fill(height=90).tap("Grab an Edge").fill(edge=60).tap("Grab an Edge")
    link = keep(app.fill(height=40), "Ditch").tap("Places").tap("Link to Ditch").shell.copied
    assert Page(link.partition("#")[2]).value("height") == "40"
