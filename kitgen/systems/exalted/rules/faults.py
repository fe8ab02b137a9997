"""What has the right shape and no meaning, in Exalted's tables and vehicles."""

from collections.abc import Iterator
from typing import get_args

from kitgen.rules.errors import Fault
from kitgen.rules.names import named, suggest, trait_key
from kitgen.rules.obstacle import ROADS, SEVERITIES, TestName
from kitgen.rules.route_map import TerrainName
from kitgen.rules.table_checks import coverage, incomplete, unknown
from kitgen.systems.exalted.rules.riders import tasks_of
from kitgen.systems.exalted.rules.tables import NO_ROLL, SIDES, ExaltedTables
from kitgen.systems.exalted.rules.vehicle import ExaltedVehicle


def table_faults(rules: ExaltedTables) -> Iterator[Fault]:
    if rules.quick:
        yield from rules.quick.faults_from(str(rules.lead.start))
    yield from incomplete(rules.terrain, get_args(TerrainName), "terrain")
    yield from incomplete(rules.roads, ROADS, "roads")
    yield from incomplete(rules.obstacles.severity, SEVERITIES, "obstacles", "severity")
    yield from incomplete(rules.obstacles.tests, get_args(TestName), "obstacles", "tests")
    yield from _number_faults(rules)
    yield from _manoeuvre_faults(rules)
    yield from _crew_faults(rules)
    yield from _tactics_faults(rules)


def vehicle_faults(vehicle: ExaltedVehicle, rules: ExaltedTables) -> Iterator[Fault]:
    yield from unknown(vehicle.size, rules.sizes, "size", "size")
    if vehicle.cover is not None and vehicle.cover > rules.cover.most:
        yield Fault(("cover",), f"cover stops at +{rules.cover.most}; lower it, or raise cover.most in a rules block")
    if vehicle.max_speed > rules.speed.most:
        message = f"Chase Speed stops at {rules.speed.most}; to go faster, raise speed.most in a rules block"
        yield Fault(("max_speed",), message, warning=True)
    if vehicle.acceleration > vehicle.max_speed:
        yield Fault(("acceleration",), "Acceleration is above Max Speed; check that they are not swapped", warning=True)


def _number_faults(rules: ExaltedTables) -> Iterator[Fault]:
    lead = rules.lead
    if rules.dice.double < rules.dice.success:
        yield Fault(("dice", "double"), f"a face that fails cannot count twice; use {rules.dice.success} or more")
    for key, highest in (("start", lead.start), ("run_down", lead.run_down)):
        if highest > lead.most:
            yield Fault(("lead", key), f"the Lead track ends at {lead.most}; use that or less")
    for name, size in rules.sizes.items():
        if list(size.health) != sorted(size.health, reverse=True):
            yield Fault(
                ("sizes", name, "health"), "a later wound is milder than an earlier one; list them from -0 down"
            )
    known = set(map(trait_key, rules.traits))
    for trait in rules.cover.by_trait:
        if trait_key(trait) not in known:
            message = f"nothing defines the trait '{trait}'; {suggest(trait, rules.traits)}"
            yield Fault(("cover", "by_trait", trait), message, warning=True)


def _manoeuvre_faults(rules: ExaltedTables) -> Iterator[Fault]:
    for name, style in rules.styles.items():
        yield from unknown(style.beats, rules.styles, "style", "styles", name, "beats")
        if named(rules.styles, style.beats) is style:
            yield Fault(("styles", name, "beats"), "a style cannot beat itself; name another")
    for name, card in rules.manoeuvres.items():
        if named({NO_ROLL: True}, name):
            yield Fault(("manoeuvres", name), f"'{NO_ROLL}' means playing no card; choose another name")
        yield from unknown(card.style, rules.styles, "style", "manoeuvres", name, "style")
        if not card.lead.up_to(rules.lead.most):
            message = f"no Lead from 0 to {rules.lead.most} allows this card; widen its lead"
            yield Fault(("manoeuvres", name, "lead"), message, warning=True)


def _crew_faults(rules: ExaltedTables) -> Iterator[Fault]:
    yield from unknown(rules.gunfire.usual, rules.guns, "gun", "gunfire", "usual")
    for name, twist in (rules.twists or {}).items():
        for moment, effect in twist.effects():
            if effect.braced and moment not in ("bold", "careful"):
                message = "the Danger is settled before the roll; move braced to bold or careful"
                yield Fault(("twists", name, moment, "braced"), message, warning=True)


def _tactics_faults(rules: ExaltedTables) -> Iterator[Fault]:
    """A card that the Lead bars is no fault here, since house rules may have changed the card."""
    for side, who in SIDES.items():
        spans = [card.lead for card in rules.hand(side).values() if not card.finishes]
        if bare := [str(lead) for lead in range(rules.lead.most + 1) if not any(span.holds(lead) for span in spans)]:
            yield Fault(
                ("manoeuvres",), f"the {who} needs a card that does not end the chase at a Lead of {bare[0]}; add one"
            )
    for side, rows in rules.tactics.tables.items():
        for name, row in rows.items():
            path = ("tactics", "tables", side, name, "picks")
            yield from coverage(path, row.picks, range(1, 11), "roll", "manoeuvre")
            for card in row.picks:
                if named(rules.manoeuvres, card) is None:
                    yield Fault((*path, card), f"there is no manoeuvre '{card}'; {suggest(card, rules.hand(side))}")
                elif named(rules.hand(side), card) is None:
                    yield Fault((*path, card), f"the {SIDES[side]} has no manoeuvre '{card}'", warning=True)
    jobs = {option: seat for seat in (rules.seats or {}).values() for option in tasks_of(seat, rules)}
    for job in rules.tactics.jobs if rules.seats else ():
        if named(jobs, job) is None:
            yield Fault(("tactics", "jobs", job), f"no seat has the job '{job}'; {suggest(job, jobs)}", warning=True)
    for style, leaning in rules.tactics.styles.items():
        yield from unknown(leaning.favours or None, rules.styles, "style", "tactics", "styles", style, "favours")
