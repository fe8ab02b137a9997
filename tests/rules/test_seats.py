from kitgen.rules.person import Person
from kitgen.rules.seats import Seat, take_seats

TWO_JOBS = {"One": {}, "Two": {}}
SEATS = {
    "Navigator": Seat(skill="navigate", remote=True, jobs=TWO_JOBS),
    "Lookout": Seat(skill="spot", jobs=TWO_JOBS),
    "Mechanic": Seat(skill="repair", jobs=TWO_JOBS),
}


def seated(room, *people):
    sitters = take_seats([Person(name="Somebody", **person) for person in people], SEATS, room)
    return [(sitter.seat, sitter.aboard) for sitter in sitters]


def test_the_best_rating_takes_each_seat_unless_one_is_named():
    assert seated(3, {"repair": 60, "spot": 50}, {"repair": 70}) == [("Lookout", True), ("Mechanic", True)]
    assert seated(3, {"seat": "mechanic"}, {"repair": 70}) == [("Mechanic", True), ("Navigator", True)]


def test_whoever_loses_least_stays_on_comms_and_navigates():
    assert seated(1, {"navigate": 70}, {"spot": 60}) == [("Navigator", False), ("Lookout", True)]


def test_a_seat_holds_as_many_as_it_has_jobs():
    assert [seat for seat, _ in seated(0, {}, {}, {})] == ["Navigator", "Navigator", None]
