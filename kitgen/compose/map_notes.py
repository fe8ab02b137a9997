"""The heading and the notes beside each map."""

from kitgen.pieces.blocks import Blanks, Block, Heading, RoadKey, Table, Text
from kitgen.pieces.faces import Sheet
from kitgen.pieces.words import RULING, Words, bold, pips
from kitgen.rules.kit import AnyKit
from kitgen.rules.obstacle import ROADS
from kitgen.systems import get_system
from kitgen.systems.protocol import Pieces


def place_title(kit: AnyKit) -> str:
    return f"{kit.district_name}: {kit.map.title}"


def tonight(kit: AnyKit, pieces: Pieces) -> tuple[Block, ...]:
    night = kit.conditions
    return Heading("Tonight"), Text((bold(f"{night.name}."), f" {night.text}")), Text((bold(pieces.conditions_note()),))


def road_key(kit: AnyKit, pieces: Pieces) -> tuple[Block, ...]:
    mapped = {stretch.road for stretch in kit.map.stretches}
    rows: list[tuple[str, Words]] = [
        (road, (bold(f"{kit.map.roads[road].name}:"), f" {pieces.road_note(road)}")) for road in ROADS if road in mapped
    ]
    return Heading("Ways" if kit.on_foot else "Roads"), RoadKey(tuple(rows), kit.on_foot)


def map_notes(kit: AnyKit, pieces: Pieces, *, for_gm: bool) -> Sheet:
    system = get_system(kit.system)
    how = (
        f"Follow the arrows, one stretch a {system.round_word}."
        f" The {system.sides['quarry']} picks at a fork, unless a card says otherwise.{RULING}"
    )
    blocks = [
        *tonight(kit, pieces),
        *road_key(kit, pieces),
        Text(how, "note"),
    ]
    if for_gm:
        sites = {site.obstacle for site in kit.map.sites}
        rows: list[tuple[Words, ...]] = [
            ((bold(str(card.number)),), card.name, (pips(card.rank),)) for card in kit.deck if card.number in sites
        ]
        blocks += [Heading("Obstacles"), Table((), tuple(rows), "llr")]
    else:
        longest = max(map(len, kit.map.ways))
        blocks += [Heading("The way we went"), *(Blanks((str(number),)) for number in range(1, longest + 1))]
    whose = "GM’s copy" if for_gm else "players’ copy"
    return Sheet(
        place_title(kit), f"Route map · {whose}" + " · on foot" * kit.on_foot, tuple(blocks), "map", landscape=True
    )
