"""Each vehicle's people: seat cards, a card for each opponent with ratings, and a dashboard with their sums done."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from kitgen.art.illustrations import Portrait
from kitgen.chase.figures import Aboard, Figures
from kitgen.compose.job_sheet import wish
from kitgen.pieces.blocks import Block, Boxes, Columns, Stats, Text
from kitgen.pieces.faces import Back, Card, Sheet
from kitgen.pieces.page_blocks import Notes
from kitgen.pieces.phrasebook import Phrasebook
from kitgen.pieces.play_blocks import Badge, Badges, JobBox
from kitgen.pieces.words import capital
from kitgen.rules.cast import Entrant
from kitgen.rules.effects import Effect, Units, effect_words
from kitgen.rules.kit import AnyKit
from kitgen.rules.person import SKILLS, Person
from kitgen.rules.seats import Job
from kitgen.systems import system_of


def _effect_sentence(effect: Effect | None, say: Phrasebook) -> str:
    """Returns an effect as a passenger sees it, whose own roll is not the one that changes."""
    if effect is None:
        return ""
    units: Units = say.facts["units"]
    said = []
    if effect.notches:
        said.append(f"{units.notches(effect.notches)} to your driver")
    if effect.helps:
        said.append(f"{units.helped} to your driver")
    said.append(effect_words(effect, units, counted_in=True))
    words = ", and ".join(filter(None, said)).replace("take ", "your vehicle takes ")
    return say.text("job_effect", words=words, effect=effect) if words else ""


def job_box(name: str, job: Job, say: Phrasebook, weapon: str | None = None) -> JobBox:
    always, passed, failed = (_effect_sentence(effect, say) for effect in (job.always, job.passed, job.failed))
    terms = say.words("job_terms", job=job, weapon=weapon, always=always)
    passed = say.text("job_passed", name=name, job=job, weapon=weapon, passed=capital(passed))
    return JobBox(name, job.quote, terms, passed or "Nothing more.", capital(failed) or "Nothing more.")


def _seat_card(name: str, sitter: Aboard | None, vehicle: str, kit: AnyKit, say: Phrasebook) -> Card:
    system = system_of(kit)
    seat = kit.rules.seats[name]
    person = sitter.person if sitter else None
    return Card(
        title=name,
        kicker=f"One job a {system.round_word}, or none",
        accent="rules",
        icon=seat.icon,
        blocks=tuple(job_box(title, job, say, person.weapon if person else None) for title, job in seat.jobs.items()),
        back=Back("Seat", system.title, "car-seat", "rules"),
        footer=(vehicle,),
        kind="seat",
        subtitle=say.text("seat_roll", seat=seat, sitter=sitter),
    )


def _person_card(
    person: Person, aboard: Aboard, role: str, entrant: Entrant[Any], kit: AnyKit, say: Phrasebook
) -> Card:
    skill_name = say.facts["skill_name"]
    rated = [skill for skill in SKILLS if person.rating(skill)]
    rated.sort(key=lambda skill: (skill != "drive", -(person.rating(skill) or 0)))
    figures = tuple((str(person.rating(skill)), say.text("skill_label", skill=skill)) for skill in rated[:3])
    blocks: list[Block] = [
        Text("" if person.charms else person.notes or wish(person.name, person.wants), "story"),
        Stats(figures),
    ]
    blocks += [replace(tally, size=4.2, label="") for tally in aboard.tallies[:1]]
    others = ", ".join(f"{skill_name(skill)} {person.rating(skill)}" for skill in rated[3:])
    blocks += [Text(line, close=True) for line in aboard.lines]
    blocks.append(Text(others and f"{others}.", "note"))
    return Card(
        title=person.name,
        kicker=f"{role} · {entrant.actor.name}",
        accent="vehicle",
        icon=person.icon or "account",
        blocks=tuple(blocks),
        back=Back("Person", system_of(kit).title, "account", "vehicle"),
        picture=kit.pictures.get(person.picture),
        kind="person",
        art=Portrait(person.name, entrant.actor.side),
    )


def crew_cards(kit: AnyKit, figures: Figures) -> list[Card]:
    """Returns a seat for each passenger, and a card for each opponent. Players who have named nobody get every seat."""
    entrants = figures.cast.entrants
    players = [entrant for entrant in entrants if entrant.actor.side == kit.players]
    cards = []
    if not kit.on_foot and not any(entrant.crew.passengers for entrant in players):
        cards += [_seat_card(name, None, players[0].actor.name, kit, figures.say) for name in kit.rules.seats or {}]
    for entrant in entrants:
        for sitter in figures.people(entrant.actor.id)[1:]:
            if sitter.seat:
                cards.append(_seat_card(sitter.seat, sitter, entrant.actor.name, kit, figures.say))
    for entrant in entrants:
        if entrant.actor.side == kit.players or kit.on_foot:  # A runner has a runner's card already.
            continue
        for place, aboard in enumerate(figures.people(entrant.actor.id)):
            if aboard.person and any(map(aboard.person.rating, SKILLS)):
                role = (aboard.seat or "Passenger") if place else "Driver"
                cards.append(_person_card(aboard.person, aboard, role, entrant, kit, figures.say))
    return cards


def badges(entrant: Entrant[Any], kit: AnyKit, figures: Figures) -> Badges:
    """Returns who is aboard. Players who have named no passenger get a blank for each seat that they could fill."""
    skill_name = figures.say.facts["skill_name"]
    seats = kit.rules.seats or {}
    driver, *passengers = figures.people(entrant.actor.id)

    def badge(aboard: Aboard, role: str, icon: str, unit: str) -> Badge:
        name = aboard.person.name if aboard.person else ""
        return Badge(role, icon, name, aboard.rating, unit, aboard.lines, aboard.tallies)

    found = []
    for each in passengers:
        if each.seat:
            found.append(badge(each, each.seat, seats[each.seat].icon, skill_name(seats[each.seat].skill)))
        else:
            found.append(badge(each._replace(rating="–"), "Passenger", "account", ""))
    if figures.say.facts["on_foot"]:
        return Badges(tuple(found))
    if entrant.actor.side == kit.players and not passengers:
        room = system_of(kit).room(entrant.vehicle, kit.rules)
        health: Boxes = figures.say.facts["usual_health"]
        for name, seat in seats.items():
            blank = Badge(name, seat.icon, "", "", skill_name(seat.skill))
            if room >= len(seats) or (room and not seat.remote):
                found.append(replace(blank, tallies=(health,)))
            elif seat.remote:
                found.append(replace(blank, lines=("Aboard, or on comms.",)))
    return Badges((badge(driver, "Driver", "steering", skill_name("drive")), *found))


BESIDE_A_DIAL = (1.44, 1)
"""The shares of a dashboard's width that leave its dial room for a coin."""


def _blocks(entrant: Entrant[Any], kit: AnyKit, figures: Figures) -> Iterator[Block]:
    left, right, below = figures.instruments(entrant.actor.id)
    crew = badges(entrant, kit, figures)
    if len(crew.badges) == 1:
        yield Columns((left, (*right, crew)), BESIDE_A_DIAL)
        yield from below
    else:
        yield Columns((left, right), BESIDE_A_DIAL)
        yield from below
        yield crew
    yield Text(figures.say.words("dashboard_note", entrant=entrant))
    if entrant.actor.side == kit.players:
        yield Notes(figures.say.pieces("asides", entrant=entrant))


def _mat(entrant: Entrant[Any], kit: AnyKit, figures: Figures) -> Sheet:
    vehicle = entrant.vehicle
    side = entrant.actor.side
    title = entrant.actor.name
    kicker = ["Escort" if entrant.role == "escort" else system_of(kit).sides[side]]
    if figures.say.facts["on_foot"]:
        kicker.append("On foot" if kit.on_foot else "After bailing out")
    elif entrant.crew.driver:
        kicker.append(title)
        title = f"{entrant.crew.driver.name} at the wheel"
    kicker.append(", ".join(dict.fromkeys((vehicle.size, *vehicle.traits))))
    art = figures.side_view(entrant.actor.id).in_colours_of(side)
    blocks = tuple(_blocks(entrant, kit, figures))
    return Sheet(title, " · ".join(kicker), blocks, side, art=art, picture=kit.pictures.get(vehicle.picture))


def mats(kit: AnyKit, figures: Figures) -> tuple[Sheet, ...]:
    return tuple(_mat(entrant, kit, figures) for entrant in figures.cast.entrants)
