"""Firefox, as Debian ships it."""

import pytest

from .every_rule import roll_every_rule_then_go_offline
from .firefox import firefox


@pytest.mark.firefox
def test_every_rule_rolls_and_the_log_keeps_it(server):
    with firefox() as tab:
        roll_every_rule_then_go_offline(server, tab.go, tab.evaluate)
