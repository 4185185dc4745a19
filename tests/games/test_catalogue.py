"""What must hold of every game, however many there are."""

import pytest

from pyrules import InputError, resolve
from pyrules.games import catalogue

pytestmark = pytest.mark.parametrize("game_id", catalogue.GAME_IDS)


def luminance(colour):
    channels = [int(colour[at : at + 2], 16) / 255 for at in (1, 3, 5)]
    red, green, blue = (
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def test_its_colour_is_its_own_and_readable_on_both_pages(game_id):
    colour = catalogue.game(game_id).colour
    assert [each for each in catalogue.GAME_IDS if catalogue.game(each).colour == colour] == [
        game_id
    ]
    for pair in ((colour.light, "#f4eee2"), (colour.dark, "#221f27")):
        darker, lighter = sorted(map(luminance, pair))
        assert (lighter + 0.05) / (darker + 0.05) >= 5.5


def test_one_name_is_one_field_and_an_id_names_its_game(game_id):
    rules = catalogue.rules_of(game_id)
    fields = {field for rule in rules for field in rule.fields}
    assert len({field.name for field in fields}) == len(fields)
    assert {rule.id.rpartition("-")[0] for rule in rules} == {game_id}


def test_its_examples_resolve(game_id):
    for rule in catalogue.rules_of(game_id):
        example = {field.name: field.example for field in rule.fields if field.example}
        assert resolve(rule.id, example).sentence


def test_each_effect_can_be_added_by_hand_and_ended(game_id):
    for kind in catalogue.game(game_id).effects:
        added = kind.by_hand({asked: answers[0] for asked, answers in kind.details.items()}, 3)
        assert (added.kind, added.lasts) == (kind.name, 3 if kind.span == "timed" else 0)
        assert bool(added.ending) == (kind.span in ("fight", "lasting"))
        if kind.details:
            with pytest.raises(InputError, match="Choose from"):
                kind.by_hand({}, 3)


def test_present_hit_points_are_never_saved_with_a_character(game_id):
    saved = {field.name for field in catalogue.personal_fields(game_id)}
    assert not saved & {"hp", "temp_hp"}
    fields = {field.name for rule in catalogue.rules_of(game_id) for field in rule.fields}
    assert ("max_hp" in saved) == ("hp" in fields)
