"""An Exalted chase in words: its questions, its working and its tracks."""

from collections.abc import Mapping, Sequence

from kitgen.engine.decisions import Decision, OptionId, RollRequest
from kitgen.engine.protocols import Event, Gauge
from kitgen.pieces.phrasebook import Phrasebook
from kitgen.pieces.words import capital, counted, signed
from kitgen.rules.cast import Actor, Leg
from kitgen.rules.effects import effect_words
from kitgen.systems.exalted import phrases
from kitgen.systems.exalted.phrases import dice, lengths, wound
from kitgen.systems.exalted.rules.dice_sums import difficulty, lengths_given_up, upper_hand
from kitgen.systems.exalted.rules.riders import UNNAMED
from kitgen.systems.exalted.rules.setting import Setting
from kitgen.systems.exalted.rules.state import JOB, OTHER_DICE, Car, Checked, JobRolled, State
from kitgen.systems.exalted.rules.tables import NO_ROLL

NOTHING: Mapping[str, str] = {"manoeuvre": NO_ROLL, "job": "Sit tight"}


def _numbers(most: int) -> tuple[str, ...]:
    return tuple(map(str, range(most + 1)))


class ExaltedWording:
    def __init__(self, setting: Setting) -> None:
        self._setting = setting
        self._rules = setting.rules
        facts = {
            "setting": setting,
            "rules": setting.rules,
            "units": phrases.ExaltedUnits(setting.rules),
            "several": len(setting.cast.pursuers) > 1,
            "say": phrases,
            "who": self._who,
            "rider_name": self._rider_name,
            "parts_of": self._parts_of,
            "effect_words": effect_words,
        }
        self._say = Phrasebook("exalted", facts)

    def _rider_name(self, vehicle: Actor, place: int) -> str:
        person = self._setting.riders[vehicle.id][place].person
        return f"The {self._who(vehicle)}’s driver" if person is UNNAMED else person.name

    def _parts_of(self, check: Checked) -> list[tuple[str, int]]:
        """Returns all that is added to a driver's own pool."""
        cards = self._rules.manoeuvres
        parts = list(check.footing)
        if name := check.order.manoeuvre:
            parts.append((name, cards[name].dice))
            if check.rivals_card:
                parts.append((f"{cards[name].style} beats {cards[check.rivals_card].style}", check.style))
        return [*parts, *check.effects, *zip(OTHER_DICE, check.others, strict=True)]

    def _who(self, actor: Actor) -> str:
        return self._setting.titles.get(actor.id, actor.name)

    def question(self, decision: Decision, state: State, leg: Leg) -> str:
        rules = self._rules
        question = capital(self._say.read("questions", dict[str, str], name=self._who(decision.actor))[decision.kind])
        if decision.kind == "way" and "ease off" in decision.options:
            lost = lengths(lengths_given_up("ease off", leg.obstacle is not None, rules))
            question += f" (ease off: Danger 0, lose {lost})"
        return question

    def option(self, decision: Decision, option: OptionId) -> str:
        if isinstance(option, bool):
            return "yes" if option else "no"
        if decision.kind == "way" and option == "bold" and "careful" not in decision.options:
            return "push on"
        return NOTHING.get(decision.kind, "none") if option is None else str(option)

    def way(self, way: Leg, state: State) -> str:
        road = self._setting.road(way)
        hand = upper_hand(self._setting.level(state.nearest), self._setting.level(state.prey), road.ground)
        favours = f"the {'Predator' if hand > 0 else 'Prey'} by {dice(abs(hand))}" if hand else "neither"
        return f"{road.terrain.title()} terrain, which favours {favours}"

    def roll(self, request: RollRequest) -> str:
        if request.kind == JOB:
            return f"{request.actor.name}'s job"
        return f"The {self._who(request.actor)}'s Drive check"

    def amount(self, modifier: int) -> str:
        return phrases.signed_dice(modifier)

    def working(self, happened: Sequence[Event]) -> list[str]:
        return self._say.working(happened)

    def sums(self, happened: Sequence[Event], actor: Actor, kind: str | None) -> str:
        """Nobody rolls twice in a turn, so the kind does not matter."""
        for event in happened:
            if isinstance(event, Checked | JobRolled) and event.actor.id == actor.id:
                return self._say.text("sums" if isinstance(event, Checked) else "job_sums", e=event)
        return ""

    def gauges(self, state: State, leg: Leg | None = None) -> list[Gauge]:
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
