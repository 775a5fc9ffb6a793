"""`serve` and `demo`, as real processes."""

import os
import re
import signal
import socket
import sys
import time

import pytest

from tests.cli.signing_in import signed_in
from tests.hosting import Host, facilitator, free_port


def test_a_taken_port_gives_another_and_says_so(host):
    with socket.create_server(("127.0.0.1", 0)) as squatter:
        taken = squatter.getsockname()[1]
        host.start("--port", taken)
    assert f"Port {taken} is taken, so port {host.port} is used." in host.said
    signed_in(host.link)


def test_the_host_answers_without_asking_dns_for_its_name(data):
    no_dns = (
        "import os, socket, gevent.socket, facilitator.cli;"
        "socket.getfqdn = gevent.socket.getfqdn = lambda *_: os._exit(1);"
        "facilitator.cli.main()"
    )
    host = Host(data, program=[sys.executable, "-c", no_dns])
    try:
        signed_in(host.start("--port", 0).link)
    finally:
        host.kill()


def test_the_host_remembers_its_port_and_the_teacher(host):
    port = host.start("--port", free_port()).port
    laptop = signed_in(host.link)
    host.kill()
    assert host.start().port == port
    assert laptop.get(f"{host.local}/teacher", timeout=30).status_code == 200


def test_a_second_start_gives_a_fresh_link_to_the_running_host(host):
    host.start("--port", 0)
    second = facilitator("--host", "127.0.0.1", "--data", host.data, "--no-browser")
    link = second.stdout.splitlines()[-1]
    assert (second.returncode, "already running" in second.stdout) == (0, True)
    assert link.startswith(host.local)
    assert link != host.link
    signed_in(link)


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot send Ctrl-C to one process")
def test_ctrl_c_stops_it_cleanly(host):
    signed_in(host.start("--port", 0).link)
    host.process.send_signal(signal.SIGINT)
    assert host.process.wait(timeout=30) == 0


def test_a_socket_from_another_origin_is_turned_away(host):
    laptop = signed_in(host.start("--port", 0).link)
    handshake = f"{host.local}/socket.io/?EIO=4&transport=polling"
    statuses = [
        laptop.get(handshake, headers={"Origin": origin}, timeout=30).status_code
        for origin in (host.local, "http://elsewhere.test")
    ]
    assert statuses == [200, 400]


def test_the_demo_is_being_played_and_leaves_real_data_alone(data):
    demo = Host(data, "demo")
    try:
        laptop = signed_in(demo.start("--port", 0).link)

        def entries():
            log = laptop.get(f"{demo.local}/teacher/tables/1/log", timeout=30).text
            return len(re.findall("<li", log))

        before, deadline = entries(), time.monotonic() + 60
        while entries() == before and time.monotonic() < deadline:
            time.sleep(0.2)
        assert entries() > before
    finally:
        demo.kill()
    assert (data.exists(), demo.errors()) == (False, "")


RESTLESS_HOST = """
from facilitator.cli import hosting
from facilitator.storage import checkpoints
import gevent, runpy

checkpoints.IDLE_SECONDS = 0
hosting.Server.serve_until_stopped = lambda server, app: gevent.sleep(0.1)
runpy.run_module("facilitator", run_name="__main__")
"""


def test_upkeep_stops_before_the_store_is_closed(data):
    host = Host(data, program=[sys.executable, "-c", RESTLESS_HOST]).start("--port", 0)
    assert (host.process.wait(60), host.errors()) == (0, "")
    host.kill()
