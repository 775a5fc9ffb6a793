"""Each game's form for a table that played on paper, whose fields are in <game>/paper.html."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Final

from facilitator.games.game import Command
from facilitator.web.paper_forms import careers, ladies
from facilitator.web.paper_forms.typed import Typed


@dataclass(frozen=True)
class PaperForm:
    fields: Callable[[Any], dict[str, str]]
    """What the form starts with in this state: what she entered before, and never a secret."""
    command: Callable[[Any, Typed], Command]


PAPER_FORMS: Final = {
    "ladies": PaperForm(ladies.fields, ladies.command),
    "careers": PaperForm(careers.fields, careers.command),
}
