"""How non-player drivers and passengers choose, by rules that the GM's pages print."""

from bisect import bisect_left
from collections.abc import Collection, Mapping, Sequence
from functools import cache
from math import floor
from random import Random
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import asdict

from kitgen.dice.pool import FACES
from kitgen.engine.course import MapCourse
from kitgen.engine.decisions import Orders
from kitgen.rules.cast import Leg
from kitgen.rules.effects import Effect, Twist, WayName
from kitgen.rules.names import fold, named
from kitgen.rules.person import StyleName
from kitgen.rules.seats import Job
from kitgen.rules.values import NEVER, SideName, Span
from kitgen.systems.exalted.forks import Outlook
from kitgen.systems.exalted.rules.chase import ExaltedRules
from kitgen.systems.exalted.rules.crew_tables import Leaning
from kitgen.systems.exalted.rules.dice_sums import Road, eased_danger, lengths_given_up
from kitgen.systems.exalted.rules.riders import Rider, at_work
from kitgen.systems.exalted.rules.state import Body, Car, Order, State, Way
from kitgen.systems.exalted.rules.tables import SIDES, ExaltedTables

STEADY = Leaning.model_construct()
WORTH_A_DETOUR = 1.5
"""How much better in dice a twist must make the careful way, for a driver to take it with no other reason."""
ROUTE_WORTH = {"bypass": 2, "detour": -2, "diversion": -1, None: 0}
"""To the Prey."""


class Moment(Struct, frozen=True):
    car: Car
    rival: Car
    road: Road
    lead: int
    left: int
    """The stretches to an exit, this one included. Off the map it is 0."""


class Cues(Struct, frozen=True):
    """What a passenger looks at before picking a job."""

    ahead: bool
    hurt: bool
    late: bool
    exposed: bool
    frail: bool
    """A scrape could wreck the vehicle."""


def scrapes(job: Job) -> bool:
    return any(effect.scrapes or effect.hits for effect in (job.always, job.passed, job.failed) if effect)


def worth(effect: Effect | None, side: SideName) -> float:
    """Roughly what an effect is worth to its driver, in dice on one check."""
    if effect is None:
        return 0
    dice = effect.notches + effect.helps - effect.rival_notches + effect.next_notches
    ground = 2.5 * effect.steps + effect.stakes - effect.rival_stakes
    metal = 2 * effect.mends - effect.scrapes - 1.5 * effect.hits + 0.5 * effect.braced - 1.5 * effect.brink
    route = ROUTE_WORTH[effect.route] * (1 if side == "quarry" else -1)
    fork = 0 if effect.next_fork is None else 0.5 if effect.next_fork == side else -0.5
    return dice + ground + metal + route + fork


def favours_care(twist: Twist, side: SideName) -> bool:
    def expected(way: WayName) -> float:
        rolled = sum(worth(twist.on_rolling(side, way, passed), side) for passed in (True, False)) / 2
        return worth(twist.on_choosing(side, way), side) + rolled

    return expected("careful") - expected("bold") >= WORTH_A_DETOUR


class Row(NamedTuple):
    leads: Span
    last: bool
    """It is for the last stretch before an exit."""
    picks: list[tuple[Span, str]]
    """Each run of faces in order, and the manoeuvre that it picks."""


def _picks(table: Mapping[str, Span], rules: ExaltedTables, side: SideName) -> list[tuple[Span, str]]:
    runs = {name: (named(table, name) or NEVER).up_to(FACES) for name in rules.hand(side)}
    return sorted((Span(faces[0], faces[-1]), name) for name, faces in runs.items() if faces)


def tactics_rows(rules: ExaltedTables, side: SideName) -> list[Row]:
    rows = rules.tactics.tables.get(side, {}).values()
    return [Row(row.lead, row.last, _picks(row.picks, rules, side)) for row in rows if row.lead.up_to(rules.lead.most)]


def faces_of(rows: Sequence[Row], lead: int, last: bool, playable: Collection[str]) -> tuple[str, ...]:
    """The pick for each face that is not rolled again. The last stretch uses its own row, if it has one."""
    for wanted in (True, False) if last else (False,):
        for row in rows:
            if row.last == wanted and row.leads.holds(lead):
                faces = tuple(name for run, name in row.picks if name in playable for _ in run.up_to(FACES))
                if faces:
                    return faces
    return ()


class ExaltedPolicy:
    """Drivers who mind the Danger, spend what they have, work their crews and read the map."""

    def __init__(self, rules: ExaltedRules, course: MapCourse | None = None) -> None:
        self._rules = rules
        self._setting = rules.setting
        self._tables = tables = rules.setting.rules
        self._tactics = tables.tactics
        self._job_cues = {fold(job): cue for job, cue in tables.tactics.jobs.items()}
        self._reaches = {
            car: sorted({tables.units.near, *(rider.gun.reach for rider in riders)})
            for car, riders in rules.setting.riders.items()
        }
        """Between two of these Leads, the same jobs are open to a vehicle's passengers."""
        self.rows = {side: tactics_rows(tables, side) for side in SIDES}
        self.faces = cache(self._faces)
        self.outlook = Outlook(rules, course, self.faces) if course else None
        self._driving: dict[tuple[object, ...], Order] = {}
        self._jobs: dict[tuple[object, ...], Orders] = {}

    def _faces(
        self, side: SideName, lead: int, sheltered: bool, last: bool = False, style: StyleName = "steady"
    ) -> tuple[str, ...]:
        """Cards that are each as likely as the next."""
        playable = self._rules.playable(side, lead, sheltered)
        # If every card in a row is barred, the row for the next shorter Lead stands in.
        by_row = (faces_of(self.rows[side], nearer, last, playable) for nearer in range(lead, -1, -1))
        faces = next(filter(None, by_row), ()) or tuple(playable)
        favoured = self._tactics.styles.get(style, STEADY).favours
        if not favoured:
            return faces
        liked = {name for name in faces if self._tables.manoeuvres[name].style.casefold() == favoured.casefold()}
        return tuple(second if second in liked and first not in liked else first for first in faces for second in faces)

    def way(self, state: State, ways: Sequence[Leg], planned: int | None) -> int:
        if planned is not None and state.steering == "quarry":
            return planned
        if self.outlook is None:
            return min(range(len(ways)), key=lambda index: ways[index].left)
        return self.outlook.pick(ways, state.steering, state.lead)

    def orders(self, state: State, leg: Leg, random: Random) -> Orders:
        setting = self._setting
        road = setting.road(leg)
        sheltered = setting.sheltered(leg)
        orders: dict[str, Order] = {}
        for car, rival, lead in state.pairings():
            lead = road.lead(lead)
            riders = setting.riders[car.id]
            card = None
            if car.id not in setting.escorts:
                style = riders[car.wheel].person.style
                faces = self.faces(setting.actors[car.id].side, lead, sheltered, leg.left == 1, style)
                card = faces[floor(random.random() * len(faces))]
            orders[car.id] = self.order(car, rival, road, lead, leg.left, card)
            if len(riders) > 1:
                orders |= self._crew_orders(Moment(car, rival, road, lead, leg.left))
        return orders

    def order(self, car: Car, rival: Car, road: Road, lead: int, left: int, card: str | None) -> Order:
        """All that goes with a card. The key holds only what `_drive` reads, so that it is often met again."""
        footing = self._setting.footing(road, car.id, car.wounds, rival.id, rival.wounds, "bold")
        body = car.people[car.wheel]
        far_off = (body.willpower or 1) + 1
        left = left if left < far_off else far_off
        key = (car.id, road, card, car.pool, footing.dice + car.carried - car.rattled, car.wheel, body, left)
        situation = (key, lead if left == 1 else None, car.wounds if body.motes else None)
        order = self._driving.get(situation)
        if order is None:
            order = self._driving[situation] = self._drive(Moment(car, rival, road, lead, left), card)
        return order

    def _crew_orders(self, moment: Moment) -> Orders:
        car = moment.car
        cues = self._cues(moment)
        key = (car.id, car.people, car.wheel, moment.road, bisect_left(self._reaches[car.id], moment.lead), cues)
        orders = self._jobs.get(key)
        if orders is None:
            orders = self._jobs[key] = self._work(moment, cues)
        return orders

    def _drive(self, moment: Moment, card_name: str | None) -> Order:
        """With no card, it is an escort's order."""
        car = moment.car
        road = moment.road
        rider = self._setting.riders[car.id][car.wheel]
        body = car.people[car.wheel]
        card = self._tables.manoeuvres[card_name] if card_name else None
        decisive = moment.left == 1 or bool(card and card.finishes)
        charm, motes = self._essence(rider, body, car.pool, decisive, moment)
        dice = self._dice(car, moment.rival, road) + rider.stunt + motes + (card.dice if card else 0)
        danger = road.ground.danger + (card.danger if card else 0)
        per_danger = self._tactics.shaky + self._tactics.styles.get(rider.person.style, STEADY).care
        if card is None:
            if dice < per_danger * danger:
                return Order(pool=car.pool)
            way: Way = "bold"
        else:
            way = self._way(moment, rider, dice, danger, per_danger, self._rules.ways(road, card_name))
            danger = eased_danger(danger, way, road.obstacle is not None, self._tables)
        at_risk = danger > 0 and dice < self._tactics.willpower_below
        willpower = body.willpower > 0 and (at_risk or decisive or 0 < moment.left <= body.willpower)
        return Order(
            manoeuvre=card_name,
            pool=car.pool,
            way=way,
            stunt=rider.stunt,
            willpower=willpower,
            motes=motes,
            charm=charm,
            block=card is None,
        )

    def _dice(self, car: Car, rival: Car, road: Road) -> int:
        """The bold way's, before any card."""
        own_wounds = self._setting.riders[car.id][car.wheel].penalties[car.people[car.wheel].hurt]
        return self._setting.bold_dice(road, car, rival) + own_wounds + car.carried - car.rattled

    def _way(self, moment: Moment, rider: Rider, dice: int, danger: int, per_danger: int, ways: tuple[Way, ...]) -> Way:
        side = rider.actor.side
        at_obstacle = moment.road.obstacle is not None
        has_willpower = moment.car.people[moment.car.wheel].willpower > 0
        # A point of Willpower is as good as a point less of Danger.
        felt = danger - has_willpower
        way: Way = "bold"
        if "careful" in ways and (
            dice < per_danger * felt or (moment.road.twist and favours_care(moment.road.twist, side))
        ):
            way = "careful"
            felt -= self._tables.obstacles.careful.danger
        if "ease off" in ways and felt > 0 and dice < per_danger * felt:
            way = "ease off"
        if moment.left == 1:
            spare = moment.lead - self._tables.lead.run_down
            if side == "pursuer" or spare <= lengths_given_up(way, at_obstacle, self._tables):
                return "bold"
        return way

    def _essence(self, rider: Rider, body: Body, pool: int, decisive: bool, moment: Moment) -> tuple[str | None, int]:
        """The first Charm that can do some good, or else the dice to buy."""
        for charm in rider.affordable(body.motes):
            idle = {"mends": 0} if not moment.car.wounds else {}
            if not moment.road.obstacle:
                idle["braced"] = False
            if worth(charm.effect.model_copy(update=idle), rider.actor.side) > 0:
                return charm.name, 0
        most = min(pool, body.motes // self._tables.crew.motes_a_die)
        return None, most if decisive else min(most, self._tactics.motes)

    def _cues(self, moment: Moment) -> Cues:
        car = moment.car
        rival = moment.rival
        stats = self._setting.stats
        tactics = self._tactics
        scrape = self._tables.units.scrape
        return Cues(
            ahead=self._dice(car, rival, moment.road) > self._dice(rival, car, moment.road),
            hurt=-stats[car.id].levels[car.wounds].penalty >= tactics.hurt and moment.left != 1,
            late=0 < moment.left <= tactics.late,
            exposed=stats[rival.id].cover <= tactics.exposed,
            frail=car.wounds + scrape >= stats[car.id].wrecked_at,
        )

    def _work(self, moment: Moment, cues: Cues) -> Orders:
        car = moment.car
        riders = self._setting.riders[car.id]
        holds = {"always": True, **asdict(cues)}
        orders = {}
        taken: list[str] = []
        for index in at_work(riders, car):
            rider = riders[index]
            body = car.people[index]
            orders[rider.actor.id] = Order()
            for option in self._preferred(self._rules.open_jobs(rider, moment.road, moment.lead, taken)):
                task = rider.tasks[option]
                if cues.frail and scrapes(task.job):
                    continue
                pool = rider.job_pool
                motes = min(pool, self._tactics.motes, body.motes)
                dice = pool + rider.stunt + motes + rider.numbers(body.hurt) + rider.penalties[body.hurt]
                if holds.get(self._job_cues.get(fold(option), "always")) and dice >= self._tactics.least_pool:
                    charm, motes = self._essence(rider, body, pool, False, moment)
                    orders[rider.actor.id] = Order(
                        job=option,
                        stunt=rider.stunt,
                        willpower=cues.late and body.willpower > 0,
                        motes=motes,
                        charm=charm,
                    )
                    taken.append(task.name)
                    break
        return orders

    def _preferred(self, options: list[str]) -> list[str]:
        order = list(self._job_cues)
        return sorted(options, key=lambda option: order.index(fold(option)) if fold(option) in order else len(order))
