import pytest

import pyrules
from pyrules import InputError
from pyrules.campaign.clock import LAST_ROUND, Moment
from pyrules.campaign.drafts import Form
from pyrules.campaign.entries import Working
from pyrules.campaign.events import house, log, party, rolling
from pyrules.campaign.house import SavedPlace
from pyrules.campaign.status import UNHURT, Status
from pyrules.campaign.storage import keys

from .device import NOW, Device
from .made import SPRAIN, timed


@pytest.fixture
def device():
    return Device().save("Ann", "5e", max_hp="40").save("Cy", "5e", max_hp="30")


def points(device):
    return {name: words[0] for name, words in device.describe("5e").items()}


def entries(device):
    """Return the log by id, oldest first."""
    logged = device.campaign().list_all(keys.ENTRY).items()
    return dict(sorted(logged, key=lambda each: each[1].time))


def why_not_fix(device):
    campaign = device.campaign()
    return rolling.explain_unfixable(campaign, campaign.last_roll("5e"))


def test_a_group_is_hurt_and_logged_in_its_order(device):
    device.fall("cy", "ann", damage=8)
    assert points(device) == {"Ann": "32 hit points", "Cy": "22 hit points"}
    assert [entry.who for entry in entries(device).values()] == ["Cy", "Ann"]


def test_a_roll_for_nobody_is_logged_and_hurts_nobody(device):
    device.fall("", damage=8)
    assert (len(entries(device)), device.campaign().list_all(keys.STATUS)) == (1, {})


def test_a_fix_starts_from_before_the_roll_and_its_entry_keeps_its_id_and_time(device):
    [*_, (key, first)] = entries(device.fall("ann", damage=5).fall("ann", damage=18)).items()
    [_, (same_key, fixed)] = entries(device.fall("ann", damage=8, fixing=True)).items()
    assert points(device)["Ann"] == "27 hit points"
    assert (same_key, fixed.time) == (key, first.time)
    assert "for 8 damage" in fixed.sentence


def test_a_fall_that_is_fixed_to_be_anothers_leaves_the_first_unhurt(device):
    device.fall("ann", damage=18).fall("cy", damage=18, fixing=True)
    assert device.describe("5e") == {"Ann": ["40 hit points"], "Cy": ["12 hit points", "Prone"]}
    assert [entry.who for entry in entries(device).values()] == ["Cy"]


def test_someone_who_is_fixed_out_of_a_group_loses_their_entry_and_its_working(device):
    device.fall("ann", "cy", damage=8).fall("cy", damage=8, fixing=True)
    assert points(device) == {"Ann": "40 hit points", "Cy": "22 hit points"}
    assert sum(map(keys.WORKING.has, device.texts)) == len(entries(device)) == 1


def test_a_full_log_stops_only_the_logging(device):
    device.fall("ann", "cy", damage=8, room=1)
    assert points(device) == {"Ann": "32 hit points", "Cy": "22 hit points"}
    assert [entry.who for entry in entries(device).values()] == ["Ann"]


def test_deleting_a_fall_heals_nobody_and_the_next_can_still_be_fixed(device):
    [mistaken, _] = entries(device.fall("ann", damage=30).fall("ann", damage=4))
    device.store(log.delete_entry(device.campaign(), mistaken))
    assert (points(device)["Ann"], why_not_fix(device)) == ("6 hit points", "")
    assert points(device.fall("ann", damage=5, fixing=True))["Ann"] == "5 hit points"


def test_a_fix_brings_back_no_entry_that_was_deleted_or_cleared(device):
    [first, second] = entries(device.fall("ann", "cy", damage=8))
    device.store(log.delete_entry(device.campaign(), first))
    device.write(log.list_clearing_writes(device.campaign(), "5e", [keys.ENTRY(second)]))
    device.fall("ann", "cy", damage=9, fixing=True)
    assert not any(key.startswith(("entry/", "working/")) for key in device.texts)
    assert points(device) == {"Ann": "31 hit points", "Cy": "21 hit points"}


def test_a_clock_that_was_a_year_ahead_dates_no_later_entry(device):
    device.now += 365 * 86_400_000
    device.fall("ann", damage=3).now = NOW
    [later, _] = entries(device.fall("ann", damage=4)).values()
    assert (later.time, points(device)["Ann"]) == (NOW + 1000, "33 hit points")


@pytest.mark.parametrize(
    ("happening", "reason"),
    [
        (lambda it: it.skip("5e", 1), "The clock has moved since"),
        (lambda it: it.start_fight("5e"), "A new fight has begun"),
        (lambda it: it.store(party.delete_character(it.campaign(), "ann")), "Ann has been deleted"),
        (lambda it: it.save("Ann", "5e", max_hp="41"), "Ann's numbers have been edited since"),
        (lambda it: it.put({"status/ann": Status({"hp": 9})}), "Ann's status has changed since"),
        (lambda it: it.take(it.export()), "A backup has been imported since"),
        (lambda it: it.save("Cy", "5e", max_hp="9").skip("dam", 1), ""),
    ],
)
def test_only_what_touches_a_roll_rules_out_its_fix(device, happening, reason):
    happening(device.fall("ann", damage=8))
    assert why_not_fix(device) == reason


@pytest.mark.parametrize(("key", "left"), [("ann", {}), ("", {"feather_fall": "yes"})])
def test_a_characters_fall_ends_their_feather_fall_and_nobodys_stays(device, key, left):
    chips = {"feather_fall": "yes"}
    played = rolling.Played(
        key, Working(pyrules.resolve("5e-fall", {"height": 30} | chips)), UNHURT
    )
    form = Form("5e-fall", own={key: chips})
    roll = rolling.make_roll(device.campaign(), form, [played], None, NOW, 1, device.make_id)
    assert rolling.end_moments(roll).own.get(key, {}) == left


def test_a_name_is_taken_only_within_its_game(device):
    ann = device["character/ann"]
    with pytest.raises(InputError, match="Ann is taken"):
        party.save_character(device.campaign(), "other", ann)
    assert list(device.save("CY", "dam", weight="90").describe("dam")) == ["CY"]


def test_a_deleted_character_takes_their_status_and_leaves_their_entries(device):
    device.fall("ann", damage=8).store(party.delete_character(device.campaign(), "ann"))
    assert ("status/ann" in device.texts, len(entries(device))) == (False, 1)


def test_a_condition_added_by_hand_is_logged_if_there_is_room():
    device = Device().save("Bors", "dam", weight="250")
    device.store(party.add_by_hand(device.campaign(), "bors", timed("Soaked", 3), NOW, "a"))
    device.store(party.add_by_hand(device.campaign(), "bors", SPRAIN, NOW, ""))
    assert device.describe("dam") == {"Bors": ["Soaked 3", "Sprain"]}
    assert [entry.sentence for entry in entries(device).values()] == ["Soaked for 3 rounds."]


def test_each_game_has_its_own_clock():
    device = Device().save("Bors", "dam", weight="250").stun("bors", 6)
    device.skip("utaemia", 9).start_fight("darkterra").skip("dam", 2)
    assert device.describe("dam") == {"Bors": ["4 wounds", "Stunned 4"]}
    assert device["clock/dam"] == Moment(1, 3)


def test_the_clock_stops_at_its_last_round():
    assert Device().skip("dam", LAST_ROUND)["clock/dam"] == Moment(1, LAST_ROUND)


@pytest.mark.parametrize(("healing", "anns"), [(False, "32 hit points"), (True, "40 hit points")])
def test_a_new_fight_dismisses_foes_and_heals_only_if_asked_and_never_the_dead(
    device, healing, anns
):
    device.save("Orc", "5e", extra=True, max_hp="15").fall("ann", "orc", damage=8)
    device.fall("cy", damage=60).skip("5e", 4).start_fight("5e", healing)
    assert device.describe("5e") == {"Ann": [anns], "Cy": ["0 hit points", "Dead"]}
    assert ("status/orc" in device.texts, device["clock/5e"]) == (False, Moment(2, 1))


def test_a_ruling_at_its_default_is_not_stored():
    device = Device()
    device.store([house.set_ruling(device.campaign(), "dam", "lots", "keep_total")])
    assert device.campaign().house("dam").rulings == {"lots": "keep_total"}
    assert device.store([house.set_ruling(device.campaign(), "dam", "lots", "equal")]).texts == {}


def test_a_games_places_are_listed_by_name():
    rules = {"wall": "dam-fall", "Pit": "5e-fall", "Alley": "dam-throw", "Yard": "dam-fall"}
    device = Device({f"place/{name}": SavedPlace(name, rule) for name, rule in rules.items()})
    assert list(house.list_places(device.campaign(), "dam")) == ["Alley", "wall", "Yard"]


def test_a_party_is_listed_by_name_and_number_with_its_foes_last():
    device = Device().save("Orc 10", "5e", extra=True).save("Orc 2", "5e", extra=True)
    assert list(device.save("Zed", "5e").save("ann", "5e").describe("5e")) == [
        *("ann", "Zed", "Orc 2", "Orc 10")
    ]
