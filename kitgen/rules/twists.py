"""What sets one obstacle's procedure apart from another's."""

from collections.abc import Iterator, Mapping
from typing import Literal

from kitgen.rules.effects import NO_EFFECT, Effect, Steps
from kitgen.rules.names import fold
from kitgen.rules.values import Icon, Model, Side, SideName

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
