"""The GM's rulings, undo and redo, and what a chase leaves for the next."""

from random import Random

import pytest

from kitgen.engine.decisions import FORK, RollRequest
from kitgen.engine.steps import SavedSession
from kitgen.jobs.play import aftermath_of_play, start_session
from kitgen.levels import contest_of
from kitgen.playtest.outlook import outlook
from kitgen.rules.cast import Actor
from kitgen.rules.dice import Throw
from kitgen.rules.errors import UsageError
from tests.engine.test_session import BOTH, REQUESTS, is_roll, random_step, until
from tests.paper import kit

LEVELS = [
    {"level": level, "system": system, "crewed": True}
    for level in ("quick", "source", "full")
    for system in ("sla", "exalted")
]
ON_FOOT = [{"level": level, "on_foot": True} for level in ("quick", "full")]
EVERY_LEVEL = pytest.mark.parametrize("asked", LEVELS + ON_FOOT, ids=str)
CONVOY = {"system": "exalted", "pursuers": ("police", "suv"), "quarry": "bug"}


def begun(seed="1", **asked):
    return until(start_session(kit(**asked), seed), lambda pending: pending.kind != FORK)


def meter(session, target, *kinds):
    return next(each for each in session.meters if each.id == target and each.kind in (kinds or ("hull", "hp")))


def gauges(session):
    return session.chase.wording.gauges(session.position.state, session.position.leg)


def reopened(session):
    return session.resume(SavedSession.model_validate_json(session.save().model_dump_json()))


def at_a_fork(session):
    return until(session, lambda pending: pending.kind == FORK)


@EVERY_LEVEL
def test_the_gap_and_the_damage_are_as_ruled_on_the_gauges_and_in_the_log(asked):
    session = begun(**asked)
    quarry = meter(session, "quarry")
    ruled = session.rule("gap", "pursuer-1", 1).rule(quarry.kind, "quarry", 1)
    assert gauges(ruled)[0].at == 1
    assert meter(ruled, "quarry").value == 1
    assert next(each.health for each in gauges(ruled) if each.damage_to == "quarry") <= 0.5
    assert ruled.position.rulings[1].words == f"The GM rules: {quarry.name}, {quarry.unit} 1."
    assert ruled.undo().undo().position == session.position


@EVERY_LEVEL
@pytest.mark.parametrize(("target", "ending"), [("quarry", "quarry_wrecked"), ("pursuer-1", "pursuer_wrecked")])
def test_nothing_left_is_a_wreck(asked, target, ending):
    session = begun(**asked)
    assert session.rule(meter(session, target).kind, target, 0).position.ending == ending


@EVERY_LEVEL
def test_the_gm_ends_the_chase_at_a_card_or_a_fork_and_may_change_their_mind(asked):
    for session in (begun(**asked), at_a_fork(begun(**asked))):
        caught = session.rule("end", "caught")
        assert (caught.position.ending, caught.pending) == ("caught", None)
        assert (caught.position.rounds, caught.position.leg) == (session.position.rounds, session.position.leg)
        assert caught.rule("end", "escaped").position.ending == "lost"


@EVERY_LEVEL
def test_a_swapped_card_starts_the_round_again_and_is_the_one_that_is_played(asked):
    session = begun(**asked).played_by(own_dice=True)
    spare = session.spares[0]
    swapped = until(session, is_roll).answer(None).rule("card", value=spare.number)
    assert swapped.position == session.rule("card", value=spare.number).position
    assert spare not in swapped.spares
    ended = swapped
    while ended.pending:
        ended = ended.answer(ended.position.suggestion)
    assert ended.position.rounds[0].leg.obstacle == spare
    assert aftermath_of_play(kit(**asked), ended).cards_met[0] == spare.name


def test_a_swapped_quick_card_is_rolled_on_the_road_that_it_prints():
    made = kit(level="quick")
    session = start_session(made, "1")
    legs = [session.rule("card", value=card.number).position.leg for card in session.spares]
    assert [leg.road for leg in legs] == [made.road_of(card) for card in session.spares]
    assert len({contest_of(made).figures(leg).hazard for leg in legs}) > 1


@pytest.mark.parametrize("asked", LEVELS, ids=str)
def test_wounds_are_kept_for_next_week_even_when_ruled_after_the_end(asked):
    ended = begun(**asked).rule("hp", "pursuer-1/1", 2).rule("end", "caught").rule("hp", "quarry/0", 1)
    played = aftermath_of_play(kit(**asked), reopened(ended))
    assert (played.ending, played.hp_left["First pursuer"], played.hp_left["Driver quarry"]) == ("caught", 2, 1)


def test_wounds_touch_no_figure_of_a_quick_chase():
    session = begun(level="quick", crewed=True)
    hurt = session.rule("hp", "pursuer-1/0", 0)
    assert hurt.played_by(BOTH).position.rounds == session.played_by(BOTH).position.rounds


@pytest.mark.parametrize("system", ["sla", "exalted"])
def test_a_passenger_takes_the_wheel_from_a_driver_who_is_ruled_down(system):
    down = begun(system=system, crewed=True).rule("hp", "pursuer-1/0", 0)
    assert (down.position.state.pursuers[0].wheel, down.position.ending) == (1, None)


@pytest.mark.parametrize("level", ["quick", "full"])
def test_the_damage_that_is_left_counts_the_damage_at_the_start_and_no_armour(level):
    made = kit(level=level).changed(damage={"quarry": 3, "pursuer-1": 2})
    played = aftermath_of_play(made, start_session(made, "1").rule("hull", "quarry", 5))
    assert played.damage == {"quarry": made.vehicle(made.quarry).hull - 5, "pursuer-1": 2}


def test_a_wrecked_predator_drops_out_of_a_convoy_with_its_damage():
    session = begun(**CONVOY)
    wrecked = session.rule("hull", "pursuer-2", 0)
    assert [car.id for car in wrecked.position.state.pursuers] == ["pursuer-1"]
    assert aftermath_of_play(kit(**CONVOY), wrecked).damage["pursuer-2"] == meter(session, "pursuer-2").most


def test_a_quarry_that_is_ruled_a_wreck_bails_out():
    asked = {"crewed": True, "options": ("bail-out",)}
    session = begun(**asked)
    afoot = session.rule("hull", "quarry", 0).rule("hp", "quarry", 2)
    played = aftermath_of_play(kit(**asked), afoot)
    assert afoot.position.state.bailed_out
    assert (played.ending, played.hp_left["Driver quarry"]) == (None, 2)
    assert played.damage["quarry"] == meter(session, "quarry").most


def test_dice_that_a_ruling_has_made_too_many_are_asked_for_again():
    session = until(begun(system="exalted").played_by(own_dice=True), is_roll)
    first = session.pending
    rolled = session.answer([7] * first.dice.number)
    again = rolled.rule("hull", first.actor.id, 1).pending
    assert (again.actor, again.dice.number < first.dice.number) == (first.actor, True)


@pytest.mark.parametrize(
    ("ruling", "message"),
    [
        (("hull", "quarry", 999), "give 0 to"),
        (("gap", "pursuer-1", -1), "give 0 to"),
        (("hp", "nobody", 1), "has no hp"),
        (("card", "", 1), "not one of the spares"),
        (("end", "happily"), "caught or escaped"),
    ],
)
def test_a_ruling_that_makes_no_sense_is_refused(ruling, message):
    with pytest.raises(UsageError, match=message):
        begun().rule(*ruling)


@pytest.mark.parametrize("asked", LEVELS + ON_FOOT[:1] + REQUESTS[2:], ids=str)
def test_any_mix_of_rulings_and_play_is_saved_undone_and_redone(asked):
    for seed in range(6):
        random = Random(seed)
        session = start_session(kit(**asked), str(seed)).played_by(own_dice=seed % 2 == 0)
        while session.pending:
            before = session
            chance = random.random()
            if chance < 0.15:
                picked = random.choice(session.meters)
                session = session.rule(picked.kind, picked.id, random.randint(0, picked.most))
            elif chance < 0.18 and session.spares:
                session = session.rule("card", value=random.choice(session.spares).number)
            elif chance < 0.22:
                session = session.played_by(random.choice([(), BOTH[:1], BOTH[1:]]), session.control.own_dice)
            else:
                session = random_step(session, random)
                assert session.undo().position == before.position
            assert session.position.rounds[: len(before.position.rounds)] == before.position.rounds
            assert session.undo(whole_round=True).redo().steps == session.steps
            assert gauges(session)
        assert reopened(session).position == session.position


def test_a_whole_round_is_undone_and_a_new_step_ends_the_redoing():
    session = start_session(kit(level="quick"), "1")
    while session.round_number < 2:
        session = session.answer(session.position.suggestion)
    second = session
    while session.round_number < 3:
        session = session.answer(session.position.suggestion)
    undone = session.undo(whole_round=True)
    assert undone.steps == second.steps
    assert undone.undo(whole_round=True).steps == ()
    assert undone.undo().redo().redo().steps == session.steps
    assert undone.answer(undone.position.suggestion).undone == ()


def test_undo_takes_the_chase_back_from_two_simulated_drivers_and_deletes_no_step():
    session = begun()
    session = session.answer(session.position.suggestion)
    assert session.played_by(BOTH).undo().steps == session.steps


def test_taking_a_side_off_auto_leaves_the_fork_that_it_took():
    fork = at_a_fork(begun(level="quick"))
    taken = fork.played_by([fork.pending.actor.side])
    back = taken.played_by([])
    assert back.position.leg == reopened(back).position.leg == taken.position.leg is not None


def test_the_speed_is_that_of_the_stretch_in_play():
    made = kit()
    session = start_session(made, "3")
    changes = 0
    while session.pending:
        if leg := session.position.leg:
            speed = next(each for each in gauges(session) if each.label == "Speed")
            assert speed.spaces[speed.at].lower() == made.rules.roads[leg.road].lower()
            changes += speed.at != session.position.state.speed
        session = session.answer(session.position.suggestion)
    assert changes


def test_the_likely_roll_counts_only_the_motes_that_are_spent():
    made = kit(system="exalted", crewed=True)
    made = made.changed(people=tuple(person.model_copy(update={"motes": 20}) for person in made.people))
    session = until(start_session(made, "1").played_by(["quarry"]), lambda pending: pending.kind != FORK)
    assert "mote" not in outlook(session, 20).sums
    assert "motes +2" in outlook(session.volunteer("pursuer-1", "motes", 2), 20).sums


@pytest.mark.parametrize("level", ["quick", "full"])
def test_a_modifier_is_refused_on_a_roll_that_its_actor_never_makes(level):
    session = begun(level=level, crewed=True)
    with pytest.raises(UsageError, match="First pursuer makes no drive roll"):
        session.modify("pursuer-1/crew-1", 10, "drive")
    assert session.modify("pursuer-1/crew-1", 10).steps[-1].kind == session.chase.rules.roll_kinds[-1]


def test_the_log_says_when_a_modifier_met_no_roll():
    session = begun().modify("quarry", 10, "control").modify("quarry", 10, "drive")
    (note,) = session.played_by(BOTH).position.rulings
    assert note.words.endswith("makes no control roll, so the GM’s modifier is not used.")


@pytest.mark.parametrize("number", [1, 2, 7])
def test_a_count_of_successes_stands_for_faces_that_are_worth_it(number):
    worths = begun(system="exalted").chase.rules.face_worths
    request = RollRequest(Actor("quarry", "Bug", "quarry"), "drive", Throw(number, 10))
    for count in range(2 * number + 1):
        faces = request.read(f"{count}s", worths)
        assert (len(faces), sum(worths[face] for face in faces), 1 in faces) == (number, count, False)
        assert count > number or 10 not in faces
    assert 1 in request.read("0 with a 1", worths)
    with pytest.raises(UsageError, match="cannot be rolled"):
        request.read(f"{2 * number + 1}s", worths)


@pytest.mark.parametrize("seed", "1234")
def test_a_simulated_driver_keeps_a_pick_that_the_player_has_answered(seed):
    def picks(session):
        return {each.actor.id: option for each, option in session.position.declared if each.kind == "manoeuvre"}

    session = start_session(kit(level="full", system="exalted"), seed).played_by(auto=("pursuer",), own_dice=True)
    session = until(session, is_roll)
    assert len(picks(session)) == 2
    gap = meter(session, "pursuer-1", "gap")
    for value in (gap.value - 1, gap.value + 1, gap.value + 2):
        assert picks(session.rule("gap", "pursuer-1", value)) == picks(session)
