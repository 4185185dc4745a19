"""The form shows a character's status, and a figure that is typed there is stored."""

import pytest

from ...simulated.page import Page


def left(app):
    return [result.outcome.get("hp_left") for result in app.results()]


@pytest.fixture
def fifth():
    return Page("5e-fall").fill(height=60)


@pytest.fixture
def pip(fifth):
    """On 18 of 45."""
    return fifth.save_character("Pip", max_hp=45).roll(27).ask()


def test_a_second_fall_starts_from_what_the_first_left(fifth):
    fifth.save_character("Grog", max_hp=60).fill(hp=43, temp_hp=5).roll(35).ask()
    assert (fifth.value("hp"), fifth.controls("temp_hp")) == ("13", [])
    assert left(fifth.reload().roll(20)) == [13, 0]


def test_the_odds_follow_each_key_and_nothing_is_stored_until_the_field_is_left(pip):
    assert "79% to drop to 0" in pip.odds().text("odds")
    assert "to drop to 0" not in pip.key_in("hp", "40").odds().text("odds").partition("%")[2]
    assert pip.status("Pip").figures == {"hp": 18}


@pytest.mark.parametrize(
    "leave",
    [
        lambda app: app.press_enter("hp"),
        lambda app: app.type("height", 20),
        lambda app: app.pick("Pip"),
        lambda app: app.go("party"),
        lambda app: app.switch_game("dam"),
        lambda app: app.reload(),
    ],
)
def test_a_typed_figure_is_stored_once_the_player_moves_on(pip, leave):
    assert leave(pip.key_in("hp", "40")).status("Pip").figures == {"hp": 40}
    assert len(pip.entries()) == 1


@pytest.mark.parametrize("typed", ["", "46", "lots", "-1"])
def test_a_blank_or_refused_figure_stores_nothing_and_blocks_roll(pip, typed):
    before = pip.campaign_rows()
    assert pip.fill(hp=typed).roll().control("hp").get("aria-invalid") == "true"
    assert (pip.value("hp"), pip.campaign_rows()) == (typed, before)
    assert pip.pick("Pip").pick("Pip").value("hp") == "18"


def test_a_typed_figure_is_its_own_step_of_undo(pip):
    assert pip.key_in("hp", "30").roll(10).tap("Undo").value("hp") == "30"
    assert pip.tap("Undo").value("hp") == "18"


def test_a_maximum_alone_is_used_as_it_shows(fifth):
    assert fifth.fill(max_hp=30).control("hp").get("placeholder") == "30"
    assert left(fifth.roll(10)) == [20]


def test_a_characters_maximum_and_being_a_monster_are_not_on_the_form(pip):
    assert pip.controls("max_hp") == []
    assert pip.tap("#more").controls("max_hp") + pip.controls("monster") == []


def test_hit_points_are_carried_for_someone_with_no_maximum(fifth):
    assert left(fifth.save_character("Ann").fill(hp=35).roll(20).roll(10)) == [15, 5]


def test_a_fall_for_the_dead_gives_only_its_damage(fifth):
    fifth.save_character("Elowen", max_hp=10).roll(30).ask()
    assert "Dead" in fifth.text("health")
    assert fifth.roll(6).result.outcome == {"wounds": [], "effects": [], "damage": 6}


@pytest.mark.parametrize("way", ["New roll", "Fix this roll"])
def test_a_0_on_the_way_to_another_figure_does_not_kill_a_monster(fifth, way):
    fifth.save_character("Ogre", max_hp=40, monster="yes").roll(10).tap(way)
    assert left(fifth.type("hp", "0").type("hp", "20").roll(*[10][: way == "New roll"]))[-1] == 10


def test_a_0_on_the_way_does_not_take_a_monster_off_a_groups_list(pip):
    pip.save_character("Ogre", max_hp=40, monster="yes").tap("Group").tap("Hit points")
    pip.type_in(pip.controls("hp")[0], "0").type_in(pip.controls("hp")[0], "20").tap("Done")
    assert (pip.name_tag("Ogre"), pip.name_tag("Pip")) == ("Ogre 20 of 40", "Pip 18 of 45")


def test_hit_points_typed_for_a_group_outlast_a_tap_on_a_name(pip):
    pip.save_character("Shen", max_hp=52).tap("Group").tap("Hit points")
    pip.type_in(pip.controls("hp")[1], "20").tap("Done").pick("Pip").pick("Pip")
    assert pip.name_tag("Shen") == "Shen 20 of 52"
    assert left(pip.roll(10, 10)) == [18, 8, 10]


def test_a_refused_figure_in_a_group_blocks_roll_until_it_is_mended(pip):
    pip.save_character("Shen", max_hp=52).save_character("Val").tap("Group").tap("Hit points")
    pip.type_in(pip.controls("hp")[1], "99").tap("Done").pick("Val").roll()
    assert [each.get("aria-invalid") for each in pip.controls("hp")] == [None, "true"]
    assert len(pip.entries()) == 1


def test_nobodys_figures_and_chips_stay_as_typed(fifth):
    fifth.fill(hp=30, temp_hp=2, feather_fall="yes", height=660).roll(10).roll(10)
    assert (left(fifth), fifth.ask().chips()) == ([22, 22], ["Feather Fall"])
    assert fifth.device.stored("status") == {}


def test_nobodys_figures_go_with_a_new_character(fifth):
    fifth.fill(hp=12, temp_hp=3).save_character("Bors", max_hp=30).pick("Bors")
    assert fifth.value("hp") == ""
    assert left(fifth.pick("Bors").roll(10)) == [5]


def test_temporary_points_given_after_a_fall_end_its_fixing(fifth):
    fifth.save_character("Cy", max_hp=40).roll(18).fill(temp_hp=5).tap("#open-last-roll")
    assert "Cy's status has changed" in fifth.open_die("damage").text("toast")
    assert "40 → 32" in fifth.tap("Undo").set_die("damage", 8).verdict
    assert fifth.status("Cy").figures == {"hp": 32}


class TestWhatAFallEnds:
    def test_a_rage_ends_at_0_and_does_not_come_back_with_healing(self, pip):
        assert "Raging: over" in pip.fill(raging="yes").roll(36).verdict
        assert (pip.fill(hp=45).chips(), left(pip.roll(20))[-1]) == ([], 25)

    def test_a_rage_ends_when_the_gm_types_0_and_undo_brings_it_back(self, pip):
        pip.fill(raging="yes", feather_fall="yes", hp=0).press_enter("hp")
        assert pip.fill(hp=45).press_enter("hp").chips() == ["Feather Fall"]
        assert pip.tap("#roll-undo").tap("#roll-undo").chips() == ["Feather Fall", "Raging"]

    def test_a_rage_outlasts_a_fall_that_leaves_them_standing(self, pip):
        assert pip.fill(raging="yes").roll(10).ask().chips() == ["Raging"]

    def test_feather_fall_is_for_one_fall(self, pip):
        assert "Feather Fall: over" in pip.fill(feather_fall="yes").roll().verdict
        assert left(pip.roll(10)) == [18, 18, 8]

    def test_a_concentration_that_was_said_to_end_has_ended(self, pip):
        assert "spell ends" in pip.fill(concentrating="yes").roll(18).verdict
        assert pip.fill(hp=45).chips() == []

    @pytest.mark.parametrize(
        "take_back",
        [
            lambda app: app.tap("Undo"),
            lambda app: app.reload().tap("Undo"),
            lambda app: app.tap("Fix this roll"),
            lambda app: app.set_die("damage", 6).ask(),
        ],
    )
    def test_taking_the_fall_back_brings_the_chip_back(self, pip, take_back):
        assert take_back(pip.fill(raging="yes").roll(36)).chips() == ["Raging"]

    def test_a_chip_stays_with_someone_who_did_not_fall_after_all(self, pip):
        pip.save_character("Ann").fill(feather_fall="yes").roll()
        pip.tap("Fix this roll").pick("Pip").tap("Save")
        assert (pip.ask().chips(), pip.pick("Ann").chips()) == ([], ["Feather Fall"])


class TestDyingAndDeathSaves:
    @pytest.fixture
    def kyra(self):
        return Page("pf2e-fall").save_character("Kyra", max_hp=20).fill(height=50)

    def test_they_show_only_when_they_matter(self, kyra, pip):
        assert kyra.controls("dying") + kyra.controls("wounded") == []
        assert pip.controls("failed_saves") == []
        assert kyra.fill(hp=0).controls("dying")
        assert pip.fill(hp=0).controls("failed_saves")

    def test_dying_rises_with_each_fall_and_kills_at_4(self, kyra):
        assert [kyra.roll().ask().value("dying") for _ in range(3)] == ["1", "2", "3"]
        assert kyra.roll().status("Kyra").dead

    def test_diehard_lives_at_4(self, kyra):
        kyra.edit_character("Kyra", dies_at=5).roll().fill(dying=3).roll()
        assert kyra.status("Kyra").figures == {"hp": 0, "dying": 4}
        assert kyra.roll().status("Kyra").dead

    def test_someone_stable_is_wounded_and_falls_again_to_dying_2(self, kyra):
        kyra.roll().ask().key_in("dying", "0").press_enter("dying")
        assert kyra.value("wounded") == "1"
        assert "Dying 2" in kyra.roll().verdict

    def test_the_third_failed_save_kills(self, pip):
        assert pip.roll(18).roll(6).ask().value("failed_saves") == "1"
        assert pip.fill(failed_saves=2).roll(6).status("Pip").dead

    def test_healing_forgets_failed_saves(self, pip):
        pip.roll(18).roll(6).fill(hp=6).roll(6)
        assert pip.status("Pip").figures == {"hp": 0}

    def test_at_0_the_whole_damage_counts_towards_instant_death(self, fifth):
        fifth.save_character("Ann", max_hp=12).fill(hp=0, temp_hp=3).roll(12)
        assert fifth.status("Ann").dead


def test_a_figure_that_is_typed_for_all_is_one_step_of_undo(pip):
    before = pip.save_character("Shen", max_hp=52).campaign_rows()
    pip.tap("Group").tap("#more").tap("Temporary hit points").key_in("temp_hp", "12")
    assert pip.tap("Done").tap("Done").chips() == ["12 temporary: all"]
    assert pip.tap("Undo").campaign_rows() == before
    assert "Pip's and Shen's temporary hit points" in pip.text("toast")
