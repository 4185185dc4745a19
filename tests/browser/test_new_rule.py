import re

from playwright.sync_api import expect

from tests.made_up import GUIDE


def test_the_guides_game_needs_one_module_and_one_line(phone, server, checkout):
    [source] = re.findall("```python\n(.*?)```", GUIDE.read_text("utf-8"), re.DOTALL)
    (checkout.root / "pyrules/games/ice.py").write_text(source, "utf-8")
    checkout.edit("pyrules/games/catalogue.py", "PACKAGES = {", 'PACKAGES = {"ice": ".ice",')
    server.publish(checkout.build())
    phone.open().tap(phone.page.locator('#welcome [href="#ice-slip"]'))
    phone.fill(balance=25)
    expect(phone.odds).to_contain_text("75% to be winded")
    phone.roll_own(26, 3, 5)
    phone.go("Log")
    expect(phone.page.locator(".log-entry")).to_contain_text(["is winded for 3 beats."])
