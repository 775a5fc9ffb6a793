"""The real host, in a process of its own, on loopback."""

import os
import re
import socket
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import requests

from facilitator.classroom.room.teacher_devices import issue_ticket
from facilitator.storage.store import Store

# A class ends at midnight, so a run that could reach it moves to a place where it is about noon.
if time.localtime().tm_hour == 23 and hasattr(time, "tzset"):
    os.environ["TZ"] = f"NOON{time.gmtime().tm_hour - 12:+}"
    time.tzset()

ROOT = Path(__file__).parents[1]
COMMAND = [sys.executable, "-m", "facilitator"]
ENVIRONMENT = {**os.environ, "PYTHONPATH": str(ROOT), "LC_ALL": "C.UTF-8", "PYTHONUTF8": "1"}

# A made-up name that the test browser maps to loopback. Unlike localhost it is not a secure
# context, and neither is a classroom's address.
CLASSROOM_NAME = "laptop.test"


def facilitator(*arguments, **environment):
    """Runs a command to its end."""
    return subprocess.run(
        [*COMMAND, *map(str, arguments)],
        env={**ENVIRONMENT, **environment},
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        timeout=120,
    )


class Host:
    def __init__(self, data, command="serve", program=COMMAND, env=ENVIRONMENT, cwd=None):
        self._program, self._env, self._cwd = program, env, cwd
        self.data = data
        self.command = command
        self.port = None
        self.process = None

    @property
    def local(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def classroom(self):
        """Its address under the made-up name."""
        return f"http://{CLASSROOM_NAME}:{self.port}"

    def start(self, *options):
        """Returns once it is listening, with `link` the teacher's and `said` what it printed."""
        fixed = ["--host", "127.0.0.1", "--data", str(self.data), "--no-browser"]
        with self._errors.open("a", encoding="utf-8") as errors:
            self.process = subprocess.Popen(
                [*self._program, self.command, *fixed, *map(str, options)],
                env=self._env,
                cwd=self._cwd,
                stdout=subprocess.PIPE,
                stderr=errors,
                encoding="utf-8",
            )
        self.said = ""
        for line in self.process.stdout:
            self.said += line
            if line.startswith("http"):
                self.link = line.strip()
                self.port = int(self.link.split("/")[2].rpartition(":")[2])
                return self
        raise AssertionError(f"The host did not start: {self.said}{self.errors()}")

    def start_in_classroom(self, port=None):
        """With QR codes that hold the made-up name. The port is a free one unless given."""
        port = port or free_port()
        return self.start("--port", port, "--address", f"http://{CLASSROOM_NAME}:{port}")

    def uncover(self, table=1):
        """The teacher says that a table's devices are in the right seats, though some are free."""
        self.post_as_teacher(f"/teacher/tables/{table}/uncover")

    def post_as_teacher(self, path, **fields):
        with closing(Store(self.data)) as store, requests.Session() as laptop:
            laptop.trust_env = False
            page = laptop.get(f"{self.local}/sign-in/{issue_ticket(store)}").text
            token = {"csrf_token": re.search(r'data-token="(.*?)"', page)[1]}
            laptop.post(self.local + path, token | fields).raise_for_status()

    def kill(self):
        """As a flat battery would."""
        if self.process:
            self.process.kill()
            self.process.wait()
            self.process.stdout.close()
            self.process = None

    def restart(self):
        self.kill()
        return self.start_in_classroom(self.port)

    def errors(self):
        return self._errors.read_text(encoding="utf-8") if self._errors.exists() else ""

    @property
    def _errors(self):
        return self.data.with_name(f"{self.data.name}-errors.txt")


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]
