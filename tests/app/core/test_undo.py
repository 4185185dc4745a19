def test_undo_takes_back_a_roll_and_redo_puts_back_the_same_one(fallen):
    before, after = fallen.log_rows(), fallen.roll().log_rows()
    verdict = fallen.text("verdict")
    assert fallen.tap("Undo").log_rows() == before
    assert (fallen.tap("Redo").log_rows(), fallen.text("verdict")) == (after, verdict)


def test_there_is_no_redo_after_something_new(fallen):
    assert not fallen.tap("Undo").roll().buttons("Redo")


def test_undo_never_reaches_into_another_game(fallen):
    before = fallen.campaign_rows()
    fallen.switch_game("darkterra").roll().tap("Undo").tap("Undo")
    assert fallen.campaign_rows() == before
    assert fallen.switch_game("dam").tap("Undo").entries() == []


def test_what_undo_says_goes_by_itself(fallen):
    assert fallen.tap("Undo").text("toast") == "Took back the roll."
    assert fallen.wait(6).text("toast") == ""
