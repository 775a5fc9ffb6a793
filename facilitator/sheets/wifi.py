"""The network that the table cards offer to join."""

import re

from msgspec import Struct


class Wifi(Struct, frozen=True):
    name: str
    password: str = ""

    @property
    def code(self) -> str:
        """What a phone's camera expects of a QR code."""
        lock = f"T:WPA;P:{_escaped(self.password)}" if self.password else "T:nopass"
        return f"WIFI:S:{_escaped(self.name)};{lock};;"


def _escaped(text: str) -> str:
    return re.sub(r'([\\;,:"])', r"\\\1", text)
