"""Makes a Chinese heading break between its clauses, and not in the middle of a word.

CSS has `word-break: keep-all` for this, but with it a clause that is wider than the line can shed
its closing punctuation onto the next.
"""

import re
from typing import Final

from markupsafe import Markup, escape

_CLAUSE: Final = re.compile(r".+?(?:[，、。；：？！]+[」』）]*|\Z)", re.DOTALL)


def clauses(text: str) -> Markup:
    """Wraps each clause in a box of its own. Text with tags in it is left as it is."""
    html = escape(text)
    found = _CLAUSE.findall(html)
    if len(found) < 2 or "<" in html:
        return html
    return Markup(f"<span class=clauses><span>{'</span><span>'.join(found)}</span></span>")
