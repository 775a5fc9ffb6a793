"""The address in the QR codes, which both hosting and printing are given."""

from typing import Final
from urllib.parse import urlsplit

import click

from facilitator.cli.console import VOICE

# Clear of 5000, which macOS holds, and of the ports that development servers favour.
USUAL_PORT: Final = 8642

_ = VOICE.gettext


def _checked_address(_context: click.Context, _option: object, text: str | None) -> str | None:
    if text is None:
        return None
    try:
        url = urlsplit(text if "://" in text else f"http://{text}")
        plain = url.port != 0 and url.path in ("", "/") and not (url.query or url.fragment)
        if plain and url.scheme in ("http", "https") and url.hostname and " " not in text:
            return f"{url.scheme}://{url.netloc}"
    except ValueError:
        pass
    raise click.BadParameter(_("Give an address such as http://192.168.1.20:8642."))


address_option = click.option(
    "--address", callback=_checked_address, help=_("The address that the QR codes hold.")
)
