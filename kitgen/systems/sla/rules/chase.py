"""The SLA rules bound to one chase."""

from collections.abc import Iterator, Sequence

from kitgen.engine.decisions import Decision, Orders
from kitgen.engine.dice import Dice
from kitgen.engine.protocols import Event
from kitgen.rules.cast import Actor, Cast
from kitgen.rules.chase import Ending, Leg
from kitgen.rules.errors import UsageError
from kitgen.systems.sla.rules.expansions import EXPANSIONS
from kitgen.systems.sla.rules.round import play_round
from kitgen.systems.sla.rules.setting import Setting
from kitgen.systems.sla.rules.state import Car, Choice, Roll, State
from kitgen.systems.sla.rules.terms import APPROACHES, BANDS, ENGAGED, WAYS
from kitgen.systems.sla.rules.vehicle import SlaVehicle
from kitgen.systems.sla.rules.vehicle_stats import VehicleStats

UNMAPPED_SPEED = 1
"""Off the map, crashes happen at Street speed."""
NO_OR_YES = (False, True)
EDGES = (0, 1, -1)


class SlaRules:
    def __init__(self, setting: Setting, cast: Cast[SlaVehicle], start: str) -> None:
        most = setting.rules.convoy.most_a_side
        if max(len(cast.pursuers), len(cast.hunted)) > most:
            raise UsageError(f"a convoy has at most {most} vehicles a side, counting the quarry; name fewer")
        for entrant in cast.entrants:
            setting.enter(entrant.actor, VehicleStats(entrant.vehicle, setting.rules, setting.options, setting.on_foot))
        self.setting = setting
        self.cast = cast
        self.expansions = [expansion(setting) for name, expansion in EXPANSIONS.items() if name in setting.options]
        self.roll_kinds: Sequence[str] = [Roll.DRIVE]
        if not setting.on_foot:
            self.roll_kinds = [Roll.DRIVE, Roll.CONTROL, *([Roll.SHOT] if "weapons" in setting.options else [])]
        self._pursuers = tuple(Car(each.actor.id, each.vehicle.hull, BANDS.index(start)) for each in cast.pursuers)
        self._hunted = tuple(Car(each.actor.id, each.vehicle.hull) for each in cast.hunted)

    def opening(self, first: Leg) -> State:
        unmapped = min(UNMAPPED_SPEED, len(self.setting.speeds) - 1)
        return State(self._pursuers, self._hunted, self.setting.speed_on(first, unmapped))

    def actors(self, state: State) -> list[Actor]:
        return [self.setting.actors[car.id] for car in state.cars if car.running]

    def steerer(self, state: State) -> Actor:
        return self.setting.actors[state.quarry.id]

    def decisions(self, state: State, leg: Leg, orders: Orders) -> Iterator[Decision]:
        """The quarry's side declares first."""
        for car in state.hunted + state.pursuers:
            if car.running:
                yield from self._drivers_decisions(state, leg, car)
                for expansion in self.expansions:
                    yield from expansion.decisions(state, leg, car)

    def _drivers_decisions(self, state: State, leg: Leg, car: Car) -> Iterator[Decision]:
        actor = self.setting.actors[car.id]
        if leg.obstacle:
            yield Decision(actor, Choice.WAY, WAYS)
            yield Decision(actor, Choice.PASSENGER, NO_OR_YES, optional=True)
        elif car not in state.hunted[1:]:
            yield Decision(actor, Choice.APPROACH, APPROACHES)
            if self.may_ram(state, leg, car):
                yield Decision(actor, Choice.RAM, NO_OR_YES)
        yield Decision(actor, Choice.EDGE, EDGES, optional=True)

    def may_ram(self, state: State, leg: Leg, car: Car) -> bool:
        return state.gap(car) == ENGAGED and not self.setting.on_foot and leg.road is not None

    def resolve(self, state: State, leg: Leg, orders: Orders, dice: Dice) -> tuple[State, list[Event]]:
        return play_round(self.setting, state, leg, orders, dice, self.expansions)

    def at_exit(self, state: State) -> Ending:
        reach = max((expansion.exit_band(state) for expansion in self.expansions), default=ENGAGED)
        return "run_down" if state.nearest.band <= reach else "got_away"

    def botched(self, state: State) -> bool:
        return False
