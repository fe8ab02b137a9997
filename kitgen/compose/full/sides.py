"""Who is in the chase, and how the GM runs the other side."""

from itertools import zip_longest
from typing import Any

from kitgen.art.illustrations import SideView
from kitgen.compose.banner import ride_of, wish
from kitgen.compose.full.pieces import FullPieces
from kitgen.compose.full.tactics import tactics
from kitgen.levels import on_comms
from kitgen.pieces.blocks import Block, Columns, Heading, Text
from kitgen.pieces.briefing_blocks import Contender
from kitgen.pieces.words import Words, bold, italic, joined, run_on
from kitgen.rules.cast import Entrant
from kitgen.rules.kit import AnyKit
from kitgen.rules.values import SideName
from kitgen.systems import system_of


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


def _contender(entrant: Entrant[Any] | None, kit: AnyKit, pieces: FullPieces) -> tuple[Block, ...]:
    if entrant is None:
        return ()
    return (
        Contender(
            name=entrant.actor.name,
            people=_people(entrant, kit),
            standing=pieces.figures.standing(entrant.actor.id),
            accent=entrant.actor.side,
            art=SideView(ride_of(entrant, kit)),
            picture=kit.pictures.get(entrant.vehicle.picture),
        ),
    )


def who(kit: AnyKit, pieces: FullPieces) -> list[tuple[Block, ...]]:
    """A section for each row of vehicles, so that a long list can run on."""

    def heading(side: SideName) -> Heading:
        return Heading(f"{system_of(kit).sides[side]}: {'the players' if side == kit.players else 'you'}", side)

    cast = kit.cast()
    rows = [
        (_contender(chaser, kit, pieces), _contender(hunted, kit, pieces))
        for chaser, hunted in zip_longest(cast.pursuers, cast.hunted)
    ]
    rows[0] = (heading("pursuer"), *rows[0][0]), (heading("quarry"), *rows[0][1])
    return [(Columns(row),) for row in rows]


def running_them(kit: AnyKit, pieces: FullPieces) -> tuple[Block, ...]:
    driver = pieces.opponent.crew.driver
    name = driver.name if driver else f"the {system_of(kit).sides[pieces.opponent.actor.side]}"
    motives = tuple(Text((italic(text),)) for text in (wish(kit.wants), kit.drives) if text)
    habits = tuple(Text(line, close=True) for line in tactics(pieces))
    stacks = (motives, habits) if motives else (habits,)
    return Heading(f"How to play {name}"), Columns(stacks, (1, 1.8)[: len(stacks)])
