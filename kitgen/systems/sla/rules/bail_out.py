"""Option bail-out: the quarry leaves its vehicle, and the chase goes on afoot."""

from msgspec.structs import replace

from kitgen.rules.cast import Actor, Entrant
from kitgen.rules.person import Person
from kitgen.systems.sla.rules.events import BailedOut
from kitgen.systems.sla.rules.runners import runner_for
from kitgen.systems.sla.rules.setting import Setting
from kitgen.systems.sla.rules.state import Car, State
from kitgen.systems.sla.rules.terms import BANDS
from kitgen.systems.sla.rules.vehicle import SlaVehicle

BAIL_OUT = "bail-out"
FOOT_OPTIONS = ("surge", "double-damage", "convoy")
"""The options that go on applying."""


def runner_place(setting: Setting, vehicle: Actor) -> int:
    """Who runs from a vehicle, as an index of its people: the quarry's driver, or a pursuer's fastest aboard."""
    occupants = setting.occupants[vehicle.id]
    if vehicle.side == "quarry":
        return 0
    places = [0, *(passenger.place for passenger in occupants.passengers if passenger.aboard)]
    return max(places, key=lambda place: occupants.stats[place].skill("agility"))


def runner_from(setting: Setting, vehicle: Actor) -> Entrant[SlaVehicle]:
    place = runner_place(setting, vehicle)
    occupants = setting.occupants[vehicle.id]
    person = occupants.people[place] or Person.model_construct(name=f"{vehicle.name[:60]}’s driver")
    ratings = {str(skill): rating for skill, rating in occupants.stats[place].ratings.items()}
    runner = runner_for(person.model_copy(update=ratings), setting.rules)
    return Entrant(replace(vehicle, name=person.name), vehicle.side, runner)


def bail_out(state: State, driving: Setting, afoot: Setting) -> tuple[State, BailedOut] | None:
    """The chase on foot, if the quarry is fit to run and somebody is there to follow."""
    head_start = BANDS.index(driving.rules.foot.head_start)

    def on_foot(car: Car, band: int) -> Car:
        left = car.health[runner_place(driving, driving.actors[car.id])] if car.health else None
        return Car(car.id, afoot.stats[car.id].vehicle.hull if left is None else left, band)

    quarry = on_foot(state.quarry, state.quarry.band)
    runners = (on_foot(car, max(car.band, head_start)) for car in state.pursuers if car.running)
    chasers = tuple(runner for runner in runners if runner.hull)
    if not quarry.hull or not chasers:
        return None
    event = BailedOut(afoot.actors[quarry.id].name, tuple(afoot.actors[each.id].name for each in chasers))
    return State(chasers, (quarry,), state.speed, bailed_out=True), event
