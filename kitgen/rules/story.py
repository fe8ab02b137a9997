"""What tonight's chase is about."""

from collections.abc import Mapping
from typing import ClassVar

from kitgen.rules.values import Model, Prose


class Aftermath(Model):
    """What follows each kind of ending."""

    also_called: ClassVar[Mapping[str, str]] = {"catch": "caught", "escape": "escaped", "wreck": "wrecked"}

    caught: Prose = ""
    escaped: Prose = ""
    wrecked: Prose = ""
