"""Odds for a saved kit that has none of its own, as when it was edited after its playtest."""

from kitgen.playtest.simulate import playtest
from kitgen.rules.kit import AnyKit

PLAYED_AGAIN = "The kit or its simulated drivers have changed since its playtest, so it was played again for new odds."


def with_odds(kit: AnyKit) -> AnyKit:
    return kit if kit.playtest else kit.changed(playtest=playtest(kit))
