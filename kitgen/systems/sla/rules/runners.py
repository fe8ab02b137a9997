"""People on foot, as the round sees them: Mobility is their Handling, and hit points are their Hull."""

from collections.abc import Mapping

from kitgen.rules.obstacle import TestName
from kitgen.rules.person import Person
from kitgen.systems.sla.rules.tables import Runner, SlaTables
from kitgen.systems.sla.rules.vehicle import RUNNER, SlaVehicle

FOOT_SKILLS: tuple[TestName, ...] = ("agility", "stealth", "endurance", "nerve")


def _on_foot(name: str, who: Runner | Person, hit_points: int | None, rules: SlaTables) -> SlaVehicle:
    skills: Mapping[TestName, int] = {skill: getattr(who, skill) or rules.typical_skill for skill in FOOT_SKILLS}
    return SlaVehicle(
        name=name,
        type=RUNNER,
        speed=tuple(rules.speeds),
        size=next((size for size in rules.sizes if size in who.traits), "Medium"),
        handling=skills["agility"],
        hull=hit_points or rules.people.hit_points,
        skills=dict(skills),
        traits=who.traits,
        notes=who.notes,
        icon=who.icon or "run",
    )


def runners(rules: SlaTables) -> list[SlaVehicle]:
    """The stock runners."""
    return [_on_foot(name, runner, runner.hit_points, rules) for name, runner in rules.foot.runners.items()]


def runner_for(person: Person, rules: SlaTables) -> SlaVehicle:
    return _on_foot(person.name, person, person.hp, rules)
