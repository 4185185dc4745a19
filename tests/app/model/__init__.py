import pytest

pytest.register_assert_rewrite(f"{__name__}.player", f"{__name__}.table")
