import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from web.tooling.paths import CACHE, DIST, NODE_MODULES, ROOT

from .fonts import pinning_script
from .host import serving
from .phone import LAUNCH, PHONE, Phone

CONTEXT = {**PHONE, "permissions": ["clipboard-read", "clipboard-write"]}


@pytest.fixture(scope="session")
def browser_type_launch_args():
    return LAUNCH


@pytest.fixture(scope="session")
def base_url():
    """Each test has its own server. pytest-playwright's stand-in for this fixture is deprecated."""


@pytest.fixture
def server():
    with serving(DIST) as server:
        yield server


@pytest.fixture
def new_phone(new_context, server):
    """A phone of its own, or another tab of one. A console error or outside request fails."""
    phones = []

    def new_phone(context=None, url=None, **options):
        page = (context or new_context(**CONTEXT | options)).new_page()
        page.add_init_script(pinning_script())
        phones.append(Phone(page, url or server.url))
        return phones[-1]

    yield new_phone
    assert [fault for phone in phones for fault in phone.faults] == []


@pytest.fixture
def phone(new_phone):
    return new_phone()


@pytest.fixture
def start_browser(browser_type, new_phone, tmp_path):
    """Each call starts the browser afresh, on the same profile."""
    contexts = []

    def start_browser():
        for context in contexts:
            context.close()
        profile = tmp_path / "profile"
        contexts[:] = [browser_type.launch_persistent_context(profile, **LAUNCH, **CONTEXT)]
        return new_phone(contexts[0])

    yield start_browser
    contexts[0].close()


class Checkout:
    """A copy of the source, to change and build."""

    def __init__(self, root):
        self.root, self.dist = root, root / "dist"
        for folder in ("pyrules", "web"):
            shutil.copytree(ROOT / folder, root / folder, ignore=shutil.ignore_patterns("*.pyc"))
        shutil.copytree(NODE_MODULES, root / "node_modules", symlinks=True, copy_function=os.link)

    def edit(self, name, old, new):
        text = (self.root / name).read_text("utf-8")
        assert old in text
        (self.root / name).write_text(text.replace(old, new), "utf-8")

    def build(self):
        subprocess.run([sys.executable, "-m", "web.tooling", "build"], cwd=self.root, check=True)
        return self.dist


@pytest.fixture
def checkout():
    # Beside node_modules, since hard links cannot cross to another disk.
    with tempfile.TemporaryDirectory(dir=CACHE) as folder:
        yield Checkout(Path(folder))
