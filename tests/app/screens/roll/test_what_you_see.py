"""With nothing unfolded, Roll shows every input that the next roll will use."""

import pytest

from ...simulated.page import Page


def switch_for(app, name):
    [label] = [each for each in app.elements() if each.tag == "label" and each.text == name]
    return next(each for each in label.walk() if each.tag == "input")


@pytest.fixture
def climbers():
    app = Page("pf2e-fall").save_character("Valeros", max_hp=78, bonus=2)
    return app.save_character("Kyra", max_hp=44, bonus=9).fill(height=90)


@pytest.fixture
def heroes():
    app = Page("5e-fall").save_character("Brakka", max_hp=75)
    return app.save_character("Shen", max_hp=52, monk_level=5).fill(height=60)


def test_being_out_of_control_is_one_persons_and_shows_in_a_group():
    app = Page("darkterra-fall").save_character("Ann", safe_fall=80)
    app.save_character("Bors", safe_fall=80).tap("Out of control").tap("Group")
    assert app.chips() == ["Out of control: Bors"]
    assert app.roll().inputs("controlled") == [None, "no"]


def test_a_reaction_that_turns_off_slow_fall_shows_in_a_group_on_the_ground(heroes):
    assert heroes.fill(reaction="none").tap("Group").chips() == ["No reaction: Shen"]
    heroes.tap("No reaction: Shen").type("reaction", "any").tap("Done")
    assert (heroes.chips(), heroes.roll(21, 30).result.outcome["damage"]) == ([], 5)


def test_a_groups_chip_lists_the_members_with_all_first(heroes):
    heroes.tap("Group").tap("Raging")
    assert [each.text for each in heroes.elements() if each.tag == "label"] == [
        "All",
        "Brakka",
        "Shen",
    ]
    assert heroes.type_in(switch_for(heroes, "All"), "yes").tap("Done").chips() == ["Raging: all"]
    heroes.tap("Raging: all").type_in(switch_for(heroes, "Shen"), "no").tap("Done")
    assert (heroes.chips(), heroes.roll().inputs("raging")) == (["Raging: Brakka"], ["yes", None])


def test_the_moment_stays_with_its_person_until_a_new_fight(heroes):
    heroes.type("raging", "yes").roll().pick("Brakka")
    assert (heroes.chips(), heroes.pick("Shen").reload().chips()) == ([], ["Raging"])
    heroes.go("party").tap("New fight").tap("Keep hit points").ask()
    assert heroes.chips() == []
    assert heroes.tap("Undo").chips() == ["Raging"]


def test_one_characters_grab_is_not_the_nexts_and_its_edge_refuses_nothing(climbers):
    climbers.tap("Grab an Edge").fill(edge=20, dc=20).pick("Valeros").fill(height=10).roll()
    assert (climbers.ask().chips(), climbers.inputs("reaction")) == ([], [None])
    assert climbers.result.outcome["damage"] == 5
    assert (climbers.pick("Kyra").value("edge"), climbers.value("dc")) == ("20", "20")


def test_arresting_a_fall_has_a_dc_of_its_own(climbers):
    climbers.tap("Grab an Edge").fill(dc=30).fill(reaction="arrest a fall")
    assert climbers.value("dc") == ""
    assert climbers.roll(6).result.outcome["damage"] == 0  # 6 + 9 makes DC 15
    assert climbers.fill(dc=18).tap("Grab an Edge").value("dc") == "30"


def test_the_strain_tab_tests_the_injury_that_the_character_has():
    app = Page("utaemia-fumble").save_character("Bors").roll("damaged_joint", "fail", "left leg")
    assert app.tap("Strain").value("injury") == "damaged_joint"
    assert app.roll().inputs("injury")[-1] == "damaged_joint"
    assert "left knee" in app.go("log").lines()[0].text


def test_a_throws_distance_is_on_the_closed_form():
    assert Page("dam-throw").fill(weight=90).type("distance", 12).roll().inputs("distance") == [
        "12 ft"
    ]


def test_no_part_shows_as_off_while_the_whole_suit_is_on(app):
    app.tap("#more").tap("Impact armour by part").type("impact_armour", "yes")
    assert not app.controls("impact_armour.head")


def test_a_unit_belongs_to_its_game(app):
    app.switch_game("darkterra").switch_game("utaemia").go("utaemia-fall").type("height.unit", "m")
    assert (app.go("dam-fall").value("height"), app.value("height.unit")) == ("35", "ft")
    assert (app.go("5e-fall").value("height"), app.value("height.unit")) == ("30", "ft")


def test_a_value_from_more_stays_in_sight_and_can_be_cleared(app):
    assert app.fill(first_part="left leg").chips() == ["Left leg first"]
    assert app.tap("Left leg first").roll().inputs("first_part") == [None]


def test_a_new_character_starts_from_the_form_only_when_nobody_is_picked(heroes):
    assert heroes.new_character().value("monk_level") == ""
    heroes.tap_outside().pick("Shen").fill(monk_level=9)
    assert heroes.new_character().value("monk_level") == "9"


def test_undoing_a_new_fight_brings_back_the_moment_and_keeps_what_was_typed_since(heroes):
    heroes.type("raging", "yes").go("party").tap("New fight").tap("Keep hit points")
    heroes.go("5e-fall").fill(height=20, feather_fall="yes").tap("Undo")
    assert (heroes.chips(), heroes.value("height")) == (["Feather Fall", "Raging"], "20")
    assert heroes.go("party").tap("New fight").tap("Keep hit points").go("5e-fall").chips() == []


def test_a_link_for_someone_dead_shows_that_and_can_be_cleared():
    app = Page("5e-fall?height=10&hp=9&already_dead=yes")
    assert app.chips() == ["Already dead"]
    assert app.tap("Already dead").fill(hp=9).roll(4).result.outcome["hp_left"] == 5


def test_switching_a_grab_off_for_all_leaves_another_reaction_alone(climbers):
    climbers.fill(reaction="arrest a fall").tap("Group").tap("Grab an Edge")
    assert climbers.type_in(switch_for(climbers, "All"), "no").tap("Done").chips() == [
        "Arrest a Fall: Kyra"
    ]


def test_armour_by_part_says_which_part(app):
    app.tap("#more").tap("Armour by part").type("armour.head", 5).tap("Done")
    assert "Armour: head 5, elsewhere 0" in app.text("numbers")


def test_a_fix_uses_what_did_not_matter_the_first_time(climbers):
    climbers.tap("Grab an Edge").fill(dc=20).tap("Grab an Edge").roll().tap("Fix this roll")
    inputs = climbers.tap("Grab an Edge").tap("Save").result.inputs
    assert (inputs["bonus"], inputs["dc"]) == ("9", "20")


def test_a_fix_has_the_numbers_that_the_roll_did_not_need():
    app = Page("utaemia-fumble")
    app.save_character("Bran", weapon_damage="2D6+3", dexterity=80, four_legged="yes").roll()
    app.reload().fix(four_legged="no")
    assert (app.inputs("weapon_damage"), app.inputs("dexterity")) == (["2D6+3"], ["80"])


def test_a_changed_number_shows_as_changed_until_they_are_unpicked(heroes):
    assert heroes.fill(monk_level=9).roll().ask().chips() == ["Monk level 9 (saved: 5)"]
    assert heroes.pick("Brakka").pick("Shen").chips() == []
    assert heroes.roll().inputs("monk_level") == ["9", "5"]


def test_a_groups_form_shows_what_matters_to_any_member(climbers):
    climbers.tap("Grab an Edge").tap("Group").fill(edge=20, dc=22).roll()
    assert (climbers.inputs("edge"), climbers.inputs("dc")) == (["20 ft", None], ["22", None])


def test_in_a_group_the_edges_dc_is_not_used_to_arrest_a_fall(climbers):
    climbers.tap("Grab an Edge").fill(dc=30).pick("Valeros").fill(reaction="arrest a fall", dc=18)
    assert climbers.tap("Group").value("dc") == "30"
    assert any("18" in chip and "Valeros" in chip for chip in climbers.chips())
    assert climbers.roll().inputs("dc") == ["30", "18"]


def test_a_group_with_nobody_in_it_is_not_rolled(heroes):
    heroes.tap("Group").pick("Brakka").pick("Shen").roll()
    assert (heroes.entries(), "Pick who" in heroes.text("toast")) == ([], True)
