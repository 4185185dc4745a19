"""The build, and the server that repeats it."""

import json
import re
import shutil
import subprocess
import sys

from web.tooling.paths import CACHE, DIST

from .host import files_of


def test_a_build_repeats_byte_for_byte_and_an_edit_changes_few_files(checkout):
    def changed(site):
        ours, theirs = files_of(DIST), files_of(site)
        names = [name for name in ours.keys() | theirs.keys() if ours.get(name) != theirs.get(name)]
        return {name.rpartition("/")[2] for name in names}

    assert changed(checkout.build()) == set()
    with (checkout.root / "pyrules/__init__.py").open("a") as package:
        package.write("EDITED = True\n")
    assert changed(checkout.build()) == {"sw.js", "index.html", "app.bin"}


def test_the_icons_and_the_typeface_are_shipped():
    files = files_of(DIST)
    icons = json.loads(files["manifest.webmanifest"])["icons"]
    assert {icon["purpose"] for icon in icons} == {"any", "maskable"}
    apple = re.search(r'"apple-touch-icon" href="(.*?)"', files["index.html"].decode())[1]
    assert {apple, *(icon["src"] for icon in icons)} <= files.keys()
    [typeface] = [contents for name, contents in files.items() if name.endswith(".woff2")]
    assert len(typeface) <= 30_000
    assert b"SIL OPEN FONT LICENSE" in files["licences.txt"]


def test_serve_never_shows_a_stale_build(new_phone, checkout):
    (checkout.root / CACHE.name).mkdir()
    for compiled in CACHE.glob("*-*.*"):  # only to save time
        shutil.copy(compiled, checkout.root / CACHE.name)
    command = [sys.executable, "-m", "web.tooling", "serve", "--port", "0"]
    with subprocess.Popen(command, cwd=checkout.root, stdout=subprocess.PIPE, text=True) as serve:
        try:
            said = next(line for line in serve.stdout if "http" in line)
            phone = new_phone(url=re.search(r"http://127\.0\.0\.1:\d+/", said)[0])
            phone.open().offline_ready()
            checkout.edit("web/tooling/head.py", "Falls, throws", "Leaps, throws")
            assert "Leaps, throws" in phone.reload().page.content()
        finally:
            serve.terminate()
