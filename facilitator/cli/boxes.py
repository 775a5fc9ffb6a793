"""The commands that print a box and check one."""

from contextlib import closing
from pathlib import Path

import click

from facilitator.classroom import box_files, boxes
from facilitator.classroom.store import Store
from facilitator.classroom.store_file import STORE_FILE
from facilitator.cli.console import VOICE, blaming, complain, data_option
from facilitator.games.box_findings import plain
from facilitator.games.catalogue import GAMES
from facilitator.web.box_wording import file_sentences

_ = VOICE.gettext


@click.group(help=_("Print a box as TOML, or check one."), no_args_is_help=False)
def box() -> None:
    pass


@box.command(help=_("Print a box as TOML: ladies, careers, or the name of one of yours."))
@click.argument("name")
@data_option
def export(name: str, data: Path) -> None:
    document = plain(GAMES[name].shipped_box()) if name in GAMES else _own(name, data).shared()
    # As bytes, to be UTF-8 whatever the console's encoding is.
    click.echo(box_files.write(document), nl=False)


def _own(name: str, data: Path) -> boxes.OwnBox:
    hers = []
    if (data / STORE_FILE).exists():
        with closing(Store(data)) as store:
            hers = boxes.own_boxes(store)
    named = [each for each in hers if each.name == name]
    if len(named) > 1:
        raise click.ClickException(_("Several boxes are called “{name}”. Rename one.", name=name))
    if not named:
        known = [*GAMES, *(each.name for each in hers)]
        raise click.ClickException(
            _("No box is called “{name}”. There are: {known}.", name=name, known=known)
        )
    return named[0]


@box.command(help=_("List all that is wrong with a box file."))
@click.argument("file", type=click.Path(path_type=Path))
def check(file: Path) -> None:
    with blaming(file), file.open("rb") as stream:
        examined = box_files.read(stream.read(box_files.LARGEST_FILE + 1))
    for finding in file_sentences(VOICE, examined):
        complain(f"{file}: {finding}")
    if examined.findings:
        raise click.exceptions.Exit(1)
    game = examined.rules.game.name
    click.echo(_("“{name}” is a sound box of {game:game}.", name=examined.box.name, game=game))
