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
# Any other action has to leave the entries that are stored exactly as they are.
REACHES_ANY_ENTRY = {"undo", "redo", "delete_entry", "clear_log"}
FIXES = {
    *("roll", "switch_ruling", "reroll", "save_character"),
    *("enter_die", "pick_row", "roll_one", "roll_the_rest", "add_row"),
}
FACTS = [
    ("report_device", fact, True)
    for fact in ("can_share", "can_stay_awake", "can_install", "safari_tab", "update")
]


def list_offers(app, rng):
    """Return every call that a finger could make now, by its action's name."""
    found = [["go_to", place] for place in ("party", "log", "rules", app.shell.frame["rule"])]
    if app.in_dialog:
        found = []
    elif rng.random() < 0.15:
        found.append(["switch_game", "game", rng.choice(catalogue.GAME_IDS)])
    if app.shell.frame["depth"]:
        found.append(["go_back"])
    for each in app.elements():
        for gesture in ("data-tap", "data-submit", "data-file", "data-leave"):
            if written := each.get(gesture):
                found.append(json.loads(written))
        if written := each.get("data-slide"):
            name, control, _, end = json.loads(written)
            found.append([name, control, str(rng.randint(0, 60)), end])
        elif each.tag == "a" and each.get("href").startswith("#") and not each.get("data-tap"):
            found.append(["go_to", each.get("href")[1:]])
        elif _takes_typing(each):
            name, _, _, *rest = json.loads(each.closest("data-input").get("data-input"))
            found.append([name, each.get("name"), rng.choice(_texts_for(each)), *rest])
    by_name = {}
    for call in found:
        by_name.setdefault(call[0], []).append(call)
    return by_name


def _takes_typing(element):
    is_control = element.tag in ("input", "select", "textarea")
    return is_control and element.attributes.keys().isdisjoint(("readonly", "data-file"))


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


def _gather_crowd(app):
    for number in range(7):
        app.save_character(f"Extra {number}")
    return app.tap("Group").roll().roll().roll().go("log")


# What random taps would take too long to bring about.
HEAD_STARTS = {
    "dam-throw": lambda app: app.go("dam-throw?ruling.parts=anywhere"),
    "dam-charge": _gather_crowd,
    "darkterra-fall": lambda app: app.fill(height=33).tap("#roll"),
    "utaemia-fumble": lambda app: app.roll("sprain", "fail", "left hand").ask(),
    "5e-fall": lambda app: app.fill(height=200).roll().open_member("Kit").open_member("Pip"),
    "pf2e-fall": lambda app: app.fill(height=90).tap("Grab an Edge").fill(edge=60).roll("success"),
}


def _prepare_page(seed):
    """Each seed starts on a rule, with two characters and a backup that is out of date."""
    rules, rng = list(catalogue.rules()), Random(seed)
    app = Page(rule := rules[seed % len(rules)], Device(seed), FACTS)
    numbers = {"max_hp": 12} if app.controls("max_hp") else {}
    backup = app.save_character("Kit", **numbers).save_character("Pip", **numbers).export()
    app.shell.files.chosen = backup
    HEAD_STARTS.get(rule, Page.roll)(app.go(rule))
    return app.send("report_device", "wide", seed % 4 == 3), rng


def _reload(app):
    backup, facts = app.shell.files.chosen, sorted(app.runner.app.device)
    app.reload(*[("report_device", fact, True) for fact in facts]).shell.files.chosen = backup


def hurry(seed, steps):
    """Tap two tabs without waiting for storage, the drawing or each other."""
    first, rng = _prepare_page(seed)
    tabs = [first, first.another_tab()]
    tabs[1].shell.files.chosen = first.shell.files.chosen
    for step in range(steps):
        app = rng.choice(tabs)
        app.settles, offered = False, list_offers(app, rng)
        app.send(*rng.choice(offered[rng.choice(sorted(offered))]))
        for _ in range(rng.choice([0, 2, 5, 20])):
            rng.choice(tabs).scheduler.step()
        if step % 50 == 49:
            _reload(app)
    for app in tabs:
        app.settle()
    return tabs


def _send_checked(app, call):
    """Only a fix changes an entry, and then only the last roll's."""
    before, state = app.log_rows(), app.runner.app
    starts_roll = state.stage == "asking" and app.shell.frame["dialog"] in ("", "DiceDialog")
    app.send(*call)
    changed = {key.partition("/")[2] for key, _ in before.items() - app.log_rows().items()}
    if changed and call[0] not in REACHES_ANY_ENTRY:
        assert call[0] in FIXES, call
        assert call[0] == "switch_ruling" or not starts_roll, call
        assert changed <= {each.entry_id for each in state.last_roll.people}, call
    _check_words(app)


def walk(seed, steps, sent=None):
    """Count in `sent` how often each action is sent, and return it. Rare ones are favoured."""
    (app, rng), stale, sent = _prepare_page(seed), {}, {} if sent is None else sent
    for step in range(steps):
        offered = list_offers(app, rng)
        # By name first, or thirteen parts would crowd out all else.
        names = sorted(offered)
        weights = [1 / (1 + sent.get(name, 0)) for name in names] if step % 3 else None
        call = rng.choice(offered[rng.choices(names, weights)[0]])
        game = app.shell.frame["game"]
        if step % 10 == 9 and game in stale:  # a tap can land just after its control has gone
            call = stale[game]
        stale = {game: rng.choice(rng.choice(list(offered.values())))}
        _send_checked(app, call)
        sent[call[0]] = sent.get(call[0], 0) + 1
        if step % 25 == 24:
            app.odds()
        if step % 100 == 99:
            _reload(app)
            assert not app.device.rows.texts("damaged/")
    return sent
