"""A draft can outlive the rule that it was made for, or be damaged."""

import pytest

from pyrules.campaign.drafts import Attempt, Draft, Fix, Form, OpenDialog, Pending
from pyrules.campaign.house import House
from pyrules.campaign.storage import keys
from pyrules.campaign.storage.codec import encode
from tests.scenes import writes_of
from web.app.components.dice.keypad import DiceDialog

from ..simulated.page import Page
from ..stocked import device_with

FALL = {"height": "35", "weight": "250"}


def waiting_for(*attempts):
    return OpenDialog("DiceDialog", encode(DiceDialog(pending=Pending(attempts))))


STORED = {
    "an unknown rule": Draft(Form("dam-jump")),
    "a link that is not whole": Draft(answering=True, linked=Attempt("dam-fall", FALL)),
    "a link for an unknown rule": Draft(answering=True, linked=Attempt("dam-jump")),
    "a link for another game": Draft(answering=True, linked=Attempt("pf2e-fall", {"height": "9"})),
    "a roll that has gone": Draft(Form(picked=("b",)), answering=True, member=3),
    "a fix of a roll that has gone": Draft(answering=True, fix=Fix(Form(), "a")),
    "a borrowed table with a gap": Draft(Form(borrowed=House({}, {"body": {"head": "1"}}))),
    "an unknown borrowed reading": Draft(Form(borrowed=House({"lots": "halved"}))),
    "a fix with an unknown reading": Draft(fix=Fix(Form(borrowed=House({"lots": "halved"})))),
    "dice for an unknown rule": waiting_for(Attempt("dam-jump")),
    "dice for bad inputs": waiting_for(Attempt("dam-fall", {"height": "x"})),
    "dice for nobody": waiting_for(),
    "a dialog of an unknown kind": OpenDialog("WeatherDialog", "{}"),
    "a dialog that is cut short": OpenDialog("DiceDialog", '{"pend'),
}


@pytest.mark.parametrize("first", ["dam-fall", "5e-fall"])
@pytest.mark.parametrize("name", STORED)
def test_a_draft_that_no_longer_plays_does_not_stop_the_next_roll(name, first):
    kind = keys.DRAFT if isinstance(STORED[name], Draft) else keys.EDITOR
    app = Page(first, device_with(writes_of({kind("dam"): STORED[name]})))
    if (app if first == "dam-fall" else app.switch_game("dam")).in_dialog:
        app.tap("Close")
    if app.odds().stage == "fixing":
        app.tap("Cancel")
    assert app.stage == "asking"
    assert app.roll().inputs("height") == ["35 ft"]
