"""A player may call the total, bonus and all, in place of what the dice show."""

import pytest

from pyrules import InputError
from pyrules.api import set_up
from pyrules.engine.play.replay import replay

SAVE = ("5e-fall", {"height": 10, "save_dc": 15, "save_bonus": 6})
WITH_ADVANTAGE = ("5e-fall", SAVE[1] | {"save_with": "advantage", "save_bonus": -2})
TIMES_2_PLUS_5 = ("darkterra-fall", {"height": 22})
PLAIN = ("5e-fall", {"height": 30})


def first_ask(scene):
    return replay(set_up(*scene)).waiting


@pytest.mark.parametrize(
    ("scene", "shown", "called", "text"),
    [
        (SAVE, 14, 20, "14 + 6 = 20"),
        (WITH_ADVANTAGE, 1, -1, "1 − 2 = −1"),
        (TIMES_2_PLUS_5, 9, 23, "9 × 2 + 5 = 23"),
        (PLAIN, 11, 11, ""),
    ],
)
def test_the_sum_is_shown_and_can_be_undone(scene, shown, called, text):
    ask = first_ask(scene)
    assert (ask.sum_text(shown), ask.dice_total_for(called)) == (text, shown)


@pytest.mark.parametrize(
    ("scene", "called", "words"),
    [(SAVE, 6, "7 to 26"), (SAVE, 27, "7 to 26"), (TIMES_2_PLUS_5, 24, "9 to 45, in steps of 2")],
)
def test_a_total_that_the_dice_cannot_make_is_refused(scene, called, words):
    with pytest.raises(InputError, match=words):
        first_ask(scene).dice_total_for(called)
