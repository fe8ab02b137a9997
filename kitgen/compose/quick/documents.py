"""The quick rules for the reference sheet and the booklet, which no seed touches."""

from collections.abc import Mapping
from random import Random
from typing import Any

from msgspec.structs import replace

from kitgen.art.illustrations import Scene
from kitgen.art.views import View
from kitgen.chase.contest import Contest, Setting, sum_words
from kitgen.chase.round import QuickRules
from kitgen.chase.rule_words import RuleWords, hazard_words
from kitgen.chase.tactics import QuickPolicy
from kitgen.chase.wording import QuickWording
from kitgen.engine.decisions import Dice
from kitgen.levels import quick_game, starts_of
from kitgen.pieces.faces import Document
from kitgen.pieces.insets import BookArt, Flow, Poster, Rivals, Topic
from kitgen.pieces.words import capital
from kitgen.rules.cast import Leg, make_cast, vehicle_ids
from kitgen.rules.kit import Rulebook
from kitgen.rules.obstacle import FOOT_ROADS, ROADS, Condition, DealtObstacle, RoadName
from kitgen.rules.person import Crew, Person, SkillName
from kitgen.systems import system_of

AT_A_GLANCE = (
    Topic("Read", "The next card, aloud.", "cards"),
    Topic("Choose", "A way through it, the quarry first.", "call-split"),
    Topic("Throw", "Both at once, by hand.", "hand-peace"),
    Topic("Help", "One player, with any skill.", "account-group"),
    Topic("Roll", "The winner pulls the coin.", "dice-d10"),
    Topic("Damage", "Cross off boxes, and read on.", "pencil"),
)
SKILL_USES: Mapping[SkillName, str] = {
    "drive": "Most cards on the road",
    "agility": "Tight gaps and sudden turns, and most cards on foot",
    "stealth": "Slipping by unseen",
    "endurance": "Hanging on",
    "nerve": "Not braking",
}
EXAMPLE_DICE = "15"
"""A seed whose round shows help, a pass and a win."""


def _example_contest(book: Rulebook[Any, Any]) -> Contest:
    pursuer, quarry = vehicle_ids(1, 0)
    crews = {
        pursuer: Crew(driver=Person(name="Kessler"), passengers=(Person(name="Oke"),)),
        quarry: Crew(driver=Person(name="Tolliver")),
    }
    cast = make_cast([book.vehicles[0]], book.vehicles[min(2, len(book.vehicles) - 1)], crews=crews)
    setting = Setting(cast, "pursuer", Condition(name="Clear"), starts_of(book)[0], on_foot=book.on_foot)
    return Contest(quick_game(book), book.rules.quick, setting)


def _example(contest: Contest) -> dict[str, object]:
    """One round, played by the real rules."""
    card = DealtObstacle(
        name="Night Market",
        text="The street is solid with stalls, awnings and people who have not looked up yet.",
        severity="strong",
        test="agility" if contest.setting.on_foot else "drive",
        number=1,
    )
    leg = Leg("street", obstacle=card, number=1, left=2)
    rules = QuickRules(contest)
    state = rules.opening(leg)
    random = Random(EXAMPLE_DICE)
    orders = QuickPolicy(contest, [[leg]]).orders(state, leg, random)
    _, events = rules.resolve(state, leg, orders, Dice(random))
    figures = contest.figures(leg)
    return {
        "card": card,
        "hazard": hazard_words(figures.hazard),
        "drivers": [
            (driver.name, driver.entrant.vehicle.name, sum_words(terms), contest.mechanic.rated(figure))
            for driver, terms, figure in zip(contest.drivers, figures.sums, figures.figures, strict=True)
        ],
        "working": QuickWording(contest).working(events),
    }


def _context(book: Rulebook[Any, Any]) -> dict[str, Any]:
    system = system_of(book)
    contest = _example_contest(book)
    sides = list(system.sides.values())
    words = RuleWords(contest, system.round_word, (f"the {sides[0]}", f"the {sides[1]}"))
    spaces = contest.rules.gap.spaces
    return {
        "game": system.title + (" · on foot" if book.on_foot else ""),
        "round": system.round_word,
        "has_full_rules": system.has_full_rules,
        "sides": sides,
        "dice": contest.mechanic.dice_needed,
        "steps": words.steps(),
        "throws": words.throws(),
        "notes": words.notes(),
        "gap": contest.rules.gap,
        "start": spaces[contest.start],
        "edges": [(space, note) for index, space in enumerate(spaces) if (note := words.space_note(index))],
        "notch": contest.mechanic.amount(contest.rules.notch),
        "roads": [
            (
                FOOT_ROADS[road] if book.on_foot else capital(road),
                hazard_words(contest.game.hazard((), Leg(road))),
            )
            for road in ROADS
        ],
        "example": _example(contest),
    }


def reference(book: Rulebook[Any, Any]) -> Document:
    title = f"{system_of(book).title}: quick chase reference"
    return Document(title, "quick-reference.html", {"quick": _context(book)})


def booklet(book: Rulebook[Any, Any]) -> Document:
    """Returns the booklet of a game that has only the quick rules, without their chapter."""
    game = quick_game(book)
    own = book.rules.game

    def scene(plan: str, road: RoadName) -> Scene:
        return Scene(View(book.world, plan=plan, road=road, seed=plan))

    lines = {vehicle.name: game.stat_line(vehicle) for vehicle in book.vehicles}
    pursuer, quarry = (lines[each.vehicle.name].art for each in _example_contest(book).entrants)
    art = BookArt(
        cover=Poster(
            scene("grid", "arterial"), Rivals(pursuer.in_colours_of("pursuer"), quarry.in_colours_of("quarry"))
        ),
        back_cover=Poster(scene("hills", "street")),
        strips=(scene("interchange", "skyway"), scene("flats", "arterial"), scene("grid", "street")),
        vehicles=tuple((name, line.art) for name, line in lines.items()),
    )
    context = {
        "game_name": own.name,
        "scale": system_of(book).description.scale,
        "typical": game.mechanic.rated(own.usual_rating),
        "skills": [(own.skill_name(skill), skill, use) for skill, use in SKILL_USES.items()],
        "on_foot": book.on_foot,
        "lines": lines,
        "traits": {name: words for name, words in book.rules.traits.items() if any(v.has(name) for v in book.vehicles)},
        "house_rules": book.house_rules,
    }
    return Document(f"{own.name}: the quick chase", "quick-booklet.html", context, art)


def with_quick_chapter(booklet: Document, book: Rulebook[Any, Any]) -> Document:
    """Returns a game's booklet, opening with the quick chase and with its round on the back cover."""
    quick = _context(book)
    art = booklet.art
    if art:
        topics = (topic for topic in AT_A_GLANCE if topic.title in dict(quick["steps"]))
        art = replace(art, diagrams={**art.diagrams, "quick round": Flow(tuple(topics))})
    return replace(booklet, context={**booklet.context, "quick": quick}, art=art)
