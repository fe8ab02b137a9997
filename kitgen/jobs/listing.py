"""What there is to choose from, as plain data."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from kitgen.jobs.campaign import Campaign
from kitgen.jobs.request import Request, find_district, make_rulebook
from kitgen.library.catalogue.games import all_systems
from kitgen.library.catalogue.library import Library
from kitgen.library.problems import Problem
from kitgen.rules.district import District
from kitgen.rules.effect_words import effect_words, twist_rule
from kitgen.rules.kit import Tables
from kitgen.rules.names import fold
from kitgen.rules.obstacle import Obstacle, TravelName
from kitgen.systems import SYSTEM_KEYS, get_system
from kitgen.systems.protocol import AnySystem


def listing(
    campaign: Campaign, kind: str, district: str | None, on_foot: bool
) -> tuple[list[dict[str, Any]], Sequence[Problem | str]]:
    """The entries of one kind, and the content's warnings. With no system named, options are every system's."""
    named = campaign.settings.system
    if kind == "options":
        systems = [campaign.system()] if named else list(map(get_system, SYSTEM_KEYS))
        options = [(each.key, option) for each in systems for option in each.options if option.on_foot or not on_foot]
        return [{"name": option.name, "system": key, "summary": option.summary} for key, option in options], ()
    if kind == "systems":
        return [_system_entry(each) for each in all_systems(campaign.games)], ()
    system = campaign.system()
    library = campaign.library([system.key])
    place = find_district(library, system, district) if district else None
    if kind in ("twists", "jobs"):
        return (_twists if kind == "twists" else _jobs)(library, system), library.warnings
    if kind == "districts":
        return [
            each.model_dump(mode="json")
            | {"key": each.key, "obstacles": len(_cards_in(library, each, "vehicle", system))}
            for each in ([place] if place else library.districts)
        ], library.warnings
    entries: Sequence[Any]
    if kind == "vehicles":
        entries = make_rulebook(library, Request(system.key, on_foot=on_foot)).vehicles
    elif kind == "people":
        people = [person.model_dump(mode="json") for person in library.people(system.key)]
        return people, [*library.skill_notes(), *library.warnings]
    elif place:
        entries = _cards_in(library, place, "foot" if on_foot else "vehicle", system)
    else:
        entries = [obstacle for obstacle in library.obstacles if obstacle.travel == "foot" or not on_foot]
    return [entry.model_dump(mode="json") for entry in entries], library.warnings


def _system_entry(system: AnySystem) -> dict[str, Any]:
    levels = ["quick", "source", "full"] if system.has_full_rules else ["quick"]
    return {
        "key": system.key,
        "name": system.title,
        "world": system.world,
        "levels": levels,
        "ratings": system.description.scale,
    }


def _cards_in(library: Library, district: District, travel: TravelName, system: AnySystem) -> tuple[Obstacle, ...]:
    return (*library.obstacles_for(district, travel, system.key), *library.finales_for(district, travel, system.key))


def _twists(library: Library, system: AnySystem) -> list[dict[str, Any]]:
    rules: Tables = library.rules(system.key)
    units = system.units(rules)
    cards = Counter(fold(obstacle.twist) for obstacle in library.obstacles)
    return [
        {"name": name, "cards": cards[fold(name)], "rule": twist_rule(twist, units)}
        | twist.model_dump(mode="json", exclude_defaults=True)
        for name, twist in (rules.twists or {}).items()
        if units
    ]


def _jobs(library: Library, system: AnySystem) -> list[dict[str, Any]]:
    rules: Tables = library.rules(system.key)
    units = system.units(rules)
    if units is None:
        return []
    entries = []
    for seat_name, seat in (rules.seats or {}).items():
        for name, job in seat.jobs.items():
            effects = {"Always": job.always, "Pass": job.passed, "Fail": job.failed}
            sentences = [f"{label}: {effect_words(effect, units)}." for label, effect in effects.items() if effect]
            rule = " ".join(["A shot.", *sentences] if job.shoots else sentences)
            entry = {"name": name, "seat": seat_name, "skill": seat.skill, "when": job.when, "rule": rule}
            entries.append(entry | job.model_dump(mode="json", exclude_defaults=True))
    return entries
