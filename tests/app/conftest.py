import pytest

from web.app.browser import painter
from web.app.session import shell

from .simulated.page import Page


@pytest.fixture(autouse=True)
def _no_slices(monkeypatch):
    """Slices end by the real clock, which would make the order of events differ between runs."""
    monkeypatch.setattr(shell, "SLICE_SECONDS", 1000)
    monkeypatch.setattr(painter, "SLICE_SECONDS", 1000)


@pytest.fixture
def app():
    return Page("dam-fall")


@pytest.fixture
def fallen(app):
    """Bors has just fallen 35 ft: 40 damage in ten wounds of 4, and stunned for 6 rounds."""
    app.save_character("Ann", weight=100).save_character("Bors", weight=250)
    return app.fill(height=35).roll(6, "pass", 10)
