"""A quick chase in words, for the terminal, the studio and the booklet's example."""

from collections.abc import Sequence

from msgspec import Struct

from kitgen.chase.contest import PURSUER, QUARRY, Contest, sum_words
from kitgen.chase.round import HELP, Aided, Chose, Decided, Drove, Hurt, Moved, State
from kitgen.chase.rule_words import at_space, branch_words, help_words
from kitgen.dice.mechanic import Attempt
from kitgen.dice.percentile import Percentile
from kitgen.engine.decisions import Decision, OptionId, RollRequest
from kitgen.engine.protocols import Gauge
from kitgen.pieces.words import capital, counted, joined
from kitgen.rules.cast import Actor, Leg

AID_LABELS = {"help": "Help", "gamble": "Anything else", None: "Nothing"}
EDGES = {1: " with Advantage", 0: "", -1: " with Disadvantage"}
CAUSES = {"move": "for going {move}", "mishap": "for {mishap}", "pressed": "as the coin can go no farther"}


class QuickWording:
    def __init__(self, contest: Contest, rounds: Sequence[Sequence[Leg]] = ()) -> None:
        self._rounds = rounds
        self._contest = contest
        self._mechanic = contest.mechanic
        self._helpers = contest.drivers[contest.players].helpers

    def question(self, decision: Decision, state: State, leg: Leg) -> str:
        name = decision.actor.name
        questions = {
            "move": f"{name}: {joined(self._contest.rules.moves, 'or')}?",
            "helper": "Who helps",
            "skill": f"Their {self._mechanic.skill_word}",
            "aid": "Does another player help, or try anything else?",
            "stunt": "Stunt dice",
            "willpower": "Spend Willpower",
        }
        return questions[decision.kind]

    def option(self, decision: Decision, option: OptionId) -> str:
        if decision.kind == "aid":
            return AID_LABELS[str(option) if option else None]
        if decision.kind == "helper":
            return self._helpers[int(option or 0)].actor.name
        if decision.kind == "willpower":
            return "Yes" if option else "No"
        return capital(str(option))

    def way(self, way: Leg, state: State) -> str:
        return branch_words(self._contest, way, self._rounds[way.number - 1])

    def roll(self, request: RollRequest) -> str:
        if request.target is None:
            return f"{request.actor.name}: {self._mechanic.rated(request.dice.number)}"
        return f"{request.actor.name}: {self._mechanic.asking(request.target)}{EDGES[request.edge]}"

    def amount(self, modifier: int) -> str:
        amount = self._mechanic.amount(modifier)
        return f"{amount}%" if isinstance(self._mechanic, Percentile) else amount

    def working(self, events: Sequence[Struct]) -> list[str]:
        chose = next((event for event in events if isinstance(event, Chose)), None)
        return [self._said(event, chose) for event in events]

    def sums(self, events: Sequence[Struct], actor: Actor, kind: str | None) -> str:
        for event in events:
            if not isinstance(event, Drove | Aided) or event.attempt.actor.id != actor.id:
                continue
            if kind in (None, event.attempt.kind):
                return self._working_of(event)
        return ""

    def gauges(self, state: State, leg: Leg | None = None) -> list[Gauge]:
        contest = self._contest
        gauges = [Gauge(contest.rules.gap.name, tuple(contest.rules.gap.spaces), state.gap, is_gap=True)]
        for side, driver in enumerate(contest.drivers):
            lost = state.lost[side]
            stages = self._stages(side)
            notes = [self._left(side, lost)]
            if driver.penalty(lost):
                notes.append(f"{self._mechanic.amount(driver.penalty(lost))} on every figure")
            if state.carried[side] and not state.ending:
                notes.append(f"{self._mechanic.amount(state.carried[side])} on the next roll")
            spaces = tuple(dict.fromkeys(stages))
            gauges.append(
                Gauge(
                    label=driver.entrant.actor.name,
                    spaces=spaces,
                    at=spaces.index(stages[lost]),
                    note=", ".join(notes),
                    damage_to=driver.actor.id,
                    health=1 - lost / len(driver.track),
                )
            )
        return gauges

    def _stages(self, side: int) -> list[str]:
        """Returns the vehicle's condition after each count of crossed boxes, from none."""
        driver = self._contest.drivers[side]
        at_first = "Already hurt" if self._contest.setting.on_foot else "Already damaged"
        if not driver.entrant.crew.damage:
            at_first = "Sound"
        return [at_first, *(box.condition or at_first for box in driver.track)]

    def _left(self, side: int, lost: int) -> str:
        contest = self._contest
        left = contest.drivers[side].track[lost:]
        armour = sum(not box.label for box in left)
        if not contest.rules.damage:
            return f"{counted(len(left), 'box', 'boxes')} left"
        words = f"{contest.game.track_name} {len(left) - armour}"
        return f"{words} and armour {armour}" if armour else words

    def _figure(self, attempt: Attempt) -> str:
        free = " and Willpower" if attempt.free else ""
        return f"{self._mechanic.rated(attempt.figure + attempt.modifier)}{EDGES[attempt.edge]}{free}"

    def _working_of(self, event: Drove | Aided) -> str:
        if isinstance(event, Aided):
            return self._figure(event.attempt)
        skill, *others = (*event.printed, *event.added)
        terms = [skill, *((capital(name), amount) for name, amount in others if amount)]
        return f"{sum_words(terms)}: {self._figure(event.attempt)}"

    def _said(self, event: Struct, chose: Chose | None) -> str:
        contest = self._contest
        names = [driver.name for driver in contest.drivers]
        if isinstance(event, Chose):
            return " ".join(f"{capital(names[side])}: {event.moves[side]}." for side in (QUARRY, PURSUER))
        if isinstance(event, Drove | Aided):
            return self._rolled(event)
        if isinstance(event, Moved):
            if event.winner is None:
                return "Nobody wins the roll."
            verb = "stays at" if event.after == event.before else "moves to"
            return f"A win for {names[event.winner]}: the coin {verb} {at_space(contest.rules, event.after)}."
        if isinstance(event, Hurt):
            cause = CAUSES[event.cause].format(
                move=chose.moves[event.side] if chose else "", mishap=self._mechanic.mishap_name
            )
            taken = f"{event.boxes} damage on {event.dice}" if event.dice else "One box"
            stages = self._stages(event.side)
            left = self._left(event.side, event.lost)
            if stages[event.lost] != stages[0]:
                left += f", {stages[event.lost]}"
            return f"{taken} to {names[event.side]}, {cause}: {left}."
        assert isinstance(event, Decided)
        if event.winner is not None:
            return f"The finale goes to {names[event.winner]}."
        return (
            f"It ends at {at_space(contest.rules, event.gap)}, which is {'a catch' if event.caught else 'an escape'}."
        )

    def _rolled(self, event: Drove | Aided) -> str:
        name = event.attempt.actor.name
        result = self._mechanic.result(event.roll)
        if event.attempt.kind != HELP:
            return f"{name}, on {self._figure(event.attempt)}: {result}."
        if isinstance(event, Aided) and event.aid == "gamble":
            return f"{name} tries something, on {self._figure(event.attempt)}: {result}."
        gain = f"That is {help_words(self._contest)}." if event.roll.passed else "It is no help."
        return f"{name} helps, on {self._figure(event.attempt)}: {result}. {gain}"
