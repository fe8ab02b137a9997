"""The heading and the notes beside each map."""

from kitgen.compose.forks import forks
from kitgen.compose.pieces import CommonPieces
from kitgen.pieces.blocks import Blanks, Block, Heading, RoadKey, Table, Text
from kitgen.pieces.faces import Sheet
from kitgen.pieces.words import GLUE, Words, bold, pips, run_on, unmarked
from kitgen.rules.chase import Leg
from kitgen.rules.kit import AnyKit
from kitgen.rules.obstacle import ROADS, RoadName
from kitgen.systems import system_of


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
    rows = [(road, _road_words(kit, pieces, road)) for road in ROADS if road in mapped]
    return Heading("Ways" if kit.on_foot else "Roads"), RoadKey(tuple(rows), kit.on_foot)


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
    kicker = f"Route map · {whose}" + " · on foot" * kit.on_foot
    return Sheet(place_title(kit), kicker, fullest, "map", landscape=True, shorter=tuple(shorter))
