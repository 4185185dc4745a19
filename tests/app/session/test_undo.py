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


def test_redo_is_on_offer_for_as_long_as_there_is_something_to_put_back(fallen):
    assert (
        fallen.roll().tap("Undo").tap("Undo").wait(60).text("toast") == "Took back the roll. Redo"
    )
    assert len(fallen.tap("Redo").tap("Redo").entries()) == 2
    assert fallen.wait(6).text("toast") == ""
