"""Obstacle cards explain their own figures."""

import pytest

from kitgen.compose.full.pieces import FullPieces
from kitgen.pieces.page_blocks import FigureTable
from kitgen.pieces.play_blocks import TwistStrip
from kitgen.pieces.words import plain
from tests import paper


def printed(twist, on_foot=False):
    kit = paper.kit(on_foot=on_foot)
    obstacle = kit.deck[0].model_copy(update={"twist": twist, "severity": "strong"})
    blocks = FullPieces(kit).obstacle_rules(obstacle)
    (strip,) = [block for block in blocks if isinstance(block, TwistStrip)]
    return [row.figures[0] for block in blocks if isinstance(block, FigureTable) for row in block.rows], plain(
        strip.rule
    )


@pytest.mark.parametrize(("twist", "bold", "bonus"), [("Toll", "±0%", "+20%"), ("Brink", "−10%", "+10%")])
def test_a_twist_that_eases_the_bold_way_says_so(twist, bold, bonus):
    figures, rule = printed(twist)
    assert figures == [bold, "−10%"]
    assert rule.endswith(f"Bold’s figure includes {bonus}.")


def test_nobody_drives_a_detour_on_foot():
    _, rule = printed("Detour", on_foot=True)
    assert rule == "Quarry only. Fail or go careful: both play one more clear stretch now."
