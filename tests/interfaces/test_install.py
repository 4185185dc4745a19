"""The package installed outside the checkout."""

import os
import shutil
import subprocess
import sys
import venv

import pytest

from web.tooling.paths import ROOT


def run(*command, cwd):
    return subprocess.run(
        command, cwd=cwd, stdout=subprocess.PIPE, encoding="utf-8", check=True
    ).stdout


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_copy_resolves_a_fall(tmp_path, source):
    project, pip = tmp_path / "project", (sys.executable, "-m", "pip")
    shutil.copytree(
        ROOT / "pyrules", project / "pyrules", ignore=shutil.ignore_patterns("__pycache__")
    )
    for name in ("pyproject.toml", "README.md", "build.py"):
        shutil.copy(ROOT / name, project)
    if source == "wheel":
        run(*pip, "wheel", ".", cwd=project)
        [wanted] = project.glob("*.whl")
    else:
        settings = ("-c", "user.name=test", "-c", "user.email=", "-c", "commit.gpgsign=false")
        for step in (["init"], ["add", "."], ["commit", "-m", "Test"]):
            run("git", *settings, *step, cwd=project)
        wanted = f"git+{project.as_uri()}"
    venv.create(tmp_path / "venv", symlinks=os.name != "nt")
    scripts = tmp_path / "venv" / ("Scripts" if os.name == "nt" else "bin")
    python = shutil.which("python", path=scripts)
    run(*pip, "--python", python, "install", wanted, cwd=tmp_path)
    fall = ("dam-fall", "--height", "35 ft", "--weight", "250", "--roll", "hits=10")
    for command in ([scripts / "pyrules"], [python, "-m", "pyrules"]):
        assert "Ten Wound Levels of 4, making 40 in all" in run(*command, *fall, cwd=tmp_path)
    assert list((tmp_path / "venv").rglob("pyrules/py.typed"))
