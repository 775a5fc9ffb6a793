"""Jinja without the look-ups that it repeats at every import and every call of a macro."""

from collections.abc import MutableMapping
from types import MethodType
from typing import Any

from jinja2 import Environment, Template
from jinja2.runtime import Context

from facilitator.web.macro_memory import Remembered, RememberingTemplate


class _Context(Context):
    def call(__self, __obj: Any, *args: Any, **kwargs: Any) -> Any:  # noqa: N805 - as in Jinja
        """Jinja first asks whether the callee wants the context. These two kinds never do."""
        if type(__obj) in (Remembered, MethodType) and not hasattr(__obj, "jinja_pass_arg"):
            kwargs.pop("_loop_vars", None)
            kwargs.pop("_block_vars", None)
            return __obj(*args, **kwargs)
        return super().call(__obj, *args, **kwargs)


class QuickEnvironment(Environment):
    """For templates that never change while the host runs."""

    context_class = _Context
    template_class = RememberingTemplate

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self._loaded: dict[str | Template, Template] = {}

    def get_template(self, name: str | Template, *args: Any, **kwargs: Any) -> Template:
        if name not in self._loaded:
            self._loaded[name] = super().get_template(name, *args, **kwargs)
        return self._loaded[name]

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Jinja's own is a ChainMap, which it walks at every import."""
        return {**self.globals, **(d or {})}
