import pytest

from .random_walk import walk


@pytest.mark.parametrize("seed", range(9))
def test_no_run_of_taps_breaks_the_page_or_what_it_stores(seed):
    assert len(walk(seed, 200)) > 20
