"""What a quick kit prints under the names that every kit has: its cards, its map's key and its tracker."""

from collections.abc import Callable, Mapping, Sequence

from msgspec.structs import replace

from kitgen.chase.contest import PURSUER, QUARRY
from kitgen.chase.game import Hazard
from kitgen.chase.rule_words import hazard_words
from kitgen.chase.tactics import best_way
from kitgen.compose.decks import obstacle_decks, on_side
from kitgen.compose.quick.board import tracker
from kitgen.levels import contest_of
from kitgen.pieces.blocks import Block, Stats, Text
from kitgen.pieces.faces import Back, Card, Deck, Sheet
from kitgen.pieces.page_blocks import FigureRow, FigureTable
from kitgen.pieces.words import bold, capital, icon, joined, sentence
from kitgen.rules.cast import Leg
from kitgen.rules.kit import AnyKit
from kitgen.rules.obstacle import DealtObstacle, Obstacle, RoadName
from kitgen.rules.quick import QuickTables
from kitgen.systems import system_of


def card_rules(
    rules: QuickTables,
    obstacle: Obstacle,
    hazard: Hazard,
    drivers: tuple[str, ...],
    cells: Callable[[int], Sequence[tuple[str, str]]],
) -> tuple[Block, ...]:
    """Returns all that goes under a card's story. `cells` gives each figure and its small print, for a move's bonus."""

    def row(label: str, words: str, bonus: int, lit: bool) -> FigureRow:
        figures, small_print = zip(*cells(bonus), strict=True)
        return FigureRow(label, sentence(words), figures, small_print, lit)

    helping = Text((icon("hand-back-left"), bold(" Help: "), obstacle.passenger))
    if not rules.blind:
        rows = tuple(
            row(name, obstacle.bold if move.damage else obstacle.careful, move.bonus, lit=move.damage)
            for name, move in rules.moves.items()
        )
        return FigureTable((bold(f"Damage {hazard.damage}"),), drivers, rows), helping
    crash = f"Crash: {hazard.crash} lethal dice to all aboard." if hazard.danger else "Nobody can botch."
    careful = obstacle.careful[:1].lower() + obstacle.careful[1:]
    stunt = Text((icon("star"), bold(" Stunt: "), f"{obstacle.bold.rstrip('.')}, or {careful.rstrip('.')}."))
    return FigureTable("", drivers, (row(hazard_words(hazard), crash, bonus=0, lit=True),)), stunt, helping


class QuickPieces:
    def __init__(self, kit: AnyKit) -> None:
        self.kit = kit
        self.contest = contest_of(kit)

    def _leg(self, obstacle: Obstacle) -> Leg:
        card = obstacle if isinstance(obstacle, DealtObstacle) else DealtObstacle(**dict(obstacle), number=0)
        road = self.kit.road_of(card)
        return Leg(road, self.kit.map.roads[road].terrain, card)

    def obstacle_rules(self, obstacle: Obstacle) -> tuple[Block, ...]:
        contest = self.contest
        card = contest.figures(self._leg(obstacle))
        names = [driver.name.removeprefix("the ") for driver in contest.drivers]

        def cells(bonus: int) -> list[tuple[str, str]]:
            return [contest.mechanic.printed(figure + bonus) for figure in card.figures]

        return card_rules(contest.rules, obstacle, card.hazard, tuple(names), cells)

    def vehicles(self) -> Deck:
        cards = tuple(self.vehicle_card(vehicle.name) for vehicle in self.kit.vehicles)
        return Deck("Runners" if self.kit.on_foot else "Vehicles", cards)

    def vehicle_card(self, name: str) -> Card:
        kit = self.kit
        vehicle = kit.vehicle(name)
        stats = self.contest.game.stat_line(vehicle)
        emblem = vehicle.icon or ("run" if kit.on_foot else "car-side")
        return Card(
            title=name,
            kicker="",
            accent="vehicle",
            icon=emblem,
            blocks=(Stats(stats.figures), Text(stats.words), Text(vehicle.notes, "story")),
            back=Back("Runner" if kit.on_foot else "Vehicle", system_of(kit).title, emblem, "vehicle"),
            picture=kit.pictures.get(vehicle.picture),
            kind="portrait",
            art=stats.art,
        )

    def sheet_of_cards(self) -> Deck:
        """Returns the route's cards in order, and the two vehicles if the sheet has room for them."""
        on_the_map = self.kit.changed(deck=tuple(self.kit.site_cards))
        vehicles = (self._tonights_vehicle(PURSUER), self._tonights_vehicle(QUARRY))
        return Deck("Cards", obstacle_decks(on_the_map, self)[0].cards, spares=vehicles)

    def _tonights_vehicle(self, side: int) -> Card:
        """Its traits are counted into the figures, so it says what else is."""
        contest = self.contest
        driver = contest.drivers[side]
        card = self.vehicle_card(driver.entrant.vehicle.name)
        stats = Stats(contest.game.stat_line(driver.entrant.vehicle, driver.entrant.crew.damage).figures)
        story = card.blocks[-1]
        edges = [f"{name.lower()} {contest.mechanic.amount(amount)}" for name, amount in contest.edges(side)]
        if driver.entrant.crew.damage:
            edges.insert(0, "its damage")
        counted_in = Text(f"These are counted in, with {joined(edges)}." if edges else "These are counted in.", "note")
        card = on_side(replace(card, blocks=(stats, counted_in, story)), driver.actor.side, self.kit)
        return replace(card, tag=driver.name.removeprefix("the "))

    def extra_decks(self) -> Mapping[str, tuple[Deck, ...]]:
        return {}

    def tracker(self) -> tuple[Sheet, ...]:
        return (tracker(self.kit, self.contest),)

    def road_note(self, road: RoadName) -> str:
        leg = Leg(road, self.kit.map.roads[road].terrain)
        hazard = self.contest.game.hazard(self.contest.entrants, leg)
        return hazard_words(hazard) if hazard.damage else f"{hazard_words(hazard)}, or as the card says"

    def favours(self, leg: Leg) -> str:
        return ""  # It depends on the card, and the forks say.

    def conditions_note(self) -> str:
        contest = self.contest
        amounts = [contest.tonight(side) for side in (PURSUER, QUARRY)]
        if not any(amounts):
            return ""
        said = [
            f"{contest.mechanic.amount(amount)} for {driver.name}"
            for amount, driver in zip(amounts, contest.drivers, strict=True)
            if amount
        ]
        if amounts[PURSUER] == amounts[QUARRY]:
            said = [f"{contest.mechanic.amount(amounts[PURSUER])} for both"]
        return capital(f"that is {joined(said)}, which the cards count in.")

    def fork_advice(self, ways: Sequence[Leg]) -> list[str]:
        picked = best_way(self.contest, self.contest.opponent, ways)
        return ["always" if index == picked else "never" for index in range(len(ways))]
