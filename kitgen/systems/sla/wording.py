"""An SLA chase in words: its questions, its working and its tracks."""

from collections.abc import Iterator, Mapping, Sequence

from kitgen.engine.decisions import Decision, OptionId, RollRequest
from kitgen.engine.protocols import Event, Gauge
from kitgen.pieces.words import joined, signed
from kitgen.rules.cast import Actor
from kitgen.rules.chase import Leg
from kitgen.rules.effect_words import effect_words
from kitgen.systems.sla.forks import favours
from kitgen.systems.sla.rules import events
from kitgen.systems.sla.rules.expansions.altitude import MOVES, ceiling
from kitgen.systems.sla.rules.expansions.heat import responses
from kitgen.systems.sla.rules.setting import Setting
from kitgen.systems.sla.rules.state import Car, Choice, Roll, State
from kitgen.systems.sla.rules.terms import BANDS, CAUGHT, LOST, band_name

EDGE_WORDS = {1: " with Advantage", 0: "", -1: " with Disadvantage"}
KEEP_WORDS = {1: ", keeping the lower", 0: "", -1: ", keeping the higher"}
RIVALS = {"pursuer": "quarry", "quarry": "pursuer"}
QUESTIONS: Mapping[str, str] = {
    Choice.APPROACH: "approach?",
    Choice.WAY: "which way through?",
    Choice.RAM: "ram on a win?",
    Choice.PASSENGER: "does somebody do the card's job?",
    Choice.BLOCK: "block whom?",
    Choice.AIM: "shoot at what?",
    Choice.CLIMB: "height?",
    Choice.EDGE: "an edge from the GM?",
    Choice.HELP: "help a friend instead?",
    Choice.JOB: "which job?",
}
OPTIONS: Mapping[str, Mapping[OptionId, str]] = {
    Choice.RAM: {False: "no", True: "yes"},
    Choice.PASSENGER: {False: "no", True: "yes"},
    Choice.BLOCK: {None: "nobody"},
    Choice.HELP: {None: "no"},
    Choice.JOB: {None: "sit tight"},
    Choice.AIM: {None: "hold fire"},
    Choice.CLIMB: {step: move for move, step in MOVES.items()},
    Choice.EDGE: {0: "normal", 1: "advantage", -1: "disadvantage"},
}
ROLLS: Mapping[str, str] = {Roll.DRIVE: "test", Roll.CONTROL: "control test", Roll.SHOT: "shot", Roll.JOB: "job"}


class SlaWording:
    def __init__(self, setting: Setting, afoot: Setting | None = None) -> None:
        """`afoot` is the setting once the quarry has bailed out."""
        self._setting = setting
        self._rules = setting.rules
        self._afoot = SlaWording(afoot) if afoot else None

    def _for(self, actor: Actor) -> "SlaWording":
        """A runner keeps their vehicle's id, under a name of their own."""
        afoot = self._afoot
        return afoot if afoot and afoot._setting.actors.get(actor.id) == actor else self

    def question(self, decision: Decision, state: State, leg: Leg) -> str:
        return f"{decision.actor.name}: {QUESTIONS[decision.kind]}"

    def option(self, decision: Decision, option: OptionId) -> str:
        setting = self._for(decision.actor)._setting
        if decision.kind in (Choice.BLOCK, Choice.HELP) and isinstance(option, str):
            return setting.actors[option].name
        if decision.kind == Choice.APPROACH and option == "floor-it":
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

    def working(self, happened: Sequence[Event]) -> list[str]:
        tester = next((event.actor for event in happened if isinstance(event, events.Tested)), None)
        wording = self._for(tester) if tester else self
        return [sentence for event in happened if (sentence := wording._sentence(event))]

    def sums(self, happened: Sequence[Event], actor: Actor, kind: str | None) -> str:
        tests = (event for event in happened if isinstance(event, events.Tested) and event.actor.id == actor.id)
        return next((_sums(test) for test in tests if kind in (None, test.kind)), "")

    def _sentence(self, event: Event) -> str:
        match event:
            case events.Tested():
                return _tested(event)
            case events.Shifted():
                return _shifted(event)
            case events.Collided():
                return self._collided(event)
            case events.GapMoved(twist, pursuer, band):
                return f"{twist.title()}: before anybody chooses, {pursuer.name} is at {band_name(band)}."
            case events.TookEffect(actor, source, effect):
                said = effect_words(effect, self._setting.units, rival=f"the {RIVALS[actor.side]}")
                return said and f"{source}, for {actor.name}: {said}."
            case events.Scraped(actor, dice, rolled, harm):
                return f"{actor.name} is scraped: {rolled} ({dice}){self._harm(harm)}"
            case events.Mended(actor, dice, rolled, hull):
                return f"{actor.name} is patched up: {rolled} ({dice}). {self._hull_word} {hull}."
            case events.WentDown(name):
                return f"{name} is down."
            case events.TookWheel(passenger, vehicle):
                return f"{passenger.name} takes the wheel of {vehicle.name}."
            case events.Driverless(vehicle):
                return f"Nobody can drive {vehicle.name}, and it is wrecked."
            case events.BailedOut(runner, chasers):
                return f"{runner} bails out and runs, chased on foot by {joined(chasers)}."
            case events.Blamed(side):
                return f"The law now blames the {side}."
            case events.CutOff(name):
                return f"The law responds with {name}, which cuts the pursuers off: each drops a band, as far as Far."
            case events.Rammed(rammer, target):
                return f"{rammer.name} wins, and rams {target.name}."
            case events.BoxedIn(quarry):
                return f"{quarry.name} is boxed in."
            case events.Blocked(escort, pursuer):
                return f"{escort.name} blocks {pursuer.name}."
            case events.Barged(pursuer, escort):
                return f"{pursuer.name} barges {escort.name} aside."
            case events.FellBehind(escort):
                return f"{escort.name} is trailing, and cannot block next round."
            case events.ChangedHeight(actor, climbed, stratum):
                return f"{actor.name} {'climbs' if climbed else 'dives'} to {stratum}."
            case events.Cleared(actor, obstacle, met):
                instead = f", and meets {met.name}: {met.text}" if met else "."
                return f"{actor.name} clears {obstacle.name}{instead}"
            case events.Fell(actor, stratum, dice, rolled, harm):
                return f"{actor.name} falls from {stratum}: {rolled} ({dice}){self._harm(harm)}"
            case events.OutOfReach(shooter, band):
                return f"{shooter.name} has no weapon that reaches and bears at {BANDS[band]}."
            case events.Hit(target, dice, rolled, harm):
                return f"{target.name} is hit: {rolled} ({dice}){self._harm(harm)}"
            case events.Hobbled(target, dice, rolled, armour, harm):
                sums = f"{rolled} ({dice}) − {armour} armour, × {self._rules.fire.drive_damage} = {harm.damage}"
                return f"{target.name} is hobbled: {sums}{self._harm(harm)}"
            case events.OccupantHit(target, dice, rolled, armour):
                return f"Someone in {target.name} is hit: {rolled} ({dice}) − {armour} armour = {rolled - armour}."
            case events.HeatRose(heat, causes):
                return f"Heat rises to {heat} for {joined(causes)}."
            case events.LawResponded(name):
                response = self._rules.heat.responses[name]
                joins = f" {response.joins.name} joins the chase at {response.band}." if response.joins else ""
                return f"The law responds with {name}. {response.text}{joins}"
        raise TypeError(f"no words for {event!r}")

    def _collided(self, event: events.Collided) -> str:
        what = "crashes head-on" if event.head_on else "takes a glancing collision"
        if self._setting.on_foot:
            what = "falls"
        dice = str(event.dice)
        if event.fumbled:
            dice += " doubled" if "double-damage" in self._setting.options else ", the higher of two"
        for_size = f" + {event.for_size} for size" if event.for_size else ""
        return f"{event.actor.name} {what}: {event.rolled} ({dice}){for_size}{self._harm(event.harm, event.braced)}"

    @property
    def _hull_word(self) -> str:
        return "Hit points" if self._setting.on_foot else "Hull"

    def _harm(self, harm: events.Harm, halved: bool = False) -> str:
        """The end of a sentence that began with the damage rolled."""
        on_foot = self._setting.on_foot
        said = (f" − {harm.armour} armour" if harm.armour else "") + (", halved" if halved else "")
        if said:
            said += f" = {harm.damage}"
        said += f". {self._hull_word} {harm.hull}"
        if harm.new_condition:
            said += ", and down" if on_foot else f", now {harm.new_condition}"
        if harm.to_each_occupant:
            said += f". Each occupant takes {harm.to_each_occupant}"
        return said + "."

    def gauges(self, state: State) -> list[Gauge]:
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
            gauges.append(Gauge("Speed", tuple(self._rules.speeds), state.speed))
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
        notes = [f"Hull {left}", *["hobbled"] * car.hobbled, *["shaken"] * car.shaken, *carried]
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
            if car.running and (highest := ceiling(self._setting.stats[car.id])):
                yield Gauge(self._name(car), tuple(self._rules.altitude.strata)[: highest + 1], car.stratum)
        if "heat" in options:
            law = responses(self._rules)
            in_force = joined(name for name, response in law if response.at <= state.heat)
            if in_force and self._rules.heat.blame:
                in_force += f", after the {state.blamed}"
            hottest = max(response.at for _, response in law)
            yield Gauge("Heat", tuple(map(str, range(hottest + 1))), state.heat, in_force)


def _sums(test: events.Tested) -> str:
    (base, skill), *modifiers = test.parts
    sums = "".join(f" {signed(amount)} {reason}" for amount, reason in modifiers if amount)
    total = f" = {test.target}%" if sums or base != test.target else ""
    return f"{skill} {base}%{sums}{total}{EDGE_WORDS[test.edge]}"


def _tested(test: events.Tested) -> str:
    other = "" if test.set_aside in (None, test.roll) else f" (not {test.set_aside:02})"
    return f"{test.actor.name}, {test.purpose}: {_sums(test)}. Rolls {test.roll:02}{other}: {test.tier.name.title()}."


def _shifted(shift: events.Shifted) -> str:
    why = f"{shift.winner.name} wins" if shift.winner else "Netting out" if shift.at_obstacle else "Nobody wins"
    whose = "the band" if shift.alone else shift.pursuer.name
    change = "holds at" if shift.after == shift.before else f"moves from {band_name(shift.before)} to"
    return f"{why}: {whose} {change} {band_name(shift.after)}."
