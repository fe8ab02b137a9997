"""The board in the middle of the table. Damage is marked on the dashboards, and never here."""

from collections.abc import Iterator
from typing import NamedTuple

from kitgen.pieces.blocks import Block, Columns, Heading, Marker, Markers, Road, Space, Text, Track
from kitgen.pieces.faces import Sheet
from kitgen.pieces.illustration import Illustration
from kitgen.rules.values import SideName
from kitgen.systems.board import ROUTE_MARKERS, SMALL_SPACE, on_the_road, round_count, route_ahead
from kitgen.systems.sla.printing.phrases import crash_range, modifier
from kitgen.systems.sla.printing.round_words import rules_panel
from kitgen.systems.sla.printing.vehicle_cards import side_view
from kitgen.systems.sla.rules.expansions.convoy import initiative
from kitgen.systems.sla.rules.setting import Setting
from kitgen.systems.sla.rules.state import Car, State
from kitgen.systems.sla.rules.terms import BANDS, LOST
from kitgen.systems.sla.rules.vehicle_stats import VehicleStats

BAND_NOTES = (
    "Side by side. An Aggressive win here forces the stop.",
    "In plain sight, a few lengths back.",
    "A glimpse at each corner.",
    "The quarry is gone.",
)
LANE = 14
"""The depth of one pursuer's lane, in millimetres."""
LONE_LANE = 25


class Starter(NamedTuple):
    label: str
    """Short enough for its markers."""
    name: str
    car: Car
    stats: VehicleStats
    side: SideName


def starters(setting: Setting, opening: State) -> list[Starter]:
    """Each vehicle, in initiative order."""
    cars = sorted(opening.cars, key=lambda car: initiative(setting.stats[car.id], car in opening.pursuers))
    found = []
    for place, car in enumerate(cars, 1):
        actor = setting.actors[car.id]
        role = "Escort" if car in opening.hunted[1:] else actor.side.title()
        label = f"#{place} {role}" if len(cars) > 2 else role
        found.append(Starter(label, actor.name, car, setting.stats[car.id], actor.side))
    return found


def vehicle_marker(label: str, stats: VehicleStats, side: SideName) -> Marker:
    icon = stats.vehicle.icon or ("run-fast" if stats.on_foot else "car-side")
    return Marker(label, icon, side, solid=side == "pursuer", art=side_view(stats).in_colours_of(side))


def band_spaces(start: int) -> tuple[Space, ...]:
    return tuple(
        Space(name, "", "start" if band == start else "end" if band == LOST else "") for band, name in enumerate(BANDS)
    )


def band_road(setting: Setting, quarry_id: str, start: int, pursuers: int, view: Illustration | None) -> Road:
    """Up to three pursuers have a lane each. More than that share."""
    quarry = vehicle_marker(setting.actors[quarry_id].name, setting.stats[quarry_id], "quarry")
    lanes = min(pursuers, 3)
    measured = "Every band is measured from here."
    if pursuers > 1 and "convoy" in setting.options:
        measured = f"Boxed in by {setting.rules.convoy.box_in} at Engaged: it has Disadvantage."
    height = max(LONE_LANE, LANE * lanes)
    return Road(
        band_spaces(start),
        on_the_road(quarry),
        view,
        height,
        quarrys_spaces=1.5,
        lanes=lanes,
        captions=(measured, *BAND_NOTES),
    )


def approaches(setting: Setting) -> tuple[Block, ...]:
    rules = setting.rules
    heading = "Approach"
    spaces = [
        Space("Aggressive", "Win: a band closer"),
        Space("Neutral", f"{modifier(rules.neutral_bonus)}, win: hold"),
        Space("Evasive", "Win: a band farther"),
    ]
    if rules.floor_it_bonus:
        cost = f"{rules.foot.fall} fall" if setting.on_foot else "glancing hit"
        spaces.append(Space(setting.floor_it, f"{modifier(rules.floor_it_bonus)}, and a {cost}"))
        heading += f". {setting.floor_it} is Aggressive for a pursuer, Evasive for the quarry"
    return Heading(heading), Track(tuple(spaces), SMALL_SPACE + 3, grow=0.3)


def _speed(setting: Setting, start: int | None) -> tuple[Block, ...]:
    spaces = (
        Space(name, crash_range(setting.speeds[row]), "start" if row == start else "")
        for row, name in enumerate(setting.rules.speeds)
    )
    return Heading("Speed: glancing / head-on", remark="Up to your top speed"), Track(tuple(spaces), SMALL_SPACE)


def _forks_change_hands(setting: Setting) -> bool:
    return bool(setting.rules.gainer_picks_fork or setting.rules.twists)


def _shared_tracks(setting: Setting, opening: State, speed: int | None) -> Iterator[Block]:
    """Two to a row, or three with escorts, each as wide as its spaces need."""
    rules = setting.rules
    tracks: list[tuple[tuple[Block, ...], float]] = []
    if not setting.on_foot:
        tracks.append((_speed(setting, speed), 4.2))
    if _forks_change_hands(setting):
        why = "The band just closed" if rules.gainer_picks_fork else "By a twist"
        sides = Space("Quarry", "As a rule", "start"), Space("Pursuer", why)
        tracks.append(((Heading("Next fork"), Track(sides, SMALL_SPACE)), 3.5))
    if len(opening.hunted) > 1:
        reach = f"Blocks at {rules.convoy.block_reach} or nearer"
        places = Space("In position", reach, "start"), Space("Trailing", "", "shaded")
        tracks.append(((Heading("Escorts", "quarry"), Track(places, SMALL_SPACE)), 3.5))
    if counted_rounds := round_count(rules.sheltered_stretches, "Round"):
        tracks.append((counted_rounds, 3))
    if rules.twists:
        tracks.append((route_ahead(), 5))
    first_row = len(tracks) if len(tracks) < 4 else len(tracks) - 2
    for row in filter(None, (tracks[:first_row], tracks[first_row:])):
        yield Columns(tuple(blocks for blocks, _ in row), tuple(weight for _, weight in row))


def _markers(setting: Setting, opening: State) -> Iterator[Marker]:
    rules = setting.rules
    everybody = starters(setting, opening)
    for each in everybody:
        label = f"{each.label}: map" if each.car is opening.quarry else each.label
        yield vehicle_marker(label, each.stats, each.side)
    for each in everybody:
        if each.car not in opening.hunted[1:]:
            label = f"{each.label.split()[0]} approach"
            yield Marker(label, "gesture-tap", each.side, solid=each.side == "pursuer")
    if not setting.on_foot:
        yield Marker("Speed", "speedometer", solid=True)
    if _forks_change_hands(setting):
        yield Marker("Fork", "directions-fork", solid=True)
    if rules.sheltered_stretches:
        yield Marker("Round", "timer-sand", solid=True)
    if rules.twists:
        yield from ROUTE_MARKERS
        yield Marker("Bonus next", "arrow-up-bold")
        yield from [Marker("Penalty next", "arrow-down-bold", "obstacle")] * 2
    if "weapons" in setting.options and not setting.on_foot:
        yield from [Marker("Shaken", "head-alert-outline", "obstacle")] * 2


def tracker(setting: Setting, opening: State, speed: int | None, district: str, view: Illustration) -> Sheet:
    blocks: list[Block] = [
        band_road(setting, opening.quarry.id, opening.nearest.band, len(opening.pursuers), view),
        *approaches(setting),
        *_shared_tracks(setting, opening, speed),
        rules_panel(setting),
    ]
    if len(opening.cars) > 2:
        order = " · ".join(f"{each.label.split()[0]} {each.name}" for each in starters(setting, opening))
        blocks.insert(1, Text(f"Initiative: {order}"))
    blocks.append(Markers(tuple(_markers(setting, opening)), 13))
    kicker = f"SLA Industries BRP · {district} · mark damage on the dashboards"
    return Sheet("Foot chase tracker" if setting.on_foot else "Chase tracker", kicker, tuple(blocks))
