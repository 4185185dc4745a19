"""Every case, view and kind of message, run by exactly the Python that ships.

It is a plain script, since pytest needs modules that the runtime leaves out.
"""

import sys
from importlib import import_module

import pyrules
from pyrules.campaign.backup import read_backup, write_backup
from pyrules.campaign.merging import plan_merge
from pyrules.engine.work import drained
from pyrules.games import catalogue

sys.path.append("/checks")
cases = import_module("tests.rules.cases")
walk = import_module("tests.views.random_walk").walk
SimulatedPage = import_module("tests.views.simulated_page").SimulatedPage
SAMPLE = import_module("tests.campaign.sample").VERSION_1
assert pyrules.__loader__ is sys.modules["sitecustomize"].importer


def refused(job, *arguments):
    try:
        job(*arguments)
    except pyrules.InputError:
        return True
    return False


def read(data):
    return drained(read_backup(data))


# An import inside a function is on a rare path, which is where a trimmed module would hide.
for module in globals()["ARGUMENTS"]:
    import_module(module)

for case in cases.CASES["resolve"]:
    cases.check_result(case)
for case in cases.CASES["odds"]:
    cases.check_odds(case)

for rule in catalogue.RULES:
    page = SimulatedPage(rule.id).send("fold", "odds").roll().answer()
    assert '<svg class="chart"' in page.html()
    assert page.go(page.send("share", "", "link").copied).state.draft.shared
    for field in rule.fields:
        for bad in (
            "bedrok",
            "9" * 999,
            "1e9",
            "é\u00a0龍",
            "-99999",
            float("nan"),
            10**5000,
            [[]],
        ):
            assert refused(pyrules.resolve, rule.id, {**page.result.inputs, field.name: bad})
    for table in rule.tables:
        assert refused(pyrules.resolve, rule.id, page.result.inputs, {}, {}, {table.name: "x:y"})
    for link in ("?a=%ff", "?roll.x=1&colour=red", "x"):
        assert "does not open" in page.go(rule.id + link).text()

items = read(SAMPLE)
for encoding in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32", "utf-32-le"):
    written = "".join(drained(write_backup(items.values())))
    assert read(written.encode(encoding)).keys() == items.keys()
for data in (
    b"",
    b"\xff\xd8\xff",
    b"{}",
    SAMPLE[:999],
    b"[" * 200_000,
    SAMPLE.replace(b":1,", b":,"),
):
    assert refused(read, data)

merge = drained(plan_merge(items, dict.fromkeys(items, "0")))
page = SimulatedPage(
    "log", {key: item.text for key, item in items.items()} | {"record/x": "[" * 200_000}
)
assert "1 damaged record" in page.text()
assert "Different here" in page.send("transfer_done", "merge", merge).text()
for record in list(page.state.shelf.records):
    assert "Jan 2027" in page.send("open_entry", record).text("sheet-body")

for seed in range(4):
    walk(seed, 400)
print("The tour is complete.")
