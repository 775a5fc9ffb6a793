"""Reading what the teacher typed. A refusal names the field, so that the page can point at it."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from facilitator.games.refusal import Refusal


class Typed:
    def __init__(self, fields: Mapping[str, str]) -> None:
        self._fields = fields

    def text(self, field: str) -> str:
        """A Chinese keyboard's full-width letters and digits read as plain ones."""
        return unicodedata.normalize("NFKC", self._fields.get(field, "")).strip()

    def has_any(self, prefix: str) -> bool:
        return any(self.text(field) for field in self._fields if field.startswith(prefix))

    def number(self, field: str, most: int, blank: int | None = 0) -> int:
        """A sum may have its sign and commas. With no `blank`, the field must be filled."""
        digits = re.sub(r"^[£$]\s*|,(?=\d{3}\b)", "", self.text(field))
        return blank if not digits and blank is not None else _whole(digits, field, most)

    def words(self, field: str) -> list[str]:
        return re.findall(r"[^\s,、+/;]+", self.text(field))

    def numbers(self, field: str, most: int) -> list[int]:
        return [_whole(word, field, most) for word in self.words(field)]


@contextmanager
def about(field: str) -> Iterator[None]:
    """Puts a rule's refusal down to this field."""
    try:
        yield
    except Refusal as refusal:
        refusal.values.setdefault("field", field)
        raise


def _whole(digits: str, field: str, most: int) -> int:
    if not re.fullmatch("[0-9]{1,9}", digits) or int(digits) > most:
        raise Refusal(None, "figure_out_of_range", most=most, field=field)
    return int(digits)
