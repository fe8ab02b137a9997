"""What tonight's chase is about, and the premises that it is told from."""

import re
from collections.abc import Iterable, Mapping
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from kitgen.rules.errors import Fault
from kitgen.rules.names import fold, spellings, suggest
from kitgen.rules.obstacle import WeatherName
from kitgen.rules.person import Person, Style
from kitgen.rules.values import Listed, Model, Name, Prose, SideName, keyword

LONGEST_TITLE = 32
LONGEST_HOOK = 400
LONGEST_LINE = 150
"""The room on the briefing for an aftermath, for what the opponent wants, and for how they drive."""

PLACEHOLDER = re.compile(r"\{([^{}]*)\}")
PLACEHOLDERS = ("name", "vehicle", "yours", "in", "drives", "start", "via", "exit", "area", "distance")
VEHICLE_PLACEHOLDERS = ("vehicle", "yours", "in")

StoryNeedName = Literal["cargo", "cabin", "bike", "road", "sirens", "armour", "your cargo", "your cabin", "town"]
"""What the opponent's vehicle must be or have, then the players' vehicle, then the district."""
StoryTravelName = Literal["vehicle", "foot", "any"]
AfterName = Literal["lost", "escaped", "caught", "crashed"]
"""How last time ended for the players: they lost their quarry, escaped their hunter, were caught, or crashed."""
After = Annotated[AfterName, keyword(AfterName)]

Title = Annotated[Name, Field(max_length=LONGEST_TITLE)]
Sentence = Annotated[Prose, Field(min_length=1)]


class Aftermath(Model):
    """What follows each kind of ending."""

    also_called: ClassVar[Mapping[str, str]] = {"catch": "caught", "escape": "escaped", "wreck": "wrecked"}

    caught: Prose = ""
    escaped: Prose = ""
    wrecked: Prose = ""
    """The opponent wrecks."""
    crashed: Prose = ""
    """The players do."""


class Story(Model):
    """A premise as it is told for one chase."""

    premise: str = ""
    title: str
    hook: str
    """To read aloud."""
    quarry: Person
    """The players' opponent: their hunter, if they are the ones who run."""
    wants: str
    drives: str
    stamp: str
    aftermath: Aftermath
    """`caught` and `escaped` say what became of the side that ran, whichever that is."""


class Premise(Model):
    """A reason for a chase, and what must be true of a chase for it to be told."""

    also_called: ClassVar[Mapping[str, str]] = spellings("story")

    name: Title
    """Its title."""
    other_titles: Listed[Title] = ()
    opponents: Listed[Name] = ()
    """Names for the players' opponent. The seed picks one."""
    after: After | None = None
    """It is a sequel, told only of an opponent who is back after such an ending."""
    style: Style = "steady"
    stamp: Annotated[str, Field(max_length=16)] = ""

    players: Annotated[SideName, keyword(SideName, pursuers="pursuer", predator="pursuer", prey="quarry")] = "pursuer"
    travel: Annotated[StoryTravelName, keyword(StoryTravelName, on_foot="foot", either="any")] = "vehicle"
    needs: Listed[Annotated[StoryNeedName, keyword(StoryNeedName, cargo_room="cargo")]] = ()
    """All of these must hold."""
    districts: Listed[Name] = ()
    weather: Listed[Annotated[WeatherName, keyword(WeatherName)]] = ()
    """One of these must hold, if any is listed. So must one of the `districts`."""
    runners: Listed[Name] = ()
    """On foot, the ready-made runners whose figures suit the opponent. Without any, all do."""

    hook: Sentence
    wants: Sentence
    drives: Prose = ""
    """Without it, the story has a stock sentence for the `style`."""
    caught: Sentence
    escaped: Sentence
    wrecked: Sentence
    crashed: Prose = ""
    """Without it, the story has a stock sentence."""

    @property
    def texts(self) -> dict[str, str]:
        """Each field that may hold placeholders."""
        return {field: getattr(self, field) for field in ("hook", "wants", "drives", *Aftermath.model_fields)}

    def faults(self) -> Iterable[Fault]:
        if not (self.opponents or self.after):
            yield Fault(("opponents",), "a story needs opponents; list some names, or make it a sequel with 'after'")
        for field, text in self.texts.items():
            for message in self._placeholder_faults(text):
                yield Fault((field,), message)
            if len(text) > room_for(field):
                yield Fault((field,), f"this has {len(text)} characters; cut it to {room_for(field)}")
        for index, title in enumerate((self.name, *self.other_titles)):
            if PLACEHOLDER.search(title):
                path = ("other_titles", index - 1) if index else ("name",)
                yield Fault(path, "a title is printed as it is written; take out the placeholder")
        for index, need in enumerate(self.needs):
            if self.travel != "vehicle" and need != "town":
                yield Fault(("needs", index), f"a chase on foot has no '{need}'; remove it, or set travel to vehicle")

    def _placeholder_faults(self, text: str) -> Iterable[str]:
        for typed in PLACEHOLDER.findall(text):
            if fold(typed) not in PLACEHOLDERS:
                yield f"'{{{typed}}}' is not a placeholder; {suggest(typed, PLACEHOLDERS)}"
            elif fold(typed) in VEHICLE_PLACEHOLDERS and self.travel != "vehicle":
                yield f"a chase on foot has no vehicle for '{{{typed}}}'; reword this, or set travel to vehicle"
        if re.search(r"[{}]", PLACEHOLDER.sub("", text)):
            yield "a brace here has no partner; write a placeholder as {name}"


def room_for(field: str) -> int:
    """The most characters that one of a story's texts may have."""
    return LONGEST_HOOK if field == "hook" else LONGEST_LINE
