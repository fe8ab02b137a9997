"""Questions that print nothing: what there is to choose from, and how one round goes."""

from collections import Counter
from collections.abc import Callable, Sequence
from importlib import import_module
from random import Random
from typing import Any

from kitgen.chase.one_round import Asked, Flags, Reply
from kitgen.jobs.campaign import Campaign
from kitgen.jobs.request import Request, find_district, find_options, make_rulebook
from kitgen.library.catalogue.games import all_systems
from kitgen.library.catalogue.library import Library
from kitgen.library.problems import Problem
from kitgen.rules.dice import stream
from kitgen.rules.district import District
from kitgen.rules.effects import effect_words, twist_rule
from kitgen.rules.kit import Rulebook, Tables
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


def ask(
    campaign: Campaign,
    key: str,
    command: str,
    flags: Sequence[Flags],
    typed_options: Sequence[str] | None,
    seed: str | None,
) -> Reply:
    """`command` is round or odds. `flags` are the common ones, the pursuer's and the quarry's."""
    system = get_system(key)
    library = campaign.library([key])

    def rulebook(implied: Sequence[str]) -> Rulebook[Any, Any]:
        options = [*campaign.options(system, typed_options), *implied]
        return make_rulebook(library, Request(key, options=options, level="full"))

    common, pursuer, quarry = flags
    random = Random() if seed is None else stream(seed, "round")
    typed = find_options(system, typed_options or ())
    answer: Callable[[Asked], Reply] = import_module(f"kitgen.systems.{key}.one_round").COMMANDS[command]
    return answer(Asked(common, pursuer, quarry, rulebook, library.obstacles, typed, random))
