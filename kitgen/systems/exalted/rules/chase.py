"""An Exalted chase, behind the Chase protocol."""

from collections.abc import Sequence

from kitgen.pieces.words import signed
from kitgen.rules.chase import Ask, Ending, Gauge, Leg
from kitgen.rules.dice import Dice
from kitgen.rules.errors import UsageError
from kitgen.rules.kit import Kit, Rulebook
from kitgen.rules.obstacle import Condition
from kitgen.systems.exalted.phrases import wound
from kitgen.systems.exalted.policy import menus, takes_care, upper_hand
from kitgen.systems.exalted.rules.checks import difficulty, opening_speed
from kitgen.systems.exalted.rules.report import tested
from kitgen.systems.exalted.rules.state import PREDATOR, PREY, SIDE_NAMES, WHO, Car, Choice, Choices, State
from kitgen.systems.exalted.rules.tables import NO_ROLL, ExaltedTables
from kitgen.systems.exalted.rules.turn import Referee
from kitgen.systems.exalted.rules.vehicle import ExaltedVehicle
from kitgen.systems.exalted.rules.vehicle_stats import VehicleStats

ExaltedRulebook = Rulebook[ExaltedVehicle, ExaltedTables]
ExaltedKit = Kit[ExaltedVehicle, ExaltedTables]

CALM = Condition(name="Calm")
MOST_POOL = 13
"""An Attribute, an Ability and a speciality, all at their highest."""
WAYS, NO_OR_YES = ("bold", "careful"), ("no", "yes")
ASK_CARD, ASK_STUNT, ASK_WAY, ASK_JOB = (
    tuple(question.format(who) for who in WHO)
    for question in ("{}'s manoeuvre", "{}'s stunt dice", "{}'s way through", "Does a passenger help the {}")
)


class ExaltedChase(Referee):
    def __init__(
        self,
        rulebook: ExaltedRulebook,
        pursuers: Sequence[ExaltedVehicle],
        quarry: Sequence[ExaltedVehicle],
        lead: int,
        conditions: Condition = CALM,
    ) -> None:
        rules = rulebook.rules
        super().__init__(rules, conditions, "skid" in rulebook.options)
        if not 0 <= lead <= rules.lead.most:
            raise UsageError(f"a Lead of {lead} is off the track; use 0 to {rules.lead.most}")
        hunters, hunted = (tuple(Car(VehicleStats(vehicle, rules)) for vehicle in side) for side in (pursuers, quarry))
        self.start = State(hunters, hunted, lead, opening_speed(hunters[0].machine, hunted[0].machine, rules))
        self.menus = [[menus(rules, side, sheltered) for side in SIDE_NAMES] for sheltered in (False, True)]
        # Both lists count from 1, so that an answer's place in a numbered list is its number of dice.
        self.pools = _numbers(max(MOST_POOL, rules.drivers.pool))[1:]
        self.stunts = (*_numbers(rules.dice.most_stunt)[1:], "0")

    @classmethod
    def of(cls, kit: ExaltedKit) -> "ExaltedChase":
        if not kit.start.isdecimal():
            raise UsageError(f"'{kit.start}' is not a Lead; use 0 to {kit.rules.lead.most}")
        pursuers, quarry = map(kit.vehicle, kit.pursuers), map(kit.vehicle, (kit.quarry, *kit.escorts))
        return cls(kit, list(pursuers), list(quarry), int(kit.start), kit.conditions)

    def opening(self, first: Leg) -> State:
        return self.start

    def steer(self, state: State, ways: Sequence[Leg], planned: int, ask: Ask) -> int:
        """The Prey keeps to its plan, until a side wins the forks and takes the terrain that suits it."""
        side, pick = PREY if state.router is None else state.router, planned
        if state.router is not None:
            own, other = state.cars[side], state.cars[1 - side]
            hands = [upper_hand(own, other, self.checks.terrain_of(way), self.rules) for way in ways]
            pick = planned if hands[planned] == max(hands) else hands.index(max(hands))
        labels = [way.label for way in ways]
        answer = ask(f"The {WHO[side]} picks the way", labels, labels[pick])
        return pick if answer == labels[pick] else labels.index(answer)

    def choose(self, state: State, leg: Leg, dice: Dice, ask: Ask) -> Choices:
        """Both cards are picked before any other question is put."""
        hunter, hunted = self.menus[self.sheltered(leg)]
        (answers, faces), (their_answers, their_faces) = hunter[state.lead], hunted[state.lead]
        first = ask(ASK_CARD[PREDATOR], answers, faces[int(dice.chance() * len(faces))])
        second = ask(ASK_CARD[PREY], their_answers, their_faces[int(dice.chance() * len(their_faces))])
        way = WAYS[takes_care(self.checks.terrain_of(leg), leg.obstacle, self.rules)] if leg.obstacle else None
        return (
            self._details(PREDATOR, first, state.pursuers[0].pool, leg, way, ask),
            self._details(PREY, second, state.quarry[0].pool, leg, way, ask),
        )

    def _details(self, side: int, card: str, pool: int, leg: Leg, way: str | None, ask: Ask) -> Choice:
        """A driver's Wits + Drive is asked for once, and any other pool whenever an obstacle tests it."""
        if card == NO_ROLL:
            return Choice(None, pool)
        if (test := tested(leg)) != "drive" or not pool:
            question = f"{WHO[side]}'s {self.rules.obstacles.tests[test]}"
            pool = int(ask(question, self.pools, str(pool or self.rules.drivers.pool)))
        careful = way is not None and ask(ASK_WAY[side], WAYS, way) == "careful"
        helped = way is not None and ask(ASK_JOB[side], NO_OR_YES, "no") == "yes"
        return Choice(card, pool, careful, int(ask(ASK_STUNT[side], self.stunts, "0")), helped)

    def at_exit(self, state: State) -> Ending:
        return "run_down" if state.lead <= self.rules.lead.run_down else "got_away"

    def gauges(self, state: State) -> list[Gauge]:
        rules = self.rules
        pace = f"{state.speed * rules.speed.mph} mph, difficulty {difficulty(state.speed, rules)}"
        return [
            Gauge("Lead", _numbers(rules.lead.most), state.lead, f"{state.lead * rules.lead.yards} yards"),
            Gauge("Chase Speed", _numbers(rules.speed.most), state.speed, pace),
            *(_health(who, car) for who, car in zip(WHO, state.cars, strict=True)),
        ]


def _numbers(most: int) -> tuple[str, ...]:
    return tuple(map(str, range(most + 1)))


def _health(who: str, car: Car) -> Gauge:
    spaces = ("Unhurt", *map(wound, car.machine.health), "Out")
    notes = [car.machine.name, f"Max Speed {car.level.max_speed}"]
    notes += [f"rattled {signed(-car.rattled)}"] * bool(car.rattled) + ["has skidded"] * car.skidded
    return Gauge(who, spaces, car.wounds, ", ".join(notes))
