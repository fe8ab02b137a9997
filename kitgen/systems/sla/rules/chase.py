"""The SLA rules bound to one chase."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from kitgen.chase.full_rules import Note
from kitgen.engine.decisions import Decision, Dice, Orders
from kitgen.engine.protocols import Event
from kitgen.engine.steps import Meter
from kitgen.rules.cast import Actor, Cast, Ending, Entrant, Leg
from kitgen.rules.errors import UsageError
from kitgen.rules.person import Person
from kitgen.systems.sla.rules.expansions import EXPANSIONS
from kitgen.systems.sla.rules.round import ending_of, play_round
from kitgen.systems.sla.rules.setting import Setting
from kitgen.systems.sla.rules.state import CONTROL, DRIVE, JOB, SHOT, Car, State
from kitgen.systems.sla.rules.tables import SlaKit
from kitgen.systems.sla.rules.terms import APPROACHES, BANDS, CAUGHT, ENGAGED, MOVES_WITH_FLOOR_IT, WAYS
from kitgen.systems.sla.rules.vehicle import SlaVehicle
from kitgen.systems.sla.rules.vehicle_stats import runner_for

BAIL_OUT = "bail-out"
FOOT_OPTIONS = ("surge", "double-damage", "convoy")
"""The options that go on applying."""
UNMAPPED_SPEED = 1
"""Off the map, crashes happen at Street speed."""
NO_OR_YES = (False, True)
EDGES = (0, 1, -1)
GAPS = ("Caught", *BANDS)
BAILS_OUT_WHEN: tuple[Ending, ...] = ("quarry_wrecked", "run_down")


def runner_place(setting: Setting, vehicle: Actor) -> int:
    """Who runs from a vehicle, as an index of its people: the quarry's driver, or a pursuer's fastest aboard."""
    occupants = setting.occupants[vehicle.id]
    if vehicle.side == "quarry":
        return 0
    places = [0, *(passenger.place for passenger in occupants.passengers if passenger.aboard)]
    return max(places, key=lambda place: occupants.stats[place].skill("agility"))


def runner_from(setting: Setting, vehicle: Actor) -> Entrant[SlaVehicle]:
    place = runner_place(setting, vehicle)
    occupants = setting.occupants[vehicle.id]
    person = occupants.people[place] or Person.model_construct(name=f"{vehicle.name[:60]}’s driver")
    ratings = {str(skill): rating for skill, rating in occupants.stats[place].ratings.items()}
    runner = runner_for(person.model_copy(update=ratings), setting.rules)
    return Entrant(replace(vehicle, name=person.name), vehicle.side, runner)


def bail_out(state: State, driving: Setting, afoot: Setting) -> tuple[State, Note] | None:
    """The chase on foot, if the quarry is fit to run and somebody is there to follow."""
    head_start = BANDS.index(driving.rules.foot.head_start)

    def on_foot(car: Car, band: int) -> Car:
        left = car.health[runner_place(driving, driving.actors[car.id])] if car.health else None
        return Car(car.id, afoot.stats[car.id].vehicle.hull if left is None else left, band)

    quarry = on_foot(state.quarry, state.quarry.band)
    runners = (on_foot(car, max(car.band, head_start)) for car in state.pursuers if car.running)
    chasers = tuple(runner for runner in runners if runner.hull)
    if not quarry.hull or not chasers:
        return None
    runner, *following = (afoot.actors[each.id].name for each in (quarry, *chasers))
    event = Note("BailedOut", {"runner": runner, "chasers": following})
    return State(chasers, (quarry,), state.speed, bailed_out=True), event


class SlaRules:
    face_worths: Sequence[int] = ()

    def __init__(self, setting: Setting, cast: Cast[SlaVehicle], start: str) -> None:
        self.setting = setting
        self.cast = cast
        self._pursuers = tuple(setting.enter(each, BANDS.index(start)) for each in cast.pursuers)
        self._hunted = tuple(setting.enter(each) for each in cast.hunted)
        self.expansions = [expansion(setting) for name, expansion in EXPANSIONS.items() if name in setting.options]
        rolls = {
            DRIVE: True,
            CONTROL: not setting.on_foot,
            SHOT: "weapons" in setting.options,
            JOB: setting.has_passengers,
        }
        self.roll_kinds: Sequence[str] = [kind for kind, is_made in rolls.items() if is_made]
        self.afoot = self._afoot(start) if BAIL_OUT in setting.options else None
        """The rules that take over once the quarry has bailed out."""
        most = setting.rules.convoy.most_a_side
        if max(len(cast.pursuers), len(cast.hunted)) > most and not setting.after_bailing_out:
            what = "runners" if setting.on_foot else "vehicles"
            raise UsageError(f"a convoy has at most {most} {what} a side, counting the quarry; name fewer")

    @classmethod
    def of(cls, kit: SlaKit) -> "SlaRules":
        setting = Setting(kit.rules, kit.options, kit.conditions, on_foot=kit.on_foot, law=kit.law)
        return cls(setting, kit.cast(), kit.start)

    def _afoot(self, start: str) -> "SlaRules":
        driving = self.setting
        options = [option for option in driving.options if option in FOOT_OPTIONS]
        setting = Setting(driving.rules, options, driving.tonight, on_foot=True, after_bailing_out=True)
        chasers = tuple(runner_from(driving, actor) for actor in driving.actors.values() if actor.side == "pursuer")
        return SlaRules(setting, Cast(chasers, (runner_from(driving, self.cast.hunted[0].actor),)), start)

    def in_force(self, state: State) -> "SlaRules":
        return self.afoot if state.bailed_out and self.afoot else self

    def opening(self, first: Leg) -> State:
        unmapped = min(UNMAPPED_SPEED, len(self.setting.speeds) - 1)
        return State(self._pursuers, self._hunted, self.setting.speed_on(first, unmapped))

    def actors(self, state: State) -> list[Actor]:
        setting = self.in_force(state).setting
        running = [car for car in state.cars if car.running]
        crews = (setting.occupants[car.id].at_work(car.health, car.wheel) for car in running)
        return [*(setting.actors[car.id] for car in running), *(each.actor for crew in crews for each in crew)]

    def rolls_of(self, state: State, actor: Actor) -> list[str]:
        return [kind for kind in self.in_force(state).roll_kinds if (kind == JOB) == actor.is_passenger]

    def steering(self, state: State) -> Car:
        """A twist's promise comes first, and then a pursuer that has just gained ground."""
        if state.next_fork:
            return state.nearest if state.next_fork == "pursuer" else state.quarry
        return state.car(state.gainer) if state.gainer else state.quarry

    def steerer(self, state: State) -> Actor:
        return self.in_force(state).setting.actors[self.steering(state).id]

    def decisions(self, state: State, leg: Leg, orders: Orders) -> Iterator[Decision]:
        """The quarry's side declares first, and each driver before their passengers."""
        rules = self.in_force(state)
        state = rules.setting.arrive(state, leg)
        for car in state.hunted + state.pursuers:
            if car.running:
                yield from rules._drivers_decisions(state, leg, car, orders)
                yield from rules._passengers_decisions(state, leg, car, orders)

    def _drivers_decisions(self, state: State, leg: Leg, car: Car, orders: Orders) -> Iterator[Decision]:
        setting = self.setting
        actor = setting.actors[car.id]
        if friends := self.friends(state, car):
            yield Decision(actor, "help", (None, *(friend.id for friend in friends)))
        if not (friends and orders[car.id].help):
            if leg.obstacle:
                if setting.rules.two_ways:
                    yield Decision(actor, "way", WAYS)
                if setting.rules.passenger_bonus and not setting.occupants[car.id].passengers:
                    yield Decision(actor, "passenger", NO_OR_YES, optional=True)
            elif car not in state.hunted[1:]:
                yield Decision(actor, "approach", MOVES_WITH_FLOOR_IT if setting.rules.floor_it_bonus else APPROACHES)
                if self.may_ram(state, leg, car):
                    yield Decision(actor, "ram", NO_OR_YES)
            for expansion in self.expansions:
                yield from expansion.decisions(state, leg, car)
        yield Decision(actor, "edge", EDGES, optional=True)

    def _passengers_decisions(self, state: State, leg: Leg, car: Car, orders: Orders) -> Iterator[Decision]:
        """Two in one vehicle cannot do the same job."""
        occupants = self.setting.occupants[car.id]
        taken = set()
        for passenger in occupants.at_work(car.health, car.wheel):
            jobs = occupants.open_jobs(passenger, state.gap(car), leg.obstacle)
            if free := [job for job in jobs if job not in taken]:
                yield Decision(passenger.actor, "job", (None, *free))
                taken.add(orders[passenger.actor.id].job)

    def friends(self, state: State, car: Car) -> list[Car]:
        """Whom a runner may help: any other pursuer, or an escort's quarry."""
        if not self.setting.on_foot or not self.setting.rules.foot.help_bonus:
            return []
        if car in state.pursuers:
            return [other for other in state.pursuers if other.running and other is not car]
        return [] if car is state.quarry else [state.quarry]

    def may_ram(self, state: State, leg: Leg, car: Car) -> bool:
        setting = self.setting
        return setting.rules.rams and state.gap(car) == ENGAGED and not setting.on_foot and leg.road is not None

    def resolve(self, state: State, leg: Leg, orders: Orders, dice: Dice) -> tuple[State, list[Event]]:
        rules = self.in_force(state)
        return play_round(rules.setting, state, leg, orders, dice, rules.expansions)

    def at_exit(self, state: State) -> Ending:
        reach = max((expansion.exit_band(state) for expansion in self.in_force(state).expansions), default=ENGAGED)
        return "run_down" if state.nearest.band <= reach else "got_away"

    def carry_on(self, state: State, ending: Ending) -> tuple[State, Event] | None:
        if self.afoot is None or state.bailed_out or ending not in BAILS_OUT_WHEN:
            return None
        return bail_out(state, self.setting, self.afoot.setting)

    def gap(self, state: State) -> int:
        return state.nearest.band

    def botched(self, state: State) -> bool:
        return False

    def meters(self, state: State) -> Iterator[Meter]:
        setting = self.in_force(state).setting
        for car in state.cars:
            actor, occupants = setting.actors[car.id], setting.occupants[car.id]
            full = setting.stats[car.id].vehicle.hull
            if car.hull and car in state.pursuers:
                yield Meter("gap", actor, actor.name, "Band", car.band - CAUGHT, len(BANDS), spaces=GAPS)
            if setting.on_foot:
                yield Meter(
                    "hp", actor, (occupants.driver or actor).name, "Hit points", car.hull, full, full - car.hull
                )
            else:
                yield Meter("hull", actor, actor.name, "Hull", car.hull, full, full - car.hull)
            for place, person in enumerate(occupants.people):
                if person and (place or not setting.on_foot):
                    left = car.health[place] if car.health else None
                    most = person.hp or setting.rules.people.hit_points
                    yield Meter("hp", actor, person.name, "Hit points", left, most, place=place)

    def with_meter(self, state: State, meter: Meter, value: int) -> State:
        car = state.car(meter.vehicle.id)
        if meter.kind == "gap":
            car = replace(car, band=value + CAUGHT)
        elif meter.place is None:
            car = replace(car, hull=value)
        else:
            car = replace(car, health=(*car.health[: meter.place], value, *car.health[meter.place + 1 :]))
            if car.health[car.wheel] == 0:
                relief = self.setting.occupants[car.id].relief_driver(car.health)
                car = replace(car, wheel=relief.place) if relief else replace(car, hull=0)
        state = state.with_car(car)
        return replace(state, ending=ending_of(state))
