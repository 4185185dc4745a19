import pytest

from pyrules import InputError
from pyrules.campaign.characters import LONGEST_NAME, fold_name, make_character, number_name


def test_a_character_keeps_only_their_own_numbers():
    made = make_character(" Sir\t Bors ", "dam", {"height": "35", "weight": "250"})
    assert (made.name, made.values) == ("Sir Bors", {"weight": "250 lb"})


@pytest.mark.parametrize(
    ("name", "weight", "wrong"), [(" ", "9", "name"), ("x" * 61, "9", "name"), ("B", "?", "weight")]
)
def test_a_mistake_names_its_field(name, weight, wrong):
    with pytest.raises(InputError) as caught:
        make_character(name, "dam", {"weight": weight})
    assert caught.value.name == wrong


def test_names_that_look_alike_are_alike():
    assert fold_name("Zo\u00eb  Ann") == fold_name("ZOE\u0308 ann")


def test_a_number_name_is_free_and_not_too_long():
    assert number_name("Orc", ["Orc", "orc 2"]) == "Orc 3"
    assert len(number_name("x" * LONGEST_NAME, [])) <= LONGEST_NAME


def test_after_a_numbered_name_comes_the_next_number():
    assert number_name("Orc 1", ["Orc 1", "Orc 2"]) == "Orc 3"
