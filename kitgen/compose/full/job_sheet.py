"""The job sheet: the one page that the GM reads before play."""

from collections.abc import Iterator
from itertools import zip_longest
from random import Random
from statistics import mode
from typing import Any

from msgspec.structs import replace

from kitgen.compose.endings import endings_told, players_percent
from kitgen.compose.full.behind_the_screen import balance_warning, crashes_warning
from kitgen.compose.full.pieces import FullPieces
from kitgen.compose.job_sheet import endings, entrant_feature, how_it_will_go, under_the_banner, you_play
from kitgen.compose.map_notes import place_title, tonight
from kitgen.engine.course import MapCourse
from kitgen.levels import chase_of, on_comms
from kitgen.pieces.blocks import Block, Columns, Heading, Text
from kitgen.pieces.faces import JobSheet
from kitgen.pieces.page_blocks import Beat, Beats, Notes, Point, ReadAloud
from kitgen.pieces.words import GLUE, Words, bold, card_numbers, counted, joined, percent, run_on, unmarked
from kitgen.rules.cast import Entrant
from kitgen.rules.kit import AnyKit, Playtest
from kitgen.rules.obstacle import DealtObstacle
from kitgen.rules.route_map import Place, RouteMap, Stretch
from kitgen.rules.values import SideName
from kitgen.systems import system_of

TRIES = 15
"""A driver who picks a card by dice is asked so many times, and the commonest answer stands."""


def tactics(pieces: FullPieces) -> tuple[Words, ...]:
    """Asks the simulated driver what they would do on each stretch, with the vehicle as it starts."""
    kit = pieces.kit
    chase = chase_of(kit)
    opponent = pieces.opponent
    legs = [leg for legs in MapCourse(kit).rounds() for leg in legs]
    state = chase.rules.opening(legs[0])
    random = Random(kit.seed)
    # As in mid-chase, where neither the first rounds' rule nor the exit changes their mind.
    usual = [replace(leg, number=kit.rules.sheltered_stretches + 1, left=3) for leg in legs]
    asked = [(leg, chase.policy.orders(state, leg, random)) for leg in usual for _ in range(TRIES)]

    by_card: dict[int, list[str]] = {}
    by_road: dict[str, list[Any]] = {}
    for leg, orders in asked:
        order = orders[opponent.actor.id]
        if leg.obstacle:
            by_card.setdefault(leg.obstacle.number, []).append(order.way)
        elif leg.road:
            by_road.setdefault(kit.map.roads[leg.road].name, []).append(order)
    cards: dict[str, list[int]] = {}
    for number, ways in sorted(by_card.items()):
        cards.setdefault(mode(ways), []).append(number)

    # The commonest way is said last, as "the rest", so that the lists are short.
    usual_way = max(cards, key=lambda way: len(cards[way]), default="bold")

    def roads_where(choice: str, option: str) -> list[str]:
        return [road for road, seen in by_road.items() if mode(getattr(order, choice) for order in seen) == option]

    crew = []
    for index in range(len(opponent.crew.passengers)):
        passenger = opponent.passenger(index)
        jobs = [orders[passenger.id].job for _, orders in asked if passenger.id in orders]
        if any(jobs):
            crew.append(f"{passenger.name} does {mode(filter(None, jobs))}")
    return pieces.say.lines(
        "tactics",
        opponent=opponent,
        side=opponent.actor.side,
        style=opponent.crew.driver.style if opponent.crew.driver else "steady",
        usual_way=usual_way,
        cards={way: card_numbers(numbers) for way, numbers in cards.items() if way != usual_way},
        roads_where=roads_where,
        crew=crew,
    )


def _people(entrant: Entrant[Any], kit: AnyKit) -> Words:
    driver = entrant.crew.driver
    remote = on_comms(kit, entrant)
    others = joined(person.name for person in entrant.crew.passengers if person not in remote)
    comms = f"On comms: {joined(person.name for person in remote)}." if remote else ""
    role = "Escort." if entrant.role == "escort" else ""
    if driver is None and not others and not kit.on_foot:
        return run_on((role, "Any driver.", comms))
    if driver is None or entrant.runner:
        return run_on((role, others and f"With {others}.", comms))
    verb = "runs" if kit.on_foot else "drives"
    return run_on((role, (bold(driver.name), f" {verb}, with {others}." if others else f" {verb}."), comms))


def _contender(entrant: Entrant[Any] | None, kit: AnyKit, pieces: FullPieces) -> tuple[Block, ...]:
    if entrant is None:
        return ()
    words = run_on((_people(entrant, kit), pieces.figures.standing(entrant.actor.id)))
    return (entrant_feature(entrant, kit, entrant.actor.name, words, height=12),)


def who(kit: AnyKit, pieces: FullPieces) -> list[tuple[Block, ...]]:
    """A section for each row of vehicles, so that a long list can run on."""

    def heading(side: SideName) -> Heading:
        return Heading(f"{system_of(kit).sides[side]}: {'the players' if side == kit.players else 'you'}", side)

    cast = kit.cast()
    rows = [
        (_contender(chaser, kit, pieces), _contender(hunted, kit, pieces))
        for chaser, hunted in zip_longest(cast.pursuers, cast.hunted)
    ]
    rows[0] = (heading("pursuer"), *rows[0][0]), (heading("quarry"), *rows[0][1])
    return [(Columns(row),) for row in rows]


FEWEST_BETWEEN = 3
"""With fewer beats than this between the ends, forks and the severest cards make up the number."""

Timed = tuple[float, Beat]
"""With how many stretches come before it on the longest way there."""


def depths(route_map: RouteMap) -> dict[str, int]:
    """The most stretches that can come before each place."""
    found = {route_map.start.id: 0}
    for way in route_map.ways:
        for number, stretch in enumerate(way, 1):
            found[stretch.to] = max(number, found.get(stretch.to, 0))
    return found


def _at_place(kit: AnyKit, place: Place, words: Words) -> Timed:
    return depths(kit.map)[place.id], Beat("place", place.icon or "map-marker", place.name, words)


def _card_at(kit: AnyKit, site: Stretch) -> DealtObstacle:
    return next(card for card in kit.deck if card.number == site.obstacle)


def _at_site(kit: AnyKit, site: Stretch, words: Words) -> Timed:
    card = _card_at(kit, site)
    return depths(kit.map)[site.origin] + 0.5, Beat("obstacle", str(card.number), card.name, words)


def _whereabouts(kit: AnyKit, site: Stretch) -> str:
    if all(site in way for way in kit.map.ways):
        return "On every route."
    return f"Only on the {kit.map.roads[site.road].name} to {kit.map.place(site.to).name}."


def _onward(kit: AnyKit, place: Place) -> str:
    return joined(dict.fromkeys(kit.map.place(stretch.to).name for stretch in kit.map.leaving(place.id)), "or")


def _musts(kit: AnyKit) -> Iterator[Timed]:
    """The places on every route, the set pieces and the deadliest card."""
    for place in kit.map.places:
        if place.role == "junction" and all(any(step.to == place.id for step in way) for way in kit.map.ways):
            onward = _onward(kit, place)
            forks = len(kit.map.leaving(place.id)) > 1
            yield _at_place(kit, place, f"On every route. Fork to {onward}." if forks else "On every route.")
    toll = kit.playtest.deadliest if kit.playtest else None
    for site in kit.map.sites:
        notes: list[Words] = [(bold("Your set piece."),)] if site.set_piece else []
        if toll and toll.number == site.obstacle:
            fate = "fall" if kit.on_foot else "wreck"
            share = percent(toll.wrecks / toll.met)
            notes.append((bold("Deadliest:"), f" {share} of those who reach it end in a {fate}."))
        elif notes:
            notes.append(_whereabouts(kit, site))
        if notes:
            yield _at_site(kit, site, run_on(notes))


def _extras(kit: AnyKit) -> Iterator[Timed]:
    """In the order in which they earn a place: the busiest fork, then the cards that most routes meet in time."""

    def routes_by(stretch: Stretch) -> int:
        return sum(stretch in way for way in kit.map.ways)

    forks = [place for place in kit.map.places if place.role == "junction" and len(kit.map.leaving(place.id)) > 1]
    if forks:
        busiest = max(forks, key=lambda place: sum(map(routes_by, kit.map.leaving(place.id))))
        yield _at_place(kit, busiest, f"The busiest fork: on to {_onward(kit, busiest)}.")
    depth = depths(kit.map)

    def rank(site: Stretch) -> tuple[bool, int]:
        too_late = kit.playtest is not None and depth[site.origin] >= kit.playtest.median_rounds
        return too_late, -routes_by(site) * _card_at(kit, site).rank

    for site in sorted(kit.map.sites, key=rank):
        yield _at_site(kit, site, f"{_card_at(kit, site).severity.capitalize()}. {_whereabouts(kit, site)}")


def _finish(kit: AnyKit) -> Beat:
    exits = [place.name for place in kit.map.places if place.role == "exit"]
    lengths = sorted({len(way) for way in kit.map.ways})
    span = str(lengths[0]) if len(lengths) == 1 else f"{lengths[0]}{GLUE}to{GLUE}{lengths[-1]}"
    far = f"{span} {system_of(kit).round_word}s from the start."
    if len(exits) == 1:
        return Beat("end", "exit-run", exits[0], f"The only way out, {far}")
    return Beat("end", "exit-run", "The ways out", f"{joined(exits, 'or')}: {far}")


def beats(kit: AnyKit, pieces: FullPieces) -> Beats:
    between = {beat.title: (depth, beat) for depth, beat in _musts(kit)}
    for depth, beat in _extras(kit):
        if len(between) >= FEWEST_BETWEEN:
            break
        between.setdefault(beat.title, (depth, beat))
    start = Beat("end", "flag-checkered", kit.map.start.name, unmarked(pieces.say.words("opening")))
    in_order = sorted(between.values(), key=lambda timed: timed[0])
    return Beats((start, *(beat for _, beat in in_order), _finish(kit)))


def _opening(kit: AnyKit, pieces: FullPieces) -> ReadAloud:
    """A kit with no story has tonight's conditions to read out."""
    exits = joined((place.name for place in kit.map.places if place.role == "exit"), "or")
    scene = f"{place_title(kit)}. It starts at {kit.map.start.name}, and the way out is {exits}."
    return ReadAloud("Read aloud", kit.hook or scene, tonight(kit, pieces))


def _odds(kit: AnyKit, result: Playtest, pieces: FullPieces) -> tuple[Block, ...]:
    system = system_of(kit)
    crew = ""
    if result.caught_with_crew is not None:
        with_crew = result.caught_with_crew if kit.players == "pursuer" else 1 - result.caught_with_crew
        crew = f"With a crew of three, they win about {round(with_crew * 20) * 5}%."
    wins = f"{players_percent(kit, result)}%{GLUE}±{max(1, round(result.margin * 100))}"
    tuned = "" if result.target is None else f", tuned for {percent(result.target)}"
    sentences = (
        ("The players win ", bold(wins), f" of {result.chases:,} simulated chases{tuned}."),
        crew,
        f"Expect {counted(result.median_rounds, system.round_word).replace(' ', GLUE)}.",
    )
    warnings = (balance_warning(kit, result), crashes_warning(result, pieces))
    note = run_on((f"The {system.sides['quarry']} knows the map.", pieces.say.words("assumed"), *warnings))
    return *how_it_will_go(kit, result, run_on(sentences)), Text(note, "note")


def _setting_up(kit: AnyKit, pieces: FullPieces) -> Notes:
    extras = pieces.extra_decks()
    theirs = ["their map", "the tracker", "their dashboard"]
    if kit.rules.seats and "seats" in extras:
        theirs.append("their seat cards")
    if "manoeuvres" in extras:
        theirs.append("their manoeuvres")
    sites = len(kit.map.sites)
    dealt = f"1{GLUE}to{GLUE}{sites}"
    spares = " Spare obstacles are in deck.pdf." if len(kit.deck) > sites else ""
    return Notes(
        (
            Point("To set up", f"Print kit.pdf at 100%. Cut out the cards and markers.{spares}"),
            Point("The players", f"They get {joined(theirs)}."),
            Point("You", f"Keep this sheet, the GM’s map, obstacles {dealt} and your side’s cards."),
        )
    )


def job_sheet(kit: AnyKit, pieces: FullPieces) -> JobSheet:
    opponent = pieces.opponent
    name = opponent.crew.driver.name if opponent.crew.driver else f"The {system_of(kit).sides[opponent.actor.side]}"
    habits = (Text(line, close=True) for line in tactics(pieces))
    odds = _odds(kit, kit.playtest, pieces) if kit.playtest else ()
    sections = (
        (_opening(kit, pieces),),
        (Columns(((*you_play(kit, opponent, name), *habits), odds), (1.75, 1)),),
        *who(kit, pieces),
        (Heading("The night, beat by beat"), beats(kit, pieces)),
        endings(endings_told(kit)),
        (_setting_up(kit, pieces),),
    )
    options = f"with {joined(kit.options)}" if kit.options else ""
    return under_the_banner(
        kit, " · ".join(filter(None, (system_of(kit).paperwork, place_title(kit), options))), sections
    )
