"""Gathers the phrasebook of every folder in this package."""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from facilitator import language
from facilitator.language.phrasebook import Phrasebook


@cache
def phrasebooks() -> list[Phrasebook]:
    folders = (module.name for module in iter_modules(language.__path__) if module.ispkg)
    return [import_module(f"{language.__name__}.{folder}").PHRASEBOOK for folder in folders]


@cache
def names(kind: str) -> dict[str, str]:
    return {key: name for book in phrasebooks() for key, name in book.names.get(kind, {}).items()}


@cache
def refusals() -> dict[str, str]:
    return {code: text for book in phrasebooks() for code, text in book.refusals.items()}
