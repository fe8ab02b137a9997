"""Prints the seconds that a playtest of four people a side takes, with its halves on two cores as in a build."""

import sys
import time

from kitgen import Request, generate_kit, load_library
from kitgen.jobs.background import background
from kitgen.playtest.simulate import HALVES, play_half, summed_up
from kitgen.rules.cast import QUARRY_ID
from kitgen.rules.person import CastPerson
from kitgen.rules.values import SideName

VEHICLES = {"sla": "compact", "exalted": "four door"}
SIDES: dict[SideName, str] = {"pursuer": "pursuer-1", "quarry": QUARRY_ID}


def main(system: str, seed: str) -> None:
    vehicle = VEHICLES[system]
    kit = generate_kit(
        load_library(), Request(system=system, level="full", seed=seed, pursuers=(vehicle,), quarry=vehicle)
    )
    people = tuple(
        CastPerson(name=f"{side} {number}", side=side, vehicle=vehicle_id, driving=number == 1)
        for side, vehicle_id in SIDES.items()
        for number in (1, 2, 3, 4)
    )
    crewed = kit.changed(people=people)
    began = time.perf_counter()
    with background(len(HALVES)) as workers:
        halves = [workers.submit(play_half, crewed, half) for half in HALVES]
        summed_up(crewed, [half.result() for half in halves])
    print(time.perf_counter() - began)


if __name__ == "__main__":
    main(system=sys.argv[1], seed=sys.argv[2])
