"""The quick round: choose, help, roll, and move the coin."""

from collections.abc import Iterator, Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from kitgen.chase.contest import PURSUER, QUARRY, Contest, Figures
from kitgen.chase.game import Term
from kitgen.dice.mechanic import Attempt, Roll
from kitgen.engine.decisions import Decision, Dice, Orders
from kitgen.engine.steps import MOST_HIT_POINTS, Meter, MeterKind
from kitgen.rules.cast import Actor, Ending, Leg
from kitgen.rules.dice import Throw

AidName = Literal["help", "gamble"]
CauseName = Literal["move", "mishap", "pressed"]


class State(Struct, frozen=True):
    gap: int
    """The coin's space, from 0 at the nearest."""
    lost: tuple[int, int] = (0, 0)
    """Each driver's crossed boxes."""
    carried: tuple[int, int] = (0, 0)
    """What the last round's win does to each driver's roll."""
    winner: int | None = None
    """Of the last round."""
    helper: int = 0
    """Whose turn it is."""
    ending: Ending | None = None
    botched: bool = False
    route: None = None


class Order(Struct, frozen=True):
    move: str
    aid: AidName | None = None
    helper: int = 0
    skill: int = 0
    """The helper's rating in whatever they roll."""
    stunt: int = 0
    willpower: bool = False


class Chose(Struct, frozen=True):
    moves: tuple[str, str]


class Aided(Struct, frozen=True):
    aid: AidName
    attempt: Attempt
    roll: Roll


class Drove(Struct, frozen=True):
    attempt: Attempt
    roll: Roll
    printed: list[Term]
    added: list[Term]
    """What went into the card's figure, and what the table adds to it."""


class Moved(Struct, frozen=True):
    winner: int | None
    before: int
    after: int


class Hurt(Struct, frozen=True):
    side: int
    cause: CauseName
    dice: Throw | None
    boxes: int
    lost: int
    """In all."""


class Decided(Struct, frozen=True):
    """The finale is over."""

    winner: int | None
    gap: int
    caught: bool


Event = Chose | Aided | Drove | Moved | Hurt | Decided


DRIVE = "drive"
HELP = "help"
AIDS = ("help", "gamble", None)


class QuickRules:
    roll_kinds: Sequence[str] = (DRIVE, HELP)

    def __init__(self, contest: Contest) -> None:
        self.contest = contest
        self.face_worths: Sequence[int] = getattr(contest.mechanic, "face_worths", ())

    def rolls_of(self, state: State, actor: Actor) -> Sequence[str]:
        return (HELP,) if actor.is_passenger else (DRIVE,)

    def opening(self, first: Leg) -> State:
        return State(self.contest.start)

    def actors(self, state: State) -> Sequence[Actor]:
        drivers = self.contest.drivers
        return [*(driver.actor for driver in drivers), *(each.actor for driver in drivers for each in driver.helpers)]

    def steerer(self, state: State) -> Actor:
        return self.contest.drivers[QUARRY if state.winner is None else state.winner].actor

    def decisions(self, state: State, leg: Leg, orders: Orders) -> Iterator[Decision]:
        contest = self.contest
        for side in (QUARRY, PURSUER):
            yield Decision(contest.drivers[side].actor, "move", tuple(contest.rules.moves), secret=contest.rules.blind)
        driver = contest.drivers[contest.players]
        if helpers := driver.helpers:
            in_turn = tuple((state.helper + step) % len(helpers) for step in range(len(helpers)))
            if len(helpers) > 1:
                yield Decision(driver.actor, "helper", in_turn, optional=True)
            usual = helpers[orders[driver.actor.id].helper].rating
            others = (rating for rating in contest.mechanic.ratings if rating != usual)
            yield Decision(driver.actor, "skill", (usual, *others), optional=True)
            yield Decision(driver.actor, "aid", AIDS)
        if contest.game.most_stunt:
            yield Decision(driver.actor, "stunt", tuple(range(contest.game.most_stunt + 1)), optional=True)
            yield Decision(driver.actor, "willpower", (False, True), optional=True)

    def resolve(self, state: State, leg: Leg, orders: Orders, dice: Dice) -> tuple[State, Sequence[Event]]:
        played = _Round(self.contest, state, leg, orders, dice)
        return played.play(), played.events

    def gap(self, state: State) -> int:
        return state.gap

    def at_exit(self, state: State) -> Ending:
        return "caught" if state.gap <= self.contest.catch else "got_away"

    def carry_on(self, state: State, ending: Ending) -> None:
        return None

    def botched(self, state: State) -> bool:
        return state.botched

    def meters(self, state: State) -> Iterator[Meter]:
        contest = self.contest
        gap = contest.rules.gap
        yield Meter(
            "gap", contest.drivers[PURSUER].actor, "", gap.name, state.gap, len(gap.spaces) - 1, spaces=gap.spaces
        )
        on_foot = contest.setting.on_foot
        kind: MeterKind = "hp" if on_foot else "hull"
        for driver, lost in zip(contest.drivers, state.lost, strict=True):
            vehicle, crew, boxes = driver.entrant.actor, driver.entrant.crew, len(driver.track)
            name = crew.driver.name if on_foot and crew.driver else vehicle.name
            damage = crew.damage + sum(bool(box.label) for box in driver.track[:lost])  # Armour is not carried over.
            unit = contest.game.track_name
            if not driver.track[0].label:
                unit += " and armour"
            yield Meter(kind, vehicle, name, unit, boxes - lost, boxes, damage)
            for place, person in enumerate((None if on_foot else crew.driver, *crew.passengers)):
                if person:
                    most = person.hp or MOST_HIT_POINTS
                    yield Meter("hp", vehicle, person.name, "Health", None, most, place=place, at_first=person.hp_left)

    def with_meter(self, state: State, meter: Meter, value: int) -> State:
        if meter.kind == "gap":
            return replace(state, gap=value)
        lost = list(state.lost)
        lost[PURSUER if meter.vehicle.side == "pursuer" else QUARRY] = meter.most - value
        return replace(state, lost=tuple(lost), ending=_wreck(self.contest, lost))


def _wreck(contest: Contest, lost: Sequence[int]) -> Ending | None:
    """A quarry that is wrecked is caught, whatever has become of the pursuer."""
    if lost[QUARRY] == len(contest.drivers[QUARRY].track):
        return "quarry_wrecked"
    if lost[PURSUER] == len(contest.drivers[PURSUER].track):
        return "pursuer_wrecked"
    return None


def finale_edges(contest: Contest, gap: int) -> tuple[int, int]:
    """Returns each driver's edge in a finale that begins with the coin here."""
    if contest.rules.finale == "edge" and gap == 0:
        return 1, -1
    if contest.rules.finale == "edge" and gap == len(contest.rules.gap.spaces) - 1:
        return -1, 1
    return 0, 0


class _Round:
    def __init__(self, contest: Contest, state: State, leg: Leg, orders: Orders, dice: Dice) -> None:
        self.contest = contest
        self.rules = contest.rules
        self.state = state
        self.dice = dice
        self.is_finale = leg.left == 1
        self.card: Figures = contest.figures(leg)
        self.orders: list[Order] = [orders[driver.actor.id] for driver in contest.drivers]
        self.moves = [self.rules.moves[order.move] for order in self.orders]
        self.events: list[Event] = [Chose((self.orders[PURSUER].move, self.orders[QUARRY].move))]
        self.gap = state.gap
        self.lost = list(state.lost)
        self.helper = state.helper
        self.helped = False
        self.pressed: set[int] = set()

    def play(self) -> State:
        self._aid()
        rolls = [self._drive(PURSUER), self._drive(QUARRY)]
        winner = self.contest.players if self.contest.mechanic.ties_to_players else None
        if rolls[PURSUER].score != rolls[QUARRY].score:
            winner = PURSUER if rolls[PURSUER].score > rolls[QUARRY].score else QUARRY
        self._settle(winner)
        for side in (QUARRY, PURSUER):
            if self.moves[side].damage:
                self._hurt(side, "move")
            elif rolls[side].mishap:
                self._hurt(side, "mishap")
            elif side in self.pressed:
                self._hurt(side, "pressed")
        if ending := _wreck(self.contest, self.lost):
            return self._after(winner, ending, botched=not self.rules.damage)
        return self._after(winner, self._verdict(winner) if self.is_finale else None)

    def _aid(self) -> None:
        side = self.contest.players
        order = self.orders[side]
        driver = self.contest.drivers[side]
        if order.aid is None:
            return
        actor = driver.helpers[order.helper].actor
        modifier = self.dice.modifier(actor, HELP) + self.dice.modifier(driver.actor, HELP)
        if order.aid == "gamble":
            modifier += self.rules.gamble_bonus
        attempt = Attempt(actor, HELP, order.skill, modifier)
        roll = self.contest.mechanic.roll(attempt, self.dice)
        self.events.append(Aided(order.aid, attempt, roll))
        self.helper = (order.helper + 1) % len(driver.helpers)
        if order.aid == "help":
            self.helped = roll.passed
        else:
            self._move_coin(side if roll.passed else 1 - side, self.rules.gamble)

    def _drive(self, side: int) -> Roll:
        contest = self.contest
        driver = contest.drivers[side]
        order = self.orders[side]
        move = self.moves[side]
        helped = self.helped and side == contest.players
        added = [
            ("Damage", driver.penalty(self.lost[side])),
            ("Last win", self.state.carried[side]),
            ("Throw", self.rules.beating_bonus if move.beats == self.orders[1 - side].move else 0),
            ("Help", self.rules.help_bonus if helped else 0),
            ("Stunt", order.stunt),
            ("GM", self.dice.modifier(driver.actor, DRIVE)),
        ]
        edge = finale_edges(contest, self.gap)[side] if self.is_finale else 0
        if helped and not self.rules.help_bonus:
            edge = min(1, edge + 1)
        attempt = Attempt(
            driver.actor,
            DRIVE,
            figure=self.card.figures[side] + move.bonus,
            modifier=sum([amount for _, amount in added]),
            edge=edge,
            danger=self.card.hazard.danger,
            free=int(order.willpower),
        )
        roll = contest.mechanic.roll(attempt, self.dice)
        self.events.append(Drove(attempt, roll, [*self.card.sums[side], (order.move, move.bonus)], added))
        return roll

    def _settle(self, winner: int | None) -> None:
        if winner is None:
            self.events.append(Moved(None, self.gap, self.gap))
        elif not self.is_finale:
            self._move_coin(winner, self.moves[winner].gain)
        elif self.rules.finale == "double":
            self._move_coin(winner, 2 * self.moves[winner].gain)

    def _move_coin(self, winner: int, steps: int) -> None:
        before = self.gap
        wanted = before - steps if winner == PURSUER else before + steps
        self.gap = max(0, min(len(self.rules.gap.spaces) - 1, wanted))
        self.events.append(Moved(winner, before, self.gap))
        if self.gap == before and self.rules.damage:
            self.pressed.add(1 - winner)

    def _hurt(self, side: int, cause: CauseName) -> None:
        damage = self.card.hazard.damage
        boxes = self.dice.total(damage) if damage else 1
        self.lost[side] = min(self.lost[side] + boxes, len(self.contest.drivers[side].track))
        self.events.append(Hurt(side, cause, damage, boxes, self.lost[side]))

    def _verdict(self, winner: int | None) -> Ending:
        if self.rules.finale == "double":
            winner = None  # The coin decides.
        caught = self.gap <= self.contest.catch if winner is None else winner == PURSUER
        self.events.append(Decided(winner, self.gap, caught))
        return "caught" if caught else "got_away"

    def _after(self, winner: int | None, ending: Ending | None, botched: bool = False) -> State:
        carried = [0, 0]
        if winner is not None:
            carried[winner] = self.moves[winner].next_bonus
            carried[1 - winner] = self.moves[winner].rival_next_bonus
        return State(
            gap=self.gap,
            lost=(self.lost[PURSUER], self.lost[QUARRY]),
            carried=(carried[PURSUER], carried[QUARRY]),
            winner=winner,
            helper=self.helper,
            ending=ending,
            botched=botched,
        )
