"""The colours that a piece can ask for."""

from typing import Literal

Accent = Literal["vehicle", "obstacle", "map", "rules", "pursuer", "quarry", "extra", "pace", "force", "guile"]
"""Names a colour of the theme."""
