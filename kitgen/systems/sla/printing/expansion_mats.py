"""What the expansions add to the tracker: the altitude ladder, the heat track and the law's lanes."""

from collections.abc import Iterator, Mapping

from kitgen.art.banner import Banner
from kitgen.art.illustrations import Scene, SideView
from kitgen.art.views import View
from kitgen.chase.figures import vehicle_marker
from kitgen.pieces.blocks import Block, Columns, Heading, Marker, Markers, Picture, Space, Stats, Text, Track
from kitgen.pieces.faces import Sheet
from kitgen.pieces.phrasebook import Phrasebook
from kitgen.pieces.words import bold, heavy, joined, run_on
from kitgen.systems.sla.printing.side_view import side_view
from kitgen.systems.sla.rules.expansions.heat import responses
from kitgen.systems.sla.rules.setting import Setting
from kitgen.systems.sla.rules.state import State
from kitgen.systems.sla.rules.tables import Response, SlaTables, Stratum
from kitgen.systems.sla.rules.terms import BANDS, LOST
from kitgen.systems.sla.rules.units import modifier
from kitgen.systems.sla.rules.vehicle_stats import VehicleStats

KICKER = "SLA Industries BRP · kitgen expansions"
LEVELS_TO_A_ROW = 13
ALARMS_TO_A_ROW = 5


def stratum_note(row: Stratum) -> str:
    if not row.clears:
        return "Meets every obstacle."
    cleared = "every obstacle" if len(row.clears) > 1 else f"{row.clears[0]} obstacles"
    instead = "and meets none. The quarry cannot be Lost here" if row.empty else "and meets the air card instead"
    return f"Clears {cleared}, {instead}."


def _rung(name: str, row: Stratum, level: int, ceilings: Mapping[str, int]) -> Space:
    if not level:
        return Space(name, f"Start here. {stratum_note(row)}", "start")
    reach = joined(label for label, highest in ceilings.items() if highest >= level)
    fall = f"A fall is {row.fall}." if row.fall else ""
    return Space(name, run_on((stratum_note(row), fall, (bold(reach and f"Open to: {reach}."),))))


def _ladder(setting: Setting, ceilings: Mapping[str, int], view: View) -> list[Block]:
    altitude = setting.rules.altitude
    rungs = tuple(_rung(name, row, level, ceilings) for level, (name, row) in enumerate(altitude.strata.items()))
    how = (
        "Once the card is read, ",
        bold(f"climb one ({modifier(-altitude.climb_penalty)} this round)"),
        " or ",
        bold(f"dive one ({modifier(altitude.dive_bonus)})."),
        f" The higher side has {modifier(altitude.height_bonus)}.",
    )
    ladder = Track(rungs[::-1], 17, per_row=1, large=True)
    beside = Picture(Scene(view._replace(seed=f"{view.seed} ladder")), height=0, grow=1, framed=True)
    return [Heading("Climb and dive", remark=how), Columns(((ladder,), (beside,)), (1.2, 1))]


def _what_raises_heat(setting: Setting) -> tuple[Block, ...]:
    pace = setting.rules.heat.pace[setting.law]
    if not pace:
        return (Text("No law comes here, so heat does not rise unless the GM says so."),)
    incidents = tuple((f"+{pace}", each) for each in ("A crash", "Gunfire", "Bold in a crowd"))
    return Heading("After each round", remark="Each counts once."), Stats(incidents)


def _laws_lanes(setting: Setting) -> Iterator[Block]:
    for _, response in responses(setting.rules):
        if response.joins:
            yield Heading(f"From heat {response.at}: {response.joins.name}", "pursuer")
            spaces = [Space(band, "", "start" if band == response.band else "") for band in BANDS[:LOST]]
            yield Track((Space("Quarry", side="quarry"), *spaces, Space(BANDS[LOST], "", "end")), 14)


def _heat_track(setting: Setting) -> Iterator[Block]:
    rules = setting.rules
    alarms = [
        (
            Picture(response_art(name, response, rules), 17, framed=True),
            Text((heavy(f"{response.at}  {name.upper()}"),), close=True),
        )
        for name, response in responses(rules)
    ]
    alarmed = {response.at for _, response in responses(rules)}
    levels = [Space(str(level), mark="shaded" if level in alarmed else "") for level in range(1, max(alarmed) + 1)]
    yield Heading(
        f"Heat · law here: {setting.law}", remark="On reaching or passing a marked space, turn over its card."
    )
    yield Track((Space("0", "Start", "start"), *levels), 15, min(len(levels) + 1, LEVELS_TO_A_ROW), large=True)
    for first in range(0, len(alarms), ALARMS_TO_A_ROW):
        yield Columns(tuple(alarms[first : first + ALARMS_TO_A_ROW]))
    stacks = [_what_raises_heat(setting)]
    if rules.heat.blame:
        sides = Space("The quarry", mark="start"), Space("The pursuers")
        turns = "Whoever last raised heat alone. Move it before a card turns."
        stacks.append((Heading("Blame", remark=turns), Track(sides, 14)))
    yield Columns(tuple(stacks), (1, 1.25)[: len(stacks)])
    yield from _laws_lanes(setting)


def _law_in_pursuit(setting: Setting, opening: State, view: View) -> Picture:
    """For a mat that has no ladder to fill it."""
    joiners = (each.joins for _, each in responses(setting.rules) if each.joins)
    law = [VehicleStats(vehicle, setting.rules) for vehicle in joiners] or [setting.stats[opening.nearest.id]]
    pursuers = tuple(side_view(stats).in_colours_of("pursuer").ride for stats in law)
    quarry = side_view(setting.stats[opening.quarry.id]).in_colours_of("quarry").ride
    return Picture(Banner(view._replace(seed=f"{view.seed} heat"), pursuers, (quarry,)), 30, grow=4)


def altitude_and_heat(setting: Setting, opening: State, view: View, say: Phrasebook) -> tuple[Sheet, ...]:
    options = setting.options
    rules = setting.rules
    blocks: list[Block] = []
    markers: list[Marker] = []
    flyers = [
        (say.text("marker_label", entrant=entrant), setting.stats[entrant.actor.id], entrant.actor.side)
        for entrant in say.facts["cast"].entrants
        if setting.stats[entrant.actor.id].ceiling
    ]
    if "altitude" in options:
        blocks += _ladder(setting, {label.split()[0]: stats.ceiling for label, stats, _ in flyers}, view)
        markers += [vehicle_marker(label, side_view(stats), side) for label, stats, side in flyers]
    if "heat" in options:
        blocks = [*(blocks or [_law_in_pursuit(setting, opening, view)]), *_heat_track(setting)]
        markers.append(Marker("Heat", "fire", "extra", solid=True))
        if rules.heat.blame:
            markers.append(Marker("Blame", "gavel", "extra"))
        markers += [
            vehicle_marker(f"Law, heat {each.at}", side_view(VehicleStats(each.joins, rules)), "pursuer")
            for _, each in responses(rules)
            if each.joins
        ]
    if not blocks:
        return ()
    title = joined(name for name in ("altitude", "heat") if name in options).capitalize()
    return (Sheet(title, KICKER, (*blocks, *([Markers(tuple(markers))] if markers else [])), "extra"),)


def response_art(name: str, response: Response, rules: SlaTables) -> Scene | SideView:
    if response.joins:
        return side_view(VehicleStats(response.joins, rules)).in_colours_of("pursuer")
    subject = "checkpoint" if response.exit_band != BANDS[0] else "searchlight"
    view = View("sla", "warren", "street", weather="rain", seed=name, subject=subject, icon=response.icon)
    return Scene(view)
