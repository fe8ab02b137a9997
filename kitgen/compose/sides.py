"""Who is in the chase, and how the GM runs the other side."""

from itertools import accumulate, zip_longest
from typing import Any

from kitgen.art.illustrations import SideView
from kitgen.art.request import Ride
from kitgen.pieces.blocks import Block, Columns, Heading, Table, Text
from kitgen.pieces.briefing_blocks import Contender
from kitgen.pieces.words import Words, bold, italic, joined, plain, run_on, unmarked
from kitgen.rules.cast import Entrant
from kitgen.rules.kit import AnyKit
from kitgen.rules.values import SideName
from kitgen.systems import get_system
from kitgen.systems.levels import on_comms
from kitgen.systems.protocol import CommonPieces, Pieces

COLUMNS = 3
LETTERS_TO_A_LINE = 52
LINES_TO_A_ROW = 1.4


def ride_of(entrant: Entrant[Any], kit: AnyKit, pieces: CommonPieces) -> Ride:
    """As its card draws it, in its side's colours."""
    art = pieces.vehicle_card(entrant.vehicle.name).art
    ride = art.ride if isinstance(art, SideView) else Ride("sla", entrant.vehicle.name, on_foot=kit.on_foot)
    return ride._replace(side=entrant.actor.side)


def _people(entrant: Entrant[Any], kit: AnyKit) -> Words:
    driver = entrant.crew.driver
    remote = on_comms(kit, entrant)
    others = joined(person.name for person in entrant.crew.passengers if person not in remote)
    comms = f"On comms: {joined(person.name for person in remote)}." if remote else ""
    role = "Escort." if entrant.role == "escort" else ""
    if driver is None and not others and not kit.on_foot:
        return run_on((role, "Any driver.", comms))
    if driver is None or driver.name == entrant.vehicle.name:
        return run_on((role, others and f"With {others}.", comms))
    verb = "runs" if kit.on_foot else "drives"
    return run_on((role, (bold(driver.name), f" {verb}, with {others}." if others else f" {verb}."), comms))


def _contender(entrant: Entrant[Any] | None, kit: AnyKit, pieces: Pieces) -> tuple[Block, ...]:
    if entrant is None:
        return ()
    return (
        Contender(
            name=entrant.actor.name,
            people=_people(entrant, kit),
            standing=pieces.standing(entrant.actor.id),
            accent=entrant.actor.side,
            art=SideView(ride_of(entrant, kit, pieces)),
            picture=kit.pictures.get(entrant.vehicle.picture),
        ),
    )


def who(kit: AnyKit, pieces: Pieces) -> list[tuple[Block, ...]]:
    """A section for each row of vehicles, so that a long list can run on."""

    def heading(side: SideName) -> Heading:
        return Heading(f"{get_system(kit.system).sides[side]}: {'the players' if side == kit.players else 'you'}", side)

    cast = kit.cast()
    rows = [
        (_contender(chaser, kit, pieces), _contender(hunted, kit, pieces))
        for chaser, hunted in zip_longest(cast.pursuers, cast.hunted)
    ]
    rows[0] = (heading("pursuer"), *rows[0][0]), (heading("quarry"), *rows[0][1])
    return [(Columns(row),) for row in rows]


def _depth(paragraph: Words | Table) -> float:
    """Roughly, in lines."""
    if isinstance(paragraph, Table):
        return LINES_TO_A_ROW * (1 + len(paragraph.rows))
    return 1.3 + len(plain(paragraph)) // LETTERS_TO_A_LINE


def _in_columns(paragraphs: list[Words | Table]) -> Columns:
    """In order, and cut where the tallest column is shortest."""
    ends = [0, *accumulate(map(_depth, paragraphs))]
    count = len(paragraphs)
    cuts = [(0, first, second, count) for first in range(count, 0, -1) for second in range(count, first - 1, -1)]
    best = min(cuts, key=lambda cut: max(ends[cut[at + 1]] - ends[cut[at]] for at in range(COLUMNS)))
    blocks = [each if isinstance(each, Table) else Text(each) for each in paragraphs]
    stacks = tuple(tuple(blocks[best[at] : best[at + 1]]) for at in range(COLUMNS))
    # A fuller column is wider too, which evens their depth.
    return Columns(stacks, tuple(ends[-1] / COLUMNS / 2 + ends[best[at + 1]] - ends[best[at]] for at in range(COLUMNS)))


def wish(wants: str) -> str:
    """A premise gives only the thing wanted. A GM may write a whole sentence.

    >>> wish("To finish the quarter."), wish("October back."), wish("She wants out.")
    ('Wants to finish the quarter.', 'Wants: October back.', 'She wants out.')
    """
    if wants.startswith("To "):
        return f"Wants t{wants[1:]}"
    return wants if not wants or "wants" in wants.casefold().split() else f"Wants: {wants}"


def running_them(kit: AnyKit, pieces: Pieces) -> tuple[Block, ...]:
    cast = kit.cast()
    opponent = cast.hunted[0] if kit.players == "pursuer" else cast.pursuers[0]
    driver = opponent.crew.driver
    name = driver.name if driver else f"the {get_system(kit.system).sides[opponent.actor.side]}"
    paragraphs: list[Words | Table] = [(italic(text),) for text in (wish(kit.wants), kit.drives) if text]
    paragraphs += (each if isinstance(each, Table) else unmarked(each) for each in pieces.driving_rules())
    return Heading(f"How to play {name}"), _in_columns(paragraphs)
