"""What the expansions add to the tracker: convoy lanes, the altitude ladder and the heat track."""

from typing import NamedTuple

from kitgen.pieces.blocks import Accent, Block, Columns, Heading, Marker, Markers, Space, Text, Track
from kitgen.pieces.faces import Sheet
from kitgen.pieces.words import RULING, bold, joined
from kitgen.systems.sla.printing.phrases import modifier
from kitgen.systems.sla.printing.tracker import approach_spaces, band_spaces, rules_panel, speed_spaces
from kitgen.systems.sla.rules.expansions.altitude import ceiling
from kitgen.systems.sla.rules.expansions.convoy import initiative
from kitgen.systems.sla.rules.expansions.heat import responses
from kitgen.systems.sla.rules.setting import Setting
from kitgen.systems.sla.rules.state import Car, State
from kitgen.systems.sla.rules.tables import Stratum
from kitgen.systems.sla.rules.terms import BANDS
from kitgen.systems.sla.rules.vehicle_stats import VehicleStats

KICKER = "SLA Industries BRP · kitgen expansions"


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
    markers = [Marker("Map", "map-marker"), Marker("Speed", "speedometer", solid=True)]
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
            lane = Text(f"{boxed} it is boxed in, and has Disadvantage.{RULING}", "note"), approaches
        else:
            spaces = Space("In position", mark="start"), Space("Trailing", mark="shaded")
            block = f"Beat one pursuer at {setting.rules.convoy.block_reach} or nearer to push it back a band.{RULING}"
            lane = Track(spaces, 13, grow=1, accent=side), Text(block, "note")
        blocks.append(Columns((name, lane[:1], lane[1:]), (1, 2.75, 2.1)))
    blocks += [
        Heading("Speed, and its glancing / head-on dice. Mark Hull on each vehicle’s card"),
        Track(speed_spaces(setting, speed), 13),
        rules_panel(setting),
        Markers(tuple(markers), 13.5),
    ]
    return Sheet("Convoy tracker", f"{KICKER} · lanes in initiative order", tuple(blocks))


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
    return [Heading("Altitude ladder"), Text(how + RULING), Track(tuple(spaces), 19, per_row=1, grow=1)]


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
        f"a crowd. On reaching or passing a shaded space, turn over its response card.{RULING}"
    )
    if not pace:
        how = f"No law comes here, so heat does not rise unless the GM says so.{RULING}"
    blocks: list[Block] = [Heading(f"Heat track · law here: {setting.law}"), Text(how), Track(spaces, 20, 6, grow=1)]
    for _, response in responses(rules):
        if response.joins:
            name = (Heading(f"At heat {response.at}", "pursuer"), Text((bold(response.joins.name),)))
            lane = Track(band_spaces(BANDS.index(response.band), notes=False), 14, accent="pursuer")
            blocks.append(Columns((name, (lane,)), (1, 5)))
    return blocks


def expansion_mat(setting: Setting, opening: State) -> tuple[Sheet, ...]:
    """A second sheet, if altitude or heat needs one."""
    options, rules = setting.options, setting.rules
    blocks: list[Block] = []
    markers: list[Marker] = []
    if "altitude" in options:
        blocks += _ladder(setting, opening)
        markers += [_marker(lane) for lane in _lanes(setting, opening) if ceiling(lane.stats)]
    if "heat" in options:
        blocks += _heat_track(setting)
        markers.append(Marker("Heat", "fire", "extra", solid=True))
        markers += [
            Marker("Law", each.joins.icon or each.icon, "pursuer") for _, each in responses(rules) if each.joins
        ]
    if not blocks:
        return ()
    title = joined(name for name in ("altitude", "heat") if name in options).capitalize()
    return (Sheet(title, KICKER, (*blocks, *([Markers(tuple(markers))] if markers else [])), "extra"),)
