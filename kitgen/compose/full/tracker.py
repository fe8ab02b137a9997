"""The board in the middle of the table: the gap, the game's other tracks, the round and the markers."""

from collections.abc import Iterable, Iterator

from msgspec import Struct
from msgspec.structs import replace

from kitgen.art.illustrations import Scene, SideView
from kitgen.art.views import scenic_view
from kitgen.chase.figures import Figures, vehicle_marker
from kitgen.pieces.blocks import Block, Columns, Heading, Marker, Markers, Picture, Space, Steps, Text, Track
from kitgen.pieces.faces import Sheet
from kitgen.pieces.phrasebook import Phrasebook
from kitgen.pieces.words import bold
from kitgen.rules.kit import AnyKit
from kitgen.systems import system_of

SMALL_SPACE = 14
"""In millimetres: the least that holds a square marker."""
MOST_ROUNDS_SHOWN = 4
ROW_WIDTH = 12
"""Tracks share a row until their widths add up to this."""
ROUTE_TWISTS = (
    ("Bypass", "Skip the next clear stretch, unless last", "debug-step-over"),
    ("Detour", "This road again, clear, before any fork", "arrow-u-right-top"),
    ("Diversion", "The next fork’s shortest way is shut", "sign-direction"),
)


class Row(Struct, frozen=True):
    """One of the smaller tracks."""

    heading: str
    spaces: tuple[Space, ...]
    width: float = ROW_WIDTH
    remark: str = ""
    per_row: int = 0


def _gap(kit: AnyKit, say: Phrasebook) -> tuple[Block, ...]:
    return Picture(Scene(scenic_view(kit, "tracker")), height=12, grow=1), say.pieces("gap")


def _layers_rows(kit: AnyKit) -> Iterator[Row]:
    """Only the first rounds are counted, since only they have a rule of their own."""
    if sheltered := kit.rules.sheltered_stretches:
        titles = [str(number) for number in range(1, sheltered + 1)]
        if sheltered > MOST_ROUNDS_SHOWN:
            titles = [f"1–{sheltered}"]
        early = (Space(title, "No finish yet", "" if place else "start") for place, title in enumerate(titles))
        heading = system_of(kit).round_word.title()
        yield Row(heading, (*early, Space(f"{sheltered + 1}+", "Anything goes")), width=3.5)
    if kit.rules.twists:
        yield Row("Twists waiting on the route", tuple(Space(name, rule) for name, rule, _ in ROUTE_TWISTS), width=5.5)


def _tracks(rows: Iterable[Row]) -> Iterator[Block]:
    lines: list[list[Row]] = []
    for row in rows:
        if not lines or sum(each.width for each in lines[-1]) + row.width > ROW_WIDTH:
            lines.append([])
        lines[-1].append(row)
    for line in lines:
        stacks = tuple(
            (Heading(row.heading, remark=row.remark), Track(row.spaces, SMALL_SPACE, row.per_row)) for row in line
        )
        yield Columns(stacks, tuple(row.width for row in line))


def _rules(kit: AnyKit, say: Phrasebook) -> Columns:
    steps = (Heading(f"Each {system_of(kit).round_word}"), Steps(say.lines("steps")))
    beside: tuple[Block, ...] = (
        Heading("How it ends"),
        *map(Text, say.lines("endings")),
        Heading("Tonight"),
        Text((bold(f"{kit.conditions.name}."), f" {say.text('conditions_note')}")),
    )
    return Columns((steps, beside), (1.7, 1))


def _markers(kit: AnyKit, figures: Figures) -> Iterator[Marker]:
    for entrant in figures.cast.entrants:
        label = figures.say.text("marker_label", entrant=entrant)
        if entrant.role == "quarry":
            label += ": map"
        yield vehicle_marker(label, figures.side_view(entrant.actor.id), entrant.actor.side)
    yield from figures.say.read("markers", list[Marker])
    if kit.rules.sheltered_stretches:
        yield Marker(system_of(kit).round_word.title(), "timer-sand", solid=True)
    if kit.rules.twists:
        yield from (Marker(name, icon, "map") for name, _, icon in ROUTE_TWISTS)
        yield Marker("Bonus next", "arrow-up-bold")
        yield Marker("Penalty next", "arrow-down-bold", "obstacle")


def _tracker(kit: AnyKit, figures: Figures) -> Sheet:
    say = figures.say
    blocks = (
        *_gap(kit, say),
        *_tracks([*say.read("tracks", list[Row]), *_layers_rows(kit)]),
        _rules(kit, say),
        Text(say.words("tracker_note")),
        Markers(tuple(_markers(kit, figures)), 12.8),
    )
    kicker = f"{system_of(kit).title} · {kit.district_name} · mark damage on the dashboards"
    return Sheet("Foot chase tracker" if kit.on_foot else "Chase tracker", kicker, blocks)


def _getaway(kit: AnyKit, figures: Figures) -> Sheet:
    """Returns the mat for the route on foot, which has no map."""
    route = kit.map
    say = figures.say
    spaces = [Space("Bail out", route.start.name, "start")]
    for stretch in route.stretches:
        place = route.place(stretch.to)
        test = f"Card {stretch.obstacle}" if stretch.obstacle else say.text("road_note", road=stretch.road)
        way = f"{route.roads[stretch.road].name} to {place.name}"
        spaces.append(Space(test, f"{way}, the exit", "end") if place.role == "exit" else Space(test, way))
    blocks = (
        Heading("The getaway on foot"),
        Text(say.words("getaway")),
        Track(tuple(spaces), 24),
        *_gap(kit, say),
        *_tracks(say.read("tracks", list[Row])),
        _rules(kit, say),
    )
    return Sheet("Bailing out", f"{system_of(kit).title} · kitgen expansions", blocks, "extra")


def _with_users_pictures(sheet: Sheet, kit: AnyKit) -> Sheet:
    """Puts a vehicle's own picture on its markers."""
    pictures = {vehicle.name: kit.pictures.get(vehicle.picture) for vehicle in kit.vehicles}

    def pictured(marker: Marker) -> Marker:
        if isinstance(marker.art, SideView):
            return replace(marker, picture=pictures.get(marker.art.ride.name))
        return marker

    blocks = (
        replace(block, markers=tuple(map(pictured, block.markers))) if isinstance(block, Markers) else block
        for block in sheet.blocks
    )
    return replace(sheet, blocks=tuple(blocks))


def sheets(kit: AnyKit, figures: Figures) -> tuple[Sheet, ...]:
    found = [_tracker(kit, figures), *figures.extra_sheets(scenic_view(kit))]
    if kit.afoot and figures.afoot:
        found.append(_getaway(kit.afoot, figures.afoot))
    return tuple(_with_users_pictures(sheet, kit) for sheet in found)
