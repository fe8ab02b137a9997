"""An Exalted chase in words: its questions, its working and its tracks."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from kitgen.engine.decisions import Decision, OptionId, RollRequest
from kitgen.engine.protocols import Event, Gauge
from kitgen.pieces.words import counted, joined, signed
from kitgen.rules.cast import Actor
from kitgen.rules.chase import Ending, Leg
from kitgen.systems.exalted.phrases import dice, wound
from kitgen.systems.exalted.rules import events
from kitgen.systems.exalted.rules.dice_sums import difficulty
from kitgen.systems.exalted.rules.setting import Setting
from kitgen.systems.exalted.rules.state import Car, Choice, State
from kitgen.systems.exalted.rules.tables import NO_ROLL, SIDES

QUESTIONS: Mapping[str, str] = {
    Choice.MANOEUVRE: "{who}'s manoeuvre",
    Choice.POOL: "{who}'s {pool}",
    Choice.WAY: "{who}'s way through",
    Choice.STUNT: "{who}'s stunt dice",
    Choice.PASSENGER: "Does a passenger help the {who}?",
}
ENDINGS: dict[Ending, str] = {
    "caught": "The Prey is forced to a stop, and caught.",
    "lost": "The Prey is gone.",
    "quarry_wrecked": "The Prey is out of the chase: the Predator wins.",
    "pursuer_wrecked": "The Predator is out of the chase: the Prey wins.",
}


def _who(actor: Actor) -> str:
    return SIDES[actor.side]


def _faces(faces: Sequence[int]) -> str:
    return " ".join(map(str, sorted(faces, reverse=True)))


def _numbers(most: int) -> tuple[str, ...]:
    return tuple(map(str, range(most + 1)))


def _paragraph(event: Event) -> object:
    """Neighbouring events with the same answer read as one paragraph."""
    if isinstance(event, events.Checked):
        return event.actor
    if isinstance(event, events.Skidded | events.Crashed | events.Deadlocked | events.TookEffect):
        return "verdict"
    return "outcome" if isinstance(event, events.LeadMoved | events.Ended) else type(event)


class ExaltedWording:
    def __init__(self, setting: Setting) -> None:
        self._setting = setting
        self._rules = setting.rules

    def question(self, decision: Decision, state: State, leg: Leg) -> str:
        pool = self._rules.obstacles.tests[leg.obstacle.test if leg.obstacle else "drive"]
        return QUESTIONS[decision.kind].format(who=_who(decision.actor), pool=pool)

    def option(self, decision: Decision, option: OptionId) -> str:
        if isinstance(option, bool):
            return "yes" if option else "no"
        return NO_ROLL if option is None else str(option)

    def way(self, way: Leg, state: State) -> str:
        return f"{self._setting.terrain_of(way).title()} terrain"

    def roll(self, request: RollRequest) -> str:
        return f"The {_who(request.actor)}'s Drive check"

    def working(self, happened: Sequence[Event]) -> list[str]:
        return [sentence for event in happened for sentence in self._sentences(event)]

    def paragraphs(self, happened: Sequence[Event]) -> list[list[str]]:
        return [self.working(list(group)) for _, group in groupby(happened, key=_paragraph)]

    def _sentences(self, event: Event) -> Iterator[str]:
        match event:
            case events.Revealed():
                yield _revealed(event)
            case events.Checked():
                yield from self._checked(event)
            case events.Skidded(actor):
                yield f"The {_who(actor)} skids and fails. Its next botch is a crash."
            case events.Crashed(actor, speed):
                yield f"The {_who(actor)} crashes at Speed {speed}."
            case events.Deadlocked(both_succeeded):
                yield f"Both {'succeed' if both_succeeded else 'fail'}, so neither manoeuvre takes effect."
            case events.TookEffect():
                yield from self._took_effect(event)
            case events.Struck():
                yield self._struck(event)
            case events.LeadMoved():
                yield _lead_moved(event)
            case events.Ended(ending) if ending:
                yield ENDINGS[ending]
            case events.Ended(_, lead, speed, after_a_crash):
                start = "Both can still drive, so the chase resumes" if after_a_crash else "The turn ends"
                yield f"{start} at Lead {lead} ({lead * self._rules.lead.yards} yards) and Speed {speed}."
            case _:
                raise TypeError(f"no words for {event!r}")

    def _checked(self, check: events.Checked) -> Iterator[str]:
        pool = check.pool
        card = check.order.manoeuvre or ""
        rivals_card = self._rules.manoeuvres.get(check.rivals_card or "")
        beaten = rivals_card.style if rivals_card else ""
        parts = (
            ("Control", pool.control),
            ("wounds", pool.wounds),
            (f"{check.terrain.title()} terrain", pool.terrain),
            ("higher Max Speed", pool.higher_speed),
            (card, pool.manoeuvre),
            (f"{self._rules.manoeuvres[card].style} beats {beaten}", pool.style),
            ("rattled", pool.rattled),
            (f"{check.order.way} way", pool.obstacle),
            ("traits", pool.traits),
            ("passenger", pool.passenger),
            ("conditions", pool.conditions),
            ("edge", pool.edge),
            ("stunt", pool.stunt),
            ("modifier", pool.modifier),
        )
        skill = f"{self._rules.obstacles.tests[check.test]} {pool.skill}"
        sums = ", ".join([skill, *(f"{label} {signed(part)}" for label, part in parts if part)])
        floor = " (the smallest pool)" if len(check.faces) > sum(pool) else ""
        yield f"{_who(check.actor)}: {sums} = {dice(len(check.faces))}{floor} at Danger {check.danger}."
        needs = f" against difficulty {check.difficulty}" if check.difficulty else ""
        result = counted(check.successes, "success", "successes") + (" and a 1, a botch" if check.botched else needs)
        yield f"{_who(check.actor)} rolls {_faces(check.faces)}: {result}."

    def _took_effect(self, event: events.TookEffect) -> Iterator[str]:
        who = _who(event.actor)
        card = self._rules.manoeuvres[event.manoeuvre]
        yield f"Only the {who} succeeds, so {event.manoeuvre} takes effect."
        if card.rattles:
            yield f"The {_who(event.rival)} is rattled: {dice(card.rattles)} off its next check."
        if card.steadies:
            yield f"The {who}’s passengers add {dice(card.steadies)} to their attacks next turn."
        if card.steers:
            choice = "the way at each fork" if event.on_the_map else "the terrain of the next turn"
            yield f"The {who} now picks {choice}."

    def _struck(self, blow: events.Struck) -> str:
        stats = self._setting.stats[blow.actor.id]
        soak = "with no soak" if blow.soak is None else f"less soak {blow.soak}"
        taken = f"The {_who(blow.actor)} takes {dice(blow.dice)} from {blow.cause}, {soak},"
        lost = f"{counted(blow.levels, 'health level')} lost" if blow.levels else "no harm done"
        if blow.wounds == stats.wrecked_at:
            lost += ", and it is wrecked"
        elif blow.levels and (penalty := stats.levels[blow.wounds].penalty):
            lost += f", wound penalty {signed(penalty)}"
        return f"{taken} and rolls {_faces(blow.faces) or 'nothing'}: {lost}."

    def gauges(self, state: State) -> list[Gauge]:
        rules = self._rules
        pace = f"{state.speed * rules.speed.mph} mph, difficulty {difficulty(state.speed, rules)}"
        return [
            Gauge("Lead", _numbers(rules.lead.most), state.lead, f"{state.lead * rules.lead.yards} yards"),
            Gauge("Chase Speed", _numbers(rules.speed.most), state.speed, pace),
            *map(self._health, state.cars),
        ]

    def _health(self, car: Car) -> Gauge:
        stats = self._setting.stats[car.id]
        notes = [stats.name, f"Max Speed {stats.levels[car.wounds].max_speed}", f"pool {car.pool}"]
        if car.rattled:
            notes.append(f"rattled {signed(-car.rattled)}")
        if car.skidded:
            notes.append("has skidded")
        spaces = ("Unhurt", *map(wound, stats.health), "Out")
        return Gauge(_who(self._setting.actors[car.id]), spaces, car.wounds, ", ".join(notes))


def _revealed(event: events.Revealed) -> str:
    plays = joined(
        f"the {_who(actor)} plays {card}" if card else f"the {_who(actor)} does not roll" for actor, card in event.plays
    )
    change = "stays at" if event.speed == event.speed_before else f"goes from {event.speed_before} to"
    return f"T{plays[1:]}. Chase Speed {change} {event.speed}."


def _lead_moved(event: events.LeadMoved) -> str:
    moves = ", ".join(f"{_who(shift.actor)}’s {shift.cause} {signed(shift.lengths)}" for shift in event.shifts)
    reached = event.before + sum(shift.lengths for shift in event.shifts)
    held = "" if event.held_at is None else f", which stops at {event.held_at}"
    return f"Lead {event.before}, {moves} = {str(reached).replace('-', '−')}{held}."
