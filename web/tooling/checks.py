"""`build.py test`: formatting, lint and types, and then the tests."""

import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

from .browsers import ensure_browsers
from .paths import ROOT

# Each has a flag of the same name, and a pytest marker on the tests that need it.
OTHER_BROWSERS = ("webkit", "firefox")


def run_all(*commands: list[str]) -> int:
    """Each is npm or a Python module. It stops at the first that fails."""
    for name, *arguments in commands:
        print("==", name, *arguments, flush=True)
        program = [shutil.which(name) or name] if name == "npm" else [sys.executable, "-m", name]
        if status := subprocess.run([*program, *arguments], cwd=ROOT, check=False).returncode:
            return status
    return 0


def run_checks(arguments: list[str]) -> int:
    wanted = [name for name in OTHER_BROWSERS if f"--{name}" in arguments]
    for_pytest = [word for word in arguments if word not in [f"--{name}" for name in wanted]]
    selection = " and ".join(f"not {name}" for name in OTHER_BROWSERS if name not in wanted)
    # Installing browsers is mostly waiting, so the linters run meanwhile.
    with ThreadPoolExecutor() as background:
        installing = background.submit(ensure_browsers, wanted)
        status = run_all(
            ["ruff", "check"],
            ["ruff", "format", "--check"],
            ["npm", "run", "--silent", "check"],
            ["mypy"],
        )
        installing.result()
    # Browser tests differ greatly in length, so an idle process takes work from a busy one.
    parallel = ["--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal"]
    return status or run_all(["pytest", *parallel, "-m", selection, *for_pytest])
