"""The booklet's worked example. Only the choices and the seed are written here: the rules do the rest."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from kitgen.engine.decisions import Orders
from kitgen.engine.dice import Dice
from kitgen.engine.script import Beat, play_script
from kitgen.engine.walk import Round
from kitgen.pieces.insets import GapStrip, Rivals
from kitgen.rules.cast import make_cast, vehicle_ids
from kitgen.rules.chase import Ending, Leg
from kitgen.rules.dice import stream
from kitgen.rules.obstacle import DealtObstacle
from kitgen.rules.person import Crew, Person
from kitgen.rules.seats import take_seats
from kitgen.rules.values import SideName
from kitgen.systems.exalted.policy import PlainPolicy
from kitgen.systems.exalted.rules import gunfire
from kitgen.systems.exalted.rules.chase import ExaltedRulebook, ExaltedRules
from kitgen.systems.exalted.rules.riders import seats_in
from kitgen.systems.exalted.rules.setting import Setting
from kitgen.systems.exalted.rules.state import Order, State, Way
from kitgen.systems.exalted.rules.vehicle import ExaltedVehicle
from kitgen.systems.exalted.wording import ExaltedWording
from kitgen.systems.worked_example import Outcomes, Told, seated

SEED = "75"
PREDATOR_ID = vehicle_ids(pursuers=1, escorts=0)[0]
PASSENGER = Person(name="Sergeant Oke")
JOB = "Call"
PROCESSION = DealtObstacle(
    number=2,
    name="A Small God’s Parade",
    text="The god of parking meters is a hundred today. Its priests have closed the road, and brought drums.",
    severity="strong",
    bold="Join the parade",
    careful="Pay your respects",
    passenger="Throw small change, and plenty of it.",
    helps=("Small",),
    hinders=("Large",),
    subject="procession",
    twist="Run-up",
    twist_text="It likes good manners.",
)
STRIP_LENGTHS = 12
ATTACK = 9
DAMAGE = 4
INITIATIVE = {"the officer": 6, "the Prey’s driver": 5}


class Scripted(NamedTuple):
    heading: str
    attempt: str
    outcomes: Outcomes
    leg: Leg
    predators_card: str
    preys_card: str
    predators_stunt: int = 0
    preys_way: Way = "bold"
    job_words: str = ""
    """With these, the sergeant does the job if the rules have it."""
    willpower_words: str = ""
    """With these, the Predator spends Willpower if she has any."""


SCRIPT = (
    Scripted(
        heading="Lights and siren",
        attempt="Ione puts down her tea and pulls out. Two blocks ahead, the thief checks his mirror and smiles.",
        job_words="Oke walked this beat for twenty years, and calls the turns with his eyes shut.",
        outcomes=Outcomes(
            closer="The smile does not last. She is gaining.",
            held="They cross three junctions as if tied together.",
            farther="Every light turns green for him, and he draws away.",
        ),
        leg=Leg("street", number=1),
        predators_card="Gun It",
        preys_card="Lure",
    ),
    Scripted(
        heading="An obstacle",
        attempt="The GM turns up card 2, the parade. The thief slows, and bows from the wheel. Ione bows to nothing "
        "smaller than a river, and goes in among the drummers.",
        willpower_words="She sets her jaw, and spends Willpower.",
        outcomes=Outcomes(
            closer="She comes out hung with garlands, and closer.",
            held="She comes out hung with garlands, and no closer.",
            farther="By the time that she is clear of the garlands, he has gained.",
        ),
        leg=Leg("arterial", obstacle=PROCESSION, number=2),
        predators_card="Tailgate",
        preys_card="Scatter",
        preys_way="careful",
    ),
    Scripted(
        heading="The expressway",
        attempt="Up the ramp, and into the sunrise. Ione’s player describes her anima catching light, and sparks "
        "pouring off the crash barrier. The GM calls that a stunt.",
        outcomes=Outcomes(
            closer="He can feel the heat through the glass.",
            held="He holds his line, and his nerve.",
            farther="It looks magnificent, and he is farther off than before.",
        ),
        leg=Leg("skyway", number=3),
        predators_card="Cut Off",
        preys_card="Brake Check",
        predators_stunt=2,
    ),
)
ENDINGS: dict[Ending, str] = {
    "caught": "He has nowhere left to go. From the boot, a small voice asks for a lawyer.",
    "quarry_wrecked": "His car will go no farther. From the boot, a small voice asks for a lawyer.",
    "pursuer_wrecked": "Her car will go no farther. By noon the bridge has begun to sag.",
    "lost": "Then he is gone. By noon the bridge has begun to sag.",
}


class Example(NamedTuple):
    predator: str
    prey: str
    passenger: Person | None
    start: State
    turns: list[Told]
    ending: Ending | None
    order: list[tuple[str, int]]
    dodge: int
    shot: gunfire.Shot
    attack: int = ATTACK
    damage: int = DAMAGE


def worked_example(rulebook: ExaltedRulebook, rivals: Rivals) -> Example:
    tables = rulebook.rules
    dice = Dice(stream(SEED, "example"))
    predator, prey = vehicles(rulebook)
    seats = (tables.seats or {}) if tables.crew else {}
    passenger = seated(PASSENGER, JOB, seats)
    if passenger and take_seats([passenger], seats, seats_in(predator, tables) - 1)[0].seat != passenger.seat:
        passenger = None  # House rules have left no room for the job.
    crews = {PREDATOR_ID: Crew(passengers=(passenger,))} if passenger else None
    setting = Setting(tables, make_cast([predator], prey, crews=crews), rulebook.options)
    rules = ExaltedRules(setting, tables.lead.start)
    script = [_as_allowed(scripted, passenger, rules.start) for scripted in SCRIPT]
    played = play_script(rules, [Beat(each.leg, partial(_orders, rules, each), dice) for each in script])
    target = setting.stats[rules.start.prey.id]
    order = gunfire.initiative(INITIATIVE, dice)
    dodge = gunfire.dodge_pool(tables.drivers.pool, target)
    return Example(
        predator=predator.name,
        prey=prey.name,
        passenger=passenger,
        start=rules.start,
        turns=list(_told(script, played, rules, rivals)),
        ending=played[-1].after.ending,
        order=order,
        dodge=dodge,
        shot=gunfire.shoot(ATTACK, DAMAGE, target, dodge, at_passenger=True, scoring=setting.scoring, dice=dice),
    )


def _as_allowed(scripted: Scripted, passenger: Person | None, start: State) -> Scripted:
    """Without whatever these rules lack."""
    if not passenger:
        scripted = scripted._replace(job_words="")
    return scripted if start.nearest.people[0].willpower else scripted._replace(willpower_words="")


def _told(script: list[Scripted], played: list[Round], rules: ExaltedRules, rivals: Rivals) -> Iterator[Told]:
    wording = ExaltedWording(rules.setting)
    before = rules.start.lead
    leads = [before, *(turn.after.lead for turn in played)]
    # The strip shows only the part of the track that the story needs.
    farthest = max(*leads, STRIP_LENGTHS)
    shown = range(min(*leads, farthest - STRIP_LENGTHS), farthest + 1)
    for scripted, turn in zip(script, played, strict=False):
        after = turn.after.lead
        yield Told(
            heading=scripted.heading,
            attempt=" ".join(filter(None, (scripted.attempt, scripted.willpower_words, scripted.job_words))),
            outcome=ENDINGS.get(turn.after.ending) or scripted.outcomes.of(before, after),
            working=[" ".join(paragraph) for paragraph in wording.paragraphs(turn.events) if paragraph],
            strip=GapStrip(rivals, tuple(map(str, shown)), shown.index(before), shown.index(after)),
        )
        before = after


def _vehicle(rulebook: ExaltedRulebook, name: str) -> ExaltedVehicle:
    return next((vehicle for vehicle in rulebook.vehicles if vehicle.name == name), rulebook.vehicles[0])


def _orders(rules: ExaltedRules, scripted: Scripted, state: State) -> Orders:
    sheltered = rules.setting.sheltered(scripted.leg)

    def card(side: SideName, wanted: str) -> str:
        """House rules may bar the card in the script. Then the driver's table stands in."""
        allowed = wanted in rules.playable(side, state.lead, sheltered)
        return wanted if allowed else PlainPolicy(rules).faces(side, state.lead, sheltered)[0]

    stunt = min(scripted.predators_stunt, rules.setting.rules.dice.most_stunt)
    orders = {
        PREDATOR_ID: Order(
            manoeuvre=card("pursuer", scripted.predators_card),
            pool=state.nearest.pool,
            stunt=stunt,
            willpower=bool(scripted.willpower_words),
        ),
        state.prey.id: Order(card("quarry", scripted.preys_card), state.prey.pool, scripted.preys_way),
    }
    predator = rules.setting.cast.pursuers[0]
    if predator.crew.passengers:
        orders[predator.passenger(0).id] = Order(job=JOB if scripted.job_words else None)
    return orders


def vehicles(rulebook: ExaltedRulebook) -> tuple[ExaltedVehicle, ExaltedVehicle]:
    """The Predator's and the Prey's."""
    return _vehicle(rulebook, "Police Car"), _vehicle(rulebook, "Four Door")
