"""A seeded walk over whatever the views offer. The shipped runtime runs this too."""

import json
import re
from random import Random

from pyrules.games import catalogue

from .simulated.page import Page
from .simulated.tab import Device

MARKUP = '<img src=x onerror="alert(1)">'
TYPED = (
    *"1 2 3 4 5 7 9 12 20 22 35 45 61 88 93 97 100 250".split(),  # noqa: SIM905
    *("", "", "0", "-4", "10,5 m", "113 kg", "2d6+1", "bedrock", "31-99", "3 6", "fail", "nan"),
    *("Ann", "Bors", "Zoë 龍", MARKUP, "9" * 500, "²", "2030-01-01"),
    *("#dam-throw?weight=50&ruling.parts=anywhere", "#utaemia-fumble?roll.chart=93"),
)
# What a script would call things, and a player would not.
INTERNAL_NAME = re.compile(r"\b[a-z]+_[a-z0-9]+\b|\bx[1-5]\b|\bFalse\b|\bTrue\b")
# Every other message has to leave the entries that are stored exactly as they are.
NAMES_AN_ENTRY = {
    *("FixRoll", "SwitchRuling", "Give", "Track", "Rework", "SaveCorrection", "DeleteEntry"),
    *("EnterDie", "PickRow", "RollDie", "RollTheRest", "AddRow", "CarryOn"),
    *("ClearWound", "ClearWounds", "NewFight", "SetRoundsLeft", "ChangeCondition"),
    *("Undo", "Redo", "Import", "DeleteOld"),
}
FACTS = [
    ("DeviceFact", fact, True)
    for fact in ("can_share", "can_stay_awake", "can_install", "safari_tab", "update")
]


def offers(app, rng):
    """Every message that a finger could send now, by its name."""
    found = [["GoTo", place] for place in ("party", "log", "rules", app.shell.frame["rule"])]
    if app.in_dialog:
        found = []
    elif rng.random() < 0.15:
        found.append(["SwitchGame", "game", rng.choice(catalogue.GAME_IDS)])
    for each in app.elements():
        if written := each.get("data-tap") or each.get("data-submit") or each.get("data-file"):
            found.append(json.loads(written))
        elif each.tag == "a" and each.get("href").startswith("#"):
            found.append(["GoTo", each.get("href")[1:]])
        elif each.tag in ("input", "select", "textarea") and "readonly" not in each.attributes:
            kind, _, _, *rest = json.loads(each.closest("data-input").get("data-input"))
            found.append([kind, each.get("name"), rng.choice(_texts_for(each)), *rest])
    by_name = {}
    for message in found:
        by_name.setdefault(message[0], []).append(message)
    return by_name


def _texts_for(control):
    if control.tag == "select":
        return [each.get("value", "") for each in control.walk() if each.tag == "option"]
    choices = {"checkbox": ["yes", "no"], "radio": [control.value], "range": ["0", "9"]}
    return choices.get(control.get("type"), TYPED)


def _check_words(app):
    elements = app.elements()
    assert all(each.tag != "img" for each in elements)
    spoken = " ".join([app.text(), *(each.get("aria-label", "") for each in elements)])
    assert not (leaked := INTERNAL_NAME.findall(spoken)), leaked


def _ready(seed):
    rules = list(catalogue.rules())
    app = Page(rules[seed % len(rules)], Device(seed), FACTS)
    app.shell.files.chosen = app.save_character("Pip").roll().export()
    return app, Random(seed)


def _send(app, message):
    app.go(message[1]) if message[0] == "GoTo" else app.send(*message)


def _reload(app):
    backup = app.shell.files.chosen
    app.reload(*FACTS).shell.files.chosen = backup


def hurry(seed, steps):
    """Two tabs are tapped without waiting for storage, the drawing or each other."""
    first, rng = _ready(seed)
    tabs = [first, first.another_tab()]
    tabs[1].shell.files.chosen = first.shell.files.chosen
    for step in range(steps):
        app = rng.choice(tabs)
        app.settles, offered = False, offers(app, rng)
        _send(app, rng.choice(offered[rng.choice(sorted(offered))]))
        for _ in range(rng.choice([0, 2, 5, 20])):
            rng.choice(tabs).scheduler.step()
        if step % 50 == 49:
            _reload(app)
    for app in tabs:
        app.settle()
    return tabs


def walk(seed, steps):
    """Gives the names of the messages that it sent."""
    (app, rng), stale = _ready(seed), []
    for step in range(steps):
        offered = offers(app, rng)
        # By name first, or thirteen parts would crowd out all else. The untried are favoured.
        names = sorted(offered.keys() - app.sent if rng.random() < 0.5 else ()) or sorted(offered)
        message = rng.choice(offered[rng.choice(names)])
        stale.append(rng.choice(rng.choice(list(offered.values()))))
        if step % 10 == 9:  # a tap can land just after its control has gone
            message = stale[-2]
        before = app.log_rows()
        _send(app, message)
        assert message[0] in NAMES_AN_ENTRY or before.items() <= app.log_rows().items(), message
        _check_words(app)
        if step % 100 == 99:
            _reload(app)
            assert not app.device.rows.texts("damaged/")
    return app.sent
