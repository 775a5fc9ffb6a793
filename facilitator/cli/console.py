"""Speaking on the command line, and reading the files that it is given."""

import codecs
import locale
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Final

import click
import msgspec
import platformdirs

from facilitator.games.box_examination import Examination
from facilitator.games.refusal import Refusal
from facilitator.language.languages import Language, preferred_language
from facilitator.language.voice import Voice
from facilitator.language.wordings import Wording
from facilitator.web.box_wording import file_sentences


def _system_language() -> Language:
    named = [os.environ.get(name, "") for name in ("LC_ALL", "LC_MESSAGES", "LANG")]
    # Windows sets none of those, and spells its locale out.
    windows = "zh" if (locale.getlocale()[0] or "").startswith("Chinese") else ""
    return preferred_language([next(filter(None, named), windows), Language.ENGLISH])


VOICE: Final = Voice(_system_language(), Wording.BOX)
_ = VOICE.gettext

json_option = click.option("--json", "as_json", is_flag=True, help=_("Print JSON."))
data_option = click.option(
    "--data",
    type=click.Path(file_okay=False, path_type=Path),
    default=lambda: platformdirs.user_data_path("Facilitator", appauthor=False),
    help=_("The folder that holds the saved games."),
)


def explain(refusal: Refusal) -> str:
    examined = refusal.values.get("examined")
    findings = file_sentences(VOICE, examined) if isinstance(examined, Examination) else []
    return " ".join([VOICE.refusal(refusal.rule, refusal.code, refusal.values), *findings])


def complain(message: str) -> None:
    click.echo(f"facilitator: {' '.join(message.splitlines())}", err=True)


def print_json(value: object) -> None:
    click.echo(msgspec.json.format(msgspec.json.encode(value), indent=0))


def read_text(path: Path) -> str:
    """As Notepad may have saved it: with a byte-order mark, or in UTF-16."""
    data = path.read_bytes()
    utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return data.decode("utf-16" if utf16 else "utf-8-sig")


@contextmanager
def blaming(path: Path) -> Iterator[None]:
    """Turns whatever is wrong with a file into one line that names it."""
    try:
        yield
    except OSError as error:
        raise click.ClickException(f"{path}: {error.strerror or error}") from error
    except UnicodeError as error:
        advice = _("Save this file as UTF-8 text.")
        raise click.ClickException(f"{path}: {advice}") from error
    except (msgspec.DecodeError, RecursionError) as error:
        raise click.ClickException(f"{path}: {error}") from error
    except Refusal as refusal:
        raise click.ClickException(f"{path}: {explain(refusal)}") from refusal
