from random import Random

import pytest
from msgspec import Struct
from msgspec.structs import astuple

from kitgen.engine.decisions import FORK, Decision, Dice, RollRequest
from kitgen.engine.steps import SavedSession
from kitgen.engine.walk import Autopilot, walk
from kitgen.jobs.play import start_session
from kitgen.rules.dice import stream
from kitgen.rules.errors import UsageError
from kitgen.rules.route_map import RouteMap
from tests.paper import EXPANSIONS, kit

BOTH = ("pursuer", "quarry")
REQUESTS = [{}, {"system": "exalted"}, {"on_foot": True}, {"options": EXPANSIONS}]
REQUESTS += [{"crewed": True, "options": ("bail-out",)}, {"on_foot": True, "options": ("convoy",)}]
REQUESTS += [
    {"system": "exalted", "crewed": True, "pursuers": ("police", "suv"), "quarry": "bug", "escorts": ("four",)}
]
EVERY_KIND = pytest.mark.parametrize("asked", REQUESTS, ids=str)


def random_step(session, random):
    """Anything that a player may do next."""
    position, pending = session.position, session.pending
    chance = random.random()
    if chance < 0.1 and position.offers:
        offer = random.choice(position.offers)
        return session.volunteer(offer.actor.id, offer.kind, random.choice(offer.options))
    if chance < 0.2 and isinstance(pending, Decision):
        return session.modify(pending.actor.id, random.randint(-3, 3))
    if isinstance(pending, RollRequest):
        faces = [random.randint(1, pending.dice.sides) for _ in range(pending.dice.number)]
        return session.answer(random.choice([faces, None]))
    return session.answer(random.choice(pending.options))


def until(session, wanted):
    while not wanted(session.pending):
        session = session.answer(session.position.suggestion)
    return session


def is_roll(pending):
    return isinstance(pending, RollRequest)


@EVERY_KIND
def test_a_session_on_auto_is_the_chase_that_the_playtest_would_play(asked):
    for seed in map(str, range(25)):
        session = start_session(kit(**asked), seed).played_by(auto=BOTH)
        drivers = Autopilot(session.chase.policy, None, stream(seed, "drivers"))
        run = walk(session.chase.rules, session.course, drivers, Dice(stream(seed, "play")))
        assert (session.position.ending, list(session.position.rounds)) == (run.ending, run.rounds)


@EVERY_KIND
def test_any_chase_ends_and_can_be_undone_saved_and_resumed_at_every_step(asked):
    for seed in range(4):
        random = Random(seed)
        fresh = start_session(kit(**asked), str(seed))
        session = fresh.played_by(auto=random.choice([(), BOTH[:1], BOTH[1:]]), own_dice=seed % 2 == 1)
        while session.pending:
            before, stood = session, session.position
            session = random_step(session, random)
            assert before.position is stood
            assert session.undo().position == stood
            assert session.chase.wording.gauges(session.position.state)
        saved = SavedSession.model_validate_json(session.save().model_dump_json())
        assert fresh.resume(saved).position == session.position
        assert all(session.chase.wording.working(played.events) for played in session.position.rounds)


@EVERY_KIND
def test_a_state_is_a_plain_value(asked):
    def leaves(value):
        value = astuple(value) if isinstance(value, Struct) else value
        return [leaf for part in value for leaf in leaves(part)] if isinstance(value, tuple) else [value]

    first, second = (start_session(kit(**asked), "1").played_by(auto=BOTH).position.state for _ in range(2))
    assert len({first, second}) == 1
    assert all(isinstance(leaf, str | int | None) for leaf in leaves(first))


@pytest.mark.parametrize("system", ["sla", "exalted"])
def test_taking_the_simulated_drivers_advice_by_hand_meets_the_same_dice(system):
    fresh = start_session(kit(system=system), "3")
    by_hand = fresh
    while by_hand.pending:
        for offer in by_hand.position.offers:
            advised = fresh.played_by(auto=BOTH).position.rounds[by_hand.round_number - 1].orders[offer.actor.id]
            by_hand = by_hand.volunteer(offer.actor.id, offer.kind, getattr(advised, offer.kind))
        by_hand = by_hand.answer(by_hand.position.suggestion)
    assert by_hand.position == fresh.played_by(auto=BOTH).position


def test_a_modifier_changes_the_roll_that_is_waiting_and_no_roll_that_is_made():
    session = until(start_session(kit(), "1").played_by(own_dice=True), is_roll)
    roll = session.pending
    eased = session.modify(roll.actor.id, -7, roll.kind)
    assert eased.pending.target == roll.target - 7
    with pytest.raises(UsageError, match="already made"):
        eased.answer(50).modify(roll.actor.id, 10, roll.kind)


def test_a_modifier_is_dice_in_exalted_and_lasts_one_round():
    session = until(start_session(kit(system="exalted"), "1").played_by(own_dice=True), is_roll)
    roll = session.pending
    helped = session.modify(roll.actor.id, 4)
    assert helped.pending.dice.number == roll.dice.number + 4
    while helped.round_number < 3 and helped.pending:
        pending = helped.pending
        helped = helped.answer([7] * pending.dice.number if is_roll(pending) else helped.position.suggestion)
    said = [" ".join(helped.chase.wording.working(played.events)) for played in helped.position.rounds]
    assert ["modifier +4" in each for each in said] == [True, False]


def test_handing_a_side_over_leaves_the_rounds_already_played():
    session = start_session(kit(), "2").played_by(auto=["quarry"])
    while session.round_number < 3:
        session = session.answer(session.pending.options[-1])
    swapped = session.played_by(auto=["pursuer"])
    assert swapped.position.rounds[:2] == session.position.rounds
    assert swapped.pending.actor.side == "quarry"
    assert swapped.undo().control.auto == ("pursuer",)


@pytest.mark.parametrize("wrong", ["sideways", 99, None])
def test_an_answer_must_be_an_option(wrong):
    with pytest.raises(UsageError, match="not one of the options"):
        start_session(kit(), "1").answer(wrong)


@pytest.mark.parametrize("wrong", [0, 101, [5, 5], "5"])
def test_faces_must_fit_the_dice(wrong):
    with pytest.raises(UsageError, match="this roll is 1d100"):
        until(start_session(kit(), "1").played_by(own_dice=True), is_roll).answer(wrong)


def test_whichever_first_turn_is_taken_the_chase_starts_at_that_roads_speed():
    """A map of format 1 may fork at its start."""
    made = kit(pursuers=("van",), quarry="bike")
    fork = next(place for place in made.map.places if len(made.map.leaving(place.id)) > 1)
    slow, fast = made.map.leaving(fork.id)[:2]
    roads = {slow: "alley", fast: "skyway"}
    roles = {made.map.start: "junction", fork: "start"}
    forked = RouteMap(
        **{name: getattr(made.map, name) for name in RouteMap.model_fields}
        | {
            "places": [each.model_copy(update={"role": roles.get(each, each.role)}) for each in made.map.places],
            "stretches": [each.model_copy(update={"road": roads.get(each, each.road)}) for each in made.map.stretches],
        }
    )
    session = start_session(made.changed(map=forked), "1")
    assert session.pending.kind == FORK
    session = session.answer([way.road for way in session.position.ways].index("skyway"))
    first = session.played_by(auto=BOTH).position.rounds[0]
    assert first.leg.road == "skyway"
    assert "control test" not in " ".join(session.chase.wording.working(first.events))
