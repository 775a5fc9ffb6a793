"""How a part of the product hands its names and sentences to the language layer."""

from collections.abc import Mapping
from dataclasses import dataclass, field


def N_(message: str) -> str:  # noqa: N802 - the name that Babel extracts
    """Marks a message that is translated later."""
    return message


@dataclass(frozen=True)
class Phrasebook:
    names: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    """By kind, then by key. A message asks for one as in "{who:seat}"."""
    refusals: Mapping[str, str] = field(default_factory=dict)
    """By the refusal's code, a sentence that says what to do next."""
