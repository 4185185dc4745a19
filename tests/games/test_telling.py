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
        {"stun": 9, "knockout_save": 99, "knockout": 57, "hits": 3}
        | {"part_1": "back", "part_2": "head", "part_3": "back"},
        "Flies 46 ft into the iron door, back first, and is out cold for 54 rounds. "
        "Three Wound Levels of 34, making 102 in all. The back is hit more than once.",
        ("102", "grave"),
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
        "WR 4, blunt, shared as legs 2, back 1, arms 1. Safe Fall took off 17 m.",
        ("4", "light"),
    ),
    (
        "darkterra-fall",
        {"height": 26, "safe_fall": 45},
        {"skill": 40, "damage": 16},
        "Falls 26 m and lands well: WR 32, blunt, shared as legs 16, back 16. "
        "Safe Fall took off 8 m.",
        ("32", "heavy"),
    ),
    (
        "dam-fall",
        {"height": 11, "weight": 800, "armour": {"head": 2}},
        {"stun_save": 1, "knockout_save": 1, "hits": 2, "part_1": "head", "part_2": "back"},
        "Falls 11 ft, head first. Two Wound Levels of 38 and 40 after armour, making 78 in all.",
        ("78", "heavy"),
    ),
    (
        "dam-throw",
        {"thrower_str": 75, "weight": 180, "distance": 29, "material": "iron door"},
        {"stun_save": 1, "hits": 2, "part_1": "head", "part_2": "back"},
        "Flies 15 ft, landing 14 ft short of the obstacle, head first. "
        "Two Wound Levels of 9, making 18 in all.",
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
        "Falls 30 ft and lands prone, for 11 damage. Has 29 hit points left.",
        ("11", "light"),
    ),
    (
        "5e-fall",
        {"height": "18 m", "spikes": "2d8", "raging": True, "max_hp": 15},
        {"damage": 23, "spikes": 9},
        "Falls 18 m (60 ft) onto spikes and lands prone, for 15 damage: 11 from the fall and 4 "
        "from the spikes. Rage took half. Drops to 0 hit points even if unhurt, unconscious. "
        "The rage ends.",
        ("15", "grave"),
    ),
    (
        "5e-fall",
        {"height": 30, "monk_level": 5},
        {"damage": 12},
        "Falls 30 ft, for no damage. Slow Fall took off 12.",
        ("0", "none"),
    ),
    (
        "5e-fall",
        {"height": 10, "hp": 1, "max_hp": 9, "concentrating": True, "defence": "resistant"},
        {"damage": 5},
        "Falls 10 ft and lands prone, for 2 damage. Resistance took off 3. "
        "Drops to 0 hit points, unconscious. The spell ends.",
        ("2", "grave"),
    ),
    (
        "5e-fall",
        {"height": 40, "save_dc": 14},
        {"save": 17},
        "Makes the save, and avoids a fall of 40 ft.",
        ("Clear", "none"),
    ),
    (
        "pf2e-fall",
        {"height": 40, "cat_fall": "trained", "hp": 0, "dying": 1, "max_hp": 30},
        {},
        "Falls 40 ft and lands prone, for 15 damage. Cat Fall shortened it. "
        "Stays at 0 hit points, and is dying 2.",
        ("15", "grave"),
    ),
    (
        "utaemia-strain",
        {"injury": "sprain", "joint": "left knee"},
        {"gives_way": 51},
        "Uses the sprained left knee, and it holds.",
        ("Holds", "none"),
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
        ("pf2e-fall", {"height": 80, "hp": 5}, {}, "initiative moves"),
        ("pf2e-fall", {"height": 80, "hp": 0}, {}, "wounded value if they were stable"),
        ("dam-fall", WALL, {}, "lost on recovering"),
        ("utaemia-fumble", {}, {"chart": 92, "strength": 99}, "gives way half the time"),
        ("utaemia-fumble", {}, {"chart": 97, "strength": 99}, "gives way three times in four"),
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
    inputs = {"height": "29999.99 m", "spikes": "20d100", "feet_off": 10_000, "monk_level": 4}
    inputs |= {"feather_fall": True, "concentrating": True, "hp": 1, "temp_hp": 9}
    assert len(resolve("5e-fall", inputs, {"damage": 120, "spikes": 2000}).sentence) <= 300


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


@pytest.mark.parametrize(
    ("rule", "inputs", "rolls", "shown"),
    [
        (
            "5e-fall",
            {"height": 30, "raging": True, "save_dc": 14, "save_bonus": 2},
            {"save": 9, "damage": [6, 2, 5]},
            [("save", "", "+2 fails"), ("damage", "", "13, halved by rage")],
        ),
        (
            "dam-fall",
            WALL | {"hitting": 45},
            {"knockout_save": 31},
            [("stun", "Stun", ""), ("knockout_save", "Stays awake", "of 45")],
        ),
        (
            "darkterra-fall",
            {"height": 22},
            {"damage": 9},
            [("damage", "Damage", "× 2 + 5 = 23"), ("hits", "Parts", "")],
        ),
        (
            "utaemia-fumble",
            {},
            {"chart": 92, "strength": "fail"},
            [("chart", "Chart", ""), ("strength", "Joint injured", "")],
        ),
    ],
)
def test_the_dice_that_decided_it_leave_out_the_hit_locations(rule, inputs, rolls, shown):
    key_rolls = resolve(rule, inputs, rolls).key_rolls
    assert [(each.roll, each.before, each.after) for each in key_rolls] == shown


def test_rounding_and_rolling_under_have_their_origin_but_no_badge():
    result = resolve("dam-fall", {"height": 5, "weight": 95, "hitting": 40}, {"stun_save": 1})
    routine = [step for step in result.steps if step.label in ("Damage", "Save vs Hitting")]
    assert [(step.origin, step.badges) for step in routine] == [("ruling", ())] * 2


@pytest.mark.parametrize(
    ("rule", "height", "brief", "as_given"),
    [
        ("5e-fall", "1800cm", "18 m (60 ft)", {"height": "18 m"}),
        ("5e-fall", "20 yd", "60 ft", {}),
        ("darkterra-fall", "33 Feet", "33 ft (10 m)", {"height": "33 ft"}),
        # As 18 m, it would come back from a link as 60 ft.
        ("pf2e-fall", "17.999 m", "59 ft", {}),
    ],
)
def test_a_length_in_the_other_system_is_told_as_given(rule, height, brief, as_given):
    result = resolve(rule, {"height": height})
    assert (result.brief, result.as_given) == (brief, as_given)
    assert brief in result.sentence


def test_the_rest_of_a_fall_in_metres_is_told_in_metres():
    fall = {"height": "30 m", "edge": "21 m", "reaction": "grab an edge", "hp": 5, "max_hp": 90}
    result = resolve("pf2e-fall", fall, {"reaction": 15})
    assert "with 9 m (30 ft) still to fall" in result.sentence
