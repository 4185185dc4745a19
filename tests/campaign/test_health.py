from random import Random

import pytest

from pyrules.campaign.characters import Character
from pyrules.campaign.clock import Moment
from pyrules.campaign.conditions import open_wounds
from pyrules.campaign.entries import Entry
from pyrules.campaign.health import MOST_GIVEN, Given, Health
from pyrules.campaign.storage.items import Item
from pyrules.campaign.storage.loaded import Campaign
from pyrules.engine import Wound
from pyrules.engine.frozen import replace
from pyrules.engine.rules.effects import Aftermath

from .made import entry, fall

DEAD = Aftermath("dead", "Dead", "lasting")
DYING = Aftermath("down", "Dying 2", "fight")


def campaign_of(values, campaign=Campaign()):  # noqa: B008  (it is immutable)
    return campaign.holding((key, value and Item(value)) for key, value in values.items())


def loss(time, amount, *effects, **more):
    wounds = (Wound("", amount, amount),)
    at = Moment(1, 1)
    return Entry(time, "pf2e", at, character="grog", wounds=wounds, effects=effects, **more)


def grog(*happenings, maximum="43"):
    figures = tuple(each for each in happenings if isinstance(each, Given))
    falls = {f"entry/{each.time}": each for each in happenings if isinstance(each, Entry)}
    character = Character("Grog", "pf2e", {"max_hp": maximum} if maximum else {})
    return campaign_of({"character/grog": character, "health/grog": Health(figures), **falls})


def points(campaign, before=None):
    found = campaign.hit_points("grog", before)
    return found and (found.present, found.temporary)


def names(campaign):
    return [each.effect.name for each in campaign.conditions("grog")]


@pytest.mark.parametrize(
    ("happenings", "expected"),
    [
        ([], (43, 0)),
        ([Given(1, 43, 5), loss(2, 3)], (43, 2)),
        ([Given(1, 43, 5), loss(2, 35)], (13, 0)),
        ([Given(1, 43, 5), loss(2, 35), loss(3, 20)], (0, 0)),
        ([loss(1, 30), Given(2, 20), loss(3, 5)], (15, 0)),
        ([loss(1, 30), Given(2), loss(3, 5)], (38, 0)),
        ([Given(1, 60), loss(2, 3)], (43, 0)),
        ([Given(1, 60), loss(2, 20)], (40, 0)),
        ([Given(1, 43, 900), loss(2, 86, DEAD)], (0, 0)),
        ([loss(1, 86, DEAD), Given(2, 20)], (0, 0)),
        ([loss(1, 86, DEAD, by_hand={"dead": 0}), Given(2, 20)], (20, 0)),
    ],
)
def test_hit_points_are_the_last_figure_less_the_falls_since(happenings, expected):
    assert points(grog(*happenings)) == expected


def test_without_a_maximum_they_are_known_only_once_given():
    assert points(grog(loss(2, 5), maximum="")) is None
    assert points(grog(Given(1, 12), loss(2, 5), maximum="")) == (7, 0)


def test_just_before_an_entry_neither_it_nor_anything_later_counts():
    campaign = grog(Given(1, 30), loss(2, 4), loss(3, 90, DEAD), Given(4, 9))
    assert [points(campaign, time) for time in (1, 2, 3, 4)] == [(43, 0), (30, 0), (26, 0), (0, 0)]


def test_down_means_exactly_that_hit_points_are_0():
    assert names(grog(loss(1, 50, DYING))) == ["Unconscious"]
    assert names(grog(loss(1, 50, DYING), Given(2, 1))) == []
    assert names(grog(Given(1, 0))) == ["Unconscious"]
    assert names(grog(loss(1, 50, DYING), loss(2, 90, DEAD))) == ["Dead"]


def test_conditions_come_in_the_order_that_their_game_declares():
    effects = [
        Aftermath("other", "Angry", "lasting", icon="skull"),
        Aftermath("stunned", "Stunned", "timed", 2, icon="dazed"),
        Aftermath("crippled", "Crippled left hand", "lasting", icon="injury"),
    ]
    hurt = replace(entry(1, *effects, character="grog"), game="utaemia")
    campaign = campaign_of({"character/grog": Character("Grog", "utaemia"), "entry/a": hurt})
    assert names(campaign) == ["Crippled left hand", "Stunned", "Angry"]


def test_what_is_new_comes_after_all_that_it_follows_though_the_clock_was_set_back():
    assert grog(Given(500, 9), loss(700, 1)).next_time("pf2e", now=100) == 701
    assert grog(Given(500, 9)).next_time("pf2e", now=500) == 501
    assert grog(Given(500, 9)).next_time("pf2e", now=900) == 900


def test_only_the_latest_figures_are_kept():
    health = Health()
    for time in range(200):
        health = health.giving(Given(time, time))
    assert (len(health.given), health.last_given().points) == (MOST_GIVEN, 199)


def test_deleting_by_date_changes_nobodys_hit_points():
    for seed in range(300):
        rng = Random(seed)
        happenings = [
            rng.choices(
                [
                    loss(time, rng.randint(1, 15)),
                    Given(time, rng.choice([None, rng.randint(0, 43)]), rng.choice([0, 9])),
                    loss(time, 90, DEAD),
                ],
                [20, 6, 1],
            )[0]
            for time in range(10)
        ]
        campaign, before = grog(*happenings), rng.randint(0, 10)
        gone = {f"entry/{time}": None for time in range(before)}
        after = campaign_of({**campaign.carried_over(before), **gone}, campaign)
        assert (points(after), names(after)) == (points(campaign), names(campaign)), seed


FALLEN = entry(1).showing(fall())


def revised(logged, result=None, owner="bors", **marks):
    """How many wounds are open afterwards, and what the result is to say."""
    values = {f"character/{key}": Character(key, "dam") for key in ("bors", "ann")}
    values |= {f"health/{key}": Health(cleared=time) for key, time in marks.items()}
    campaign = campaign_of(values)
    after, news = campaign.revised(logged, result, owner, owner, now=3)
    return len(open_wounds({"a": after}, Moment(1, 1), campaign.health(owner).cleared)), news


def test_wounds_that_were_all_cleared_stay_cleared_through_a_correction():
    assert revised(FALLEN.clearing(0, 1, 2, 3), fall(hits=6)) == (0, "stay cleared")
    assert revised(FALLEN.clearing(0), fall(hits=6), bors=1) == (0, "stay cleared")


def test_some_cleared_wounds_are_open_again_only_if_the_wounds_change():
    assert revised(FALLEN.clearing(0), fall(hits=6)) == (6, "open again")
    assert revised(FALLEN.clearing(0), fall(stun=1)) == (3, "")
    assert revised(FALLEN, fall(hits=6)) == (6, "")


def test_another_owner_gets_every_wound_even_if_their_own_were_cleared_since():
    assert revised(FALLEN.clearing(0, 1, 2, 3), owner="ann") == (4, "open again")
    assert revised(FALLEN, owner="ann", bors=9, ann=9) == (4, "open again")
    assert revised(FALLEN, owner="ann", ann=9) == (4, "")
