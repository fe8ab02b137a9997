"""A district: where a chase happens. It belongs to no system."""

from typing import Annotated, Literal

from kitgen.rules.names import slug
from kitgen.rules.obstacle import Condition
from kitgen.rules.values import Listed, Model, Name, Prose, keyword

LawName = Literal["none", "slow", "steady", "swift"]


class District(Model):
    name: Name
    text: Prose = ""
    law: Annotated[LawName, keyword(LawName)] = "steady"
    """How quickly heat builds here."""
    borrows: Listed[Name] = ()
    """Districts whose obstacles turn up here too."""
    suits: Listed[Name] = ()
    """The seed favours vehicles with these traits, and never picks one with an `unsuited` trait."""
    unsuited: Listed[Name] = ()
    conditions: tuple[Condition, ...] = (Condition(name="A quiet night"),)

    @property
    def key(self) -> str:
        return slug(self.name)
