"""An evening of moves, each chosen at random and checked at once."""

from .roll_moves import RollMoves

WEIGHTS = {
    "roll": 14, "use_joint": 4, "save_faller": 1,
    "fix_roll": 5, "change_die": 3, "compare_fix_with_roll": 3,
    "add_character": 2, "edit_character": 3, "delete_character": 0.7,
    "type_figure": 8, "step_hit_points": 2, "heal": 2, "clear_wound": 2,
    "add_condition": 2, "change_condition": 5, "move_clock": 5, "start_fight": 1.5,
    "pick_someone": 1, "toggle_group": 1, "tap_chip": 2, "switch_own_dice": 2,
    "undo": 6, "redo": 3, "reload": 2, "delete_entry": 1.5, "export_backup": 1, "import_backup": 2,
}  # fmt: skip


class Table(RollMoves):
    def play(self, steps):
        self.add_character()
        self.add_character()
        for move in self.rng.choices(list(WEIGHTS), list(WEIGHTS.values()), k=steps):
            self.history.append(move)
            before = self.screen.device.now
            getattr(self, move)()
            if self.screen.device.now > before:  # not every move is possible, and a tap takes time
                self.check()
