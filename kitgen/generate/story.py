"""Picks a premise that agrees with a chase and tells it, or writes the rest of a story whose hook is the GM's."""

import re
from collections.abc import Mapping, Sequence
from random import Random
from typing import NamedTuple

from msgspec import Struct

from kitgen.generate.names import STOCK, place_in_prose
from kitgen.generate.seeds import next_after
from kitgen.pieces.words import joined
from kitgen.rules.dice import stream
from kitgen.rules.district import EMPTY_PLANS, District
from kitgen.rules.errors import UsageError
from kitgen.rules.names import fold
from kitgen.rules.obstacle import Condition
from kitgen.rules.person import Person, StyleName
from kitgen.rules.story import PLACEHOLDER, Aftermath, AfterName, Premise, Story, room_for
from kitgen.rules.values import SideName
from kitgen.rules.vehicle import Vehicle

NOUN_FOR: dict[str, str] = {word: noun for noun, words in STOCK["vehicles"].items() for word in words.split()}
ROOMY = {"van", "truck", "bus", "ambulance", "hearse", "carrier", "armoured carrier", "SUV", "train"}
FLYING = {"helicopter", "drone", "aircraft"}
OFF_THE_ROAD = FLYING | {"train", "tram", "boat"}
NO_CABIN = {"bike", "buggy", "drone", "tractor"}


def everyday_noun(vehicle: Vehicle) -> str:
    """``van`` for a Downtown Delivery Van. The type is asked first, since a name may be a pet name."""
    # In a name the noun comes last (Tank Truck), and in an icon's slug it comes first (van-utility).
    nouns = [
        *reversed(_nouns_in(getattr(vehicle, "type", ""))),
        *reversed(_nouns_in(vehicle.name)),
        *_nouns_in(vehicle.icon),
    ]
    if vehicle.has("Exposed Rider"):
        return "bike"
    if vehicle.has("Railbound"):
        return "tram" if "tram" in nouns else "train"
    if vehicle.has("Aircraft"):
        return next((noun for noun in nouns if noun in FLYING), "aircraft")
    noun = nouns[0] if nouns else "truck" if vehicle.has("Large") else "car"
    if noun in ("car", "carrier") and vehicle.has("Armoured"):
        return f"armoured {noun}"
    return "patrol car" if noun == "car" and vehicle.has("Sirens") else noun


def _nouns_in(text: str) -> list[str]:
    return [NOUN_FOR[word] for word in re.findall(r"[a-z]+", text.casefold()) if word in NOUN_FOR]


def verb_for(vehicle: Vehicle) -> str:
    noun = everyday_noun(vehicle)
    if noun in FLYING:
        return "flies"
    return "rides" if noun == "bike" else "drives"


def qualities(vehicle: Vehicle) -> set[str]:
    """Which of a premise's needs it meets."""
    noun = everyday_noun(vehicle)
    cabin = noun not in NO_CABIN and not vehicle.has("Open")
    meets = {
        "cargo": cabin and (noun in ROOMY or vehicle.has("Large")),
        "cabin": cabin,
        "bike": noun == "bike",
        "road": noun not in OFF_THE_ROAD,
        "sirens": vehicle.has("Sirens"),
        "armour": vehicle.has("Armoured"),
    }
    return {need for need, met in meets.items() if met}


GENDERED = re.compile(r"\b(he|him|his|himself|she|her|hers|herself)\b", re.IGNORECASE)


class Facts(Struct, frozen=True, kw_only=True):
    """What a story must agree with."""

    district: District
    title: str
    """The map's title."""
    start: str
    vias: tuple[str, ...] = ()
    exits: tuple[str, ...]
    conditions: Condition
    pursuers: tuple[Vehicle, ...] = ()
    quarry: tuple[Vehicle, ...] = ()
    """Each side's vehicles, with its leader first. On foot they are the runners."""
    on_foot: bool = False
    players: SideName = "pursuer"
    opponent: str = ""
    """The name of the players' opponent, if the GM has given one."""
    style: StyleName | None = None
    """The opponent's style, if the GM has given one."""
    after: AfterName | None = None
    """How last time ended, if the opponent is back."""
    told_before: tuple[str, ...] = ()

    @property
    def players_vehicle(self) -> Vehicle:
        return self.pursuers[0] if self.players == "pursuer" else self.quarry[0]

    @property
    def opponents_vehicle(self) -> Vehicle:
        return self.quarry[0] if self.players == "pursuer" else self.pursuers[0]


class Earlier(NamedTuple):
    """The story that a kit already has."""

    premise: str
    title: str
    opponent: str
    is_rerolled: bool = False


def tell_story(premises: Sequence[Premise], facts: Facts, seed: str, earlier: Earlier | None = None) -> Story:
    """The same premises, facts and seed always give the same story. An `earlier` one stays for as long as it suits."""
    random = stream(seed, f"story:{facts.district.key}")
    suitable = {premise.name: premise for premise in _agreeing_premises(premises, facts)}
    if not suitable:
        raise UsageError("no story suits this chase; add one with no needs under 'stories' in a content file")
    if earlier and earlier.is_rerolled:
        names = [premise.name for premise in suitable_premises(premises, facts)]
        premise = suitable[next_after(earlier.premise, names, "story")]
    elif earlier and earlier.premise in suitable:
        premise = suitable[earlier.premise]
    else:
        premise = _drawn(list(suitable.values()), random)
        if not _fits_the_page(premise, facts):  # It is slow to ask this of them all, and seldom needed.
            premise = _drawn(suitable_premises(premises, facts), random)
    titles = (premise.name, *premise.other_titles)
    title = random.choice(titles)
    name = facts.opponent or random.choice(premise.opponents)
    if earlier and earlier.title in titles:
        title = earlier.title
    if earlier and earlier.premise == premise.name and earlier.opponent in premise.opponents:
        name = facts.opponent or earlier.opponent
    texts = _told(premise, facts, name)
    return Story(
        premise=premise.name,
        title=title,
        hook=texts["hook"],
        quarry=Person(name=name, style=facts.style or premise.style),
        wants=texts["wants"],
        drives=texts["drives"],
        stamp=premise.stamp,
        aftermath=Aftermath(**{ending: texts[ending] for ending in Aftermath.model_fields}),
    )


def _drawn(premises: Sequence[Premise], random: Random) -> Premise:
    """A premise with needs suits few chases, so it is favoured when its chance comes."""
    weights = [2 if premise.needs or premise.districts or premise.weather else 1 for premise in premises]
    return random.choices(premises, weights)[0]


def suitable_premises(premises: Sequence[Premise], facts: Facts) -> list[Premise]:
    """Those that agree with the facts. One that long names would push off the page is a last resort."""
    agreeing = _agreeing_premises(premises, facts)
    return [premise for premise in agreeing if _fits_the_page(premise, facts)] or agreeing


def _agreeing_premises(premises: Sequence[Premise], facts: Facts) -> list[Premise]:
    holds = _what_holds(facts)
    agreeing = [premise for premise in premises if _agrees(premise, facts, holds)]
    agreeing = [premise for premise in agreeing if premise.after] or agreeing
    if facts.on_foot and facts.pursuers and facts.quarry:
        # A GM's own runner is in no premise's list, and still needs a story.
        agreeing = [premise for premise in agreeing if _suits(premise, facts.opponents_vehicle)] or agreeing
    untold = [premise for premise in agreeing if premise.name not in facts.told_before]
    return untold or sorted(agreeing, key=lambda premise: facts.told_before.index(premise.name))[:1]


def _suits(premise: Premise, runner: Vehicle) -> bool:
    return not premise.runners or fold(runner.name) in map(fold, premise.runners)


def _what_holds(facts: Facts) -> set[str]:
    holds = set() if facts.district.plan in EMPTY_PLANS else {"town"}
    if not facts.on_foot:
        holds |= qualities(facts.opponents_vehicle)
        holds |= {f"your {quality}" for quality in qualities(facts.players_vehicle)}
    return holds


def _agrees(premise: Premise, facts: Facts, holds: set[str]) -> bool:
    if premise.players != facts.players or premise.after not in (None, facts.after):
        return False
    if premise.travel not in ("any", "foot" if facts.on_foot else "vehicle"):
        return False
    if premise.districts and fold(facts.district.name) not in map(fold, premise.districts):
        return False
    if premise.weather and facts.conditions.weather not in premise.weather:
        return False
    # A name does not say whether its owner is he or she.
    if facts.opponent and any(map(GENDERED.search, premise.texts.values())):
        return False
    return holds.issuperset(premise.needs)


def _fits_the_page(premise: Premise, facts: Facts) -> bool:
    return all(
        len(text) <= room_for(field)
        for name in ((facts.opponent,) if facts.opponent else premise.opponents)
        for field, text in _told(premise, facts, name).items()
    )


def _told(premise: Premise, facts: Facts, name: str) -> dict[str, str]:
    """The premise's texts with their placeholders filled. Only the hook gives the opponent's name in full."""
    texts = premise.texts
    style = facts.style or premise.style
    if style != premise.style or not premise.drives:
        texts["drives"] = STOCK["manner"][style]
    texts["crashed"] = premise.crashed or STOCK["crashed"]
    words = _words(facts)
    short_name = name if facts.opponent and not premise.after else surname(name)
    return {
        field: _filled(text, words | {"name": name if field == "hook" else short_name}) for field, text in texts.items()
    }


def surname(name: str) -> str:
    words = name.split()
    return words[1] if len(words) == 2 and words[0].casefold() != "the" else name


def _words(facts: Facts) -> dict[str, str]:
    words = {
        "drives": "runs",
        "start": place_in_prose(facts.start),
        "via": place_in_prose(facts.vias[0] if facts.vias else facts.title),
        "exit": joined(map(place_in_prose, facts.exits), "or"),
        "area": place_in_prose(facts.title),
        "distance": STOCK["distance"].get(facts.conditions.weather, "the distance"),
    }
    if not facts.on_foot:
        words["drives"] = verb_for(facts.opponents_vehicle)
        words["vehicle"] = everyday_noun(facts.opponents_vehicle)
        words["in"] = "on" if words["vehicle"] == "bike" else "in"
        words["yours"] = everyday_noun(facts.players_vehicle)
    return words


def _filled(text: str, words: Mapping[str, str]) -> str:
    """One pass, so that braces in a GM's own names stay as they are."""

    def word_for(match: re.Match[str]) -> str:
        article = match[1]
        word = words[fold(match[2])]
        if article:
            vowel_sound = re.match(r"[aeiouAEIOU]|SUV", word)
            return f"{article}n {word}" if vowel_sound else f"{article} {word}"
        opens_sentence = re.search(r"(^|[.!?][”’]? )[“‘]?$", text[: match.start()])
        return word[:1].upper() + word[1:] if opens_sentence else word

    return re.sub(rf"(?:\b([Aa])n? )?{PLACEHOLDER.pattern}", word_for, text)


def stock_story(facts: Facts, opponent: Person, hook: str) -> Story:
    """Returns a story round the GM's own hook."""
    words = _words(facts) | {"name": opponent.name}
    wants, caught, escaped = (STOCK[facts.players][part].format_map(words) for part in ("wants", "caught", "escaped"))
    place = facts.vias[0] if facts.vias else facts.title
    return Story(
        title=f"The {place.removeprefix('The ')} Run",
        hook=hook,
        quarry=opponent,
        wants=wants,
        drives=STOCK["manner"][opponent.style].format_map(words),
        stamp="",
        aftermath=Aftermath(caught=caught, escaped=escaped, wrecked=STOCK["wrecked"], crashed=STOCK["crashed"]),
    )
