"""A character's sheet, and what the GM writes on it between rolls."""

from copy import deepcopy
from dataclasses import dataclass, field

FIGHT, LASTING = "for this fight", "lasting"  # how long a condition with no rounds holds
INITIATIVE = "Loses initiative"


@dataclass
class Sheet:
    numbers: dict  # as typed in the editor
    foe: bool = False
    hp: int | None = None
    temp_hp: int = 0
    failed_saves: int = 0
    dying: int | None = None  # None unless they are at 0 and it is known
    wounded: int = 0
    dead: bool = False
    wounds: list = field(default_factory=list)
    conditions: dict = field(default_factory=dict)  # rounds left, FIGHT or LASTING
    tested: set = field(default_factory=set)

    def __post_init__(self):
        self.edit({})

    def copy(self):
        return deepcopy(self)

    @property
    def maximum(self):
        return self.numbers.get("max_hp")

    @property
    def is_monster(self):
        return self.numbers.get("monster") == "yes"

    @property
    def is_down(self):
        return self.hp == 0 and not self.dead

    def read_armour(self, part):
        return self.numbers.get(f"armour.{part}", self.numbers.get("armour", 0))

    def count_helpless_rounds(self):
        return max(self.conditions.get(name, 0) for name in ("Stunned", "Unconscious"))

    def list_conditions(self):
        """Return those that hold now, with the rounds left of any that has them."""
        holding = {
            name: lasts if isinstance(lasts, int) else None
            for name, lasts in self.conditions.items()
            if name != INITIATIVE or not self.count_helpless_rounds()
        }
        state = {"Dead": None} if self.dead else {"Unconscious": None} if self.is_down else {}
        return holding | state

    def wound(self, part, size):
        if size:
            self.wounds.append((part, size))

    def suffer(self, name, lasts):
        if isinstance(lasts, int):
            lasts = max(lasts, self.conditions.get(name, 0))
        if lasts:
            self.conditions[name] = lasts

    def end(self, name):
        self.conditions.pop(name, None)
        self.tested.discard(name)

    def die(self):
        self.dead, self.dying = True, None
        self.hp = self.temp_hp = self.failed_saves = self.wounded = 0

    def set_figure(self, name, number):
        if getattr(self, name) == number:
            return
        if self.dying and (name == "hp" or (name, number) == ("dying", 0)):
            self.wounded = min(self.wounded + 1, 4)
        setattr(self, name, number)
        if name == "hp":
            self.failed_saves, self.dying = 0, None
        if self.is_monster and self.hp == 0:
            self.die()

    def edit(self, numbers):
        was_full = self.hp == self.maximum
        numbers = self.numbers | numbers
        usual = numbers.get("armour")  # a part that has just that is no exception to note
        self.numbers = {it: n for it, n in numbers.items() if "." not in it or n != usual}
        if self.maximum and not self.dead:
            self.hp = self.maximum if was_full else min(self.hp, self.maximum)
        if self.is_monster and self.hp == 0:
            self.die()

    def heal(self):
        if not self.dead:
            self.hp, self.wounds = self.maximum, []
            self.failed_saves, self.dying, self.wounded = 0, None, 0

    def pass_round(self):
        if INITIATIVE in self.list_conditions():
            self.end(INITIATIVE)
        for name, lasts in list(self.conditions.items()):
            if lasts == 1:
                self.end(name)
            elif isinstance(lasts, int):
                self.conditions[name] -= 1
        self.tested.clear()

    def end_fight(self):
        self.conditions = {name: it for name, it in self.conditions.items() if it == LASTING}
        self.tested.clear()
