"""What every system's vehicle has."""

from functools import cached_property
from typing import Annotated, Literal

from kitgen.rules.names import trait_key
from kitgen.rules.obstacle import Obstacle
from kitgen.rules.values import Icon, Listed, Model, Name, Prose, keyword

SIZE_LETTERS = {
    "vs": "Very Small",
    "xs": "Very Small",
    "s": "Small",
    "m": "Medium",
    "med": "Medium",
    "l": "Large",
    "vl": "Very Large",
    "xl": "Very Large",
}

PaintName = Literal["red", "blue", "green", "yellow", "orange", "purple", "white", "black", "pursuer", "quarry"]
Paint = Annotated[PaintName, keyword(PaintName)]


class Vehicle(Model):
    name: Name
    traits: Listed[Name] = ()
    notes: Prose = ""
    icon: Icon = ""
    picture: str = ""
    paint: Paint | None = None
    """Without one, it wears the colour of whichever side it is on."""

    @property
    def is_runner(self) -> bool:
        """Whether this entry is somebody on foot."""
        return False

    def size_traits(self) -> tuple[str, ...]:
        """The traits that its size gives it: ``Small``, ``Large`` or none."""
        return ()

    @cached_property
    def trait_keys(self) -> frozenset[str]:
        return frozenset(map(trait_key, (*self.traits, *self.size_traits())))

    def has(self, trait: str) -> bool:
        return trait_key(trait) in self.trait_keys

    def named_by(self, obstacle: Obstacle) -> tuple[bool, bool]:
        """Whether the obstacle helps it, and whether it hinders it."""
        return any(map(self.has, obstacle.helps)), any(map(self.has, obstacle.hinders))
