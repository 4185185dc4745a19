"""Finding a browser for the tests, and installing one where there is none."""

import os
import shutil
import subprocess
import sys
from collections.abc import Collection
from pathlib import Path

from playwright.sync_api import sync_playwright

SETTING = "HARD_LANDING_CHROMIUM"
QUIET_FLAGS = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


def chromium_path() -> str | None:
    """The one that is named or on PATH. None stands for Playwright's own."""
    if named := os.environ.get(SETTING):
        return shutil.which(named) or sys.exit(f"{SETTING} names {named}, which is not a program.")
    names = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
    return next(filter(None, map(shutil.which, names)), None)


def firefox_path() -> str | None:
    return shutil.which("firefox-esr") or shutil.which("firefox")


def _install_from_debian(*packages: str) -> None:
    if not shutil.which("apt-get"):
        sys.exit(f"Cannot install {' '.join(packages)} here: that needs apt-get.")
    apt = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get"]
    apt = apt if os.geteuid() == 0 else ["sudo", *apt]
    print(f"Installing {' '.join(packages)} with apt-get...", flush=True)
    subprocess.run([*apt, "update", "-q"], check=False)  # one dead source need not stop the rest
    if subprocess.run(
        [*apt, "install", "-qy", "--no-install-recommends", *packages], check=False
    ).returncode:
        sys.exit(f"apt-get could not install {' '.join(packages)}.")


def _has_playwrights_chromium() -> bool:
    """Installs it if need be, and if Playwright's downloads can be reached."""
    with sync_playwright() as playwright:
        if Path(playwright.chromium.executable_path).exists():
            return True
    print("No Chromium found. Trying Playwright's own...", flush=True)
    installer = [sys.executable, "-m", "playwright"]
    if subprocess.run([*installer, "install", "chromium"], check=False).returncode:
        return False
    if shutil.which("apt-get"):
        subprocess.run([*installer, "install-deps", "chromium"], check=False)
    return True


def ensure_browsers(others: Collection[str] = ()) -> None:
    """Chromium, and whichever of "webkit" and "firefox" are named, in one run of apt-get."""
    packages = []
    if not (chromium_path() or _has_playwrights_chromium()):
        packages += ["chromium", "fonts-roboto-unhinted"]
    if "webkit" in others and not all(map(shutil.which, ("WebKitWebDriver", "Xvfb"))):
        packages += ["webkit2gtk-driver", "xvfb"]
    if "firefox" in others and not firefox_path():
        packages += ["firefox-esr"]
    if packages:
        _install_from_debian(*packages)
