"""The box's cards, its board, and the GM's page of tables."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from kitgen.art.illustrations import Scene
from kitgen.chase.box import DEAL, PLAIN_STREET, AnyDice, BoxContest
from kitgen.chase.contest import PURSUER, QUARRY
from kitgen.chase.rule_words import hazard_words, table_words
from kitgen.chase.tactics import TABLE_DIE, QuickPolicy
from kitgen.compose.quick.board import damage_boxes, gap_track, rule_blocks
from kitgen.compose.quick.pieces import card_rules
from kitgen.dice.percentile import Percentile
from kitgen.dice.plain import Under
from kitgen.generate.box import BoxCard
from kitgen.levels import quick_game, starts_of
from kitgen.own_files import built_in_yaml
from kitgen.pieces.blocks import Blanks, Block, Box, Columns, Picture, Steps, Table, Text
from kitgen.pieces.faces import Back, Card, Deck, Sheet
from kitgen.pieces.page_blocks import Feature, Notes, Point
from kitgen.pieces.words import GLUE, Words, bold, heavy, joined, run_on, signed
from kitgen.playtest.box import BoxOdds
from kitgen.rules.kit import Rulebook
from kitgen.rules.vehicle import Vehicle
from kitgen.systems import system_of

TITLE = "Chase box"
DIFFICULTIES = {2: "very easy", 1: "easy", 0: "normal", -1: "hard", -2: "very hard"}
"""By notches from the careful way through a minor card."""


class BoxPieces:
    def __init__(
        self, book: Rulebook[Any, Any], cards: Sequence[BoxCard], vehicles: Sequence[Vehicle], in_words: bool
    ) -> None:
        """`in_words` prints difficulties that suit any game, in place of the rulebook's modifiers."""
        self._book = book
        self._cards = cards
        self._vehicles = vehicles
        self._in_words = in_words
        self._words = built_in_yaml("content", "box.yaml")
        self._contest = BoxContest(book, quick_game(book), starts_of(book)[0])
        if in_words:
            self._contest.mechanic = AnyDice(self._contest.rules.notch)
        self.game = "For any game" if in_words else system_of(book).title
        self.cover = Scene(cards[-1].view)

    def _cell(self, modifier: int) -> tuple[str, str]:
        rules = self._contest.rules
        if self._in_words:
            return DIFFICULTIES[max(-2, min(2, round((modifier - rules.ease) / rules.notch)))].upper(), ""
        return signed(modifier), self._contest.mechanic.amount(modifier).partition(GLUE)[2]

    def _card(self, card: BoxCard, picture: bytes | None) -> Card:
        obstacle, leg, view = card
        contest = self._contest
        hazard = contest.figures(leg).hazard
        modifier = contest.modifier(leg)
        table, *ideas = card_rules(contest.rules, obstacle, hazard, ("",), lambda bonus: [self._cell(modifier + bonus)])
        traits = []
        for label, named in (("Good for", obstacle.helps), ("Bad for", obstacle.hinders)):
            if driven := [trait for trait in named if any(vehicle.has(trait) for vehicle in self._vehicles)]:
                traits.append((label, ", ".join(driven)))
        traits_line = run_on((bold(f"{label} "), f"{names}.") for label, names in traits)
        sign = [f"{obstacle.sign.rstrip('.')}."] if obstacle.sign else []
        tag = "Finale" if obstacle.finale else leg.label
        back = Back(
            title=tag if obstacle.finale else hazard_words(hazard),
            caption=hazard_words(hazard) if obstacle.finale else tag,
            icon="flag-checkered" if obstacle.finale else "alert",
            accent="map" if obstacle.finale else "obstacle",
            sign="\n".join([*sign, *(f"{label} {names}." for label, names in traits)]),
            art=_empty_road(card),
        )
        blocks = (Text(obstacle.text, "story"), table, Text(traits_line), *ideas)
        face = Card(obstacle.name, tag, back.accent, view.icon, blocks, back, kind="stretch", art=Scene(view), tag=tag)
        return replace(face, picture=picture)

    def deck(self, pictures: Mapping[str, bytes]) -> Deck:
        return Deck("Cards", tuple(self._card(card, pictures.get(card.obstacle.picture)) for card in self._cards))

    def _side(self, side: int) -> tuple[Block, ...]:
        track = damage_boxes(self._contest, side, size=6.6)
        boxes = list(track.boxes)
        if self._contest.rules.damage:
            # Every vehicle has the same boxes, so none of them is armour.
            counted = zip(range(len(boxes), 1, -1), boxes, strict=False)
            boxes[:-1] = [Box("" if left % 2 else str(left), box.shade) for left, box in counted]
        track = replace(track, boxes=tuple(boxes), key=tuple(entry for entry in track.key if not entry[0].icon))
        actor = self._contest.drivers[side].actor
        return (
            Feature(actor.name, "", side=actor.side),
            track,
            Blanks(("Driver", "Rating")),
            Blanks(("Vehicle",)),
            Blanks(("Traits",)),
        )

    def _figure_rule(self) -> str:
        mechanic = self._contest.mechanic
        good, bad = (mechanic.amount(sign * self._contest.rules.notch) for sign in (1, -1))
        traits = f"{good} if the card is good for any of your vehicle’s traits, and {bad} if it is bad for any."
        if self._in_words:
            return (
                f"It is your rating at the card’s difficulty: {joined(DIFFICULTIES.values(), 'or')}. Make it {traits} "
                "Normal is a test that an able driver passes three times in four, and a helper starts there. Each word "
                "is 1 step: 10%, 2 on a d20, 1 on 2d6, or one die of a pool."
            )
        words = f"It is your rating plus the card’s modifier. Take {traits}"
        if isinstance(mechanic, Percentile | Under):
            words += f" A roll over {mechanic.most} always fails."
        if mechanic.skill_word == "pool":
            words += " Always roll at least one die."
        if isinstance(mechanic, Percentile):
            words += f" Sp is your figure ÷{GLUE}{mechanic.special_divisor}, rounded."
        return words

    def board(self) -> Sheet:
        roads = map(_empty_road, self._cards)
        deal: list[tuple[Block, ...]] = []
        for count in DEAL[:-1]:
            pictures = [Picture(next(roads), 12 / count, grow=1, framed=True) for _ in range(count)]
            deal.append((Text((heavy("A FORK OF TWO" if count > 1 else "A CARD"),)), *pictures))
        each = system_of(self._book).round_word
        how = f"Lay the cards out like this. Each {each}, reveal one card from the next column."
        blocks = (
            Text((bold("The deal. "), how)),
            Columns((*deal, (Text((heavy("THE FINALE"),)), Picture(self.cover, 12, grow=1, framed=True)))),
            gap_track(self._book, self._contest, height=18),
            Columns((self._side(PURSUER), self._side(QUARRY))),
            Notes((Point("Your figure", self._figure_rule()),)),
            *rule_blocks(self._book, self._contest),
        )
        return Sheet("The chase", f"{TITLE} · for the players", blocks)

    def tactics(self) -> str:
        """Returns the one sentence that the playtest's opponent keeps to."""
        contest = self._contest
        policy = QuickPolicy(contest, [[PLAIN_STREET]])
        damage = contest.figures(PLAIN_STREET).hazard.damage
        fork = f"at a fork pick what suits your traits, or else the {'lower damage' if damage else 'higher Danger'}"
        if contest.rules.blind:
            hands = [contest.rules.moves[name].hand for name in policy.table]
            return f"Roll a hidden d{TABLE_DIE} for each throw ({table_words(hands)}), and {fork}."
        until = f"Until your box{GLUE}{contest.habit((), ()).least} is crossed off"
        return f"{until}, go {policy.bold} on the finale and on cards of {damage} or less, and {fork}."

    def dealing(self, has_backs: bool) -> str:
        """Without backs a fork has no signs, so its cards are shown."""
        words = (
            "Shuffle the finales as one pile, and the rest as another. Deal face down: a card, a fork of two, a card, "
        )
        fork = "A fork is picked by its backs" if has_backs else "Turn up both cards to pick a fork"
        return f"{words}a fork of two and a finale. {fork}, and the other card is put away."

    def _setting_up(self, odds: BoxOdds, has_backs: bool) -> Steps:
        contest = self._contest
        skill = self._words["ratings"].get(self._book.system, f"their {contest.rating_name}")
        theirs = "the driver’s"
        if self._in_words:
            skill = "their skill at driving"
            theirs += ", with every test"
        yours = f"{theirs} {contest.mechanic.amount(odds.handicap)}" if odds.handicap else "the same"
        steps = (
            "Pick a hook, a route and an opponent, or roll a d12 for each. You play the opponent: the culprit, or "
            "their hired driver.",
            f"Fill in the board in pencil. One player drives, and the rest help. The driver’s rating is {skill}. "
            f"Your rating is {yours}, but you get no help. Each side rolls or picks a vehicle, and only its traits "
            "count.",
            self.dealing(has_backs),
            f"Find {contest.mechanic.dice_needed} and a coin, which goes on Start. Read out the hook, and follow the "
            "board. Cut from card to card as a film does. When it ends, use your usual rules for injuries and fights.",
        )
        return Steps(steps)

    def tables(self, odds: BoxOdds, has_backs: bool) -> Sheet:
        world = self._words["worlds"][self._book.world]
        named = sorted({trait for card in self._cards for trait in (*card.obstacle.helps, *card.obstacle.hinders)})
        vehicles = [((bold(f"{each.name}. "), ", ".join(filter(each.has, named))),) for each in self._vehicles]
        hooks = [(hook, side) for each in world["hooks"] for side, hook in each.items()]
        routes = [(each["start"], each["exit"]) for each in world["places"]]
        opponents = [((bold(f"{each['name']}. "), each["line"]),) for each in world["opponents"]]
        route = _rolled(("Route from", "To"), routes)
        half = len(routes) // 2
        normal = self._contest.rating + self._contest.rules.ease
        result = f"{odds} They used a d100 and ratings of {normal}." if self._in_words else str(odds)
        blocks = (
            self._setting_up(odds, has_backs),
            Notes((Point("Your tactics", self.tactics()), Point("How it will go", result))),
            _rolled(("Hook", "Players"), hooks),
            Columns(((_rolled(("Opponent",), opponents),), (_rolled(("Vehicle and traits",), vehicles),)), (2.2, 1)),
            Columns(tuple((replace(route, rows=rows),) for rows in (route.rows[:half], route.rows[half:]))),
        )
        return Sheet("A chase in a minute", f"{TITLE} · for the GM", blocks)


def _empty_road(card: BoxCard) -> Scene:
    return Scene(card.view._replace(subject="", icon="", beside=(), take=0))


def _rolled(head: tuple[str, ...], rows: Sequence[tuple[Words, ...]]) -> Table:
    numbered = tuple(((bold(f"{face}{GLUE}"),), *row) for face, row in enumerate(rows, 1))
    return Table((f"d{len(rows)}{GLUE}", *head), numbered, align="r")
