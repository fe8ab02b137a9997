"""How chases end, in figures that add up. A quarry that is run down at an exit counts as caught."""

from collections.abc import Mapping
from typing import NamedTuple

from kitgen.pieces.words import Accent
from kitgen.rules.cast import PURSUER_WINS, WRECKS, Ending
from kitgen.rules.kit import AnyKit, Playtest
from kitgen.rules.values import SideName
from kitgen.systems import system_of


class Outcome(NamedTuple):
    label: str
    endings: tuple[Ending, ...]
    winner: Accent
    wreck: bool
    percent: int


def pursuers_percent(result: Playtest) -> int:
    return round(result.caught * 100)


def players_percent(kit: AnyKit, result: Playtest) -> int:
    return pursuers_percent(result) if kit.players == "pursuer" else 100 - pursuers_percent(result)


def outcomes(kit: AnyKit, result: Playtest) -> tuple[Outcome, ...]:
    """The pursuer's two ways to win, then the quarry's. Each pair adds up to its side's chance, and all four to 100."""
    sides = system_of(kit).sides
    out = "down" if kit.on_foot else "wrecked"
    won = pursuers_percent(result)
    quarry_out = min(won, round(result.endings["quarry_wrecked"] * 100))
    pursuer_out = min(100 - won, round(result.endings["pursuer_wrecked"] * 100))
    if not result.endings["caught"] + result.endings["run_down"]:
        quarry_out = won
    if not result.endings["lost"] + result.endings["got_away"]:
        pursuer_out = 100 - won
    return (
        Outcome("Caught", ("caught", "run_down"), "pursuer", wreck=False, percent=won - quarry_out),
        Outcome(f"{sides['quarry']} {out}", ("quarry_wrecked",), "pursuer", wreck=True, percent=quarry_out),
        Outcome(f"{sides['pursuer']} {out}", ("pursuer_wrecked",), "quarry", wreck=True, percent=pursuer_out),
        Outcome("Got away", ("lost", "got_away"), "quarry", wreck=False, percent=100 - won - pursuer_out),
    )


def aftermath_of(kit: AnyKit, ending: Ending | None) -> str:
    """What to read aloud."""
    if ending is None or kit.aftermath is None:
        return ""
    told = kit.aftermath
    usual = told.caught if ending in PURSUER_WINS else told.escaped
    if ending not in WRECKS:
        return usual
    if ending != f"{kit.players}_wrecked":
        return told.wrecked or usual
    # A story with three endings, for players who run, tells of anybody's wreck.
    return told.crashed or (told.wrecked if kit.players == "quarry" else "") or usual


def endings_told(kit: AnyKit) -> list[tuple[str, str]]:
    """Returns each ending that the story has, after its heading."""
    if kit.aftermath is None:
        return []
    told = kit.aftermath
    quarry, pursuer = (system_of(kit).sides[side] for side in ("quarry", "pursuer"))
    they_crash = "fall" if kit.on_foot else "crash"
    escaped = f"If the {quarry} gets away"
    wrecked = f"If the {quarry if kit.players == 'pursuer' else pursuer} {'falls' if kit.on_foot else 'is wrecked'}"
    if not told.crashed and kit.players == "pursuer":
        escaped = f"If it escapes, or the players {they_crash}"
    elif not told.crashed:
        wrecked = f"If it ends in a {'fall' if kit.on_foot else 'wreck'}"
    endings = (
        (f"If the {quarry} is caught", told.caught),
        (escaped, told.escaped),
        (wrecked, told.wrecked),
        (f"If the players {they_crash}", told.crashed),
    )
    return [(heading, words) for heading, words in endings if words]


ENDINGS: dict[Ending, str] = {
    "caught": "The {quarry} is caught.",
    "run_down": "The {quarry} is run down at the exit.",
    "quarry_wrecked": "The {quarry} can go no farther, and is caught.",
    "pursuer_wrecked": "The {pursuer} can go no farther, and the {quarry} is away.",
    "lost": "The {quarry} is gone.",
    "got_away": "The {quarry} reaches the exit, and gets away.",
}


def ending_words(ending: Ending, sides: Mapping[SideName, str]) -> str:
    """`sides` is what the game calls each side."""
    return ENDINGS[ending].format(pursuer=sides["pursuer"], quarry=sides["quarry"])
