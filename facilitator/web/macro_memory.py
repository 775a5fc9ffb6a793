"""Makes Jinja remember what its macros gave.

Most of a region is the same from one entry to the next: the price tiles, the other players'
sheets, every icon. A macro that is imported without context can depend on nothing but its
arguments, so its last results can be used again.
"""

from collections.abc import Callable, MutableMapping
from hashlib import sha256
from typing import Any, Final

import msgspec
from jinja2 import Environment, Template
from jinja2.environment import TemplateModule
from jinja2.runtime import Macro

CHARACTERS_PER_MACRO: Final = 1_000_000
LONGEST_KEY: Final = 200


class RememberingTemplate(Template):
    def make_module(self, *context: Any, **more_context: Any) -> TemplateModule:
        module = super().make_module(*context, **more_context)
        if not (context or more_context):
            for name, macro in list(module.__dict__.items()):
                if isinstance(macro, Macro) and not macro.caller:
                    setattr(module, name, _Remembered(macro))
        return module


class RememberingEnvironment(Environment):
    template_class = RememberingTemplate

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Jinja's own is a ChainMap, which it walks at every import."""
        return {**self.globals, **(d or {})}


class _Remembered:
    def __init__(self, macro: Callable[..., str]) -> None:
        self._macro = macro
        self._results: dict[bytes, str] = {}
        self._size = 0

    def __call__(self, *arguments: object, **named: object) -> str:
        try:
            key = msgspec.msgpack.encode((arguments, named))
        except (TypeError, OverflowError, UnicodeError):
            # Not plain data. Nor is Markup, which is thus never taken for unescaped text.
            return self._macro(*arguments, **named)
        if len(key) > LONGEST_KEY:
            key = sha256(key).digest()
        if key not in self._results:
            if self._size > CHARACTERS_PER_MACRO:
                self._results, self._size = {}, 0
            self._results[key] = self._macro(*arguments, **named)
            self._size += len(key) + len(self._results[key])
        return self._results[key]
