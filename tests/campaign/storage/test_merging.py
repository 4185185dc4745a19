from random import Random

import pytest

import pyrules
from pyrules import InputError
from pyrules.campaign.characters import Character
from pyrules.campaign.clock import Moment
from pyrules.campaign.entries import MOST_ENTRIES, Working
from pyrules.campaign.health import Given, Health
from pyrules.campaign.storage.merging import Here, plan_merge
from pyrules.campaign.storage.packing import Wording
from pyrules.engine.frozen import replace
from pyrules.engine.work import drained
from pyrules.games import catalogue
from tests import made_up
from tests.campaign.device import Device, read
from tests.campaign.made import INITIATIVE, OUT, PRONE, SLOW, SPRAIN, STUNNED, entry, fall, timed
from tests.scenes import backup_of, random_campaign

either_choice = pytest.mark.parametrize("theirs", [False, True], ids=["keep mine", "take theirs"])
BORS, ANN = Character("Bors", "dam", {"weight": "250 lb"}), Character("Ann", "dam")
CRITS = catalogue.tables_of("darkterra")["crits"].title
MATERIALS = catalogue.tables_of("dam")["materials"].title
SNOW = {"deep snow": "0.4"}


def anns_phone(now):
    knockout = entry(now.round, timed(OUT, 40), fight=now.fight, character="ann")
    return Device({"character/ann": ANN, "entry/ann": knockout, "clock/dam": now})


def borss_phone():
    """In round 500 of fight 3, with 4 rounds of a stun left, and a knockout that is long over."""
    return Device(
        {
            "character/bors": BORS,
            "entry/old": entry(900, timed(OUT, 5000), PRONE, SPRAIN, fight=2),
            "entry/over": entry(10, timed(OUT, 60), fight=3),
            "entry/stun": entry(498, timed(STUNNED, 6), INITIATIVE, fight=3),
            "clock/dam": Moment(3, 500),
        }
    )


def fallen():
    result = fall()
    return Device({"entry/a": entry(1).showing(result), "working/a": Working(result)})


def names(device):
    return [each.name for _, each in device.campaign().party("dam")]


def changes(merge):
    return [write.key for write in (*merge.new, *merge.differing)]


@either_choice
@pytest.mark.parametrize("now", [Moment(1, 1), Moment(3, 20), Moment(2, 900), Moment(7, 2000)])
def test_everyone_keeps_the_rounds_that_they_had_left(now, theirs):
    phone = anns_phone(now)
    phone.take(borss_phone().export("part"), theirs)
    assert (phone["clock/dam"], phone.standing("ann")) == (now, {OUT: 40})
    assert phone.standing("bors") == {STUNNED: 4, "Sprain": None}
    phone.put({"clock/dam": now.after(4)})
    assert phone.standing("bors") == {SLOW: 1, "Sprain": None}


def test_a_clock_that_has_never_moved_stays_put_if_its_game_is_in_use():
    phone = Device({"character/ann": ANN, "entry/ann": entry(1, timed(OUT, 40), character="ann")})
    phone.take(borss_phone().export())
    assert (phone.standing("ann"), phone.standing("bors")[STUNNED]) == ({OUT: 40}, 4)


def test_rounds_left_survive_a_second_move():
    second, third = anns_phone(Moment(1, 2)), Device({"clock/dam": Moment(9, 77)})
    second.take(borss_phone().export())
    third.take(second.export())
    assert third.standing("bors") == {STUNNED: 4, "Sprain": None}
    assert third["entry/stun"].at == Moment(3, 498)


def test_an_empty_device_becomes_a_copy():
    data, phone = backup_of(random_campaign(Random(1), 3, 20)), Device()
    assert phone.take(data).additions == "3 characters, 20 logged results"
    assert phone.texts == read(data).texts


def test_imported_entries_carry_their_index_fields():
    merge = anns_phone(Moment(1, 1)).plan(borss_phone().export())
    [stun] = [write for write in merge.new if write.key == "entry/stun"]
    assert ("bors", STUNNED, 1, 5, 1, -1) in stun.fields["effects"]


@either_choice
def test_importing_again_later_changes_nothing(theirs):
    phone, data = anns_phone(Moment(1, 1)), borss_phone().export()
    phone.take(data)
    phone.put({"clock/dam": Moment(1, 30)})
    merge = phone.take(data, theirs)
    assert (changes(merge), merge.same, phone.standing("bors")) == ([], 4, {"Sprain": None})


@pytest.mark.parametrize(("theirs", "left"), [(False, 4), (True, 9)])
def test_an_effect_changed_on_another_phone_has_the_rounds_left_of_the_side_taken(theirs, left):
    home, away = borss_phone(), anns_phone(Moment(1, 1))
    away.take(home.export())
    longer = replace(away["entry/stun"], by_hand={"stunned": 14})  # from round -1 to round 12
    away.put({"clock/dam": Moment(1, 4), "entry/stun": longer})
    home.take(away.export(), theirs)
    assert away.standing("bors")[STUNNED] == 9
    assert home.standing("bors")[STUNNED] == left


def test_taking_back_a_cleared_wound_from_an_old_backup_revives_no_effect():
    phone = fallen()
    data = phone.export()
    phone.put({"clock/dam": Moment(1, 50), "entry/a": replace(phone["entry/a"], cleared=(0,))})
    phone.take(data, theirs=True)
    assert (phone["entry/a"].cleared, phone.standing("bors")) == ((), {})


@either_choice
def test_what_differs_is_listed_and_changes_only_if_the_files_side_is_taken(theirs):
    phone, other, result = fallen(), Device(), fall(height=50)
    phone.put({"character/bors": BORS})
    heavier = replace(BORS, values={"weight": "300 lb"})
    corrected = replace(entry(1).showing(result), who="Bors")
    other.put({"character/bors": heavier, "entry/a": corrected, "working/a": Working(result)})
    expected = (other if theirs else phone).values()
    merge = phone.take(other.export(), theirs)
    assert merge.differences == ("Character: Bors", f"Logged result: Bors {result.sentence}")
    assert phone.values() == expected


def test_a_second_character_of_one_name_is_renamed_and_announced():
    phone = Device({"character/a": BORS, "character/b": replace(BORS, name="Bors 2")})
    merge = phone.take(Device({"character/c": replace(BORS, name="BORS")}).export())
    assert merge.renamed == ("BORS is taken, so this one becomes BORS 3.",)
    assert names(phone) == ["Bors", "Bors 2", "BORS 3"]


def test_a_renamed_character_is_recognised_the_next_time():
    phone, data = Device({"character/a": BORS}), Device({"character/b": BORS}).export()
    phone.take(data)
    merge = phone.plan(data)
    assert (changes(merge), merge.renamed) == ([], ())


def test_twins_within_a_file_are_told_apart():
    phone = Device()
    merge = phone.take(Device({f"character/{key}": BORS for key in "abc"}).export())
    assert (names(phone), len(merge.renamed)) == (["Bors", "Bors 2", "Bors 3"], 2)


def test_twins_that_are_both_here_already_are_left_alone():
    phone = Device({"character/a": BORS, "character/b": BORS})
    assert changes(phone.plan(phone.export())) == []


@either_choice
def test_no_choice_leaves_two_with_one_name(theirs):
    phone = Device({"character/a": ANN})
    phone.take(
        Device({"character/a": BORS, "character/b": ANN, "character/c": BORS}).export(), theirs
    )
    assert len(set(names(phone))) == 3


def test_another_game_may_use_the_same_name():
    other = Device({"character/b": Character("Bors", "utaemia")})
    assert Device({"character/a": BORS}).plan(other.export()).renamed == ()


def house_of_mine():
    return Device({"ruling/dam/lots": "keep_total", "table/dam/materials": SNOW})


@pytest.mark.parametrize("scope", ["house", "everything"])
def test_house_rules_make_two_phones_agree_on_resets_and_defaults_too(scope):
    phone, other = house_of_mine(), Device({"table/darkterra/crits": {"crit": "20"}})
    merge = phone.take(other.export(scope), theirs=True)
    assert phone.values() == other.values()
    assert set(merge.house_rules) == {
        f"{CRITS} (DarkTerra): edited only in the file",
        "Size of the lots (D.A.M.): “Keep the total” here, “Equal lots” in the file",
        f"{MATERIALS} (D.A.M.): edited here, and not in the file",
    }


@pytest.mark.parametrize("scope", ["house", "everything", "part"])
def test_keeping_mine_changes_no_house_rule_whether_it_is_at_its_default_or_not(scope):
    phone = Device({"character/bors": BORS, "ruling/dam/parts": "anywhere"})
    before = phone.values()
    assert len(phone.take(house_of_mine().export(scope)).house_rules) == 2 + (scope != "part")
    assert phone.values() == before


def test_an_unused_phone_takes_every_house_rule_and_is_told_which():
    phone = Device()
    merge = phone.take(house_of_mine().export())
    assert (merge.differing, len(merge.house_rules)) == ((), 2)
    assert phone.values() == house_of_mine().values()


def test_one_characters_file_says_nothing_of_house_rules():
    assert house_of_mine().plan(borss_phone().export("part")).differing == ()


def test_a_default_that_is_spelled_out_is_no_house_rule():
    data = Device({"ruling/dam/lots": "equal", "table/dam/materials": {}}).export("house")
    phone = house_of_mine()
    phone.take(data, theirs=True)
    assert (phone.texts, changes(phone.plan(data))) == ({}, [])


def test_two_games_each_have_their_own_crits(monkeypatch):
    [slip] = made_up.guide_rules()
    crits = replace(catalogue.tables_of("dam")["materials"], name="crits")
    made_up.install(monkeypatch, replace(slip, tables=(crits,)))
    tables = {"darkterra": {"crit": "20"}, slip.game.id: SNOW}
    other, phone = Device({f"table/{game}/crits": rows for game, rows in tables.items()}), Device()
    assert phone.take(other.export("house")).damaged == ()
    assert {game: phone.campaign().house(game).tables["crits"] for game in tables} == tables


def test_the_body_is_shared_between_games():
    body = {"head": "1-2", "neck": "3-10"}
    campaign = Device({"table/all/body": body}).campaign()
    assert campaign.house("dam").tables == campaign.house("utaemia").tables == {"body": body}


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("ruling/dam/lots", "sideways"),
        ("table/dam/materials", {"snow": "soft"}),
        ("table/all/body", {"head": "1-99"}),
        ("character/a", Character("", "dam")),
    ],
)
def test_a_damaged_item_is_named_and_left_out_and_the_rest_comes_in(key, value):
    phone = house_of_mine()
    sound = {**phone.values(), "character/ann": ANN}
    merge = phone.take(Device({**sound, key: value}).export(), theirs=True)
    assert ([each.partition(":")[0] for each in merge.damaged], phone.values()) == ([key], sound)


def test_a_game_that_this_version_lacks_is_kept():
    other = Device({"character/a": Character("Zed", "later"), "table/later/crits": {"a": "b"}})
    phone = Device()
    phone.take(other.export())
    assert phone.texts == other.texts


def test_a_damaged_working_does_not_cost_its_entry():
    other, phone = fallen(), Device()
    other.texts["working/a"] = other.texts["working/a"][:-12] + '"]'
    [damaged] = phone.take(other.export()).damaged
    assert (damaged.partition(":")[0], list(phone.texts)) == ("working/a", ["entry/a"])


@pytest.mark.parametrize("kind", ["working", "wording", "character"])
def test_a_backup_mends_what_is_damaged_here(kind):
    phone = fallen()
    phone.put({"character/bors": BORS})
    data, sound = phone.export(), dict(phone.texts)
    phone.texts |= {key: '"junk"' for key in sound if key.startswith(kind)}
    phone.take(data, theirs=True)
    assert phone.texts == sound


def test_a_file_cannot_replace_a_sound_wording():
    phone, other = fallen(), fallen()
    other.texts |= {key: Wording(b"x").text for key in other.texts if key.startswith("wording")}
    assert changes(phone.plan(other.export())) == []


def test_a_wording_that_nothing_needs_is_not_stored():
    other = Device({"working/a": Working(pyrules.resolve("utaemia-strain", {"injury": "sprain"}))})
    assert changes(Device().plan(other.export())) == []


@pytest.mark.parametrize("held", [MOST_ENTRIES - 3, MOST_ENTRIES - 2])
def test_an_import_may_fill_the_log_but_not_overfill_it(held):
    planning = plan_merge(read(borss_phone().export()), Here({}, held))
    if held + 3 <= MOST_ENTRIES:
        assert drained(planning).additions == "1 character, 3 logged results"
    else:
        with pytest.raises(InputError, match=f"would make {MOST_ENTRIES + 1:,} entries"):
            drained(planning)


def test_a_full_log_still_takes_house_rules():
    planning = plan_merge(read(house_of_mine().export("house")), Here({}, MOST_ENTRIES + 1))
    assert len(drained(planning).differing) == 2


def test_an_empty_log_takes_a_backup_that_is_over_the_limit(monkeypatch):
    monkeypatch.setattr("pyrules.campaign.storage.merging.MOST_ENTRIES", 2)
    assert Device().take(borss_phone().export()).additions == "1 character, 3 logged results"


def test_the_plan_says_whether_the_files_clock_is_taken():
    data = borss_phone().export()
    assert borss_phone().plan(data).clocks == ()
    assert Device().plan(data).clocks == ("The file's D.A.M. clock, at round 500, is taken.",)
    assert anns_phone(Moment(1, 7)).plan(data).clocks == (
        "The file's D.A.M. clock, at round 500 of another fight, is not taken. "
        "This one stays at round 7.",
    )


@pytest.mark.parametrize("now", [Moment(2, 1), Moment(3, 9), Moment(4, 1)])
@pytest.mark.parametrize(("fight_began", "stunned"), [(0, {STUNNED: 4}), (2, {})])
def test_a_later_new_fight_here_has_ended_all_but_lasting_injuries(now, fight_began, stunned):
    """The entries were rolled at the time 1."""
    phone = Device({"character/bors": BORS, "clock/dam": now, "fight/dam": fight_began})
    phone.take(borss_phone().export())
    assert phone.standing("bors") == {**stunned, "Sprain": None}


def test_a_new_fight_here_ends_nothing_for_someone_who_was_not_here():
    phone = Device({"character/ann": ANN, "clock/dam": Moment(2, 1), "fight/dam": 2})
    phone.take(borss_phone().export())
    assert phone.standing("bors") == {STUNNED: 4, "Sprain": None}


def test_the_time_of_the_last_new_fight_goes_with_its_clock():
    other, unused, used = borss_phone(), Device(), anns_phone(Moment(1, 1))
    other.put({"fight/dam": 5})
    for phone in (unused, used):
        phone.take(other.export(), theirs=True)
    assert (unused["fight/dam"], "fight/dam" in used.texts) == (5, False)


@either_choice
@pytest.mark.parametrize(
    ("mine", "files", "joined"),
    [
        (Health(cleared=9), Health(cleared=4), Health(cleared=9)),
        (Health(cleared=4), Health(cleared=9), Health(cleared=9)),
        (Health((Given(9, 3),)), Health((Given(4, 7),)), Health((Given(4, 7), Given(9, 3)))),
        (Health((Given(4, 3),)), Health((Given(4, 7),)), Health((Given(4, 3),))),
        (Health(dead=True), Health((Given(9, 7),)), Health((Given(9, 7),), dead=True)),
        (Health(), Health((Given(4, 0),), dead=True), Health((Given(4, 0),), dead=True)),
        (Health((Given(9, 1),)), Health(dead=True), Health((Given(9, 1),))),
    ],
)
def test_both_phones_figures_and_clearings_count_and_the_later_one_wins(
    mine, files, joined, theirs
):
    phone = Device({"character/bors": BORS, "health/bors": mine})
    data = Device({"character/bors": BORS, "health/bors": files}).export()
    phone.take(data, theirs)
    assert (phone["health/bors"], changes(phone.plan(data))) == (joined, [])
