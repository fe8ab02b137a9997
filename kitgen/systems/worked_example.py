"""What every system's worked example has: rounds told as a story, and the card that one of them meets."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from kitgen.art.illustrations import Scene
from kitgen.art.request import View
from kitgen.pieces.blocks import Block, Text
from kitgen.pieces.faces import Back, Card
from kitgen.pieces.insets import CardGuide, GapStrip, Topic
from kitgen.pieces.play_blocks import TwistStrip, Way
from kitgen.rules.obstacle import DealtObstacle
from kitgen.rules.person import Person
from kitgen.rules.seats import Seat

HEAD = Topic("Number and danger", "The number matches a stretch on the GM’s map. More signs, more trouble.")
STORY = Topic("Read this aloud", "Then let each side choose.")
WAYS = Topic("Two ways through", "Each has one figure, with its sums done.")
TWIST = Topic("The twist", "How this card bends the usual rule.")
PASSENGER = Topic("A helping hand", "What somebody else can do about it.")
TRAITS = Topic("Traits", "These make it easier, or harder.")


class Told(NamedTuple):
    """One round. The `attempt` says only what was chosen, and the `outcome` is picked by what the rules made of it."""

    heading: str
    attempt: str
    outcome: str
    working: Sequence[str]
    strip: GapStrip


class Outcomes(NamedTuple):
    """How a round is told if the gap shrinks, stays or grows."""

    closer: str
    held: str
    farther: str

    def of(self, before: int, after: int) -> str:
        if after == before:
            return self.held
        return self.closer if after < before else self.farther


def seated(person: Person, job: str, seats: Mapping[str, Seat]) -> Person | None:
    """Returns the person in the seat that has this job, unless house rules have dropped it or made it a shot."""
    name = next((name for name, seat in seats.items() if job in seat.jobs and not seat.jobs[job].shoots), None)
    return person.model_copy(update={"seat": name}) if name else None


def card_guide(obstacle: DealtObstacle, rules: Sequence[Block], view: View) -> CardGuide:
    """`rules` are the card's blocks below its story."""
    blocks = (Text(obstacle.text, "story"), *rules)
    card = Card(
        title=obstacle.name,
        kicker="",
        accent="obstacle",
        icon="alert",
        blocks=blocks,
        back=Back("", "", "alert", "obstacle"),
        number=str(obstacle.number),
        art=Scene(view._replace(subject=obstacle.subject)),
        rank=obstacle.rank,
    )
    notes = {0: STORY}
    for place, block in enumerate(rules, 1):
        if isinstance(block, Way) and block.bold:
            notes[place] = WAYS
        elif isinstance(block, TwistStrip):
            notes[place] = TWIST
        elif isinstance(block, Text):
            notes[place] = TRAITS if place == len(rules) else PASSENGER
    return CardGuide(card, HEAD, notes)
