"""SLA's chase helper: a script macro, with the kit's own tables written in at its head."""

import json
from collections.abc import Iterator
from typing import NamedTuple

from kitgen.export.foundry.store import EVERYONE, Json, Store, module_id
from kitgen.export.html import layout
from kitgen.levels import chase_of
from kitgen.library.settings.theme import Theme
from kitgen.pieces.blocks import Marker
from kitgen.rules.cast import Leg
from kitgen.rules.kit import AnyKit
from kitgen.rules.obstacle import ROADS, RoadName
from kitgen.systems.sla.rules.chase import SlaRules
from kitgen.systems.sla.rules.setting import Setting
from kitgen.systems.sla.rules.terms import BANDS
from kitgen.systems.sla.rules.vehicle_stats import VehicleStats

OFF_THE_MAP = "none"


class Helper(NamedTuple):
    key: str
    title: str
    icon: str
    script: str


def macros(store: Store) -> dict[str, Json]:
    return {
        helper.key: store.macro(
            helper.key,
            helper.title,
            img=store.keep(
                f"markers/macro-{helper.key}", store.images.marker(Marker("Round", helper.icon, solid=True))
            ),
            command=helper.script,
            ownership=EVERYONE,
        )
        for helper in helpers(store.kit, store.images.setup.theme)
    }


def helpers(kit: AnyKit, theme: Theme) -> Iterator[Helper]:
    """One for the chase, and one for any getaway on foot. Other systems, and the quick level, have none."""
    rules = chase_of(kit).rules
    if not isinstance(rules, SlaRules):
        return
    stages = [("chase", "Chase round", kit, rules)]
    if kit.afoot and rules.afoot:
        stages.append(("getaway", "Chase round on foot", kit.afoot, rules.afoot))
    colours = theme.colours
    for key, title, route, stage_rules in stages:
        tables = _tables(route, stage_rules) | {
            "id": f"{module_id(kit)}/{key}",
            "title": title,
            "colours": {"pursuer": colours.pursuer, "quarry": colours.quarry, "hold": colours.muted},
        }
        # Users' words reach the script only inside this one line of JSON.
        script = f"const KIT = {json.dumps(tables)};\n\n{layout('chase-helper.js')}"
        yield Helper(key, title, icon="run-fast" if route.on_foot else "steering", script=script)


def _tables(route: AnyKit, rules: SlaRules) -> Json:
    setting = rules.setting
    tables = setting.rules
    mapped = {stretch.road for stretch in route.map.stretches}
    roads = [road for road in ROADS if road in mapped]
    opening = rules.opening(Leg(None))
    # The macro adds tonight's conditions itself, so that the GM can lift them.
    fair_weather = Setting(tables, setting.options, on_foot=setting.on_foot)
    entrants = [
        _entrant(setting.actors[car.id].name, setting.stats[car.id], car.hull, fair_weather, roads, opening.speed)
        | {"side": setting.actors[car.id].side}
        for car in opening.cars
    ]
    in_the_chase = {entrant.vehicle.name for entrant in rules.cast.entrants}
    for vehicle in () if setting.after_bailing_out else route.vehicles:
        if vehicle.name not in in_the_chase:
            stats = VehicleStats(vehicle, tables, setting.options, setting.on_foot)
            entrants.append(_entrant(vehicle.name, stats, vehicle.hull, fair_weather, roads, opening.speed))
    longest = max(map(len, route.map.ways))
    floor_it = {"name": setting.floor_it, "bonus": tables.floor_it_bonus}
    return {
        "bands": BANDS,
        "startBand": opening.pursuers[0].band,
        "tiers": tables.tiers.model_dump(),
        "modifiers": tables.modifiers,
        "neutralBonus": tables.neutral_bonus,
        "floorIt": floor_it if tables.floor_it_bonus else None,
        "surge": "surge" in setting.options,
        "shelteredStretches": sum(setting.sheltered(Leg(None, number=number)) for number in range(1, longest + 1)),
        "onFoot": setting.on_foot,
        "tonight": {
            "name": setting.tonight.name,
            "modifier": setting.tonight_modifier[0],
            "edges": setting.tonight_edges,
        },
        "roads": {road: route.map.roads[road].name for road in roads} | {OFF_THE_MAP: "Off the map"},
        "entrants": entrants,
    }


def _entrant(
    name: str, stats: VehicleStats, hull: int, setting: Setting, roads: list[RoadName], unmapped_speed: int
) -> Json:
    """Where its test starts on each road in each condition, by the same sums as every other round."""
    on_roads = {}
    for road in (*roads, None):
        leg = Leg(road)
        speed = setting.speed_on(leg, unmapped_speed)
        bases = [
            setting.base(stats, setting.road_skill(leg), condition, speed if road else None)
            for condition in range(len(setting.rules.conditions))
        ]
        on_roads[road or OFF_THE_MAP] = {
            "bases": [{"parts": base.parts, "tooFast": base.too_fast} for base in bases],
            "crash": str(setting.crash_dice(stats, speed)),
        }
    return {
        "name": name,
        "hull": hull,
        "conditionAt": stats.condition,
        "armour": stats.vehicle.armour.side,
        "roads": on_roads,
    }
