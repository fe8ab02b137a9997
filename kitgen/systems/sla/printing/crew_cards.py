"""Seat cards, and a card for each opponent who has ratings."""

from collections.abc import Iterator

from kitgen.art.illustrations import Portrait
from kitgen.pieces.blocks import Block, Table, Text
from kitgen.pieces.crew_cards import person_card, seat_card
from kitgen.pieces.faces import Card, Deck
from kitgen.pieces.play_blocks import HullBoxes, HullZone, JobBox
from kitgen.pieces.words import Words, bold, joined
from kitgen.rules.cast import Entrant
from kitgen.rules.effect_words import effect_words
from kitgen.rules.effects import Effect
from kitgen.rules.person import SKILLS, Person
from kitgen.rules.seats import Job, Seat
from kitgen.rules.values import SideName
from kitgen.systems.sla.printing.habits import STYLE_WORDS
from kitgen.systems.sla.printing.phrases import modifier
from kitgen.systems.sla.printing.vehicle_cards import GAME, TIER_HEAD, not_counted, tier_row
from kitgen.systems.sla.rules.chase import SlaRules
from kitgen.systems.sla.rules.fire import fire_modifier
from kitgen.systems.sla.rules.occupants import Passenger, is_rated
from kitgen.systems.sla.rules.runners import typical_hit_points
from kitgen.systems.sla.rules.setting import Setting
from kitgen.systems.sla.rules.tables import SlaTables, Weapon, row_number
from kitgen.systems.sla.rules.terms import BANDS, LOST
from kitgen.systems.sla.rules.units import SlaUnits
from kitgen.systems.sla.rules.vehicle import SlaVehicle

MOST_FIGURES = 4


def _limit(effect: Effect) -> str:
    """What a player would ask next."""
    if max(effect.stakes, effect.rival_stakes) > 0:
        return ", as far as Engaged or Far"
    if effect.braced:
        return " (after armour, round down)"
    if effect.scrapes:
        return ", after the rolls"
    if effect.mends:
        return ", up to full, after this round’s damage. Too late at 0"
    return ""


def _sentence(effect: Effect | None, units: SlaUnits) -> str:
    """An effect as a passenger sees it."""
    if effect is None:
        return ""
    said = [f"{units.notches(effect.notches)} to your driver"] if effect.notches else []
    said += [f"{units.helped} to your driver"] * effect.helps
    said.append(effect_words(effect, units, counted_in=True))
    words = ", and ".join(filter(None, said)).replace("take ", "your vehicle takes ")
    return f"{words[:1].upper()}{words[1:]}{_limit(effect)}." if words else ""


def _reach(weapon: Weapon, rules: SlaTables) -> str:
    modifiers = ((BANDS[band], fire_modifier(weapon, band, rules)) for band in range(LOST))
    return joined((f"{band} ({modifier(by)})" for band, by in modifiers if by is not None), "or")


def job_box(name: str, job: Job, rules: SlaTables, units: SlaUnits, weapon_name: str | None = None) -> JobBox:
    """`weapon_name` is the Gunner's own, if they do not use the sidearm."""
    when = {
        "any": "Any round.",
        "clear": "On a clear stretch.",
        "obstacle": "At an obstacle. Its card says how.",
        "near": f"At {units.figures.near} or nearer.",
    }[job.when]
    outcomes = filter(None, (job.always, job.passed, job.failed))
    if job.when != "clear" and any(effect.stakes or effect.rival_stakes for effect in outcomes):
        when += " It works at a card too."
    passed = _sentence(job.passed, units)
    if job.shoots:
        row = row_number(weapon_name or "", rules.weapons)
        gun, weapon = list(rules.weapons.items())[row if row >= 0 else row_number(rules.fire.sidearm, rules.weapons)]
        when = f"{'' if job.when == 'any' else when} {gun}, at {_reach(weapon, rules)}.".strip()
        passed = f"{weapon.damage} less armour off their Hull (a Critical ignores armour). {passed}".strip()
    always = _sentence(job.always, units)
    terms: Words = (when, bold(" Pass or fail:"), f" {always[:1].lower()}{always[1:]}") if always else when
    return JobBox(name, job.quote, terms, passed or "Nothing more.", _sentence(job.failed, units) or "Nothing more.")


def _seat_card(
    name: str, seat: Seat, rules: SlaTables, units: SlaUnits, vehicle: str, sitter: Passenger | None = None
) -> Card:
    skill = rules.skill_name(seat.skill)
    roll = f"{sitter.person.name} rolls {skill} {sitter.skill}%." if sitter else f"Roll {skill}."
    if seat.remote:
        roll += " On comms." if sitter and not sitter.aboard else " Works over comms."
    weapon = sitter.person.weapon if sitter else None
    jobs = [job_box(job_name, job, rules, units, weapon) for job_name, job in seat.jobs.items()]
    return seat_card(name, seat.icon, roll, jobs, GAME, units.round, footer=vehicle)


def _seat_cards(chase: SlaRules, players: SideName) -> Iterator[Card]:
    """A card for each passenger. Players who have named nobody get every seat."""
    setting = chase.setting
    if not setting.rules.seats or not setting.units:
        return
    crewed = [each for each in chase.cast.entrants if setting.occupants[each.actor.id].passengers]
    if not setting.on_foot and all(each.actor.side != players for each in crewed):
        crewed.insert(0, next(each for each in chase.cast.entrants if each.actor.side == players))
    for entrant in crewed:
        passengers = setting.occupants[entrant.actor.id].passengers
        for name, seat in setting.rules.seats.items():
            sitters: list[Passenger | None] = [each for each in passengers if each.seat == name]
            if not passengers:
                sitters = [None]
            for sitter in sitters:
                yield _seat_card(name, seat, setting.rules, setting.units, entrant.actor.name, sitter)


def _person_card(person: Person, role: str, entrant: Entrant[SlaVehicle], setting: Setting) -> Card:
    rules = setting.rules
    ratings = [(rules.skill_name(skill), rating) for skill in SKILLS if (rating := person.rating(skill))]
    stats = setting.stats[entrant.actor.id]
    if person is entrant.crew.driver and person.drive:
        ratings[0] = ("At the wheel", stats.drive)  # The finished target, in place of the bare skill.
    best = sorted(ratings, key=lambda rated: -rated[1])
    hit_points = person.hp or typical_hit_points(rules)
    figures = [(f"{rating}%", skill) for skill, rating in best[: MOST_FIGURES - 2]]
    figures += [(str(hit_points), "HP"), (str(person.armour), "Armour")]
    blocks: list[Block] = [HullBoxes((HullZone(hit_points, 1),), per_row=15, stacked=True)]
    if others := best[MOST_FIGURES - 2 :]:
        blocks.append(Text(", ".join(f"{skill} {rating}%" for skill, rating in others) + "."))
    if person is entrant.crew.driver:
        target = stats.drive - setting.penalties[stats.condition[max(1, stats.vehicle.hull - entrant.crew.damage)]]
        blocks.append(Table(TIER_HEAD, (tier_row("At the wheel", target, rules),), "lcccc"))
        blocks.append(Text(not_counted(setting), close=True))
        blocks.append(Text((bold(f"{person.style.title()}:"), f" {STYLE_WORDS[person.style]}")))
    if person.weapon:
        blocks.append(Text((bold("Carries"), f" {person.weapon}.")))
    blocks.append(Text(f"In the {entrant.actor.name}. Down at 0 hit points.", "note"))
    art = Portrait(person.name, entrant.actor.side)
    return person_card(person.name, role, figures, blocks, GAME, person.notes, art, person.icon or "account")


def _person_cards(chase: SlaRules, players: SideName) -> Iterator[Card]:
    """A runner has a runner's card already."""
    setting = chase.setting
    for entrant in chase.cast.entrants:
        if entrant.actor.side == players or setting.on_foot:
            continue
        occupants = setting.occupants[entrant.actor.id]
        roles = ["Driver", *(each.seat or "Passenger" for each in occupants.passengers)]
        for person, role in zip(occupants.people, roles, strict=True):
            if person and is_rated(person):
                yield _person_card(person, role, entrant, setting)


def crew_decks(chase: SlaRules, players: SideName) -> tuple[Deck, ...]:
    cards = (*_seat_cards(chase, players), *_person_cards(chase, players))
    return (Deck("Seats", cards),) if cards else ()
