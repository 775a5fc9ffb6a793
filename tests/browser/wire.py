"""A loopback relay between one device and the host, which can fail as Wi-Fi does."""

import socket
from contextlib import suppress
from threading import Thread


class Wire:
    def __init__(self, host_port):
        self.sockets_blocked = False
        self.answers_to_lose = 0
        self._host_port = host_port
        self._open = []
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        Thread(target=self._accept, daemon=True).start()

    def go_down(self):
        """Pages still load, so that a reload can be tried, but no socket connects."""
        self.sockets_blocked = True
        _hang_up(*self._open)

    def come_back(self):
        self.sockets_blocked = False

    def close(self):
        _hang_up(self._listener, *self._open)

    def _accept(self):
        with suppress(OSError):
            while True:
                device, _ = self._listener.accept()
                host = socket.create_connection(("127.0.0.1", self._host_port))
                self._open += [device, host]
                for ends in ((device, host), (host, device)):
                    Thread(target=self._carry, args=ends, daemon=True).start()

    def _carry(self, source, sink):
        with suppress(OSError):
            while data := source.recv(65536):
                if self.sockets_blocked and b" /socket.io/?" in data:
                    break
                if self.answers_to_lose and b'[{"ok":true}]' in data:
                    self.answers_to_lose -= 1
                    break
                # Compression would hide the answers from this relay.
                sink.sendall(data.replace(b"permessage-deflate", b"x-no-compression"))
        _hang_up(source, sink)


def _hang_up(*ends):
    for end in ends:
        with suppress(OSError):
            end.shutdown(socket.SHUT_RDWR)
        end.close()
