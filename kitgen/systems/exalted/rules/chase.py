"""The Exalted rules bound to one chase."""

from collections.abc import Iterator, Sequence

from kitgen.engine.decisions import Decision, Orders
from kitgen.engine.dice import Dice
from kitgen.engine.protocols import Event
from kitgen.rules.cast import Actor
from kitgen.rules.chase import Ending, Leg
from kitgen.rules.errors import UsageError
from kitgen.rules.kit import Kit, Rulebook
from kitgen.rules.values import SideName
from kitgen.systems.exalted.rules.dice_sums import opening_speed
from kitgen.systems.exalted.rules.setting import Setting
from kitgen.systems.exalted.rules.state import Car, Choice, Roll, State
from kitgen.systems.exalted.rules.tables import ExaltedTables
from kitgen.systems.exalted.rules.turn import play_turn
from kitgen.systems.exalted.rules.vehicle import ExaltedVehicle
from kitgen.systems.exalted.rules.vehicle_stats import Level

ExaltedRulebook = Rulebook[ExaltedVehicle, ExaltedTables]
ExaltedKit = Kit[ExaltedVehicle, ExaltedTables]

MOST_POOL = 50
WAYS = ("bold", "careful")
NO_OR_YES = (False, True)


class ExaltedRules:
    roll_kinds: Sequence[str] = tuple(Roll)

    def __init__(self, setting: Setting, lead: int) -> None:
        tables = setting.rules
        if not 0 <= lead <= tables.lead.most:
            raise UsageError(f"a Lead of {lead} is off the track; use 0 to {tables.lead.most}")
        self.setting = setting
        self.start = State(
            pursuers=tuple(Car(each.actor.id, tables.drivers.pool, lead) for each in setting.cast.pursuers),
            hunted=tuple(Car(each.actor.id, tables.drivers.pool) for each in setting.cast.hunted),
            speed=opening_speed(list(setting.stats.values()), tables),
        )

    @classmethod
    def of(cls, kit: ExaltedKit) -> "ExaltedRules":
        if not kit.start.isdecimal():
            raise UsageError(f"'{kit.start}' is not a Lead; use 0 to {kit.rules.lead.most}")
        return cls(Setting(kit.rules, kit.cast(), kit.options, kit.conditions), int(kit.start))

    def opening(self, first: Leg) -> State:
        return self.start

    def actors(self, state: State) -> list[Actor]:
        return [self.setting.actors[car.id] for car in state.cars]

    def level(self, car: Car) -> Level:
        return self.setting.stats[car.id].levels[car.wounds]

    def steerer(self, state: State) -> Actor:
        return self.setting.actors[(state.nearest if state.router == "pursuer" else state.prey).id]

    def playable(self, side: SideName, lead: int, sheltered: bool) -> list[str]:
        """The cards that a side may pick."""
        hand = self.setting.rules.hand(side)
        return [name for name, card in hand.items() if card.lead.holds(lead) and not (sheltered and card.finishes)]

    def decisions(self, state: State, leg: Leg, orders: Orders) -> Iterator[Decision]:
        """Both cards are picked before anything else."""
        for actor in self.actors(state):
            cards = self.playable(actor.side, state.lead, self.setting.sheltered(leg))
            yield Decision(actor, Choice.MANOEUVRE, (*cards, None), secret=True)
        for car in state.cars:
            if orders[car.id].manoeuvre:
                yield from self._details(car, leg)

    def _details(self, car: Car, leg: Leg) -> Iterator[Decision]:
        actor = self.setting.actors[car.id]
        if leg.obstacle:
            yield Decision(actor, Choice.WAY, WAYS)
            yield Decision(actor, Choice.PASSENGER, NO_OR_YES, optional=True)
        other_pools = (pool for pool in range(1, MOST_POOL + 1) if pool != car.pool)
        yield Decision(actor, Choice.POOL, (car.pool, *other_pools), optional=True)
        yield Decision(actor, Choice.STUNT, tuple(range(self.setting.rules.dice.most_stunt + 1)), optional=True)

    def resolve(self, state: State, leg: Leg, orders: Orders, dice: Dice) -> tuple[State, list[Event]]:
        return play_turn(self.setting, state, leg, orders, dice)

    def at_exit(self, state: State) -> Ending:
        return "run_down" if state.lead <= self.setting.rules.lead.run_down else "got_away"

    def carry_on(self, state: State, ending: Ending) -> None:
        """Nobody leaves their car."""

    def botched(self, state: State) -> bool:
        return state.botched
