"""Every street plan, by the name that a district gives it."""

from collections.abc import Sequence
from random import Random

import shapely

from kitgen.generate.network import Network, Street
from kitgen.rules.district import District
from kitgen.rules.route_map import Layer, Stretch


class Plan:
    metres = 200

    def __init__(self, random: Random) -> None:
        at = {
            (i, j): (round(12 + i * 24.5 + random.uniform(-2, 2), 1), round(11 + j * 23.6 + random.uniform(-2, 2), 1))
            for i in range(-1, 9)
            for j in range(-1, 8)
        }
        self.streets = [Street((at[i, j], at[to])) for i, j in at for to in ((i + 1, j), (i, j + 1)) if to in at]

    def network(self) -> Network:
        return Network(self.streets, shapely.Polygon(), shapely.Polygon())

    def scenery(self, stretches: Sequence[Stretch]) -> tuple[Layer, ...]:
        shapes = ";".join(",".join(f"{x * 10:.0f} {y * 10:.0f}" for x, y in street.path) for street in self.streets)
        return (Layer(kind="street", width=3, shapes=shapes),)


def survey(district: District, on_foot: bool, random: Random) -> Plan:
    return Plan(random)
