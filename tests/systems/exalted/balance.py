"""Seeded play on generated routes held to one terrain, by the printed driver tables.

`python -m tests.systems.exalted.balance` prints the figures in docs/rules-exalted.md.
"""

from functools import cache
from random import Random
from statistics import fmean, median_low

from kitgen.engine.dice import Dice
from kitgen.playtest.simulate import play_many
from kitgen.rules.chase import PURSUER_WINS, WRECKS, Leg
from kitgen.systems.exalted.policy import ExaltedPolicy
from kitgen.systems.exalted.rules.state import Order
from kitgen.systems.exalted.rules.tables import NO_ROLL, SIDES
from kitgen.systems.exalted.system import SYSTEM
from tests.systems.exalted.garage import RULES, chase, kit, rulebook

MIRROR = ("Four Door", "Four Door")
UNEVEN = (("Police Car", "Four Door", "open"), ("Bug", "Police Car", "tight"))
"""The better vehicle, the worse one, and the terrain that should show it."""

BEST_ANSWERS = {
    "Gun It": ("Scatter", "tight", 5, 0),
    "Redline": ("Scatter", "closed", 13, 1),
    "Cut Off": ("Brake Check", "closed", 4, 1),
    "Herd": ("Lure", "tight", 7, 0),
    "Ram": ("Lure", "open", 5, 1),
    "Jockey": ("Brake Check", "closed", 1, 0),
    "Shortcut": ("Lure", "closed", 10, 0),
    "Tailgate": ("Fade", "closed", 5, 1),
    "Box In": ("Fade", "closed", 1, 1),
    "Pull Ahead": ("Herd", "tight", 7, 0),
    "Fade": ("Ram", "closed", 4, 1),
    "Break Away": ("Herd", "tight", 13, 2),
    "Brake Check": ("Box In", "tight", 1, 1),
    "Scatter": ("Tailgate", "tight", 10, 2),
    "Run the Red": ("Tailgate", "open", 7, 1),
    "Lure": ("Gun It", "closed", 7, 1),
    "Bootleg Reverse": ("Cut Off", "tight", 1, 1),
    "Vanish": ("Redline", "closed", 16, 2),
}
"""Where each card is the best answer: their card, the terrain, the Lead, and the stretches left after this one."""


@cache
def kits(pursuer, quarry, terrain, maps, options=()):
    held = [kit(pursuer, quarry, f"balance-{number}", terrain, book=rulebook(*options)) for number in range(maps)]
    return [(SYSTEM.chase(each), each) for each in held]


def runs(pursuer, quarry, terrain, chases, habit=None, maps=8, options=()):
    random, courses = Random(f"{chases} chases"), kits(pursuer, quarry, terrain, maps, options)
    if habit:
        courses = [(game._replace(policy=Repeating(game.rules, *habit)), held) for game, held in courses]
    return [run for game, held in courses for run in play_many(game, held, chases // maps, random)]


def won(side, played):
    caught = sum(run.ending in PURSUER_WINS for run in played) / len(played)
    return caught if side == "pursuer" else 1 - caught


class Repeating(ExaltedPolicy):
    """One side plays one card whenever it may."""

    def __init__(self, rules, side, card):
        super().__init__(rules)
        self.rules, self.side, self.card = rules, side, None if card == NO_ROLL else card

    def _faces(self, side, lead, sheltered):
        allowed = side == self.side and self.card in (None, *self.rules.playable(side, lead, sheltered))
        return (self.card,) if allowed else super()._faces(side, lead, sheltered)


def answering(card, theirs, terrain, lead, left, chases, maps=8):
    """A card's chance in the mirror match, if it meets `theirs` on a clear stretch and the tables drive the rest."""
    side, game, dice, caught = RULES.manoeuvres[card].side, chase(lead=lead), Dice(Random(0)), 0
    orders = {actor.id: Order(card if actor.side == side else theirs, 7) for actor in game.actors(game.start)}
    policy, random = ExaltedPolicy(game), Random(1)
    tails = [
        [held.leg(stretch, number) for number, stretch in enumerate(way, 1)][len(way) - left :]
        for _, held in kits(*MIRROR, terrain, maps)
        for way in held.map.ways
    ]
    for index in range(chases):
        state, _ = game.resolve(game.start, Leg(terrain=terrain), orders, dice)
        for leg in tails[index % len(tails)]:
            if not state.ending:
                state, _ = game.resolve(state, leg, policy.orders(state, leg, random), dice)
        caught += (state.ending or game.at_exit(state)) in PURSUER_WINS
    return caught / chases if side == "pursuer" else 1 - caught / chases


def alternatives(card, lead):
    hand = RULES.hand(RULES.manoeuvres[card].side)
    return [name for name, other in hand.items() if name != card and other.lead.holds(lead)]


def report(chases=10_000, maps=40):
    def row(*cells):
        print("|", " | ".join(f"{cell:.1%}" if isinstance(cell, float) else str(cell) for cell in cells), "|")

    mirrors = [(*MIRROR, terrain, options) for options in ((), ("skid",)) for terrain in RULES.terrain]
    uneven = [(*pair, terrain, ()) for *cars, terrain in UNEVEN for pair in (cars, cars[::-1])]
    row("Predator", "Prey", "Terrain", "Predator wins", "Ends in a wreck", "Median turns")
    for pursuer, quarry, terrain, options in (*mirrors, *uneven):
        played = runs(pursuer, quarry, terrain, chases, maps=maps, options=options)
        wrecks, turns = fmean(run.ending in WRECKS for run in played), median_low(len(run.rounds) for run in played)
        row(pursuer, quarry, ", ".join((terrain.title(), *options)), won("pursuer", played), wrecks, turns)

    print()
    row("Card", "Wins if repeated", "Best answer to", "Terrain", "Lead", "Left", "Wins there", "Next best")
    for side in SIDES:
        for card in (*RULES.hand(side), NO_ROLL):
            cells = [card, won(side, runs(*MIRROR, "closed", chases, (side, card), maps))]
            if card in BEST_ANSWERS:
                theirs, terrain, lead, left = moment = BEST_ANSWERS[card]
                rival, name = max((answering(each, *moment, chases, maps), each) for each in alternatives(card, lead))
                own = answering(card, *moment, chases, maps)
                cells += [theirs, terrain.title(), lead, left, own, f"{name} {rival:.1%}"]
            row(*cells)


if __name__ == "__main__":
    report()
