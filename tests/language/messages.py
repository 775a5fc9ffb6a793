"""Finds the messages in the source. Run it to list those that the catalogues lack, as PO text."""

import sys
from functools import cache
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

from facilitator.language.languages import catalogue_files

SOURCE = Path(__file__).parents[2] / "facilitator"
METHODS = [("**.py", "python"), ("**.html", "jinja2")]


@cache
def used():
    """The files that use each message, by (context, message)."""
    found = {}
    options = {"**.html": {"silent": "false"}}
    for file, _, message, _, context in extract_from_dir(SOURCE, METHODS, options):
        found.setdefault((context, message), []).append(file)
    return found


@cache
def translated():
    """Each ((context, message), translation) of each catalogue file."""
    entries = []
    for path in catalogue_files():
        with path.open("rb") as file:
            entries += [((m.context, m.id), m.string) for m in read_po(file) if m.id]
    return entries


def missing():
    done = {key for key, text in translated() if text and all(text)}
    return [key for key in used() if key not in done]


if __name__ == "__main__":
    catalogue = Catalog(locale="zh_Hant_TW")
    for context, message in missing():
        catalogue.add(message, context=context).flags.clear()
    write_po(sys.stdout.buffer, catalogue, omit_header=True, width=0)
