import os

import pytest

from .games import GAMES
from .table import Table

SEEDS = int(os.environ.get("MODEL_SEEDS", "4"))  # raise it for a longer search


@pytest.mark.parametrize("seed", range(SEEDS))
@pytest.mark.parametrize("game", GAMES)
def test_party_the_names_the_form_and_each_answer_agree_with_a_gm_who_has_a_pencil(game, seed):
    table = Table(game, seed)
    try:
        table.play(85)
    except AssertionError as error:
        error.add_note(f"The moves were: {', '.join(table.history)}.")
        raise
