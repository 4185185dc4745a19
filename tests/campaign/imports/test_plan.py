import pytest

from pyrules import InputError
from pyrules.campaign.characters import Character
from pyrules.campaign.clock import Moment
from pyrules.campaign.entries import MOST_ENTRIES, Working
from pyrules.campaign.house import SavedPlace
from pyrules.campaign.imports.plan import Here, plan_import
from pyrules.campaign.status import Status
from pyrules.campaign.storage import exports, keys
from pyrules.campaign.storage.loaded import Campaign
from pyrules.campaign.storage.packing import Wording
from pyrules.engine.frozen import replace
from pyrules.engine.work import drained
from pyrules.games import catalogue
from tests import made_up
from tests.campaign.device import NOW, Device, file_of, imported, read
from tests.campaign.made import ENTRY, fall

BORS, ANN = Character("Bors", "dam", {"weight": "250 lb"}), Character("Ann", "dam")
SNOW = {"deep snow": "0.4"}
either_side = pytest.mark.parametrize("theirs", [False, True], ids=["mine", "the file's"])


def borss_phone():
    """In round 500 of its third fight, Bors has four wounds and four rounds of his stun left."""
    phone = Device({"character/bors": BORS, "clock/dam": Moment(3, 498)}, seed=1)
    return phone.stun("bors", 6).skip("dam", 2)


def house_of_mine():
    return Device({"ruling/dam/lots": "keep_total", "table/dam/materials": SNOW})


def names(device):
    return list(device.describe("dam"))


def changes(plan):
    return [*plan.new, *plan.differences]


def sides(plan):
    return [(each.title, each.mine, each.theirs) for each in plan.differences]


@pytest.mark.parametrize("now", [Moment(1, 1), Moment(3, 499), Moment(3, 900), Moment(9, 2)])
@pytest.mark.parametrize("years", [-1, 1])
def test_a_newcomer_keeps_his_stun_and_wounds_whatever_this_phones_clocks_say(now, years):
    phone = Device({"character/ann": ANN, "clock/dam": now})
    phone.now += years * 365 * 86_400_000
    phone.take(borss_phone().export("character", "bors"))
    assert phone.describe("dam") == {"Ann": [], "Bors": ["4 wounds", "Stunned 4"]}
    assert phone["clock/dam"] == now
    assert phone.skip("dam", 4).describe("dam")["Bors"] == ["4 wounds", "Loses initiative"]


def test_a_newcomer_stays_hurt_though_this_phone_has_healed_everyone_since_he_fell():
    data = Device().save("Cy", "5e", max_hp="30").fall("cy", damage=18).export()
    phone = Device().save("Ann", "5e", max_hp="40").start_fight("5e", healing=True)
    phone.take(data)
    assert phone.describe("5e")["Cy"] == ["12 hit points", "Prone"]


def test_the_files_name_and_the_plan_say_who_it_is():
    phone = borss_phone()
    name = exports.choose_contents(phone.campaign(), "character", "bors").name
    assert exports.name_file(name, "json", NOW).startswith("hard-landing-Bors-2027-01-1")
    plan = Device().plan(phone.export("character", "bors"))
    assert plan.additions == ("1 logged result", "Bors (D.A.M., 4 wounds, Stunned 4)")
    assert plan.game == "dam"


def test_one_characters_file_has_nobody_else_and_says_nothing_of_house_rules():
    other = borss_phone().save("Ann", "dam", weight="90").stun("ann", 2)
    phone = house_of_mine()
    plan = phone.take(other.export("character", "bors"))
    logged = phone.campaign().list_all(keys.ENTRY).values()
    assert (names(phone), [it.who for it in logged], plan.differences) == (["Bors"], ["Bors"], ())


@either_side
def test_someone_who_differs_is_shown_from_both_sides_and_one_is_taken_whole(theirs):
    phone = borss_phone()
    away = imported(phone.export()).save("Bors", "dam", weight="300").start_fight("dam", True)
    plan = phone.take(away.export(), theirs)
    assert sides(plan) == [("Bors", "4 wounds, Stunned 4, Weight 250 lb", "unhurt, Weight 300 lb")]
    bors = phone["character/bors"].values["weight"], phone.describe("dam")["Bors"]
    assert bors == (("300 lb", []) if theirs else ("250 lb", ["4 wounds", "Stunned 4"]))


def test_sides_that_differ_only_in_their_wounds_do_not_read_alike():
    phone = Device({"character/bors": BORS, "status/bors": Status(wounds="4 head")})
    data = file_of({"character/bors": BORS, "status/bors": Status(wounds="9 back")})
    assert sides(phone.plan(data)) == [("Bors", "1 wound, 4 head", "1 wound, 9 back")]


def test_an_unused_device_becomes_a_copy():
    other = borss_phone().put(
        {"place/a": SavedPlace("Wall", "dam-fall"), "table/dam/materials": SNOW}
    )
    del other.texts["roll/dam"]
    assert imported(other.export()).texts == other.texts


def test_importing_again_changes_nothing():
    phone, data = Device({"character/ann": ANN}), borss_phone().export()
    phone.take(data)
    plan = phone.plan(data)
    assert (changes(plan), plan.same) == ([], 2)


@either_side
def test_an_entry_that_is_here_is_kept_as_it_is(theirs):
    phone = Device({"entry/a": ENTRY})
    phone.take(file_of({"entry/a": replace(ENTRY, sentence="Flies.")}), theirs)
    assert phone["entry/a"] == ENTRY


def test_an_imported_entry_can_be_found_by_the_logs_indexes():
    [write] = Device().plan(file_of({"entry/a": replace(ENTRY, rule="dam-fall")})).new
    assert write.fields == {"id": "a", "time": 1, "rule": "dam-fall", "character": "bors"}


@pytest.mark.parametrize("here", [{"character/ann": ANN}, {"entry/a": ENTRY}])
def test_a_clock_that_has_never_moved_stays_put_if_its_game_is_in_use(here):
    phone = Device(here)
    plan = phone.take(borss_phone().export())
    assert plan.notes == ("This device keeps the D.A.M. clock at round 1 of fight 1.",)
    assert "clock/dam" not in phone.texts


@either_side
def test_a_place_that_differs_is_shown_from_both_sides(theirs):
    low, high = (SavedPlace("Wall", "dam-fall", {"height": it}) for it in ("20", "35"))
    phone = Device({"place/a": low})
    plan = phone.take(file_of({"place/a": high}), theirs)
    assert sides(plan) == [("Wall", "Wall, Height 20", "Wall, Height 35")]
    assert phone["place/a"] == (high if theirs else low)


def test_a_second_character_of_one_name_is_renamed_and_announced():
    phone = Device({"character/a": BORS, "character/b": replace(BORS, name="Bors 2")})
    plan = phone.take(file_of({"character/c": replace(BORS, name="BORS")}))
    assert plan.notes == ("BORS is taken, so this one becomes BORS 3.",)
    assert names(phone) == ["Bors", "Bors 2", "BORS 3"]


def test_a_renamed_character_is_recognised_the_next_time():
    phone, data = Device({"character/a": BORS}), file_of({"character/b": BORS})
    phone.take(data)
    plan = phone.plan(data)
    assert (changes(plan), plan.notes) == ([], ())


def test_twins_within_a_file_are_told_apart():
    phone = Device()
    phone.take(file_of({f"character/{key}": BORS for key in "abc"}))
    assert names(phone) == ["Bors", "Bors 2", "Bors 3"]


def test_twins_that_are_both_here_already_are_left_alone():
    phone = Device({"character/a": BORS, "character/b": BORS})
    assert changes(phone.plan(phone.export())) == []


@either_side
def test_no_choice_leaves_two_with_one_name(theirs):
    phone = Device({"character/a": ANN})
    phone.take(file_of({"character/a": BORS, "character/b": ANN, "character/c": BORS}), theirs)
    assert len(names(phone)) == 3


def test_another_game_may_use_the_same_name():
    data = file_of({"character/b": Character("Bors", "utaemia")})
    assert Device({"character/a": BORS}).plan(data).notes == ()


@pytest.mark.parametrize("scope", ["house", "everything"])
def test_house_rules_make_two_phones_agree_on_resets_and_defaults_too(scope):
    phone, other = house_of_mine(), Device({"table/darkterra/crits": {"crit": "20"}})
    plan = phone.take(other.export(scope), theirs=True)
    assert phone.values() == other.values()
    assert {side[1:] for side in sides(plan)} == {
        ("not edited", "crit: 20"),
        ("Keep the total", "All equal"),
        ("deep snow: 0.4", "not edited"),
    }


@pytest.mark.parametrize("scope", ["house", "everything", "part"])
def test_keeping_mine_changes_no_house_rule_whether_it_is_at_its_default_or_not(scope):
    phone = Device({"character/bors": BORS, "ruling/dam/parts": "anywhere"})
    before = phone.values()
    plan = phone.take(file_of(house_of_mine().values(), scope))
    assert (len(plan.differences), phone.values()) == (2 + (scope != "part"), before)


def test_an_unused_phone_takes_every_house_rule_and_is_told_which():
    phone = Device()
    plan = phone.take(house_of_mine().export())
    assert "Size of the Wound Levels (D.A.M.): Keep the total" in plan.additions
    assert (plan.differences, phone.values()) == ((), house_of_mine().values())


def test_a_default_that_is_spelled_out_is_no_house_rule():
    data = file_of({"ruling/dam/lots": "equal", "table/dam/materials": {}}, "house")
    phone = house_of_mine()
    phone.take(data, theirs=True)
    assert (phone.texts, changes(phone.plan(data))) == ({}, [])


def test_two_games_each_have_their_own_crits(monkeypatch):
    [slip] = made_up.guide_rules()
    crits = replace(catalogue.tables_of("dam")["materials"], name="crits")
    made_up.install(monkeypatch, replace(slip, tables=(crits,)))
    tables = {"darkterra": {"crit": "20"}, slip.game.id: SNOW}
    phone = imported(file_of({f"table/{game}/crits": rows for game, rows in tables.items()}))
    assert {game: phone.campaign().house(game).tables["crits"] for game in tables} == tables


def test_the_body_is_shared_between_games():
    body = {"head": "1-2", "neck": "3-10"}
    campaign = imported(file_of({"table/all/body": body})).campaign()
    assert campaign.house("dam").tables == campaign.house("utaemia").tables == {"body": body}


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("ruling/dam/lots", "sideways"),
        ("table/dam/materials", {"snow": "soft"}),
        ("table/all/body", {"head": "1-99"}),
        ("character/a", Character("", "dam")),
        ("clock/dam", Moment(0, 0)),
    ],
)
def test_a_damaged_item_is_named_and_left_out_and_the_rest_comes_in(key, value):
    phone = house_of_mine()
    sound = {**phone.values(), "character/ann": ANN}
    [note] = phone.take(file_of({**sound, key: value}), theirs=True).notes
    assert note.startswith(f"Left out as damaged: {key}")
    assert phone.values() == sound


def test_a_damaged_status_is_named_and_heals_nobody():
    phone = borss_phone()
    data = file_of({"character/bors": BORS, "status/bors": Status(wounds="many")})
    [note] = phone.take(data, theirs=True).notes
    assert "the status of Bors" in note
    assert phone.describe("dam") == {"Bors": ["4 wounds", "Stunned 4"]}


def test_a_game_that_this_version_lacks_is_kept():
    values = {"character/a": Character("Zed", "later"), "status/a": Status({"luck": 2})}
    values["table/later/crits"] = {"a": "b"}
    assert imported(file_of(values)).values() == values


def fallen():
    return Device({"entry/a": ENTRY, "working/a": Working(fall())})


def test_a_damaged_working_does_not_cost_its_entry():
    other, phone = fallen(), Device()
    other.texts["working/a"] = other.texts["working/a"][:-12] + '"]'
    [note] = phone.take(other.export()).notes
    assert ("working/a" in note, list(phone.texts)) == (True, ["entry/a"])


def spoil_wordings(device):
    device.texts |= {key: Wording(b"x").text for key in device.texts if keys.WORDING.has(key)}
    return device


def test_a_backup_mends_a_wording_that_is_damaged_here():
    phone = spoil_wordings(fallen())
    phone.take(fallen().export())
    assert phone.texts == fallen().texts


def test_a_file_cannot_replace_a_sound_wording():
    assert changes(fallen().plan(spoil_wordings(fallen()).export())) == []


def test_a_wording_that_nothing_needs_is_not_stored():
    assert changes(Device().plan(file_of({"working/a": Working(fall())}))) == []


def plan_onto_log(data, held):
    here = Here(Campaign(), frozenset(f"entry/{number}" for number in range(held)))
    return drained(plan_import(read(data), here))


def test_an_import_may_fill_the_log_but_not_overfill_it():
    assert plan_onto_log(fallen().export(), MOST_ENTRIES - 1).additions == ("1 logged result",)
    with pytest.raises(InputError, match=f"would make {MOST_ENTRIES + 1:,} entries"):
        plan_onto_log(fallen().export(), MOST_ENTRIES)


def test_a_full_log_still_takes_house_rules():
    assert len(plan_onto_log(house_of_mine().export("house"), MOST_ENTRIES + 1).differences) == 2


def test_an_empty_log_takes_a_backup_that_is_over_the_limit(monkeypatch):
    monkeypatch.setattr("pyrules.campaign.imports.plan.MOST_ENTRIES", 1)
    data = file_of({"entry/a": ENTRY, "entry/b": ENTRY})
    assert Device().plan(data).additions == ("2 logged results",)
