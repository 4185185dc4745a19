"""Every action on the page, in short runs that each start and end on the Roll screen."""

import random
from dataclasses import dataclass
from urllib.parse import urlencode

import pyrules
from pyrules.campaign.characters import make_character
from pyrules.campaign.storage import keys
from pyrules.games import catalogue
from pyrules.games.body import PARTS
from tests.scenes import random_campaign, random_scene, writes_of

from .slowed import FIRST_RULE
from .steps import Choose, Key, Tap, sending, unpick, visit

TYPING = "Type a height"
STEPPER = "#form-height-less, #form-height-more"
UNPICKED = "#names [id^=pick-][aria-pressed=false]"


def adventurers(rng, count, game="5e"):
    return {
        keys.CHARACTER(f"{game}{number}"): make_character(
            f"Adventurer {number:02}", game, {"max_hp": str(rng.randint(30, 120))}
        )
        for number in range(count)
    }


@dataclass
class Table:
    characters: int
    entries: int
    group: int

    def writes(self, rng):
        """A D.A.M. campaign, one of whom has piecemeal armour; as many in Utaemia and 5e."""
        armour = {f"armour.{part}": str(rng.randint(0, 12)) for part in PARTS}
        others = {
            keys.CHARACTER("c0"): make_character("Hero 00", "dam", {"weight": "250", **armour})
        }
        for number in range(self.characters):
            others[keys.CHARACTER(f"u{number}")] = make_character(
                f"Duellist {number:02}", "utaemia", {}
            )
        others |= adventurers(rng, self.characters)
        campaign = random_campaign(rng, self.characters, self.entries)
        return list({write.key: write for write in [*campaign, *writes_of(others)]}.values())


TABLES = {"small": Table(5, 0, 5), "large": Table(50, 5000, 12)}


def random_form(rule, rng):
    inputs = pyrules.resolve(rule.id, random_scene(rule, rng)[0]).inputs
    return visit(f"{rule.id}?{urlencode(inputs)}")


def hard_fall(rng):
    """One that is sure to wound."""
    return visit(f"{FIRST_RULE}?height={rng.randint(30, 90)}+ft&weight={rng.randint(150, 400)}")


def fall_with_a_switch(rng):
    """One whose result shows a ruling's switch."""
    return visit(f"{FIRST_RULE}?height={rng.randint(4, 10)}+ft&material=cobbles")


def roll(name=""):
    return Tap(name, "#roll", showing="#result")


def new_roll(name=""):
    return Tap(name, "#roll", showing="#asking:not(.hidden)")


def go(screen, name=""):
    lines = " .log-entry" if screen == "log" else ""
    return Tap(name, f"#tab-{screen}", showing=f"#{screen}-screen:not(.away){lines}")


FIRST_VISITS = [
    hard_fall(random.Random()),
    roll("First roll after a launch"),
    *(go(each, f"First visit to {each.title()}") for each in ("party", "log", "rules")),
]


def the_form(rng, rounds, table):
    yield hard_fall(rng)
    for _ in range(rounds):
        yield Tap("Pick a character", UNPICKED)
        yield Key(TYPING, "#form-height", str(rng.randint(3, 9)))
        yield Key(TYPING, "#form-height", str(rng.randrange(10)), replacing=False)
        yield roll("Roll for a character")
        yield Tap("Fix this roll", "#fix-roll")
        yield Tap("Step the height", STEPPER)
        yield roll("Save a fix")
        yield new_roll("New roll")
        yield Tap("Reopen the last roll", "#open-last-roll")
        yield new_roll()
        yield Tap("Open the surfaces", "#form-material")
        yield Tap("Choose a surface", f"#surfaces-0 {sending('use_surface')}")


def the_folds(rng, rounds, table):
    yield hard_fall(rng)
    for _ in range(rounds):
        yield Tap("Open More", "#more")
        yield Tap("Shut More", "#done")
        yield Tap("Open the charts", "#fold-odds")
        yield Tap("Step the height under the charts", STEPPER)
        yield Tap("Shut the charts", "#fold-odds")


def a_result(rng, rounds, table):
    for _ in range(rounds):
        yield fall_with_a_switch(rng)
        yield roll()
        yield Tap("Switch a ruling on the result", "#card-switch-low_material [aria-pressed=false]")
        yield Tap("", "#roll-undo")
        yield hard_fall(rng)
        yield roll()
        yield Tap("Open Share", f"#card-deeds {sending('share_answer')}")
        yield Tap("Copy text", "#sharing .field:first-child button", within="#toast")
        yield Tap("Open a reason", "#card-working button.words[aria-expanded=false]")
        yield Tap("Open a die", "#card-die-hits")
        yield Tap("Press a keypad key", "#key-2")
        yield Tap("Press a keypad key", "#key-0")
        yield Tap("Set a die: twenty wounds", "#die-entry .primary", within="#result")
        yield Tap("Undo", "#roll-undo")
        yield Tap("Redo", "#toast-step")
        yield Tap("Open Save as a character", sending("adopt_roll"))
        yield Tap("Save as a character", "#character-end .primary")
        yield Tap("Undo", "#roll-undo")


def every_rule(rng, rounds, table):
    for _ in range(rounds):
        for game in (*catalogue.GAME_IDS[1:], catalogue.GAME_IDS[0]):
            yield Choose("Switch game", "#game", game, within="#roll-screen")
            rules = catalogue.rules_of(game)
            if rules[1:]:
                yield Tap("Switch rule", "#rule-tabs a:not([aria-current])", within="#rule-tabs")
            for rule in rules:
                yield random_form(rule, rng)
                yield roll(f"Roll {rule.id}")


def own_dice(rng, rounds, table):
    yield hard_fall(rng)
    for _ in range(rounds):
        yield Tap("Own dice on or off", "#own-dice")
        yield Tap("Roll with own dice", "#roll")
        yield Tap("Press a keypad key", f"#key-{rng.randint(2, 4)}")
        yield Tap("Enter an own die", "#die-entry .primary")
        yield Tap("Roll the rest", "#roll-rest", showing="#result")
        yield new_roll()
        yield Tap("Own dice on or off", "#own-dice")


def a_group(rng, rounds, table):
    yield hard_fall(rng)
    for _ in range(rounds):
        yield Tap("Start a group of everyone", "#group")
        yield Tap("End a group", "#group")
    yield Tap("", "#group")
    yield unpick([f"c{number}" for number in range(table.group, table.characters)])
    for _ in range(rounds):
        yield Tap("Step the height for a group", STEPPER)
        yield roll("Roll for a group")
        yield Tap("Open one of the group", "#group-lines .line")
        yield Tap("Back to the group", "#whole-group")
        yield Tap("Fix a group's roll", "#fix-roll")
        yield Tap("", STEPPER)
        yield roll("Save a group's fix")
        yield new_roll("New roll for a group")
    yield Tap("", "#group")


def an_injury(rng, rounds, table):
    yield visit("utaemia-fumble")
    yield Tap("", "#tab-party")
    yield Tap("", "#member-u0")
    yield Tap("", "#effect-for-u0")
    yield Choose("", "#dialog-kind", "sprain")
    yield Tap("", "#dialog .primary")
    yield Tap("", "#member-u0")
    yield Tap("", "#tab-roll")
    for _ in range(rounds):
        yield Tap("Next from Roll", "#next")
        yield Tap("Follow up an injury", "#follow-ups button")
        yield roll()
        yield visit("utaemia-fumble")


def hit_points(rng, rounds, table):
    yield visit(f"5e-fall?height={rng.randint(2, 4)}0+ft")
    for turn in range(rounds):
        yield Tap("", f"#pick-5e{turn % 5}")
        yield Tap("Switch a chip", "#form-feather_fall")
        yield Tap("Switch a chip", "#form-feather_fall")
        yield Tap("Choose a landing", "#form-landing-field input:not(:checked)")
        yield Key("Type hit points", "#form-hp", str(rng.randint(5, 9)))
        yield roll("Roll with hit points")
        yield go("party", "Go to Party")
        yield Tap("Open a Party line", f"#member-5e{turn % 5}")
        yield Tap("Step hit points", f"#plus-5e{turn % 5}")
        yield Tap("Back to full", f"#heal-5e{turn % 5}")
        yield Tap("Shut a Party line", f"#member-5e{turn % 5}")
        yield Tap("", "#tab-roll")
        yield new_roll()
        yield Tap("Open Places", "#places")
        yield Key("Name a place", "#dialog-name", "abcdefgh"[turn % 8])
        yield Tap("Save a place", "#place-saving .primary")
        yield Tap("", "#places")
        yield Tap("Pick a place", "#printed-0 .choice, #printed-3 .choice")
        yield Tap("", "#places")
        yield Tap("", "#place-list .choice[data-tap*='\"a\"']")
    yield Tap("", "#group")
    for _ in range(rounds):
        yield Tap("Open a chip for a group", "#chip-feather_fall")
        yield Tap("Switch a chip for one of a group", "#members-form label")
        yield Tap("Close a dialog", "#done")
    yield Tap("", "#group")


def the_party(rng, rounds, table):
    for turn in range(rounds):
        character = f"c{turn % 5}"
        yield hard_fall(rng)
        yield Tap("", f"#pick-{character}")
        yield roll()
        yield go("party", "Go to Party")
        yield Tap("Next from Party", "#next-round")
        yield Tap("Open a Party line", f"#member-{character}")
        yield Tap("Clear a wound", "#members .wound")
        yield Tap("Edit a character", f"#edit-{character}")
        yield Key("Type in a character", "#dialog-weight", str(rng.randint(1, 3)))
        yield Key("Type in a character", "#dialog-weight", str(rng.randrange(10)), replacing=False)
        yield Key("", "#dialog-weight", str(rng.randrange(10)), replacing=False)
        yield Tap("Save a character", "#character-end .primary")
        yield Tap("Shut a Party line", f"#member-{character}")
        yield Tap("Open New fight", "#new-fight")
        yield Tap("Start a New fight", f"#dialog {sending('new_fight')}:not(.primary)")
        yield Tap("Undo a New fight", "#party-undo")
        yield go("roll", "Go to Roll")


def the_log(rng, rounds, table):
    lines = {"within": "#log-lines", "showing": ".log-entry"}
    for _ in range(rounds):
        yield hard_fall(rng)
        yield roll()
        yield go("log", "Go to Log")
        if table.entries:
            yield Tap("Older entries", "#older", **lines)
            yield Tap("Open an old entry", ".log-entry", showing="#dialog .headline")
            yield Tap("Close a dialog", "#close")
            yield Tap("Newer entries", "#newer", **lines)
        yield Tap("Open an entry", "#log-0 .log-entry", showing="#dialog .headline")
        yield Tap("Try other inputs", sending("try_entry"))
        yield go("log")
        yield Tap("", "#log-0 .log-entry")
        yield Tap("Delete an entry", sending("delete_entry"), **lines)


def the_rules(rng, rounds, table):
    yield visit(FIRST_RULE)
    for _ in range(rounds):
        yield go("rules", "Go to Rules")
        yield Tap("Open the reference", "#rules-0 summary")
        yield Tap("Shut the reference", "#rules-0 [open] > summary")
        first, second = rng.choice(["stun", "armour", "height", "water", "wound"])[:2]
        yield Key("Search the rules", "#search", first)
        yield Key("Search the rules", "#search", second, replacing=False)
        yield Key("Clear the search", "#search", "Backspace")
        yield go("roll", "Go to Roll")


RUNS = (
    *(the_form, the_folds, a_result, every_rule, own_dice, a_group),
    *(an_injury, hit_points, the_party, the_log, the_rules),
)


def is_named(name, words):
    return bool(name) and (not words or any(word.lower() in name.lower() for word in words))


def steps_for(words, rng, rounds, table):
    """Each whole run that has an action with one of these words in its name."""
    runs = [list(run(rng, rounds, table)) for run in RUNS]
    return [step for run in runs if any(is_named(it.name, words) for it in run) for step in run]
