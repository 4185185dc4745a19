import pytest

from ...simulated.page import Page


def test_a_mistake_stops_the_roll_opens_its_fold_and_clears_nothing(app):
    app.fill(height=12).tap("#more").tap("Armour by part").type("armour.head", "lots")
    assert app.tap("Armour by part").tap("Done").chips() == ["Check Armour"]
    assert (app.roll().entries(), app.shell.focused) == ([], "more-armour.head")
    assert app.value("armour.head") == "lots"
    wrong = [each.get("name") for each in app.controls() if each.get("aria-invalid")]
    assert wrong == ["armour.head"]
    assert app.text("more-armour.head-note")
    assert app.tap("Done").value("height") == "12"


def test_left_can_be_copied_to_right(app):
    app.tap("#more").tap("Armour by part").type("armour.left leg", 3).tap("Copy left to right")
    assert app.value("armour.right leg") == "3"


def test_a_height_needs_no_keyboard(app):
    assert app.tap("More height").value("height") == "40"
    assert app.roll().ask().tap("Less height").tap("Less height").value("height") == "30"


def test_a_unit_is_remembered_and_a_bare_number_takes_it(app):
    assert app.type("height.unit", "m").fill(height=10).reload().roll().inputs("height") == [
        "32 ft"
    ]


def test_a_surface_is_found_by_searching_a_list_that_shows_multipliers(app):
    app.tap("#form-material").fill(search="matt")
    assert "×0.3" in app.button("mattress").text
    assert not app.buttons("cobbles")
    assert app.tap("mattress").roll().result.outcome["damage"] == 12


def test_an_unknown_surface_is_added_on_the_spot(app):
    app.tap("#form-material").fill(search="jelly", times="0.5").tap("Add this one").roll()
    assert app.result.outcome["damage"] == 20
    assert app.device.stored("table") == {"dam/materials": {"jelly": "0.5"}}
    assert app.ask().surface("cobbles").tap("#form-material").fill(search="j").buttons("jelly")


def test_a_material_and_surface_dp_are_one_choice(app):
    app.surface("cobbles").tap("#form-material").fill(surface=5).tap("Use it").roll()
    assert app.result.outcome["damage"] == 45


@pytest.mark.parametrize(("weapon", "read"), [("1d8+1d6", "1D8+1D6"), ("9+2d6", "2D6+9")])
def test_a_weapon_may_have_several_terms(weapon, read):
    app = Page("utaemia-fumble").fill(weapon_damage=weapon)
    assert app.roll("fall_on_weapon").inputs("weapon_damage") == [read]


@pytest.mark.parametrize(
    ("rule", "hidden", "name", "choice"),
    [
        ("5e-fall", "creature_bonus", "landing", "creature"),
        ("pf2e-fall", "creature_bonus", "landing", "creature"),
        ("pf2e-fall", "edge", "reaction", "grab an edge"),
    ],
)
def test_an_input_that_cannot_matter_is_not_shown_and_cannot_stop_a_roll(
    rule, hidden, name, choice
):
    app, usual = Page(rule), "ground" if name == "landing" else "none"
    assert not app.controls(hidden)
    assert not app.tap("#more").controls(hidden)
    app.tap("Done").fill(**{name: choice}).type(hidden, "lots").fill(**{name: usual}).roll()
    assert app.inputs(hidden) == [None]


def test_odds_are_never_shown_for_an_earlier_input(app):
    assert "70% to be knocked out" in app.odds().text("odds")
    assert app.fill(height=8).text("odds") == "Working out the odds…"
    assert "49% to be knocked out" in app.odds().text("odds")


def test_with_hit_points_the_odds_lead_with_the_chance_to_drop():
    app = Page("5e-fall").fill(height=10, hp=4, max_hp=20).odds()
    assert "50% to drop to 0" in app.text("odds")


def test_a_fall_with_no_dice_shows_its_answer_as_it_is_typed():
    app = Page("pf2e-fall").fill(height=50).odds()
    assert "25 damage" in app.text("odds")
    assert "%" not in app.text("odds")
    assert (len(app.entries()), len(app.roll().entries())) == (0, 1)


def test_a_groups_odds_open_to_each_member(fallen):
    fallen.tap("Charge").tap("Group").tap("#fold-odds").odds()
    assert fallen.text("odds-line").startswith("Bors: ")  # at 250 lb, he can be knocked out
    assert [fallen.text(f"odds-{place}").split()[0] for place in (0, 1)] == ["Ann", "Bors"]


def test_each_game_reopens_on_its_last_rule(app):
    app.tap("Throw").switch_game("utaemia").tap("Strain").reload().switch_game("dam")
    assert app.session.address == "dam-throw"
    assert app.switch_game("utaemia").session.address == "utaemia-strain"


def test_early_typing_beats_a_link_which_beats_the_draft():
    def launched(address, *early):
        app = Page("dam-fall").fill(height=11, weight=111)
        app.session.address = address
        return app.reload(*early).value("height"), app.value("weight")

    typed = ("type_in_form", "height", "33")
    assert launched("dam-fall") == ("11", "111")
    assert launched("dam-fall", typed) == ("33", "111")
    assert launched("dam-fall?height=22&weight=222") == ("22", "222")
    assert launched("dam-fall?height=22&weight=222", typed) == ("33", "222")


def test_the_scores_that_decide_a_roll_are_in_sight_for_nobody_too(app):
    assert "stand-in Hitting 30" in app.text("numbers")
    assert "Hitting 45" in app.fill(hitting=45).text("numbers")
    assert "stand-in Hitting 30" in app.save_character("Ann", hitting="").text("numbers")


def test_all_of_a_games_lengths_share_one_unit():
    app = Page("pf2e-fall").tap("Grab an Edge").fill(edge=20).type("height.unit", "m")
    assert (app.value("edge"), app.controls("edge.unit")) == ("6", [])
    app.fill(height=18, edge=9, feet_off=3).roll("success")
    assert [app.inputs(it) for it in ("height", "edge", "feet_off")] == [
        ["60 ft"],
        ["30 ft"],
        ["10 ft"],
    ]


@pytest.mark.parametrize(("rule", "steps"), [("5e-fall", "6 9"), ("pf2e-fall", "4.5 6")])
def test_the_d20_games_step_in_multiples_of_one_and_a_half_metres(rule, steps):
    app = Page(rule).type("height.unit", "m").fill(height=4)
    assert [app.tap("More height").value("height") for _ in range(2)] == steps.split()


def test_a_throw_shows_its_reach_steps_from_it_and_returns_to_it():
    app = Page("dam-throw").fill(thrower_str=90, weight=150)
    assert "40 ft" in app.text("reach")
    assert app.tap("Less distance").value("distance") == "35"
    assert app.tap("#reach").roll().inputs("distance") == [None]


def test_an_edge_that_a_faller_at_0_cannot_grab_is_no_mistake():
    app = Page("pf2e-fall").fill(height=90).tap("Grab an Edge").fill(edge=60, height=20, hp=5)
    assert app.roll().entries() == []
    assert app.fill(hp=0).roll().result.outcome["damage"] == 10


def test_the_surfaces_open_on_the_number_a_search_and_the_common_few(app):
    names = [each.get("name") for each in app.tap("#form-material").controls()]
    assert names[:2] == ["surface", "search"]
    assert (bool(app.buttons("cobbles")), app.buttons("mattress")) == (True, [])
    assert app.tap("#all-surfaces").buttons("mattress")


def test_enter_takes_the_only_surface_that_matches(app):
    app.tap("#form-material").fill(search="wat").press_enter("search")
    assert app.roll().inputs("material") == ["water"]


@pytest.mark.parametrize("close", ["Done", "back", "tap_outside"])
def test_more_says_done_since_it_keeps_its_changes(app, close):
    assert not app.tap("#more").type("hitting", 45).buttons("Close")
    app.tap(close) if close == "Done" else getattr(app, close)()
    assert app.roll().inputs("hitting") == ["45"]


def test_the_edge_the_group_and_the_rulers_bars_are_labelled_in_words():
    app = Page("pf2e-fall").save_character("Ann").save_character("Bo").tap("Grab an Edge")
    assert app.text("brought").startswith("Edge at")
    assert (app.text("group"), "Average damage" in app.text("ruler")) == ("Group", True)


def test_undoing_a_new_surface_takes_it_off_the_form_too(app):
    app.surface("cobbles").tap("#form-material").fill(search="jelly", times="0.5")
    assert "jelly" in app.tap("Add this one").text("form-material")
    assert app.tap("#roll-undo").roll().inputs("material") == ["cobbles"]


def test_a_stand_in_with_a_row_of_its_own_is_marked_there_until_it_is_typed_over():
    app = Page("utaemia-strain")
    assert app.text().count("Pain avoidance") == 1
    assert "stand-in" in app.text("form-pain-field")
    assert "stand-in" not in app.fill(pain=45).text()
