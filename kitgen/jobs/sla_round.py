"""SLA's helpers at the table: exact odds, and one round with its working."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from kitgen.jobs.campaign import Campaign
from kitgen.jobs.request import find_options
from kitgen.library.catalogue.library import Library
from kitgen.pieces.words import joined
from kitgen.rules.chase import Gauge, Leg, follow_policy
from kitgen.rules.dice import Dice, read_faces, stream
from kitgen.rules.district import LawName
from kitgen.rules.errors import UsageError
from kitgen.rules.names import find
from kitgen.rules.obstacle import SEVERITIES, DealtObstacle, RoadName
from kitgen.rules.values import EDGE_SIGN
from kitgen.systems.sla.rules.chase import SlaChase
from kitgen.systems.sla.rules.expansions import EXPANSIONS
from kitgen.systems.sla.rules.odds import Contender, Odds, chase_odds
from kitgen.systems.sla.rules.scene import Scene, Setting
from kitgen.systems.sla.rules.state import EDGE_WORDS, Car, Orders, State, Test
from kitgen.systems.sla.rules.terms import APPROACHES, BANDS, band_name
from kitgen.systems.sla.sides import Side
from kitgen.systems.sla.system import SYSTEM


class Moment(NamedTuple):
    """Where the chase stands."""

    bands: Sequence[str] = ()
    road: RoadName | None = None
    from_road: RoadName | None = None
    obstacle: str | None = None
    overhead: str | None = None
    heat: int | None = None
    law: LawName = "steady"


class PlayersDice(Dice):
    """Takes each driver's chase or obstacle test from the table, and rolls everything else."""

    def __init__(self, random: Random, kept: dict[str, int]) -> None:
        super().__init__(random)
        tests = [*(approach.title() for approach in APPROACHES), "bold way", "careful way"]
        self.kept = {f"{name}, {test}": roll for name, roll in kept.items() for test in tests}

    def percentile(self, edge: int, purpose: str) -> tuple[int, int | None]:
        given = self.kept.get(purpose.rpartition(" at ")[0])
        return (given, None) if given else super().percentile(edge, purpose)


def _chase(
    chasing: Side, running: Side, moment: Moment, typed: Sequence[str] | None, content: Iterable[Path]
) -> tuple[SlaChase, Library]:
    campaign, sides = Campaign(Path(), content), (chasing, running)
    library = campaign.library([SYSTEM.key])
    rules, known = library.rules(SYSTEM.key), library.vehicles(SYSTEM.key)
    implied = {
        "weapons": any(side.aim for side in sides),
        "altitude": moment.overhead or any(side.stratum or side.move != "hold" for side in sides),
        "heat": moment.heat is not None,
    }
    asked = [*campaign.options(SYSTEM, typed), *(name for name, used in implied.items() if used)]
    options = find_options(SYSTEM, asked, several=any(len(side.names) > 1 for side in sides))
    pursuers, hunted = chasing.vehicles("Pursuer", known, rules), running.vehicles("Quarry", known, rules)
    return SlaChase(Setting(rules, options, law=moment.law), pursuers, hunted, rules.start_band), library


def exact_odds(
    chasing: Side, running: Side, start: str | None, options: Sequence[str] | None, content: Iterable[Path]
) -> tuple[str, Odds]:
    """A line that says what was asked, and the answer."""
    if beyond := [name for name in find_options(SYSTEM, options or ()) if name in EXPANSIONS]:
        raise UsageError(f"exact odds cannot include {joined(beyond)}; build a kit with it, and read its playtest")
    chase, _ = _chase(chasing, running, Moment(), options, content)
    setting, cars = chase.setting, (chase.pursuers[0], chase.hunted[0])
    band = BANDS.index(start.title()) if start else cars[0].band
    first, second = (
        Contender(
            car.machine.drive - setting.penalties[car.machine.start_condition], side.approach, EDGE_SIGN[side.edge]
        )
        for car, side in zip(cars, (chasing, running), strict=True)
    )
    said = [
        f"{car.name} ({each.target}%, {each.approach.title()}{EDGE_WORDS[each.edge]})"
        for car, each in zip(cars, (first, second), strict=True)
    ]
    return f"{said[0]} against {said[1]}, from {BANDS[band]}", chase_odds(
        first, second, band, setting.rules, "surge" in setting.options
    )


def _card(typed: str | None, library: Library) -> DealtObstacle | None:
    if typed is None:
        return None
    if typed.lower() in SEVERITIES:
        return DealtObstacle.model_validate(
            {"number": 0, "name": "obstacle", "text": "Unnamed.", "severity": typed, "height": "low"}
        )
    known = {obstacle.name: obstacle for obstacle in library.obstacles}
    return DealtObstacle(**dict(known[find(typed, known, "obstacle")]), number=0)


def _standing(car: Car, test: Test | None, setting: Setting) -> dict[str, Any]:
    return {
        "name": car.name,
        "roll": test and test.roll,
        "tier": test and test.tier.name.lower(),
        "target": test and test.target,
        "hull": car.hull,
        "condition": setting.condition_names[car.machine.condition[car.hull]].lower(),
        "stratum": list(setting.rules.altitude.strata)[car.stratum].lower(),
        "shaken": car.shaken,
        "hobbled": car.hobbled,
    }


def _result(state: State, report: Scene, setting: Setting) -> dict[str, Any]:
    pursuers = [
        _standing(car, driver.test, setting) | {"winner": driver.winner, "band": band_name(car.band).lower()}
        for car, driver in zip(state.pursuers, report.pursuers, strict=True)
    ]
    return {
        "pursuer": _standing(state.pursuers[0], report.pursuers[0].test, setting),
        "quarry": _standing(state.quarry, report.quarry.test, setting),
        "winner": pursuers[0]["winner"],
        "band": pursuers[0]["band"],
        "ending": state.ending,
        "pursuers": pursuers,
        "heat": state.heat,
        "working": report.working,
    }


def one_round(
    chasing: Side,
    running: Side,
    moment: Moment,
    rolls: str | None,
    seed: str | None,
    options: Sequence[str] | None,
    content: Iterable[Path],
) -> tuple[dict[str, Any], list[Gauge]]:
    chase, library = _chase(chasing, running, moment, options, content)
    setting, leg = (
        chase.setting,
        Leg(moment.road, None, _card(moment.obstacle, library), _card(moment.overhead, library)),
    )
    if len(moment.bands) not in (0, 1, len(chase.pursuers)):
        raise UsageError("the bands do not match the pursuers; give --band once, or once for each")
    bands = [BANDS.index(name.title()) for name in moment.bands or (setting.rules.start_band,)] * len(chase.pursuers)
    pursuers = [car._replace(band=band) for car, band in zip(chase.pursuers, bands, strict=False)]
    state = chase.opening(Leg(moment.from_road or moment.road))._replace(
        pursuers=chasing.placed(pursuers, setting.rules),
        hunted=running.placed(chase.hunted, setting.rules),
        heat=moment.heat or 0,
    )
    names = [car.name for car in state.pursuers + state.hunted]
    kept = dict(zip(names, read_faces(rolls, 100, len(names)), strict=True)) if rolls else {}
    dice = PlayersDice(Random() if seed is None else stream(seed, "round"), kept)
    blocks = [order.target for order in chase.choose(state, leg, dice, follow_policy).hunted[1:]]
    escorts = (running.order()._replace(approach="evasive", ram=False, target=target) for target in blocks)
    orders = Orders((chasing.order(),) * len(pursuers), (running.order(), *escorts))
    after, report = chase.play_round(state, leg, orders, dice)
    return _result(after, report, setting), chase.gauges(after)
