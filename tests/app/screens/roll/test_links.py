import pytest

import pyrules
from pyrules.campaign.clock import Moment
from pyrules.campaign.entries import Entry, Working
from pyrules.campaign.storage import keys
from pyrules.engine.frozen import replace
from tests.scenes import writes_of

from ...simulated.page import Page
from ...stocked import device_with

LINK = "dam-fall?height=15&weight=100&roll.stun_save=1&roll.hits=1,1&roll.part_1=1&roll.part_2=11"


def test_a_shared_result_ignores_this_phones_rulings_and_stays_out_of_its_log(app):
    app.go("rules").type("rules.ruling.minimum", "per_fall").go(f"{LINK}&armour=9")
    assert "4 damage" in app.verdict
    assert "not in your log" in app.set_die("hits", 3).reload().text("result")
    assert "6 damage" in app.verdict
    assert (app.entries(), app.device.stored("ruling")) == ([], {"dam/minimum": "per_fall"})


def test_a_links_house_rules_are_borrowed_and_never_stored(app):
    app.go("dam-fall?height=35&weight=250&ruling.lots=keep_total").roll().ask().tap(
        "Use mine"
    ).roll()
    assert [result.rulings["lots"] for result in app.results()] == ["keep_total", "equal"]
    assert app.device.stored("ruling") == {}


def test_a_link_can_be_pasted(app):
    app.go("rules").tap("Open a link").fill(link=f"https://elsewhere.test/#{LINK}").tap("Open")
    assert "Falls 15 ft" in app.verdict


def test_a_link_that_lost_its_end_says_so(app):
    assert "lacks 1 of the rolls" in app.go(LINK.rpartition("&")[0]).text("toast")


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("dam-jump?height=3", "not a rule"),
        ("dam-fall?height=%ff", "damaged"),
        (f"{LINK}&roll.hits=9", "twice"),
        (f"{LINK}&table.body=head:1-2", "Gap"),
        pytest.param(f"{LINK}&x={'9' * 60_000}", "too long", id="oversized"),
    ],
)
def test_a_damaged_link_gets_a_message_and_spoils_nothing(app, link, cause):
    assert cause in app.fill(height=12).go(link).text()
    assert app.tap("Close").value("height") == "12"


def test_text_that_the_browser_will_not_copy_is_shown(fallen):
    fallen.shell.lends_clipboard = False
    assert fallen.result.sentence in fallen.tap("Share").tap("Copy text").text("copying")


@pytest.mark.parametrize("name", ["<b>\"A\" & 'B'</b>", "<img src=x onerror=alert(1)>", "Zoë 龍"])
def test_a_name_stays_text_wherever_it_goes(app, name):
    def shows_it(app):
        assert name in app.text()
        assert all(each.tag != "img" and each.text != "\"A\" & 'B'" for each in app.elements())
        return app

    shows_it(app.save_character(name).roll())
    shows_it(Page(app.share("Copy link").partition("#")[2]))
    shows_it(app.open_member(name)).tap(f"Edit {name}")
    assert app.value("name") == name
    shows_it(shows_it(app.go("log")).open_entry())


@pytest.mark.parametrize("link", [LINK, "dam-throw?weight=90&thrower_str=80"])
def test_one_undo_brings_back_the_form_the_pick_and_the_result(fallen, link):
    before = fallen.fill(height=12, first_part="head").odds().text("roll-screen")
    verdict = fallen.tap("#open-last-roll").verdict
    assert fallen.go(link).ask().picked() == []
    assert (fallen.tap("Undo").verdict, fallen.session.address) == (verdict, "dam-fall")
    assert (fallen.ask().odds().text("roll-screen"), fallen.value("height")) == (before, "12")


@pytest.mark.parametrize("ending", ["&roll.stun=6", ""])
def test_a_house_surface_in_a_link_never_stops_the_next_roll(app, ending):
    app.go(f"dam-fall?height=35&weight=250&material=jelly&table.materials=jelly:0.5{ending}")
    if not ending:
        app.tap("Use mine")
    assert app.roll().result.outcome["damage"] == 20


def test_a_link_without_a_required_input_leaves_that_one_as_it_was(app):
    assert app.fill(weight=90).go("dam-fall?height=12").roll().inputs("weight") == ["90 lb"]


def test_a_link_with_a_mistake_does_not_reach_the_form(app):
    assert "Its height is wrong" in app.go("dam-fall?height=lots").text()
    assert app.tap("Close").roll().inputs("height") == ["35 ft"]


def test_fixing_a_links_result_keeps_its_house_rules_and_leaves_this_phones_alone(fallen):
    before = fallen.campaign_rows(), fallen.device.stored("roll")
    fallen.go(f"{LINK}&ruling.minimum=per_fall&armour=9&who=Cy").tap("Fix this roll")
    assert not fallen.buttons("Bors") + fallen.buttons("Group")
    assert fallen.fill(weight=50).tap("Save").verdict.startswith("Cy")
    assert "minimum=per_fall" in fallen.share("Copy link")
    assert "20 damage" in fallen.fix(weight=200, armour=0).reload().verdict
    assert (fallen.campaign_rows(), fallen.device.stored("roll")) == before
    assert fallen.ask().tap("#open-last-roll").fix(height=53).inputs("height") == ["53 ft"]


def test_a_ruling_changed_on_a_links_result_does_not_become_the_houses():
    app = Page("darkterra-fall?height=9&roll.damage=9&roll.areas=3")
    [switch] = [each for each in app.buttons() if each.get("id", "").endswith("unskilled-shared")]
    assert "unskilled=shared" in app.press(switch).share("Copy link")
    assert app.device.stored("ruling") == {}


def test_a_links_ruling_outlasts_a_new_surface_but_not_the_players_own_choice():
    app = Page("dam-fall?height=5&weight=250&ruling.low_material=any").tap("#form-material")
    app.fill(search="flint", times=3).tap("Add this one").roll()
    assert app.result.rulings["low_material"] == "any"
    assert app.tap("Soft only").roll().result.rulings["low_material"] == "soft_only"


def test_a_link_to_a_form_puts_the_answer_away(fallen):
    assert (fallen.go("dam-fall?height=12").stage, fallen.value("height")) == ("asking", "12")


@pytest.mark.parametrize("reloading", [False, True])
def test_a_link_that_arrives_over_typing_opens_after_discard(app, reloading):
    app.new_character().fill(name="Ann")
    if reloading:
        app.session.address = LINK
    (app.reload() if reloading else app.go(LINK)).tap("Discard")
    assert "Falls 15 ft" in app.verdict
    assert not app.reload().in_dialog


def test_typing_that_is_kept_outlasts_a_link(app):
    assert app.new_character().fill(name="Ann").go(LINK).tap("Keep editing").value("name") == "Ann"


def test_an_entry_can_be_tried_with_other_inputs_and_stays_as_it_was(fallen):
    before = fallen.tap("#next").campaign_rows()
    assert "from 55" in fallen.open_entry().tap("Try other inputs").fix(height=53).verdict
    assert fallen.campaign_rows() == before


def test_an_entry_that_would_come_out_differently_today_is_shared_only_as_text():
    inputs = {"weight": 180, "material": "stone wall"}
    result = pyrules.resolve("dam-charge", inputs, {"hits": 2}, {"low_material": "any"})
    rulings = {name: it for name, it in result.rulings.items() if name != "low_material"}
    entry = Entry(1, "dam", Moment(1, 1), result.title, result.sentence, rule=result.rule)
    old = {keys.ENTRY("a"): entry, keys.WORKING("a"): Working(replace(result, rulings=rulings))}
    app = Page("dam-fall", device_with(writes_of(old))).open_entry().tap("Share")
    assert ("another version of the rules" in app.text(), app.buttons("Copy link")) == (True, [])
    assert result.sentence in app.tap("Copy text").shell.copied


def test_a_roll_on_a_links_surface_can_be_fixed_once_the_links_rules_are_given_up(app):
    app.go("dam-fall?height=35&weight=250&material=jelly&table.materials=jelly:0.5").roll(6)
    app.ask().tap("Use mine").tap("#open-last-roll").set_die("stun", 3)
    assert (app.result.rolls["stun"].total, app.result.outcome["damage"]) == (3, 20)


def test_a_later_links_house_rules_do_not_reach_the_last_roll(fallen):
    fallen.go("dam-fall?ruling.lots=keep_total").tap("#open-last-roll").set_die("stun", 3)
    assert fallen.result.rulings["lots"] == "equal"
