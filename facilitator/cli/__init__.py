"""The `facilitator` command. A mistake gets one line on standard error, never a traceback."""

import io
import sys
from pkgutil import resolve_name
from typing import Final

import click

from facilitator.cli.console import VOICE, complain, explain
from facilitator.games.refusal import Refusal

COMMANDS: Final = {
    "serve": "hosting:serve",
    "demo": "hosting:demo",
    "score": "playing:score",
    "simulate": "playing:simulate",
    "replay": "playing:replay",
    "roster": "roster:roster",
    "box": "boxes:box",
    "print": "printing:print_sheet",
    "lessons": "lessons:lessons",
}

_ = VOICE.gettext


class _LazyGroup(click.Group):
    """Loading the web server takes longer than most of the other commands do."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return resolve_name(f"{__name__}.{COMMANDS[cmd_name]}") if cmd_name in COMMANDS else None


facilitator: Final = _LazyGroup(
    help=_("The bank, referee and scorer for a class that plays a boxed game.")
)


def main() -> None:
    # A Windows console in cp950 lacks some characters, which must not stop the host.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("-") and arguments[0] != "--help"):
        arguments = ["serve", *arguments]
    try:
        sys.exit(facilitator.main(arguments, "facilitator", standalone_mode=False))
    except click.ClickException as error:
        complain(error.format_message())
        sys.exit(error.exit_code)
    except Refusal as refusal:
        complain(explain(refusal))
        sys.exit(1)
    except click.Abort:
        sys.exit(130)
