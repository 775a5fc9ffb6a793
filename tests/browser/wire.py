"""A loopback relay between devices and the host, which can be slow and can fail as Wi-Fi does."""

import re
import socket
import time
from contextlib import suppress
from dataclasses import dataclass
from queue import SimpleQueue
from threading import Event, Lock, Thread

PACKET_BYTES = 1400
REQUEST = re.compile(rb"(?:GET|HEAD|POST) (/\S*) HTTP/1\.1\r\n")


@dataclass
class Connection:
    device: socket.socket
    host: socket.socket
    websocket: bool = False
    silent: bool = False
    bytes: int = 0


class Wire:
    """`websockets` is "carried", "swallowed" (they never open) or "mute" (they only open)."""

    def __init__(self, host_port, compression=True):
        self.slow_down()
        self.websockets = "carried"
        self.sockets_blocked = False
        self.answers_to_lose = 0
        """It needs `compression=False`, which lets the relay read the answers."""
        self.lost_file = None
        """Requests with this in their address fail for a second. The next to pass clears it."""
        self._lost_until = None
        self.scripts_may_pass = Event()
        self.scripts_may_pass.set()
        self.requests = []
        self._host_port = host_port
        self._compression = compression
        self._lock = Lock()
        self._air_free_at = 0
        self._connections = []
        self._listener = socket.create_server(("127.0.0.1", 0), backlog=512)
        self.port = self._listener.getsockname()[1]
        Thread(target=self._accept, daemon=True).start()

    def route(self, link):
        """The same link, through this relay."""
        return link.replace(f":{self._host_port}/", f":{self.port}/")

    def slow_down(self, round_trip=0, bits_per_second=None):
        self._round_trip, self._bits_per_second = round_trip, bits_per_second

    def start_counting(self):
        self.requests = []
        for connection in self._connections:
            connection.bytes = 0

    @property
    def bytes(self):
        return sum(each.bytes for each in self._connections)

    def bytes_by_websocket(self):
        return [each.bytes for each in self._connections if each.websocket]

    def asked_for(self, text):
        return sum(text in address for address in self.requests)

    def go_down(self):
        """Pages still load, so that a reload can be tried, but no socket connects."""
        self.sockets_blocked = True
        self._hang_up(self._connections)

    def come_back(self):
        self.sockets_blocked = False

    def go_silent(self):
        """Every open connection carries nothing more, and neither end is told. New ones work."""
        for connection in self._connections:
            connection.silent = True

    def drop_websockets(self):
        self._hang_up([each for each in self._connections if each.websocket])

    def close(self):
        self.scripts_may_pass.set()
        _close(self._listener)
        self._hang_up(self._connections)

    def _hang_up(self, connections):
        for connection in list(connections):
            _close(connection.device, connection.host)

    def _accept(self):
        with suppress(OSError):
            while True:
                device, _ = self._listener.accept()
                host = socket.create_connection(("127.0.0.1", self._host_port))
                self._connections.append(connection := Connection(device, host))
                for end in (device, host):
                    end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                for source, sink in ((device, host), (host, device)):
                    packets = SimpleQueue()
                    for job, end in ((self._read, source), (self._deliver, sink)):
                        Thread(target=job, args=(connection, end, packets), daemon=True).start()

    def _read(self, connection, source, packets):
        if source is connection.device:
            time.sleep(self._round_trip)  # TCP's handshake.
        with suppress(OSError):
            while data := source.recv(65536):
                data = self._filter(connection, data)
                for start in range(0, len(data), PACKET_BYTES):
                    packet = data[start : start + PACKET_BYTES]
                    packets.put((self._transmit(connection, packet), packet))
        packets.put((0, b""))

    def _filter(self, connection, data):
        """Returns what gets through, or raises OSError to break the connection."""
        if connection.silent:
            return b""
        if request := REQUEST.match(data):
            address = request[1].decode()
            self.requests.append(address)
            connection.websocket = "transport=websocket" in address
            if self.sockets_blocked and address.startswith("/socket.io/"):
                raise ConnectionError
            if self.lost_file and self.lost_file in address:
                # A browser tries again at once on each of its idle connections.
                self._lost_until = self._lost_until or time.monotonic() + 1
                if time.monotonic() < self._lost_until:
                    raise ConnectionError
                self.lost_file = None
            if "live.js" in address:
                self.scripts_may_pass.wait()
        if connection.websocket and self.websockets == "swallowed":
            connection.silent = True
            return b""
        if self.websockets == "mute" and data.startswith(b"HTTP/1.1 101"):
            connection.silent = True
            return b"".join(data.partition(b"\r\n\r\n")[:2])
        if self.answers_to_lose and b'[{"ok":true' in data:
            self.answers_to_lose -= 1
            raise ConnectionError
        return data if self._compression else data.replace(b"permessage-deflate", b"x-none")

    def _transmit(self, connection, packet):
        """Waits for the packet's turn on the air, which all share, and returns when it arrives."""
        with self._lock:
            connection.bytes += len(packet)
            on_air = 8 * len(packet) / self._bits_per_second if self._bits_per_second else 0
            sent_at = self._air_free_at = max(self._air_free_at, time.monotonic()) + on_air
        _sleep_until(sent_at)
        return sent_at + self._round_trip / 2

    def _deliver(self, connection, sink, packets):
        with suppress(OSError):
            for arrives_at, packet in iter(packets.get, (0, b"")):
                _sleep_until(arrives_at)
                sink.sendall(packet)
        if not connection.silent:
            _close(connection.device, connection.host)


def _sleep_until(moment):
    time.sleep(max(0, moment - time.monotonic()))


def _close(*ends):
    for end in ends:
        with suppress(OSError):
            end.shutdown(socket.SHUT_RDWR)
        end.close()
