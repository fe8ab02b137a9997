"""The box's cards, its board, and the GM's page of tables."""

from collections.abc import Sequence
from typing import Any

import yaml
from msgspec.structs import replace

from kitgen.art.illustrations import Scene
from kitgen.chase.box import DEAL, PLAIN_STREET, BoxContest
from kitgen.chase.contest import PURSUER, QUARRY
from kitgen.chase.rule_words import hazard_words, table_words
from kitgen.chase.tactics import TABLE_DIE, QuickPolicy
from kitgen.compose.quick.board import damage_track, gap_track, rule_blocks
from kitgen.compose.quick.pieces import card_rules
from kitgen.dice.percentile import Percentile
from kitgen.generate.box import BoxCard
from kitgen.levels import quick_game, starts_of
from kitgen.library.readers.files import built_in
from kitgen.pieces.blocks import Blanks, Block, Columns, Heading, Picture, Space, Steps, Table, Text, Track
from kitgen.pieces.faces import Back, Card, Deck, Sheet
from kitgen.pieces.quick_blocks import DamageBox, Notes, Point
from kitgen.pieces.words import GLUE, Words, bold, joined, run_on, signed
from kitgen.playtest.box import BoxOdds
from kitgen.rules.kit import Rulebook
from kitgen.rules.vehicle import Vehicle
from kitgen.systems import system_of

TITLE = "Chase box"


class BoxPieces:
    def __init__(self, book: Rulebook[Any, Any], cards: Sequence[BoxCard], vehicles: Sequence[Vehicle]) -> None:
        self.book = book
        self.cards = cards
        self.vehicles = vehicles
        self.contest = BoxContest(book, quick_game(book), starts_of(book)[0])
        self.game = system_of(book).title
        self.cover = Scene(cards[-1].view)
        mechanic = self.contest.mechanic
        mechanic.contest_rule = mechanic.contest_rule.replace("the card’s dice", "their figure in dice")
        self._words = yaml.safe_load((built_in("content") / "box.yaml").read_bytes())

    def _traits(self, traits: Sequence[str]) -> str:
        """Only those that a vehicle of the box has."""
        return ", ".join(trait for trait in traits if any(vehicle.has(trait) for vehicle in self.vehicles))

    def _cell(self, modifier: int) -> tuple[str, str]:
        unit = self.contest.mechanic.amount(modifier).partition(GLUE)[2]
        return signed(modifier), unit

    def _card(self, card: BoxCard) -> Card:
        obstacle, leg, view = card
        contest = self.contest
        hazard = contest.figures(leg).hazard
        rules = card_rules(
            contest.rules, obstacle, hazard, ("",), lambda bonus: [self._cell(contest.modifier(leg) + bonus)]
        )
        named = (("Good for", self._traits(obstacle.helps)), ("Bad for", self._traits(obstacle.hinders)))
        traits = [(label, words) for label, words in named if words]
        traits_line = run_on((bold(f"{label} "), f"{words}.") for label, words in traits)
        sign = [f"{obstacle.sign.rstrip('.')}."] if obstacle.sign else []
        back = Back(
            title="Finale" if obstacle.finale else leg.label,
            caption=hazard_words(hazard),
            icon="flag-checkered" if obstacle.finale else "alert",
            accent="map" if obstacle.finale else "obstacle",
            sign="\n".join([*sign, *(f"{label} {words}." for label, words in traits)]),
            art=Scene(view._replace(subject="", icon="", beside=(), take=0)),
        )
        tag = "Finale" if obstacle.finale else leg.label
        return Card(
            title=obstacle.name,
            kicker=tag,
            accent=back.accent,
            icon=view.icon,
            blocks=(Text(obstacle.text, "story"), rules[0], Text(traits_line), *rules[1:]),
            back=back,
            picture=None,
            kind="stretch",
            art=Scene(view),
            tag=tag,
        )

    def deck(self, pictures: Any) -> Deck:
        cards = (replace(self._card(card), picture=pictures.get(card.obstacle.picture)) for card in self.cards)
        return Deck("Cards", tuple(cards))

    def _side(self, side: int) -> tuple[Block, ...]:
        track = damage_track(self.contest, side, box_size=6.6)
        # Every vehicle has the same boxes, so none of them is armour.
        boxes = list(track.boxes)
        if self.contest.rules.damage:
            for index, box in enumerate(boxes[:-1]):
                left = len(boxes) - index
                boxes[index] = DamageBox(" " if left % 2 else str(left), box.shade)
        key = tuple(entry for entry in track.key if entry[0].label)
        track = replace(track, boxes=tuple(boxes), key=key, art=None)
        return track, Blanks(("Driver", "Rating")), Blanks(("Vehicle",)), Blanks(("Traits",))

    def _figure_rule(self) -> Point:
        mechanic = self.contest.mechanic
        notch = self.contest.rules.notch
        words = (
            f"Add the card’s number to your rating. Take {mechanic.amount(notch)} if it is good for any of your "
            f"vehicle’s traits, and {mechanic.amount(-notch)} if it is bad for any."
        )
        if isinstance(mechanic, Percentile):
            words += f" Sp is your figure ÷{GLUE}{mechanic.special_divisor}. A roll over {mechanic.most} always fails."
        return Point("Your figure", words)

    def board(self) -> Sheet:
        rounds = [(Space("Fork"), Space("Fork")) if count > 1 else (Space("Card"),) for count in DEAL[:-1]]
        rounds.append((Space("Finale"),))
        deal = Columns(tuple((Track(spaces, height=16 / len(spaces), per_row=1),) for spaces in rounds))
        blocks = (
            Picture(Scene(self.cards[0].view._replace(subject="", icon="")), height=14, grow=1),
            Heading("The deal", remark="Lay the cards out like this beside the board, and play from the left."),
            deal,
            gap_track(self.book, self.contest, height=18),
            Columns((self._side(PURSUER), self._side(QUARRY))),
            Notes((self._figure_rule(),)),
            *rule_blocks(self.book, self.contest),
        )
        return Sheet("The chase", f"{TITLE} · for the players", blocks)

    def tactics(self) -> str:
        """Returns the one sentence that the playtest's opponent keeps to."""
        contest = self.contest
        policy = QuickPolicy(contest, [[PLAIN_STREET]])
        street = contest.figures(PLAIN_STREET).hazard
        fork = (
            f"take the fork that is better for your vehicle, or else has less {'damage' if street.damage else 'Danger'}"
        )
        if contest.rules.blind:
            hands = [contest.rules.moves[name].hand for name in policy.table]
            return f"Roll a hidden d{TABLE_DIE} for each throw ({table_words(hands)}), and {fork}."
        return (
            f"Go {policy.bold} on cards of {street.damage} or less and on the finale, until box{GLUE}"
            f"{contest.habit((), ()).least} is crossed off, and {fork}."
        )

    def dealing(self, has_backs: bool) -> str:
        """Without backs a fork has no signs, so its cards are shown."""
        words = (
            f"Shuffle the finales and the other cards apart. Deal a card, a fork of two, a card, a fork and a finale"
        )
        if has_backs:
            return f"{words}, all face down. A fork is picked by its backs, and its other card is put away."
        return f"{words}, all face down. Turn up both of a fork’s cards to pick one, and put the other away."

    def _setting_up(self, odds: BoxOdds, has_backs: bool) -> Steps:
        contest = self.contest
        rating = self._words["ratings"].get(self.book.system, contest.rating_name)
        amount = contest.mechanic.amount
        steps = (
            "Roll or pick from each table. The hook tells you who chases: you play the other side from the players.",
            f"Fill in the board in pencil. One player drives, and their rating is {rating} (usually about "
            f"{contest.rating}). Yours is theirs {amount(odds.handicap)}, since they have help. Each side picks a vehicle.",
            self.dealing(has_backs),
            f"Find {contest.mechanic.dice_needed} and a coin, which goes on Start. Read out the hook, and follow the "
            "board. Each card is a cut to a later moment, so skip the streets between.",
        )
        return Steps(steps)

    def tables(self, odds: BoxOdds, has_backs: bool) -> Sheet:
        world = self._words["worlds"][self.book.world]
        named = [trait for card in self.cards for trait in (*card.obstacle.helps, *card.obstacle.hinders)]
        vehicles = [(each.name, ", ".join(sorted(set(filter(each.has, named))))) for each in self.vehicles]
        opponents = [((bold(f"{each['name']}. "), each["line"]),) for each in world["opponents"]]
        places = [(each["start"], each["exit"]) for each in world["places"]]
        blocks = (
            self._setting_up(odds, has_backs),
            Notes((Point("Your tactics", self.tactics()), Point("How it will go", str(odds)))),
            _rolled(("Hook",), [(hook,) for hook in world["hooks"]]),
            Columns(
                ((_rolled(("Opponent",), opponents),), (_rolled(("It starts at", "The quarry runs for"), places),)),
                (1.3, 1),
            ),
            _rolled(("Vehicle", "Traits"), vehicles),
        )
        return Sheet("A chase in a minute", f"{TITLE} · for the GM", blocks)


def _rolled(head: tuple[str, ...], rows: Sequence[tuple[Words, ...]]) -> Table:
    numbered = tuple(((bold(str(face)),), *row) for face, row in enumerate(rows, 1))
    return Table((f"d{len(rows)}", *head), numbered, align="r")
