"""A quick kit does only the work that its pages show."""

import subprocess
import sys
from itertools import pairwise
from random import Random

import pytest

from kitgen.levels import chase_of
from kitgen.playtest import tuning
from kitgen.playtest.simulate import catch_rate, play_many
from tests.paper import kit

LIST_MODULES = """
import atexit, sys
from kitgen.cli.app import main
atexit.register(lambda: print(*sys.modules))
main()
"""


@pytest.mark.parametrize("system", ["sla", "exalted"])
def test_three_pages_import_neither_the_full_pages_nor_their_libraries(system, tmp_path):
    command = [sys.executable, "-c", LIST_MODULES, "build", "kit", "--system", system]
    words = set(subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True).stdout.split())
    assert words & {"reportlab", "jinja2", "pypdf", "weasyprint", "kitgen.compose.full"} == {"reportlab"}


def test_only_a_full_kit_has_odds_by_route():
    assert (kit(level="quick").playtest.routes, bool(kit(level="full").playtest.routes)) == ((), True)


@pytest.mark.parametrize("system", ["sla", "exalted"])
def test_drivers_who_remember_choose_as_fresh_ones_would(system):
    made = kit(level="quick", system=system)
    chase = chase_of(made)
    for run in play_many(chase, made, 60, Random(3)):
        for before, played in pairwise(run.rounds):
            fresh = chase_of(made).policy.orders(before.after, played.leg, Random(0))
            assert chase.policy.orders(before.after, played.leg, Random(0)) == fresh


@pytest.mark.parametrize("players", ["pursuer", "quarry"])
def test_the_search_moves_the_opponents_talent_the_right_way(players):
    made = kit(level="quick").changed(players=players, handicap=0)
    search = tuning.Search(made, (), catch_rate(made.changed(handicap=15), 1000, Random(1)), lambda *_: None)
    for knobs in search.talents(tuning.Knobs(made.start, made.conditions, None, 0), range(-30, 31, 5)):
        search.play(knobs, 500)
    assert len(search.tried) <= 4
    assert search.nearest()[0].handicap == pytest.approx(15, abs=5)
