"""The heading and the notes beside each map, with what each fork offers: all of it for the GM, and less for players."""

from collections.abc import Sequence

from kitgen.compose.pieces import CommonPieces
from kitgen.engine.course import MapCourse
from kitgen.pieces.blocks import Blanks, Block, Heading, Table, Text
from kitgen.pieces.faces import Sheet
from kitgen.pieces.page_blocks import Branch, Fork
from kitgen.pieces.words import GLUE, Words, bold, italic, pips, run_on, unmarked
from kitgen.rules.cast import Leg
from kitgen.rules.kit import AnyKit
from kitgen.rules.obstacle import ROADS, RoadName
from kitgen.rules.route_map import Place
from kitgen.systems import system_of

NO_SIGN = "Nothing to be seen from here"


def _forks_in_order(kit: AnyKit) -> list[tuple[int, Place]]:
    """Each with the earliest round in which a chase can leave it."""
    earliest: dict[str, int] = {}
    for way in kit.map.ways:
        for number, stretch in enumerate(way, 1):
            earliest[stretch.origin] = min(number, earliest.get(stretch.origin, number))
    forks = [(earliest[place.id], place) for place in kit.map.places if len(kit.map.leaving(place.id)) > 1]
    return sorted(forks, key=lambda fork: fork[0])


def _picks(kit: AnyKit, pieces: CommonPieces, legs: Sequence[Leg]) -> list[Words]:
    """For each branch, when the side that the GM runs takes it."""
    side = system_of(kit).sides["quarry" if kit.players == "pursuer" else "pursuer"]
    always = (bold(f"{side}’s pick."),)
    said: dict[str, Words] = {"always": always, "never": "Only if the players pick it.", "": ""}
    return [said.get(taken, (bold(f"{side}’s pick {taken}."),)) for taken in pieces.fork_advice(legs)]


def _secrets(leg: Leg, pick: Words, tight: bool) -> tuple[Words, ...]:
    if tight:
        return (run_on((pick, (italic(leg.sign),))),)
    return pick, (italic(leg.sign or (NO_SIGN if pick else "")),)


def forks(kit: AnyKit, pieces: CommonPieces, *, for_gm: bool, tight: bool = False) -> list[Fork]:
    """If `tight`, a sign runs on from the advice, and a branch with none says nothing, to leave room for the key."""
    course = MapCourse(kit)
    found = []
    for number, place in _forks_in_order(kit):
        legs = course.legs(place.id, number)
        picks: Sequence[Words] = _picks(kit, pieces, legs) if for_gm else [""] * len(legs)
        branches = tuple(
            Branch(
                road=stretch.road,
                words=leg.label,
                left=f"{leg.left} to go",
                details=_secrets(leg, pick, tight) if for_gm else (),
            )
            for stretch, leg, pick in zip(kit.map.leaving(place.id), legs, picks, strict=True)
        )
        found.append(Fork(place.name, place.icon or "map-marker", branches, kit.on_foot))
    return found


def place_title(kit: AnyKit) -> str:
    return f"{kit.district_name}: {kit.map.title}"


def tonight(kit: AnyKit, pieces: CommonPieces) -> Words:
    night = kit.conditions
    return run_on(((bold(f"{night.name}."),), night.text, unmarked((bold(pieces.conditions_note()),))))


def _road_words(kit: AnyKit, pieces: CommonPieces, road: RoadName) -> Words:
    local = kit.map.roads[road]
    favoured = pieces.favours(Leg(road, local.terrain))
    suits = [f". Suits{GLUE}the{GLUE}{name}" for side, name in system_of(kit).sides.items() if side == favoured]
    return run_on(((bold(f"{local.name}:"),), unmarked("".join((pieces.road_note(road), *suits)))))


def road_key(kit: AnyKit, pieces: CommonPieces) -> tuple[Block, ...]:
    mapped = {stretch.road for stretch in kit.map.stretches}
    rows = [Branch(road, _road_words(kit, pieces, road)) for road in ROADS if road in mapped]
    return Heading("Ways" if kit.on_foot else "Roads"), Fork("", "", tuple(rows), kit.on_foot)


def _obstacle_table(kit: AnyKit) -> tuple[Block, ...]:
    rows = tuple(((bold(str(card.number)),), card.name, (pips(card.rank),)) for card in kit.site_cards)
    return Heading("Obstacles"), Table((), rows, "llr")


def _for_the_gm(kit: AnyKit, pieces: CommonPieces) -> list[tuple[Block, ...]]:
    """The forks come first. What gives way to them is also on the cards and on the players' map."""
    table = _obstacle_table(kit)
    names = run_on(((bold(str(card.number)), f"{GLUE}{card.name}") for card in kit.site_cards), "  ")
    listed = (Heading("Obstacles"), Text(names))
    heading = Heading("Forks: read the italics aloud")
    roomy: tuple[Block, ...] = (heading, *forks(kit, pieces, for_gm=True))
    tight: tuple[Block, ...] = (heading, *forks(kit, pieces, for_gm=True, tight=True))
    roads = road_key(kit, pieces)
    return [(*roomy, *table, *roads), (*roomy, *listed, *roads), (*tight, *listed, *roads), (*tight, *roads), tight]


def _for_the_players(kit: AnyKit, pieces: CommonPieces) -> list[tuple[Block, ...]]:
    system = system_of(kit)
    how = (
        f"Follow the arrows, one stretch a {system.round_word}. The {system.sides['quarry']} picks at a fork, unless "
        "a rule or a card says otherwise. “To go” is the fewest stretches to an exit."
    )
    if kit.level == "quick":
        how = f"Follow the arrows, one stretch a {system.round_word}. At a fork, the last roll’s winner picks the way."
    needed = (
        Heading("Tonight"),
        Text(tonight(kit, pieces)),
        *road_key(kit, pieces),
        Heading("Forks"),
        Text(how, "note"),
        *forks(kit, pieces, for_gm=False),
    )
    longest = max(map(len, kit.map.ways))
    lines = (Blanks((str(number), str(number + 1))) for number in range(1, longest + 1, 2))
    return [(*needed, Heading("The way we went"), *lines), needed]


def map_notes(kit: AnyKit, pieces: CommonPieces, *, for_gm: bool) -> Sheet:
    fullest, *shorter = _for_the_gm(kit, pieces) if for_gm else _for_the_players(kit, pieces)
    whose = "GM’s copy" if for_gm else "players’ copy"
    kicker = f"Route map · {whose}"
    if kit.on_foot:
        kicker += " · on foot"
    return Sheet(place_title(kit), kicker, fullest, "map", landscape=True, shorter=tuple(shorter))
