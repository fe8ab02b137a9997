"""A character sheet as one of kitgen's people: its figures, its game, and the skill that gives each rating."""

import re
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from kitgen.games.model import Game
from kitgen.library.catalogue.kinds import Kind
from kitgen.library.problems import Problems, Spot
from kitgen.library.readers.tree import Keyed
from kitgen.library.tables.grid import Value
from kitgen.library.tables.heading_words import ATTRIBUTES, PEOPLE, PERSON_KEYS, SKILL_TABLE, Match, bare, meaning
from kitgen.library.tables.stat_blocks import GROUP_LABEL
from kitgen.library.validation.entry_checks import LARGEST_LIKELY_POOL
from kitgen.rules.names import fold
from kitgen.rules.person import SKILL_SYNONYMS, SKILLS
from kitgen.rules.values import tidy
from kitgen.systems import PERCENTILE_SYSTEM, POOL_SYSTEM

POOLS = {key: name.split(" + ") for name, key in SKILL_SYNONYMS.items() if " + " in name}
"""Each rating's Attribute and Ability in Exalted."""
LONGEST_FIGURE = 200
MOST_DOTS = 5
LARGEST_USUAL_POOL = 12
DOTS = re.compile(r"[•●⬤○◦◯ ]+")
FIGURE = re.compile(r"\+?([0-9]{1,3})(?:[.,]00?)? ?%?\.?")
PERCENTAGE = re.compile(r".*%|0?[.,][0-9]+")
ASIDE = re.compile(r"(?<=[0-9%•●○]) ?\([^()]*\)\.?$")
LEFT_OF_WHOLE = re.compile(r"([0-9]+) ?(?:/|of) ?([0-9]+)")
HEALTH_TRACK = re.compile(r"(?:-[0-4] ?[/,] ?){2,}\w+\.?")
NO_ARMOUR = re.compile(r"(?:none|no|nil|no armou?r|unarmou?red)\b[^0-9]*", re.IGNORECASE)
POINTS = r"(?:[0-9]{1,2} ?- ?)?([0-9]{1,2})\+?"
"""Of a range, the higher end counts, as it does in SLA's Foundry system."""
ARMOUR_FORMS = (
    rf".*\b(?:AR|AV|AP|PV|soak):? ?{POINTS}(?![0-9d]).*",
    r"(?:[0-9]+B ?/ ?)?([0-9]{1,2})L\b.*",  # Exalted's lethal soak, which is the one that stops shots.
    rf"{POINTS}(?:[ -][^0-9]*)?",
    rf"[^0-9]*(?<!mk)(?<!mark)(?<!type)[ (]{POINTS}(?: points?)?\)?",
)


class Draft(NamedTuple):
    """A row's entry, and apart from it any skills that a person's ratings are to be chosen from."""

    entry: Keyed
    spot: Spot
    skills: list[Value]


def plain_figure(kind: Kind, key: str, text: str) -> str:
    """Reads ``●●●○○``, ``55% (27/11)``, ``9/13`` and ``Padded coat AR 2``. Anything else is left to be refused."""
    is_figure = kind.section == "people" and key in (*PERSON_KEYS, "armour", "willpower", "motes")
    if not is_figure or len(text) > LONGEST_FIGURE:
        return text
    text = ASIDE.sub("", tidy(text))
    if DOTS.fullmatch(text):
        return str(sum(map(text.count, "•●⬤")))
    if key == "hp" and HEALTH_TRACK.fullmatch(text):
        return str(len(re.split("[/,]", text)))
    if key in ("hp", "willpower", "motes") and (found := LEFT_OF_WHOLE.fullmatch(text)):
        return found[2]
    if key == "armour" and NO_ARMOUR.fullmatch(text):
        return "0"
    for form in ARMOUR_FORMS if key == "armour" else ():
        if found := re.fullmatch(form, text, re.IGNORECASE):
            return found[1]
    return text


def hit_points_left(text: str) -> str:
    """Returns the 9 of ``9/13``, or nothing for somebody who is unhurt."""
    found = LEFT_OF_WHOLE.fullmatch(ASIDE.sub("", tidy(text[:LONGEST_FIGURE])))
    return found[1] if found and found[1] != found[2] else ""


def number_in(text: str) -> int:
    """Returns a rating's figure, or 0 if it is none."""
    found = FIGURE.fullmatch(text)
    return int(found[1]) if found else 0


def is_summed(heading: str, headings: Collection[str]) -> bool:
    """Whether a column that is no rating itself goes to make some: a list of skills, or an Exalted Attribute."""
    is_attribute = bare(heading) in ATTRIBUTES and _system_shown(headings, ()) != PERCENTILE_SYSTEM
    return is_attribute or GROUP_LABEL.fullmatch(heading) is not None


def systems_of(
    tables: Sequence[tuple[Collection[str], list[Draft]]], game: Game | None, problems: Problems
) -> list[str]:
    """Returns the system of each table of people in a file. One that does not show its own goes with the rest."""
    skills = [[skill for draft in drafts for skill in draft.skills] for _, drafts in tables]
    shown = [_system_shown(headings, each) for (headings, _), each in zip(tables, skills, strict=True)]
    if game:
        fitting = [_fits(game, headings, each) for (headings, _), each in zip(tables, skills, strict=True)]
        if any(fitting):
            otherwise = systems_of(tables, None, Problems())
            return [game.key if fits else system for fits, system in zip(fitting, otherwise, strict=True)]
    rated = [skill for each in skills for skill in each if number_in(skill.text)]
    usual = next(filter(None, shown), POOL_SYSTEM if rated else PERCENTILE_SYSTEM)
    too_high = [skill for skill in rated if number_in(skill.text) > LARGEST_USUAL_POOL]
    if too_high and not any(shown):
        cause = "these ratings are low for percentages, and were read as Exalted's pools of dice"
        advice = "if they are SLA's, add the % sign, and if another game's, make it the system in kitgen.yaml"
        problems.add(too_high[0].spot, f"{cause}; {advice}", warning=True)
    return [system or usual for system in shown]


def _fits(game: Game, headings: Iterable[str], skills: Iterable[Value]) -> bool:
    """Whether a sheet may be for a game: no heading is another's, and every figure is one that its dice can use."""
    figures = [figure for skill in skills if (figure := number_in(skill.text))]
    return not _system_shown(headings, ()) and all(figure in game.mechanic.ratings for figure in figures)


def _system_shown(headings: Iterable[str], skills: Iterable[Value]) -> str:
    """Returns the system that a sheet is plainly for, or nothing. A percentage decides, and then the headings."""
    if any(PERCENTAGE.fullmatch(skill.text) or number_in(skill.text) > LARGEST_LIKELY_POOL for skill in skills):
        return PERCENTILE_SYSTEM
    folded = set(map(fold, headings))
    return next((system for system, signs in SKILL_TABLE["signs"].items() if folded & set(map(fold, signs))), "")


def add_ratings(draft: Draft, lists_dots: bool, problems: Problems) -> str:
    """Gives a person their ratings, and returns which came from skills of other names."""
    skills = [skill for skill in draft.skills if _is_usable(skill, problems)]
    ratings = _pools_from_dots(skills, problems) if lists_dots else best_skills(skills)
    taken = []
    for key in [key for key in SKILLS if key in ratings]:
        draft.entry.put(key, ratings[key].text, ratings[key].spot)
        if fold(ratings[key].heading) != key:
            taken.append(f"{key} from {ratings[key].heading}")
    return ", ".join(taken)


def _is_usable(skill: Value, problems: Problems) -> bool:
    """Under an everyday word such as Pistol a cell may be no rating, which is no reason to refuse the sheet."""
    found = meaning(skill.heading, PEOPLE)
    if not found or found.key not in PERSON_KEYS - {"hp"}:
        problems.add(skill.spot, f"'{skill.heading}' is not printed; it is no skill that a chase tests", warning=True)
    elif found.match < Match.OWN_WORD or number_in(skill.text):
        return True
    elif not FIGURE.fullmatch(skill.text):
        problems.add(skill.spot, f"'{skill.text}' is no rating, and was left out; write it in digits", warning=True)
    return False


def best_skills(values: Iterable[Value]) -> dict[str, Value]:
    """Returns the skill for each rating: the one with the rating's own name, or else the highest, stand-ins last."""
    ranked = []
    for value in values:
        if (found := meaning(value.heading, PEOPLE)) and found.key in SKILLS:
            is_unreadable = FIGURE.fullmatch(value.text) is None  # It is taken, so that it will be reported.
            rank = (found.match is Match.EXACT, found.match is not Match.STAND_IN, is_unreadable, number_in(value.text))
            ranked.append((rank, found.key, value))
    best: dict[str, Value] = {}
    for _, key, value in sorted(ranked, key=lambda each: each[0], reverse=True):
        best.setdefault(key, value)
    return best


def _pools_from_dots(values: Sequence[Value], problems: Problems) -> dict[str, Value]:
    """Returns the ratings of an Exalted sheet that lists Attributes and Abilities apart."""
    attributes = {ATTRIBUTES[bare(each.heading)]: each for each in values if bare(each.heading) in ATTRIBUTES}
    abilities = {bare(each.heading): each for each in values if bare(each.heading) not in ATTRIBUTES}
    pools = best_skills(abilities.values())
    for key, (attribute, ability) in POOLS.items():
        given = pools.get(key)
        # A heading such as Nerve or Wits + Drive is no Ability, so it is a whole pool already.
        if given and ("+" in given.heading or bare(given.heading) == key != fold(ability)):
            continue
        dots = abilities.get(fold(ability), given)
        if not (dots and FIGURE.fullmatch(dots.text)) or number_in(dots.text) > MOST_DOTS:
            continue
        if attribute in attributes and number_in(attributes[attribute].text):
            total = number_in(attributes[attribute].text) + number_in(dots.text)
            pools[key] = Value(f"{attribute} + {dots.heading}", str(total), dots.spot)
        elif given:
            message = f"'{given.heading}' is taken as a whole pool, as there is no figure for {attribute}; add one"
            problems.add(given.spot, message, warning=True)
    return pools
