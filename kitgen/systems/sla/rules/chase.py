"""The SLA rules bound to one chase."""

from collections import Counter
from collections.abc import Sequence

from kitgen.rules.chase import Ask, Ending, Gauge, Leg, follow_policy
from kitgen.rules.dice import Dice
from kitgen.rules.errors import UsageError
from kitgen.rules.obstacle import RoadName
from kitgen.systems.sla.policy import order_for
from kitgen.systems.sla.rules.expansions import EXPANSIONS
from kitgen.systems.sla.rules.round import play_round
from kitgen.systems.sla.rules.scene import Scene, Setting
from kitgen.systems.sla.rules.state import Car, Order, Orders, State
from kitgen.systems.sla.rules.terms import BANDS, CAUGHT, ENGAGED, LOST, band_name
from kitgen.systems.sla.rules.vehicle import SlaVehicle
from kitgen.systems.sla.rules.vehicle_stats import VehicleStats

UNMAPPED_SPEED = 1
"""Off the map, crashes happen at Street speed."""


class SlaChase:
    def __init__(
        self, setting: Setting, pursuers: Sequence[SlaVehicle], hunted: Sequence[SlaVehicle], start: str
    ) -> None:
        self.setting = setting
        most = setting.rules.convoy.most_a_side
        if max(len(pursuers), len(hunted)) > most:
            raise UsageError(f"a convoy has at most {most} vehicles a side, counting the quarry; name fewer")
        self.expansions = [expansion(setting) for name, expansion in EXPANSIONS.items() if name in setting.options]
        vehicles = [*pursuers, *hunted]
        twins, seen = Counter(vehicle.name for vehicle in vehicles), Counter[str]()
        cars = []
        for index, vehicle in enumerate(vehicles):
            seen[vehicle.name] += 1
            name = f"{vehicle.name} {seen[vehicle.name]}" if twins[vehicle.name] > 1 else vehicle.name
            machine = VehicleStats(vehicle, setting.rules, setting.options, setting.on_foot)
            cars.append(Car(name, machine, vehicle.hull, BANDS.index(start) if index < len(pursuers) else ENGAGED))
        self.pursuers, self.hunted = tuple(cars[: len(pursuers)]), tuple(cars[len(pursuers) :])
        self._usual_orders: dict[tuple[State, RoadName | None, bool, bool], Orders] = {}

    def opening(self, first: Leg) -> State:
        unmapped = min(UNMAPPED_SPEED, len(self.setting.speeds) - 1)
        return State(self.pursuers, self.hunted, self.setting.speed_on(first, unmapped))

    def steer(self, state: State, ways: Sequence[Leg], planned: int, ask: Ask) -> int:
        labels = [way.label for way in ways]
        return labels.index(ask(f"{state.quarry.name}: which way?", labels, labels[planned]))

    def choose(self, state: State, leg: Leg, dice: Dice, ask: Ask) -> Orders:
        """The policy rolls no dice and never reads a card, so its orders for a position are worked out once."""
        if ask is not follow_policy:
            return self._orders(state, leg, ask)
        position = state, leg.road, self.setting.sheltered(leg), leg.obstacle is None
        return self._usual_orders.get(position) or self._usual_orders.setdefault(
            position, self._orders(state, leg, ask)
        )

    def _orders(self, state: State, leg: Leg, ask: Ask) -> Orders:
        hunted = tuple([self._order(state, leg, car, False, ask) for car in state.hunted])
        return Orders(tuple([self._order(state, leg, car, True, ask) for car in state.pursuers]), hunted)

    def _order(self, state: State, leg: Leg, car: Car, pursuing: bool, ask: Ask) -> Order:
        if not car.running:
            return Order()
        order = order_for(self.setting, state, leg, car, pursuing, ask)
        for expansion in self.expansions:
            order = expansion.choose(state, leg, car, order, ask)
        return order

    def play_round(self, state: State, leg: Leg, choices: Orders, dice: Dice) -> tuple[State, Scene]:
        return play_round(self.setting, state, leg, choices, dice, self.expansions)

    def at_exit(self, state: State) -> Ending:
        reach = max((expansion.exit_band(state) for expansion in self.expansions), default=ENGAGED)
        return "run_down" if state.nearest.band <= reach else "got_away"

    def gauges(self, state: State) -> list[Gauge]:
        setting, spaces = self.setting, tuple(map(band_name, range(CAUGHT, LOST + 1)))
        alone = len(state.pursuers) == 1
        gauges = [Gauge("Band" if alone else car.name, spaces, car.band + 1) for car in state.pursuers if car.hull]
        if not setting.on_foot:
            gauges.append(Gauge("Speed", tuple(setting.rules.speeds), state.speed))
        for car in state.pursuers + state.hunted:
            left = f"{car.hull} of {car.machine.vehicle.hull}"
            if setting.on_foot:
                gauges.append(Gauge(car.name, ("Running", "Down"), int(not car.hull), f"{left} hit points"))
            else:
                note = f"Hull {left}" + ", hobbled" * car.hobbled + ", shaken" * car.shaken
                gauges.append(Gauge(car.name, tuple(setting.condition_names), car.machine.condition[car.hull], note))
        return gauges + [gauge for expansion in self.expansions for gauge in expansion.gauges(state)]
