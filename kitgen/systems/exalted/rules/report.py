"""What happened in a turn. It is put into words only when somebody asks."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kitgen.pieces.words import counted, joined, signed
from kitgen.rules.chase import Ending, Leg
from kitgen.rules.obstacle import TestName
from kitgen.rules.route_map import TerrainName
from kitgen.systems.exalted.phrases import dice
from kitgen.systems.exalted.rules.state import WHO, Choices, State
from kitgen.systems.exalted.rules.tables import ExaltedTables

POOL_PARTS = (
    "{test}",
    "Control",
    "wounds",
    "{terrain} terrain",
    "higher Max Speed",
    "{card}",
    "{style} beats {beaten}",
    "rattled",
    "{way} way",
    "traits",
    "passenger",
    "conditions",
    "edge",
    "stunt",
    "modifier",
)
ENDINGS: dict[Ending, str] = {
    "caught": "The Prey is forced to a stop, and caught.",
    "lost": "The Prey is gone.",
    "quarry_wrecked": "The Prey is out of the chase: the Predator wins.",
    "pursuer_wrecked": "The Predator is out of the chase: the Prey wins.",
}


def tested(leg: Leg) -> TestName:
    return leg.obstacle.test if leg.obstacle else "drive"


class Check(NamedTuple):
    parts: tuple[int, ...]
    """The dice from each of `POOL_PARTS`."""
    danger: int
    difficulty: int
    """0 if the check is opposed."""
    faces: Sequence[int]
    successes: int
    botched: bool


NO_CHECK = Check((), 0, 0, (), 0, False)


class Blow(NamedTuple):
    side: int
    cause: str
    raw: int
    soak: int | None
    faces: Sequence[int]
    levels: int
    wounds: int
    """The health levels lost so far, these included."""


class Turn:
    """The referee fills this in as the turn unfolds. Sides are 0 for the Predator and 1 for the Prey."""

    skids: tuple[int, ...] = ()
    crashed: tuple[int, ...] = ()
    passed: tuple[bool, bool] = (False, False)
    winner: int | None = None
    shifts: tuple[tuple[int, str, int], ...] = ()
    """Each change to the Lead: whose doing it was, why, and how far."""
    blows: tuple[Blow, ...] = ()

    def __init__(
        self,
        rules: ExaltedTables,
        before: State,
        leg: Leg,
        terrain: TerrainName,
        choices: Choices,
        speed: int,
        checks: tuple[Check, Check],
    ) -> None:
        self.rules, self.before, self.after, self.leg, self.terrain = rules, before, before, leg, terrain
        self.choices, self.speed, self.checks = choices, speed, checks
        self.wounds = [before.pursuers[0].wounds, before.quarry[0].wounds]

    @property
    def working(self) -> list[str]:
        return [sentence for step in self.steps for sentence in step]

    @property
    def steps(self) -> list[list[str]]:
        """The working, in the groups that read as paragraphs."""
        checks, blows = (self._check(side) for side in (0, 1)), map(self._blow, self.blows)
        return [
            step for step in map(list, ([self._reveal()], *checks, self._verdict(), blows, self._outcome())) if step
        ]

    def _reveal(self) -> str:
        plays = [
            f"the {who} plays {choice.manoeuvre}" if choice.manoeuvre else f"the {who} does not roll"
            for who, choice in zip(WHO, self.choices, strict=True)
        ]
        change = "stays at" if self.speed == self.before.speed else f"goes from {self.before.speed} to"
        return f"T{joined(plays)[1:]}. Chase Speed {change} {self.speed}."

    def _check(self, side: int) -> Iterator[str]:
        check, choice, rules = self.checks[side], self.choices[side], self.rules
        if choice.manoeuvre is None:
            return
        rival = rules.manoeuvres.get(self.choices[1 - side].manoeuvre or "")
        names = {
            "test": rules.obstacles.tests[tested(self.leg)],
            "terrain": self.terrain.title(),
            "card": choice.manoeuvre,
            "style": rules.manoeuvres[choice.manoeuvre].style,
            "beaten": rival.style if rival else "",
            "way": "careful" if choice.careful else "bold",
        }
        (base, pool), *rest = zip((label.format_map(names) for label in POOL_PARTS), check.parts, strict=True)
        sums = ", ".join([f"{base} {pool}", *(f"{label} {signed(part)}" for label, part in rest if part)])
        floor = " (the smallest pool)" if len(check.faces) > sum(check.parts) else ""
        yield f"{WHO[side]}: {sums} = {dice(len(check.faces))}{floor} at Danger {check.danger}."
        needs = f" against difficulty {check.difficulty}" if check.difficulty else ""
        result = counted(check.successes, "success", "successes") + (" and a 1, a botch" if check.botched else needs)
        yield f"{WHO[side]} rolls {_faces(check.faces)}: {result}."

    def _verdict(self) -> Iterator[str]:
        for side in self.skids:
            yield f"The {WHO[side]} skids and fails. Its next botch is a crash."
        for side in self.crashed:
            yield f"The {WHO[side]} crashes at Speed {self.speed}."
        if self.crashed:
            return
        if self.winner is None:
            yield f"Both {'succeed' if self.passed[0] else 'fail'}, so neither manoeuvre takes effect."
            return
        name, who, other = self.choices[self.winner].manoeuvre or "", WHO[self.winner], WHO[1 - self.winner]
        card = self.rules.manoeuvres[name]
        yield f"Only the {who} succeeds, so {name} takes effect."
        if card.rattles:
            yield f"The {other} is rattled: {dice(card.rattles)} off its next check."
        if card.steadies:
            yield f"The {who}’s passengers add {dice(card.steadies)} to their attacks next turn."
        if card.steers:
            yield f"The {who} now picks {'the way at each fork' if self.leg.road else 'the terrain of the next turn'}."

    def _blow(self, blow: Blow) -> str:
        machine = self.before.cars[blow.side].machine
        soak = "with no soak" if blow.soak is None else f"less soak {blow.soak}"
        taken = f"The {WHO[blow.side]} takes {dice(blow.raw)} from {blow.cause}, {soak},"
        lost = f"{counted(blow.levels, 'health level')} lost" if blow.levels else "no harm done"
        if blow.wounds == machine.wrecked_at:
            lost += ", and it is wrecked"
        elif blow.levels and (penalty := machine.levels[blow.wounds].penalty):
            lost += f", wound penalty {signed(penalty)}"
        return f"{taken} and rolls {_faces(blow.faces) or 'nothing'}: {lost}."

    def _outcome(self) -> Iterator[str]:
        before, after = self.before, self.after
        if self.shifts:
            moves = ", ".join(f"{WHO[side]}’s {why} {signed(lengths)}" for side, why, lengths in self.shifts)
            reached = before.lead + sum(lengths for _, _, lengths in self.shifts)
            held = f", which stops at {after.lead}" if reached != after.lead and not after.ending else ""
            yield f"Lead {before.lead}, {moves} = {str(reached).replace('-', '−')}{held}."
        if after.ending:
            yield ENDINGS[after.ending]
        else:
            start = "Both can still drive, so the chase resumes" if self.crashed else "The turn ends"
            yield f"{start} at Lead {after.lead} ({after.lead * self.rules.lead.yards} yards) and Speed {after.speed}."


def _faces(faces: Sequence[int]) -> str:
    return " ".join(map(str, sorted(faces, reverse=True)))
