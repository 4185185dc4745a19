import pytest

from .random_walk import hurry, walk


@pytest.mark.parametrize("seed", range(9))
def test_no_run_of_taps_breaks_the_page_or_what_it_stores(seed):
    assert len(walk(seed, 200)) > 20


@pytest.mark.parametrize("seed", range(4))
def test_however_hurried_two_tabs_come_to_hold_what_is_stored(seed):
    for app in hurry(seed, 250):
        campaign, stored = app.runner.session.campaign, app.campaign_rows()
        held = {key: campaign.item(key).text for key in campaign.held_keys()}
        kinds = ("character/", "clock/", "ruling/", "table/", "entry/", "working/")
        assert {
            (key, text) for key, text in held.items() if key.startswith(kinds)
        } <= stored.items()
        assert {key for key in stored if not key.startswith(("entry/", "working/"))} <= held.keys()
        assert not app.runner.syncing.unwritten()
        assert app.device.stored("working").keys() <= app.device.stored("entry").keys()
