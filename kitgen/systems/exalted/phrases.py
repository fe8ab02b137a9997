"""The tables put into words, once, for the cards, the tracker and the documents."""

import re
from collections import Counter
from collections.abc import Iterable

from kitgen.pieces.words import GLUE, RULING, counted, joined, signed
from kitgen.rules.effects import Effect, Twist, effect_words, twist_rule
from kitgen.rules.values import Span
from kitgen.systems.exalted.rules.crew_tables import Target, TargetName
from kitgen.systems.exalted.rules.tables import SIDES, ExaltedTables, Manoeuvre, MarginRules, TerrainRules
from kitgen.systems.exalted.rules.vehicle import VehicleStats

SKILL_POOLS = {
    "navigate": "Wits + Survival",
    "spot": "Perception + Awareness",
    "repair": "Wits + Craft",
    "shoot": "Dexterity + Firearms",
}
PASS_OR_FAIL = re.compile(r"\b(?:(?P<passing>pass(?:es)?)|fails?)\b(?: bold| careful)?", re.IGNORECASE)
LENGTHS_MOVED = re.compile(r"\b((?:gain|lose) \d+ Lengths?) more")


class ExaltedUnits:
    """The neutral units of twists, jobs and Charms, in dice and Lengths."""

    sides = SIDES
    round = "turn"

    def __init__(self, rules: ExaltedTables) -> None:
        self._units = units = rules.units
        self.helped = signed_dice(rules.dice.passenger)
        self.braced = f"Danger{GLUE}{signed(-units.braced)}"
        self.brink = f"a fail costs {unsoakable(units.brink)}"

    def notches(self, count: int) -> str:
        return signed_dice(count * self._units.notch)

    def steps(self, count: int) -> str:
        return lengths(count * self._units.step)

    def scrapes(self, count: int) -> str:
        return unsoakable(count * self._units.scrape)

    def hits(self, count: int) -> str:
        return unsoakable(count * self._units.hit)

    def mends(self, count: int) -> str:
        return counted(count * self._units.mend, "health level")


def pool_name(skill: str, rules: ExaltedTables) -> str:
    """Such as ``Wits + Drive``."""
    by_skill = {**SKILL_POOLS, **{str(test): name for test, name in rules.obstacles.tests.items()}}
    return by_skill[skill]


def unsoakable(number: int) -> str:
    return f"{dice(number)} of unsoakable damage"


def dice(number: int) -> str:
    return counted(number, "die", "dice")


def signed_dice(number: int) -> str:
    return f"{signed(number)} {'die' if abs(number) == 1 else 'dice'}"


def lengths(number: int) -> str:
    return counted(number, "Length")


def wound(penalty: int) -> str:
    """A health level as Exalted writes it, ``−0`` included."""
    return f"−{-penalty}"


def leads(span: Span, rules: ExaltedTables) -> str:
    return str(span) if span.low else str(Span(0, min(span.high, rules.lead.most)))


def speed_difficulty(rules: ExaltedTables) -> str:
    return f"Speed\N{NO-BREAK SPACE}÷\N{NO-BREAK SPACE}{rules.speed.difficulty_divisor}"


def headline(card: Manoeuvre, margin: MarginRules | None = None) -> str:
    """Its effect on the chase, in two words."""
    hunting = card.side == "pursuer"
    if card.finishes:
        return "Caught" if hunting else "Gone"
    gain = max(0, card.gain - margin.less) if margin else card.gain
    return f"Lead {signed(-gain if hunting else gain)}" if card.gain else "Lead holds"


def twist(row: Twist, rules: ExaltedTables, counted_in: bool = False) -> str:
    """Its rule, which says what a pass or a fail is where it first asks for one."""

    def explained(asked: re.Match[str]) -> str:
        under = "" if asked["passing"] else "under "
        return f"{asked[0]} ({under}{speed_difficulty(rules)} successes)"

    rule = twist_rule(row, ExaltedUnits(rules), counted_in)
    return PASS_OR_FAIL.sub(explained, _whoever_wins(rule), count=1)


def _whoever_wins(words: str) -> str:
    """The Lengths of a twist or a Charm do not wait on a manoeuvre."""
    return LENGTHS_MOVED.sub(r"\1 (win or lose)", words)


def effect(row: Effect | None, rules: ExaltedTables, rival: str = "the rival") -> str:
    return _whoever_wins(effect_words(row, ExaltedUnits(rules), rival)) if row else ""


def target_difficulty(name: TargetName, target: Target) -> str:
    return f"{target.difficulty} + cover" if name == "driver" else str(target.difficulty)


def target_hit(name: TargetName, target: Target) -> str:
    damage = {"car": "Damage it.", "driver": "Damage them, less the vehicle’s soak and any armour.", "tyre": ""}[name]
    rattled = f"They drive at {signed_dice(-target.rattles)} this turn." if target.rattles else ""
    return f"{damage} {rattled}".strip()


def styles(rules: ExaltedTables) -> str:
    """``Pace beats Force, Force beats Guile and Guile beats Pace: +2 dice``."""
    bonuses = {style.dice for style in rules.styles.values()}
    if len(bonuses) == 1:
        pairs = joined(f"{name} beats {style.beats}" for name, style in rules.styles.items())
        return f"{pairs}: {signed_dice(bonuses.pop())}"
    return joined(f"{name} beats {style.beats} ({signed_dice(style.dice)})" for name, style in rules.styles.items())


def speed_bonus(ground: TerrainRules) -> str:
    if not ground.speed_dice:
        return ""
    return f"+1 die for each point of Max Speed over theirs, up to {ground.speed_dice}"


def favours(ground: TerrainRules) -> str:
    boons = [speed_bonus(ground) + RULING] if ground.speed_dice else []
    if ground.control_times > 1:
        boons.append(f"Positive Control counts {'twice' if ground.control_times == 2 else 'three times'}{RULING}")
    return ". ".join(boons)


def footnotes(stats: VehicleStats) -> list[str]:
    """What sets a vehicle apart in the rules."""
    vehicle = stats.vehicle
    notes = []
    if vehicle.halves:
        notes.append(f"Halves {joined(vehicle.halves)} penalties.")
    if vehicle.half_soak:
        notes.append("Riders get half its soak: {}B/{}L.".format(*stats.passenger_soak))
    return notes


def careful(rules: ExaltedTables) -> str:
    """What the careful way does besides easing the penalty."""
    way = rules.obstacles.careful
    parts = []
    if way.danger:
        parts.append(f"Danger {signed(-way.danger)}")
    if way.lengths:
        parts.append(f"lose {lengths(way.lengths)}")
    return ", but ".join(parts) or "no more to it"


def terms(card: Manoeuvre, rules: ExaltedTables) -> str:
    """How its check differs from a plain opposed one."""
    sentences = []
    if card.against == "speed":
        sentences.append(f"Needs {speed_difficulty(rules)}.")
    if card.danger:
        sentences.append(f"Danger {signed(card.danger)}.")
    return " ".join(sentences)


def health(levels: Iterable[int]) -> str:
    """``−0, −1 ×2, −2``."""
    said = [
        f"{wound(level)}\N{NO-BREAK SPACE}×{count}" if count > 1 else wound(level)
        for level, count in Counter(levels).items()
    ]
    return ", ".join(said)
