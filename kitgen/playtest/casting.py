"""Picking vehicles that suit the district and make a contest."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from random import Random
from statistics import fmean
from typing import NamedTuple

from kitgen.engine.course import MapCourse
from kitgen.levels import contest_of, quick_game
from kitgen.playtest.simulate import catch_rate
from kitgen.rules.dice import stream
from kitgen.rules.district import District
from kitgen.rules.kit import AnyKit
from kitgen.rules.values import SideName
from kitgen.rules.vehicle import Vehicle
from kitgen.systems import system_of

AUDITIONS = 20
USUAL_SQUAD = 4
MOST_TALENT = 2
"""In notches."""
STAGES = ((16, 0.32), (44, 0.18), (100, 0.1))
"""So many more chases, after which a cast must be so near the target to go on."""
LOPSIDED = 0.15
"""When no cast comes this near the target, the sides try each other's vehicles."""
HUNTERS = ("Sirens", "High-Performance")
"""Traits that make a vehicle likelier to chase than to run."""

Telling = Callable[[AnyKit], AnyKit]


class Audition(NamedTuple):
    miss: float
    """How far its catch rate is from the target."""
    passed: bool
    kit: AnyKit


def has_open_parts(kit: AnyKit) -> bool:
    """An empty name is a part for the seed to fill."""
    return not (kit.pursuers and all((*kit.pursuers, kit.quarry, *kit.escorts)))


def cast(
    kit: AnyKit, district: District, *, told: Telling, convoy: bool = False, target: float = 0.5, attempt: int = 0
) -> AnyKit:
    """Fills the parts that the user left open. A `convoy` that is left wholly open gets two vehicles a side.

    The kit comes back `told`, as it was auditioned: a story's driver has a style, which moves the odds.
    """
    if not has_open_parts(kit):
        return _evened(kit, told(kit))
    random = stream(kit.seed, f"casting {attempt}")
    nothing_named = not any((*kit.pursuers, kit.quarry))
    if convoy and nothing_named and not kit.pursuers and not kit.escorts:
        kit = kit.changed(pursuers=("", ""), escorts=("",))
    elif not kit.pursuers:
        kit = kit.changed(pursuers=("",))

    def best(chasers: Sequence[Vehicle], runners: Sequence[Vehicle]) -> Audition:
        chasing = _draws(chasers, "pursuer", kit, district, random)
        running = _draws(runners, "quarry", kit, district, random)
        return _nearest(_trials(kit, chasing, running), told, target, random)

    system = system_of(kit)
    chasers = system.candidates(kit, "pursuer")
    runners = system.candidates(kit, "quarry")
    usual = best(chasers, runners)
    # Options can reserve the best vehicles for the pursuers, and then bring in the law on their side too.
    if usual.miss > LOPSIDED and nothing_named and kit.options and chasers != runners:
        return min(usual, best(runners, chasers), key=lambda audition: audition.miss).kit
    return usual.kit


def _weight(vehicle: Vehicle, side: SideName, kit: AnyKit, district: District) -> float:
    for_the_district = 1 + 2 * sum(map(vehicle.has, district.suits))
    if side == kit.players and not kit.on_foot:
        # The players want a seat each, and seldom a troop carrier.
        squad = sum(person.side == side for person in kit.people) or USUAL_SQUAD
        seats = quick_game(kit).seats(vehicle)
        return for_the_district * (min(seats, squad) / squad) ** 2 * (0.3 if vehicle.has("Sluggish") else 1)
    if not any(map(vehicle.has, HUNTERS)):
        return for_the_district
    return for_the_district * (3 if side == "pursuer" else 0.3)


def _draws(able: Sequence[Vehicle], side: SideName, kit: AnyKit, district: District, random: Random) -> Iterator[str]:
    suited = [vehicle for vehicle in able if not any(map(vehicle.has, district.unsuited))] or able
    names = [vehicle.name for vehicle in suited]
    weights = [_weight(vehicle, side, kit, district) for vehicle in suited]
    while True:
        yield random.choices(names, weights)[0]


def _trials(kit: AnyKit, chasing: Iterator[str], running: Iterator[str]) -> Iterator[AnyKit]:
    """Different ways to fill the kit's open parts, with no mirror match unless there is nothing else."""
    casts = dict.fromkeys(
        (
            tuple(name or next(chasing) for name in kit.pursuers),
            kit.quarry or next(running),
            tuple(name or next(running) for name in kit.escorts),
        )
        for _ in range(AUDITIONS * 5)
    )
    distinct = [(pursuers, quarry, escorts) for pursuers, quarry, escorts in casts if quarry not in pursuers]
    for pursuers, quarry, escorts in islice(distinct or casts, AUDITIONS):
        yield kit.changed(pursuers=pursuers, quarry=quarry, escorts=escorts)


def _evened(untold: AnyKit, kit: AnyKit) -> AnyKit:
    """An opponent whom a story brought is good enough to make up for a poor vehicle, within reason."""
    is_back = kit.so_far and any(each.name == kit.so_far.opponent and not each.ratings for each in kit.people)
    if kit.level != "quick" or (len(kit.people) == len(untold.people) and not is_back):
        return kit
    contest = contest_of(kit)
    leads = [fmean(contest.figures(leg).lead for leg in legs) for legs in MapCourse(kit).rounds()]
    # The finale counts for as much as all the rest.
    lead = (fmean(leads) + leads[-1]) / 2 * (1 if kit.players == "pursuer" else -1)
    step = contest.mechanic.step
    wanted = round((lead + 2 * kit.handicap) / step) * step
    return kit.changed(handicap=max(0, min(MOST_TALENT * contest.rules.notch, wanted)))


def _audition(trial: AnyKit, target: float, random: Random) -> Audition:
    chases = 0
    catches = 0.0
    for more, near_enough in STAGES:
        chases += more
        catches += more * catch_rate(trial, more, random)
        miss = abs(catches / chases - target)
        if miss > near_enough:
            return Audition(miss, passed=False, kit=trial)
    return Audition(miss, passed=True, kit=trial)


def _nearest(trials: Iterable[AnyKit], told: Telling, target: float, random: Random) -> Audition:
    """Returns the first cast to pass every stage, or else the one that comes nearest the target."""
    failed = []
    for trial in trials:
        audition = _audition(_evened(trial, told(trial)), target, random)
        if audition.passed:
            return audition
        failed.append(audition)
    return min(failed, key=lambda audition: audition.miss)
