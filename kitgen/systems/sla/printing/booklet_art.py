"""The booklet's cover, strips and diagrams."""

from kitgen.art.booklet import TABLE_SPOTS, OpenCar, TableTop
from kitgen.art.illustrations import Scene, SideView
from kitgen.art.request import View
from kitgen.pieces.insets import BookArt, Callout, Flow, Gaps, Inset, Labelled, Poster, Rivals, Seats, Topic
from kitgen.pieces.words import joined
from kitgen.rules.obstacle import RoadName
from kitgen.systems.sla.printing import example
from kitgen.systems.sla.printing.obstacle_rules import obstacle_rules
from kitgen.systems.sla.printing.vehicle_cards import side_view
from kitgen.systems.sla.rules.chase import SlaRulebook
from kitgen.systems.sla.rules.tables import SlaTables
from kitgen.systems.sla.rules.terms import BANDS
from kitgen.systems.sla.rules.vehicle import SlaVehicle
from kitgen.systems.sla.rules.vehicle_stats import VehicleStats
from kitgen.systems.worked_example import card_guide

STRIPS: tuple[tuple[str, RoadName], ...] = (
    ("warren", "arterial"),
    ("radial", "arterial"),
    ("yards", "street"),
    ("ruins", "street"),
    ("boulevards", "skyway"),
    ("tunnels", "arterial"),
    ("cul-de-sacs", "street"),
)
GAP_NOTES = (
    "Side by side. An Aggressive win here forces the stop.",
    "In plain sight, and a few lengths back.",
    "A glimpse at each corner. One more band, and it is gone.",
    "The quarry has got away, and the chase is over.",
)
TABLE = {
    "map": Topic("Players’ map", "A marker moves one stretch a round."),
    "tracker": Topic("Tracker", "One marker shows the band between the sides."),
    "players": Topic("Players’ side", "A dashboard: its targets, and its damage."),
    "seats": Topic("Cards and dice", "A seat for each passenger, d100 and some d6."),
    "gm": Topic("For the GM only", "The numbered map, and the obstacles face down."),
    "rival": Topic("The other side", "The GM rolls for it, in the open."),
}
ROUND = (
    Topic("Move", "One stretch. Read its card, if it has one.", "map-marker-path"),
    Topic("Declare", "An approach or a way through, the quarry first.", "bullhorn"),
    Topic("Roll", "d100, at or under the target.", "dice-d10"),
    Topic("Compare", "The better tier wins, and then the higher roll.", "scale-balance"),
    Topic("Shift", "Move the band, and see whether it is over.", "arrow-left-right-bold"),
)


def _scene(plan: str, road: RoadName, seed: str = "", weather: str = "rain") -> Scene:
    return Scene(View("sla", district="", plan=plan, road=road, weather=weather, seed=seed))


def _view(vehicle: SlaVehicle, book: SlaRulebook) -> SideView:
    return side_view(VehicleStats(vehicle, book.rules, book.options, book.on_foot))


def rivals(book: SlaRulebook) -> Rivals:
    pursuer, quarry = (_view(vehicle, book).ride for vehicle in example.vehicles(book))
    return Rivals(SideView(pursuer._replace(side="pursuer")), SideView(quarry._replace(side="quarry")))


def _seats(rules: SlaTables) -> Seats:
    topics = (
        Topic(name, f"Rolls {rules.skill_name(seat.skill)}, to {joined(seat.jobs, 'or')}.", seat.icon)
        for name, seat in (rules.seats or {}).items()
    )
    return Seats(OpenCar(), tuple(topics)[:4])


def _table(on_foot: bool) -> Labelled:
    topics = TABLE | {"seats": Topic("Dice", "d100, a second tens die and some d6.")} if on_foot else TABLE
    callouts = tuple(Callout(topic, *TABLE_SPOTS[spot]) for spot, topic in topics.items())
    return Labelled(TableTop(on_foot=on_foot), callouts)


def booklet_art(book: SlaRulebook) -> BookArt:
    pair = rivals(book)
    card_rules = obstacle_rules(example.MARKET, example.example_setting(book), book.rules.seats or {})
    diagrams: dict[str, Inset] = {
        "table": _table(book.on_foot),
        "gaps": Gaps(pair, tuple(Topic(band, note) for band, note in zip(BANDS, GAP_NOTES, strict=True))),
        "round": Flow(ROUND),
        "card": card_guide(example.MARKET, card_rules, _scene("warren", "street").view),
    }
    if book.rules.seats:
        diagrams["seats"] = _seats(book.rules)
    return BookArt(
        cover=Poster(_scene("warren", "arterial", "cover"), pair),
        back_cover=Poster(_scene("radial", "skyway", "back")),
        # Rain would hide so low a strip.
        strips=tuple(_scene(plan, road, weather="clear") for plan, road in STRIPS),
        diagrams=diagrams,
        vehicles=tuple((vehicle.name, _view(vehicle, book)) for vehicle in book.vehicles),
    )
