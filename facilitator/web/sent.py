"""Reading what a page sent."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final

import msgspec

from facilitator.games.refusal import Refusal

_LONGEST_DETAIL: Final = 200


@contextmanager
def well_formed() -> Iterator[None]:
    """Whatever msgspec cannot read inside this is refused."""
    try:
        yield
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Refusal(None, "malformed", detail=str(error)[:_LONGEST_DETAIL]) from error
