"""Two tabs on one device. The later of two changes to one thing is refused whole, and says so."""

import pytest

from ..simulated.page import Page

REFUSED = "Another tab changed that first"


def set_points(tab, name, points):
    box = tab.open_member(name).element(f"hp-{tab.id_of(name)}")
    return tab.type_in(box, str(points)).press_enter("hp")


def points(tab, name):
    return int(tab.go("party").text(f"party-{tab.id_of(name)}").split()[1])


@pytest.fixture
def first():
    """Ann and Grog have 40 hit points each, and Grog is about to fall 30 ft."""
    tab = Page("5e-fall").save_character("Ann", max_hp=40).save_character("Grog", max_hp=40)
    return tab.fill(height=30)


@pytest.fixture
def stale(first):
    """This tab has not heard that the first has set Grog's hit points to 25."""
    tab = first.another_tab().hold("broadcast")
    set_points(first, "Grog", 25)
    return tab


def test_each_tab_has_its_own_form_and_they_share_the_log(fallen):
    second = fallen.another_tab().fill(height=8)
    fallen.fill(height=60)
    assert second.reload().value("height") == "8"
    assert len(fallen.go("log").lines()) == 1
    second.roll()
    assert len(fallen.lines()) == 2


def test_a_tab_rolls_from_the_status_that_another_has_stored(first):
    second = first.another_tab()
    first.roll(12)
    second.roll(5)
    assert (points(first, "Grog"), points(second, "Grog")) == (23, 23)


def test_a_roll_from_a_stale_status_is_refused_whole_and_can_be_made_again(first, stale):
    before = first.campaign_rows()
    stale.tap("Roll")
    assert REFUSED in stale.text("toast")
    assert "Not saved: the roll (Grog, 30 ft" in stale.text("toast")
    assert (stale.stage, stale.value("hp"), first.campaign_rows()) == ("asking", "25", before)
    assert (stale.go("log").lines(), stale.button("Undo").get("title")) == ([], "Nothing to undo")
    assert points(stale.roll(12), "Grog") == points(first, "Grog") == 13


def test_a_group_is_refused_for_all_if_one_of_them_has_changed(stale):
    stale.tap("Group").tap("Roll")
    assert REFUSED in stale.text("toast")
    assert (points(stale, "Ann"), points(stale, "Grog"), stale.entries()) == (40, 25, [])


def test_the_same_change_in_both_tabs_is_not_silently_made_once(first):
    second = first.another_tab().hold("broadcast")
    for tab in (first, second):
        tab.open_member("Grog").tap("One hit point less")
    assert REFUSED in second.text("toast")
    assert points(second.tap("One hit point less"), "Grog") == 38


def test_changes_to_different_people_both_stand(first, stale):
    assert set_points(stale, "Ann", 7).text("toast") == ""
    assert (points(first, "Ann"), points(stale.release(), "Grog")) == (7, 25)


@pytest.mark.parametrize(
    "deeds", [["Next round"], ["New fight", "Clear wounds"]], ids=lambda deeds: deeds[0]
)
def test_what_is_done_to_everyone_is_refused_if_someone_has_been_hurt_meanwhile(app, deeds):
    second = app.save_character("Bors").another_tab("party").hold("broadcast")
    before = app.roll(6, "pass", 10).campaign_rows()
    for deed in deeds:
        second.tap(deed)
    assert REFUSED in second.text("toast")
    assert app.campaign_rows() == before


class TestStepsThatWaitBehindARefusedOne:
    @pytest.fixture
    def stale(self, stale):
        return stale.hold("transaction").roll(12)

    @pytest.mark.parametrize(
        "follow",
        [
            lambda tab: tab.roll(3),
            lambda tab: tab.tap("Undo"),
            lambda tab: tab.tap("Undo").tap("Redo"),
            lambda tab: tab.set_die("damage", 5),
            lambda tab: tab.set_die("damage", "4 4 4"),  # the same total, so the same status
            lambda tab: set_points(tab, "Grog", 9),
        ],
        ids=["roll", "undo", "redo", "fix", "fix to the same status", "figure"],
    )
    def test_those_that_were_built_on_it_go_with_it(self, first, stale, follow):
        before = first.campaign_rows()
        assert "and what followed from it" in follow(stale).release().text("toast")
        assert (first.campaign_rows(), first.device.stored("roll")) == (before, {})
        assert (points(stale, "Grog"), stale.go("log").lines()) == (25, [])
        assert (stale.go("5e-fall").stage, stale.buttons("Last roll:")) == ("asking", [])

    def test_a_roll_for_someone_else_stands_and_keeps_its_answer(self, stale):
        stale.pick("Ann").roll(7).release()
        assert "Not saved: the roll (Grog" in stale.text("toast")
        assert "Ann" in stale.text("result")
        assert "Saved in the log" in stale.text("result")
        assert [entry.who for entry in stale.entries()] == ["Ann"]
        assert (points(stale, "Ann"), points(stale, "Grog")) == (33, 25)

    def test_undo_cannot_bring_the_refused_roll_back(self, stale):
        stale.pick("Ann").roll(7).release().tap("Undo", "bar")
        assert "Grog" not in [it.people[0].entry.who for it in stale.device.stored("roll").values()]

    def test_a_reload_refuses_it_too(self, stale):
        assert REFUSED in stale.reload().text("toast")
        assert (points(stale, "Grog"), stale.entries(), stale.go("log").lines()) == (25, [], [])


def test_a_step_that_is_refused_after_a_reload_leaves_the_others_in_it_as_they_were(first):
    second = set_points(first, "Ann", 30).another_tab("5e-fall").hold("broadcast", "transaction")
    set_points(first, "Grog", 25)
    second.tap("Group").tap("Roll").reload()
    assert (points(second, "Ann"), points(second, "Grog")) == (30, 25)


def test_an_edit_that_is_refused_after_a_reload_leaves_the_character_whole(first):
    second = first.another_tab().hold("broadcast", "transaction")
    for tab, maximum in ((first, 50), (second, 60)):
        tab.open_member("Grog").tap("Edit Grog").fill(max_hp=maximum).tap("Save")
    assert REFUSED in second.reload().text("toast")
    assert "50 of 50" in second.standing("Grog")


def test_undo_does_not_reach_past_another_tabs_change(first):
    set_points(first.roll(12).another_tab(), "Grog", 25)
    assert "cannot be undone" in first.tap("Undo").text("toast")
    assert (points(first, "Grog"), len(first.entries())) == (25, 1)


def test_a_fix_is_refused_once_another_tab_has_changed_its_faller(first):
    second = first.roll(12).another_tab()
    first.tap("Fix this roll").fill(height=10)
    set_points(second, "Grog", 25)
    assert "Grog's status has changed" in first.tap("Save").text("toast")
    assert (points(second, "Grog"), first.inputs("height")) == (25, ["30 ft"])


def test_two_tabs_that_find_one_damaged_character_both_open(first):
    second = first.another_tab("party")
    first.device.rows.commit([{"key": f"character/{first.id_of('Ann')}", "text": "{broken"}])
    second.settles = first.settles = False
    for tab in (first, second):
        tab.send("report_change")
    assert first.go("party").settle().text("members") == second.text("members") == "Grog 40 of 40"
    assert len(first.device.stored("damaged")) == 1
