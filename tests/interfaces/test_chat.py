"""A fall as one line of chat, and its answer as one message."""

from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import pyrules
from pyrules import InputError, chat, parse, resolve
from pyrules.api import set_up
from tests.games.strategies import ANYTHING, NEARLY_RIGHT

FALL = resolve("dam-fall", {"height": 35, "weight": 250, "armour": 1}, {"hits": 20}, rng=Random(1))


@pytest.mark.parametrize(
    ("line", "rule", "inputs"),
    [
        (
            "5e 60ft hp=30/44 raging water",
            "5e-fall",
            {"height": 60, "hp": 30, "max_hp": 44, "raging": True, "landing": "liquid"},
        ),
        (
            "dam throw 180 lb thrower_str=90 cobbles 20",
            "dam-throw",
            {"weight": 180, "thrower_str": 90, "material": "cobbles", "distance": 20},
        ),
        ("darkterra 22 safe-fall=45%", "darkterra-fall", {"height": 22, "safe_fall": 45}),
        (
            " 5E, 60 Feet,Feather Fall, HP = 30 / 44; temp hp=5",
            "5e-fall",
            {"height": 60, "feather_fall": True, "hp": 30, "max_hp": 44, "temp_hp": 5},
        ),
        ("dam 5'10\" 12 st 4 lb", "dam-fall", {"height": 5, "weight": 172}),
        (
            "D.A.M. 35 stone floor 90lb left leg",
            "dam-fall",
            {"height": 35, "material": "stone floor", "weight": 90, "first_part": "left leg"},
        ),
        (
            'dam-charge 90 lb material="iron door" armor=head=3, chest=2',
            "dam-charge",
            {"weight": 90, "material": "iron door", "armour": {"head": 3, "chest": 2}},
        ),
        (
            "Pathfinder 2e 1,200 ft grab an edge edge=20 ft expert",
            "pf2e-fall",
            {"height": 1200, "reaction": "grab an edge", "edge": 20, "cat_fall": "expert"},
        ),
        (
            "5e hp=30 200 ft spikes=2d8 + 3",
            "5e-fall",
            {"hp": 30, "height": 200, "spikes": "2d8+3"},
        ),
        ("utaemia fall 30 snow 3-4 ft", "utaemia-fall", {"height": 30, "ground": "snow 3-4 ft"}),
        ("utaemia", "utaemia-fumble", {}),
    ],
)
def test_a_line_is_read_as_people_type_it(line, rule, inputs):
    assert set_up(*parse(line)) == set_up(rule, inputs)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("jump 30", '"jump" is not a rule'),
        ("5e 60 bogus", '"bogus" means nothing'),
        ("5e 60 180lb", '"180lb" means nothing'),
        ("dam charge 180", '"180" means nothing'),
        ("5e 60 resistant", '"resistant" is ambiguous.*defence=.*spike_defence='),
        ("5e 60 100", 'twice, as "60" and "100"'),
        ("dam 35 ft 250", 'twice, as "35 ft" and "250"'),
        ("5e 20m 60ft", 'twice, as "20m" and "60ft"'),
        ("5e 60 water liquid", 'twice, as "water" and "liquid"'),
        ("5e max_hp=9 hp=3/9", 'twice, as "max_hp=9" and "hp=3/9"'),
        ("5e 60 spikes", '"spikes" needs a value'),
        ("5e 60 hp=3/", '"hp=3/".*missing'),
        ("5e 60 monk_level=21", '"monk_level=21".*0 to 20'),
    ],
)
def test_a_doubtful_word_is_quoted_and_never_guessed(line, words):
    with pytest.raises(InputError, match=words):
        parse(line)


def test_a_house_material_is_a_word_too():
    tables = {"materials": {"deep snow": 0.4}}
    assert parse("dam deep snow", tables) == ("dam-fall", {"material": "deep snow"})


@given(st.sampled_from(["5e", "dam", "pf2e", "utaemia"]), st.lists(NEARLY_RIGHT, max_size=4))
def test_any_line_is_read_or_refused(game, words):
    with suppress(InputError):
        assert resolve(*parse(" ".join([game, *words]))).rule.startswith(game)


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("_Shade_", r"\_Shade\_"),
        ("@everyone", "\uff20everyone"),
        ("[a](https://b.test)", r"\[a\](https\://b.test)"),
        ("Ann\n# B\u202eob\0", r"Ann \# Bob"),
        ("Jean-Luc Ó Sé", "Jean-Luc Ó Sé"),
    ],
)
def test_a_name_stays_text(name, shown):
    assert chat(FALL, name).splitlines()[0] == f"{shown}: D.A.M. fall"


def test_a_message_ends_with_a_whole_line_or_sentence_at_any_limit():
    whole = chat(FALL, "Bors", 10_000)
    assert whole.startswith(f"Bors: D.A.M. fall\n{FALL.sentence}\nRolled: Rounds stunned 1D10")
    assert whole.endswith(str(FALL.steps[-1]))
    for limit in range(20, len(whole), 7):
        text = chat(FALL, "Bors", limit)
        assert len(text) <= limit
        assert whole.startswith((f"{text}\n", f"{text} " if text.endswith(".") else f"{text}\n"))
        assert "\n" not in whole[len(text) : limit + 1].lstrip("\n")


SCENE = ("5e-fall", {"height": 30})
CALLS = [
    (pyrules.resolve, (*SCENE, {}, {}, {})),
    (lambda rng: pyrules.resolve(*SCENE, rng=rng), (None,)),
    *((each, (*SCENE, {}, {})) for each in (pyrules.odds, pyrules.odds_text, pyrules.curve)),
    (pyrules.link, (FALL, "https://a.test/", "Ann")),
    (pyrules.chat, (FALL, "Ann", 1900)),
    (pyrules.parse, ("5e 30", {})),
]
EVERY_ARGUMENT = [(*call, place) for call in CALLS for place in range(len(call[1]))]


@pytest.mark.parametrize(("function", "arguments", "place"), EVERY_ARGUMENT)
def test_an_argument_of_the_wrong_type_is_an_input_error(function, arguments, place):
    with pytest.raises(InputError):
        function(*arguments[:place], object(), *arguments[place + 1 :])


@settings(max_examples=settings.default.max_examples * 4)
@given(st.sampled_from(EVERY_ARGUMENT), ANYTHING)
def test_no_argument_raises_any_other_error(call, wrong):
    function, arguments, place = call
    with suppress(InputError):
        function(*arguments[:place], wrong, *arguments[place + 1 :])
