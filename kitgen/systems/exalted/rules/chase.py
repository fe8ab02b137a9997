"""The Exalted rules bound to one chase."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from kitgen.engine.decisions import Decision, Dice, Orders
from kitgen.engine.protocols import Event
from kitgen.engine.steps import Meter
from kitgen.rules.cast import Actor, Ending, Entrant, Leg
from kitgen.rules.district import EMPTY_PLANS
from kitgen.rules.errors import UsageError
from kitgen.rules.kit import Kit, Rulebook
from kitgen.rules.values import SideName
from kitgen.systems.exalted.rules.dice_sums import Road, opening_speed
from kitgen.systems.exalted.rules.riders import UNNAMED, Rider, at_work, fit_to_drive
from kitgen.systems.exalted.rules.setting import Setting
from kitgen.systems.exalted.rules.state import DRIVE, JOB, Body, Car, Order, State, Way
from kitgen.systems.exalted.rules.tables import ExaltedTables
from kitgen.systems.exalted.rules.turn import play_turn
from kitgen.systems.exalted.rules.vehicle import ExaltedVehicle

ExaltedRulebook = Rulebook[ExaltedVehicle, ExaltedTables]
ExaltedKit = Kit[ExaltedVehicle, ExaltedTables]

MOST_POOL = 50
NO_OR_YES = (False, True)


class ExaltedRules:
    def __init__(self, setting: Setting, lead: int) -> None:
        tables = setting.rules
        if not 0 <= lead <= tables.lead.most:
            raise UsageError(f"a Lead of {lead} is off the track; use 0 to {tables.lead.most}")
        self.setting = setting
        self.roll_kinds: Sequence[str] = (DRIVE, JOB) if setting.crewed else (DRIVE,)
        self.face_worths: Sequence[int] = setting.scoring.worth
        stagger = tables.convoy.stagger
        self.start = State(
            pursuers=tuple(
                self._fresh(entrant, min(lead + index * stagger, tables.lead.most))
                for index, entrant in enumerate(setting.cast.pursuers)
            ),
            hunted=tuple(self._fresh(entrant, 0) for entrant in setting.cast.hunted),
            speed=opening_speed(list(setting.stats.values()), tables),
        )

    @classmethod
    def of(cls, kit: ExaltedKit) -> "ExaltedRules":
        if not kit.start.isdecimal():
            raise UsageError(f"'{kit.start}' is not a Lead; use 0 to {kit.rules.lead.most}")
        setting = Setting(kit.rules, kit.cast(), kit.options, kit.conditions, kit.players, kit.plan not in EMPTY_PLANS)
        return cls(setting, int(kit.start))

    def _fresh(self, entrant: Entrant[ExaltedVehicle], lead: int) -> Car:
        crew = self.setting.rules.crew
        stats = self.setting.stats[entrant.actor.id]
        wounds = entrant.crew.damage
        if wounds >= stats.wrecked_at:
            raise UsageError(f"the {stats.name} is a wreck at {wounds} wounds; use 0 to {stats.wrecked_at - 1}")
        driver, *passengers = self.setting.riders[entrant.actor.id]
        people = (driver.fresh(crew.willpower), *(each.fresh(0) for each in passengers))
        return Car(entrant.actor.id, driver.drive, lead, wounds, people=people)

    def opening(self, first: Leg) -> State:
        return self.start

    def actors(self, state: State) -> list[Actor]:
        drivers = [self.setting.actors[car.id] for car in state.cars]
        riders = self.setting.riders
        return drivers + [riders[car.id][index].actor for car in state.cars for index in at_work(riders[car.id], car)]

    def rolls_of(self, state: State, actor: Actor) -> list[str]:
        return [JOB if actor.is_passenger else DRIVE]

    def steerer(self, state: State) -> Actor:
        return self.setting.actors[(state.nearest if state.steering == "pursuer" else state.prey).id]

    def playable(self, side: SideName, lead: int, sheltered: bool) -> list[str]:
        """The cards that a side may pick."""
        hand = self.setting.rules.hand(side)
        return [name for name, card in hand.items() if card.lead.holds(lead) and not (sheltered and card.finishes)]

    def ways(self, road: Road, manoeuvre: str | None) -> tuple[Way, ...]:
        """Easing off is offered only where there is Danger for it to take away."""
        tables = self.setting.rules
        danger = road.ground.danger + (tables.manoeuvres[manoeuvre].danger if manoeuvre else 0)
        if not (road.obstacle and tables.two_ways):
            return ("bold", "ease off") if tables.ease_off and danger else ("bold",)
        if tables.ease_off and danger > tables.obstacles.careful.danger:
            return ("bold", "careful", "ease off")
        return ("bold", "careful")

    def open_jobs(self, rider: Rider, road: Road, lead: int, taken: Sequence[str] = ()) -> list[str]:
        """What a passenger may pick, when others in the vehicle have `taken` some jobs."""
        is_near = lead <= self.setting.rules.units.near
        return [
            option
            for option, task in rider.tasks.items()
            if task.name not in taken
            and task.job.is_open(road.obstacle, is_near)
            and (not task.target or lead <= rider.gun.reach)
        ]

    def decisions(self, state: State, leg: Leg, orders: Orders) -> Iterator[Decision]:
        """Every card is picked before anything else."""
        setting = self.setting
        road = setting.road(leg)
        leads = [(car, road.lead(lead)) for car, _, lead in state.pairings()]
        for car, lead in leads:
            actor = setting.actors[car.id]
            if car.id not in setting.escorts:
                cards = self.playable(actor.side, lead, setting.sheltered(leg))
                yield Decision(actor, "manoeuvre", (*cards, None), secret=True)
        for car, lead in leads:
            if car.id in setting.escorts:
                yield Decision(setting.actors[car.id], "block", NO_OR_YES)
            if orders[car.id].manoeuvre or orders[car.id].block:
                yield from self._driving(car, road, orders[car.id])
            yield from self._jobs(car, road, lead, orders)

    def _driving(self, car: Car, road: Road, order: Order) -> Iterator[Decision]:
        actor = self.setting.actors[car.id]
        riders = self.setting.riders[car.id]
        if order.manoeuvre and len(ways := self.ways(road, order.manoeuvre)) > 1:
            yield Decision(actor, "way", ways)
        if road.obstacle and len(riders) == 1 and self.setting.rules.dice.passenger:
            yield Decision(actor, "passenger", NO_OR_YES, optional=True)
        other_pools = (pool for pool in range(1, MOST_POOL + 1) if pool != car.pool)
        yield Decision(actor, "pool", (car.pool, *other_pools), optional=True)
        yield from self._efforts(actor, riders[car.wheel], car.people[car.wheel], car.pool)

    def _jobs(self, car: Car, road: Road, lead: int, orders: Orders) -> Iterator[Decision]:
        riders = self.setting.riders[car.id]
        taken: list[str] = []
        for index in at_work(riders, car):
            rider = riders[index]
            options = self.open_jobs(rider, road, lead, taken)
            if not options:
                continue
            yield Decision(rider.actor, "job", (None, *options))
            if picked := orders[rider.actor.id].job:
                taken.append(rider.tasks[picked].name)
                yield from self._efforts(rider.actor, rider, car.people[index], rider.job_pool)

    def _efforts(self, actor: Actor, rider: Rider, body: Body, pool: int) -> Iterator[Decision]:
        """What anybody may put into a roll."""
        tables = self.setting.rules
        if tables.dice.most_stunt and not rider.person.extras:
            yield Decision(actor, "stunt", tuple(range(tables.dice.most_stunt + 1)), optional=True)
        if body.willpower:
            yield Decision(actor, "willpower", NO_OR_YES, optional=True)
        if most := min(pool, body.motes // tables.crew.motes_a_die):
            yield Decision(actor, "motes", tuple(range(most + 1)), optional=True)
        if charms := rider.affordable(body.motes):
            yield Decision(actor, "charm", (None, *(charm.name for charm in charms)), optional=True)

    def resolve(self, state: State, leg: Leg, orders: Orders, dice: Dice) -> tuple[State, list[Event]]:
        return play_turn(self.setting, state, leg, orders, dice)

    def at_exit(self, state: State) -> Ending:
        return "run_down" if state.lead <= self.setting.rules.lead.run_down else "got_away"

    def carry_on(self, state: State, ending: Ending) -> None:
        """Nobody leaves their car."""

    def gap(self, state: State) -> int:
        return state.lead

    def botched(self, state: State) -> bool:
        return state.botched

    def meters(self, state: State) -> Iterator[Meter]:
        for car in state.cars:
            actor, full = self.setting.actors[car.id], self.setting.stats[car.id].wrecked_at
            if car in state.pursuers:
                yield Meter("gap", actor, actor.name, "Lead", car.lead, self.setting.rules.lead.most)
            yield Meter("hull", actor, actor.name, "Health levels", full - car.wounds, full, car.wounds)
            for place, rider in enumerate(self.setting.riders[car.id]):
                if rider.person is not UNNAMED:
                    left = rider.down_at - car.people[place].hurt
                    yield Meter("hp", actor, rider.person.name, "Health levels", left, rider.down_at, place=place)

    def with_meter(self, state: State, meter: Meter, value: int) -> State:
        car = state.car(meter.vehicle.id)
        if meter.kind == "gap":
            return state.with_car(replace(car, lead=value))
        if meter.place is None:
            car = replace(car, wounds=meter.most - value)
        else:
            body = replace(car.people[meter.place], hurt=meter.most - value)
            car = replace(car, people=(*car.people[: meter.place], body, *car.people[meter.place + 1 :]))
        riders = self.setting.riders[car.id]
        able = fit_to_drive(riders, car.people)
        if able and car.wheel not in able:
            car = replace(car, wheel=able[0], pool=riders[able[0]].drive)
        state = state.with_car(car)
        if able and car.wounds < self.setting.stats[car.id].wrecked_at:
            return state
        if car is state.prey or state.pursuers == (car,):
            return replace(state, ending="quarry_wrecked" if car is state.prey else "pursuer_wrecked")
        return state.with_car(car, drop=True)
