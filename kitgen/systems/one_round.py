"""What every system's one-round command starts from."""

from collections.abc import Sequence
from typing import Generic, NamedTuple

from kitgen.rules.kit import Rulebook, T, V
from kitgen.rules.names import find, fold
from kitgen.rules.obstacle import SEVERITIES, DealtObstacle, Obstacle


class Table(NamedTuple, Generic[V, T]):
    """The content that a GM can name in a single round."""

    rulebook: Rulebook[V, T]
    obstacles: Sequence[Obstacle]
    typed_options: Sequence[str] = ()
    """Those of the rulebook's options that were asked for just now, rather than saved in the settings."""


def named_obstacle(typed: str | None, known: Sequence[Obstacle]) -> DealtObstacle | None:
    """A card by its name, or a bare severity: a low obstacle of a kind that no vehicle's footnote halves."""
    if not typed:
        return None
    if fold(typed) in SEVERITIES:
        bare = {"name": "obstacle", "text": "Unnamed.", "severity": typed, "kind": "opposition", "height": "low"}
        return DealtObstacle.model_validate(bare | {"number": 0})
    cards = {card.name: card for card in known}
    return DealtObstacle(**dict(cards[find(typed, cards, "obstacle")]), number=0)
