"""How default SLA kits play."""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random
from statistics import fmean

import kitgen
from kitgen.jobs.generate import draft_kit, quietly
from kitgen.library.catalogue.library import Library
from kitgen.playtest.simulate import catch_rate
from kitgen.rules.cast import QUARRY_ID, WRECKS
from kitgen.rules.kit import AnyKit
from kitgen.rules.person import CastPerson
from kitgen.rules.values import SideName
from kitgen.systems import get_system
from kitgen.systems.sla.rules.terms import PRESSING
from scripts.balance.sla_players import Learner, Passengers, Side, Stubborn
from scripts.balance.table import Row

SIDES: tuple[SideName, ...] = ("pursuer", "quarry")
LEARNING = 6
"""How many times as many chases a best response learns from as it is measured on."""


def default_kit(library: Library, seed: str, options: Sequence[str] = ()) -> AnyKit:
    return draft_kit(library, kitgen.Request(system="sla", level="full", seed=seed, options=options), quietly)[0]


def with_crew(kit: AnyKit, side: SideName) -> AnyKit:
    """A typical passenger in every seat of one side's vehicle, which is given the room."""
    vehicle_id = "pursuer-1" if side == "pursuer" else QUARRY_ID
    crew = [CastPerson(name=seat, seat=seat, side=side, vehicle=vehicle_id) for seat in kit.rules.seats]
    roomy = tuple(vehicle.model_copy(update={"crew": f"1 + {len(crew)}"}) for vehicle in kit.vehicles)
    return kit.changed(people=(*kit.people, *crew), vehicles=roomy)


def _points(share: float) -> str:
    return f"{share * 100:.1f}".replace("-", "−")


def driver_rows(kits: Sequence[AnyKit], chases: int) -> Iterator[Row]:
    runs = [run for kit in kits for run in Side(kit, "quarry").runs(chases)]
    short = fmean(len(run.rounds) <= 2 for run in runs)
    yield Row("Over in two rounds or fewer", f"{short:.0%}", "10% at most", short <= 0.1)
    wrecks = fmean(run.ending in WRECKS for run in runs)
    yield Row("Ended by any wreck", f"{wrecks:.0%}", "35% at most", wrecks <= 0.35)
    picked = Counter(
        order.way if played.leg.obstacle else order.approach
        for run in runs
        for played in run.rounds
        for order in played.orders.values()
    )
    floored = picked["floor-it"] / (picked.total() - picked["bold"] - picked["careful"])
    yield Row("Clear stretches on which a driver floors it", f"{floored:.0%}", "25 to 75%", 0.25 <= floored <= 0.75)
    bold = picked["bold"] / (picked["bold"] + picked["careful"])
    yield Row("Obstacles at which a driver goes bold", f"{bold:.0%}", "20 to 80%", 0.2 <= bold <= 0.8)

    usual = {side: fmean(Side(kit, side).wins(chases) for kit in kits) for side in SIDES}
    adapting = fmean(
        usual[side]
        - max(fmean(Stubborn(kit, side, fixed).wins(chases) for kit in kits) for fixed in (PRESSING[side], "floor-it"))
        for side in SIDES
    )
    yield Row(
        "Points gained by adapting the approach, over the best fixed one",
        _points(adapting),
        "7 or more",
        adapting >= 0.07,
    )
    for side in SIDES:
        gain = fmean(Learner(kit, side, LEARNING * chases).wins(chases) for kit in kits) - usual[side]
        yield Row(
            f"Points that a {side} who has learnt the kit gains on the printed odds",
            _points(gain),
            "10 at most",
            gain <= 0.1,
        )


def crew_rows(kits: Sequence[AnyKit], chases: int) -> Iterator[Row]:
    crewed = [(with_crew(kit, side), side) for kit in kits for side in SIDES]
    alone = fmean(Side(kit, side).wins(chases) for kit in kits for side in SIDES)
    crews = [Side(kit, side) for kit, side in crewed]
    runs = [(crew, run) for crew in crews for run in crew.runs(chases)]
    well = fmean(crew.won(run) for crew, run in runs) - alone
    yield Row("Points gained by four passengers at 60%, played well", _points(well), "10 or more", well >= 0.1)

    def at_random(jobs: list[str], random: Random) -> str | None:
        return random.choice([None, *jobs])

    careless = fmean(Passengers(kit, side, at_random).wins(chases) for kit, side in crewed) - alone
    yield Row("The same, played at random", _points(careless), "5 at most", careless <= 0.05)

    def repeated(job: str) -> float:
        players = (Passengers(kit, side, lambda jobs, _: job if job in jobs else None) for kit, side in crewed)
        return fmean(each.wins(chases // 2) for each in players) - alone

    seats = kits[0].rules.seats
    gains = {job: repeated(job) for seat in seats.values() for job in seat.jobs}
    best = max(gains, key=gains.__getitem__)
    yield Row(f"The most gained by repeating one job ({best})", _points(gains[best]), "5 at most", gains[best] <= 0.05)

    rounds = [played for _, run in runs for played in run.rounds]
    done = Counter(getattr(order, "job", None) for played in rounds for order in played.orders.values())
    idle = {name: 1 - sum(done[job] for job in seat.jobs) / len(rounds) for name, seat in seats.items()}
    idlest = max(idle, key=idle.__getitem__)
    yield Row(
        f"Rounds in which the idlest seat ({idlest}) sits tight", f"{idle[idlest]:.0%}", "Under 50%", idle[idlest] < 0.5
    )
    rarest = min(gains, key=done.__getitem__)
    share = done[rarest] / len(rounds)
    yield Row(f"Rounds in which the rarest job ({rarest}) is picked", f"{share:.0%}", "5% or more", share >= 0.05)


def option_rows(library: Library, seeds: Sequence[str], chases: int) -> Iterator[Row]:
    for options in ((), *((option.name,) for option in get_system("sla").options if not option.without)):
        rates = [catch_rate(default_kit(library, seed, options), chases, Random(seed)) for seed in seeds]
        label = f"`{options[0]}`" if options else "no option"
        figure = f"{min(rates) * 100:.0f} to {max(rates):.0%}"
        yield Row(f"Catch rate with {label}", figure, "30 to 70%", all(0.3 <= rate <= 0.7 for rate in rates))


def measure(seeds: Sequence[str], chases: int) -> list[Row]:
    library = kitgen.load_library()
    kits = [default_kit(library, seed) for seed in seeds]
    procedures = len({card.twist.casefold() for card in library.obstacles if card.setting != "exalted"})
    return [
        *driver_rows(kits, chases),
        Row("Procedures among the obstacles", str(procedures), "9 or more", procedures >= 9),
        *crew_rows(kits, chases),
        *option_rows(library, seeds, chases),
    ]
