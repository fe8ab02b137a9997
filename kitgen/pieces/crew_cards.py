"""Seat cards and people's cards, which each system fills with its own figures."""

from collections.abc import Sequence

from kitgen.pieces.blocks import Block, Stats, Text
from kitgen.pieces.faces import Back, Card
from kitgen.pieces.illustration import Illustration
from kitgen.pieces.play_blocks import JobBox
from kitgen.pieces.words import Words


def seat_card(
    name: str, icon: str, roll: str, jobs: Sequence[JobBox], game: str, round_word: str, footer: str = ""
) -> Card:
    """`roll` goes under the name, such as ``Roll Navigate. Works over comms.``"""
    return Card(
        title=name,
        kicker=f"One job a {round_word}, or none",
        accent="rules",
        icon=icon,
        blocks=tuple(jobs),
        back=Back("Seat", game, "car-seat", "rules"),
        footer=(footer,) if footer else (),
        kind="seat",
        subtitle=roll,
    )


def person_card(
    name: str,
    role: str,
    figures: Sequence[tuple[Words, str]],
    blocks: Sequence[Block],
    game: str,
    story: str = "",
    art: Illustration | None = None,
    icon: str = "account",
) -> Card:
    """An opponent or an ally. `figures` are up to four big (figure, label) pairs, and `blocks` follow them.

    For `art`, give a `Portrait`. Without it, the icon is the picture.
    """
    opening: list[Block] = [Text(story, "story")]
    if figures:
        opening.append(Stats(tuple(figures)))
    return Card(
        title=name,
        kicker=role,
        accent="vehicle",
        icon=icon,
        blocks=(*opening, *blocks),
        back=Back("Person", game, "account", "vehicle"),
        kind="person",
        art=art,
    )
