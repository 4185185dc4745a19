import pytest

from ...simulated.page import Page


@pytest.mark.parametrize(
    ("rule", "typed", "found"),
    [
        *[("5e-fall", "feather", "Feather Fall."), ("pf2e-fall", "feather", "Gentle Landing.")],
        *[("5e-fall", "fly", "Feet off the fall."), ("pf2e-fall", "fly", "Arrest a Fall")],
        *[("5e-fall", "rage", "Raging."), ("5e-fall", "barbarian", "Raging.")],
        *[("dam-fall", "armor", "Impact armour."), ("5e-fall", "defense", "Bludgeoning damage.")],
        *[("dam-fall", "knocked out", "knockout save"), ("5e-fall", "knocked out", "unconscious")],
        *[
            ("pf2e-fall", "knocked out", "dying 1"),
            ("utaemia-fall", "knocked out", "Consciousness"),
        ],
        *[("darkterra-fall", "import", "tap Backup"), ("dam-fall", "rage", "Nothing in")],
    ],
)
def test_the_words_that_players_use_are_found(rule, typed, found):
    assert found in Page(rule).go("rules").fill(search=typed).text()
