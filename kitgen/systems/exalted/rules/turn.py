"""One turn of a chase, as a pure function of the state, the choices and the dice."""

from kitgen.rules.chase import Ending, Leg
from kitgen.rules.dice import Dice
from kitgen.rules.obstacle import Condition
from kitgen.systems.exalted.rules.checks import Checks
from kitgen.systems.exalted.rules.report import Blow, Check, Turn, tested
from kitgen.systems.exalted.rules.state import FAVOUR, PREDATOR, PREY, Car, Choices, State
from kitgen.systems.exalted.rules.tables import ExaltedTables, Manoeuvre

Cards = tuple[Manoeuvre | None, Manoeuvre | None]
BOTH = (PREDATOR, PREY)
WRECK_OF: tuple[Ending, Ending] = ("pursuer_wrecked", "quarry_wrecked")
FINISH_BY: tuple[Ending, Ending] = ("caught", "lost")


class Referee:
    """The rules of a turn, under one set of tables, conditions and options."""

    def __init__(self, rules: ExaltedTables, conditions: Condition, skid: bool) -> None:
        self.rules, self.skid = rules, skid
        self.checks = Checks(rules, conditions)
        self.scoring = self.checks.scoring

    def sheltered(self, leg: Leg) -> bool:
        return 0 < leg.number <= self.rules.sheltered_stretches

    def play_round(self, state: State, leg: Leg, choices: Choices, dice: Dice) -> tuple[State, Turn]:
        deck, (first, second) = self.rules.manoeuvres, choices
        cards = (deck.get(first.manoeuvre or ""), deck.get(second.manoeuvre or ""))
        cars, terrain = state.cars, self.checks.terrain_of(leg)
        rise, fall = (
            self.speed_change(cards[0], cars[0], state.speed),
            self.speed_change(cards[1], cars[1], state.speed),
        )
        speed = state.speed + (rise if (abs(rise), rise) >= (abs(fall), fall) else fall)
        checks = (
            self.checks.roll(PREDATOR, cars, choices, terrain, leg.obstacle, speed, dice),
            self.checks.roll(PREY, cars, choices, terrain, leg.obstacle, speed, dice),
        )
        turn = Turn(self.rules, state, leg, terrain, choices, speed, checks)
        if checks[0].botched or checks[1].botched:
            self._botches(turn, dice)
        if not turn.crashed:
            self._drive_on(turn, cards, dice)
        turn.after = self._settle(turn, cards)
        return turn.after, turn

    def speed_change(self, card: Manoeuvre | None, car: Car, speed: int) -> int:
        if card is None or card.speed <= 0:
            return max(card.speed, -speed) if card else 0
        level, most = car.level, self.rules.speed.most
        ceiling = most if card.strain else min(most, level.max_speed)
        return max(0, min(card.speed, level.acceleration, ceiling - speed))

    def _botches(self, turn: Turn, dice: Dice) -> None:
        botched = [side for side in BOTH if turn.checks[side].botched]
        turn.skids = tuple(side for side in botched if self.skid and not turn.before.cars[side].skidded)
        turn.crashed = tuple(side for side in botched if side not in turn.skids)
        for side in turn.crashed:
            self._strike(turn, side, "the crash", turn.speed, dice)

    def _drive_on(self, turn: Turn, cards: Cards, dice: Dice) -> None:
        """The winner's manoeuvre, the Lengths paid, and the wear on the engines."""
        rules, (predator, prey) = self.rules, turn.checks
        turn.passed = passed = (_passes(predator, prey), _passes(prey, predator))
        if passed[0] != passed[1]:
            turn.winner = side = PREY if passed[1] else PREDATOR
            if card := cards[side]:
                self._take_effect(turn, side, card, dice)
                if card.finishes:
                    return
        speed = max(0, turn.speed - rules.skid.speed) if turn.skids else turn.speed
        for side, car in enumerate(turn.before.cars):
            card, loss = cards[side], -FAVOUR[side]
            if card is None:
                turn.shifts += ((side, "conceding", loss * rules.lead.concede),)
            elif turn.leg.obstacle and turn.choices[side].careful:
                turn.shifts += ((side, "careful way", loss * rules.obstacles.careful.lengths),)
            if side in turn.skids:
                turn.shifts += ((side, "skid", loss * rules.skid.lengths),)
            if card and card.strain:
                self._strike(turn, side, "the strain", card.strain, dice, soakable=False)
            if (over := speed - car.machine.levels[turn.wounds[side]].max_speed) > 0:
                self._strike(turn, side, "overspeed", over * rules.speed.overspeed_dice, dice, soakable=False)

    def _take_effect(self, turn: Turn, side: int, card: Manoeuvre, dice: Dice) -> None:
        name = turn.choices[side].manoeuvre or ""
        if card.gain:
            turn.shifts += ((side, name, FAVOUR[side] * card.gain),)
        if card.hits or card.recoil:
            self._strike(turn, 1 - side, name, card.hits, dice)
            self._strike(turn, side, name, card.recoil, dice)
        if card.crashes:
            for each in BOTH:
                self._strike(turn, each, "the crash", turn.speed, dice)

    def _strike(self, turn: Turn, side: int, cause: str, raw: int, dice: Dice, soakable: bool = True) -> None:
        if not raw:
            return
        machine = turn.before.cars[side].machine
        soak = machine.lethal if soakable else None
        faces, levels = self.scoring.damage(raw if soak is None else self.scoring.soaked(raw, soak), dice)
        turn.wounds[side] = min(turn.wounds[side] + levels, machine.wrecked_at)
        turn.blows += (Blow(side, cause, raw, soak, faces, levels, turn.wounds[side]),)

    def _settle(self, turn: Turn, cards: Cards) -> State:
        """The next state. Wrecks come first, and the Prey's before the Predator's."""
        before, winner, most = turn.before, turn.winner, self.rules.lead.most
        card = None if winner is None else cards[winner]
        lead, speed, rattles = before.lead, turn.speed, card.rattles if card else 0
        for _, _, lengths in turn.shifts:
            lead += lengths
        hunter = _after(before.pursuers[0], turn, PREDATOR, rattles)
        hunted = _after(before.quarry[0], turn, PREY, rattles)
        if turn.skids:
            speed = max(0, speed - self.rules.skid.speed)
        ending: Ending | None = None
        if len(turn.crashed) == 1:
            ending = WRECK_OF[turn.crashed[0]]
        elif hunted.wrecked or hunter.wrecked:
            ending = WRECK_OF[PREY if hunted.wrecked else PREDATOR]
        elif card and card.finishes and winner is not None:
            ending = FINISH_BY[winner]
        elif lead > most and not self.sheltered(turn.leg):
            ending = "lost"
        return State(
            (hunter, *before.pursuers[1:]),
            (hunted, *before.quarry[1:]),
            min(max(lead, 0), most),
            0 if turn.crashed else speed,
            winner if card and card.steers else before.router,
            ending,
        )


def _after(car: Car, turn: Turn, side: int, rattles: int) -> Car:
    pool = turn.choices[side].pool if tested(turn.leg) == "drive" else car.pool
    rattled = 0 if side == turn.winner else rattles
    return Car(car.machine, turn.wounds[side], rattled, car.skidded or side in turn.skids, pool)


def _passes(own: Check, other: Check) -> bool:
    if own.botched or not own.faces:
        return False
    if own.difficulty:
        return own.successes >= own.difficulty
    return own.successes > (0 if other.botched else other.successes)
