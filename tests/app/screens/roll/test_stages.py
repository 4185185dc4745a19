"""Roll is asking, showing an answer or fixing one, and never two of these."""

import pytest

from ...simulated.page import Page

SHOWN = {"height": "35", "weight": "250"}


def parts(app):
    return {each.get("id") for each in app.odds().elements()} & {"form", "odds", "result"}


def bar(app):
    return [each.text.rpartition("› ")[2] for each in app.element("bar").children]


def test_each_stage_has_its_own_parts_and_bar_and_lasts_through_a_reload(app):
    def look():
        return parts(app.reload()), bar(app)

    assert look() == ({"form", "odds"}, ["Undo", "Own dice", "Next round", "Roll"])
    app.roll()
    assert look() == ({"result"}, ["Undo", "Fix this roll", "Next round", "New roll"])
    app.tap("Fix this roll")
    assert look() == ({"form"}, ["Cancel", "Own dice", "Save"])


def test_a_game_without_timed_effects_has_no_round():
    assert bar(Page("5e-fall")) == ["Undo", "Own dice", "Roll"]


def test_each_game_keeps_its_own_stage(fallen):
    assert fallen.switch_game("5e").stage == "asking"
    fallen.roll().tap("Fix this roll")
    assert fallen.switch_game("dam").reload().stage == "answer"
    assert fallen.switch_game("5e").stage == "fixing"


def test_a_quiet_line_reopens_the_last_answer_under_its_own_rule(fallen):
    verdict = fallen.verdict
    assert "Bors, 35 ft, 40 damage" in fallen.tap("Throw").text("last-roll")
    assert (fallen.tap("#open-last-roll").verdict, fallen.session.address) == (verdict, "dam-fall")


def test_another_tabs_roll_shows_under_its_own_rule(fallen):
    fallen.another_tab().tap("Throw").roll()
    assert (fallen.stage, fallen.session.address) == ("answer", "dam-throw")
    assert fallen.reload().stage == "answer"
    assert fallen.tap("New roll").session.address == "dam-throw"


@pytest.mark.parametrize(("tab", "control"), [("Throw", "thrower_str"), ("Fall", "height")])
def test_a_rules_tab_shows_its_form(fallen, tab, control):
    assert parts(fallen.tap(tab)) == {"form", "odds"}
    assert fallen.controls(control)


def test_the_bare_address_of_the_rule_that_shows_changes_nothing(fallen):
    assert fallen.go("party").go("dam-fall").stage == "answer"
    assert fallen.tap("Fix this roll").go("dam-fall").stage == "fixing"


def test_back_goes_from_a_member_to_the_group_to_the_form_and_then_leaves(fallen):
    assert fallen.ask().tap("Group").roll().tap("Bors", "result").verdict.startswith("Bors")
    assert "A group of 2" in fallen.reload().back().text("result")
    assert (fallen.back().stage, fallen.shell.frame["depth"]) == ("asking", 0)


def test_back_cancels_a_fix(fallen):
    assert fallen.tap("Fix this roll").back().stage == "answer"


def test_on_a_wide_screen_the_answer_stays_beside_the_form_until_that_is_touched(fallen):
    assert parts(fallen.send("report_device", "wide", True)) == {"form", "result"}
    assert len(fallen.press_enter("height").entries()) == 1
    assert parts(fallen.type("height", 8)) == {"form", "odds"}


def test_a_roll_tapped_before_python_is_logged_once():
    early = [("type_in_form", "height", "12"), ("roll_early", {**SHOWN, "height": "12"})]
    assert Page("dam-fall", early=early).reload().inputs("height") == ["12 ft"]


@pytest.mark.parametrize(
    "unseen",
    [
        lambda app: app.fill(armour=3),
        lambda app: app.surface("cobbles"),
        lambda app: app.save_character("Ann"),
    ],
)
def test_a_roll_tapped_before_python_uses_nothing_that_was_not_on_show(app, unseen):
    unseen(app).reload(("roll_early", SHOWN))
    assert (app.entries(), "Nothing was rolled" in app.text("toast")) == ([], True)


def test_a_roll_tapped_before_python_counts_only_in_asking(app):
    before = app.roll().log_rows()
    assert app.reload(("roll_early", SHOWN)).log_rows() == before
    app.tap("Fix this roll").fill(height=53).reload(("roll_early", {**SHOWN, "height": "53"}))
    assert (app.log_rows(), app.stage) == (before, "fixing")


def test_a_roll_and_then_another_screen_tapped_before_python_both_count():
    app = Page("log", early=[("roll_early", SHOWN)])
    assert (app.session.address, len(app.lines())) == ("log", 1)


def test_a_clock_that_was_once_a_year_ahead_dates_no_later_entry(app):
    year = 365 * 24 * 3600
    app.wait(year).roll().wait(-year).fill(height=8).roll()
    assert abs(app.entries()[0].time - app.device.now) < 1000
    assert app.fix(height=9).inputs("height") == ["9 ft", "35 ft"]


class TestAnInjuredJoint:
    @pytest.fixture
    def lame(self):
        app = Page("utaemia-fumble").save_character("Bors", pain=45)
        return app.roll("sprain", "fail", "left leg").ask()

    def test_its_button_only_fills_the_form_and_roll_uses_what_is_typed(self, lame):
        lame.tap("Strain").fill(pain=90).tap("Fumble").tap("Bors uses", "follow-ups")
        assert (lame.stage, len(lame.entries())) == ("asking", 1)
        assert lame.roll().inputs("pain")[-1] == "90"
        assert "sprained left knee" in lame.verdict
        assert "sprained left knee" in lame.go("log").lines()[0].text

    def test_roll_asks_before_a_second_test_in_one_turn(self, lame):
        assert "already tested this turn" in lame.tap("Strain").roll().roll().text()
        assert len(lame.tap("Leave it").entries()) == 2
        assert len(lame.roll().tap("The GM insists").entries()) == 3
        assert len(lame.tap("#next").roll().entries()) == 4

    def test_a_fix_or_an_undone_test_is_not_a_second_one(self, lame):
        assert lame.tap("Strain").roll().fix(pain=10).inputs("pain")[1:] == ["10"]
        assert len(lame.tap("Undo").tap("Undo").roll().entries()) == 2

    def test_one_that_has_healed_is_not_tested_in_place_of_the_next(self, lame):
        lame.tap("Bors uses", "follow-ups").roll().open_member("Bors").tap("Heals")
        lame.go("utaemia-fumble").roll("damaged_joint", "fail", "right leg").tap("Strain")
        assert "damaged right knee" in lame.roll().verdict

    def test_with_several_the_form_asks_which(self, lame):
        lame.roll("damaged_joint", "fail", "right leg").tap("Strain").roll()
        assert ("Which of Bors's" in lame.text("toast"), len(lame.entries())) == (True, 2)
        lame.tap("Bors uses the damaged right knee").roll()
        assert (lame.inputs("injury")[-1], lame.inputs("joint")[-1]) == (
            "damaged_joint",
            "right knee",
        )


class TestLettingGo:
    @pytest.fixture
    def ledge(self):
        return Page("pf2e-fall").fill(height=100)

    def test_nobody_falls_on_from_what_the_first_part_left(self, ledge):
        ledge.fill(hp=5, max_hp=50).tap("Grab an Edge").fill(edge=70).roll("success")
        ledge.tap("Fall the last 30 ft")
        assert (ledge.stage, len(ledge.entries()), ledge.chips()) == ("asking", 1, [])
        assert [ledge.value(name) for name in ("height", "hp", "dying")] == ["30", "0", "1"]
        assert "Dying 2" in ledge.roll().verdict

    def test_it_picks_all_who_let_go(self, ledge):
        for name, maximum in {"Ann": 20, "Bo": 90, "Cy": 20}.items():
            ledge.save_character(name, max_hp=maximum).tap("Grab an Edge").fill(edge=70)
        ledge.tap("Group").roll("success", "success", "success").tap("Fall the last 30 ft")
        assert (ledge.picked(), len(ledge.entries())) == (["Ann", "Cy"], 3)
        assert ledge.roll().status("Cy").figures == {"hp": 0, "dying": 2}

    def test_it_keeps_the_numbers_that_were_changed_on_the_form(self, ledge):
        ledge.save_character("Kyra", max_hp=20).fill(weakness=5).tap("Grab an Edge").fill(edge=70)
        ledge.roll("success").tap("Fall the last 30 ft").roll()
        assert ledge.result.outcome["damage"] == 15 + 5
