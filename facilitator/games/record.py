"""A record: a table's set-up and the commands in force, as JSON that a person can write."""

from collections.abc import Iterable
from typing import Any, Final

import msgspec
from msgspec import Struct

from facilitator.games.box_catalogue import rules_of
from facilitator.games.box_examination import examine
from facilitator.games.catalogue import game_named
from facilitator.games.game import AnyGame, AnySetup, SeatId, Setup
from facilitator.games.play import Match, Move
from facilitator.games.refusal import Refusal

RECORD_FORMAT: Final = 1


class _Line(Struct, forbid_unknown_fields=True):
    seat: SeatId
    command: dict[str, Any]


class _Header(Struct):
    format: int


class _Record(_Header, forbid_unknown_fields=True):
    game: str
    settings: dict[str, Any]
    commands: list[_Line]
    seed: str = ""
    box: dict[str, Any] | None = None


class Replay(Struct):
    match: Match
    refusal: Refusal | None
    """Why the command after the match's last move was not accepted."""


def write_record(game: AnyGame, setup: AnySetup, moves: Iterable[Move]) -> bytes:
    """One command to a line, so that a record can be read and edited."""
    head = {"format": RECORD_FORMAT, "game": game.name, **msgspec.structs.asdict(setup)}
    fields = [b'"%s": %s' % (key.encode(), _json(value)) for key, value in head.items()]
    commands = b'"commands": [\n    %s\n  ]' % b",\n    ".join(map(_json, moves))
    return b"{\n  %s\n}\n" % b",\n  ".join([*fields, commands])


def replay(text: str) -> Replay:
    """Raises msgspec.DecodeError if this is no record, and Refusal if it cannot be set up."""
    if (found := msgspec.json.decode(text, type=_Header).format) != RECORD_FORMAT:
        raise Refusal(None, "unknown_format", found=found, known=RECORD_FORMAT)
    record = msgspec.json.decode(text, type=_Record)
    game = game_named(record.game)
    box = game.shipped_box() if record.box is None else _sound_box(game, record.box)
    settings = msgspec.convert(record.settings, game.settings_type)
    match = Match(game, Setup(box, settings, record.seed))
    try:
        for line in record.commands:
            match.play(line.seat, game.read_command(line.command))
    except Refusal as refusal:
        return Replay(match, refusal)
    return Replay(match, None)


def _sound_box(game: AnyGame, document: dict[str, Any]) -> object:
    examined = examine(rules_of(game.name), document)
    if examined.findings:
        raise Refusal(None, "record_box", examined=examined)
    return msgspec.convert(document, game.box_type)


def _json(value: object) -> bytes:
    return msgspec.json.format(msgspec.json.encode(value), indent=0)
