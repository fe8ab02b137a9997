"""The job sheet: the one page that the GM reads before play."""

from collections.abc import Iterator

from kitgen.compose.endings import endings_told, players_percent
from kitgen.compose.full.behind_the_screen import balance_warning, crashes_warning
from kitgen.compose.full.pieces import FullPieces
from kitgen.compose.full.sides import tactics, who
from kitgen.compose.job_sheet import endings, how_it_will_go, under_the_banner, you_play
from kitgen.compose.map_notes import place_title, tonight
from kitgen.pieces.blocks import Block, Columns, Heading, Text
from kitgen.pieces.faces import JobSheet
from kitgen.pieces.page_blocks import Beat, Beats, Notes, Point, ReadAloud
from kitgen.pieces.words import GLUE, Words, bold, counted, joined, percent, run_on, unmarked
from kitgen.rules.kit import AnyKit, Playtest
from kitgen.rules.obstacle import DealtObstacle
from kitgen.rules.route_map import Place, RouteMap, Stretch
from kitgen.systems import system_of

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
            notes.append((bold("Deadliest:"), f" {share} who reach it end in a {fate}."))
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
