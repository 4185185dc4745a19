"""Every case, view and action, run by exactly the Python that ships.

It is a plain script, since pytest needs modules that the runtime leaves out.
"""

import json
import sys
from importlib import import_module

import pyrules
from pyrules.games import catalogue
from web.app.root import acting
from web.app.widgets.actions import ACTIONS, perform

sys.path.append("/checks")
cases = import_module("tests.games.cases")
evening = import_module("tests.runtime.evening")
walk = import_module("tests.app.random_walk").walk
Page = import_module("tests.app.simulated.page").Page
assert pyrules.__loader__ is sys.modules["sitecustomize"].importer

BAD_INPUTS = ("bedrok", "9" * 999, "1e9", "é\u00a0龍", "-99999", float("nan"), 10**5000, [[]])
Page.checks = False
# No control names these. The tour runs each through an action that passes it on.
PASSED_ON = {"copy_text", "discard_all", "drop_fix", "open_link", "send_link"}
sent = set()


def perform_noted(app, written):
    sent.add(json.loads(written)[0])
    return perform(app, written)


def is_refused(job, *arguments):
    try:
        job(*arguments)
    except pyrules.InputError:
        return True
    return False


acting.perform = perform_noted

# An import inside a function is on a rare path, which is where a trimmed module would hide.
for module in globals()["ARGUMENTS"]:
    import_module(module)

for case in cases.CASES["resolve"]:
    cases.check_result(case)
for case in cases.CASES["odds"]:
    cases.check_odds(case)

for rule in catalogue.rules().values():
    page = Page(rule.id).tap("#fold-odds").odds()
    assert any(each.tag == "svg" for each in page.elements("odds"))
    assert "From a link" in page.go(page.roll().share("Copy link")).text("result")
    inputs = page.result.inputs
    for field in rule.fields:
        for bad in BAD_INPUTS:
            assert is_refused(pyrules.resolve, rule.id, {**inputs, field.name: bad})
    for table in rule.tables:
        assert is_refused(pyrules.resolve, rule.id, inputs, {}, {}, {table.name: "x:y"})
    for link in ("?a=%ff", "?roll.x=1&colour=red", "x"):
        assert "does not open" in page.go(rule.id + link).text()
    assert rule.summary in page.go("rules").fill(search=rule.summary).text()

for part in evening.PARTS:
    part()
walk(0, 100)
unsent = ACTIONS.keys() - sent - PASSED_ON
assert not unsent, sorted(unsent)
print("The tour is complete.")
