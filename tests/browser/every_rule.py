"""One visit that rolls every rule, in any browser that can open an address and run a script."""

import json
import time

from pyrules.games import catalogue

from .phone import TAP_IN_SCRIPT

PATIENCE_SECONDS = 120
TAP_ROLL = f'({TAP_IN_SCRIPT})(document.getElementById("roll"))'
DOUBLE_TAP_SECONDS = 0.4


def wait_until(evaluate, condition):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not evaluate(f"Boolean({condition})"):
        assert time.monotonic() < deadline, (condition, evaluate("document.body.innerText"))
        time.sleep(0.05)


def roll_every_rule_then_go_offline(server, go, evaluate):
    """`go` opens an address, and `evaluate` gives the value of a JavaScript expression."""

    def wait_for(selector, text=""):
        texts = f"[...document.querySelectorAll({json.dumps(selector)})].map((e) => e.textContent)"
        wait_until(evaluate, f"{texts}.some((text) => text.includes({json.dumps(text)}))")

    go(server.url)
    wait_for("html[data-ready]")
    for rule in catalogue.rules().values():
        go(f"{server.url}#{rule.id}")
        time.sleep(DOUBLE_TAP_SECONDS)
        wait_for("h1", rule.full_title)
        wait_until(evaluate, '/\\d/.test(document.querySelector("#odds").textContent)')
        evaluate(TAP_ROLL)
        wait_for("#result h2", rule.full_title)
        wait_for("#result .sentence", ".")
        wait_for("#result", "Saved in the log")
    evaluate("history.back()")
    wait_for("#open-last-roll")
    go(f"{server.url}#rules")
    wait_for("#offline-state", "is ready offline")
    server.stop()
    go(f"{server.url}index.html?from=chat#log")
    wait_for("html[data-ready] #filter")
    evaluate('(filter.value = "all", filter.dispatchEvent(new Event("input", { bubbles: true })))')
    entries = 'document.querySelectorAll(".log-entry").length'
    wait_until(evaluate, f"{entries} === {len(catalogue.rules())}")
