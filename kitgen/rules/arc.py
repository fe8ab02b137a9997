"""What a chase remembers of the nights before it."""

from typing import Annotated

from pydantic import Field

from kitgen.rules.route_map import Millimetres, Survey
from kitgen.rules.story import After
from kitgen.rules.values import Model, Name, Side
from kitgen.rules.vehicle import Paint

MOST_REMEMBERED = 500


class KnownPlace(Model):
    name: Name
    x: Millimetres
    y: Millimetres
    led_to: tuple[Name, ...] = ()
    """The places that a run has gone straight on to."""


class Parked(Model):
    """A vehicle that its people have left for a night on foot, as their chase file gave it."""

    vehicle: Name
    hull: int | None = None
    wounds: int | None = None


class Streets(Model):
    """An earlier map, through which a new run is to be found."""

    district: Name
    on_foot: bool = False
    title: Name
    survey: Survey
    places: Annotated[tuple[KnownPlace, ...], Field(min_length=1, max_length=MOST_REMEMBERED)]
    """The first is where the last run began."""


class SoFar(Model):
    opponent: Name | None = None
    """Who is back from last time."""
    players: Side = "pursuer"
    after: After | None = None
    """The players' side last time, and how it ended for them."""
    stories: Annotated[tuple[Name, ...], Field(max_length=MOST_REMEMBERED)] = ()
    cards: Annotated[tuple[Name, ...], Field(max_length=MOST_REMEMBERED)] = ()
    """Those that have been told and met, the latest last."""
    paints: dict[Name, Paint] = Field(default={})
    """By vehicle."""
    streets: Streets | None = None
    other_streets: Streets | None = None
    """The last map for the other way of travelling."""

    @property
    def maps(self) -> list[Streets]:
        return [each for each in (self.streets, self.other_streets) if each]

    def streets_for(self, on_foot: bool) -> Streets | None:
        return next((each for each in self.maps if each.on_foot == on_foot), None)


FIRST_NIGHT = SoFar.model_construct()
