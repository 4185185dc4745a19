"""What the player has asked to be stored, kept apart from the app's own ideas of it.

Rows are texts by key. A tab's view is the stored rows under whatever it has still to write.
"""

LOG = ("entry/", "working/")


def differences(before, after):
    keys = before.keys() | after.keys()
    return {
        key: (before.get(key), after.get(key)) for key in keys if before.get(key) != after.get(key)
    }


def check_only_named_entries_changed(changes, named, may_add=0):
    logged = {key: change for key, change in changes.items() if key.startswith(LOG)}
    unnamed = {key: change for key, change in logged.items() if key.partition("/")[2] not in named}
    altered = [key for key, (before, _) in unnamed.items() if before is not None]
    assert not altered, f"An entry changed on an action that does not name it: {altered}"
    assert len([key for key in unnamed if key.startswith("entry/")]) <= may_add, (
        "An entry appeared."
    )


class Steps:
    """One tab's Undo and Redo."""

    def __init__(self):
        self.done, self.undone = [], []

    def did(self, changes):
        """A figure that was typed for a roll is a step of its own, just before the roll."""
        rolled = any(key.startswith(LOG) and not old for key, (old, _) in changes.items())
        figures = {
            key: each for key, each in changes.items() if rolled and key.startswith("health/")
        }
        rest = {key: each for key, each in changes.items() if key not in figures}
        self._add(figures)
        self._add(rest)

    def did_at_once(self, before, after):
        self._add(differences(before, after))

    def _add(self, step):
        if step:
            self.done, self.undone = [*self.done[-39:], step], []

    def check_undo(self, before, after, says_it_worked):
        if step := self._moved(self.done, before, after, says_it_worked):
            self.undone.append(step)

    def check_redo(self, before, after, says_it_worked):
        if step := self._moved(self.undone, before, after, says_it_worked):
            self.done.append(step)
        else:
            self.undone = []

    def _moved(self, steps, before, after, says_it_worked):
        step = steps.pop() if steps else {}
        if not says_it_worked:
            assert after == before, "Undo changed something, and did not say so."
            assert not step or any(before.get(key) != new for key, (_, new) in step.items())
            return None
        wanted = before | {key: old for key, (old, _) in step.items()}
        wanted = {key: text for key, text in wanted.items() if text is not None}
        assert after == wanted, f"Undo did not restore {sorted(differences(wanted, after))}."
        return {key: (new, old) for key, (old, new) in step.items()}
