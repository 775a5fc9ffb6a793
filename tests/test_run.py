"""run.py, on a made-up project whose one dependency comes from a folder and not the internet."""

import os
import shutil
import subprocess
import sys
import zipfile

import pytest

from tests.hosting import ROOT


@pytest.fixture
def project(tmp_path):
    folder = tmp_path / "遊戲"
    (folder / "facilitator").mkdir(parents=True)
    (folder / "wheels").mkdir()
    shutil.copy(ROOT / "run.py", folder)
    main = "import sys, flask_socketio; print(*sys.argv[1:])"
    (folder / "facilitator" / "__main__.py").write_text(main, encoding="utf-8")
    require(folder, "pretend")
    return folder


def require(project, package):
    text = f'[project]\ndependencies = ["{package}"]\noptional-dependencies.dev = []\n'
    (project / "pyproject.toml").write_text(text, encoding="utf-8")


def publish(project):
    with zipfile.ZipFile(project / "wheels" / "pretend-1-py3-none-any.whl", "w") as wheel:
        for name, text in {
            "flask_socketio.py": "",
            "gevent.py": "",
            "pretend-1.dist-info/METADATA": "Metadata-Version: 2.1\nName: pretend\nVersion: 1\n",
            "pretend-1.dist-info/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n",
            "pretend-1.dist-info/RECORD": "",
        }.items():
            wheel.writestr(name, text)


def run(project):
    offline = {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": "wheels", "PYTHONUTF8": "1"}
    command = [sys.executable, "run.py", "hello"]
    return subprocess.run(
        command, cwd=project, env=os.environ | offline, capture_output=True, encoding="utf-8"
    )


def test_a_failed_set_up_is_mended_by_running_it_again_and_is_then_not_repeated(project):
    failed = run(project)
    assert (failed.returncode, failed.stdout) == (1, "")
    assert "Connect to the internet" in failed.stderr

    publish(project)
    (project / ".venv" / "interrupted").mkdir(parents=True)
    assert run(project).stdout == "hello\n"

    shutil.rmtree(project / "wheels")
    again = run(project)
    assert (again.stdout, again.stderr) == ("hello\n", "")

    require(project, "unobtainable")
    fallback = run(project)
    assert fallback.stdout == "hello\n"
    assert "earlier installation" in fallback.stderr
