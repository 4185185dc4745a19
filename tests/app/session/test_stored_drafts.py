"""A draft can outlive the rule that it was made for, or be damaged."""

import pytest

from pyrules.campaign.drafts import Attempt, Draft, Logged, Pending, Unlogged
from pyrules.campaign.house import House
from pyrules.campaign.storage import keys
from tests.scenes import writes_of

from ..simulated.page import Page
from ..stocked import device_with

FALL = {"height": "35", "weight": "250"}
DRAFTS = {
    "an unknown rule": Draft(rule="dam-jump"),
    "dice for an unknown rule": Draft(pending=Pending((Attempt("a", "dam-jump"),))),
    "dice for bad inputs": Draft(pending=Pending((Attempt("a", "dam-fall", {"height": "x"}),))),
    "dice for nobody": Draft(pending=Pending(())),
    "a link that is not whole": Draft(card=Unlogged(Attempt("a", "dam-fall", FALL))),
    "a link for an unknown rule": Draft(card=Unlogged(Attempt("a", "dam-jump"))),
    "an entry that has gone": Draft(card=Logged(("a",), {}), picked=("b",)),
    "a borrowed table with a gap": Draft(borrowed=House({}, {"body": {"head": "1"}})),
    "an unknown borrowed reading": Draft(borrowed=House({"lots": "halved"})),
}


@pytest.mark.parametrize("first", ["dam-fall", "5e-fall"])
@pytest.mark.parametrize("draft", DRAFTS)
def test_a_draft_that_no_longer_plays_does_not_stop_the_next_roll(draft, first):
    app = Page(first, device_with(writes_of({keys.DRAFT("dam"): DRAFTS[draft]})))
    assert app.switch_game("dam").odds().text("result") == ""
    assert app.roll().inputs("height") == ["35 ft"]
