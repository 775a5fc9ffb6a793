"""The command that lists the lessons."""

import sys
from pathlib import Path

import click

from facilitator.cli.console import VOICE, complain, data_option
from facilitator.debrief.shelf import fresh_shelf
from facilitator.debrief.summary import facts

_ = VOICE.gettext


@click.command(help=_("List the lessons, and any mistake in your own."))
@data_option
def lessons(data: Path) -> None:
    shelf = fresh_shelf(data)
    for lesson in shelf.lessons.values():
        said = [lesson.outline.title(VOICE), *(fact(VOICE) for fact in facts(lesson))]
        click.echo("\t".join([lesson.id, *(" ".join(text.split()) for text in said)]))
    for fault in shelf.faults:
        complain(fault(VOICE))
    if shelf.faults:
        sys.exit(1)
