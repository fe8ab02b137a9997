"""Seat cards, the gunfire card, and a card for each person who has ratings."""

from collections.abc import Iterator

from kitgen.art.illustrations import Portrait
from kitgen.pieces.blocks import Block, Box, Boxes, Table, Text
from kitgen.pieces.crew_cards import person_card, seat_card
from kitgen.pieces.faces import Back, Card, Deck
from kitgen.pieces.play_blocks import JobBox
from kitgen.pieces.words import Words, bold, counted, run_on, signed
from kitgen.rules.cast import ActorId
from kitgen.rules.effects import Effect
from kitgen.rules.person import SKILLS, SkillName
from kitgen.rules.seats import Job, Seat
from kitgen.rules.values import SideName
from kitgen.systems.exalted import phrases
from kitgen.systems.exalted.rules.chase import ExaltedRules
from kitgen.systems.exalted.rules.fields import named
from kitgen.systems.exalted.rules.riders import Rider
from kitgen.systems.exalted.rules.state import Body
from kitgen.systems.exalted.rules.tables import ExaltedTables

GAME = "Exalted Modern"
MOST_BOXES = 14
MAIN_SKILLS: tuple[SkillName, ...] = ("drive", "shoot")


def said(effect: Effect | None, rules: ExaltedTables) -> str:
    """An effect as a sentence for a passenger, whose own dice are not the ones that change."""
    if effect is None or rules.units is None:
        return ""
    words = phrases.effect(effect, rules)
    words = words.replace("your win", "if your driver’s card works, it")
    words = words.replace("the rival’s win", "if the rival’s card works, it")
    words = words.replace("take ", "your vehicle takes ").replace("mend ", "your vehicle mends ")
    return phrases.sentence(f"your driver gets {words}" if words.startswith(("+", "−")) else words)


def job_box(name: str, job: Job, rules: ExaltedTables) -> JobBox:
    near = rules.units.near if rules.units else 0
    terms = [
        {
            "any": "",
            "clear": "On a clear stretch.",
            "obstacle": "At an obstacle. Its card says how.",
            "near": f"At Lead {near} or less.",
        }[job.when]
    ]
    passed = [said(job.passed, rules)]
    if job.shoots:
        terms.append("In range. The target sets the difficulty.")
        passed.insert(0, "A hit: see the Gunfire card.")
    if job.always:
        terms.append(f"{said(job.always, rules).removesuffix('.')}, pass or fail.")
    if steadies := rules.gunfire and named(rules.gunfire.steadying_jobs, name):
        passed.append(f"Your shot next turn is {phrases.signed_dice(steadies)}.")
    return JobBox(
        name=name,
        quote=job.quote,
        terms=" ".join(filter(None, terms)),
        passed=" ".join(filter(None, passed)),
        failed=said(job.failed, rules),
    )


def _seat_card(name: str, seat: Seat, rules: ExaltedTables, rider: Rider | None, vehicle: str) -> Card:
    pool = phrases.pool_name(seat.skill, rules)
    if rider:
        pool += f" {rider.rating(seat.skill) + rider.numbers(0)}"
    difficulty = f"difficulty {rules.crew.difficulty}" if rules.crew else ""
    roll = f"{pool}, {difficulty}." + " Works over comms." * seat.remote
    jobs = [job_box(job_name, job, rules) for job_name, job in seat.jobs.items()]
    footer = f"{rider.person.name} · {vehicle}" if rider else "Roll before the Drive checks"
    return seat_card(name, seat.icon, roll, jobs, GAME, "turn", footer)


def gunfire_card(rules: ExaltedTables) -> Iterator[Card]:
    if not (rules.guns and rules.gunfire):
        return
    guns: tuple[tuple[Words, ...], ...] = tuple(
        ((bold(name),), signed(gun.accuracy), f"{gun.damage}L", str(gun.reach)) for name, gun in rules.guns.items()
    )
    blocks: tuple[Block, ...] = (
        Table(("Gun", "Dice", "Damage", "To Lead"), guns, "lccc"),
        *(
            Text((bold(f"{name.title()}, difficulty {phrases.target_difficulty(name, target)}."), f" {hit}"))
            for name, target in rules.gunfire.targets.items()
            if (hit := phrases.target_hit(name, target))
        ),
        Text(
            "Damage dice: the gun’s, plus successes over the difficulty, less soak"
            f" (at least {rules.dice.least_damage}). Each {rules.dice.success}+ is a level."
            f" With no gun named, use a {rules.gunfire.usual}.",
            "note",
        ),
    )
    back = Back("Seat", GAME, "car-seat", "rules")
    roll = f"{phrases.pool_name('shoot', rules)}, before the Drive checks."
    yield Card("Gunfire", "For the Gunner", "rules", "pistol", blocks, back, (GAME,), kind="seat", subtitle=roll)


def _person_card(rider: Rider, body: Body, role: str, rules: ExaltedTables) -> Card:
    person = rider.person
    figures: list[tuple[Words, str]] = [(str(rider.drive), "Drive"), (str(rider.rating("shoot")), "Shoot")]
    if person.extras:
        figures.append((str(person.extras), "Extras"))
    else:
        figures += [(str(body.willpower), "Willpower"), (str(body.motes), "Motes")]
    facts: list[Words] = [
        f"{skill.title()} {rating}."
        for skill in SKILLS
        if skill not in MAIN_SKILLS and (rating := person.rating(skill))
    ]
    facts += [
        (bold(f"{rider.gun_name}."),) if person.weapon else "",
        f"Soak {person.armour}." if person.armour else "",
        f"Stunts {phrases.signed_dice(rider.stunt)}." if rider.stunt else "",
        "Tens count once. Any hit takes one out." if person.extras else "",
    ]
    if person.extras:
        boxes = [Box()] * person.extras
    else:
        boxes = [*(Box(phrases.wound(penalty)) for penalty in rider.penalties[1:]), Box("Out", 2)]
    blocks: list[Block] = [Boxes(tuple(boxes), min(len(boxes), MOST_BOXES), 4.2), Text(run_on(facts), "note")]
    for charm in rider.charms.values():
        does = phrases.effect(charm.effect, rules, "your rival")
        blocks.append(Text((bold(f"{charm.name}, {counted(charm.cost, 'mote')}:"), f" {does}."), close=True))
    story = "" if person.charms else person.notes
    return person_card(
        person.name,
        role,
        figures,
        blocks,
        GAME,
        story,
        Portrait(person.name, rider.actor.side),
        person.icon or "account",
    )


def _seats_of(chase: ExaltedRules, car: ActorId, with_empty_seats: bool) -> Iterator[Card]:
    setting = chase.setting
    for name, seat in (setting.rules.seats or {}).items():
        sitters: list[Rider | None] = [rider for rider in setting.riders[car] if rider.seat_name == name]
        for rider in sitters or [None] * with_empty_seats:
            yield _seat_card(name, seat, setting.rules, rider, setting.actors[car].name)


def crew_deck(chase: ExaltedRules, players: SideName, others: tuple[Card, ...] = ()) -> Deck:
    """A card for each passenger. Players who have named nobody get every seat."""
    setting = chase.setting
    own = next(car.id for car in chase.start.cars if setting.actors[car.id].side == players)
    crewed = any(len(riders) > 1 and riders[0].actor.side == players for riders in setting.riders.values())
    cards = list(_seats_of(chase, own, with_empty_seats=not crewed))
    tasks = (task for riders in setting.riders.values() for rider in riders for task in rider.tasks.values())
    if not crewed or any(task.target for task in tasks):
        cards += gunfire_card(setting.rules)
    for car in chase.start.cars:
        if car.id != own:
            cards += _seats_of(chase, car.id, with_empty_seats=False)
    for car in chase.start.cars:
        for rider, body in zip(setting.riders[car.id], car.people, strict=True):
            if rider.actor.side != players and any(map(rider.person.rating, SKILLS)):
                job = "driver" if rider.actor.id == car.id else rider.seat_name or "passenger"
                cards.append(_person_card(rider, body, f"{setting.titles[car.id]} · {job}", setting.rules))
    return Deck("Seats", (*cards, *others))
