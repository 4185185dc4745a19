"""python3 build.py screenshots: the docs' pictures, and the app's icons from their SVG."""

from playwright.sync_api import expect, sync_playwright

from web.tooling.paths import DIST, ROOT, STATIC

from .host import serving
from .phone import LAUNCH, PHONE, Phone

IMAGES = ROOT / "docs/images"
FALL = (
    "dam-fall?height=35&weight=250&material=cobbles&armour=3&who=Bors&roll.stun=6"
    "&roll.knockout_save=12&roll.hits=1,4&roll.part_1=70&roll.part_2=80&roll.part_3=25"
    "&roll.part_4=66&roll.part_5=63"
)
ANDROID_FONT = """addEventListener("DOMContentLoaded", () =>
    document.documentElement.style.setProperty("--sans", "Roboto, system-ui"))"""
ADVENTURERS = {"Brakka": 75, "Elowen": 37, "Pip": 24, "Shen": 52}
PARTY = {"Bors": 290, "Eirik": 180, "Pip": 60, "Wren": 140}


def scroll_to(phone, selector):
    phone.settled().page.locator(selector).evaluate("(element) => element.scrollIntoView()")


def by_day(phone):
    phone.open("5e-fall?height=60")
    for name, hit_points in ADVENTURERS.items():
        phone.save_character(name, max_hp=hit_points)
    phone.tap(phone.name("Pip"))
    expect(phone.page.locator("#ruler .waiting")).to_have_count(0)
    yield "form"
    phone.tap("Group")
    phone.fill(height=30)
    phone.more(spikes="3D8", save_dc=14)
    phone.tap(phone.page.locator("#fold-odds"))
    expect(phone.odds.get_by_role("img")).to_be_visible()
    scroll_to(phone, "#odds")
    yield "odds"
    phone.roll()
    yield "group"
    phone.tap("Undo")
    phone.tap("Group")
    phone.fill(height=60, spikes="", save_dc="")
    phone.tap(phone.name("Brakka"))
    phone.control("raging").check()
    phone.roll()
    phone.saved()
    yield "answer"


def by_night(phone):
    phone.open(FALL)
    yield "body"
    phone.open("dam-fall?height=25&material=cobbles")
    for name, weight in PARTY.items():
        phone.save_character(name, weight=weight)
    phone.tap("Group")
    phone.roll()
    phone.ask().tap("Group")
    phone.tap(phone.name("Wren"))
    phone.fill(height=15)
    phone.own_dice()
    phone.roll()
    phone.enter(64, 3, 12)
    phone.press("1+4")
    yield "own-dice"
    phone.tap("Next")
    phone.tap("Roll the rest")
    phone.go("Party")
    phone.tap(phone.member("Eirik"))
    scroll_to(phone, "#top")
    yield "party"
    phone.go("Log")
    yield "log"


with sync_playwright() as playwright, serving(DIST) as server:
    browser = playwright.chromium.launch(**LAUNCH)
    for scheme, scenes in (("light", by_day), ("dark", by_night)):
        page = browser.new_page(
            **PHONE, color_scheme=scheme, device_scale_factor=1.5, reduced_motion="reduce"
        )
        page.add_init_script(ANDROID_FONT)
        phone = Phone(page, server.url).with_fixed_dice()
        for name in scenes(phone):
            phone.settled().page.screenshot(path=IMAGES / f"{name}.png")
    for size in (180, 192, 512):
        page = browser.new_page(viewport={"width": size, "height": size})
        page.goto((STATIC / "icons/icon.svg").as_uri())
        page.screenshot(path=STATIC / f"icons/icon-{size}.png")
