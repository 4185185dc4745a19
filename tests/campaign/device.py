"""A device's storage as a dict, on which things happen as the page would make them."""

import json
from random import Random

import pyrules
from pyrules.campaign import status
from pyrules.campaign.characters import make_character
from pyrules.campaign.drafts import Form
from pyrules.campaign.entries import Working
from pyrules.campaign.events import party, rolling
from pyrules.campaign.imports.plan import Here, plan_import
from pyrules.campaign.imports.reading import read_backup
from pyrules.campaign.storage import exports, keys
from pyrules.campaign.storage.backup import Writer, decode_text
from pyrules.campaign.storage.indexes import list_writes
from pyrules.campaign.storage.items import Change, Item, pick_wordings, read_item
from pyrules.campaign.storage.loaded import Campaign
from pyrules.engine.work import drained

NOW = 1_800_000_000_000


def read(data):
    return drained(read_backup(decode_text(data)))


def imported(data):
    """Return an unused device that has taken a file, all of which must be sound."""
    device = Device()
    assert device.take(data).notes == ()
    return device


class Device:
    def __init__(self, values=None, seed=0):
        self.texts, self.dice, self.now = {}, Random(seed), NOW
        self.put(values or {})

    def put(self, values):
        return self.store(Change(key, None, Item(value)) for key, value in values.items())

    def store(self, changes):
        return self.write([write for change in changes for write in list_writes(change)])

    def write(self, writes):
        for write in writes:
            self.texts.pop(write.key, None)
            if write.text is not None:
                self.texts[write.key] = write.text
        return self

    def __getitem__(self, key):
        return read_item(key, self.texts[key], pick_wordings(self.texts.items())).value

    def values(self):
        return {key: self[key] for key in self.texts if not keys.WORDING.has(key)}

    def campaign(self):
        """Return all but the workings, which the page reads only when it needs one."""
        rows = [row for row in self.texts.items() if not keys.WORKING.has(row[0])]
        return Campaign().with_items((key, read_item(key, text, {})) for key, text in rows)

    def describe(self, game):
        """Return what Party says of each character, by name."""
        campaign = self.campaign()
        return {
            character.name: status.describe(campaign.status(key), character)
            for key, character in campaign.party(game).items()
        }

    def make_id(self):
        return f"{self.dice.getrandbits(80):020x}"

    def save(self, name, game, extra=False, **numbers):
        """A character's id is their first name, in lower case."""
        character = make_character(name, game, numbers, extra)
        return self.store(party.save_character(self.campaign(), name.lower(), character))

    def roll(self, rule, people, inputs, rolls, fixing=False, room=9):
        campaign, game, everyone = self.campaign(), rule.rpartition("-")[0], []
        fixed = campaign.last_roll(game) if fixing else None
        for key in people:
            earlier, character = fixed and fixed.find(key), campaign.character(key)
            before = earlier.before if earlier else campaign.status(key)
            own = {**character.values, **status.write_inputs(before, character)} if key else {}
            result = pyrules.resolve(rule, own | inputs, rolls, rng=self.dice)
            everyone.append(rolling.Played(key, Working(result), before))
        self.now += 1000
        form = Form(rule, picked=tuple(people))
        roll = rolling.make_roll(campaign, form, everyone, fixed, self.now, room, self.make_id)
        return self.store(rolling.store_roll(campaign, game, roll, fixed))

    def fall(self, *people, damage, **options):
        """They fall in 5e, from the least height whose dice can show this damage."""
        height = 10 * -(-damage // 6)
        return self.roll("5e-fall", people, {"height": height}, {"damage": damage}, **options)

    def stun(self, key, rounds, **options):
        """They fall 35 ft in D.A.M., which gives four wounds."""
        rolls = {"stun": rounds, "knockout_save": "pass", "hits": 4}
        return self.roll("dam-fall", [key], {"height": 35}, rolls, **options)

    def skip(self, game, rounds):
        return self.store(party.move_clock(self.campaign(), game, rounds))

    def start_fight(self, game, healing=False):
        return self.store(party.start_fight(self.campaign(), game, healing))

    def export(self, selection="everything", character=""):
        contents = exports.choose_contents(self.campaign(), selection, character)
        entries = self.campaign().list_all(keys.ENTRY) if character else {}
        theirs = [name for name, entry in entries.items() if entry.character == character]
        wanted = {*contents.exact, *(key for name in theirs for key in keys.entry_keys(name))}
        rows = [
            (key, text)
            for key, text in self.texts.items()
            if key in wanted or key.startswith(contents.prefixes)
        ]
        writer, pieces = Writer(), []
        drained(exports.write_backup(writer, contents, [rows], (), pieces.append))
        return "".join([writer.header(contents.scope), *pieces]).encode()

    def plan(self, data):
        campaign = self.campaign()
        here = Here(
            campaign,
            frozenset(filter(keys.ENTRY.has, self.texts)),
            pick_wordings(self.texts.items()),
            frozenset(entry.game for entry in campaign.list_all(keys.ENTRY).values()),
        )
        return drained(plan_import(read(data), here))

    def take(self, data, theirs=False):
        plan = self.plan(data)
        writes = plan.list_writes(self.campaign(), range(len(plan.differences) if theirs else 0))
        assert all(it.expected == self.texts.get(it.key) for it in writes if it.guarded)
        self.write(writes)
        return plan


def file_of(values, scope="everything"):
    """Return a backup of these values, which need not be sound."""
    writer = Writer()
    items = writer.batch(Device(values).texts.items())
    return (writer.header(scope) + items + writer.END).encode()


def old_file_of(version, items):
    """Return a backup in an older format, of items that are given as JSON's values."""
    header = {"format": "hard-landing", "version": version, "holds": "part", "items": len(items)}
    return json.dumps([header, *items.items()]).encode()
