import pytest

from ...simulated.page import Page

LINK = "dam-fall?height=15&weight=100&roll.stun_save=1&roll.hits=1,1&roll.part_1=1&roll.part_2=11"


def test_a_shared_result_ignores_this_phones_rulings_and_stays_out_of_its_log(app):
    app.go("rules").type("rules.ruling.minimum", "per_fall").go(f"{LINK}&armour=9")
    assert "4 damage" in app.text("verdict")
    assert "not in your log" in app.set_die("hits", 3).reload().text("status")
    assert "6 damage" in app.text("verdict")
    assert (app.entries(), app.device.stored("ruling")) == ([], {"dam/minimum": "per_fall"})


def test_a_links_house_rules_are_borrowed_and_never_stored(app):
    app.go("dam-fall?height=35&weight=250&ruling.lots=keep_total").roll().tap("Use mine").roll()
    assert [result.rulings["lots"] for result in app.results()] == ["keep_total", "equal"]
    assert app.device.stored("ruling") == {}


def test_a_link_can_be_pasted(app):
    app.go("rules").tap("Open a link").fill(link=f"https://elsewhere.test/#{LINK}").tap("Open")
    assert "Falls 15 ft" in app.text("verdict")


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
    assert fallen.go(link).picked() == []
    assert fallen.tap("Undo").odds().text("roll-screen") == before
    assert fallen.session.address == "dam-fall"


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


def test_a_links_result_can_be_fixed_and_stays_out_of_the_log(app):
    assert not app.go(LINK).buttons("Fix this roll")
    assert app.fill(weight=200).text("fix-changes") == "Weight: 100 lb to 200 lb"
    assert "20 damage" in app.tap("Fix this roll").text("verdict")
    assert (app.entries(), app.buttons("Fix this roll")) == ([], [])
