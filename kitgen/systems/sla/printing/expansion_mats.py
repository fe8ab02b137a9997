"""What the expansions add to the tracker: the altitude ladder, the heat track and the law's lanes."""

from collections.abc import Sequence

from kitgen.pieces.blocks import Block, Columns, Heading, Marker, Markers, Space, Text, Track
from kitgen.pieces.faces import Sheet
from kitgen.pieces.words import bold, joined
from kitgen.systems.sla.printing.phrases import modifier
from kitgen.systems.sla.printing.tracker import band_spaces, starters, vehicle_marker
from kitgen.systems.sla.rules.expansions.altitude import ceiling
from kitgen.systems.sla.rules.expansions.heat import responses
from kitgen.systems.sla.rules.setting import Setting
from kitgen.systems.sla.rules.state import State
from kitgen.systems.sla.rules.tables import Stratum
from kitgen.systems.sla.rules.terms import BANDS
from kitgen.systems.sla.rules.vehicle import SlaVehicle
from kitgen.systems.sla.rules.vehicle_stats import VehicleStats

KICKER = "SLA Industries BRP · kitgen expansions"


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
        reach = joined(lane.label.split()[0] for lane in starters(setting, opening) if ceiling(lane.stats) >= level)
        note = stratum_note(row) + (f" Fall {row.fall}." if row.fall else "")
        spaces.append(Space(name, note + (f" Open to: {reach}." if level and reach else ""), "" if level else "start"))
    how = (
        f"Once the card is read, a flyer may climb one stratum ({modifier(-altitude.climb_penalty)} this round) or "
        f"dive one ({modifier(altitude.dive_bonus)}). The higher side has {modifier(altitude.height_bonus)}."
    )
    return [Heading("Altitude ladder"), Text(how), Track(tuple(spaces), 19, per_row=1, grow=1)]


def _laws_stats(vehicle: SlaVehicle, setting: Setting) -> VehicleStats:
    return VehicleStats(vehicle, setting.rules, setting.options, on_foot=False)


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
            lane = Track(band_spaces(BANDS.index(response.band))[::-1], 15, accent="pursuer")
            blocks.append(Columns((name, (lane,)), (1, 5)))
    return blocks


def _altitude_and_heat(setting: Setting, opening: State) -> tuple[Sheet, ...]:
    options, rules = setting.options, setting.rules
    blocks: list[Block] = []
    markers: list[Marker] = []
    if "altitude" in options:
        blocks += _ladder(setting, opening)
        markers += [
            vehicle_marker(each.label, each.stats, each.side)
            for each in starters(setting, opening)
            if ceiling(each.stats)
        ]
    if "heat" in options:
        blocks += _heat_track(setting)
        markers.append(Marker("Heat", "fire", "extra", solid=True))
        if rules.heat.blame:
            markers.append(Marker("Blame", "gavel", "extra"))
        markers += [
            vehicle_marker(f"Law, heat {each.at}", _laws_stats(each.joins, setting), "pursuer")
            for _, each in responses(rules)
            if each.joins
        ]
    if not blocks:
        return ()
    title = joined(name for name in ("altitude", "heat") if name in options).capitalize()
    return (Sheet(title, KICKER, (*blocks, *([Markers(tuple(markers))] if markers else [])), "extra"),)


def extra_mats(setting: Setting, opening: State, getaway: Sequence[Block] = ()) -> tuple[Sheet, ...]:
    """What the tracker has no room for."""
    mats = _altitude_and_heat(setting, opening)
    return (*mats, Sheet("Bailing out", KICKER, tuple(getaway), "extra")) if getaway else mats
