"""A game as a GM writes it, and the vehicles, opponents and tables that go with one."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Annotated, Any, ClassVar, Literal

from pydantic import BeforeValidator, Field

from kitgen.dice.plain import MOST_POOL, Counted, Total, Under, chances
from kitgen.rules.dice import DiceExpression
from kitgen.rules.errors import Fault
from kitgen.rules.kit import Tables
from kitgen.rules.names import fold, slug
from kitgen.rules.obstacle import World
from kitgen.rules.person import Person, Rating, Skill, SkillName
from kitgen.rules.values import Count, Listed, Model, Name, Phrase, Prose, keyword, whole_number
from kitgen.rules.vehicle import SIZE_LETTERS, Vehicle
from kitgen.systems import PRESENT_DAY

RUNNER = "Runner"
TestKind = Literal["total", "under", "pool"]
SizeName = Literal["Very Small", "Small", "Medium", "Large", "Very Large"]
Steps = Annotated[int, Field(ge=-3, le=3), BeforeValidator(whole_number)]
"""Notches better or worse than ordinary."""
USUAL_POOL = 6
MOST_SUMMED = 10
FEWEST_RESULTS = {"total": 4, "under": 6}
NOTCH_SHARE = 0.35
BOLD_SHARE = 0.7
"""Of the luck in a roll. They are 10 and 20 on a d100, which is what plays well."""
LEAST_PASS = 0.71
"""The better driver's chance in a roll-under, below which a chase is mostly fails."""


class Game(Model):
    """One kind of test, and the words for it."""

    also_called: ClassVar[Mapping[str, str]] = {"title": "name", "description": "text", "die": "dice", "roll": "dice"}

    name: Annotated[Name, Field(max_length=40)]
    text: Prose = ""
    test: Annotated[TestKind, keyword(TestKind, roll_under="under", dice_pool="pool", roll_over="total", sum="total")]
    dice: DiceExpression
    """For a pool, one die."""
    success: Count | None = None
    """The lowest face that counts in a pool. Without it, about a third of the faces do."""
    typical: Rating | None = None
    """An ordinary driver's rating."""
    notch: Annotated[Count, Field(ge=1)] | None = None
    """One step easier or harder."""
    skills: dict[Skill, Annotated[Name, Field(max_length=30)]] = Field(default={})
    world: World = PRESENT_DAY

    @property
    def key(self) -> str:
        return slug(self.name)

    @property
    def usual_rating(self) -> int:
        if self.typical is not None:
            return self.typical
        if self.test == "total":
            return 0
        return USUAL_POOL if self.test == "pool" else int(self.dice.mean)

    @property
    def lowest_success(self) -> int:
        return self.dice.sides - max(1, round(self.dice.sides / 3)) + 1 if self.success is None else self.success

    @cached_property
    def mechanic(self) -> Total | Under | Counted:
        if self.test == "total":
            return Total(self.dice, self.usual_rating)
        if self.test == "under":
            return Under(self.dice)
        return Counted(self.dice.sides, self.lowest_success, self.usual_rating)

    def _share_of_luck(self, share: float) -> int:
        step = self.mechanic.step
        return max(1, round(share * self.mechanic.spread / step)) * step

    def skill_name(self, skill: SkillName) -> str:
        return self.skills.get(skill) or skill.title()

    def quick_figures(self) -> dict[str, Any]:
        """Returns the rows of the quick rules that depend on the dice."""
        usual_notch = self._share_of_luck(NOTCH_SHARE)
        floor = 0
        gamble = usual_notch
        if self.test == "under":
            mechanic = self.mechanic
            figures = range(mechanic.least, mechanic.most + 1, mechanic.step)
            floor = next((each for each in figures if mechanic.pass_chance(each) >= LEAST_PASS), mechanic.most)
            # Where ratings are high, a gamble would otherwise always beat helping.
            gamble = max(gamble, self.usual_rating - int(self.dice.mean))
        return {
            "moves": {"bold": {"bonus": self._share_of_luck(BOLD_SHARE)}},
            "notch": self.notch or usual_notch,
            "floor": floor,
            "ease": max(0, floor - self.usual_rating) if floor else 0,
            "gamble_bonus": -gamble,
            "stranger": usual_notch,
        }

    def faults(self) -> Iterator[Fault]:
        """Yields whatever stops it from making a contest."""
        if not self.key:
            yield Fault(("name",), f"'{self.name}' cannot name a kit's folder; put a letter or a digit in it")
        dice_faults = list(self._pool_faults() if self.test == "pool" else self._sum_faults())
        yield from dice_faults
        if dice_faults:
            return
        most = self._share_of_luck(1.1)
        if self.notch and self.notch > most:
            yield Fault(("notch",), f"a notch of {self.notch} would outweigh the dice; use {most} or less")

    def _pool_faults(self) -> Iterator[Fault]:
        dice = self.dice
        if dice.number > 1 or dice.bonus:
            yield Fault(("dice",), f"a rating is the size of a pool, so dice names one die; write d{dice.sides}")
        if not 2 <= self.lowest_success <= dice.sides:
            outcome = "no die would ever succeed" if self.lowest_success > dice.sides else "every die would succeed"
            yield Fault(("success",), f"with success {self.success}, {outcome}; use 2 to {dice.sides}")
        elif not 2 <= self.usual_rating <= MOST_POOL * 2 // 3:
            yield Fault(("typical",), f"a pool of {self.typical} makes no contest; use 2 to {MOST_POOL * 2 // 3} dice")
        elif self.usual_rating * (dice.sides - self.lowest_success + 1) < dice.sides / 2:
            yield Fault(("success",), "a typical pool would seldom have any success; lower success, or raise typical")

    def _sum_faults(self) -> Iterator[Fault]:
        if self.success is not None:
            yield Fault(("success",), f"only a pool has success, and this test is {self.test}; remove one of them")
        if self.dice.number > MOST_SUMMED or self.dice.number * self.dice.sides + abs(self.dice.bonus) > 120:
            yield Fault(("dice",), f"{self.dice} is too much to add up at a table; use fewer or smaller dice")
            return
        totals = list(chances(self.dice))
        if len(totals) < FEWEST_RESULTS[self.test]:
            yield Fault(("dice",), f"{self.dice} has so few results that most rolls would tie; use a larger die")
        elif self.test == "under" and self.dice.bonus:
            yield Fault(("dice",), "a roll-under adds nothing to its dice; put that in the ratings")
        elif self.test == "under" and not totals[0] < self.usual_rating < totals[-1]:
            outcome = "never fail" if self.usual_rating >= totals[-1] else "hardly ever pass"
            advice = f"use {totals[0] + 1} to {totals[-1] - 1}"
            yield Fault(("typical",), f"on {self.dice}, a rating of {self.typical} would {outcome}; {advice}")


class PlainVehicle(Vehicle):
    """A vehicle whose figures suit any dice."""

    also_called: ClassVar[Mapping[str, str]] = {"vehicle": "name", "image": "picture", "toughness": "hull"}

    type: Phrase = "Vehicle"
    size: Annotated[SizeName, keyword(SizeName, **SIZE_LETTERS)] = "Medium"
    handling: Steps = 0
    hull: Annotated[int, Field(ge=6, le=60), BeforeValidator(whole_number)] = 28
    """Its damage boxes."""
    seats: Annotated[Count, Field(ge=1)] = 4

    @property
    def is_runner(self) -> bool:
        return fold(self.type) == fold(RUNNER)

    def size_traits(self) -> tuple[str, ...]:
        return tuple(trait for trait in ("Small", "Large") if trait in self.size.split())


class GradedPerson(Person):
    """Somebody whose ratings suit any dice."""

    grade: Steps = 0


class GameTables(Tables):
    game: Game
    runners: Annotated[Listed[PlainVehicle], Field(min_length=2)]

    @property
    def borrowed_world(self) -> str:
        return self.game.world
