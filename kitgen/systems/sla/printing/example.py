"""The booklet's worked example: set dice, played through the real round and told as it falls."""

from random import Random
from typing import NamedTuple

from kitgen.engine.dice import GivenDice
from kitgen.engine.script import Beat, play_script
from kitgen.pieces.insets import GapStrip, Rivals
from kitgen.rules.cast import QUARRY_ID, Cast, make_cast, vehicle_ids
from kitgen.rules.chase import Ending, Leg
from kitgen.rules.obstacle import Condition, DealtObstacle
from kitgen.rules.person import Crew, Person
from kitgen.systems.sla.rules.chase import SlaRulebook, SlaRules
from kitgen.systems.sla.rules.setting import Setting
from kitgen.systems.sla.rules.state import JobOrder, Order, Roll
from kitgen.systems.sla.rules.tables import SlaTables
from kitgen.systems.sla.rules.terms import BANDS
from kitgen.systems.sla.rules.vehicle import SlaVehicle
from kitgen.systems.sla.wording import SlaWording
from kitgen.systems.worked_example import Outcomes, Told, seated

PURSUER = "SLA Interceptor (Grav Car)"
QUARRY = "Downtown Delivery Van"
PURSUER_ID = vehicle_ids(pursuers=1, escorts=0)[0]
PASSENGER = Person(name="Sliver", spot=70)
JOB = "Brace"
JOB_ROLL = 58
SHOWN_OPTIONS = ("surge", "driver-skill")
"""The others add rules that have chapters of their own."""
STOPS = ("Caught", *BANDS)
RAIN = Condition(name="rain", severity="minor")
MARKET = DealtObstacle(
    number=3,
    name="Night Market",
    text="Somebody has built a market across the way since Tuesday. It sells eels, spare fingers, and film of you.",
    severity="strong",
    bold="Through the stalls",
    careful="Round by the bins",
    passenger="Shout which awnings have nobody under them.",
    helps=("Small",),
    hinders=("Large",),
    subject="stalls",
    twist="Toll",
    twist_text="The stalls give way, and take a piece of you.",
)


class Scripted(NamedTuple):
    heading: str
    attempt: str
    outcomes: Outcomes
    leg: Leg
    pursuer_rolls: int
    quarry_rolls: int
    pursuer: Order = Order(approach="aggressive")
    quarry: Order = Order(approach="evasive")
    job_words: str = ""
    """With these, Sliver does the job if the rules have it."""
    floor_it_words: str = ""
    """With these, the quarry floors it if the rules allow."""


SCRIPT = (
    Scripted(
        heading="A clear stretch",
        attempt="Tolliver sees the badge, drops her noodles and bolts. Kessler goes after her, singing.",
        outcomes=Outcomes(
            closer="Two corners later, the gap is shrinking.",
            held="Two corners later, nothing has changed but the song.",
            farther="Two corners later, she is smaller than she was.",
        ),
        leg=Leg("street", number=1),
        pursuer_rolls=41,
        quarry_rolls=77,
    ),
    Scripted(
        heading="The narrow way",
        attempt="Tolliver dives between two blocks, into a gap that was meant for drains.",
        floor_it_words="She knows what is done to couriers who borrow the stock. She goes flat out, and lets the walls "
        "have what they want.",
        outcomes=Outcomes(
            closer="It is not enough. Kessler is gaining.",
            held="Kessler stays with her, brick for brick.",
            farther="She comes out at the far end with room to breathe.",
        ),
        leg=Leg("alley", number=2),
        pursuer_rolls=18,
        quarry_rolls=44,
    ),
    Scripted(
        heading="An obstacle",
        attempt="The GM turns up card 3, the Night Market. Tolliver goes round by the bins. Kessler has never gone "
        "round anything.",
        job_words="Sliver leans out to shout a warning.",
        outcomes=Outcomes(
            closer="He comes out wearing eels, and gaining.",
            held="He comes out wearing eels, and no nearer.",
            farther="By the time that he is clear of the eels, she has pulled away.",
        ),
        leg=Leg("street", obstacle=MARKET, number=3),
        pursuer_rolls=52,
        quarry_rolls=21,
        pursuer=Order(way="bold"),
        quarry=Order(way="careful"),
    ),
    Scripted(
        heading="Live on Third Eye",
        attempt="A camera drone drops out of the rain. Kessler finds his good side, and goes for the finish.",
        outcomes=Outcomes(
            closer="He gains, and so do the ratings.",
            held="She holds him off, and the channel cuts to an advert.",
            farther="She slips away from him, in front of nine million viewers.",
        ),
        leg=Leg("street", number=4),
        pursuer_rolls=9,
        quarry_rolls=22,
    ),
)
ENDINGS: dict[Ending, str] = {
    "caught": "He pins her against a shutter, and it is over. In the crate, something starts to knock.",
    "quarry_wrecked": "Tolliver can go no farther, and is caught. In the crate, something starts to knock.",
    "pursuer_wrecked": "Kessler can go no farther, and she is away. The damage will come out of his fee.",
    "lost": "Then there is only rain where she was. The file is reissued, at half the pay.",
}


class Example(NamedTuple):
    pursuer: SlaVehicle
    quarry: SlaVehicle
    passenger: Person | None
    rounds: list[Told]
    ending: Ending | None
    """House rules may end it sooner than the script does, or not at all."""


def vehicles(book: SlaRulebook) -> tuple[SlaVehicle, SlaVehicle]:
    """The pursuer's and the quarry's. The first and the last stand in for any that the book lacks."""
    by_name = {vehicle.name: vehicle for vehicle in book.vehicles}
    return by_name.get(PURSUER, book.vehicles[0]), by_name.get(QUARRY, book.vehicles[-1])


def example_setting(book: SlaRulebook) -> Setting:
    options = [option for option in book.options if option in SHOWN_OPTIONS]
    return Setting(book.rules, options, RAIN, on_foot=book.on_foot)


def worked_example(book: SlaRulebook, rivals: Rivals) -> Example:
    tables = book.rules
    pursuer, quarry = vehicles(book)
    seats = {} if book.on_foot or not tables.people else tables.seats or {}
    passenger = seated(PASSENGER, JOB, seats)
    cast = make_cast(
        pursuers=[pursuer.model_copy(update={"name": "Kessler"})],
        quarry=quarry.model_copy(update={"name": "Tolliver"}),
        crews={PURSUER_ID: Crew(passengers=(passenger,))} if passenger else None,
    )
    script = [_as_allowed(scripted, passenger, tables) for scripted in SCRIPT]
    rules = SlaRules(example_setting(book), cast, tables.start_band)
    damage = Random("example")
    played = play_script(rules, [_beat(scripted, cast, damage) for scripted in script])

    wording = SlaWording(rules.setting)
    rounds = []
    before = BANDS.index(tables.start_band)
    for scripted, each in zip(script, played, strict=False):
        after = each.after.nearest.band
        told = Told(
            heading=scripted.heading,
            attempt=" ".join(filter(None, (scripted.attempt, scripted.floor_it_words, scripted.job_words))),
            outcome=ENDINGS.get(each.after.ending) or scripted.outcomes.of(before, after),
            working=wording.working(each.events),
            strip=GapStrip(rivals, STOPS, before + 1, after + 1),
        )
        rounds.append(told)
        before = after
    return Example(pursuer, quarry, passenger, rounds, played[-1].after.ending)


def _as_allowed(scripted: Scripted, passenger: Person | None, tables: SlaTables) -> Scripted:
    """Without whatever these rules lack."""
    if not passenger:
        scripted = scripted._replace(job_words="")
    if scripted.floor_it_words and tables.floor_it_bonus:
        return scripted._replace(quarry=Order(approach="floor-it"))
    return scripted._replace(floor_it_words="")


def _beat(scripted: Scripted, cast: Cast[SlaVehicle], damage: Random) -> Beat:
    orders: dict[str, Order | JobOrder] = {PURSUER_ID: scripted.pursuer, QUARRY_ID: scripted.quarry}
    rolls: dict[tuple[str, str], list[int]] = {
        (PURSUER_ID, Roll.DRIVE): [scripted.pursuer_rolls],
        (QUARRY_ID, Roll.DRIVE): [scripted.quarry_rolls],
    }
    if cast.pursuers[0].crew.passengers:
        passenger_id = cast.pursuers[0].passenger(0).id
        orders[passenger_id] = JobOrder(JOB if scripted.job_words else None)
        rolls[passenger_id, Roll.JOB] = [JOB_ROLL]
    return Beat(scripted.leg, lambda state: orders, GivenDice(damage, rolls))
