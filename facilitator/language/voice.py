"""A voice speaks one language in one wording."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from string import Formatter
from typing import Final

from facilitator.language.languages import Language, translations
from facilitator.language.phrasebooks import names, refusals
from facilitator.language.wordings import TERMS, Wording

CURRENCIES: Final = {"pounds": "£", "dollars": "$"}


@dataclass(frozen=True)
class Voice:
    """Turns messages into plain text.

    A placeholder may name a kind: "{cash:pounds}" is a sum, and "{who:seat}" is looked up among
    the phrasebooks' names. A tuple or list is read out as a list of that kind.
    """

    language: Language
    wording: Wording = Wording.CLASSROOM

    def gettext(self, message: str, /, **values: object) -> str:
        return self._fill(_translated(self.language, message), values)

    def pgettext(self, context: str, message: str, /, **values: object) -> str:
        return self._fill(translations(self.language).pgettext(context, message), values)

    def ngettext(self, singular: str, plural: str, count: int, /, **values: object) -> str:
        """The number itself is the placeholder "{count}"."""
        message = translations(self.language).ngettext(singular, plural, count)
        return self._fill(message, {"count": count, **values})

    def name(self, value: object, kind: str = "") -> str:
        """A value in words. A key that no phrasebook has is a user's own text, and stays so."""
        if isinstance(value, tuple | list):
            return self.listing(self.name(each, kind) for each in value)
        if kind in CURRENCIES and isinstance(value, int):
            return f"{'−' if value < 0 else ''}{CURRENCIES[kind]}{abs(value):,}"
        known = names(kind).get(str(value))
        return self.gettext(known) if known else str(value)

    def listing(self, parts: Iterable[str]) -> str:
        return ("、" if self.language is Language.CHINESE else ", ").join(parts)

    def refusal(self, rule: str | None, code: str, values: Mapping[str, object]) -> str:
        sentence = self.gettext(refusals()[code], **values)
        if rule is None:
            return sentence
        return self.gettext("{sentence} (Rule {rule})", sentence=sentence, rule=rule)

    def _fill(self, message: str, values: Mapping[str, object]) -> str:
        pieces = []
        for text, field, kind, _ in _parsed(message):
            pieces.append(text)
            if field:
                value = values[field] if field in values else self._terms[field]
                pieces.append(self.name(value, kind or ""))
        return "".join(pieces)

    @cached_property
    def _terms(self) -> dict[str, str]:
        translate = translations(self.language).gettext
        terms = {term: translate(words[self.wording]) for term, words in TERMS.items()}
        return terms | {term.capitalize(): word.capitalize() for term, word in terms.items()}


@lru_cache(maxsize=4096)
def _translated(language: Language, message: str) -> str:
    return translations(language).gettext(message)


@lru_cache(maxsize=4096)
def _parsed(message: str) -> list[tuple[str, str | None, str | None, str | None]]:
    return list(Formatter().parse(message))
