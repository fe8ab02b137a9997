"""How Exalted's default kits play, against their aims."""

from collections import Counter
from collections.abc import Iterable, Sequence
from random import Random
from statistics import fmean
from typing import Any

from kitgen.engine.course import MapCourse
from kitgen.engine.decisions import Decision, Dice, Orders
from kitgen.engine.walk import Autopilot, Run, walk
from kitgen.jobs.generate import draft_kit, quietly
from kitgen.jobs.request import Request
from kitgen.library.catalogue.library import Library
from kitgen.library.catalogue.load import load_library
from kitgen.playtest.simulate import catch_rate, play_many
from kitgen.rules.cast import PURSUER_WINS, WRECKS, Leg
from kitgen.rules.person import CastPerson
from kitgen.systems.exalted.rules.chase import ExaltedKit
from kitgen.systems.exalted.rules.state import Order, State
from kitgen.systems.exalted.system import SYSTEM
from scripts.balance.exalted_learner import Learner, Lesson, learn
from scripts.balance.table import Row

AS_GOOD = 0.02
"""A good player mixes the cards that are this near the best."""
RARE = 0.01


def default_kits(library: Library, seeds: Sequence[str], *options: str) -> list[ExaltedKit]:
    return [
        draft_kit(library, Request(system="exalted", level="full", seed=seed, options=options), quietly)[0]
        for seed in seeds
    ]


def caught(runs: Iterable[Run]) -> float:
    return fmean(run.ending in PURSUER_WINS for run in runs)


def measure(seeds: Sequence[str], chases: int) -> list[Row]:
    library = load_library(systems=["exalted"])
    kits = default_kits(library, seeds)
    random = Random("balance")
    runs = [run for kit in kits for run in play_many(SYSTEM.chase(kit, MapCourse(kit)), kit, chases, random)]
    lesson = learn(kits, 3 * chases, random)
    gain = caught(runs) - fmean(best_prey(kit, lesson, chases, random) for kit in kits)
    shares = card_shares(kits[0], lesson)
    rarest = min(shares, key=shares.__getitem__)
    twists = len({card.twist for card in library.obstacles if card.twist})
    return [
        _at_most("Over in two turns or fewer", fmean(len(run.rounds) <= 2 for run in runs), 0.1),
        _at_most("Ended by a botch", fmean(run.rounds[-1].after.botched for run in runs), 0.15),
        _at_most("Ended by any wreck", fmean(run.ending in WRECKS for run in runs), 0.35),
        Row("Points that a Prey who plays and picks routes well gains", _points(gain), "10 at most", gain <= 0.1),
        Row("A good player’s rarest card", f"{rarest}, {shares[rarest]:.1%}", "1% or more", shares[rarest] >= RARE),
        Row("Twists among the obstacles", str(twists), "9 or more", twists >= 9),
        *crew_rows(kits, caught(runs), chases // 2, random),
        *(
            _option_row(library, seeds, option.name, chases // 2, random)
            for option in SYSTEM.options
            if not option.without
        ),
    ]


def _points(share: float) -> str:
    return f"{share * 100:.0f}".replace("-0", "0").replace("-", "−")


def _at_most(what: str, share: float, most: float) -> Row:
    return Row(what, f"{share:.0%}", f"{most:.0%} at most", share <= most)


def _option_row(library: Library, seeds: Sequence[str], option: str, chases: int, random: Random) -> Row:
    rates = [catch_rate(kit, chases, random) for kit in default_kits(library, seeds, option)]
    figure = f"{min(rates):.0%} to {max(rates):.0%}"
    return Row(f"Catch rates with `{option}`", figure, "30 to 70%", min(rates) >= 0.3 and max(rates) <= 0.7)


def best_prey(kit: ExaltedKit, lesson: Lesson, chases: int, random: Random) -> float:
    """The catch rate when the Prey plays as it has learnt, on the best of its fixed routes and the GM's advice."""
    learner = Learner(kit, "quarry", lesson.worths)
    dice = Dice(random)

    def rate(plan: Any, count: int) -> float:
        drivers = Autopilot(learner, plan, random)
        return caught(walk(learner.rules, learner.course, drivers, dice) for _ in range(count))

    plans = [None, *learner.course.plans]
    finalists = sorted(plans[1:], key=lambda plan: rate(plan, chases // len(plans) + 1))[:2]
    return rate(min([None, *finalists], key=lambda plan: rate(plan, chases // 3)), chases)


def card_shares(kit: ExaltedKit, lesson: Lesson) -> dict[str, float]:
    """Each card's share of its side's picks."""
    picks: dict[str, float] = dict.fromkeys(kit.rules.manoeuvres, 0)
    turns = Counter[object]()
    for situation, worths in lesson.worths.items():
        if situation[1] == "manoeuvre" and len(worths) > 1:
            good = [card for card, worth in worths.items() if worth >= max(worths.values()) - AS_GOOD]
            turns[situation[0]] += lesson.met[situation]
            for card in good:
                picks[card] += lesson.met[situation] / len(good)
    return {card: count / max(1, turns[kit.rules.manoeuvres[card].side]) for card, count in picks.items()}


class Habit(Learner):
    """Passengers who do one job whenever they can, and otherwise nothing. With no job, they pick at random."""

    def __init__(self, kit: ExaltedKit, job: str | None) -> None:
        super().__init__(kit)
        self._job = job

    def orders(self, state: State, leg: Leg, random: Random) -> Orders:
        orders = dict(super(Learner, self).orders(state, leg, random))
        orders |= {actor: Order() for actor in orders if actor not in self.rules.setting.actors}
        for decision in self.rules.decisions(state, leg, orders):
            if decision.kind == "job":
                orders[decision.actor.id] = Order(job=self._pick(decision, random))
        return orders

    def _pick(self, decision: Decision, random: Random) -> Any:
        if self._job is None:
            return random.choice(decision.options)
        return self._job if self._job in decision.options else None


def crewed(kit: ExaltedKit, seats: Iterable[str]) -> ExaltedKit:
    crew = (CastPerson(name=seat, seat=seat, side="pursuer", vehicle="pursuer-1") for seat in seats)
    return kit.changed(people=(*kit.people, *crew))


def crew_rows(kits: Sequence[ExaltedKit], alone: float, chases: int, random: Random) -> list[Row]:
    """A typical passenger in each of the Predator's seats, against a Prey with none."""
    seats = kits[0].rules.seats or {}
    full = [crewed(kit, seats) for kit in kits]
    runs = [run for kit in full for run in play_many(SYSTEM.chase(kit, MapCourse(kit)), kit, chases, random)]
    well = caught(runs) - alone
    badly = fmean(caught(Habit(kit, None).runs(chases, random)) for kit in full) - alone
    repeated = job_gains(kits, alone, chases, random)
    best = max(repeated, key=repeated.__getitem__)
    idle: dict[str, list[bool]] = {}
    for played in (played for run in runs for played in run.rounds):
        for actor, order in played.orders.items():
            if "/" in actor:
                idle.setdefault(actor, []).append(order.job is None)
    idlest = max(map(fmean, idle.values()))
    return [
        Row("Points that a crew of four gains, played well", _points(well), "10 or more", well >= 0.1),
        Row("The same, played at random", _points(badly), "Under half of that", badly < well / 2),
        Row("The best job, repeated", f"{best}, {_points(repeated[best])}", "5 at most", repeated[best] < 0.055),
        _at_most("Turns in which the idlest seat sits tight", idlest, 0.5),
    ]


def job_gains(kits: Sequence[ExaltedKit], alone: float, chases: int, random: Random) -> dict[str, float]:
    gains = {}
    for seat in kits[0].rules.seats or {}:
        seated = [crewed(kit, [seat]) for kit in kits]
        for job in Learner(seated[0]).rules.setting.riders["pursuer-1"][1].tasks:
            gains[job] = fmean(caught(Habit(kit, job).runs(chases, random)) for kit in seated) - alone
    return gains
