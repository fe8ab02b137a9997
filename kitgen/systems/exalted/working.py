"""A turn's events as sentences, with every sum shown."""

from collections.abc import Iterable, Iterator, Sequence

from kitgen.engine.protocols import Event
from kitgen.pieces.words import counted, joined, signed
from kitgen.rules.cast import Actor
from kitgen.rules.chase import Ending
from kitgen.rules.effect_words import effect_words
from kitgen.systems.exalted.phrases import ExaltedUnits, dice, pool_name
from kitgen.systems.exalted.rules import events
from kitgen.systems.exalted.rules.riders import UNNAMED
from kitgen.systems.exalted.rules.road import Part
from kitgen.systems.exalted.rules.setting import Setting

ENDINGS: dict[Ending, str] = {
    "caught": "The Prey is forced to a stop, and caught.",
    "lost": "The Prey is gone.",
    "quarry_wrecked": "The Prey is out of the chase: the Predator wins.",
    "pursuer_wrecked": "The Predator is out of the chase: the Prey wins.",
}


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def _faces(faces: Sequence[int]) -> str:
    return " ".join(map(str, sorted(faces, reverse=True)))


def _sums(first: str, parts: Iterable[Part]) -> str:
    return ", ".join([first, *(f"{label} {signed(part)}" for label, part in parts if part)])


def _successes(count: int, willed: bool) -> str:
    return counted(count, "success", "successes") + (" with Willpower" if willed else "")


class Working:
    def __init__(self, setting: Setting) -> None:
        self._setting = setting
        self._rules = setting.rules
        self._several = len(setting.cast.pursuers) > 1

    def _who(self, actor: Actor) -> str:
        return self._setting.titles[actor.id]

    def _person(self, vehicle: Actor, index: int) -> str:
        person = self._setting.riders[vehicle.id][index].person
        return f"The {self._who(vehicle)}’s driver" if person is UNNAMED else person.name

    def sentences(self, event: Event) -> Iterator[str]:
        match event:
            case events.GapMoved(twist, leads):
                yield f"{twist}: the turn begins at Lead {joined(map(str, leads))}."
            case events.Revealed():
                yield self._revealed(event)
            case events.JobRolled():
                yield self._job_rolled(event)
            case events.Affected(actor, rival, cause, effect):
                what = effect_words(effect, ExaltedUnits(self._rules), f"the {self._who(rival)}")
                yield f"{capital(cause)}, for the {self._who(actor)}: {what or 'nothing'}."
            case events.Mended(actor, levels):
                yield f"The {self._who(actor)} gets back {counted(levels, 'health level')}."
            case events.Steadied(actor, number):
                yield self._steadied(actor, number)
            case events.Checked():
                yield from self._checked(event)
            case events.Passed(actor, passed, needed):
                yield f"The {self._who(actor)} {'passes' if passed else 'fails'} the obstacle, at difficulty {needed}."
            case events.Skidded(actor):
                yield f"The {self._who(actor)} skids and fails. Its next botch is a crash."
            case events.Crashed(actor, speed):
                yield f"The {self._who(actor)} crashes at Speed {speed}."
            case events.Deadlocked(predator, both_succeeded):
                both = f"The {self._who(predator)} and the Prey both" if self._several else "Both"
                yield f"{both} {'succeed' if both_succeeded else 'fail'}, so neither manoeuvre takes effect."
            case events.TookEffect():
                yield from self._took_effect(event)
            case events.Struck():
                yield self._struck(event)
            case events.Hurt():
                yield self._hurt(event)
            case events.TookWheel(actor, rider):
                yield f"{self._person(actor, rider)} takes the wheel of the {self._who(actor)}."
            case events.Driverless(actor):
                yield f"Nobody is driving the {self._who(actor)}, and it is out."
            case events.DroppedOut(actor, left_behind):
                yield f"The {self._who(actor)} is {'left behind' if left_behind else 'out of the chase'}."
            case events.LeadMoved():
                yield self._lead_moved(event)
            case events.Ended(ending) if ending:
                yield ENDINGS[ending]
            case events.Ended(_, lead, speed, after_a_crash):
                start = "Both can still drive, so the chase resumes" if after_a_crash else "The turn ends"
                yield f"{start} at Lead {lead} ({lead * self._rules.lead.yards} yards) and Speed {speed}."
            case _:
                raise TypeError(f"no words for {event!r}")

    def _revealed(self, event: events.Revealed) -> str:
        plays = joined(
            f"the {self._who(actor)} {f'plays {card}' if card else 'does not roll'}" for actor, card in event.plays
        )
        change = "stays at" if event.speed == event.speed_before else f"goes from {event.speed_before} to"
        return f"{capital(plays)}. Chase Speed {change} {event.speed}."

    def _job_rolled(self, roll: events.JobRolled) -> str:
        sums = _sums(f"{pool_name(roll.skill, self._rules)} {roll.rating}", roll.parts)
        verdict = "a pass" if roll.successes >= roll.difficulty else "a fail"
        result = f"{_successes(roll.successes, roll.willed)} against difficulty {roll.difficulty}, {verdict}"
        return f"{roll.actor.name}, {roll.job}: {sums}, rolls {_faces(roll.faces)}: {result}."

    def sums(self, roll: events.Checked | events.JobRolled) -> str:
        if isinstance(roll, events.Checked):
            return self._pool(roll)
        pool = _sums(f"{pool_name(roll.skill, self._rules)} {roll.rating}", roll.parts)
        return f"{pool} = {dice(len(roll.faces))} at difficulty {roll.difficulty}"

    def _pool(self, check: events.Checked) -> str:
        cards = self._rules.manoeuvres
        parts = list(check.footing)
        if name := check.order.manoeuvre:
            parts.append((name, cards[name].dice))
            if check.rivals_card:
                parts.append((f"{cards[name].style} beats {cards[check.rivals_card].style}", check.style))
        parts += [*check.effects, *zip(events.OTHER_DICE, check.others, strict=True)]
        sums = _sums(f"{pool_name('drive', self._rules)} {check.skill}", parts)
        floor = " (the smallest pool)" if len(check.faces) > check.total else ""
        easing = ", easing off" if check.order.way == "ease off" else ""
        return f"{sums} = {dice(len(check.faces))}{floor} at Danger {check.danger}{easing}"

    def _checked(self, check: events.Checked) -> Iterator[str]:
        who = capital(self._who(check.actor))
        yield f"{who}: {self._pool(check)}."
        needs = f" against difficulty {check.difficulty}" if check.difficulty else ""
        result = _successes(check.successes, check.willed) + (" and a 1, a botch" if check.botched else needs)
        yield f"{who} rolls {_faces(check.faces)}: {result}."

    def _steadied(self, actor: Actor, number: int) -> str:
        return f"The {self._who(actor)}’s passengers add {dice(number)} to their attacks next turn."

    def _took_effect(self, event: events.TookEffect) -> Iterator[str]:
        who = self._who(event.actor)
        card = self._rules.manoeuvres[event.manoeuvre]
        against = f" against the {self._who(event.rival)}" if self._several else ""
        yield f"Only the {who} succeeds{against}, so {event.manoeuvre} takes effect."
        if card.rattles:
            yield f"The {self._who(event.rival)} is rattled: {dice(card.rattles)} off its next check."
        if card.readies:
            yield f"The {who} adds {dice(card.readies)} to its next check."
        if card.steadies:
            yield self._steadied(event.actor, card.steadies)
        if card.steers:
            choice = "the way at each fork" if event.on_the_map else "the terrain of the next turn"
            yield f"The {who} now picks {choice}."

    def _struck(self, blow: events.Struck) -> str:
        stats = self._setting.stats[blow.actor.id]
        soak = "with no soak" if blow.soak is None else f"less soak {blow.soak}"
        taken = f"The {self._who(blow.actor)} takes {dice(blow.dice)} from {blow.cause}, {soak},"
        lost = f"{counted(blow.levels, 'health level')} lost" if blow.levels else "no harm done"
        if blow.wounds == stats.wrecked_at:
            lost += ", and it is wrecked"
        elif blow.levels and (penalty := stats.levels[blow.wounds].penalty):
            lost += f", wound penalty {signed(penalty)}"
        return f"{taken} and rolls {_faces(blow.faces) or 'nothing'}: {lost}."

    def _hurt(self, blow: events.Hurt) -> str:
        rider = self._setting.riders[blow.actor.id][blow.rider]
        name = self._person(blow.actor, blow.rider)
        if rider.person.extras:
            return f"{name}: {blow.cause} takes one out, leaving {rider.down_at - blow.lost or 'none'}."
        lost = f"{counted(blow.levels, 'health level')} lost" if blow.levels else "no harm done"
        if blow.lost == rider.down_at:
            lost += ", and Incapacitated"
        taken = f"{name} takes {dice(blow.dice)} from {blow.cause}, less soak {blow.soak},"
        return f"{taken} and rolls {_faces(blow.faces) or 'nothing'}: {lost}."

    def _lead_moved(self, event: events.LeadMoved) -> str:
        moves = ", ".join(f"{self._who(shift.actor)}’s {shift.cause} {signed(shift.lengths)}" for shift in event.shifts)
        reached = event.before + sum(shift.lengths for shift in event.shifts)
        held = "" if event.held_at is None else f", which stops at {event.held_at}"
        whose = f"The {self._who(event.predator)}’s " if self._several else ""
        return f"{whose}Lead {event.before}, {moves} = {str(reached).replace('-', '−')}{held}."
