"""A mat for each vehicle or runner, with the sums done for its own people. The tracker has the round."""

from collections.abc import Iterator
from typing import Any

from kitgen.chase.figures import Figures
from kitgen.compose.full.crews import badges
from kitgen.pieces.blocks import Block, Columns, Text
from kitgen.pieces.faces import Sheet
from kitgen.pieces.mat_blocks import Aside, Asides
from kitgen.pieces.phrasebook import styled
from kitgen.rules.cast import Entrant
from kitgen.rules.kit import AnyKit
from kitgen.systems import system_of

BESIDE_A_DIAL = (1.44, 1)
"""The shares of a dashboard's width that leave its dial room for a coin."""


def _blocks(entrant: Entrant[Any], kit: AnyKit, figures: Figures) -> Iterator[Block]:
    left, right, below = figures.instruments(entrant.actor.id)
    crew = badges(entrant, kit, figures)
    if len(crew.badges) == 1:
        yield Columns((left, (*right, crew)), BESIDE_A_DIAL)
        yield from below
    else:
        yield Columns((left, right), BESIDE_A_DIAL)
        yield from below
        yield crew
    yield Text(figures.say.words("dashboard_note", entrant=entrant))
    if entrant.actor.side == kit.players:
        asides = figures.say.read("asides", list[dict[str, str]], entrant=entrant)
        yield Asides(tuple(Aside(aside["icon"], aside["title"], styled(aside["words"])) for aside in asides))


def _mat(entrant: Entrant[Any], kit: AnyKit, figures: Figures) -> Sheet:
    vehicle = entrant.vehicle
    side = entrant.actor.side
    title = entrant.actor.name
    kicker = ["Escort" if entrant.role == "escort" else system_of(kit).sides[side]]
    if figures.say.facts["on_foot"]:
        kicker.append("On foot" if kit.on_foot else "After bailing out")
    elif entrant.crew.driver:
        kicker.append(title)
        title = f"{entrant.crew.driver.name} at the wheel"
    kicker.append(", ".join(dict.fromkeys((vehicle.size, *vehicle.traits))))
    art = figures.side_view(entrant.actor.id).in_colours_of(side)
    blocks = tuple(_blocks(entrant, kit, figures))
    return Sheet(title, " · ".join(kicker), blocks, side, art=art, picture=kit.pictures.get(vehicle.picture))


def mats(kit: AnyKit, figures: Figures) -> tuple[Sheet, ...]:
    return tuple(_mat(entrant, kit, figures) for entrant in figures.cast.entrants)
