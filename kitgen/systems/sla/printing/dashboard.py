"""A mat for each vehicle or runner.

The players' mats have all that a round needs, besides the seats and the card. The tracker has the round too, so
the other side's mats have only their figures.
"""

from collections.abc import Iterator
from typing import NamedTuple

from kitgen.art.illustrations import SideView
from kitgen.pieces.blocks import Block, Columns, Heading, Table, Text
from kitgen.pieces.faces import Sheet
from kitgen.pieces.mat_blocks import Asides
from kitgen.pieces.words import Words, bold, joined, run_on
from kitgen.rules.cast import Entrant
from kitgen.rules.route_map import RouteMap
from kitgen.systems.board import BESIDE_A_DIAL
from kitgen.systems.sla.printing import dashboard_figures as figures
from kitgen.systems.sla.printing.dashboard_options import option_blocks
from kitgen.systems.sla.printing.dashboard_people import crew_badges, driver_down, seating
from kitgen.systems.sla.printing.dashboard_round import rarer_rules, the_round
from kitgen.systems.sla.printing.phrases import modifier
from kitgen.systems.sla.printing.vehicle_cards import side_view
from kitgen.systems.sla.rules.chase import SlaKit, SlaRules
from kitgen.systems.sla.rules.expansions import EXPANSIONS
from kitgen.systems.sla.rules.setting import Setting
from kitgen.systems.sla.rules.state import Car, State
from kitgen.systems.sla.rules.tables import share_text
from kitgen.systems.sla.rules.vehicle import SlaVehicle

MOST_BESIDE_A_DIAL = 2
"""Of people's badges."""


class Subject(NamedTuple):
    """Whose mat it is."""

    setting: Setting
    entrant: Entrant[SlaVehicle]
    car: Car
    route_map: RouteMap
    with_rules: bool


def _counted_in(setting: Setting, car: Car) -> str:
    """How the dial's start was reached."""
    stats = setting.stats[car.id]
    _, *others = setting.base(stats, "drive", stats.condition[car.hull], None).parts
    parts = [f"Handling {stats.vehicle.handling}"]
    if stats.skilled:
        parts[0] += f" + skill {stats.skill('drive')} − {setting.rules.driver_skill_offset}"
    parts += [f"{name} {modifier(amount)}" for amount, name in others]
    own = ""
    if setting.rules.people and not stats.skilled:
        own = f" A rated driver adds their skill less {setting.rules.driver_skill_offset}."
    return f"Slide a coin from START for each round’s modifiers. START counts {joined(parts)}.{own}"


def _hull(setting: Setting, car: Car) -> Iterator[Block]:
    stats = setting.stats[car.id]
    armour = stats.vehicle.armour
    front = f" ({armour.front} head-on or ramming)" if armour.front != armour.side else ""
    share = f" All aboard take {share_text(stats.occupant_share)} of the rest, rounded down."
    unshared = " “No armour” is Hull only." if setting.units else ""
    remark = (bold(f"Take armour {armour.side}{front} off each hit."), f"{share}{unshared}")
    yield Heading("Hull: Wrecked at 0", remark=remark)
    yield figures.hull_track(setting, car)


def _other_skills_heading(setting: Setting) -> Heading:
    penalty, _ = setting.tonight_modifier
    remark = "Modifiers apply. Wear does not."
    if penalty:
        remark = f"Tonight’s {modifier(penalty)} is in. Add modifiers, not wear."
    return Heading("Other skills", remark=remark)


def _vehicle_blocks(subject: Subject) -> Iterator[Block]:
    setting, entrant, car, route_map, with_rules = subject
    dial = figures.target_dial(setting, car, entrant.actor.side)
    counted_in = _counted_in(setting, car)
    skills = (_other_skills_heading(setting), figures.other_skills(setting, car))
    hits = (Heading("When you take a hit", remark="Glancing / head-on"), figures.hit_dice(setting, car, route_map))
    crew = crew_badges(setting, car, with_blanks=with_rules)
    if with_rules:
        if sum(name in setting.options for name in EXPANSIONS) > 1:  # Each adds a step to the round.
            yield Columns(((dial, *hits, *skills), the_round(setting, entrant)), BESIDE_A_DIAL)
        else:
            yield Columns(((dial,), the_round(setting, entrant)), BESIDE_A_DIAL)
            yield Columns((hits, skills), BESIDE_A_DIAL)
        yield from _hull(setting, car)
        yield crew
        yield Text(run_on((counted_in, seating(setting, car))), "note")
        yield from option_blocks(setting, entrant)
        yield Asides((*rarer_rules(setting, entrant), *driver_down(setting, car)))
        return
    few = len(crew.badges) <= MOST_BESIDE_A_DIAL
    beside: tuple[Block, ...] = (*hits, *skills, *([crew] if few else []), Text(counted_in, "note"))
    yield Columns(((dial,), beside), BESIDE_A_DIAL)
    yield from _hull(setting, car)
    if not few:
        yield crew
    yield from option_blocks(setting, entrant)


def _runners_targets(subject: Subject) -> tuple[Block, ...]:
    setting = subject.setting
    penalty, tonight = setting.tonight_modifier
    counted_in = f"{tonight} ({modifier(penalty)}) is counted in." if penalty else ""
    edge = figures.tonights_edge(setting, subject.entrant.actor.side)
    return (
        Heading("Roll d100, at or under", remark="Small figures: Special/Critical"),
        figures.runners_table(setting, subject.car),
        Text(run_on((_skills_by_road(subject), counted_in, (bold(edge and f"{edge}."),)))),
    )


def _skills_by_road(subject: Subject) -> Words:
    rules = subject.setting.rules
    roads: dict[str, list[str]] = {}
    for road, name in figures.roads_of(subject.route_map).items():
        roads.setdefault(rules.skills[rules.foot.roads[road]], []).append(name)
    tested = run_on((bold(skill), f" on {joined(names)}.") for skill, names in roads.items())
    return run_on(("With no card, roll", tested))


def _runner_blocks(subject: Subject) -> Iterator[Block]:
    setting, entrant, car, _, with_rules = subject
    spans, rolls = zip(*figures.fumbles(setting.rules), strict=True)
    fumbles = Table(spans, (rolls,), "l" + "c" * (len(spans) - 1))
    targets = _runners_targets(subject)
    hit_points = (
        Heading("Hit points: down at 0", remark=f"A fall costs {setting.rules.foot.fall}."),
        figures.hull_track(setting, car),
    )
    if with_rules:
        left = (*targets, fumbles, *hit_points)
        yield Columns((left, the_round(setting, entrant)), BESIDE_A_DIAL)
    else:
        yield Columns((targets, (*hit_points, fumbles)), BESIDE_A_DIAL)
    yield crew_badges(setting, car, with_blanks=False)
    yield from option_blocks(setting, entrant)
    if with_rules:
        yield Asides(tuple(rarer_rules(setting, entrant)))


def _dashboard(subject: Subject, picture: bytes | None) -> Sheet:
    setting, entrant, car, _, _ = subject
    vehicle = entrant.vehicle
    driver = setting.occupants[car.id].driver
    kicker = [entrant.role.title()]
    if setting.on_foot:
        title = entrant.actor.name
        kicker.append("After bailing out" if setting.after_bailing_out else "On foot")
        blocks = _runner_blocks(subject)
    else:
        title = f"{driver.name} at the wheel" if driver else entrant.actor.name
        kicker.append(entrant.actor.name if driver else vehicle.type)
        blocks = _vehicle_blocks(subject)
    kicker.append(", ".join(dict.fromkeys((vehicle.size, *vehicle.traits))))
    art = SideView(side_view(setting.stats[car.id]).ride._replace(side=entrant.actor.side))
    return Sheet(title, " · ".join(filter(None, kicker)), tuple(blocks), entrant.actor.side, art=art, picture=picture)


def dashboards(kit: SlaKit, chase: SlaRules, opening: State) -> tuple[Sheet, ...]:
    setting = chase.setting
    mats = []
    for entrant, car in zip(chase.cast.entrants, opening.cars, strict=True):
        # The sheet for bailing out has that chase's round.
        with_rules = entrant.actor.side == kit.players and not setting.after_bailing_out
        subject = Subject(setting, entrant, car, kit.map, with_rules)
        mats.append(_dashboard(subject, kit.pictures.get(entrant.vehicle.picture)))
    return tuple(mats)
