"""The shape of the table that simulated drivers follow. The numbers are in `content/exalted/tactics.yaml`."""

from typing import Annotated, Literal

from pydantic import Field

from kitgen.rules.person import Style
from kitgen.rules.values import Model, Name, Side, keyword
from kitgen.systems.exalted.rules.fields import Few, Many, Positive, Shift, Spanned

CueName = Literal["always", "ahead", "hurt", "late", "exposed", "never"]
"""When to do a job: with more dice than the rival, at a wound penalty, near an exit, or with the rival exposed."""


class TacticsRow(Model):
    """The faces of a d10 that pick each manoeuvre. A card that is barred or unknown is rolled again."""

    lead: Spanned
    last: bool = False
    """It is for the last stretch before an exit."""
    picks: dict[Name, Spanned]


class Leaning(Model):
    favours: Name | None = None
    """Roll two d10, and take a card of this style if the first gives none and the second does."""
    care: Shift = 0
    """Added to `shaky`."""


class Tactics(Model):
    shaky: Positive
    """A check is shaky with fewer dice than this for each point of Danger."""
    willpower_below: Many
    """At any Danger, Willpower is spent on a check with fewer dice than this."""
    motes: Many
    """The dice bought in an ordinary turn."""
    late: Positive
    """The chase is late with this many stretches left, or fewer."""
    hurt: Few
    """A vehicle is hurt at this wound penalty."""
    exposed: Few
    """A driver is exposed with this cover or less."""
    least_pool: Many
    """A passenger with fewer dice sits tight."""
    jobs: dict[Name, Annotated[CueName, keyword(CueName)]]
    """A passenger does the first that is open and whose cue holds. Jobs that are not here come last."""
    styles: dict[Style, Leaning]
    tables: dict[Side, Annotated[dict[Name, TacticsRow], Field(max_length=10)]]
