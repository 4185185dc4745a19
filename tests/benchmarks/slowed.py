"""A browser that stands in for a phone: the CPU slowed 4x, and a real profile on disk."""

import tempfile
from contextlib import contextmanager
from pathlib import Path

from tests.browser.phone import LAUNCH, PHONE, Phone

FIRST_RULE = "dam-fall"
SLOWDOWN = 4
STOPWATCH = Path(__file__).with_name("stopwatch.js")
WARM_UP_MS = 2500  # the page loads its other screens and games just after it is ready
MOBILE_NETWORK = {
    "offline": False,
    "latency": 60,
    "downloadThroughput": 9e6 / 8,
    "uploadThroughput": 1e6,
}


@contextmanager
def fresh_profile(playwright):
    with tempfile.TemporaryDirectory() as profile:
        context = playwright.chromium.launch_persistent_context(profile, **LAUNCH, **PHONE)
        try:
            yield context
        finally:
            context.close()


@contextmanager
def stocked_profile(playwright, url, writes):
    """The site is installed for offline use, and has this in storage."""
    with fresh_profile(playwright) as context:
        phone = Phone(context.new_page(), url).open(FIRST_RULE).offline_ready()
        phone.stock(writes)
        phone.page.close()
        yield context


class SlowPhone(Phone):
    def __init__(self, context, url):
        super().__init__(context.new_page(), url)
        self.page.set_default_timeout(600_000)
        self.session = self.devtools()

    def slow_down(self, rate=SLOWDOWN):
        """A slowed page keeps a core busy even when idle, so only one is slowed at a time."""
        self.session.send("Emulation.setCPUThrottlingRate", {"rate": rate})

    def use_mobile_network(self):
        self.session.send("Network.enable")
        self.session.send("Network.emulateNetworkConditions", MOBILE_NETWORK)


@contextmanager
def timed_phone(context, url, place=FIRST_RULE):
    """Launched at full speed, and then slowed, with stopwatch.js in the page."""
    phone = SlowPhone(context, url)
    phone.page.add_init_script(path=STOPWATCH)
    phone.open(place).page.wait_for_timeout(WARM_UP_MS)
    phone.page.evaluate("stopwatch.quiet()")
    phone.slow_down()
    yield phone
    assert not phone.faults, phone.faults
    phone.page.close()
