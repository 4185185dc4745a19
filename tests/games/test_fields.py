"""What the form is told about each input."""

import pytest

from pyrules.api import set_up
from pyrules.games import catalogue


@pytest.mark.parametrize(
    ("rule", "name", "typed", "phrase"),
    [
        ("5e-fall", "feather_fall", "yes", "Feather Fall"),
        ("5e-fall", "reaction", "none", "No reaction"),
        ("5e-fall", "feet_off", "9 m", "30 ft off"),
        ("5e-fall", "monk_level", 5, "Monk 5"),
        ("5e-fall", "defence", "resistant", "resistant"),
        ("5e-fall", "failed_saves", 2, "2 failed saves"),
        ("5e-fall", "save_with", "advantage", "Advantage on the save"),
        ("5e-fall", "spike_defence", "immune", "immune to spikes"),
        ("pf2e-fall", "dying", 2, "Dying 2"),
        ("pf2e-fall", "wounded", 1, "Wounded 1"),
        ("pf2e-fall", "hand_free", "no", "No hand free"),
        ("pf2e-fall", "bonus", -1, "bonus −1"),
        ("darkterra-fall", "controlled", "no", "Out of control"),
        ("dam-fall", "first_part", "left leg", "Left leg first"),
        ("dam-fall", "weight", 250, "250 lb"),
        ("dam-fall", "hitting", 45, "Hitting 45"),
        ("dam-fall", "armour", 3, "armour 3"),
        ("dam-fall", "armour", {"head": 3}, "armour 0 to 3"),
        ("dam-fall", "impact_armour", "head, neck", "impact armour on 2 parts"),
    ],
)
def test_a_value_has_a_few_words_of_its_own(rule, name, typed, phrase):
    field = catalogue.find_rule(rule).field(name)
    assert field.phrase(field.read(typed, {})) == phrase


@pytest.mark.parametrize(
    ("reaction", "owner"), [("grab an edge", "scene"), ("arrest a fall", "moment")]
)
def test_an_edges_dc_is_the_scenes_and_a_flyers_is_their_own(reaction, owner):
    setup = set_up("pf2e-fall", {"height": 30, "reaction": reaction})
    assert setup.rule.field("dc").owner(setup) == owner


def test_american_spellings_and_other_names_for_a_landing_are_taken():
    wall = {"height": 9, "weight": 99, "armor.head": 3, "Impact armor": True}
    assert set_up("dam-fall", wall).written().keys() >= {"armour.head", "impact_armour"}
    pool = set_up("5e-fall", {"height": 9, "defense": "immune", "landing": "Water"}).written()
    assert (pool["defence"], pool["landing"]) == ("immune", "liquid")
    assert set_up("pf2e-fall", {"height": 9, "landing": "snow"}).written()["landing"] == "soft"
