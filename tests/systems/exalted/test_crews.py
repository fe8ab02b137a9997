"""People, their jobs and their guns, and chases of several vehicles."""

import pytest
from msgspec.structs import replace

from kitgen.rules.cast import Leg, make_cast
from kitgen.rules.person import Crew, Person
from kitgen.systems.exalted.rules.chase import ExaltedRules
from kitgen.systems.exalted.rules.setting import Setting
from kitgen.systems.exalted.rules.state import Hurt, JobRolled, Order, Struck
from kitgen.systems.exalted.wording import ExaltedWording
from tests.systems.exalted.garage import RULES, Loaded, checks, obstacle, pools, rulebook

BOOK = rulebook()
PASSENGER = "pursuer-1/crew-1"


def game_of(*passengers, driver=None, damage=0, prey=None, predators=1, escorts=0, vehicle="Four Door", lead=5):
    car = BOOK.vehicle("Four Door")
    crews = {"pursuer-1": Crew(driver=driver, passengers=passengers, damage=damage), "quarry": prey or Crew()}
    cast = make_cast([BOOK.vehicle(vehicle)] * predators, car, [car] * escorts, crews)
    return ExaltedRules(Setting(RULES, cast), lead)


def turn_of(game, orders, scores, snag=None, state=None, damage=7):
    """Whoever has no order plays Herd or Scatter, or sits tight."""
    state = state or game.start
    usual = {actor.id: Order() for actor in game.actors(state)}
    usual |= {car.id: Order("Herd", car.pool) for car in state.pursuers}
    usual["quarry"] = Order("Scatter", state.prey.pool)
    after, events = game.resolve(state, Leg("street", obstacle=snag), usual | orders, Loaded(*scores, damage=damage))
    assert ExaltedWording(game.setting).working(events)
    return after, events


def sitter(seat, **ratings):
    return Person(name=f"The {seat}", seat=seat, **ratings)


def job_roll(events):
    return next(event for event in events if isinstance(event, JobRolled))


@pytest.mark.parametrize(
    ("seat", "job", "score", "dice", "lost"),
    [
        ("Navigator", "Call", 3, (8, 6), (0, 0)),
        ("Navigator", "Call", 2, (4, 6), (0, 0)),
        ("Lookout", "Harry", 3, (6, 4), (0, 0)),
        ("Lookout", "Harry", 2, (5, 6), (2, 0)),
        ("Mechanic", "Overdrive", 3, (8, 6), (2, 0)),
        ("Gunner", "Take Aim", 3, (6, 5), (0, 0)),
        ("Gunner", "Shoot car", 3, (6, 6), (0, 1)),
        ("Gunner", "Shoot tyre", 4, (6, 3), (0, 0)),
        ("Gunner", "Shoot tyre", 3, (5, 6), (0, 0)),
    ],
)
def test_each_job_does_what_its_card_says(seat, job, score, dice, lost):
    state, events = turn_of(game_of(sitter(seat)), {PASSENGER: Order(job=job)}, (score, 1, 1))
    assert (pools(events), tuple(car.wounds for car in state.cars)) == (dice, lost)


@pytest.mark.parametrize(("scores", "lead"), [((3, 2, 1), 1), ((3, 1, 2), 15), ((2, 1, 2), 18), ((2, 2, 1), 7)])
def test_a_gamble_raises_one_sides_stakes(scores, lead):
    assert turn_of(game_of(sitter("Navigator"), lead=12), {PASSENGER: Order(job="Gamble")}, scores)[0].lead == lead


def test_a_patch_mends_damage_from_before_the_chase():
    state, events = turn_of(game_of(sitter("Mechanic"), damage=3), {PASSENGER: Order(job="Patch")}, (3, 1, 1))
    assert (state.nearest.wounds, pools(events)[0]) == (1, 6)


def test_bracing_rolls_the_seats_pool_at_any_card_and_lowers_the_danger():
    game = game_of(sitter("Lookout", spot=4, nerve=9))
    for test in ("nerve", "drive"):
        _, events = turn_of(game, {PASSENGER: Order(job="Brace")}, (3, 1, 1), obstacle(test=test))
        assert (len(job_roll(events).faces), checks(events)[0].danger) == (4, 0)
        assert pools(events)[0] == 6  # 7, with −1 for the road, −1 for the card and +1 for the help.


def test_the_prey_can_take_aim_for_a_shot():
    game = game_of(prey=Crew(passengers=(sitter("Gunner", shoot=5, weapon="Submachine Gun"),)))
    state, _ = turn_of(game, {"quarry/crew-1": Order(job="Take Aim")}, (3, 1, 1))
    _, events = turn_of(game, {"quarry/crew-1": Order(job="Shoot car")}, (3, 1, 1), state=state)
    assert len(job_roll(events).faces) == 10


def offered_jobs(game, orders):
    orders = {actor.id: Order() for actor in game.actors(game.start)} | orders
    return [each.options[1:] for each in game.decisions(game.start, Leg("street"), orders) if each.kind == "job"]


def test_jobs_are_limited_by_range_by_room_and_by_each_other():
    assert offered_jobs(game_of(sitter("Gunner"), sitter("Lookout"), lead=13), {}) == [("Take Aim",), ("Harry",)]
    two = game_of(sitter("Navigator"), sitter("Navigator"))
    assert offered_jobs(two, {PASSENGER: Order(job="Call")}) == [("Call", "Gamble"), ("Gamble",)]
    bike = game_of(sitter("Mechanic"), sitter("Mechanic"), vehicle="Motorcycle")
    assert offered_jobs(bike, {}) == [("Overdrive", "Patch"), ("Call", "Gamble")]


def test_motes_buy_dice_up_to_the_pool_and_a_charm_takes_effect():
    charm = {"name": "Wind at Heel", "cost": 3, "effect": {"steps": 1}}
    game = game_of(driver=Person(name="Vex", drive=5, motes=9, charms=[charm]))
    state, events = turn_of(game, {"pursuer-1": Order("Herd", 5, motes=8, charm="Wind at Heel")}, (1, 1))
    assert (pools(events)[0], state.nearest.people[0].motes, state.lead) == (9, 1, 2)


def shot_at(prey):
    game = game_of(sitter("Gunner", shoot=9), prey=prey)
    return turn_of(game, {PASSENGER: Order(job="Shoot driver")}, (5, 1, 1))


def test_a_passenger_takes_the_wheel_of_a_driver_who_is_shot():
    state, events = shot_at(Crew(driver=Person(name="Dov", hp=1), passengers=(sitter("Lookout", drive=9),)))
    assert (state.ending, state.prey.wheel, state.prey.pool, pools(events)[1]) == (None, 1, 9, 3)


def test_a_vehicle_with_no_driver_is_out_before_anybody_rolls():
    state, events = shot_at(Crew(driver=Person(name="Dov", hp=1)))
    assert (state.ending, state.botched, checks(events)) == ("quarry_wrecked", False, [])


def test_extras_act_as_one_and_go_down_one_to_a_hit():
    state, _ = shot_at(Crew(driver=Person(name="Goons", extras=3, armour=9)))
    assert (state.ending, state.prey.people[0].hurt, state.prey.people[0].willpower) == (None, 1, 0)
    game = game_of(sitter("Navigator", navigate=4, extras=6))
    assert len(job_roll(turn_of(game, {PASSENGER: Order(job="Call")}, (3, 1, 1))[1]).faces) == 7
    assert game.setting.scoring.count([10, 10, 7], heroic=False) == 3


def test_a_crash_hurts_those_aboard():
    game = game_of(sitter("Lookout"), driver=Person(name="Vex"))
    state, _ = turn_of(game, {}, ("botch", "botch"), state=replace(game.start, speed=9))
    assert [body.hurt for body in state.nearest.people] == [3, 3]


def test_each_predator_has_its_own_lead_against_the_preys_one_roll():
    state, _ = turn_of(game_of(predators=2), {}, (1, 3, 2))
    assert [car.lead for car in state.pursuers] == [8, 3]


@pytest.mark.parametrize(("scores", "lead"), [((2, "botch", 2), 7), ((2, 1, 2), 17)])
def test_the_chase_goes_on_without_a_predator_that_crashes_or_is_lost(scores, lead):
    state, _ = turn_of(game_of(predators=2, lead=lead), {}, scores)
    assert (state.ending, [car.id for car in state.pursuers], state.speed) == (None, ["pursuer-1"], 5)


@pytest.mark.parametrize(("score", "dice", "lost"), [(2, 4, [0, 0]), (1, 6, [0, 3]), ("botch", 6, [0])])
def test_an_escort_blocks_a_predator_at_a_risk(score, dice, lost):
    state, events = turn_of(game_of(escorts=1), {"escort-1": Order(pool=7, block=True)}, (score, 1, 1))
    assert (pools(events)[1], [car.wounds for car in state.hunted], state.ending) == (dice, lost, None)


def test_a_drivers_own_armour_adds_to_the_soak_that_the_vehicle_lends():
    def soak(armour):
        _, events = shot_at(Crew(driver=Person(name="Dov", armour=armour)))
        return next(event.soak for event in events if isinstance(event, Hurt))

    assert soak(armour=3) == soak(armour=0) + 3


def test_the_best_driver_aboard_takes_the_wheel():
    aboard = (sitter("Lookout", drive=4), sitter("Mechanic", drive=9), sitter("Navigator", drive=5))
    state, _ = shot_at(Crew(driver=Person(name="Dov", hp=1), passengers=aboard))
    assert (state.prey.wheel, state.prey.pool) == (2, 9)


@pytest.mark.parametrize(("successes", "dice"), [(3, 4), (5, 6)])
def test_successes_beyond_the_difficulty_add_to_a_shots_damage(successes, dice):
    game = game_of(sitter("Gunner", shoot=9))
    _, events = turn_of(game, {PASSENGER: Order(job="Shoot car")}, (successes, 1, 1))
    assert [event.dice for event in events if isinstance(event, Struck)] == [dice]
