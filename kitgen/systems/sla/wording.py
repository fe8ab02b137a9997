"""An SLA chase in words: its questions, its working and its tracks."""

from collections.abc import Iterator, Mapping, Sequence

from kitgen.engine.decisions import Decision, OptionId, RollRequest
from kitgen.engine.protocols import Event, Gauge
from kitgen.pieces.phrasebook import Phrasebook
from kitgen.pieces.words import joined, signed
from kitgen.rules.cast import Actor, Leg
from kitgen.rules.effects import effect_words
from kitgen.systems.sla.forks import favours
from kitgen.systems.sla.rules.expansions.altitude import MOVES
from kitgen.systems.sla.rules.expansions.heat import responses
from kitgen.systems.sla.rules.setting import Setting
from kitgen.systems.sla.rules.state import CONTROL, DRIVE, JOB, SHOT, Car, State, Tested
from kitgen.systems.sla.rules.terms import CAUGHT, LOST, band_name

EDGE_WORDS = {1: " with Advantage", 0: "", -1: " with Disadvantage"}
KEEP_WORDS = {1: ", keeping the lower", 0: "", -1: ", keeping the higher"}
OPTIONS: Mapping[str, Mapping[OptionId, str]] = {
    "ram": {False: "no", True: "yes"},
    "passenger": {False: "no", True: "yes"},
    "block": {None: "nobody"},
    "help": {None: "no"},
    "job": {None: "sit tight"},
    "aim": {None: "hold fire"},
    "climb": {step: move for move, step in MOVES.items()},
    "edge": {0: "normal", 1: "advantage", -1: "disadvantage"},
}
ROLLS: Mapping[str, str] = {DRIVE: "test", CONTROL: "control test", SHOT: "shot", JOB: "job"}


class SlaWording:
    def __init__(self, setting: Setting, afoot: Setting | None = None) -> None:
        """`afoot` is the setting once the quarry has bailed out."""
        self._setting = setting
        self._rules = setting.rules
        facts = {"setting": setting, "rules": setting.rules, "band_name": band_name, "effect_words": effect_words}
        self._say = Phrasebook("sla", facts)
        self._afoot = SlaWording(afoot) if afoot else None

    def _for(self, actor: Actor) -> "SlaWording":
        """A runner keeps their vehicle's id, under a name of their own."""
        afoot = self._afoot
        return afoot if afoot and afoot._setting.actors.get(actor.id) == actor else self

    def question(self, decision: Decision, state: State, leg: Leg) -> str:
        return f"{decision.actor.name}: {self._say.read('questions', dict[str, str])[decision.kind]}"

    def option(self, decision: Decision, option: OptionId) -> str:
        setting = self._for(decision.actor)._setting
        if decision.kind in ("block", "help") and isinstance(option, str):
            return setting.actors[option].name
        if decision.kind == "approach" and option == "floor-it":
            return setting.floor_it.lower()
        return OPTIONS.get(decision.kind, {}).get(option, str(option).lower())

    def way(self, way: Leg, state: State) -> str:
        setting = self._setting
        if setting.on_foot:
            road = f"tests {self._rules.skills[setting.road_skill(way)]}"
        else:
            road = f"{list(self._rules.speeds)[setting.speed_on(way, state.speed)]} speed"
        side = favours(setting, state, way)
        return f"{road}, favours the {side}" if side else road

    def roll(self, request: RollRequest) -> str:
        return f"{request.actor.name}, {ROLLS[request.kind]} at {request.target}%{KEEP_WORDS[request.edge]}"

    def amount(self, modifier: int) -> str:
        return f"{signed(modifier)}%"

    def working(self, happened: Sequence[Event]) -> list[str]:
        tester = next((event.actor for event in happened if isinstance(event, Tested)), None)
        wording = self._for(tester) if tester else self
        return wording._say.working(happened)

    def sums(self, happened: Sequence[Event], actor: Actor, kind: str | None) -> str:
        tests = (event for event in happened if isinstance(event, Tested) and event.actor.id == actor.id)
        return next((self._say.text("sums", e=test) for test in tests if kind in (None, test.kind)), "")

    def gauges(self, state: State, leg: Leg | None = None) -> list[Gauge]:
        if state.bailed_out and self._afoot:
            return self._afoot.gauges(state)
        bands = tuple(map(band_name, range(CAUGHT, LOST + 1)))
        alone = len(state.pursuers) == 1
        gauges = [
            Gauge("Band" if alone else self._name(car), bands, car.band - CAUGHT, is_gap=True)
            for car in state.pursuers
            if car.hull
        ]
        if not self._setting.on_foot:
            gauges.append(Gauge("Speed", tuple(self._rules.speeds), self._setting.speed_on(leg or Leg(), state.speed)))
        return [*gauges, *map(self._damage_gauge, state.cars), *self._expansion_gauges(state)]

    def _name(self, car: Car) -> str:
        return self._setting.actors[car.id].name

    def _damage_gauge(self, car: Car) -> Gauge:
        stats = self._setting.stats[car.id]
        left = f"{car.hull} of {stats.vehicle.hull}"
        health = car.hull / stats.vehicle.hull
        carried = [f"{signed(car.carried)}% next round"] if car.carried else []
        if self._setting.on_foot:
            note = ", ".join([f"{left} hit points", *carried])
            return Gauge(self._name(car), ("Running", "Down"), int(not car.hull), note, damage_to=car.id, health=health)
        ailments = [name for name, has_it in (("hobbled", car.hobbled), ("shaken", car.shaken)) if has_it]
        notes = [f"Hull {left}", *ailments, *carried]
        for person, hit_points in zip(self._setting.occupants[car.id].people, car.health, strict=False):
            if person and hit_points is not None:
                notes.append(f"{person.name} {hit_points} hp" if hit_points else f"{person.name} down")
        conditions = tuple(self._setting.condition_names)
        return Gauge(
            self._name(car), conditions, stats.condition[car.hull], ", ".join(notes), damage_to=car.id, health=health
        )

    def _expansion_gauges(self, state: State) -> Iterator[Gauge]:
        options = self._setting.options
        for escort in state.hunted[1:]:
            if escort.hull:
                yield Gauge(self._name(escort), ("In position", "Trailing"), escort.band)
        for car in state.cars if "altitude" in options else ():
            if car.running and (highest := self._setting.stats[car.id].ceiling):
                yield Gauge(self._name(car), tuple(self._rules.altitude.strata)[: highest + 1], car.stratum)
        if "heat" in options:
            law = responses(self._rules)
            in_force = joined(name for name, response in law if response.at <= state.heat)
            if in_force and self._rules.heat.blame:
                in_force += f", after the {state.blamed}"
            hottest = max(response.at for _, response in law)
            yield Gauge("Heat", tuple(map(str, range(hottest + 1))), state.heat, in_force)
