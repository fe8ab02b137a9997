"""What `kitgen round` and `kitgen odds` give a game, and what they get back."""

from collections.abc import Callable, Sequence
from random import Random
from types import SimpleNamespace
from typing import Any, NamedTuple

from kitgen.engine.protocols import Gauge
from kitgen.rules.kit import Rulebook
from kitgen.rules.names import find, fold
from kitgen.rules.obstacle import SEVERITIES, DealtObstacle, Obstacle

Flags = SimpleNamespace
"""The options typed, under the names in `content/games/GAME-commands.yaml`. One that is left out is None or empty."""


class Asked(NamedTuple):
    flags: Flags
    pursuer: Flags
    quarry: Flags
    """The options that each side has its own of."""
    rulebook: Callable[[Sequence[str]], Rulebook[Any, Any]]
    """Is given any options that the flags imply."""
    obstacles: Sequence[Obstacle]
    typed_options: Sequence[str]
    """Those that were asked for just now, rather than saved in the settings."""
    random: Random

    def obstacle(self, typed: str | None) -> DealtObstacle | None:
        """Returns a card by its name. A bare severity is a low obstacle of a kind that no vehicle halves."""
        if not typed:
            return None
        if fold(typed) in SEVERITIES:
            bare = {"name": "obstacle", "text": "Unnamed.", "severity": typed, "kind": "opposition", "height": "low"}
            return DealtObstacle.model_validate(bare | {"number": 0})
        cards = {card.name: card for card in self.obstacles}
        return DealtObstacle(**dict(cards[find(typed, cards, "obstacle")]), number=0)


class Reply(NamedTuple):
    record: dict[str, Any]
    """What `--json` prints."""
    lines: Sequence[str]
    tables: Sequence[Sequence[Sequence[object]]] = ()
    """Each starts with its headings."""
    gauges: Sequence[Gauge] = ()
