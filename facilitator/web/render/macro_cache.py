"""Makes Jinja remember what its macros gave.

Most of a region is the same from one entry to the next: the price tiles, the other players'
sheets, every icon. A macro that is imported without context can depend on nothing but its
arguments, so its last results can be used again, also when its own file calls it.
"""

from collections.abc import Callable
from typing import Any, Final

import msgspec
from jinja2 import Template
from jinja2.environment import TemplateModule
from jinja2.runtime import Context, Macro

CHARACTERS_PER_MACRO: Final = 1_000_000
CHARACTERS_PER_KEY: Final = 100
"""What keeping a result costs besides its text."""


class CachingTemplate(Template):
    """Gives a cache to each macro that may have one."""

    def make_module(self, *context: Any, **more_context: Any) -> TemplateModule:
        module = super().make_module(*context, **more_context)
        if not (context or more_context):
            for macro in vars(module).values():
                if isinstance(macro, Macro) and not macro.caller:
                    vars(macro)["cached"] = CachedMacro(macro)
        return module


class CachingContext(Context):
    """Sends a call through the macro's cache, if it has one."""

    def call(self, callee: Any, /, *arguments: Any, **named: Any) -> Any:
        if type(callee) is not Macro or not (cached := vars(callee).get("cached")):
            return super().call(callee, *arguments, **named)
        # Jinja adds these to every call in a loop or a block.
        named.pop("_loop_vars", None)
        named.pop("_block_vars", None)
        return cached(*arguments, **named)


class CachedMacro:
    def __init__(self, macro: Callable[..., str]) -> None:
        self._macro = macro
        self._results: dict[int, str] = {}
        self._size = 0

    def __call__(self, *arguments: object, **named: object) -> str:
        try:
            key = hash(msgspec.msgpack.encode((arguments, named)))
        except (TypeError, OverflowError, UnicodeError):
            # Not plain data. Nor is Markup, which is thus never taken for unescaped text.
            return self._macro(*arguments, **named)
        if (result := self._results.get(key)) is None:
            if self._size > CHARACTERS_PER_MACRO:
                self._results, self._size = {}, 0
            result = self._results[key] = self._macro(*arguments, **named)
            self._size += CHARACTERS_PER_KEY + len(result)
        return result
