"""The playtest in full, for a GM who wants it. Nothing here is needed during play."""

from collections.abc import Sequence
from math import hypot

from kitgen.compose.endings import Outcome, outcomes
from kitgen.compose.full.pieces import FullPieces
from kitgen.compose.map_notes import place_title
from kitgen.pieces.blocks import Block, Chart, Heading, Series, Table, Text
from kitgen.pieces.faces import Sheet
from kitgen.pieces.words import GLUE, Words, bold, percent, run_on
from kitgen.playtest.simulate import margin
from kitgen.rules.cast import WRECKS
from kitgen.rules.kit import AnyKit, Playtest, RouteOdds
from kitgen.rules.route_map import Stretch
from kitgen.systems import system_of

BEHIND_THE_SCREEN = "Behind the screen"
LOPSIDED = 0.8
EARLY = 0.25
MANY_WRECKS = 0.3
WORTH_A_WORD = 0.1
BEST_OF_SEVERAL = 1.5
"""The best and the worst of several equal routes differ by luck alone, so their gap must beat this many margins."""


def _series(outcome: Outcome, result: Playtest) -> Series:
    values = tuple(sum(shares.get(ending, 0) for ending in outcome.endings) for shares in result.by_round)
    label = f"{outcome.label}, {outcome.percent}%"
    if outcome.winner == "pursuer":
        return Series(label, values, outcome.winner, "crossed" if outcome.wreck else "solid")
    return Series(label, values, outcome.winner, "hatched" if outcome.wreck else "light")


def _chart(kit: AnyKit, result: Playtest) -> Chart:
    return Chart(
        labels=tuple(str(number) for number in range(1, len(result.by_round) + 1)),
        series=tuple(_series(outcome, result) for outcome in outcomes(kit, result)),
        caption=f"{system_of(kit).round_word.capitalize()} in which the chase ends",
        height=45,
    )


def _turn(kit: AnyKit, stretch: Stretch) -> str:
    place = kit.map.place(stretch.to).name
    if sum(other.to == stretch.to for other in kit.map.leaving(stretch.origin)) > 1:
        return f"{place} by {kit.map.roads[stretch.road].name}"
    return place


def _route_row(kit: AnyKit, way: Sequence[Stretch], route: RouteOdds) -> tuple[Words, ...]:
    turns = [stretch for stretch in way[:-1] if len(kit.map.leaving(stretch.origin)) > 1]
    return (
        " → ".join(_turn(kit, stretch) for stretch in (*turns, way[-1])),
        ", ".join(str(stretch.obstacle) for stretch in way if stretch.obstacle),
        str(len(way)),
        (bold(percent(route.caught)),),
    )


def _routes(kit: AnyKit, result: Playtest) -> Table:
    safest_first = sorted(zip(kit.map.ways, result.routes, strict=False), key=lambda pair: pair[1].caught)
    rows = tuple(_route_row(kit, way, route) for way, route in safest_first)
    widest = max(margin(route.caught, route.chases) for route in result.routes)
    wins = f"{system_of(kit).sides['pursuer']} wins ±{widest * 100:.0f}"
    return Table(("The way at each fork, and the exit", "Cards", "Stretches", wins), rows, "llrr")


def _verdict_on_routes(kit: AnyKit, result: Playtest) -> Words:
    safest = min(result.routes, key=lambda route: route.caught)
    worst = max(result.routes, key=lambda route: route.caught)
    luck = hypot(margin(safest.caught, safest.chases), margin(worst.caught, worst.chases))
    if worst.caught - safest.caught <= luck * BEST_OF_SEVERAL:
        return bold("No route is clearly best."), " These chases are too few to tell them apart."
    pursuer = system_of(kit).sides["pursuer"]
    spread = f" The {pursuer} wins {percent(safest.caught)} on one route and {percent(worst.caught)} on another."
    return bold("The forks matter."), spread


def balance_warning(kit: AnyKit, result: Playtest) -> Words:
    """Empty if the chase is the contest that was asked for."""
    if result.shortfall:
        return bold("Target missed."), f" {result.shortfall}"
    if max(result.caught, 1 - result.caught) < LOPSIDED or result.target is not None:
        return ""
    loser = system_of(kit).sides["quarry" if result.caught > 0.5 else "pursuer"]
    gap = "farther apart" if result.caught > 0.5 else "closer together"
    return bold("This is lopsided."), f" To help the {loser}, start them {gap}, or build with --target{GLUE}50."


def crashes_warning(result: Playtest, pieces: FullPieces) -> Words:
    """Empty unless so many chases end in a wreck that the GM should know why."""
    wrecks = sum(result.endings.get(ending, 0) for ending in WRECKS)
    if wrecks < MANY_WRECKS:
        return ""
    return run_on(((bold(f"Wrecks end {percent(wrecks)} of chases."),), pieces.say.words("why_wrecks")))


def _warnings(kit: AnyKit, result: Playtest, pieces: FullPieces) -> list[Words]:
    warnings = [balance_warning(kit, result), crashes_warning(result, pieces), *pieces.figures.advice()]
    early = sum(sum(shares.values()) for shares in result.by_round[:2])
    if early >= EARLY:
        over = f"{percent(early)} are over in two {system_of(kit).round_word}s."
        warnings.append((bold(over), " Have the next scene ready."))
    if (close := result.endings["run_down"]) >= WORTH_A_WORD:
        warnings.append((bold(f"{percent(close)} are caught at an exit."), " Be ready for a fight at the gate."))
    if (away := result.endings["got_away"]) >= WORTH_A_WORD:
        warnings.append((bold(f"{percent(away)} slip out by an exit."), " Know what lies beyond each one."))
    return [warning for warning in warnings if warning]


def _method(kit: AnyKit, result: Playtest, pieces: FullPieces) -> tuple[Block, ...]:
    pursuer = system_of(kit).sides["pursuer"]
    headline = (
        f"The {pursuer} won {percent(result.caught)} ±{result.margin * 100:.1f} of {result.chases:,} simulated chases, "
        "where ± is the 95% margin of error. "
    )
    routes = sum(route.chases for route in result.routes)
    headline += f"The table of routes is from {routes:,} more, each held to one route."
    return Heading("How it was playtested"), Text(headline, "note"), Text(pieces.say.words("policy_note"), "note")


def behind_the_screen(kit: AnyKit, result: Playtest, pieces: FullPieces) -> Sheet:
    watch: list[Block] = [Text(warning) for warning in _warnings(kit, result, pieces)]
    if watch:
        watch.insert(0, Heading("What to watch for"))
    blocks: tuple[Block, ...] = (
        *watch,
        Heading("How and when it ends"),
        _chart(kit, result),
        Heading("Along each route"),
        Text(_verdict_on_routes(kit, result)),
        _routes(kit, result),
        *_method(kit, result, pieces),
    )
    return Sheet(BEHIND_THE_SCREEN, f"For the GM, and not needed in play · {place_title(kit)}", blocks)
