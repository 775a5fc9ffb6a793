"""The baseline: a bare Flask-SocketIO server that only broadcasts to a table."""

import socket
import sys

from flask import Flask
from flask_socketio import SocketIO, join_room
from gevent import pywsgi

app = Flask(__name__)
sockets = SocketIO(app, async_mode="gevent", async_handlers=False)
sample = ""


@sockets.on("sample")
def keep_sample(text):
    """Real regions, so that the message compresses as the host's do."""
    global sample
    sample += text


@sockets.on("join")
def join(table):
    join_room(table)


@sockets.on("enter")
def broadcast(entry):
    text = sample[entry["start"] : entry["start"] + entry["size"]]
    sockets.emit("regions", {"html": {"all": text}}, to=entry["table"])
    return {"ok": True}


class Server(pywsgi.WSGIServer):
    def handle(self, sock, address):
        sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        super().handle(sock, address)


if __name__ == "__main__":
    server = Server(("127.0.0.1", 0), app, log=None, backlog=512)
    server.start()
    print(server.server_port, flush=True)
    sys.exit(server.serve_forever())
