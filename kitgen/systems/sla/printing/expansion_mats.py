"""What the expansions add to the tracker: convoy lanes, the altitude ladder and the heat track."""

from collections.abc import Sequence
from typing import NamedTuple

from kitgen.pieces.blocks import Accent, Block, Columns, Heading, Marker, Markers, Space, Text, Track
from kitgen.pieces.faces import Sheet
from kitgen.pieces.words import bold, joined
from kitgen.systems.sla.printing.phrases import modifier
from kitgen.systems.sla.printing.round_words import rules_panel
from kitgen.systems.sla.printing.tracker import approach_spaces, band_spaces, speed_spaces
from kitgen.systems.sla.printing.vehicle_cards import drop_note, hull_boxes
from kitgen.systems.sla.rules.expansions.altitude import ceiling
from kitgen.systems.sla.rules.expansions.convoy import initiative
from kitgen.systems.sla.rules.expansions.heat import responses
from kitgen.systems.sla.rules.setting import Setting
from kitgen.systems.sla.rules.state import Car, State
from kitgen.systems.sla.rules.tables import Stratum
from kitgen.systems.sla.rules.terms import BANDS
from kitgen.systems.sla.rules.vehicle_stats import VehicleStats

KICKER = "SLA Industries BRP · kitgen expansions"
MOST_LANES_WITH_THE_ROUND = 5


class Lane(NamedTuple):
    label: str
    """Short enough for its markers."""
    name: str
    car: Car
    stats: VehicleStats
    side: Accent


def _lanes(setting: Setting, opening: State) -> list[Lane]:
    """Each vehicle, in initiative order."""
    cars = sorted(opening.cars, key=lambda car: initiative(setting.stats[car.id], car in opening.pursuers))
    lanes = []
    for place, car in enumerate(cars, 1):
        actor = setting.actors[car.id]
        role = "Escort" if car in opening.hunted[1:] else actor.side.title()
        label = f"#{place} {role}" if len(cars) > 2 else role
        lanes.append(Lane(label, actor.name, car, setting.stats[car.id], actor.side))
    return lanes


def _marker(lane: Lane) -> Marker:
    return Marker(lane.label, lane.stats.vehicle.icon or "car-side", lane.side, solid=lane.side == "pursuer")


def convoy_tracker(setting: Setting, opening: State, speed: int | None) -> Sheet:
    blocks: list[Block] = []
    markers = [Marker("Map", "map-marker")]
    if not setting.on_foot:
        markers.append(Marker("Speed", "speedometer", solid=True))
    approaches = Track(tuple(space._replace(note="") for space in approach_spaces(setting)), 13, grow=1)
    for each in _lanes(setting, opening):
        label, vehicle_name, car, _, side = each
        name = (Heading(label, side), Text((bold(vehicle_name),)))
        markers.append(_marker(each))
        if side == "pursuer":
            markers.append(Marker(label, "gesture-tap", side, solid=True))
            lane: tuple[Block, Block] = (
                Track(band_spaces(car.band, notes=False), 13, grow=1, accent=side),
                approaches,
            )
        elif car is opening.quarry:
            boxed = f"Every band is measured from the quarry. With {setting.rules.convoy.box_in} pursuers at Engaged"
            lane = Text(f"{boxed} it is boxed in, and has Disadvantage.", "note"), approaches
        else:
            spaces = Space("In position", mark="start"), Space("Trailing", mark="shaded")
            block = f"Beat one pursuer at {setting.rules.convoy.block_reach} or nearer to push it back a band."
            lane = Track(spaces, 13, grow=1, accent=side), Text(block, "note")
        blocks.append(Columns((name, lane[:1], lane[1:]), (1, 2.4, 2.5)))
    notes = [f"{space.title}: {space.note}." for space in approach_spaces(setting)[1::2]]
    if setting.rules.floor_it_bonus:
        notes.append("It counts as Aggressive for a pursuer, and Evasive for the quarry.")
    if not is_crowded(setting, opening):
        notes.append(f"Mark {'hit points on each runner' if setting.on_foot else 'Hull on each vehicle'}’s card.")
    blocks.append(Text(" ".join(notes), "note"))
    if not setting.on_foot:
        blocks += [Heading("Speed, and its glancing / head-on dice"), Track(speed_spaces(setting, speed), 13)]
    if not is_crowded(setting, opening):
        blocks.append(rules_panel(setting))
    blocks.append(Markers(tuple(markers), 13.5))
    title = "Runners’ tracker" if setting.on_foot else "Convoy tracker"
    return Sheet(title, f"{KICKER} · lanes in initiative order", tuple(blocks))


def is_crowded(setting: Setting, opening: State) -> bool:
    """Whether the lanes leave the round no room, so that it goes on a mat of its own."""
    return not setting.on_foot and len(opening.cars) > MOST_LANES_WITH_THE_ROUND


def stratum_note(row: Stratum) -> str:
    if not row.clears:
        return "Meets every obstacle."
    cleared = "every obstacle" if len(row.clears) > 1 else f"{row.clears[0]} obstacles"
    instead = "and meets none. The quarry cannot be Lost here" if row.empty else "and meets the air card instead"
    return f"Clears {cleared}, {instead}."


def _ladder(setting: Setting, opening: State) -> list[Block]:
    altitude = setting.rules.altitude
    spaces = []
    for level, (name, row) in reversed(list(enumerate(altitude.strata.items()))):
        reach = joined(lane.label.split()[0] for lane in _lanes(setting, opening) if ceiling(lane.stats) >= level)
        note = stratum_note(row) + (f" Fall {row.fall}." if row.fall else "")
        spaces.append(Space(name, note + (f" Open to: {reach}." if level and reach else ""), "" if level else "start"))
    how = (
        f"Once the card is read, a flyer may climb one stratum ({modifier(-altitude.climb_penalty)} this round) or "
        f"dive one ({modifier(altitude.dive_bonus)}). The higher side has {modifier(altitude.height_bonus)}."
    )
    return [Heading("Altitude ladder"), Text(how), Track(tuple(spaces), 19, per_row=1, grow=1)]


def _heat_track(setting: Setting) -> list[Block]:
    rules = setting.rules
    at = {response.at: name for name, response in responses(rules)}
    spaces = tuple(
        Space(str(heat), at.get(heat, ""), "start" if not heat else "shaded" if heat in at else "")
        for heat in range(max(at) + 1)
    )
    pace = rules.heat.pace[setting.law]
    how = (
        f"At the end of each round, add {pace} for each of these that happened: a crash, gunfire, a bold way through "
        f"a crowd. On reaching or passing a shaded space, turn over its response card."
    )
    if rules.heat.blame:
        how += (
            " The law blames the quarry to begin with. Whenever only one side raises heat, turn the blame on it, "
            "before any card is turned over."
        )
    if not pace:
        how = "No law comes here, so heat does not rise unless the GM says so."
    blocks: list[Block] = [Heading(f"Heat track · law here: {setting.law}"), Text(how), Track(spaces, 20, 6, grow=1)]
    if rules.heat.blame:
        blame = Space("Blame the quarry", mark="start"), Space("Blame the pursuers")
        blocks.append(Track(blame, 14))
    for _, response in responses(rules):
        if response.joins:
            name = (Heading(f"At heat {response.at}", "pursuer"), Text((bold(response.joins.name),)))
            lane = Track(band_spaces(BANDS.index(response.band), notes=False), 14, accent="pursuer")
            blocks.append(Columns((name, (lane,)), (1, 5)))
    return blocks


def _altitude_and_heat(setting: Setting, opening: State) -> tuple[Sheet, ...]:
    options, rules = setting.options, setting.rules
    blocks: list[Block] = []
    markers: list[Marker] = []
    if "altitude" in options:
        blocks += _ladder(setting, opening)
        markers += [_marker(lane) for lane in _lanes(setting, opening) if ceiling(lane.stats)]
    if "heat" in options:
        blocks += _heat_track(setting)
        markers.append(Marker("Heat", "fire", "extra", solid=True))
        if rules.heat.blame:
            markers.append(Marker("Blame", "gavel", "extra"))
        markers += [
            Marker("Law", each.joins.icon or each.icon, "pursuer") for _, each in responses(rules) if each.joins
        ]
    if not blocks:
        return ()
    title = joined(name for name in ("altitude", "heat") if name in options).capitalize()
    return (Sheet(title, KICKER, (*blocks, *([Markers(tuple(markers))] if markers else [])), "extra"),)


def extra_mats(setting: Setting, opening: State, getaway: Sequence[Block] = ()) -> tuple[Sheet, ...]:
    """What the tracker has no room for."""
    mats = _altitude_and_heat(setting, opening)
    if is_crowded(setting, opening):
        mats = (_round_and_hull(setting, opening), *mats)
    return (*mats, Sheet("Bailing out", KICKER, tuple(getaway), "extra")) if getaway else mats


def _round_and_hull(setting: Setting, opening: State) -> Sheet:
    hulls = [
        (
            Heading(f"{lane.label}: Hull {lane.stats.vehicle.hull}, armour {lane.stats.vehicle.armour}", lane.side),
            hull_boxes(lane.stats, 6, max(20, lane.stats.vehicle.hull // 10), lane.side, lane.car.hull),
            Text(f"{lane.name}. {drop_note(lane.stats)}", "note"),
        )
        for lane in _lanes(setting, opening)
    ]
    pairs = (Columns((*hulls, ())[first : first + 2]) for first in range(0, len(hulls), 2))
    return Sheet("The round, and damage", KICKER, (rules_panel(setting), *pairs))
