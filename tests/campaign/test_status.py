from random import Random

import pytest

import pyrules
from pyrules import InputError
from pyrules.campaign import status
from pyrules.campaign.characters import make_character
from pyrules.campaign.status import UNHURT
from pyrules.engine import HP, TEMP_HP, Badge, Dead
from pyrules.engine.rules.effects import Aftermath

from .made import INITIATIVE, PRONE, SLOW, SPRAIN, STUNNED, fall, timed


class Sheet:
    """A sheet is one character with their status."""

    def __init__(self, game, **numbers):
        self.game, self.status = game, UNHURT
        self.edit(**numbers)

    def edit(self, **numbers):
        self.character = make_character("Ann", self.game, numbers)
        return self.change(status.fit_to)

    def change(self, function, *arguments):
        self.status = function(self.status, self.character, *arguments)
        return self

    def apply(self, function, *arguments):
        self.status = function(self.status, *arguments)
        return self

    def type(self, name, text):
        [field] = [it for it in status.list_figure_fields(self.game) if it.name == name]
        return self.change(status.set_figure, field, text)

    def add(self, *effects):
        for effect in effects:
            self.change(status.add_condition, effect)
        return self

    def fall(self, height, **rolls):
        own = {**self.character.values, **status.write_inputs(self.status, self.character)}
        result = pyrules.resolve(
            f"{self.game}-fall", own | {"height": height}, rolls, rng=Random(0)
        )
        return self.change(status.take_result, result)

    @property
    def words(self):
        return ", ".join(status.describe(self.status, self.character))


def ann(**numbers):
    return Sheet("5e", **{"max_hp": "40", **numbers})


def test_falls_add_up():
    assert ann().fall(20, damage=11).fall(20, damage=9).words == "20 hit points, Prone"


def test_temporary_hit_points_are_lost_first():
    sheet = ann().type(TEMP_HP.name, "5")
    assert sheet.fall(10, damage=3).words == "40 hit points, 2 temporary, Prone"
    assert sheet.fall(10, damage=6).words == "36 hit points, Prone"


def test_without_a_maximum_hit_points_are_known_only_once_typed():
    sheet = Sheet("5e").fall(10, damage=5)
    assert sheet.words == "Prone"
    assert sheet.type(HP.name, "12").fall(10, damage=5).words == "7 hit points, Prone"


def test_after_the_maximum_is_cut_every_fall_counts():
    sheet = ann().type(HP.name, "35").edit(max_hp="20")
    left = [sheet.fall(20, damage=damage).words for damage in (5, 6, 7)]
    assert left == [f"{points} hit points, Prone" for points in (15, 9, 2)]


@pytest.mark.parametrize(
    ("had", "maximum", "words"),
    [
        ("22", "18", "18 hit points"),
        ("22", "50", "22 hit points"),
        ("40", "50", "50 hit points"),
        ("0", "50", "0 hit points, Unconscious"),
    ],
)
def test_a_new_maximum_leaves_the_full_full_and_the_rest_as_they_are(had, maximum, words):
    assert ann().type(HP.name, had).edit(max_hp=maximum).words == words


@pytest.mark.parametrize("text", ["41", "-1", "many", ""])
def test_a_figure_that_cannot_be_theirs_is_refused(text):
    with pytest.raises(InputError) as caught:
        ann().type(HP.name, text)
    assert caught.value.name == HP.name


def test_being_down_is_having_no_hit_points():
    sheet = ann().fall(100, damage=45)
    assert sheet.words == "0 hit points, Unconscious, Prone"
    assert sheet.type(HP.name, "1").words == "1 hit point, Prone"


def test_in_5e_a_fall_at_0_fails_a_death_save_which_healing_forgets():
    sheet = ann().type(HP.name, "0").fall(10, damage=1).fall(10, damage=1)
    assert sheet.status.figures == {"hp": 0, "failed_saves": 2}
    assert sheet.type(HP.name, "5").status.figures == {"hp": 5}


def test_in_pathfinder_whoever_stops_dying_is_wounded_and_dies_faster_next_time():
    sheet = Sheet("pf2e", max_hp="20").fall(40)
    assert sheet.words == "0 hit points, Unconscious, Prone, Dying 1"
    assert sheet.type(HP.name, "3").words == "3 hit points, Prone, Wounded 1"
    assert sheet.fall(10).words == "0 hit points, Unconscious, Prone, Dying 2, Wounded 1"


def test_the_dead_stay_dead_through_healing_an_edit_and_a_new_fight():
    sheet = ann().fall(200, damage=80).apply(status.heal).edit(max_hp="99").apply(status.end_fight)
    assert sheet.words == "0 hit points, Dead"
    assert status.write_inputs(sheet.status, sheet.character) == {"already_dead": "yes"}
    assert sheet.change(status.revive, "7").words == "7 hit points"


def test_a_death_can_be_added_by_hand():
    assert ann().add(Dead.kind.aftermath(Badge("Dead"), 0)).words == "0 hit points, Dead"


def test_a_monster_dies_at_0_and_cannot_be_revived_there():
    sheet = ann(monster="yes").type(HP.name, "0")
    assert sheet.words == "0 hit points, Dead"
    with pytest.raises(InputError, match="1 or more"):
        sheet.change(status.revive, "0")
    assert sheet.change(status.revive, "1").words == "1 hit point"


def test_healing_leaves_temporary_hit_points_and_conditions():
    sheet = ann().fall(20, damage=9).type(TEMP_HP.name, "5").apply(status.heal)
    assert sheet.words == "40 hit points, 5 temporary, Prone"


def test_a_fall_ends_hanging():
    sheet = Sheet("pf2e", max_hp="20").add(Aftermath("hanging", "Hanging", "fight"))
    assert sheet.fall(10).words == "15 hit points, Prone"


def bors():
    return Sheet("dam", weight="250")


def test_every_wound_is_kept_and_counted():
    """Each fall is 40 damage."""
    sheet = bors().change(status.take_result, fall(hits=10))
    sheet.change(status.take_result, fall(hits=8, stun=2))
    assert sheet.words == "18 wounds, Stunned 6"
    assert [wound.after for wound in sheet.status.list_wounds()] == [4] * 10 + [5] * 8


def test_a_blow_that_armour_stops_is_no_wound():
    result = pyrules.resolve("darkterra-fall", {"height": 8, "armour": 99}, {"hits": 2})
    assert [wound.after for wound in result.wounds] == [0, 0]
    assert Sheet("darkterra").change(status.take_result, result).words == ""


def test_clearing_a_wound_leaves_its_twin():
    sheet = bors().change(status.take_result, fall(hits=2, part_1=1, part_2=1))
    [left] = sheet.apply(status.clear_wound, 0).status.list_wounds()
    assert (left.part, left.after) == ("head", 20)
    assert sheet.apply(status.clear_wound, 0).words == "Stunned 6"


@pytest.mark.parametrize(("left", "words"), [(9, "Stunned 9"), (0, SLOW)])
def test_a_stun_can_be_changed_and_ending_it_brings_initiative_forward(left, words):
    sheet = bors().add(timed(STUNNED, 3), INITIATIVE)
    assert sheet.apply(status.set_rounds_left, STUNNED, left).words == words


def test_only_lasting_conditions_and_wounds_outlive_the_fight():
    sheet = bors().change(status.take_result, fall()).add(PRONE, SPRAIN)
    assert sheet.apply(status.end_fight).words == "4 wounds, Sprain"


def test_an_injury_counts_as_tested_until_the_next_round():
    sheet = bors().add(SPRAIN, PRONE).apply(status.mark_tested, "Sprain")
    assert [each.tested for each in sheet.status.conditions] == [True, False]
    assert not any(each.tested for each in sheet.apply(status.count_down, 1).status.conditions)


def test_conditions_come_in_the_order_that_their_game_declares():
    sheet = Sheet("utaemia").add(
        Aftermath("other", "Angry", "lasting"),
        timed(STUNNED, 2),
        Aftermath("crippled", "Crippled left hand", "lasting"),
    )
    assert sheet.words == "Crippled left hand, Stunned 2, Angry"
