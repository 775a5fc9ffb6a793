"""What the socket carries: edits that give the whole text back, compressed a message at a time."""

import socket
import time
from contextlib import ExitStack

from hypothesis import given
from hypothesis import strategies as st

from facilitator.games.ladies import LADIES
from facilitator.web.live.edits import Lines, edits_between
from facilitator.web.live.transport import MOST_REMEMBERING
from tests.bots import apply_edits
from tests.classroom.sample_activities import run_activity
from tests.games.ladies.scene import ladies_setup
from tests.web.visitors import Browser

LINES = ["", "</li>", "<li>合約卡 🎩, a long line</li>", "<li>another long line</li>", "a\rb"]
texts = st.lists(st.sampled_from(LINES)).map("\n".join)


@given(texts, texts)
def test_edits_turn_the_old_text_into_the_new(old, new):
    assert apply_edits(old, edits_between(Lines(old), Lines(new))) == new


def test_a_line_put_into_a_long_text_is_all_that_is_sent():
    lines = [f"<li>the line with number {number}</li>" for number in range(400)]
    new = [*lines[:3], "<li>new</li>", *lines[3:]]
    edits = edits_between(Lines("\n".join(lines)), Lines("\n".join(new)))
    assert edits == [[0, 3], "<li>new</li>", [3, 400]]


def test_the_host_keeps_a_compressor_for_each_device_of_a_class_and_no_more(host):
    host.start("--port", 0)
    upgrade = (
        "GET /socket.io/?EIO=4&transport=websocket HTTP/1.1\r\n"
        "Host: 127.0.0.1\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
        "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\n"
        "Sec-WebSocket-Extensions: permessage-deflate; client_max_window_bits\r\n\r\n"
    )

    def keeps_a_compressor(connections):
        phone = socket.create_connection(("127.0.0.1", host.port), timeout=30)
        connections.enter_context(phone).sendall(upgrade.encode())
        headers = phone.recv(4096).partition(b"\r\n\r\n")[0]
        assert b"permessage-deflate" in headers
        return b"server_no_context_takeover" not in headers

    with ExitStack() as crowd:
        kept = [keeps_a_compressor(crowd) for _ in range(MOST_REMEMBERING + 1)]
    assert kept == [True] * MOST_REMEMBERING + [False]
    # The host notices in its own time that they have gone.
    with ExitStack() as latecomers:
        assert any(keeps_a_compressor(latecomers) or time.sleep(0.1) for _ in range(100))


def test_chinese_is_sent_as_itself_and_half_a_surrogate_pair_as_an_escape(app):
    dumps = app.extensions["socketio"].server.packet_class.json.dumps
    assert dumps(["紅"], separators=(",", ":")) == '["紅"]'
    assert dumps(["\ud800"]) == '["\\ud800"]'


def test_an_action_that_is_sent_again_is_answered_but_not_done_again(app, room):
    run_activity(room, LADIES, ladies_setup())
    phone, call = Browser(app).sit("red-lady"), {"type": "call", "calling": True}
    phone.emit("act", call, "first", callback=True)
    room.period.calling.clear()
    assert phone.emit("act", call, "first", callback=True) == {"ok": True}
    assert not room.period.calling
    phone.emit("act", call, "second", callback=True)
    assert 1 in room.period.calling
