"""An Exalted chase in words: its questions, its working and its tracks."""

from collections.abc import Mapping, Sequence

from kitgen.engine.decisions import Decision, OptionId, RollRequest
from kitgen.engine.protocols import Event, Gauge
from kitgen.pieces.words import counted, signed
from kitgen.rules.cast import Actor
from kitgen.rules.chase import Leg
from kitgen.systems.exalted.phrases import dice, lengths, wound
from kitgen.systems.exalted.rules import events
from kitgen.systems.exalted.rules.dice_sums import difficulty, lengths_given_up, upper_hand
from kitgen.systems.exalted.rules.riders import UNNAMED
from kitgen.systems.exalted.rules.setting import Setting
from kitgen.systems.exalted.rules.state import Car, Choice, Roll, State
from kitgen.systems.exalted.rules.tables import NO_ROLL
from kitgen.systems.exalted.working import Working, capital

QUESTIONS: Mapping[str, str] = {
    Choice.MANOEUVRE: "{who}'s manoeuvre",
    Choice.POOL: "{who}'s {pool}",
    Choice.WAY: "{who}'s way through",
    Choice.STUNT: "{who}'s stunt dice",
    Choice.PASSENGER: "Does a passenger help the {who}?",
    Choice.WILLPOWER: "{who} spends Willpower, for one success",
    Choice.MOTES: "The dice that {who} buys with motes",
    Choice.CHARM: "{who}'s Charm",
    Choice.JOB: "{who}'s job",
    Choice.BLOCK: "Does the {who} block?",
}
NOTHING: Mapping[str, str] = {Choice.MANOEUVRE: NO_ROLL, Choice.JOB: "Sit tight"}


def _numbers(most: int) -> tuple[str, ...]:
    return tuple(map(str, range(most + 1)))


class ExaltedWording:
    def __init__(self, setting: Setting) -> None:
        self._setting = setting
        self._rules = setting.rules
        self._working = Working(setting)

    def _who(self, actor: Actor) -> str:
        return self._setting.titles.get(actor.id, actor.name)

    def question(self, decision: Decision, state: State, leg: Leg) -> str:
        rules = self._rules
        pool = rules.obstacles.tests["drive"]
        question = capital(QUESTIONS[decision.kind].format(who=self._who(decision.actor), pool=pool))
        if decision.kind == Choice.WAY and "ease off" in decision.options:
            lost = lengths(lengths_given_up("ease off", leg.obstacle is not None, rules))
            question += f" (ease off: Danger 0, lose {lost})"
        return question

    def option(self, decision: Decision, option: OptionId) -> str:
        if isinstance(option, bool):
            return "yes" if option else "no"
        if decision.kind == Choice.WAY and option == "bold" and "careful" not in decision.options:
            return "push on"
        return NOTHING.get(decision.kind, "none") if option is None else str(option)

    def way(self, way: Leg, state: State) -> str:
        road = self._setting.road(way)
        stats = self._setting.stats
        predator = stats[state.nearest.id].levels[state.nearest.wounds]
        prey = stats[state.prey.id].levels[state.prey.wounds]
        hand = upper_hand(predator, prey, road.ground)
        favours = f"the {'Predator' if hand > 0 else 'Prey'} by {dice(abs(hand))}" if hand else "neither"
        return f"{road.terrain.title()} terrain, which favours {favours}"

    def roll(self, request: RollRequest) -> str:
        if request.kind == Roll.JOB:
            return f"{request.actor.name}'s job"
        return f"The {self._who(request.actor)}'s Drive check"

    def working(self, happened: Sequence[Event]) -> list[str]:
        return [sentence for event in happened for sentence in self._working.sentences(event)]

    def sums(self, happened: Sequence[Event], actor: Actor, kind: str | None) -> str:
        """Nobody rolls twice in a turn, so the kind does not matter."""
        rolls = (event for event in happened if isinstance(event, events.Checked | events.JobRolled))
        return next((self._working.sums(roll) for roll in rolls if roll.actor.id == actor.id), "")

    def gauges(self, state: State) -> list[Gauge]:
        rules = self._rules
        pace = f"{state.speed * rules.speed.mph} mph, difficulty {difficulty(state.speed, rules)}"
        return [
            *map(self._lead, state.pursuers),
            Gauge("Chase Speed", _numbers(rules.speed.most), state.speed, pace),
            *map(self._health, state.cars),
        ]

    def _lead(self, car: Car) -> Gauge:
        lead = self._rules.lead
        label = capital(self._setting.titles[car.id].replace("Predator", "Lead"))
        return Gauge(label, _numbers(lead.most), car.lead, f"{car.lead * lead.yards} yards", is_gap=True)

    def _health(self, car: Car) -> Gauge:
        stats = self._setting.stats[car.id]
        notes = [stats.name, f"Max Speed {stats.levels[car.wounds].max_speed}", f"pool {car.pool}"]
        driver = car.people[car.wheel]
        if driver.willpower:
            notes.append(f"Willpower {driver.willpower}")
        if driver.motes:
            notes.append(counted(driver.motes, "mote"))
        if car.rattled:
            notes.append(f"rattled {signed(-car.rattled)}")
        if car.carried:
            notes.append(f"next check {signed(car.carried)}")
        if car.skidded:
            notes.append("has skidded")
        for rider, body in zip(self._setting.riders[car.id], car.people, strict=True):
            name = "driver" if rider.person is UNNAMED else rider.person.name
            if body.hurt:
                notes.append(f"{name} down" if body.hurt >= rider.down_at else f"{name} hurt {body.hurt}")
        spaces = ("Unhurt", *map(wound, stats.health), "Out")
        health = 1 - car.wounds / (len(spaces) - 1)
        return Gauge(
            capital(self._setting.titles[car.id]), spaces, car.wounds, ", ".join(notes), damage_to=car.id, health=health
        )
