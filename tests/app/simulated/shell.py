"""What web/static/page/host.js and files.js give Python."""

import json

from .document import Document
from .scheduler import Wait

POLL_MILLISECONDS = 100


class Files:
    def __init__(self):
        self.chosen, self.pieces, self.made, self.saved = None, [], None, None
        self.shares, self.handing = False, "taken"

    def chosen_size(self):
        return len(self.chosen)

    def chosen_bytes(self):
        return Wait("task", self)

    def to_bytes(self):
        return self.chosen

    def begin(self):
        self.pieces = []

    def append(self, text):
        self.pieces.append(text)

    def finish(self, header, name):
        self.made = "".join([header, *self.pieces]).encode()
        return len(self.made)

    def can_share(self):
        return self.shares

    def hand_over(self, sharing):
        self.saved = self.made if self.handing == "taken" else self.saved
        return Wait("task", self.handing)


class Shell:
    """It has no method but those of the protocol, so any other command fails."""

    def __init__(self, device, session, store):
        self.device, self.session, self.store = device, session, store
        self.files, self.document = Files(), Document()
        self.frame, self.announced, self.progressed, self.asked = {}, [], [], []
        self.focused = self.revealed = self.copied = ""
        self.lends_clipboard = True

    def now(self):
        return self.device.now

    def painted(self):
        return Wait("paint")

    def pause(self, milliseconds):
        if milliseconds > POLL_MILLISECONDS:
            return Wait(self.now() + milliseconds)
        return Wait("poll" if milliseconds else "task")

    def draw(self, patch):
        changes = json.loads(patch)
        self.document.apply(changes["patch"])
        self.frame = changes.get("frame", self.frame)
        self.session.address, self.device.last_rule = self.frame["address"], self.frame["rule"]

    def announce(self, text):
        self.announced.append(text)

    def focus(self, element):
        self.focused = element

    def reveal(self, element):
        self.revealed = element

    def remember(self, rule, texts):
        self.device.early_forms[rule] = json.loads(texts)

    def journal(self, text):
        self.session.journal = text

    def progress(self, text, done):
        self.progressed.append(done)

    def hold_clipboard(self):
        self.asked.append("hold clipboard")

    def copy(self, text):
        self.copied = text if self.lends_clipboard else ""
        return Wait("task", self.lends_clipboard)

    def share(self, text, link):
        return self.copy(link)

    def persist(self):
        self.asked.append("persist")

    def install(self):
        self.asked.append("install")

    def update(self):
        self.asked.append("update")
