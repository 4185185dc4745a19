"""What a game declares for a character's status, and for the rolls that follow on."""

import pytest

from pyrules import InputError, resolve, rules
from pyrules.engine import Inputs
from pyrules.games import catalogue


@pytest.mark.parametrize(
    ("game", "before", "change", "settled"),
    [
        ("5e", {"hp": 0, "failed_saves": 2}, {"hp": 4}, {"hp": 4}),
        ("5e", {"hp": 0}, {"failed_saves": 1}, {"hp": 0, "failed_saves": 1}),
        ("pf2e", {"hp": 0, "dying": 2}, {"hp": 4}, {"hp": 4, "wounded": 1}),
        ("pf2e", {"hp": 0, "dying": 2, "wounded": 4}, {"hp": 4}, {"hp": 4, "wounded": 4}),
        ("pf2e", {"hp": 0, "dying": 1}, {"dying": 0}, {"hp": 0, "dying": 0, "wounded": 1}),
        ("pf2e", {"hp": 0, "dying": 2}, {"dying": 1}, {"hp": 0, "dying": 1}),
        ("pf2e", {"hp": 0, "dying": 0, "wounded": 1}, {"hp": 4}, {"hp": 4, "wounded": 1}),
        ("pf2e", {"hp": 0}, {"hp": 4}, {"hp": 4}),
        ("pf2e", {"hp": 4, "dying": 0}, {"hp": 0}, {"hp": 0}),
    ],
)
def test_a_figure_that_the_gm_changes_moves_the_others(game, before, change, settled):
    assert catalogue.game(game).settle_figures(before, before | change) == settled


@pytest.mark.parametrize(
    ("rule", "figures", "shown"),
    [
        ("5e-fall", {"hp": 3}, ["hp"]),
        ("5e-fall", {"hp": 0}, ["hp", "failed_saves"]),
        ("pf2e-fall", {"hp": 0}, ["hp", "dying"]),
        ("pf2e-fall", {"hp": 0, "already_dead": True}, ["hp"]),
    ],
)
def test_dying_and_failed_saves_show_only_for_the_living_at_0(rule, figures, shown):
    status = [field for field in catalogue.find_rule(rule).fields if field.belongs == "status"]
    assert [each.name for each in status if each.main and each.matters(Inputs(figures))] == shown
    assert {rules()[rule]["inputs"][each.name]["belongs"] for each in status} == {"moment"}


def test_three_falls_at_0_kill_when_each_is_given_what_the_last_carried():
    inputs, states = {"height": 10, "hp": 2, "max_hp": 30}, []
    for _ in range(4):
        result = resolve("5e-fall", inputs, {"damage": 2})
        inputs |= result.carried
        states.append(result.aftermath[0].kind)
    assert states == ["down", "down", "down", "dead"]


@pytest.mark.parametrize(
    ("figures", "badge"),
    [({"dying": 1}, "Dying 2"), ({"dying": 0, "wounded": 2}, "Dying 3"), ({}, "Dying +1")],
)
def test_the_badge_has_the_new_dying_value_if_it_is_known(figures, badge):
    assert resolve("pf2e-fall", {"height": 10, "hp": 0, **figures}).aftermath[0].name == badge


def test_an_edge_that_cannot_be_grabbed_is_no_mistake():
    grab = {"height": 10, "reaction": "grab an edge", "edge": 30}
    assert resolve("pf2e-fall", grab | {"hp": 0}).outcome["damage"] == 5
    assert resolve("pf2e-fall", grab | {"gentle_landing": True}).outcome["damage"] == 0
    with pytest.raises(InputError, match=r"^edge"):
        resolve("pf2e-fall", grab)


def test_letting_go_is_a_fall_from_the_edge_with_no_reaction():
    grab = {"height": 90, "reaction": "grab an edge", "edge": 60, "hp": 5}
    sequel = resolve("pf2e-fall", grab, {"reaction": "success"}).sequel
    assert sequel.inputs == {"height": "30 ft", "edge": "0 ft", "reaction": "none"}


@pytest.mark.parametrize(("part", "joint"), [("head", "neck"), ("left hand", "left wrist")])
def test_an_injured_joint_leads_on_to_a_strain_of_that_joint(part, joint):
    fumble = resolve("utaemia-fumble", {}, {"chart": "sprain", "strength": "fail", "part": part})
    sprain, fallen = fumble.aftermath
    game = catalogue.game("utaemia")
    follow_up = game.effect_kind("sprain").follow_up_for(sprain)
    assert follow_up.inputs == {"injury": "sprain", "joint": joint}
    assert resolve(follow_up.rule, follow_up.inputs).brief == f"sprained {joint}"
    assert game.effect_kind("fallen").follow_up_for(fallen) is None


def test_the_spiked_pits_deal_what_the_srd_prints():
    places = catalogue.find_rule("5e-fall").places
    thrown = [[roll.dice for roll in resolve("5e-fall", it.inputs).rolls.values()] for it in places]
    assert thrown == [["1D6", "2D8"], ["3D6", "3D8"], ["6D6", "8D8"], ["12D6", "13D8"]]
