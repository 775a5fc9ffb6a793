"""The commands that run the rules without a host."""

from pathlib import Path

import click
import msgspec

from facilitator.cli.ball_text import explain_verdict
from facilitator.cli.console import (
    VOICE,
    blaming,
    complain,
    explain,
    json_option,
    print_json,
    read_text,
)
from facilitator.games import record, simulation
from facilitator.games.catalogue import GAMES
from facilitator.games.game import Result
from facilitator.games.ladies.ball_file import Ball, score_ball
from facilitator.games.ladies.verdict import Verdict
from facilitator.language.rounds import round_and_phase

_ = VOICE.gettext
_FILE = click.Path(path_type=Path)


@click.command(help=_("Score a ball of Ladies & Gentlemen from a JSON file."))
@click.argument("files", nargs=-1, required=True, type=_FILE)
@json_option
def score(files: list[Path], as_json: bool) -> None:
    failed = False
    for path in files:
        try:
            with blaming(path):
                verdict = score_ball(msgspec.json.decode(read_text(path), type=Ball))
        except click.ClickException as error:
            complain(error.format_message())
            failed = True
            continue
        if as_json:
            print_json(_summary(verdict))
        else:
            click.echo("\n".join([f"== {path} ==", *explain_verdict(verdict, VOICE), ""]))
    if failed:
        raise click.exceptions.Exit(1)


def _summary(verdict: Verdict) -> dict[str, object]:
    return {
        "totals": {entrant.party: entrant.score.total for entrant in verdict.entrants},
        "winners": sorted([*verdict.winners, *(f"{team} gentleman" for team in verdict.patrons)]),
        "losers": sorted(verdict.losers),
    }


@click.command(help=_("Let bots play many games."))
@click.argument("name", metavar="GAME", type=click.Choice(list(GAMES)))
@click.option("--games", type=click.IntRange(min=1), default=100, help=_("How many games."))
@click.option("--seats", type=int, help=_("The seats at each table."))
@click.option("--seed", type=int, default=1, help=_("The same seed gives the same games."))
@click.option("--set", "changes", multiple=True, metavar="KEY=VALUE", help=_("Change a setting."))
@json_option
def simulate(
    name: str, games: int, seats: int | None, seed: int, changes: list[str], as_json: bool
) -> None:
    game = GAMES[name]
    chosen = {key: value for key, _equals, value in (each.partition("=") for each in changes)}
    size = game.best_seat_count if seats is None else seats
    try:
        settings = msgspec.convert({"seats": size, **chosen}, game.settings_type, strict=False)
    except msgspec.ValidationError as error:
        raise click.BadParameter(str(error), param_hint="--set") from error
    outcome = simulation.simulate(game, settings, games, seed)
    if as_json:
        print_json(outcome)
        return
    click.echo(_("Games finished: {finished} of {games}", finished=outcome.finished, games=games))
    click.echo(_("Median rounds: {rounds}", rounds=outcome.median_rounds))
    click.echo(_("Median entries: {entries}", entries=outcome.median_entries))
    click.echo(_("Money moved in an average game:"))
    for reason, amount in outcome.money.items():
        click.echo(f"{amount:>10,}  {VOICE.name(reason, 'reason')}")


@click.command(help=_("Run a table’s record through the rules."))
@click.argument("file", type=_FILE)
@json_option
def replay(file: Path, as_json: bool) -> None:
    with blaming(file):
        replayed = record.replay(read_text(file))
    match, refusal = replayed.match, replayed.refusal
    progress, results = match.game.progress(match.state), match.game.results(match.state)
    accepted = len(match.moves)
    if as_json:
        why = refusal and {"command": accepted + 1, "rule": refusal.rule, "code": refusal.code}
        standing = {"round": progress.round, "finished": progress.finished, "results": results}
        print_json({"game": match.game.name, "accepted": accepted, **standing, "refusal": why})
    elif refusal is None:
        click.echo(round_and_phase(VOICE, progress))
        click.echo("\n".join(map(_result_line, results)))
    if refusal:
        problem = _(
            "Command {number} was refused: {why}", number=accepted + 1, why=explain(refusal)
        )
        raise click.ClickException(f"{file}: {problem}")


def _result_line(result: Result) -> str:
    outcome = _("Wins") if result.won else _("Loses") if result.lost else ""
    points = "-" if result.score is None else result.score
    return f"{points:>4}  {VOICE.name(result.seat, 'seat')}  {outcome}".rstrip()
