"""Each game's toolkit, by the game's name."""

from typing import Final

from facilitator.debrief import careers, ladies
from facilitator.debrief.toolkit import AnyToolkit

TOOLKITS: Final[dict[str, AnyToolkit]] = {"careers": careers.TOOLKIT, "ladies": ladies.TOOLKIT}
