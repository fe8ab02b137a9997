"""The quick rules as sentences, written from a game's data. The board, the reference and the booklet print them."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from kitgen.chase.contest import PURSUER, QUARRY, Contest
from kitgen.chase.game import Hazard
from kitgen.chase.round import finale_edges
from kitgen.pieces.words import GLUE, capital, counted, joined
from kitgen.rules.cast import Leg
from kitgen.rules.quick import Move, QuickTables


class Rule(NamedTuple):
    title: str
    words: str


def at_space(rules: QuickTables, index: int) -> str:
    """Such as ``Close`` or ``Lead 6``."""
    space = rules.gap.spaces[index]
    return f"{rules.gap.name}{GLUE}{space}" if space.isdecimal() else space


def help_words(contest: Contest) -> str:
    bonus = contest.rules.help_bonus
    return contest.mechanic.amount(bonus) if bonus else "Advantage"


def hazard_words(hazard: Hazard) -> str:
    return f"{hazard.damage} damage" if hazard.damage else f"Danger {hazard.danger}"


def branch_words(contest: Contest, way: Leg, ways: Sequence[Leg]) -> str:
    """What a driver can tell of one of a fork's branches: how hard it hits, and whom it suits."""
    card = contest.figures(way)
    words = hazard_words(card.hazard)
    edge = card.lead * len(ways) - sum(contest.figures(each).lead for each in ways)
    if not edge:
        return words
    return f"{words}, better for {contest.drivers[PURSUER if edge > 0 else QUARRY].name}"


def move_effects(contest: Contest, move: Move, round_word: str) -> str:
    """What a win with a blind move does, and anything that it costs."""
    amount = contest.mechanic.amount
    words = f"Pull the coin {move.gain} your way"
    if move.next_bonus:
        words += f", and take {amount(move.next_bonus)} next {round_word}"
    if move.rival_next_bonus:
        words += f", and your rival has {amount(move.rival_next_bonus)} next {round_word}"
    words += "."
    if move.bonus:
        words += f" It rolls at {amount(move.bonus)}."
    if move.damage:
        words += " It always takes damage."
    return words


class RuleWords:
    def __init__(self, contest: Contest, round_word: str, names: tuple[str, str] | None = None) -> None:
        """`names` stand for the drivers, on a page that is not about tonight's."""
        self._contest = contest
        self._rules = contest.rules
        self._mechanic = contest.mechanic
        self._round = round_word
        self._names = names or (contest.drivers[PURSUER].name, contest.drivers[QUARRY].name)
        self._driver = "runner" if contest.setting.on_foot else "driver"
        self._wreck_word = "fall" if contest.setting.on_foot else "wreck"
        self._costly = joined((name for name, move in contest.rules.moves.items() if move.damage), "or")

    def steps(self) -> list[Rule]:
        fork = f"At a fork, the last roll’s winner picks the way, or {self._names[QUARRY]} if nobody won."
        if self._mechanic.ties_to_players:
            fork = "At a fork, the last roll’s winner picks the way."
        helping = (
            f"One other player says how they help, and rolls any {self._mechanic.skill_word} that fits. "
            f"{self._mechanic.pass_rule} gives their {self._driver} {help_words(self._contest)}. Take turns."
        )
        contest_rule = self._mechanic.contest_rule.replace("driver", self._driver)
        rolling = f"{contest_rule} {self._winning()}"
        if most := self._contest.game.most_stunt:
            rolling += f" The players’ driver may add a stunt’s 1 to {most} dice, and Willpower’s success."
        steps = [
            Rule("Read", f"Read the next card. {fork}"),
            self._choosing(),
            Rule("Help", helping),
            Rule("Roll", rolling),
        ]
        if self._rules.damage:
            went = f"you went {self._costly}, or if " if self._costly else ""
            harm = (
                f"Roll the card’s damage, once, if {went}the coin is at your rival’s end and is pulled again. "
                "Cross off that many boxes."
            )
            if not self._contest.setting.on_foot:
                harm += f" The shade you reach lowers your figure{self._mechanic.figure_warning}."
            steps.append(Rule("Damage", harm))
        return steps

    def _choosing(self) -> Rule:
        moves = self._rules.moves
        if self._rules.blind:
            hands = joined((move.hand for move in moves.values()), "or")
            bonus = self._mechanic.amount(self._rules.beating_bonus)
            return Rule(
                "Throw", f"On three, both {self._driver}s throw {hands}. A throw that beats the other is {bonus}."
            )
        words = f"Each {self._driver} goes {joined(moves, 'or')}, {self._names[QUARRY]} first."
        if self._costly:
            words += f" {capital(self._costly)} rolls better, but costs damage."
        return Rule("Choose", words)

    def _winning(self) -> str:
        moves = self._rules.moves
        if self._rules.blind:
            return "Only a winner’s throw takes effect."
        if len({(move.gain, move.next_bonus, move.rival_next_bonus) for move in moves.values()}) == 1:
            first = next(iter(moves.values()))
            if not first.next_bonus and not first.rival_next_bonus:
                return f"The winner pulls the coin {_spaces(first.gain)} their way."
        plain = {name: move.model_copy(update={"bonus": 0, "damage": False}) for name, move in moves.items()}
        return " ".join(
            f"A {name} win: {move_effects(self._contest, move, self._round)}" for name, move in plain.items()
        )

    def throws(self) -> Mapping[str, Rule]:
        """Returns each blind move's hand, and what its win does."""
        if not self._rules.blind:
            return {}
        return {
            name: Rule(move.hand, move_effects(self._contest, move, self._round))
            for name, move in self._rules.moves.items()
        }

    def notes(self) -> list[Rule]:
        """Returns the rules that not every round needs."""
        notes = [self._anything_else(), *self._harms(), self._wreck()]
        if self._rules.finale == "edge" or not self._rules.help_bonus:
            notes.append(Rule("Advantage", self._mechanic.edge_rule))
        return [*notes, self._finale()]

    def _anything_else(self) -> Rule:
        ideas = "A tackle, shot or favour" if self._contest.setting.on_foot else "A leap, shot or favour"
        bonus = self._rules.gamble_bonus
        harder = f", at {self._mechanic.amount(bonus)}" if bonus else ""
        return Rule(
            "Anything else",
            f"{ideas}? Roll for it in place of Help{harder}. A pass pulls the coin {_spaces(self._rules.gamble)} "
            "your way, and a fail your rival’s. Narrate to fit.",
        )

    def _harms(self) -> Iterator[Rule]:
        if mishap := self._mechanic.mishap_rule:
            cost = "takes the card’s damage" if self._rules.damage else "crosses off a box"
            yield Rule(capital(self._mechanic.mishap_name), f"{mishap} loses the roll, and {cost}.")

    def _finale(self) -> Rule:
        catch = at_space(self._rules, self._contest.catch)
        if self._contest.catch:
            catch += " or less" if self._rules.gap.catch.isdecimal() else " or nearer"
        sooner = f"Only a {self._wreck_word} ends things sooner."
        if self._rules.finale == "double":
            return Rule(
                "The finale",
                f"The winner’s throw pulls twice as far, and then {catch} is a catch. {sooner}",
            )
        undecided = "" if self._mechanic.ties_to_players else f"If nobody wins, {catch} is a catch. "
        return Rule("The finale", f"Its winner wins the chase. {undecided}{sooner}")

    def space_note(self, index: int) -> str:
        """Returns what it means to begin the finale on one space of the gap."""
        edges = finale_edges(self._contest, index)
        if not any(edges):
            return ""
        ahead = edges.index(1)
        return f"Finale: Advantage for {self._names[ahead]}, Disadvantage for {self._names[1 - ahead]}."

    def _wreck(self) -> Rule:
        words = "Cross off your last box, and you lose. If both do, it is a catch."
        return Rule(f"A {self._wreck_word}", words)


def _spaces(count: int) -> str:
    return "one space" if count == 1 else counted(count, "space").replace(" ", GLUE)


def table_words(faces: list[str]) -> str:
    """Such as ``1–4 paper, 5–7 rock, 8–10 scissors``."""
    spans = []
    for name, alike in groupby(enumerate(faces, 1), key=lambda face: face[1]):
        numbers = [number for number, _ in alike]
        spans.append(f"{numbers[0]}–{numbers[-1]}{GLUE}{name}")
    return ", ".join(spans)
