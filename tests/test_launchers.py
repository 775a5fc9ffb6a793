"""The files that she double-clicks, beside a run.py that only says how it was called."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.hosting import ROOT

WINDOWS = os.name == "nt"
LAUNCHER = ROOT / f"Start Facilitator {'(Windows).bat' if WINDOWS else '(Mac).command'}"


@pytest.fixture
def launch(tmp_path):
    folder = tmp_path / "王老師 的 遊戲"
    folder.mkdir()
    (folder / "run.py").write_text("print('started')", encoding="utf-8")
    copy = shutil.copy(LAUNCHER, folder)
    tools = tmp_path / "tools"
    tools.mkdir()
    for tool in [] if WINDOWS else ["dirname", "uname"]:
        (tools / tool).symlink_to(shutil.which(tool))

    def run(*places):
        path = os.pathsep.join(map(str, [*places, tools]))
        return subprocess.run(
            [copy],
            env={**os.environ, "PATH": path},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
        )

    return run


@pytest.fixture
def old_python(tmp_path):
    """Fails the launcher's question, as one before 3.11 does."""
    fake = tmp_path / "old" / ("python.bat" if WINDOWS else "python3")
    fake.parent.mkdir()
    fake.write_text("@exit /b 1" if WINDOWS else "#!/bin/sh\nexit 1", encoding="utf-8")
    fake.chmod(0o755)
    return fake.parent


def test_it_starts_run_py_from_any_folder(launch):
    assert launch(Path(sys.executable).parent).stdout == "started\n"


@pytest.mark.skipif(WINDOWS, reason="There the py launcher chooses the newest.")
def test_it_passes_over_an_old_python(launch, old_python):
    assert launch(old_python, Path(sys.executable).parent).stdout == "started\n"


def test_without_a_python_that_is_new_enough_it_says_where_to_get_one(launch, old_python):
    for run in (launch(), launch(old_python)):
        assert run.returncode == 1
        for words in (
            "需要 Python 3.11",
            "Python 3.11 or later",
            "https://www.python.org/downloads/",
        ):
            assert words in run.stdout
