"""Twists, and what a twist, a job or a Charm does, in units that belong to no system, and in words.

A notch is 10% or one die. A step is one band or a few Lengths. A scrape is a little damage that armour does not stop,
and a hit is a collision. Each system's `units` table gives its own figures.
"""

from collections.abc import Iterator, Mapping
from typing import Annotated, ClassVar, Literal, Protocol

from pydantic import BeforeValidator, Field

from kitgen.pieces.words import joined
from kitgen.rules.names import fold
from kitgen.rules.values import Icon, Model, Side, SideName, keyword, whole_number

Notches = Annotated[int, Field(ge=-5, le=5), BeforeValidator(whole_number)]
Steps = Annotated[int, Field(ge=-2, le=2), BeforeValidator(whole_number)]
Times = Annotated[int, Field(ge=0, le=3), BeforeValidator(whole_number)]
RouteChangeName = Literal["bypass", "detour", "diversion"]


class Effect(Model):
    """It is written from where the driver sits: "you" are the vehicle that it happens to."""

    also_called: ClassVar[Mapping[str, str]] = {"notch": "notches", "step": "steps", "scrape": "scrapes", "hit": "hits"}

    notches: Notches = 0
    """On your test this round."""
    rival_notches: Notches = 0
    """On your rival's test this round."""
    next_notches: Notches = 0
    """On your test next round."""
    steps: Steps = 0
    """Ground that you gain, beyond what the round gives. It never ends a chase."""
    stakes: Steps = 0
    """Your side's win this round moves this many steps more."""
    rival_stakes: Steps = 0
    """Your rival's win this round does."""
    scrapes: Times = 0
    hits: Times = 0
    mends: Times = 0
    """Repairs to your vehicle."""
    helps: bool = False
    """The system's bonus for a passenger's help, on your test this round."""
    braced: bool = False
    """This round's obstacle is less dangerous to you: half collision damage, or a lower Danger."""
    brink: bool = False
    """Failing at this round's obstacle is a heavy crash."""
    route: Annotated[RouteChangeName, keyword(RouteChangeName)] | None = None
    """A bypass skips the next stretch if it is clear and not the last, and a detour adds a clear one.

    A diversion shuts the shortest way on from the next fork.
    """
    next_fork: Side | None = None
    """Who picks at the next fork."""


NO_EFFECT = Effect.model_construct()


WayName = Literal["bold", "careful"]


class Twist(Model):
    """`bold` and `careful` happen to whoever picks that way. The other effects wait for that driver's roll."""

    icon: Icon = "flash"
    only: Side | None = None
    """The side whose way and roll set it off, if not both."""
    gap: Steps = 0
    """The gap opens by so many steps, or closes, before anybody chooses. It never ends a chase."""
    bold: Effect | None = None
    careful: Effect | None = None
    bold_pass: Effect | None = None
    bold_fail: Effect | None = None
    careful_pass: Effect | None = None
    careful_fail: Effect | None = None

    def on_choosing(self, side: SideName, way: WayName) -> Effect | None:
        if self.only not in (None, side):
            return None
        return self.bold if way == "bold" else self.careful

    def on_rolling(self, side: SideName, way: WayName, passed: bool) -> Effect | None:
        if self.only not in (None, side):
            return None
        if way == "bold":
            return self.bold_pass if passed else self.bold_fail
        return self.careful_pass if passed else self.careful_fail

    def effects(self) -> Iterator[tuple[str, Effect]]:
        """Each effect that it has, with the name of its field."""
        for moment in ("bold", "careful", "bold_pass", "bold_fail", "careful_pass", "careful_fail"):
            if effect := getattr(self, moment):
                yield moment, effect


def find_twist(typed: str, twists: Mapping[str, Twist] | None) -> tuple[str, Twist] | None:
    """A card's twist and the table's name for it. Rules with no such twist give None."""
    wanted = fold(typed)
    return next(((name, twist) for name, twist in (twists or {}).items() if fold(name) == wanted), None)


def effect_on_both(twist: Twist | None, way: WayName) -> Effect:
    """Returns what picking a way does to either side, which therefore belongs in the way's printed figure."""
    if twist is None or twist.only:
        return NO_EFFECT
    return twist.on_choosing("quarry", way) or NO_EFFECT


ROUTE_WORDS = {
    "bypass": "skip the next clear stretch",
    "detour": "both play one more clear stretch now",
    "diversion": "the next fork’s shortest way is shut",
}
MOMENT_WORDS: Mapping[tuple[str, ...], str] = {
    ("bold",): "goes bold",
    ("careful",): "goes careful",
    ("bold_pass",): "passes bold",
    ("bold_fail",): "fails bold",
    ("careful_pass",): "passes careful",
    ("careful_fail",): "fails careful",
    ("bold", "careful"): "goes either way",
    ("careful", "bold_fail"): "fails or goes careful",
    ("bold", "careful_fail"): "fails or goes bold",
    ("bold_pass", "careful_pass"): "passes",
    ("bold_fail", "careful_fail"): "fails",
}
"""By the fields of a twist that share one effect."""
FOR_ANYONE = {"goes": "go", "passes": "pass", "fails": "fail"}


class Units(Protocol):
    """A system's words for the neutral units."""

    @property
    def sides(self) -> Mapping[SideName, str]:
        """As they stand within a sentence, such as ``quarry`` or ``Prey``."""

    @property
    def round(self) -> str: ...

    @property
    def helped(self) -> str:
        """The bonus for a passenger's help, with its sign."""

    @property
    def braced(self) -> str: ...

    @property
    def brink(self) -> str: ...

    def notches(self, count: int) -> str:
        """With its sign, such as ``−20%``."""

    def steps(self, count: int) -> str:
        """Such as ``a band``."""

    def scrapes(self, count: int) -> str: ...

    def hits(self, count: int) -> str: ...

    def mends(self, count: int) -> str: ...


def effect_words(effect: Effect, units: Units, rival: str = "your rival", counted_in: bool = False) -> str:
    """Such as ``+20% and take a glancing hit``. `counted_in` leaves out notches that a printed figure includes."""
    said = []
    if effect.notches and not counted_in:
        said.append(units.notches(effect.notches))
    if effect.helps and not counted_in:
        said.append(units.helped)
    if effect.rival_notches:
        said.append(f"{rival} is at {units.notches(effect.rival_notches)}")
    if effect.steps:
        said.append(f"{'gain' if effect.steps > 0 else 'lose'} {units.steps(abs(effect.steps))} more")
    if effect.next_notches:
        subject = "you are at " if effect.steps or effect.rival_notches else ""
        said.append(f"{subject}{units.notches(effect.next_notches)} next {units.round}")
    for whose, stakes in (("your", effect.stakes), (f"{rival}’s", effect.rival_stakes)):
        if stakes:
            said.append(f"{whose} win moves {units.steps(abs(stakes))} {'more' if stakes > 0 else 'less'}")
    if effect.scrapes:
        said.append(f"take {units.scrapes(effect.scrapes)}")
    if effect.hits:
        said.append(f"take {units.hits(effect.hits)}")
    if effect.mends:
        said.append(f"mend {units.mends(effect.mends)}")
    if effect.braced:
        said.append(units.braced)
    if effect.brink:
        said.append(units.brink)
    if effect.route:
        said.append(ROUTE_WORDS[effect.route])
    if effect.next_fork:
        said.append(f"the {units.sides[effect.next_fork]} picks the next fork")
    return joined(said)


def twist_rule(twist: Twist, units: Units, counted_in: bool = False) -> str:
    """Its whole rule. `counted_in` is for a card whose two figures include the notches that both sides get."""
    sentences = []
    if twist.gap:
        sentences.append(f"First, the gap {'opens' if twist.gap > 0 else 'closes'} {units.steps(abs(twist.gap))}.")
    moments_by_effect: dict[Effect, tuple[str, ...]] = {}
    for moment, effect in twist.effects():
        moments_by_effect[effect] = (*moments_by_effect.get(effect, ()), moment)
    rival = "your rival"
    if twist.only:
        rival = "the " + units.sides["quarry" if twist.only == "pursuer" else "pursuer"]
    for effect, moments in moments_by_effect.items():
        in_the_figure = counted_in and not twist.only and set(moments) <= {"bold", "careful"}
        if what := effect_words(effect, units, rival, in_the_figure):
            sentences.append(f"{_when(moments, twist.only, units)}: {what}.")
    return " ".join(sentences)


def _when(moments: tuple[str, ...], only: SideName | None, units: Units) -> str:
    does = MOMENT_WORDS.get(moments) or joined((MOMENT_WORDS[(moment,)] for moment in moments), "or")
    order = " ".join(FOR_ANYONE.get(word, word) for word in does.split())
    return f"{units.sides[only].capitalize()} only. {order.capitalize()}" if only else order.capitalize()
