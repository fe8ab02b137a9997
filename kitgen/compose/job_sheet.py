"""What the job sheet has at every level: its banner, the opponent, the odds and the endings."""

from collections.abc import Iterable
from typing import Any

from kitgen.art.banner import Banner
from kitgen.art.illustrations import Portrait, SideView
from kitgen.art.views import Ride, scenic_view
from kitgen.compose.endings import players_percent
from kitgen.generate.story import surname
from kitgen.levels import quick_game
from kitgen.pieces.blocks import Block, Columns, Heading, Text
from kitgen.pieces.faces import JobSheet
from kitgen.pieces.page_blocks import Feature
from kitgen.pieces.words import Words, run_on
from kitgen.rules.cast import Entrant
from kitgen.rules.kit import AnyKit, Playtest

USUAL_STAMP = "GM’s eyes only"
VERDICTS = (
    (20, "A long shot"),
    (40, "An uphill chase"),
    (60, "An even chase"),
    (80, "The players are favoured"),
    (100, "A near certainty"),
)
"""By the most that the players' chance may be."""


def ride_of(entrant: Entrant[Any], kit: AnyKit) -> Ride:
    """Returns a vehicle as its card draws it, in its side's colours."""
    return quick_game(kit).stat_line(entrant.vehicle).art.ride._replace(side=entrant.actor.side)


def entrant_feature(entrant: Entrant[Any], kit: AnyKit, title: str, words: Words, height: float) -> Feature:
    picture = kit.pictures.get(entrant.vehicle.picture)
    return Feature(title, words, SideView(ride_of(entrant, kit)), picture, entrant.actor.side, height)


def banner(kit: AnyKit) -> Banner:
    cast = kit.cast()
    vehicles = [entrant.vehicle for entrant in cast.entrants]
    return Banner(
        view=scenic_view(kit),
        pursuers=tuple(ride_of(entrant, kit) for entrant in cast.pursuers),
        hunted=tuple(ride_of(entrant, kit) for entrant in cast.hunted),
        pictures=tuple((each.name, kit.pictures[each.picture]) for each in vehicles if each.picture in kit.pictures),
    )


def wish(name: str, wants: str) -> str:
    """A premise gives only the thing wanted. A GM may write a whole sentence.

    >>> wish("Lund", "To finish the quarter."), wish("Lund", "October back."), wish("Lund", "She wants out.")
    ('Lund wants to finish the quarter.', 'Lund wants this: October back.', 'She wants out.')
    """
    if not wants or ("wants" in wants.casefold().split() and not wants.startswith(("To ", "Not to "))):
        return wants
    if wants.split()[0] in ("To", "Not", "Never", "The", "A", "An", "Any", "One", "What", "Somewhere"):
        return f"{name} wants {wants[0].lower()}{wants[1:]}"
    return f"{name} wants this: {wants}"


def you_play(kit: AnyKit, opponent: Entrant[Any], name: str) -> tuple[Block, ...]:
    person = opponent.crew.driver
    picture = kit.pictures.get(person.picture) if person else None
    words = run_on((wish(surname(name), kit.wants), kit.drives))
    return Heading("You play"), Feature(name, words, Portrait(name, opponent.actor.side), picture)


def how_it_will_go(kit: AnyKit, result: Playtest, words: Words) -> tuple[Block, ...]:
    verdict = next(title for most, title in VERDICTS if players_percent(kit, result) <= most)
    return Heading("How it will go"), Feature(verdict, words)


def endings(told: Iterable[tuple[str, str]]) -> tuple[Block, ...]:
    columns = tuple((Heading(title), Text(words)) for title, words in told if words)
    return (Columns(columns),) if columns else ()


def under_the_banner(
    kit: AnyKit, kicker: str, sections: Iterable[tuple[Block, ...]], sizes: tuple[float, ...] = ()
) -> JobSheet:
    chasers = f"{kit.pursuers[0]} chases" if len(kit.pursuers) == 1 else f"{len(kit.pursuers)} vehicles chase"
    title = kit.title or f"{chasers} {kit.quarry}"
    return JobSheet(title, kicker, kit.stamp or USUAL_STAMP, banner(kit), tuple(filter(None, sections)), sizes)
