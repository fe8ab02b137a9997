"""A game's rules for the quick chase, as its `game.yaml` gives them."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from kitgen.rules.dice import DiceExpression
from kitgen.rules.errors import Fault
from kitgen.rules.names import suggest
from kitgen.rules.obstacle import ROADS, SEVERITIES, Road, Severity
from kitgen.rules.person import Style
from kitgen.rules.values import Count, Listed, Model, Modifier, Name, Phrase, keyword

LevelName = Literal["quick", "source", "full"]
Level = Annotated[LevelName, keyword(LevelName)]
FinaleName = Literal["edge", "double"]


class Move(Model):
    """What a driver may pick in a round. Bonuses are in the game's own unit."""

    bonus: Modifier = 0
    damage: bool = False
    """It takes the card's damage, win or lose."""
    gain: Annotated[Count, Field(ge=1)] = 1
    """How far its win moves the coin."""
    next_bonus: Modifier = 0
    rival_next_bonus: Modifier = 0
    """What its win does to the next round's rolls."""
    beats: Name | None = None
    hand: Phrase = ""
    """The sign that throws it. Moves that have one are picked blind."""
    styles: Listed[Style] = ()
    """The drivers who throw it most."""


class Gap(Model):
    name: Name
    spaces: Annotated[Listed[Name], Field(min_length=3, max_length=14)]
    """Nearest first."""
    start: Name | None = None
    """Without it, the chase starts where the full rules do."""
    catch: Name
    """The farthest space that is a catch, where the coin decides the finale."""


class QuickTables(Model):
    moves: Annotated[dict[Name, Move], Field(min_length=2, max_length=4)]
    beating_bonus: Count = 0
    """For the move that beats the other."""
    gap: Gap
    finale: Annotated[FinaleName, keyword(FinaleName)]
    """With `edge`, the side ahead rolls better and the winner wins. With `double`, the coin moves twice as far."""
    notch: Count
    """What a trait, a road, the night or the opposition's crew is worth."""
    ease: Modifier = 0
    """On every figure, so that somebody usually passes."""
    floor: Count = 0
    """Both figures rise together until the better is this much."""
    help_bonus: Count = 0
    """At 0, help gives Advantage."""
    gamble: Annotated[Count, Field(ge=1)]
    """How far the coin moves when a player tries anything else."""
    gamble_bonus: Modifier = 0
    stranger: Modifier = 0
    """For an opponent whom the story brings, and who must stand up to a whole table."""
    damage: dict[Road, DiceExpression] | None = None
    """Without it, a mishap crosses off one box, and the ends of the track do no harm."""
    armour_boxes: Count = 0
    """For each point of armour. They come before the Hull, and spare the table a subtraction."""
    most_armour_boxes: Count = 0
    worn_by: Listed[Count] = ()
    """No vehicle takes more damage than this before each drop in its condition, so bold is never free."""
    botches: Count = 0
    """How many wreck a vehicle that has no Hull."""
    danger: dict[Severity, Count] | None = None
    """Added to the terrain's."""
    crash: dict[Road, Count] | None = None
    """The most dice that a crash does."""
    stunt: Count = 0
    """The dice that the playtest gives the players for a usual stunt."""

    @property
    def blind(self) -> bool:
        return any(move.hand for move in self.moves.values())

    def faults_from(self, usual_start: str) -> Iterator[Fault]:
        """`usual_start` is where the game's full rules start a chase."""
        spaces = self.gap.spaces
        if len(set(spaces)) < len(spaces):
            yield Fault(("quick", "gap", "spaces"), "two spaces have one name; give each its own")
        for key, space in (("start", self.gap.start or usual_start), ("catch", self.gap.catch)):
            if space not in spaces:
                yield Fault(("quick", "gap", key), f"the gap has no space '{space}'; {suggest(space, spaces)}")
        for name, move in self.moves.items():
            if move.beats is not None and move.beats not in self.moves:
                advice = suggest(move.beats, self.moves)
                yield Fault(("quick", "moves", name, "beats"), f"there is no move '{move.beats}'; {advice}")
            if self.blind and not move.hand:
                yield Fault(("quick", "moves", name), f"{name} has no hand to throw it with; give it one")
        if not self.damage and not self.botches:
            yield Fault(("quick", "botches"), "nothing can wreck a vehicle; give 1 or more")
        tables = {"damage": (self.damage, ROADS), "crash": (self.crash, ROADS), "danger": (self.danger, SEVERITIES)}
        for key, (table, rows) in tables.items():
            for row in rows:
                if table is not None and row not in table:
                    yield Fault(("quick", key), f"'{row}' is missing; add it")
