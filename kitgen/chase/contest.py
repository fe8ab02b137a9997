"""Two drivers, and their finished figures on any card. The pages print these, and the round rolls them."""

from collections.abc import Hashable
from typing import Any, NamedTuple

from kitgen.chase.game import Box, Hazard, QuickGame, Term
from kitgen.pieces.words import signed
from kitgen.rules.cast import Actor, Cast, Entrant, Leg
from kitgen.rules.names import fold
from kitgen.rules.obstacle import Condition, Obstacle
from kitgen.rules.person import SKILLS, Person, StyleName
from kitgen.rules.quick import QuickTables
from kitgen.rules.values import EDGE_SIGN, SideName

PURSUER = 0
QUARRY = 1
"""A driver's place in every pair."""
LONGEST_SHORT_NAME = 11
PLAYERS = "the players"


class Helper(NamedTuple):
    actor: Actor
    rating: int


class Driver(NamedTuple):
    entrant: Entrant[Any]
    actor: Actor
    name: str
    """Short, as a sentence or the head of a column has it."""
    track: tuple[Box, ...]
    helpers: tuple[Helper, ...]
    """Only the players' side rolls for help."""

    @property
    def style(self) -> StyleName:
        person = self.entrant.crew.driver
        return person.style if person else "steady"

    def penalty(self, lost: int) -> int:
        """Returns what so many crossed boxes do to a figure."""
        return self.track[min(lost, len(self.track)) - 1].penalty if lost else 0


class Figures(NamedTuple):
    """One card on one road."""

    figures: tuple[int, int]
    """Before any move's bonus."""
    sums: tuple[list[Term], list[Term]]
    hazard: Hazard

    @property
    def lead(self) -> int:
        """How much better the pursuer's figure is."""
        return self.figures[PURSUER] - self.figures[QUARRY]


class Setting(NamedTuple):
    """All of a kit that the figures depend on."""

    cast: Cast[Any]
    players: SideName
    conditions: Condition
    start: str
    handicap: int = 0
    on_foot: bool = False


class Contest:
    def __init__(self, game: QuickGame, rules: QuickTables, setting: Setting) -> None:
        self.game = game
        self.mechanic = game.mechanic
        self.rules = rules
        self.setting = setting
        self.start = rules.gap.spaces.index(setting.start)
        self.catch = rules.gap.spaces.index(rules.gap.catch)
        self.players = PURSUER if setting.players == "pursuer" else QUARRY
        self.opponent = 1 - self.players
        self.entrants = (setting.cast.pursuers[0], setting.cast.hunted[0])
        names = self._short_names()
        self.drivers = (self._driver(PURSUER, names[PURSUER]), self._driver(QUARRY, names[QUARRY]))
        self._figures: dict[Hashable, Figures] = {}

    def figures(self, leg: Leg) -> Figures:
        """Returns both drivers' figures on a stretch's card."""
        if leg.obstacle is None:
            raise ValueError("a quick chase has a card on every stretch")
        key = figures_key(leg)
        if key not in self._figures:
            self._figures[key] = self._worked_out(leg, leg.obstacle)
        return self._figures[key]

    def tonight(self, side: int) -> int:
        """Returns what the night does to one driver's figures."""
        night = self.setting.conditions
        edge = EDGE_SIGN[night.pursuer if side == PURSUER else night.quarry]
        return self.game.severity(self.entrants[side], night) + edge * self.rules.notch

    def edges(self, side: int) -> list[Term]:
        """Returns what the opponent has in place of the players' help."""
        if side == self.players:
            return []
        crew = self.rules.notch if self.entrants[side].crew.passengers else 0
        terms = [("Crew", crew), ("Talent", self.setting.handicap)]
        return [term for term in terms if term[1]]

    def _worked_out(self, leg: Leg, card: Obstacle) -> Figures:
        sums = (self._terms(PURSUER, leg, card), self._terms(QUARRY, leg, card))
        totals = [sum(amount for _, amount in terms) for terms in sums]
        # Both move together, so that the better driver stays as much better, and no bonus is wasted.
        ceiling = self.mechanic.most - max(move.bonus for move in self.rules.moves.values())
        shift = min(ceiling, max(self.rules.floor, *totals)) - max(totals)
        figures = [max(self.mechanic.least, total + shift) for total in totals]
        for terms, total, figure in zip(sums, totals, figures, strict=True):
            if figure != total:
                terms.append(("Held in range", figure - total))
        return Figures((figures[PURSUER], figures[QUARRY]), sums, self.game.hazard(self.entrants, leg))

    def _terms(self, side: int, leg: Leg, card: Obstacle) -> list[Term]:
        entrant = self.entrants[side]
        helped, hindered = entrant.vehicle.named_by(card)
        skill, *others = self.game.skill(entrant, card)
        others += (
            *self.game.road(entrant, self.entrants[1 - side], leg),
            (f"{card.severity.title()} card", self.game.severity(entrant, card)),
            ("Ease", self.rules.ease),
            ("Traits", (helped - hindered) * self.rules.notch),
            (self.setting.conditions.name, self.tonight(side)),
            *self.edges(side),
        )
        return [skill, *(term for term in others if term[1])]

    def _short_names(self) -> list[str]:
        names = [PLAYERS, PLAYERS]
        names[self.opponent] = "the rival"
        for side, entrant in enumerate(self.entrants):
            if entrant.crew.driver is None:
                continue
            name = short_name(entrant.crew.driver.name)
            if name and fold(name) not in map(fold, names):
                names[side] = name
        return names

    def _driver(self, side: int, name: str) -> Driver:
        entrant = self.entrants[side]
        person = entrant.crew.driver
        full_name = person.name if person else name.capitalize()
        actor = Actor(entrant.actor.id, full_name, entrant.actor.side)
        return Driver(entrant, actor, name, self.game.track(entrant), self._helpers(side))

    def _helpers(self, side: int) -> tuple[Helper, ...]:
        if side != self.players:
            return ()
        entrant = self.entrants[side]
        if not entrant.crew.people:  # Nobody is named, and a table has more than one player.
            anybody = Actor(f"{entrant.actor.id}/crew-1", "Another player", entrant.actor.side)
            return (Helper(anybody, self.game.helper_rating),)
        return tuple(
            Helper(entrant.passenger(index), self._usual_rating(person))
            for index, person in enumerate(entrant.crew.passengers)
        )

    def _usual_rating(self, person: Person) -> int:
        """A player steers the help towards what they are good at, and their best skill does not always fit."""
        ratings = sorted(person.rating_or(skill, self.game.helper_rating) for skill in SKILLS)
        return min(ratings[-2], self.mechanic.ratings[-1])


def figures_key(leg: Leg) -> Hashable:
    """Returns what is the same for any two stretches that have the same figures."""
    return leg.obstacle and leg.obstacle.name, leg.road


def short_name(name: str) -> str:
    """Returns a name that fits the head of a column, or nothing. A very long one ends in a title, and not a surname.

    >>> short_name("Dov Marrow"), short_name("Vex"), short_name("Unit 7"), short_name("Featherstonehaugh")
    ('Marrow', 'Vex', 'Unit 7', '')
    """
    words = name.split()
    ends_in_a_title = len(words) > 4 and fold(words[0]) != "the"
    surname = (words[0] if ends_in_a_title else words[-1]).strip("“”\"'()")
    if surname.replace("-", "").replace("’", "").isalpha() and 2 < len(surname) <= LONGEST_SHORT_NAME:
        return surname
    for shorter in (name, words[0]):
        if len(shorter) <= LONGEST_SHORT_NAME and fold(shorter) != "the":
            return shorter
    return ""


def sum_words(terms: list[Term]) -> str:
    """Such as ``Handling 55, Traits +10``."""
    (skill, rating), *others = terms
    return ", ".join([f"{skill} {rating}", *(f"{name} {signed(amount)}" for name, amount in others)])
