"""Starting Python, and what the page says when Python cannot come."""

import pytest
from playwright.sync_api import expect

from web.tooling.paths import DIST
from web.tooling.start_up import FAILURES

from .phone import LAUNCH

IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 18_3_1 like Mac OS X) AppleWebKit/605.1.15 Safari/604.1"
)
IPAD = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Safari/605.1.15"
# Notes each small module that reaches the engine with an instruction of WebAssembly GC (0xfb).
WATCH_FOR_WASM_GC = """
window.collected = 0;
const note = (bytes) => { collected += new Uint8Array(bytes).includes(0xfb); };
WebAssembly.compile = new Proxy(WebAssembly.compile, {
  apply: (compile, _, [bytes]) => (note(bytes), compile(bytes)),
});
WebAssembly.Module = new Proxy(WebAssembly.Module, {
  construct: (Module, [bytes]) => (note(bytes), new Module(bytes)),
});
Object.defineProperty(navigator, "maxTouchPoints", { value: %d });
"""


def says(page, text):
    expect(page.get_by_text(text)).to_be_visible()


def fails_with(phone, text):
    phone.page.goto(phone.url)
    says(phone.page, text)
    phone.page.close()
    phone.faults.clear()


@pytest.mark.parametrize(
    "file",
    [".wasm", "library.bin", "app.bin", "asm.mjs", "core.js", "boot.js", "interpreter.js"],
)
def test_a_download_that_is_cut_off_is_named(phone, server, file):
    server.cut_off = file
    fails_with(phone, FAILURES["noDownload"])


def test_so_is_wasm_that_fails_before_the_script_that_waits_for_it_arrives(phone, server):
    server.cut_off = ".wasm"
    with server.holding("boot.js"), phone.page.expect_event("requestfailed"):
        phone.page.goto(phone.url, wait_until="commit")
    says(phone.page, FAILURES["noDownload"])
    phone.page.close()
    phone.faults.clear()


@pytest.mark.parametrize(
    ("spoil", "failure"),
    [(lambda wasm: wasm[:500_000], "noDownload"), (lambda wasm: wasm[::-1], "tooOld")],
    ids=["cut off", "whole"],
)
def test_the_browser_is_blamed_only_for_wasm_that_came_whole(phone, spoil, failure):
    [wasm] = DIST.rglob("*.wasm")
    answer = {"body": spoil(wasm.read_bytes()), "content_type": "application/wasm"}
    phone.page.route("**/*.wasm", lambda route: route.fulfill(**answer))
    fails_with(phone, FAILURES[failure])


def test_a_reload_recovers_from_that(phone, server):
    server.cut_off = ".wasm"
    phone.page.goto(phone.url)
    says(phone.page, FAILURES["noDownload"])
    server.cut_off = None
    phone.reload()
    phone.faults.clear()


@pytest.mark.parametrize(
    ("lack", "failure"), [("WebAssembly", "noWasm"), ("DecompressionStream", "tooOld")]
)
def test_a_browser_that_lacks_something_is_told_so(phone, lack, failure):
    phone.page.add_init_script(f"delete window.{lack}")
    fails_with(phone, FAILURES[failure])


def test_too_little_memory_is_named(browser_type, server):
    flags = [*LAUNCH["args"], "--js-flags=--wasm-max-mem-pages=200"]
    with browser_type.launch(**LAUNCH | {"args": flags}) as browser:
        page = browser.new_page()
        page.goto(server.url)
        says(page, FAILURES["noMemory"])


@pytest.mark.parametrize(
    ("instead", "message"),
    [
        ("raise MemoryError", FAILURES["noMemory"]),
        ("raise KeyError('boots')", f"{FAILURES['noStart']} (KeyError('boots'))"),
        ("pass", f"{FAILURES['noStart']} (Python ended early)"),
    ],
    ids=["memory", "error", "silence"],
)
def test_a_failure_in_python_is_named(phone, instead, message):
    page = (DIST / "index.html").read_text("utf-8").replace("await main()", instead)
    phone.page.route(phone.url, lambda route: route.fulfill(body=page, content_type="text/html"))
    fails_with(phone, message)


def test_a_failure_in_a_script_is_named(phone):
    phone.page.add_init_script("window.matchMedia = () => { throw new Error('boots'); }")
    fails_with(phone, f"{FAILURES['noStart']} (Error: boots)")


def test_a_stalled_download_is_named_and_may_still_finish(phone, server):
    phone.page.clock.install()
    with server.holding(".wasm"):
        phone.page.goto(phone.url)
        phone.page.evaluate("hardLanding.host.store.count()")  # waiting for that is no stall
        phone.page.clock.run_for(46_000)
        says(phone.page, FAILURES["stalledDownload"])
    expect(phone.ready().page.get_by_text(FAILURES["stalledDownload"])).to_be_hidden()


@pytest.mark.parametrize(
    ("agent", "touch_points", "suspends", "modules"),
    [(IPHONE, 5, False, 0), (IPAD, 5, False, 0), (IPAD, 0, False, 2), (IPAD, 5, True, 2)],
    ids=["iPhone", "iPad", "Mac", "iPad with JSPI"],
)
def test_wasm_gc_is_kept_from_an_ios_that_may_crash(
    new_phone, agent, touch_points, suspends, modules
):
    phone = new_phone(user_agent=agent, service_workers="block")
    phone.page.add_init_script(WATCH_FOR_WASM_GC % touch_points)
    if not suspends:
        phone.page.add_init_script("delete WebAssembly.Suspending; delete WebAssembly.promising")
    page = phone.open("dam-fall").page
    page.get_by_role("button", name="Roll", exact=True).click()
    expect(page.locator("#result")).to_contain_text("Saved in the log")
    assert page.evaluate("collected") == modules


def test_a_launch_takes_its_short_cuts_and_leaves_python_whole(phone):
    def python(expression):
        script = "async (code) => (await hardLanding.python).runPython(code)"
        return phone.page.evaluate(script, expression)

    phone.open()
    assert python("import gc; gc.isenabled()")
    assert not python("import os; os.path.exists('pyscript')")
    packing = "import base64, zlib; zlib.decompress(base64.b64decode(b'eJxLBAAAYgBi')).decode()"
    assert python(packing) == "a"
    with pytest.raises(Exception, match="unknown encoding"):  # its table is blank
        python("'中'.encode('gbk')")
    with pytest.raises(Exception, match=r"line 1, in <module>\s+ZeroDivisionError"):
        python("1 / 0")
