"""The peer for taps: our stylesheet and frame, and a button that swaps in one result's HTML."""

import json
import random
import shutil
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pyrules
from pyrules.engine.render.links import write_link
from pyrules.games import catalogue
from tests.browser.host import serving
from tests.browser.phone import Phone
from web.tooling.paths import DIST

from .slowed import FIRST_RULE, STOPWATCH, SlowPhone
from .steps import Tap

SWAP = Tap("The plain page", "#roll", within="#result")
SNAPSHOT = """() => {
    const page = document.documentElement.cloneNode(true);
    const unwanted = page.querySelectorAll("script, template, [rel=modulepreload]");
    for (const each of unwanted) each.remove();
    const result = page.querySelector("#result");
    const html = result.innerHTML;
    result.replaceChildren();
    return [page.outerHTML, html];
}"""
SCRIPT = """<script>
document.getElementById("roll").onclick = () => {
  document.getElementById("result").innerHTML = RESULT;
};
</script>"""


def _copy_of_a_result(context, url):
    """The same fall in every run, with the average number of wounds."""
    fall = {"height": "35 ft", "weight": 250}
    result = pyrules.resolve(FIRST_RULE, fall, rolls={"hits": 11}, rng=random.Random(0))
    link = write_link(catalogue.find_rule(FIRST_RULE), result)
    phone = Phone(context.new_page(), url).open(link.lstrip("#"))
    phone.page.wait_for_selector("#card-deeds button")
    page, html = phone.settled().page.evaluate(SNAPSHOT)
    phone.page.close()
    script = SCRIPT.replace("RESULT", json.dumps(html))
    return "<!doctype html>" + page.replace("</body>", f"{script}</body>")


@contextmanager
def plain_phone(context, url):
    """`url` is the app's, which it is copied from."""
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(DIST, folder, dirs_exist_ok=True)  # for the font
        Path(folder, "index.html").write_text(_copy_of_a_result(context, url), "utf-8")
        with serving(Path(folder)) as server:
            phone = SlowPhone(context, server.url)
            phone.page.add_init_script(path=STOPWATCH)
            yield phone.open()
            assert not phone.faults, phone.faults
