"""Which twists would do nothing on a stretch, for want of the road that they act on."""

from collections.abc import Mapping, Sequence

from kitgen.rules.effects import Effect
from kitgen.rules.names import fold
from kitgen.rules.route_map import RouteMap, Stretch
from kitgen.rules.twists import Twist

Twists = Mapping[str, Twist] | None


def idle_twists(route_map: RouteMap, site: Stretch, twists: Twists) -> set[str]:
    """Returns the folded names of those with an effect that some way on from the site leaves unused."""
    ways = route_map.ways_from(site.to) if twists else []
    return {
        fold(name)
        for name, twist in (twists or {}).items()
        if not all(_acts(effect, way, route_map) for _, effect in twist.effects() for way in ways)
    }


def _acts(effect: Effect, way: Sequence[Stretch], route_map: RouteMap) -> bool:
    """`way` is the rest of the chase, after the twist's own stretch."""
    if effect.next_notches and not way:
        return False
    if effect.route == "bypass" and all(stretch.obstacle for stretch in way[:-1]):
        return False
    if effect.route != "diversion" and not effect.next_fork:
        return True
    fork = next((stretch.origin for stretch in way if len(route_map.leaving(stretch.origin)) > 1), None)
    return fork is not None and (effect.route != "diversion" or _has_one_shortest_branch(fork, route_map))


def _has_one_shortest_branch(fork: str, route_map: RouteMap) -> bool:
    lengths = [min(map(len, route_map.ways_from(branch.to))) for branch in route_map.leaving(fork)]
    return lengths.count(min(lengths)) == 1
