"""Picking vehicles that suit the district and make a contest."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from operator import itemgetter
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
LOPSIDED = 0.15
"""When no cast comes this near the target, the sides try each other's vehicles."""
HUNTERS = ("Sirens", "High-Performance")
"""Traits that make a vehicle likelier to chase than to run."""


def _weight(vehicle: Vehicle, side: SideName, district: District) -> float:
    hunter = any(map(vehicle.has, HUNTERS))
    return (1 + 2 * sum(map(vehicle.has, district.suits))) * (1 if not hunter else 3 if side == "pursuer" else 0.3)


def _draws(able: Sequence[Vehicle], side: SideName, district: District, random: Random) -> Iterator[str]:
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


def _nearest(trials: Iterable[AnyKit], target: float, random: Random) -> tuple[float, AnyKit]:
    """The first cast to pass every stage, or else the nearest, after how much it misses the target."""
    tried = []
    for trial in trials:
        stages, miss = _audition(trial, target, random)
        if stages == len(STAGES):
            return miss, trial
        tried.append((miss, trial))
    return min(tried, key=itemgetter(0))


def _trials(kit: AnyKit, chasing: Iterator[str], running: Iterator[str], crowded: bool) -> Iterator[AnyKit]:
    """Different ways to fill the kit's open parts, with no mirror match unless there is nothing else."""
    casts = dict.fromkeys(
        (
            kit.pursuers or tuple(islice(chasing, 1 + crowded)),
            kit.quarry or next(running),
            kit.escorts or tuple(islice(running, crowded)),
        )
        for _ in range(AUDITIONS * 5)
    )
    distinct = [(chasers, runner, escorts) for chasers, runner, escorts in casts if runner not in chasers]
    for chasers, runner, escorts in islice(distinct or casts, AUDITIONS):
        yield kit.changed(pursuers=chasers, quarry=runner, escorts=escorts)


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
    kit = kit.changed(pursuers=tuple(pursuers), quarry=quarry or "")
    if pursuers and quarry:
        return kit
    random, unnamed = stream(kit.seed, f"casting {attempt}"), not (pursuers or quarry)

    def best(chasers: Sequence[Vehicle], runners: Sequence[Vehicle]) -> tuple[float, AnyKit]:
        chasing, running = _draws(chasers, "pursuer", district, random), _draws(runners, "quarry", district, random)
        return _nearest(_trials(kit, chasing, running, convoy and unnamed and not kit.escorts), target, random)

    system = get_system(kit.system)
    chasers, runners = system.candidates(kit, "pursuer"), system.candidates(kit, "quarry")
    usual = best(chasers, runners)
    # Options can reserve the best vehicles for the pursuers, and then bring in the law on their side too.
    if usual[0] > LOPSIDED and unnamed and kit.options and chasers != runners:
        return min(usual, best(runners, chasers), key=itemgetter(0))[1]
    return usual[1]
