"""Safari's engine, through Debian's WebKitGTK. That is not an iPhone."""

import pytest

from .every_rule import roll_every_rule_then_go_offline
from .webkit import webkit


@pytest.mark.webkit
def test_every_rule_rolls_and_the_log_keeps_it(server):
    with webkit() as driver:
        roll_every_rule_then_go_offline(
            server, driver.get, lambda expression: driver.execute_script(f"return {expression}")
        )
