"""Effects and twists as a card says them, in one system's own figures."""

from collections.abc import Mapping
from typing import Protocol

from kitgen.pieces.words import joined
from kitgen.rules.effects import Effect, Twist
from kitgen.rules.values import SideName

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
