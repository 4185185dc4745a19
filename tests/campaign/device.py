"""A device's storage as a dict, with import and export as the page does them."""

from pyrules.campaign.conditions import conditions
from pyrules.campaign.storage import keys
from pyrules.campaign.storage.backup import decoded_text, read_backup
from pyrules.campaign.storage.indexes import Write
from pyrules.campaign.storage.items import read_item, wordings_in
from pyrules.campaign.storage.loaded import Campaign
from pyrules.campaign.storage.merging import Here, plan_merge
from pyrules.engine.work import drained
from tests.scenes import backup_of, writes_of


def read(data):
    return drained(read_backup(decoded_text(data)))


class Device:
    def __init__(self, values=None):
        self.texts = {}
        self.put(values or {})

    def put(self, values):
        self.texts |= {write.key: write.text for write in writes_of(values)}

    def __getitem__(self, key):
        return read_item(key, self.texts[key], wordings_in(self.texts.items())).value

    def values(self):
        return {key: self[key] for key in self.texts if not keys.WORDING.has(key)}

    def campaign(self):
        wordings = wordings_in(self.texts.items())
        return Campaign().holding(
            (key, read_item(key, text, wordings)) for key, text in self.texts.items()
        )

    def standing(self, character, game="dam"):
        """The rounds left of each condition."""
        campaign = self.campaign()
        holding = conditions(campaign.entries_of(character), campaign.clock(game))
        return {each.effect.name: each.left for each in holding}

    def export(self, scope="everything"):
        kinds = keys.HOUSE_KINDS if scope == "house" else keys.BACKUP_KINDS
        rows = [row for row in self.texts.items() if keys.is_among(row[0], kinds)]
        return backup_of([Write(*row) for row in rows], scope)

    def plan(self, data):
        entries = [self[key] for key in self.texts if keys.ENTRY.has(key)]
        here = Here(self.texts, len(entries), frozenset(each.game for each in entries))
        return drained(plan_merge(read(data), here))

    def take(self, data, theirs=False):
        merge = self.plan(data)
        for write in (*merge.new, *(merge.differing if theirs else ())):
            assert not write.guarded or write.expected == self.texts.get(write.key)
            if write.text is None:
                del self.texts[write.key]
            else:
                self.texts[write.key] = write.text
        return merge
