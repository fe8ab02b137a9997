"""Somebody in a chase. Ratings are percentages in SLA, and whole pools of dice in Exalted."""

from collections.abc import Mapping
from typing import Annotated, ClassVar, Literal, get_args

from pydantic import BeforeValidator, Field

from kitgen.rules.effects import Effect
from kitgen.rules.names import spellings
from kitgen.rules.values import Count, Icon, Listed, Model, Name, Prose, SideName, keyword, whole_number

SkillName = Literal["drive", "agility", "stealth", "endurance", "nerve", "navigate", "spot", "repair", "shoot"]
SKILLS: tuple[SkillName, ...] = get_args(SkillName)
SKILL_SYNONYMS: dict[str, SkillName] = spellings("skills")
Skill = Annotated[SkillName, keyword(SkillName, **SKILL_SYNONYMS)]

StyleName = Literal["steady", "reckless", "cautious", "brutal", "sly"]
"""How a simulated driver leans. Each system's policy says what that means at the wheel."""
Style = Annotated[StyleName, keyword(StyleName)]
Rating = Annotated[int, Field(ge=-20, le=200), BeforeValidator(whole_number)]
"""Each system has a narrower range."""


class Charm(Model):
    """An Exalted character's own trick: pay the motes before the roll, and it takes effect."""

    name: Name
    cost: Count
    effect: Effect


class Person(Model):
    """A rating that is left out is the system's typical one."""

    also_called: ClassVar[Mapping[str, str]] = SKILL_SYNONYMS | spellings("person")

    name: Name
    notes: Prose = ""
    wants: Annotated[Prose, Field(max_length=150)] = ""
    """As the players' opponent, this replaces what the story says that they want."""
    drive: Rating | None = None
    agility: Rating | None = None
    stealth: Rating | None = None
    endurance: Rating | None = None
    nerve: Rating | None = None
    navigate: Rating | None = None
    spot: Rating | None = None
    repair: Rating | None = None
    shoot: Rating | None = None
    hp: Annotated[int, Field(ge=1, le=300), BeforeValidator(whole_number)] | None = None
    """Hit points, or health levels."""
    hp_left: Annotated[int, Field(ge=0, le=300), BeforeValidator(whole_number)] | None = None
    armour: Count = 0
    """Their own armour or soak, against shots."""
    weapon: Name | None = None
    """A row of the system's table of weapons."""
    traits: Listed[Name] = ()
    """For a chase on foot."""
    seat: Name | None = None
    """The seat that they take as a passenger. Without one, their best skill decides."""
    style: Style = "steady"
    icon: Icon = ""
    picture: str = ""

    willpower: Count | None = None
    """Exalted: the points that they will spend on this chase."""
    motes: Count = 0
    stunt: Annotated[int, Field(ge=0, le=10), BeforeValidator(whole_number)] = 0
    """Exalted: the dice that their stunts usually earn, for the playtest."""
    charms: Annotated[tuple[Charm, ...], Field(max_length=6)] = ()
    extras: Annotated[int, Field(ge=0, le=20), BeforeValidator(whole_number)] = 0
    """Exalted: this entry is so many extras, who act as one and go down easily."""

    def rating(self, skill: SkillName) -> int | None:
        rating: int | None = getattr(self, skill)
        return rating

    def rating_or(self, skill: SkillName, typical: int) -> int:
        """In a game of totals, 0 is a rating."""
        rating = self.rating(skill)
        return typical if rating is None else rating

    @property
    def ratings(self) -> dict[SkillName, int]:
        """Those that are given."""
        return {skill: rating for skill in SKILLS if (rating := self.rating(skill)) is not None}

    def starting_hp(self, full: int) -> int:
        """Returns what they have left of `full`. Whoever takes part is on their feet."""
        return full if self.hp_left is None else max(1, min(self.hp_left, full))

    def boxes_lost(self, boxes: int) -> int:
        """Returns their wounds on a runner's track, which need not have a box for each hit point."""
        most = self._most_hp(boxes)
        return min(boxes - 1, round((most - self.starting_hp(most)) * boxes / most))

    def hp_after(self, lost: int, boxes: int) -> int:
        """Returns their hit points once so many of a runner's boxes are lost in all."""
        if lost >= boxes:
            return 0
        most = self._most_hp(boxes)
        tonight = round((lost - self.boxes_lost(boxes)) * most / boxes)
        return max(1, min(most, self.starting_hp(most) - tonight))

    def _most_hp(self, boxes: int) -> int:
        return self.hp or max(boxes, self.hp_left or 0)


class CastPerson(Person):
    """A person in a kit."""

    side: SideName
    vehicle: str
    """The id of their vehicle, such as ``pursuer-1``, ``quarry`` or ``escort-2``."""
    driving: bool = False
    from_library: bool = False
    """The chase changed none of their figures, so the next one takes them as the library then has them."""


class Crew(Model):
    """One vehicle's people, and the state that it is in. On foot, the `driver` is the runner."""

    driver: Person | None = None
    passengers: Annotated[tuple[Person, ...], Field(max_length=8)] = ()
    """Those for whom the vehicle has no room are on comms."""
    damage: Annotated[int, Field(ge=0, le=300)] = 0
    """The Hull or the health levels that the vehicle has lost before the chase."""

    @property
    def people(self) -> tuple[Person, ...]:
        return (self.driver, *self.passengers) if self.driver else self.passengers


NO_CREW = Crew.model_construct()
