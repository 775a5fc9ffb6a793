"""Makes Jinja remember what its macros gave.

Most of a region is the same from one entry to the next: the price tiles, the other players'
sheets, every icon. A macro that is imported without context can depend on nothing but its
arguments, so its last results can be used again.
"""

from collections.abc import Callable
from typing import Any, Final

import msgspec
from jinja2 import Template
from jinja2.environment import TemplateModule
from jinja2.runtime import Macro

CHARACTERS_PER_MACRO: Final = 400_000


class RememberingTemplate(Template):
    def make_module(
        self, vars: Any = None, shared: bool = False, locals: Any = None
    ) -> TemplateModule:  # noqa: A002
        module = super().make_module(vars, shared, locals)
        if vars is None:
            for name, macro in list(module.__dict__.items()):
                if isinstance(macro, Macro) and not macro.caller:
                    setattr(module, name, _Remembered(macro))
        return module


class _Remembered:
    def __init__(self, macro: Callable[..., str]) -> None:
        self._macro = macro
        self._results: dict[bytes, str] = {}
        self._size = 0

    def __call__(self, *arguments: object, **named: object) -> str:
        try:
            key = msgspec.msgpack.encode((arguments, named))
        except (TypeError, OverflowError, UnicodeError):
            # Not plain data. Markup is not either, so it is never taken for the same text unescaped.
            return self._macro(*arguments, **named)
        if key not in self._results:
            if self._size > CHARACTERS_PER_MACRO:
                self._results, self._size = {}, 0
            self._results[key] = self._macro(*arguments, **named)
            self._size += len(key) + len(self._results[key])
        return self._results[key]
