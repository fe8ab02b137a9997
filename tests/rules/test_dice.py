from collections import Counter
from itertools import product
from types import SimpleNamespace

import pytest
from msgspec.structs import astuple

from kitgen.engine.decisions import Dice
from kitgen.rules.dice import read_faces
from kitgen.rules.errors import UsageError


@pytest.mark.parametrize(("edge", "keep"), [(1, min), (-1, max)])
def test_an_edge_rerolls_only_the_tens_die(edge, keep):
    kept = Counter()
    for faces in product(range(10), repeat=3):
        dice = Dice(SimpleNamespace(random=iter([(face + 0.5) / 10 for face in faces]).__next__))
        result, other = astuple(dice.percentile(None, "drive", 50, edge))
        assert (result % 10, result) == (other % 10, keep(result, other))
        kept[result] += 1
    assert set(kept) == set(range(1, 101))
    assert kept[100] == (1 if edge > 0 else 19)


def test_players_results_are_read_as_they_type_them():
    assert read_faces("07, 00", 100, 2) == [7, 100]
    assert read_faces("1 0 10", 10) == [1, 10, 10]


@pytest.mark.parametrize("typed", ["101,3", "a,b", "-1,5", "34", "1,2,3"])
def test_results_that_cannot_be_are_refused(typed):
    with pytest.raises(UsageError, match=typed):
        read_faces(typed, 100, 2)
