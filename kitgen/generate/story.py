"""Picks a premise that agrees with a chase and tells it, or writes the rest of a story whose hook is the GM's."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from kitgen.generate.seeds import next_after
from kitgen.generate.story_vehicles import everyday_noun, qualities, verb_for
from kitgen.pieces.words import joined
from kitgen.rules.dice import stream
from kitgen.rules.district import EMPTY_PLANS, District
from kitgen.rules.errors import UsageError
from kitgen.rules.names import fold
from kitgen.rules.obstacle import Condition, WeatherName
from kitgen.rules.person import Person, StyleName
from kitgen.rules.story import PLACEHOLDER, Aftermath, AfterName, Premise, Story, room_for
from kitgen.rules.values import SideName
from kitgen.rules.vehicle import Vehicle

COMMON_NOUNS = """\
academy adit aerial airport airstrip annexe arcade arch archive area atrium bakery bank bar barbecue barber barn
barracks barrier base bay beacon beds beehives belt beltway berth bike billboard boardroom boat bomber bookshop booth
border boutique bowl-a-rama box brazier bridge building bulkhead bunker bunkhouse bus bust cab cache cactus café cage
cairn camera camp campfire campsite cannon canteen car carpet cart casino catcher cathedral catwalk cellar cemetery
centre chain chapel chimes church chute cistern cleaner clinic cloakroom clock club coach coastguard colonnade column
container conveyor convoy cookhouse corner cornfield counter courthouse cradle crematorium crowd crèche culvert
cupboard deli den depot desk dish dock docks dome door dovecote drain drive-in drive-thru drop drums dumpsters dunes
effigy entrance exchange face factory farm fence fires flagpole flame flat floodlight florist footbridge fort fountain
freezer freight gallery gantry garage garden gate gatehouse generator goods grate grave graveyard greenhouse grove
gunship gym hall halt hangar harbour hatch heap helipad hideout hoist hole home hopper hospital hotel house housing
hub hut interstate jeweller keeper kiln kitchen ladder lamp larder laundrette library lift light lighthouse limits
limo line link lobby locker loft lofts lookout lorry lounge machine mall marker market mast megachurch megamall
memorial menders message metro midden mine monastery morgue motel mouth multi-storey multiplex museum nest newsstand
nursery oaks obelisk observatory office orbital organ outfall outhouse outpost panels parlour patch paternoster path
pawnshop pen pens perch phone pickup pier pile pine pipe pit pitch plane platform plaza pool port post pottery press
prison puller pump pumps pylon quarantine quarry rack ramp ranger rank ring roadworks room run safe safehouse salon
saloon sandpit school scooter screen sculpture sector shack shaft shed sheds shop showers shredder shrine sign silos
site skull skylight sorters spa spaceport spire spring spur stack stadium stage stairs stall stand station statue
steps stop store storm strongroom table tables tank taverna taxi temple tents terminal terminus terrace toll totem
tower train tram trap tree tribunal tripwire truck tub tunnel turnpike turnstile underpass units vault viewpoint
vineyard walk wall wallow warehouse wash weathervane weigh weighbridge well wheel windmill window windsock woods works
yard yards zone"""
"""A name that ends in one of these describes its place, and takes "the". Any other is read as a proper name."""
TAKES_THE = frozenset(COMMON_NOUNS.split())
ROADS_WITH_THE = frozenset({"ring", "toll", "airport", "county", "convoy", "ferry", "inland", "refinery", "spaceport"})
DESCRIPTIONS = frozenset({
    "breaker’s yard", "busker’s pitch", "censor’s office", "clerks’ gate", "food court", "founder’s bust",
    "founder’s statue", "garment district", "ghost town", "lorry park", "mini golf", "ninth precinct", "priest’s house",
    "ranger’s truck", "recycling point", "retail park", "theatre quarter", "audit quarter", "platinum quarter",
    "park and ride", "private drive", "airport interchange", "valley cloverleaf",
})  # fmt: skip
"""These take "the" although their last word, or an apostrophe, says otherwise."""
PROPER_NAMES = frozenset({"city hall", "union station", "audit house", "rag fair", "old exchange", "lost patrol"})


def place_in_prose(name: str) -> str:
    """
    >>> [place_in_prose(name) for name in ("The Stacks", "Chop Shop", "Noodle Row", "Vex’s Garage")]
    ['the Stacks', 'the Chop Shop', 'Noodle Row', 'Vex’s Garage']
    """
    first, _, rest = name.partition(" ")
    if first.casefold() in ("the", "a", "an") and rest:
        return f"{first.lower()} {rest}"
    return f"the {name}" if _takes_the(name.casefold()) else name


def _takes_the(name: str) -> bool:
    words = name.split()
    if name in DESCRIPTIONS:
        return True
    if name in PROPER_NAMES or words[0] in ("st", "st.", "my", "our", "your", "their", "his", "her"):
        return False
    if "’" in name or "'" in name:
        return False
    if words[-1] == "road":
        return words[0] in ROADS_WITH_THE
    # In "Hall of Records", the noun that matters comes before "of".
    head = name.partition(" of ")[0].split()[-1]
    return head in TAKES_THE


GENDERED = re.compile(r"\b(he|him|his|himself|she|her|hers|herself)\b", re.IGNORECASE)
DISTANCE: Mapping[WeatherName, str] = {
    "rain": "the rain",
    "storm": "the spray",
    "fog": "the fog",
    "smog": "the fumes",
    "dust": "the dust",
    "heat": "the glare",
    "dark": "the dark",
}
STOCK_MANNER: Mapping[StyleName, str] = {
    "steady": "{name} {drives} without fuss, and waits for the other side to make the mistake.",
    "reckless": "{name} {drives} flat out, and goes straight at whatever is in the way.",
    "cautious": "{name} leaves a margin for everything, and means to arrive in one piece.",
    "brutal": "{name} would sooner hit somebody than outrun them, and shoots given the chance.",
    "sly": "{name} shows one turning and takes another, and always has one more trick.",
}


STOCK_CRASH = "When their heads clear, a stranger is already going through their pockets, and has a proposal."


@dataclass(frozen=True, kw_only=True)
class Facts:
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
        texts["drives"] = STOCK_MANNER[style]
    texts["crashed"] = premise.crashed or STOCK_CRASH
    words = _words(facts)
    short_name = name if facts.opponent and not premise.after else _surname(name)
    return {
        field: _filled(text, words | {"name": name if field == "hook" else short_name}) for field, text in texts.items()
    }


def _surname(name: str) -> str:
    words = name.split()
    return words[1] if len(words) == 2 and words[0].casefold() != "the" else name


def _words(facts: Facts) -> dict[str, str]:
    words = {
        "drives": "runs",
        "start": place_in_prose(facts.start),
        "via": place_in_prose(facts.vias[0] if facts.vias else facts.title),
        "exit": joined(map(place_in_prose, facts.exits), "or"),
        "area": place_in_prose(facts.title),
        "distance": DISTANCE.get(facts.conditions.weather or "clear", "the distance"),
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
    name = opponent.name
    exits = joined(map(place_in_prose, facts.exits), "or")
    verb = "runs" if facts.on_foot else verb_for(facts.opponents_vehicle)
    if facts.players == "pursuer":
        wants = f"{name} wants to reach {exits}, with nobody following."
        caught = f"{name} has one thing left to trade, and starts talking before anyone asks."
        escaped = f"{name} has seen their faces, and now has a night in which to use that."
    else:
        wants = f"{name} wants them stopped short of {exits}."
        caught = f"{name} makes a call, listens, and offers them one way to walk away from this."
        escaped = f"They are clear for tonight. {name} has their description, and starts asking around."
    place = facts.vias[0] if facts.vias else facts.title
    return Story(
        title=f"The {place.removeprefix('The ')} Run",
        hook=hook,
        quarry=opponent,
        wants=wants,
        drives=STOCK_MANNER[opponent.style].format(name=name, drives=verb),
        stamp="",
        aftermath=Aftermath(
            caught=caught,
            escaped=escaped,
            wrecked="A crowd gathers before the dust is down. Somebody in it saw everything, and will sell it.",
            crashed=STOCK_CRASH,
        ),
    )
