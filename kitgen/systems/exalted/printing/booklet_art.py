"""The booklet's cover, strips and diagrams."""

from kitgen.art.booklet import TABLE_SPOTS, OpenCar, TableTop
from kitgen.art.illustrations import Scene, SideView
from kitgen.art.request import View
from kitgen.pieces.insets import BookArt, Callout, Cycle, Flow, Gaps, Inset, Labelled, Poster, Rivals, Seats, Topic
from kitgen.pieces.words import joined
from kitgen.rules.obstacle import RoadName
from kitgen.systems.exalted import phrases
from kitgen.systems.exalted.printing import example
from kitgen.systems.exalted.printing.obstacle_rules import obstacle_rules
from kitgen.systems.exalted.printing.vehicle_cards import side_view
from kitgen.systems.exalted.rules.chase import ExaltedRulebook
from kitgen.systems.exalted.rules.tables import ExaltedTables
from kitgen.systems.exalted.rules.vehicle_stats import VehicleStats
from kitgen.systems.worked_example import card_guide

STRIPS: tuple[tuple[str, RoadName], ...] = (
    ("grid", "arterial"),
    ("hills", "street"),
    ("interchange", "skyway"),
    ("flats", "arterial"),
    ("cul-de-sacs", "street"),
    ("yards", "arterial"),
    ("boulevards", "street"),
)
STYLE_COLOURS = ("pace", "force", "guile")
TABLE = {
    "map": Topic("Players’ map", "A marker moves one stretch a turn."),
    "tracker": Topic("Tracker", "One marker for the Lead, and one for the Speed."),
    "players": Topic("Players’ vehicle", "Its dice pool, and its health levels."),
    "seats": Topic("Cards and dice", "A hand of manoeuvres, and a dozen d10."),
    "gm": Topic("For the GM only", "The numbered map, and the obstacles face down."),
    "rival": Topic("The other side", "The GM picks its card in secret."),
}
TURN = (
    Topic("Move", "One stretch. Its road sets the terrain.", "map-marker-path"),
    Topic("Pick", "One card each, face down. Then reveal.", "cards"),
    Topic("Speed", "The cards change it, win or lose.", "speedometer"),
    Topic("Roll", "Any jobs, and then a Drive check each.", "dice-d10"),
    Topic("Resolve", "If just one driver succeeds, that card works.", "arrow-left-right-bold"),
)


def _scene(plan: str, road: RoadName, seed: str = "") -> Scene:
    return Scene(View("exalted", district="", plan=plan, road=road, seed=seed))


def rivals(book: ExaltedRulebook) -> Rivals:
    predator, prey = (side_view(VehicleStats(vehicle, book.rules)).ride for vehicle in example.vehicles(book))
    return Rivals(SideView(predator._replace(side="pursuer")), SideView(prey._replace(side="quarry")))


def _leads(rules: ExaltedTables) -> tuple[Topic, ...]:
    lead = rules.lead
    return (
        Topic("Lead 0", "Door to door. It still takes a card to make the catch."),
        Topic(f"Lead {lead.start}", f"The usual start: {lead.start * lead.yards} yards between them."),
        Topic(f"Lead {lead.most}", f"{lead.most * lead.yards} yards, and the last Length in sight."),
        Topic("Gone", "The Prey has got away, and the chase is over."),
    )


def styles_diagram(rules: ExaltedTables) -> Cycle | None:
    """Only where each style beats the next, which house rules can undo."""
    names = list(rules.styles)
    if len(names) != len(STYLE_COLOURS) or [style.beats for style in rules.styles.values()] != [*names[1:], names[0]]:
        return None
    coloured = zip(rules.styles.items(), STYLE_COLOURS, strict=True)
    return Cycle(
        styles=tuple(Topic(name, style.text, style.icon, colour) for (name, style), colour in coloured),
        prizes=tuple(phrases.signed_dice(style.dice) for style in rules.styles.values()),
    )


def _seats(rules: ExaltedTables) -> Seats:
    topics = []
    for name, seat in (rules.seats or {}).items():
        pool = phrases.pool_name(seat.skill, rules)
        topics.append(Topic(name, f"Rolls {pool}, to {joined(seat.jobs, 'or')}.", seat.icon))
    return Seats(OpenCar(), tuple(topics)[:4])


def booklet_art(book: ExaltedRulebook) -> BookArt:
    rules = book.rules
    pair = rivals(book)
    card_rules = obstacle_rules(example.PROCESSION, (), rules, rules.seats or {})
    callouts = tuple(Callout(topic, *TABLE_SPOTS[spot]) for spot, topic in TABLE.items())
    diagrams: dict[str, Inset] = {
        "table": Labelled(TableTop(dice=7), callouts),
        "gaps": Gaps(pair, _leads(rules)),
        "round": Flow(TURN),
        "card": card_guide(example.PROCESSION, card_rules, _scene("grid", "arterial").view),
    }
    if styles := styles_diagram(rules):
        diagrams["styles"] = styles
    if rules.seats:
        diagrams["seats"] = _seats(rules)
    return BookArt(
        cover=Poster(_scene("hills", "street", "cover"), pair),
        back_cover=Poster(_scene("grid", "skyway", "back")),
        strips=tuple(_scene(plan, road) for plan, road in STRIPS),
        diagrams=diagrams,
        vehicles=tuple((vehicle.name, side_view(VehicleStats(vehicle, rules))) for vehicle in book.vehicles),
    )
