"""Dashboards print the figures that the engine rolls against, and fit their share of a page."""

from dataclasses import replace
from itertools import product
from pathlib import Path

import pytest

import kitgen
from kitgen.engine.decisions import RollRequest
from kitgen.export.mats import flattened
from kitgen.jobs.play import start_session
from kitgen.jobs.render import render
from kitgen.pieces.blocks import Table
from kitgen.pieces.mat_blocks import Badges, Readouts
from kitgen.pieces.play_blocks import Dial, HullBoxes
from kitgen.pieces.words import plain, runs
from kitgen.systems import get_system
from kitgen.systems.exalted.rules.events import Checked
from kitgen.systems.exalted.rules.pools import Scoring
from kitgen.systems.sla.rules.events import Collided
from tests import paper

ROOT = Path(__file__).parents[2]
SEEDS = ("ash-rat-41", "eel-2", "jade-3")


def mats(kit):
    return get_system(kit.system).pieces(kit).dashboards()


def blocks_of(mat, kind):
    return [block for block in flattened(mat.blocks) if isinstance(block, kind)]


def first_round(kit, seed="dice", **choices):
    """Each roll that it asks for, by actor and kind, and its events. The stretch is cleared of its card."""
    session = start_session(kit.model_copy(update={"deck": ()}), seed).played_by(own_dice=True)
    requests = {}
    while session.pending and session.round_number == 1:
        pending = session.pending
        if isinstance(pending, RollRequest):
            requests[pending.actor.id, pending.kind] = pending
            session = session.answer(None)
        else:
            session = session.answer(choices.get(pending.kind, pending.options[0]))
    return requests, session.position.rounds[0]


def worn_kit():
    request = kitgen.load_chase(ROOT / "layouts/campaign/chase.yaml")
    kit = kitgen.generate_kit(kitgen.load_library(), request)
    return kit


@pytest.mark.parametrize(("seed", "crewed"), list(product(SEEDS, (False, True))))
@pytest.mark.parametrize(("approach", "offset"), [("aggressive", ""), ("neutral", "+10"), ("floor-it", "+20")])
def test_an_sla_dial_holds_the_target_that_is_rolled(seed, crewed, approach, offset):
    kit = paper.kit(seed, crewed=crewed)
    requests, _ = first_round(kit, approach=approach)
    for actor, mat in zip(("pursuer-1", "quarry"), mats(kit), strict=True):
        (dial,) = blocks_of(mat, Dial)
        (step,) = [step for step in dial.steps if step.offset == offset]
        assert int(step.figure) == min(95, requests[actor, "drive"].target)
