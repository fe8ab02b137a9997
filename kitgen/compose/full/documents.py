"""The reference sheet and the booklet of the full rules: their values, their cover and their diagrams."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from kitgen.art.illustrations import Scene, SideView
from kitgen.art.overhead import TABLE_SPOTS, OpenCar, TableTop
from kitgen.art.views import View
from kitgen.compose.full.crews import job_box
from kitgen.compose.full.example import Script, example_kit, example_vehicles, worked_example
from kitgen.compose.full.pieces import FullPieces
from kitgen.levels import quick_game
from kitgen.pieces.blocks import Block, Text
from kitgen.pieces.faces import Back, Card, Document
from kitgen.pieces.insets import BookArt, Callout, CardGuide, Flow, Gaps, Inset, Labelled, Poster, Rivals, Seats, Topic
from kitgen.pieces.page_blocks import FigureTable
from kitgen.pieces.phrasebook import Phrasebook
from kitgen.pieces.play_blocks import TwistStrip
from kitgen.pieces.words import joined
from kitgen.rules.kit import Rulebook
from kitgen.rules.obstacle import DealtObstacle, RoadName
from kitgen.rules.vehicle import Vehicle
from kitgen.systems import system_of

HEAD = Topic("Number and severity", "The number matches a stretch on the GM’s map. More signs, more trouble.")
STORY = Topic("Read this aloud", "Then let each side choose.")
WAYS = Topic("Two ways through", "Each has one figure, with its sums done.")
TWIST = Topic("The twist", "How this card bends the usual rule.")
PASSENGER = Topic("A helping hand", "What somebody else can do about it.")
TRAITS = Topic("Traits", "These make it easier, or harder.")


class Pictures(Struct, frozen=True):
    """What a booklet's art shows, as a phrasebook gives it. Each scene is a street plan and a road."""

    cover: tuple[str, RoadName]
    back_cover: tuple[str, RoadName]
    strips: tuple[tuple[str, RoadName], ...]
    weather: str
    dice: int
    table: dict[str, tuple[str, str]]
    gaps: tuple[tuple[str, str], ...]
    round: tuple[tuple[str, str, str], ...]


def _card_guide(obstacle: DealtObstacle, rules: Sequence[Block], view: View) -> CardGuide:
    """`rules` are the card's blocks below its story."""
    blocks = (Text(obstacle.text, "story"), *rules)
    card = Card(
        title=obstacle.name,
        kicker="",
        accent="obstacle",
        icon="alert",
        blocks=blocks,
        back=Back("", "", "alert", "obstacle"),
        number=str(obstacle.number),
        art=Scene(view._replace(subject=obstacle.subject)),
        rank=obstacle.rank,
    )
    notes = {0: STORY}
    for place, block in enumerate(rules, 1):
        if isinstance(block, FigureTable):
            notes[place] = WAYS
        elif isinstance(block, TwistStrip):
            notes[place] = TWIST
        elif isinstance(block, Text):
            notes[place] = TRAITS if place == len(rules) else PASSENGER
    return CardGuide(card, HEAD, notes)


def _side_view(vehicle: Vehicle, book: Rulebook[Any, Any]) -> SideView:
    return quick_game(book).stat_line(vehicle).art


def _booklet_art(book: Rulebook[Any, Any], say: Phrasebook, rivals: Rivals, script: Script) -> BookArt:
    pictures = say.read("pictures", Pictures)

    def scene(where: tuple[str, RoadName], seed: str = "", weather: str = pictures.weather) -> Scene:
        return Scene(View(book.world, plan=where[0], road=where[1], weather=weather, seed=seed))

    card_rules = FullPieces(example_kit(book, script)).obstacle_rules(script.obstacle)
    callouts = tuple(Callout(Topic(*topic), *TABLE_SPOTS[spot]) for spot, topic in pictures.table.items())
    diagrams: dict[str, Inset] = {
        "table": Labelled(TableTop(dice=pictures.dice, on_foot=book.on_foot), callouts),
        "gaps": Gaps(rivals, tuple(Topic(*gap) for gap in pictures.gaps)),
        "round": Flow(tuple(Topic(*step) for step in pictures.round)),
        "card": _card_guide(script.obstacle, card_rules, scene(pictures.strips[0]).view),
        **say.facts["diagrams"],
    }
    if book.rules.seats:
        topics = [
            Topic(name, f"Rolls {say.facts['skill_name'](seat.skill)}, to {joined(seat.jobs, 'or')}.", seat.icon)
            for name, seat in book.rules.seats.items()
        ]
        diagrams["seats"] = Seats(OpenCar(), tuple(topics[:4]))
    return BookArt(
        cover=Poster(scene(pictures.cover, "cover"), rivals),
        back_cover=Poster(scene(pictures.back_cover, "back")),
        strips=tuple(scene(where, weather="clear") for where in pictures.strips),  # Rain would hide so low a strip.
        diagrams=diagrams,
        vehicles=tuple((vehicle.name, _side_view(vehicle, book)) for vehicle in book.vehicles),
    )


def _phrasebook(book: Rulebook[Any, Any]) -> Phrasebook:
    return Phrasebook(book.system, system_of(book).facts(book))


def _context(book: Rulebook[Any, Any], say: Phrasebook) -> dict[str, object]:
    seats = [
        (name, say.facts["skill_name"](seat.skill), [job_box(title, job, say) for title, job in seat.jobs.items()])
        for name, seat in (book.rules.seats or {}).items()
    ]
    return {
        **say.facts,
        "phrase": say.text,
        "level": book.level,
        "seats": seats,
        "open_car": Seats(OpenCar(), ()),
        "vehicles": book.vehicles,
        "house_rules": book.house_rules,
        "all_options": system_of(book).options,
    }


def reference(book: Rulebook[Any, Any]) -> Document:
    title = f"{system_of(book).title}: chase reference"
    return Document(title, f"{book.system}/reference.html", _context(book, _phrasebook(book)))


def booklet(book: Rulebook[Any, Any]) -> Document:
    say = _phrasebook(book)
    script = say.read("example", Script)
    pursuer, quarry = example_vehicles(book, script)
    rivals = Rivals(
        _side_view(pursuer, book).in_colours_of("pursuer"), _side_view(quarry, book).in_colours_of("quarry")
    )
    example = worked_example(example_kit(book, script), script, rivals) | {"pursuer": pursuer, "quarry": quarry}
    context = _context(book, say) | {"example": example}
    art = _booklet_art(book, say, rivals, script)
    return Document(say.text("booklet_title"), f"{book.system}/booklet.html", context, art)
