"""Foundry VTT's exports as tables: an actor of SLA Industries BRP, or a roll table of any system.

An actor stores the parts of its figures and no totals. They are added up as that system does with its default settings.
"""

import json
import re
from collections import Counter
from math import ceil
from typing import Any

import tinyhtml5

from kitgen.library.problems import Spot, refusal
from kitgen.library.readers.files import CONTROLS, plain_text
from kitgen.library.tables.grid import Found, Row, Value, table_of_one
from kitgen.library.tables.people import best_skills
from kitgen.pieces.words import joined
from kitgen.rules.names import fold

Json = dict[str, Any]

STAT_PARTS = ("base", "redist", "culture", "exp", "age", "effects")
SKILL_PARTS = ("base", "xp", "effects", "profession", "personality", "personal", "culture")
USUAL_HEALTH = {"stat1": "con", "stat2": "siz", "multi": 0.5}
USUAL_CREATION_CAP = 75
LINE_TAGS = {"p", "br", "div", "li", "tr", "h1", "h2", "h3", "h4"}
LABELLED_LINK = re.compile(r"(?:@\w+\[[^\[\]]*\]|\[\[[^\[\]]*\]\])\{([^{}]*)\}")
INLINE_ROLL = re.compile(r"\[\[(?:/\w+ )?([^\[\]#]*)[^\[\]]*\]\]")


def read_export(text: str, spot: Spot) -> list[Found]:
    try:
        document = json.loads(text)
        if "results" in document:
            return [_roll_table(document["results"], spot)]
        if "stats" in document.get("system", {}) and "health" in document["system"] and "items" in document:
            return [_actor(document, spot._replace(line=1))]
    except json.JSONDecodeError as error:
        raise refusal(spot._replace(line=error.lineno), "the JSON is broken here; export it again") from None
    except (AttributeError, LookupError, TypeError, ValueError, ArithmeticError, RecursionError) as error:
        cause = f"this is not an actor or a roll table as Foundry writes them ({error})"
        raise refusal(spot._replace(line=1), f"{cause}; save one with Export Data") from None
    cause = "this Foundry export is neither a roll table nor an actor of the SLA Industries BRP system"
    raise refusal(spot._replace(line=1), f"{cause}; type its figures into a spreadsheet or a stat block")


def _sum(parts: Json, *names: str) -> int:
    return sum(int(float(parts.get(name) or 0)) for name in names)


def _items(actor: Json, kind: str) -> list[Json]:
    return [item for item in actor["items"] if fold(item["type"]) == kind]


def _actor(actor: Json, spot: Spot) -> Found:
    system = actor["system"]
    stats = {name: _sum(parts, *STAT_PARTS) for name, parts in system["stats"].items()}
    skills = [(item["name"], _skill(item["system"], actor, stats)) for item in _items(actor, "skill")]
    skills.append(("COOL", 2 * stats["pow"]))
    ratings = best_skills(Value(_tidy(name), f"{total}%", spot) for name, total in skills if total > 0)

    formula = system.get("hp", USUAL_HEALTH)  # Only an NPC has its own.
    hp = ceil(_sum(stats, formula["stat1"], formula["stat2"]) * float(formula["multi"]))
    hp += _sum(system["health"], "mod", "effects")
    by_location = Counter({"": _sum(system, "ap")})
    for item in _items(actor, "armour"):
        if item["system"].get("equipStatus", "worn") == "worn":
            by_location[item["system"].get("hitlocID", "")] += _sum(item["system"], "av1")
    figures = {"Name": _tidy(actor["name"]), "HP": hp or "", "Armour": max(by_location.values())}
    health = system["health"]
    # An actor whose health nobody has touched has the stored maximum, which need not be its real one.
    if health.get("value") not in (None, health.get("max")) and _sum(health, "value") < hp:
        figures["HP"] = f"{max(0, _sum(health, 'value'))}/{hp}"
    table = table_of_one([*(Value(key, str(figure), spot) for key, figure in figures.items()), *ratings.values()])
    effects = [effect for owner in (actor, *actor["items"]) for effect in owner.get("effects", ())]
    if names := [_tidy(each["name"]) for each in effects if each.get("changes") and not each.get("disabled")]:
        table.warning = f"the figures leave out active effects ({joined(names)}); change any that should count"
    return table


def _skill(skill: Json, actor: Json, stats: dict[str, int]) -> int:
    if actor["type"] == "npc":
        return _sum(skill, "base", "effects")
    total = _sum(skill, *SKILL_PARTS)
    bonuses = {}
    for category in _items(actor, "skillcat"):
        for flags in category.get("flags", {}).values():
            bonus = ceil(stats.get(category["system"]["stat"], 0) / 2) + _sum(category["system"], "mod")
            bonuses[flags.get("brpidFlag", {}).get("id")] = bonus
    total += bonuses.get(skill.get("category", ""), 0)
    if actor["system"].get("creationMode"):
        return min(total, int(actor["system"].get("skillPools", {}).get("creationCap", USUAL_CREATION_CAP)))
    return total


def _roll_table(results: list[Json], spot: Spot) -> Found:
    rows: dict[tuple[str, str], Row] = {}
    for number, result in enumerate(results, 1):
        name = _tidy(result.get("name") or "")
        text = _words(result.get("description") or result.get("text") or "")  # Before version 13 it was `text`.
        cells = {0: str(number), 1: name, 2: text} if name and text else {0: str(number), 2: name or text}
        at = spot._replace(row=number)
        rows.setdefault((name, text), Row(at, cells, spots=dict.fromkeys(range(3), at)))
    return Found(Row(spot, {0: "Roll", 1: "Obstacle", 2: "Text"}), list(rows.values()))


def _words(html: str) -> str:
    """Returns what players would see of some HTML, which leaves out the GM's secret sections."""
    page = tinyhtml5.parse(html, namespace_html_elements=False)
    for element in list(page.iter()):
        is_comment = not isinstance(element.tag, str)
        if is_comment or element.tag in ("script", "style") or "secret" in element.get("class", "").split():
            element.text = ""
            element[:] = []
        elif element.tag in LINE_TAGS:
            element.text = "\n" + (element.text or "")
    return _tidy(INLINE_ROLL.sub(r"\1", LABELLED_LINK.sub(r"\1", "".join(page.itertext()))))


def _tidy(text: str) -> str:
    return CONTROLS.sub("", plain_text(text)).encode(errors="replace").decode().strip()
