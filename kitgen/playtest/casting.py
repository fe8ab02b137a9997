"""Picking vehicles that suit the district and make a contest."""

from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random

from kitgen.playtest.simulate import catch_rate
from kitgen.rules.dice import stream
from kitgen.rules.district import District
from kitgen.rules.kit import AnyKit
from kitgen.rules.values import SideName
from kitgen.rules.vehicle import Vehicle
from kitgen.systems import get_system

AUDITIONS = 20
STAGES = ((16, 0.32), (44, 0.18), (100, 0.1))
"""So many more chases, after which a cast must be so near the target to go on."""
HUNTERS = ("Sirens", "High-Performance")
"""Traits that make a vehicle likelier to chase than to run."""


def _weight(vehicle: Vehicle, side: SideName, district: District) -> float:
    hunter = any(map(vehicle.has, HUNTERS))
    return (1 + 2 * sum(map(vehicle.has, district.suits))) * (1 if not hunter else 3 if side == "pursuer" else 0.3)


def _draws(kit: AnyKit, side: SideName, district: District, random: Random) -> Iterator[str]:
    able: Sequence[Vehicle] = get_system(kit.system).candidates(kit, side)
    suited = [vehicle for vehicle in able if not any(map(vehicle.has, district.unsuited))] or able
    names, weights = [each.name for each in suited], [_weight(each, side, district) for each in suited]
    while True:
        yield random.choices(names, weights)[0]


def _audition(trial: AnyKit, target: float, random: Random) -> tuple[int, float]:
    """How many stages a cast passes, and by how much it misses the target."""
    chases, catches = 0, 0.0
    for stage, (more, near_enough) in enumerate(STAGES):
        chases, catches = chases + more, catches + more * catch_rate(trial, more, random)
        if (miss := abs(catches / chases - target)) > near_enough:
            return stage, miss
    return len(STAGES), miss


def cast(
    kit: AnyKit,
    district: District,
    pursuers: Sequence[str],
    quarry: str | None,
    *,
    convoy: bool = False,
    target: float = 0.5,
    attempt: int = 0,
) -> AnyKit:
    """Fills the parts that the user left open. A `convoy` that is left wholly open gets two vehicles a side."""
    if pursuers and quarry:
        return kit.changed(pursuers=tuple(pursuers), quarry=quarry)
    random = stream(kit.seed, f"casting {attempt}")
    chasing, running = _draws(kit, "pursuer", district, random), _draws(kit, "quarry", district, random)
    crowded = convoy and not (pursuers or quarry or kit.escorts)
    casts = dict.fromkeys(
        (
            tuple(pursuers or islice(chasing, 1 + crowded)),
            quarry or next(running),
            kit.escorts or tuple(islice(running, crowded)),
        )
        for _ in range(AUDITIONS * 5)
    )
    distinct = [(chasers, runner, escorts) for chasers, runner, escorts in casts if runner not in chasers] or list(
        casts
    )
    tried = []
    for chasers, runner, escorts in distinct[:AUDITIONS]:
        trial = kit.changed(pursuers=chasers, quarry=runner, escorts=escorts)
        stages, miss = _audition(trial, target, random)
        if stages == len(STAGES):
            return trial
        tried.append((miss, trial))
    return min(tried, key=lambda audition: audition[0])[1]
