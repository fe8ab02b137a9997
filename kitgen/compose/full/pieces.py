"""What a full or a source kit prints."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from kitgen.chase.figures import Figures
from kitgen.compose.full import crews, tracker
from kitgen.pieces.blocks import Block, Text
from kitgen.pieces.faces import Card, Deck, Sheet
from kitgen.pieces.page_blocks import FigureTable
from kitgen.pieces.play_blocks import TwistStrip
from kitgen.pieces.words import bold, icon
from kitgen.rules.cast import Leg
from kitgen.rules.effects import effect_on_both, find_twist
from kitgen.rules.kit import AnyKit
from kitgen.rules.obstacle import Obstacle, RoadName
from kitgen.rules.seats import Seat, obstacle_job, seats_in_play
from kitgen.systems import system_of


class FullPieces:
    def __init__(self, kit: AnyKit) -> None:
        self.kit = kit
        self.figures = system_of(kit).figures(kit)
        self.say = self.figures.say
        entrants = self.figures.cast.entrants
        self.opponent = next(entrant for entrant in entrants if entrant.actor.side != kit.players)
        """The lead vehicle of the side that the GM runs."""

    def _ids_of(self, name: str) -> list[str]:
        return [entrant.actor.id for entrant in self.figures.cast.entrants if entrant.vehicle.name == name]

    def vehicle_card(self, name: str) -> Card:
        ids = self._ids_of(name)
        return self.figures.vehicle_card(name, ids[0] if len(ids) == 1 else "")

    def vehicles(self) -> Deck:
        """A vehicle that is in the chase more than once gets a numbered card for each."""
        names = [vehicle.name for vehicle in self.kit.vehicles]
        cards = tuple(self.figures.vehicle_card(name, each) for name in names for each in self._ids_of(name) or [""])
        blank = self.say.card("blank_runner" if self.kit.on_foot else "blank_vehicle")
        if self.kit.on_foot:
            return Deck("Runners", (*cards, blank, blank), blank)
        return Deck("Vehicles", cards, blank)

    def obstacle_rules(self, obstacle: Obstacle) -> tuple[Block, ...]:
        figures = self.figures
        if obstacle.travel == "foot" and figures.afoot:
            figures = figures.afoot
        return (
            FigureTable("", ("",), figures.ways(obstacle)),
            *self._twist(obstacle, figures),
            *self._passengers_line(obstacle, figures),
            Text(figures.say.words("obstacle_notes", card=obstacle), "note"),
        )

    def _twist(self, obstacle: Obstacle, figures: Figures) -> Iterator[TwistStrip]:
        found = find_twist(obstacle.twist, self.kit.rules.twists)
        if not found:
            return
        name, twist = found
        both = {way: effect_on_both(twist, way) for way in ("bold", "careful")}
        rule = figures.say.text("twist", twist=twist, both=both)
        yield TwistStrip(twist.icon, name, obstacle.twist_text, rule)

    @cached_property
    def _seats_in_play(self) -> Mapping[str, Seat]:
        taken = [
            (entrant.actor.side, passenger.seat)
            for entrant in self.figures.cast.entrants
            for passenger in self.figures.people(entrant.actor.id)[1:]
        ]
        return seats_in_play(self.kit.rules.seats or {}, taken, self.kit.players)

    def _passengers_line(self, obstacle: Obstacle, figures: Figures) -> Iterator[Text]:
        """Yields the card's own words for how somebody helps, if anybody can."""
        seat, job_name, job = obstacle_job(self._seats_in_play) or ("", "", None)
        if label := figures.say.text("helper", seat=seat, job_name=job_name, job=job):
            yield Text((icon("eye"), bold(f" {label}:"), f" {obstacle.passenger}"))

    def extra_decks(self) -> Mapping[str, tuple[Deck, ...]]:
        decks = dict(self.figures.extra_decks())
        cards = crews.crew_cards(self.kit, self.figures)
        cards += [card for deck in decks.pop("seats", ()) for card in deck.cards]
        return {"seats": (Deck("Seats", tuple(cards)),), **decks} if cards else decks

    def tracker(self) -> tuple[Sheet, ...]:
        return tracker.sheets(self.kit, self.figures)

    def dashboards(self) -> tuple[Sheet, ...]:
        """A mat for each vehicle or runner that starts the chase, and for each runner of a getaway."""
        mats = crews.mats(self.kit, self.figures)
        if self.figures.afoot:
            mats += crews.mats(self.kit, self.figures.afoot)
        return mats

    def road_note(self, road: RoadName) -> str:
        return self.say.text("road_note", road=road)

    def conditions_note(self) -> str:
        return self.say.text("conditions_note")

    def favours(self, leg: Leg) -> str:
        return self.figures.favours(leg)

    def fork_advice(self, ways: Sequence[Leg]) -> list[str]:
        picks = self.figures.fork_picks(ways, self.opponent.actor.side)
        advice = []
        for branch in range(len(ways)):
            gaps = [gap for gap, pick in enumerate(picks) if pick == branch]
            if len(gaps) == len(picks):
                advice.append("always")
            else:
                advice.append(self.say.text("fork_gaps", gaps=gaps, runs=_runs(gaps)) if gaps else "never")
        return advice


def _runs(numbers: Sequence[int]) -> list[str]:
    """Returns rising numbers with neighbours joined up.

    >>> _runs([0, 1, 2, 6])
    ['0–2', '6']
    """
    firsts = [number for number in numbers if number - 1 not in numbers]
    lasts = [number for number in numbers if number + 1 not in numbers]
    return [str(first) if first == last else f"{first}–{last}" for first, last in zip(firsts, lasts, strict=True)]
