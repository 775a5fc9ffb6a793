"""The `facilitator` command. A mistake gets one line on standard error, never a traceback."""

import io
import sys

import click

from facilitator.cli import boxes, hosting, lessons, playing, printing, roster
from facilitator.cli.console import VOICE, complain, explain
from facilitator.games.refusal import Refusal

_ = VOICE.gettext


@click.group(help=_("The bank, referee and scorer for a class that plays a boxed game."))
def facilitator() -> None:
    pass


for command in (
    hosting.serve,
    hosting.demo,
    playing.score,
    playing.simulate,
    playing.replay,
    roster.roster,
    boxes.box,
    printing.print_sheet,
    lessons.lessons,
):
    facilitator.add_command(command)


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
