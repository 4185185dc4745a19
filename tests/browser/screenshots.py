"""python3 build.py screenshots: the docs' pictures, and the app's icons from their SVG."""

from playwright.sync_api import expect, sync_playwright

from web.tooling.paths import DIST, ROOT, STATIC

from .host import serving
from .phone import LAUNCH, PHONE, Phone

IMAGES = ROOT / "docs/images"


def scroll_to(phone, selector):
    phone.settled().page.locator(selector).evaluate("(element) => element.scrollIntoView()")


def by_day(phone):
    yield "form"
    phone.open("dam-fall?height=35&weight=250&armour=3&armour.head=6&armour.chest=8")
    phone.unfold("Chart the odds")
    expect(phone.odds.get_by_role("img")).to_have_count(2)
    scroll_to(phone, "#odds")
    yield "odds"
    phone.control("own_dice").check()
    phone.roll()
    phone.enter(6, 12)
    yield "own-dice"
    phone.open(
        "dam-fall?height=35&weight=250&armour=3&roll.stun=6&roll.knockout_save=12&roll.hits=1,4"
        "&roll.part_1=70&roll.part_2=80&roll.part_3=25&roll.part_4=66&roll.part_5=63"
    )
    yield "result"
    scroll_to(phone, ".steps")
    yield "working"


def by_night(phone):
    phone.open("utaemia-fumble?roll.chart=77&roll.direction=40&roll.distance=2")
    yield "scatter"
    phone.open("dam-fall")
    for name, weight in {"Knight": 290, "Ranger": 180, "Thief": 120, "Wizard": 140}.items():
        phone.save_character(name, weight=weight)
    phone.tap("Group")
    phone.fill(height=25)
    phone.roll()
    yield "group"
    phone.go("Party")
    phone.unfold("wounds")
    phone.page.evaluate("scrollTo(0, 0)")
    yield "party"
    phone.go("Log")
    yield "log"


with sync_playwright() as playwright, serving(DIST) as server:
    browser = playwright.chromium.launch(**LAUNCH)
    for scheme, scenes in (("light", by_day), ("dark", by_night)):
        page = browser.new_page(**PHONE, color_scheme=scheme, device_scale_factor=1.5)
        phone = Phone(page, server.url).open().offline_ready()
        for name in scenes(phone):
            phone.settled().page.screenshot(path=IMAGES / f"{name}.png")
    for size in (180, 192, 512):
        page = browser.new_page(viewport={"width": size, "height": size})
        page.goto((STATIC / "icons/icon.svg").as_uri())
        page.screenshot(path=STATIC / f"icons/icon-{size}.png")
