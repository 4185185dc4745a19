"""What a result says and shows."""

import pytest

from pyrules import resolve
from pyrules.games import catalogue

WALL = {"height": 35, "weight": 250}
FOUR_PARTS = {"hits": 4, "part_1": 65, "part_2": 33, "part_3": 1, "part_4": 23}
STORIES = [
    (
        "dam-throw",
        {"thrower_str": 80, "weight": 100, "material": "iron door"},
        {"stun": 9, "knockout_save": 99, "knockout": 57, "hits": 12, "part_1": "back"},
        "Flies 46 ft into the iron door, back first, and is out cold for 54 rounds. "
        "Twelve wounds of 9, making 108 in all. Loses the initiative on waking.",
        ("108", "grave"),
    ),
    (
        "dam-throw",
        {"thrower_str": 30, "weight": 100},
        {},
        "Is too heavy to throw, and drops unhurt at the thrower's feet.",
        ("0", "none"),
    ),
    (
        "darkterra-fall",
        {"height": 26},
        {"damage": 4, **FOUR_PARTS},
        "Falls 26 m and lands badly: "
        "WR 12, blunt, to each of the left leg, abdomen, head and back.",
        ("12 × 4", "heavy"),
    ),
    (
        "darkterra-fall",
        {"height": 22, "safe_fall": 65},
        {"skill": 6},
        "Falls 22 m and makes a critical landing, tucking and rolling: "
        "WR 4, blunt, shared as legs 2, back 1, arms 1.",
        ("4", "light"),
    ),
    (
        "darkterra-fall",
        {"height": 26, "safe_fall": 45},
        {"skill": 40, "damage": 16},
        "Falls 26 m and lands well: WR 32, blunt, shared as legs 16, back 16.",
        ("32", "heavy"),
    ),
    (
        "dam-fall",
        {"height": 11, "weight": 800, "armour": {"head": 2}},
        {"stun_save": 1, "knockout_save": 1, "hits": 2, "part_1": "head", "part_2": "back"},
        "Falls 11 ft, head first. Two wounds of 38 and 40 after armour, making 78 in all.",
        ("78", "heavy"),
    ),
    (
        "dam-throw",
        {"thrower_str": 75, "weight": 180, "distance": 29, "material": "iron door"},
        {"stun_save": 1, "hits": 2, "part_1": "head"},
        "Flies 15 ft, landing 14 ft short of the obstacle, head first. "
        "Two wounds of 9, making 18 in all.",
        ("18", "light"),
    ),
    (
        "utaemia-fumble",
        {},
        {"chart": 79, "limb": 1, "dodge": 1},
        "Falls, and the weapon flies at the opponent's left foot. They dodge.",
        ("Disarmed", "light"),
    ),
    (
        "utaemia-fumble",
        {},
        {"chart": 85, "multiplier": 86, "weapon_damage": 6, "part": 1},
        "Falls on the weapon: four times its damage, 24 to the head.",
        ("24", "grave"),
    ),
    (
        "utaemia-fumble",
        {},
        {"chart": 87, "annihilation": 9, "part": 11},
        "Falls, and suffers a Sudden Death strike to the chest.",
        ("Sudden Death", "grave"),
    ),
    (
        "utaemia-fall",
        {"height": 40, "armour_turns": 50},
        {"fall": 51, "damage": 20, "ground": 11, "armour_turns": 50, "hits": 2, "part_1": 1},
        "Falls 40 ft onto hard earth: 31 damage to each of four areas, starting with the head. "
        "Armour turns half of it, leaving 15 each.",
        ("15 × 4", "heavy"),
    ),
    (
        "5e-fall",
        {"height": 30, "hp": 40},
        {"damage": 11},
        "Falls 30 ft: 11 bludgeoning damage. Lands prone, with 29 hit points left.",
        ("11", "light"),
    ),
]


@pytest.mark.parametrize(("rule", "inputs", "rolls", "sentence", "look"), STORIES)
def test_the_sentence_tells_what_happened(rule, inputs, rolls, sentence, look):
    result = resolve(rule, inputs, rolls)
    assert (result.sentence, (result.figure, result.severity)) == (sentence, look)


@pytest.mark.parametrize(
    ("rolls", "words"),
    [
        ({"chart": 88}, "head or neck on the most solid thing near"),
        ({"chart": 92, "strength": 99}, "gives way half the time"),
        ({"chart": 97, "strength": 99}, "gives way three times in four"),
        (
            {"chart": 76, "direction": 34, "distance": 1},
            "3 spaces south-east: behind and to the right",
        ),
        (
            {"chart": 76, "direction": 89, "comes_down": 10, "strike_self": 1},
            "comes down on the wielder",
        ),
    ],
)
def test_a_fumble_leaves_out_nothing_that_the_chart_says(rolls, words):
    assert words in resolve("utaemia-fumble", {}, rolls).sentence


@pytest.mark.parametrize(
    ("rule", "inputs", "rolls", "words"),
    [
        ("utaemia-fumble", {}, {"chart": 79, "dodge": 99}, "tentacles"),
        ("5e-fall", {"height": 30, "landing": "creature"}, {"creature_save": 1}, "Tiny"),
        ("pf2e-fall", {"height": 80, "cat_fall": "expert"}, {}, "55 ft"),
        ("pf2e-fall", {"height": 80, "hp": 5}, {}, "wounded value"),
        ("utaemia-strain", {"injury": "sprain"}, {"gives_way": 57}, "57 is over the 50% chance"),
    ],
)
def test_what_is_for_the_gm_is_in_the_working_and_not_the_sentence(rule, inputs, rolls, words):
    result = resolve(rule, inputs, rolls)
    assert words not in result.sentence
    assert any(words in step.text for step in result.steps)


def test_a_lesser_ruling_has_no_switch_but_is_found_from_its_note():
    result, rule = resolve("dam-fall", WALL, {"hits": 7}), catalogue.find_rule("dam-fall")
    behind = [rule.ruling_behind(note) for step in result.steps for note in step.notes]
    assert {ruling.name for ruling in behind if ruling} == {"bonus_from", "lots", "parts"}
    assert result.switches == ()


def test_the_worst_condition_comes_first_and_initiative_waits_for_both():
    aftermath = resolve("dam-fall", WALL, {"knockout_save": "fail"}).aftermath
    assert [each.name for each in aftermath] == ["Unconscious", "Stunned", "Loses initiative"]
    assert set(aftermath[-1].waits_for) == {"stunned", "unconscious"}


def test_a_run_of_wounds_is_numbered_and_badged_once():
    steps = [step for step in resolve("dam-fall", WALL, {"hits": 10}).steps if step.wound]
    assert [step.wound for step in steps] == list(range(1, 11))
    assert [bool(step.badges) for step in steps] == [True, True] + [False] * 8
    assert all(step.notes for step in steps)


@pytest.mark.parametrize(
    ("rule", "inputs", "rolls", "labels"),
    [
        ("dam-fall", {"height": 2, "weight": 90}, {}, []),
        ("utaemia-fumble", {}, {"chart": 1}, []),
        ("utaemia-fumble", {}, {"chart": 92, "strength": 1}, ["Strength"]),
        ("5e-fall", {"height": 30}, {}, []),
        ("5e-fall", {"height": 30, "landing": "liquid"}, {}, ["Athletics or Acrobatics"]),
    ],
)
def test_only_the_defaults_that_were_used_are_listed(rule, inputs, rolls, labels):
    assert [text.partition(":")[0] for text in resolve(rule, inputs, rolls).defaults] == labels


@pytest.mark.parametrize(
    ("inputs", "rolls", "switches"),
    [
        ({}, {"hits": 2}, ("unskilled",)),
        ({}, {"hits": 1}, ()),
        ({"safe_fall": 9}, {"skill": 5}, ()),
    ],
)
def test_the_unskilled_switch_is_offered_only_for_several_parts(inputs, rolls, switches):
    assert resolve("darkterra-fall", {"height": 9, **inputs}, rolls).switches == switches


@pytest.mark.parametrize(
    ("rule", "inputs", "hits", "switch"),
    [
        ("dam-charge", {"weight": 40, "impact_armour": "yes", "material": 4}, 7, "low_material"),
        ("darkterra-fall", {"height": 9}, 2, "unskilled"),
    ],
)
def test_no_switch_is_offered_where_armour_stops_both_readings(rule, inputs, hits, switch):
    def switches(armour):
        return resolve(rule, inputs | {"armour": armour}, {"hits": hits}).switches

    assert (switches(0), switches(200)) == ((switch,), ())


def test_the_wordiest_fall_still_fits():
    inputs = {"height": 100_000, "edge": 100_000, "reaction": "grab an edge", "weakness": 999}
    inputs |= {"landing": "creature", "cat_fall": "master", "hp": 1}
    assert len(resolve("pf2e-fall", inputs, {"reaction": 1, "creature_save": 20}).sentence) <= 300


@pytest.mark.parametrize(
    ("rule", "inputs", "brief"),
    [
        ("dam-fall", {"height": 35}, "35 ft onto cobbles"),
        ("dam-throw", {"thrower_str": 90, "distance": 20}, "thrown 20 ft into cobbles"),
        ("dam-charge", {}, "charges into cobbles"),
    ],
)
def test_a_line_of_a_log_says_what_happened(rule, inputs, brief):
    assert resolve(rule, {"weight": 150, "material": "cobbles", **inputs}).brief == brief
