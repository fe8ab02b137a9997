"""Seeded play on generated routes held to one terrain, by the printed driver tables."""

from functools import cache
from random import Random
from statistics import median

import pytest

from kitgen.playtest.walk import walk_many
from kitgen.rules.chase import PURSUER_WINS, Leg, follow_policy
from kitgen.rules.dice import Dice
from kitgen.systems.exalted.state import Choice
from kitgen.systems.exalted.system import SYSTEM
from tests.systems.exalted.garage import RULES, chase, kit

SEEDS = [f"balance-{number}" for number in range(8)]
MIRROR = ("Four Door", "Four Door")
SIDES = {"pursuer": "Predator", "quarry": "Prey"}

# Each manoeuvre, and where it is the best answer: their card, the terrain, the Lead and the stretches left after it.
# The last figure is the chases for each answer: a narrow margin takes more.
BEST_ANSWERS = {
    "Gun It": ("Scatter", "closed", 7, 1, 2400),
    "Redline": ("Scatter", "closed", 13, 1, 800),
    "Cut Off": ("Brake Check", "closed", 4, 1, 400),
    "Herd": ("Lure", "tight", 12, 1, 1600),
    "Ram": ("Lure", "open", 5, 2, 800),
    "Shortcut": ("Fade", "open", 10, 2, 800),
    "Tailgate": ("Fade", "open", 5, 1, 400),
    "Box In": ("Fade", "closed", 1, 2, 400),
    "Pull Ahead": ("Herd", "tight", 10, 1, 2400),
    "Fade": ("Ram", "closed", 4, 1, 400),
    "Break Away": ("Herd", "tight", 13, 2, 800),
    "Brake Check": ("Box In", "tight", 1, 1, 400),
    "Scatter": ("Tailgate", "tight", 10, 2, 800),
    "Run the Red": ("Tailgate", "open", 7, 1, 400),
    "Lure": ("Gun It", "closed", 7, 1, 800),
    "Bootleg Reverse": ("Gun It", "closed", 1, 2, 1600),
    "Vanish": ("Redline", "open", 13, 2, 1600),
}


@cache
def kits(pursuer, quarry, terrain):
    held = [kit(pursuer, quarry, seed, terrain) for seed in SEEDS]
    return [(SYSTEM.chase(each), each) for each in held]


def runs(pursuer, quarry, terrain, chases, ask=follow_policy):
    random, each = Random(f"{chases} chases"), chases // len(SEEDS)
    return [run for game, held in kits(pursuer, quarry, terrain) for run in walk_many(game, held, each, random, ask)]


def won(side, endings):
    caught = sum(ending in PURSUER_WINS for ending in endings) / len(endings)
    return caught if side == "pursuer" else 1 - caught


def wins(side, *matchup):
    return won(side, [run.ending for run in runs(*matchup)])


def repeating(side, card):
    question = f"{SIDES[side]}'s manoeuvre"
    return lambda asked, answers, pick: card if asked == question and card in answers else pick


@cache
def mirror():
    return runs(*MIRROR, "closed", 4800)


def answering(side, card, theirs, terrain, lead, left, chases):
    """A side's chance if the two cards are played on a clear stretch, and the tables drive the route's last ones."""
    game, dice, endings = chase(lead=lead), Dice(Random(0)), []
    choices = (Choice(card, 7), Choice(theirs, 7))[:: 1 if side == "pursuer" else -1]
    tails = [
        [held.leg(stretch, number) for number, stretch in enumerate(way, 1)][-left:]
        for _, held in kits(*MIRROR, terrain)
        for way in held.map.ways
    ]
    for index in range(chases):
        state, _ = game.play_round(game.start, Leg(terrain=terrain), choices, dice)
        for leg in tails[index % len(tails)]:
            if not state.ending:
                state, _ = game.play_round(state, leg, game.choose(state, leg, dice, follow_policy), dice)
        endings.append(state.ending or game.at_exit(state))
    return won(side, endings)


def test_the_closed_mirror_match_is_even_and_lasts():
    assert 0.4 <= won("pursuer", [run.ending for run in mirror()]) <= 0.6
    assert median(len(run.legs) for run in mirror()) >= 4


@pytest.mark.parametrize(
    ("better", "worse", "terrain"), [("Police Car", "Four Door", "open"), ("Bug", "Police Car", "tight")]
)
def test_speed_tells_in_the_open_and_handling_in_tight_terrain(better, worse, terrain):
    assert wins("pursuer", better, worse, terrain, 800) >= 0.6
    assert wins("quarry", worse, better, terrain, 800) >= 0.6


@pytest.mark.parametrize(("side", "card"), [(side, card) for side in SIDES for card in (*RULES.hand(side), "No roll")])
def test_repeating_one_card_does_no_better_than_the_table(side, card):
    table, ask = won(side, [run.ending for run in mirror()]), repeating(side, card)
    # A short run settles the cards that are plainly worse.
    assert wins(side, *MIRROR, "closed", 400, ask) < table or wins(side, *MIRROR, "closed", 2400, ask) <= table + 0.05


@pytest.mark.parametrize("side", SIDES)
def test_never_rolling_is_no_way_to_dodge_botches_in_tight_terrain(side):
    assert wins(side, *MIRROR, "tight", 400, repeating(side, "No roll")) < 0.2


@pytest.mark.parametrize(
    "name", [name for name, card in RULES.manoeuvres.items() if card.gain or card.finishes or card.hits]
)
def test_each_card_that_moves_the_chase_is_the_best_answer_to_something(name):
    side, (theirs, terrain, lead, left, chases) = RULES.manoeuvres[name].side, BEST_ANSWERS[name]
    assert RULES.manoeuvres[theirs].lead.holds(lead)
    hand = [other for other, card in RULES.hand(side).items() if card.lead.holds(lead)]
    rough = {card: answering(side, card, theirs, terrain, lead, left, 250) for card in hand}
    close = [card for card in hand if rough[card] > rough[name] - 0.1]
    assert max(close, key=lambda card: answering(side, card, theirs, terrain, lead, left, chases)) == name
