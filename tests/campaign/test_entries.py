import pytest
from hypothesis import given

from pyrules.campaign.clock import Moment
from pyrules.campaign.conditions import conditions, with_rounds_left
from pyrules.engine.frozen import replace
from tests.games.strategies import scenes

from .made import SLOW, STUNNED, entry, fall, result_of

FALLEN = entry(1).showing(fall())


def standing(logged, round):
    return {each.effect.name: each.left for each in conditions({"a": logged}, Moment(1, round))}


def test_a_correction_replaces_the_effects_and_wounds():
    corrected = FALLEN.showing(fall(stun=2, hits=5))
    assert standing(corrected, 1) == {STUNNED: 2}
    assert [wound.after for _, wound in corrected.open_wounds] == [8] * 5


def test_a_correction_leaves_alone_an_effect_that_was_changed_by_hand():
    changed = with_rounds_left({"a": FALLEN}, STUNNED, 2, Moment(1, 3))["a"]
    corrected = changed.showing(fall(stun=10))
    assert (standing(corrected, 3), standing(corrected, 5)) == ({STUNNED: 2}, {SLOW: 1})
    assert [each.name for each in corrected.changed_by_hand] == [STUNNED]


def test_an_effect_changed_by_hand_outlives_a_correction_that_would_not_have_dealt_it():
    changed = with_rounds_left({"a": FALLEN}, STUNNED, 9, Moment(1, 1))["a"]
    assert standing(changed.showing(fall(height=5, stun_save="pass")), 1) == {STUNNED: 9}


def test_a_correction_that_leaves_the_wounds_alone_leaves_those_that_were_cleared():
    corrected = FALLEN.clearing(1, 3).showing(fall(stun=2))
    assert [place for place, _ in corrected.open_wounds] == [0, 2]


def test_if_only_some_were_cleared_and_the_wounds_change_all_are_open_again():
    corrected = FALLEN.clearing(1, 3).showing(fall(weight=300))
    assert [place for place, _ in corrected.open_wounds] == [0, 1, 2, 3]


def test_someone_who_was_healed_stays_healed():
    healed = FALLEN.clearing(0, 1, 2).clearing(3)
    assert healed.showing(fall(hits=8)).open_wounds == []
    assert healed.showing(fall(height=0)).showing(fall()).open_wounds == []


@pytest.mark.parametrize("mistake", [{"height": 0}, {"hits": 2}, {"hits": 3}])
def test_a_correction_that_takes_away_the_open_wounds_heals_nobody(mistake):
    corrected = FALLEN.clearing(0, 1).showing(fall(**mistake)).showing(fall())
    assert [place for place, _ in corrected.open_wounds] == [0, 1, 2, 3]


def test_a_correction_keeps_whose_it_is_and_when_it_happened():
    moved = replace(FALLEN, who="Bors", cause="b", moved_to=Moment(4, -7))
    corrected = moved.showing(fall(height=50))
    assert (corrected.who, corrected.cause, corrected.start) == ("Bors", "b", (4, -7))


@given(scenes())
def test_an_entry_has_all_the_damage_and_each_kind_of_effect_once(scene):
    """A change by hand names an effect by its kind."""
    result = result_of(scene)
    logged = entry(1).showing(result)
    taken = result.loss + sum(wound.after for wound in result.wounds)
    assert sum(wound.after for _, wound in logged.open_wounds) == taken
    assert len({each.kind for each in logged.effects}) == len(logged.effects)
