"""The languages, and their catalogues. Messages are written in English."""

from collections.abc import Iterable
from enum import StrEnum
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from facilitator.shipped import shipped_folder


class Language(StrEnum):
    CHINESE = "zh-TW"
    ENGLISH = "en"


def preferred_language(tags: Iterable[str]) -> Language:
    """The first of these language tags that we speak, whatever its script or region."""
    spoken = {language.split("-")[0]: language for language in Language}
    primaries = (tag.replace("_", "-").split("-")[0].lower() for tag in tags)
    return next((spoken[primary] for primary in primaries if primary in spoken), Language.CHINESE)


def catalogue_files() -> list[Path]:
    """The Chinese catalogue is a file for each part of the product."""
    return sorted((shipped_folder("translations") / "zh_Hant_TW" / "LC_MESSAGES").glob("*.po"))


@cache
def translations(language: Language) -> NullTranslations:
    """Compiled in memory, so that no .mo file can go stale."""
    chain = NullTranslations()
    if language is Language.CHINESE:
        for path in catalogue_files():
            compiled = BytesIO()
            write_mo(compiled, read_po(BytesIO(path.read_bytes())))
            chain.add_fallback(GNUTranslations(BytesIO(compiled.getvalue())))
    return chain
