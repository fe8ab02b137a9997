"""The one page that the GM reads before play."""

from collections import Counter
from collections.abc import Sequence

from kitgen.compose.map_notes import place_title, tonight
from kitgen.pieces.blocks import Accent, Block, Chart, Columns, Heading, Series, Stats, Steps, Table, Text
from kitgen.pieces.faces import Sheet
from kitgen.pieces.words import GLUE, Words, bold, joined, percent, small
from kitgen.playtest.simulate import margin
from kitgen.rules.chase import Ending
from kitgen.rules.kit import AnyKit, Playtest, RouteOdds
from kitgen.rules.route_map import Stretch
from kitgen.systems import get_system
from kitgen.systems.protocol import Pieces

MOST_WARNINGS = 4
LOPSIDED, EARLY, WORTH_A_WORD = 0.8, 0.25, 0.1


def _side(
    title: str, names: Sequence[str], accent: Accent, pieces: Pieces, escorts: Sequence[str] = ()
) -> tuple[Block, ...]:
    lines = [
        Text((bold(name + f" × {count}" * (count > 1)), role, f": {pieces.vehicle_note(name)}"))
        for group, role in ((names, ""), (escorts, " (escort)"))
        for name, count in Counter(group).items()
    ]
    return Heading(title, accent), *lines


def _chart(kit: AnyKit, result: Playtest) -> Chart:
    sides, out = get_system(kit.system).sides, "down" if kit.on_foot else "wrecked"

    def series(label: str, *endings: Ending) -> tuple[str, tuple[float, ...]]:
        values = tuple(sum(shares.get(ending, 0) for ending in endings) for shares in result.by_round)
        return f"{label}, {percent(sum(values))}", values

    return Chart(
        tuple(str(number) for number in range(1, len(result.by_round) + 1)),
        (
            Series(*series("Caught or run down", "caught", "run_down"), "pursuer", "solid"),
            Series(*series(f"{sides['quarry']} {out}", "quarry_wrecked"), "pursuer", "crossed"),
            Series(*series("Got away", "lost", "got_away"), "quarry", "light"),
            Series(*series(f"{sides['pursuer']} {out}", "pursuer_wrecked"), "quarry", "hatched"),
        ),
        "Round in which the chase ends",
        32,
    )


def _turn(kit: AnyKit, stretch: Stretch) -> str:
    twins = sum(other.to == stretch.to for other in kit.map.leaving(stretch.origin)) > 1
    return kit.map.place(stretch.to).name + f" by {kit.map.roads[stretch.road].name}" * twins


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
    return Table(
        ("The turn at each fork, and the exit", "Cards", "Stretches", f"Caught ±{widest * 100:.0f}"), rows, "llrr"
    )


def _warnings(kit: AnyKit, result: Playtest, pieces: Pieces) -> list[Words]:
    sides, warnings = get_system(kit.system).sides, list[Words]()
    if result.shortfall:
        warnings.append((bold("Target missed."), f" {result.shortfall}"))
    elif max(result.caught, 1 - result.caught) >= LOPSIDED and result.target is None:
        loser = sides["quarry" if result.caught > 0.5 else "pursuer"]
        warnings.append(
            (bold("This is lopsided."), f" The {loser} will need help, or a kit built with --target{GLUE}50.")
        )
    warnings += pieces.advice(result)[:2]
    if toll := result.deadliest:
        name = next(card.name for card in kit.deck if card.number == toll.number)
        share, out = percent(toll.wrecks / toll.met), "a runner down" if kit.on_foot else "a wreck"
        warnings.append(
            (
                bold(f"The deadliest card is {toll.number}, {name}."),
                f" {share} of the chases that reach it end there in {out}.",
            )
        )
    if (early := sum(sum(shares.values()) for shares in result.by_round[:2])) >= EARLY:
        warnings.append((bold(f"{percent(early)} are over in two rounds."), " Have the next scene ready."))
    if (close := result.endings["run_down"]) >= WORTH_A_WORD:
        warnings.append((bold(f"{percent(close)} are run down at an exit."), " Be ready for a fight at the gate."))
    if (away := result.endings["got_away"]) >= WORTH_A_WORD:
        warnings.append((bold(f"{percent(away)} slip out by an exit."), " Know what lies beyond each one."))
    return warnings[:MOST_WARNINGS]


def _preparation(kit: AnyKit, pieces: Pieces) -> tuple[Words, ...]:
    sites, spares = len(kit.map.sites), len(kit.deck) - len(kit.map.sites)
    extra = [deck.title for decks in pieces.extra_decks().values() for deck in decks] + ["Air obstacles"] * bool(
        kit.air_deck
    )
    return (
        (bold("Print"), " kit.pdf at 100%, not “fit to page”. The booklet can stay at home."),
        (
            bold("Cut out"),
            f" each side’s card, the tracker’s markers, and obstacles 1 to {sites}",
            f" ({spares} more are spares)." if spares else ".",
            f" Also: {joined(extra)}." if extra else "",
        ),
        (
            bold("Keep"),
            " this page, the GM’s map and the obstacles. The players get their map, the tracker and the reference.",
        ),
    )


def _odds(kit: AnyKit, result: Playtest, pieces: Pieces) -> tuple[Block, ...]:
    sides, endings = get_system(kit.system).sides, result.endings
    tuned = "" if result.target is None else f", tuned for {percent(result.target)}"
    return (
        Heading(f"The odds, from {result.chases:,} simulated chases{tuned}"),
        Stats(
            (
                ((percent(result.caught), small(f" ±{result.margin * 100:.1f}")), f"{sides['pursuer']} wins"),
                (percent(endings["caught"] + endings["run_down"]), "End in a catch"),
                (percent(endings["lost"] + endings["got_away"]), "End in an escape"),
                (
                    percent(endings["quarry_wrecked"] + endings["pursuer_wrecked"]),
                    "End in a fall" if kit.on_foot else "End in a wreck",
                ),
                (str(result.median_rounds), "Median rounds"),
            )
        ),
        Heading("How and when it ends"),
        _chart(kit, result),
        Heading("Along each route"),
        _routes(kit, result),
        Text(
            "The playtest ignores passengers and stunts, so clever players will do better. It tries every route "
            f"equally, and ± is the 95% margin of error. {pieces.policy_note()}",
            "note",
        ),
    )


def briefing(kit: AnyKit, pieces: Pieces) -> Sheet:
    sides, result = get_system(kit.system).sides, kit.playtest
    exits = joined((place.name for place in kit.map.places if place.role == "exit"), "or")
    start = (Heading("Starting positions"), Text(pieces.opening_note()), Text(f"From {kit.map.start.name} to {exits}."))
    watch: tuple[Block, ...] = (
        (Heading("What to watch for"), *map(Text, _warnings(kit, result, pieces))) if result else ()
    )
    preparation: tuple[Block, ...] = (Heading("What to print and cut"), Steps(_preparation(kit, pieces)))
    blocks = (
        Columns(
            (
                _side(sides["pursuer"], kit.pursuers, "pursuer", pieces),
                _side(sides["quarry"], (kit.quarry,), "quarry", pieces, kit.escorts),
            )
        ),
        Columns((tonight(kit, pieces), start)),
        *(_odds(kit, result, pieces) if result else ()),
        Columns((watch, preparation), (1.2, 1)) if watch else Columns((preparation,)),
    )
    chasers = kit.pursuers[0] + " chases" if len(kit.pursuers) == 1 else f"{len(kit.pursuers)} vehicles chase"
    options = f" · with {joined(kit.options)}" if kit.options else ""
    return Sheet(f"{chasers} {kit.quarry}", f"GM’s briefing · {place_title(kit)}{options}", blocks)
