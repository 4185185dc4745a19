"""axe, on every screen, in every colour."""

import pytest
from playwright.sync_api import expect

from pyrules.games import catalogue
from web.tooling.paths import NODE_MODULES

from .results import links_by_severity
from .tour import TOURS, assert_no_faults

AXE = """async (options) => (await axe.run({ ...options, resultTypes: ["violations"] }))
    .violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target).slice(0, 3)}`)"""
ONLY_COLOURS = {"runOnly": ["color-contrast", "link-in-text-block"]}


@pytest.fixture
def phone(new_phone):
    """Without motion, since a colour half way through a change is not one that anyone reads."""
    phone = new_phone(reduced_motion="reduce")
    phone.page.add_init_script(path=NODE_MODULES / "axe-core/axe.min.js")
    return phone


def violations(phone, in_the_light=None):
    faults = []
    for scheme, options in (("dark", ONLY_COLOURS), ("light", in_the_light)):
        phone.page.emulate_media(color_scheme=scheme)
        faults += [f"{scheme}: {each}" for each in phone.page.evaluate(AXE, options)]
    return faults


@pytest.mark.parametrize("tour", TOURS, ids=lambda tour: tour.__name__)
def test_axe_finds_nothing_on_any_screen_in_either_scheme(phone, tour):
    assert_no_faults(tour, phone, violations)


def test_every_severity_can_be_read_in_every_games_colour(phone):
    def results(phone):
        for game in catalogue.GAME_IDS:
            for severity, link in links_by_severity(catalogue.rules_of(game)).items():
                expect(phone.open(link).result.locator(f".verdict.{severity}")).to_be_visible()
                yield f"{game}, {severity}"

    assert_no_faults(results, phone, lambda phone: violations(phone, ONLY_COLOURS))
