from importlib import import_module
from pkgutil import walk_packages

import pytest

from web import app as product
from web.app.widgets.actions import ACTIONS

from .random_walk import hurry, walk

# The device sends these, or another action does, or they need storage that is damaged or long.
OUT_OF_REACH = {
    *("report_change", "report_device", "report_stall", "roll_early"),
    *("copy_text", "discard_all", "drop_fix", "open_link"),
    *("dismiss_damage", "dismiss_long_log", "export_damaged"),
}
MOST_MISSED = 6  # any change to a view changes the walk, so a few are left to chance


def test_no_run_of_taps_breaks_the_page_and_the_walk_reaches_nearly_every_action():
    sent = {}
    for seed in range(27):
        walk(seed, 150, sent)
    for module in walk_packages(product.__path__, "web.app."):
        if not module.name.startswith("web.app.browser"):
            import_module(module.name)  # an action is listed only once its module has loaded
    missed = ACTIONS.keys() - sent.keys() - OUT_OF_REACH
    assert len(missed) <= MOST_MISSED, sorted(missed)


@pytest.mark.parametrize("seed", range(1, 9, 2))
def test_however_hurried_two_tabs_come_to_hold_what_is_stored(seed):
    for app in hurry(seed, 250):
        campaign, stored = app.runner.app.campaign, app.campaign_rows()
        held = {key: campaign.item(key).text for key in campaign.list_keys()}
        kinds = ("character/", "status/", "clock/", "place/", "ruling/", "table/", "entry/")
        assert {each for each in held.items() if each[0].startswith(kinds)} <= stored.items()
        assert {key for key in stored if not key.startswith(("entry/", "working/"))} <= held.keys()
        assert not app.runner.list_unwritten()
        assert app.device.stored("working").keys() <= app.device.stored("entry").keys()
        assert app.device.stored("status").keys() <= app.device.stored("character").keys()
