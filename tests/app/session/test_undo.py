def test_undoing_a_roll_goes_to_the_form_and_redo_shows_the_same_answer(fallen):
    before, after = fallen.campaign_rows(), fallen.roll().campaign_rows()
    verdict = fallen.verdict
    assert (fallen.tap("Undo").campaign_rows(), fallen.stage) == (before, "asking")
    assert (fallen.tap("Redo").campaign_rows(), fallen.verdict) == (after, verdict)


def test_undoing_or_redoing_a_fix_shows_the_answer(fallen):
    before, after = fallen.campaign_rows(), fallen.fix(height=53).campaign_rows()
    assert fallen.tap("Throw").tap("Undo").campaign_rows() == before
    assert ("35 ft" in fallen.verdict, fallen.session.address) == (True, "dam-fall")
    assert (fallen.tap("Redo").campaign_rows(), "53 ft" in fallen.verdict) == (after, True)


def test_undo_says_which_fix_it_took_back(fallen):
    fallen.fix(height=53).set_die("stun", 9)
    assert "6 to 9" in fallen.tap("Undo").text("toast")
    assert "35 ft to 53 ft" in fallen.tap("Undo").text("toast")


def test_undoing_a_roll_lets_the_one_before_it_be_fixed(fallen):
    fallen.fill(height=8).roll().tap("Undo").tap("#open-last-roll").fix(height=53)
    assert fallen.inputs("height") == ["53 ft"]


def test_after_a_reload_undo_holds_the_last_roll_and_nothing_else(fallen):
    before = fallen.campaign_rows()
    after = fallen.roll().fix(height=53).reload().campaign_rows()
    assert fallen.tap("Undo").tap("Undo").campaign_rows() == before
    assert fallen.tap("Redo").campaign_rows() == after


def test_after_a_reload_undo_lacks_a_roll_that_cannot_be_fixed(fallen):
    before = fallen.tap("#next").reload().campaign_rows()
    assert fallen.tap("Undo").campaign_rows() == before


def test_undo_leaves_a_fix_about_the_roll_that_it_was_for(fallen):
    fallen.go("dam-fall?height=15&weight=100&roll.hits=2").tap("Undo").tap("Fix this roll")
    fallen.fill(height=53).go("party").tap("Redo").go("dam-fall").tap("Save")
    assert fallen.inputs("height") == ["53 ft"]


def test_undoing_a_fix_leaves_no_length_in_the_wrong_unit(fallen):
    fallen.fix(height=53).ask().type("height.unit", "m").tap("Undo").ask()
    assert (fallen.value("height"), fallen.value("height.unit")) in [("53", "m"), ("35", "ft")]


def test_undoing_a_link_in_metres_leaves_no_length_in_the_wrong_unit(app):
    app.go("dam-fall?height=18+m").fill(height=12).tap("Undo")
    assert (app.value("height"), app.value("height.unit")) in [("12", "m"), ("35", "ft")]


def test_there_is_no_redo_after_something_new(fallen):
    assert not fallen.tap("Undo").roll().go("party").buttons("Redo")


def test_undo_never_reaches_into_another_game(fallen):
    before = fallen.campaign_rows()
    fallen.switch_game("darkterra").roll().tap("Undo").tap("Undo")
    assert fallen.campaign_rows() == before
    assert fallen.switch_game("dam").tap("Undo").entries() == []


def test_redo_is_on_offer_for_as_long_as_there_is_something_to_put_back(fallen):
    assert "Took back the roll" in fallen.roll().tap("Undo").tap("Undo").wait(60).text("toast")
    assert len(fallen.tap("Redo").tap("Redo").entries()) == 2
    assert fallen.wait(6).text("toast") == ""
