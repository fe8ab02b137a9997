"""Laying an earlier map's streets again, and finding its places on them."""

from random import Random

import numpy as np

from kitgen.generate.network import Network
from kitgen.generate.plans.catalogue import survey
from kitgen.generate.plans.plan import Plan
from kitgen.rules.arc import Streets
from kitgen.rules.dice import stream
from kitgen.rules.district import District

SAME_SPOT = 0.2


def map_stream(seed: str, district: District, on_foot: bool) -> Random:
    return stream(seed, f"{'foot map' if on_foot else 'map'}:{district.key}")


def survey_again(district: District, streets: Streets) -> Plan:
    random = map_stream(streets.survey.seed, district, streets.on_foot)
    random.getrandbits(32 * streets.survey.draws)
    return survey(district, streets.on_foot, random)


def known_corners(network: Network, streets: Streets) -> dict[int, str]:
    """Returns the name of each corner that has been a place."""
    return {
        int(corner): place.name
        for place in streets.places
        for corner in np.flatnonzero(np.abs(network.spots - complex(place.x, place.y)) < SAME_SPOT)
    }
