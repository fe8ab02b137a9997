import json
from random import Random

import pytest

from kitgen.engine.walk import Autopilot
from kitgen.playtest.simulate import catch_rate
from kitgen.rules.person import CastPerson, Crew, Person
from kitgen.systems.sla.policy import SlaPolicy
from kitgen.systems.sla.rules.occupants import room_aboard
from kitgen.systems.sla.rules.state import Order
from kitgen.systems.sla.rules.terms import CAUGHT, CLOSE, ENGAGED, FAR
from tests.paper import kit, printed, text
from tests.systems.sla.track import BOLD, CAREFUL, RULES, Race, at, card, vehicle

RIDER = "pursuer-1/crew-1"
PASS, FAIL = 30, 90


def crewed(*seats, start="Close", damage=0, driver=None):
    riders = [Person(name=f"Rider {number}", seat=seat) for number, seat in enumerate(seats, 1)]
    return Race(start=start, crews={"pursuer-1": Crew(driver=driver, passengers=riders, damage=damage)})


def offered(race, leg):
    orders = Autopilot(SlaPolicy(race.rules), None, None).orders(race.state, leg)
    return [each.options[1:] for each in race.rules.decisions(race.state, leg, orders) if each.kind == "job"]


@pytest.mark.parametrize(
    ("seat", "job", "roll", "targets", "hulls"),
    [
        ("navigator", "Call", PASS, (80, 45), (20, 28)),
        ("navigator", "Call", FAIL, (60, 45), (20, 28)),
        ("lookout", "Harry", PASS, (70, 25), (20, 28)),
        ("lookout", "Harry", FAIL, (70, 45), (17, 28)),
        ("mechanic", "Overdrive", PASS, (90, 45), (17, 28)),
        ("mechanic", "Overdrive", FAIL, (70, 45), (17, 28)),
        ("mechanic", "Patch", PASS, (70, 45), (26, 28)),
        ("mechanic", "Patch", FAIL, (60, 45), (20, 28)),
        ("gunner", "Shoot", PASS, (70, 45), (20, 27)),
        ("gunner", "Shoot", 1, (70, 45), (20, 25)),
        ("gunner", "Shoot", 51, (50, 45), (20, 28)),  # A sidearm is at −10% at Close.
        ("gunner", "Pin Down", FAIL, (50, 45), (17, 28)),
    ],
)
def test_what_each_job_does(seat, job, roll, targets, hulls):
    race = crewed(seat, damage=10).play(roll, 94, 94, jobs={RIDER: job})
    assert (tuple(target for target, _ in race.tests), race.hulls) == (targets, hulls)


@pytest.mark.parametrize(
    ("start", "rolls", "band"),
    [
        ("Far", (PASS, 40, 90), ENGAGED),
        ("Close", (PASS, 40, 90), ENGAGED),
        ("Engaged", (PASS, 40, 90), CAUGHT),
        ("Engaged", (FAIL, 90, 40), FAR),
        ("Close", (FAIL, 90, 40), FAR),
    ],
)
def test_a_gamble_moves_a_band_more_and_that_band_never_ends_the_chase(start, rolls, band):
    assert crewed("navigator", start=start).play(*rolls, jobs={RIDER: "Gamble"}).band == band


def test_pinning_them_down_stops_an_escape():
    race = crewed("gunner", start="Far").play(PASS, 90, 40, jobs={RIDER: "Pin Down"})
    assert (race.band, race.state.ending) == (FAR, None)


def test_bracing_halves_a_collision():
    leg = at("arterial", card())
    race = crewed("lookout").play(PASS, 90, 20, leg=leg, pursuers=BOLD, hunted=CAREFUL, jobs={RIDER: "Brace"})
    assert (race.tests[0], race.hulls[0]) == ((70, 0), 30 - (12 - 4) // 2)


def test_jobs_are_offered_only_where_they_can_be_done_and_never_twice():
    assert offered(crewed("lookout", "gunner", start="Far"), at()) == [("Harry",), ("Pin Down",)]
    assert offered(crewed("lookout", "lookout"), at(obstacle=card())) == [("Harry", "Brace"), ("Harry",)]
    assert offered(crewed("lookout", start="Far"), at(obstacle=card(twist="jam"))) == [("Harry", "Brace")]


@pytest.mark.parametrize(
    ("line", "room"),
    [
        ("1 + 3 passengers", 3),
        ("1 + 1 to 2 passengers", 2),
        ("1 rider (+1 if the GM allows)", 1),
        ("2 + 8 passengers", 9),
        ("Driver + 2", 2),
        ("3 passengers", 3),
        ("4", 3),
        ("1 + 1 passenger, 500 kg of cargo", 1),
        ("Rider only", 0),
        ("", 5),
    ],
)
def test_room_aboard_comes_from_the_crew_line(line, room):
    assert room_aboard(vehicle("van").model_copy(update={"crew": line}), RULES) == room


@pytest.mark.parametrize(
    ("name", "said"),
    [("van", "Drive (Ground) 60%"), ("bike", "Drive (Grav) 80%"), ("lifter", "Pilot 75%")],
)
def test_a_drive_skill_counts_without_the_option(name, said):
    assert said in Race(name, crews={"pursuer-1": Crew(driver=Person(name="Vex", drive=65))}).play(94, 94).said
    assert said in Race(vehicle(name).model_copy(update={"skills": {"drive": 65}})).play(94, 94).said


def crash(race):
    """Each occupant takes 2."""
    return race.play(90, 20, leg=at(obstacle=card()), pursuers=BOLD, hunted=CAREFUL, face=5)


def test_a_passenger_takes_the_wheel_at_a_cost_and_gives_up_their_seat():
    race = crash(crewed("mechanic", driver=Person(name="Vex", drive=60, hp=2)))
    assert "Vex is down. Rider 1 takes the wheel" in race.said
    assert (race.state.pursuers[0].health, offered(race, at())) == ((0, 10), [])
    assert [race.play(94, 94).tests[0][0] for _ in range(2)] == [50, 70]


def test_with_nobody_to_drive_it_is_a_wreck_but_a_bare_name_is_never_hurt():
    assert crash(crewed(driver=Person(name="Vex", hp=2))).state.ending == "pursuer_wrecked"
    assert crash(crewed(driver=Person(name="Vex"))).state.pursuers[0].health == ()


def test_a_job_from_the_command_line(kitgen):
    line = "round sla --pursuer compact --quarry van --rolls 94,94 --json --pursuer-drive 60"
    _, output, _ = kitgen(f"{line} --pursuer-job call:60:60 --quarry-job harry:40:40 --quarry-approach floor-it")
    result = json.loads(output)
    assert (result["pursuer"]["target"], result["quarry"]["target"]) == (65 + 10 - 20, 65)


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        ("--quarry-job harry --quarry-job patch", "has room for 1"),
        ("--pursuer-job brace", "nobody can Brace at Close on a clear stretch"),
        ("--pursuer-job call --pursuer-job call", "cannot both Call"),
        ("--pursuer-job call:lots", "write it like call:60"),
    ],
)
def test_a_job_that_cannot_be_done_is_refused(flags, said, kitgen):
    status, _, errors = kitgen(f"round sla --pursuer compact --quarry van {flags}")
    assert status
    assert said in " ".join(errors.split())


def aboard(vehicle_id, name, **fields):
    return CastPerson(name=name, side=vehicle_id.partition("-")[0], vehicle=vehicle_id, **fields)


def compacts(**changes):
    return kit(pursuers=("compact",), quarry="compact").changed(**changes)


@pytest.mark.parametrize(
    ("change", "sign"),
    [
        ({"people": (aboard("pursuer-1", "Vex", drive=70, driving=True),)}, +1),
        ({"people": tuple(aboard("pursuer-1", name) for name in "ABCD")}, +1),
        ({"people": tuple(aboard("quarry", name) for name in "ABCD")}, -1),
        ({"damage": {"pursuer-1": 11}}, -1),
        ({"damage": {"quarry": 11}}, +1),
    ],
)
def test_people_and_damage_move_the_odds_the_right_way(change, sign):
    def caught(**changes):
        """Over three maps, since one may be lopsided."""
        maps = [kit(seed, pursuers=("compact",), quarry="compact").changed(people=()) for seed in "abc"]
        return sum(catch_rate(each.changed(**changes), 200, Random(1)) for each in maps) / len(maps)

    assert (caught(**change) - caught()) * sign > 0.06


def test_the_cards_carry_tonights_people_and_their_finished_targets():
    people = (
        aboard("quarry", "Dov", drive=70, driving=True, style="brutal"),
        aboard("quarry", "Skua", shoot=65, weapon="assault rifle"),
    )
    files = printed(compacts(people=people), "seats", "vehicles")
    seats = text(files["seats.pdf"])
    assert seats.count("“Hold on to something!”") == 1
    assert "Skua rolls Firearm (Pistol) 65%" in seats
    assert "Assault Rifle, at Engaged (±0%), Close (−10%) or Far (−30%)" in seats
    assert "Roll 75, Special 15" in text(files["vehicles.pdf"])


def test_a_repair_comes_too_late_for_a_wreck():
    race = crewed("mechanic", damage=29).play(PASS, 94, 94, pursuers=Order("floor-it"), jobs={RIDER: "Patch"})
    assert race.state.ending == "pursuer_wrecked"


def test_a_band_that_holds_is_left_alone_by_a_gamble():
    assert crewed("navigator").play(PASS, 94, 94, jobs={RIDER: "Gamble"}).band == CLOSE


def test_half_of_an_odd_collision_rounds_down():
    leg = at("alley", card())
    race = crewed("lookout").play(PASS, 90, 20, leg=leg, pursuers=BOLD, hunted=CAREFUL, face=5, jobs={RIDER: "Brace"})
    assert race.hulls[0] == 30  # 5, less armour 4, halved.


def test_a_repair_stops_at_full_hull():
    assert crewed("mechanic", damage=2).play(PASS, 94, 94, jobs={RIDER: "Patch"}).hulls[0] == 30
