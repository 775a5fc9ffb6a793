"""Cuts text into cells: at whichever separator it uses, or else between its words."""

import csv
import re
from typing import Final

from facilitator.classroom.roster.cells import HAN, is_sex, says_gone, seat_number
from facilitator.classroom.roster.headings import heading
from facilitator.classroom.roster.model import CHARACTERS_READ, Sheet, sheet_of
from facilitator.games.refusal import Refusal

SEPARATORS: Final = "\t,;|，；、"

_NUMBER_THEN_NAME: Final = re.compile(
    rf"(?<!\S)([(（]?\d+)(?:\s*[.．、)）:：號–-]\s*(?=[^\W\d])|(?![號班年]|\w+[年班]\b)(?={HAN}))"
)
_BULLET_OR_QUOTES: Final = re.compile(r'^\s*[-*•·‧●]\s+|^\s*"|[",，、;；]*\s*$')
_WORD: Final = re.compile(r"[(（][^)）]*[)）]|\S[^\s(（]*")


def text_sheet(text: str) -> Sheet:
    lines = text.splitlines(keepends=True)
    used = [separator for separator in SEPARATORS if separator in text]
    cuts = {separator: sheet_of("", _records(lines, separator)) for separator in used}
    for separator in sorted(used, key=lambda one: _merit(cuts[one]), reverse=True)[:1]:
        headings, share_divided = _merit(cuts[separator])
        if headings > 1 or share_divided > 0.5:
            _check_quotes(lines, separator)
            return cuts[separator]
    return sheet_of("", (_words(line[:CHARACTERS_READ]) for line in lines))


def _records(lines: list[str], separator: str) -> list[list[str]]:
    try:
        return list(csv.reader(lines, delimiter=separator, skipinitialspace=True))
    except csv.Error as error:
        raise Refusal(None, "list_unreadable") from error


def _merit(sheet: Sheet) -> tuple[int, float]:
    """The most headings in one row, and the share of rows that the separator divides."""
    divided = [row.cells for row in sheet.rows if len(row.cells) > 1]
    headings = max((sum(bool(heading(cell)) for cell in cells) for cells in divided), default=0)
    return headings, len(divided) / max(len(sheet.rows), 1)


def _check_quotes(lines: list[str], separator: str) -> None:
    """A quotation mark that is never closed would swallow the students after it."""
    records = _records([*lines, "\n", "end"], separator)
    if records[-1] != ["end"]:
        raise Refusal(None, "list_open_quote", row=len(records))


def _words(line: str) -> list[str]:
    line = _NUMBER_THEN_NAME.sub(r"\1 ", _BULLET_OR_QUOTES.sub("", line))
    cells: list[str] = []
    for field in re.split(r"\t|\s{2,}", line):
        words = _WORD.findall(field)
        if heading(field) or not (words and all(map(heading, words))):
            words = _joined(words)
        cells += words
    return _joined(cells, padded_only=True)


def _joined(words: list[str], padded_only: bool = False) -> list[str]:
    cells: list[str] = []
    for word in words:
        before = cells[-1] if cells else ""
        if _is_padded(before, word) or (not padded_only and _continues(before, word)):
            cells[-1] += f" {word}"
        else:
            cells.append(word)
    return cells


def _is_padded(before: str, word: str) -> bool:
    """Whether these are parts of one Chinese name, as in "陳 一" or "王 小明"."""
    spaced = re.fullmatch(f"{HAN}( {HAN})?", before) and re.fullmatch(HAN, word)
    surname = re.fullmatch(HAN, before) and re.fullmatch(f"{HAN}{{2}}", word)
    return bool(spaced or surname) and not (is_sex(before) or is_sex(word))


def _continues(before: str, word: str) -> bool:
    """Whether this is more of a name in letters, or a remark on the name."""
    if word.startswith(("(", "（")):
        return bool(before) and seat_number(word) is None
    other = re.search(rf"\d|{HAN}", before + word) or says_gone(word, is_remark=False)
    return bool(before) and not (other or is_sex(word))
