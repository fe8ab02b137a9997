"""A quick kit's job sheet: the story, one sentence of tactics, the run and four endings."""

from kitgen.chase.contest import PURSUER, QUARRY, Contest
from kitgen.chase.rule_words import table_words
from kitgen.chase.tactics import TABLE_DIE, QuickPolicy, best_way
from kitgen.compose.endings import players_percent
from kitgen.compose.job_sheet import endings, how_it_will_go, under_the_banner, you_play
from kitgen.compose.map_notes import place_title
from kitgen.compose.quick.pieces import QuickPieces
from kitgen.engine.course import MapCourse
from kitgen.pieces.blocks import Block, Columns, Heading, Text
from kitgen.pieces.faces import JobSheet
from kitgen.pieces.page_blocks import Itinerary, Notes, Point, ReadAloud, Stop
from kitgen.pieces.words import GLUE, Words, bold, capital, joined, run_on
from kitgen.rules.cast import WRECKS, Leg
from kitgen.rules.kit import AnyKit, Playtest

SIZES = (11, 10.5, 10, 9.5, 9)
MANY_WRECKS = 0.2


def tactics(kit: AnyKit, contest: Contest) -> str:
    """Returns the one sentence that the playtest's opponent keeps to."""
    policy = QuickPolicy(contest, MapCourse(kit).rounds())
    if contest.rules.blind:
        hands = [contest.rules.moves[name].hand for name in policy.table]
        return f"Roll a hidden d{TABLE_DIE} for each throw: {table_words(hands)}."
    *earlier, _ = sorted(policy.habit.cards)
    cards = "the finale only"
    if earlier:
        cards = f"{'card' if len(earlier) == 1 else 'cards'}{GLUE}{joined([*map(str, earlier), 'the finale'])}"
    return f"Go {policy.bold} on {cards}, until box{GLUE}{policy.habit.least} is crossed off."


def _you_play(kit: AnyKit, contest: Contest) -> tuple[Block, ...]:
    opponent = contest.drivers[contest.opponent]
    return *you_play(kit, opponent.entrant, opponent.actor.name), Text((bold(tactics(kit, contest)),))


def _how_it_will_go(kit: AnyKit, contest: Contest, result: Playtest) -> tuple[Block, ...]:
    wins = players_percent(kit, result)
    ours = contest.drivers[contest.players]
    assumed = ["help" if ours.helpers else "no help"]
    if contest.game.most_stunt:
        person = ours.entrant.crew.driver
        assumed.append(f"stunts of {contest.mechanic.rated((person and person.stunt) or contest.rules.stunt)}")
    sentences = [
        f"With {joined(assumed)}, the players win {wins} in 100 simulated chases.",
    ]
    wrecks = sum(result.endings[ending] for ending in WRECKS)
    if wrecks >= MANY_WRECKS:
        sentences.append(f"{wrecks:.0%} end in a {'fall' if kit.on_foot else 'wreck'}.")
    if result.shortfall and result.target is not None:
        sentences.append(f"A catch rate of {result.target:.0%} was out of reach.")
    return how_it_will_go(kit, result, " ".join(sentences))


def _stop(kit: AnyKit, contest: Contest, leg: Leg, is_picked: bool) -> Stop:
    assert leg.obstacle is not None
    assert leg.road is not None
    words: Words = kit.map.place(leg.to).name
    if leg.forked:
        words = f"{kit.map.roads[leg.road].name}." if is_picked else kit.map.roads[leg.road].name
    if is_picked:
        words = run_on((words, (bold(f"{capital(contest.drivers[contest.opponent].name)}’s pick."),)))
    is_finale = leg.left == 1
    title = f"Finale: {leg.obstacle.name}" if is_finale else leg.obstacle.name
    return Stop(str(leg.obstacle.number), title, words, is_finale)


def _run(kit: AnyKit, contest: Contest) -> Itinerary:
    rounds = []
    for legs in MapCourse(kit).rounds():
        picked = best_way(contest, contest.opponent, legs) if len(legs) > 1 else None
        stops = [_stop(kit, contest, leg, index == picked) for index, leg in enumerate(legs)]
        rounds.append(tuple(sorted(stops, key=lambda stop: int(stop.number))))
    return Itinerary(tuple(rounds))


def _endings(kit: AnyKit, contest: Contest) -> tuple[Block, ...]:
    if kit.aftermath is None:
        return ()
    told = kit.aftermath
    crash, crashes = ("fall", "falls") if kit.on_foot else ("crash", "crashes")
    titles = ("Caught", "Escaped", f"{contest.drivers[contest.opponent].name} {crashes}", f"The players {crash}")
    return endings(zip(titles, (told.caught, told.escaped, told.wrecked, told.crashed), strict=True))


def _opening(kit: AnyKit, contest: Contest) -> ReadAloud:
    night = kit.conditions
    label = "Counted in:" if any(map(contest.tonight, (PURSUER, QUARRY))) else "Tonight:"
    aside = run_on(((bold(label),), f"{night.name}.", night.text))
    return ReadAloud("Read aloud", kit.hook or place_title(kit), aside)


def _setting_up(contest: Contest) -> Notes:
    driver = "runner" if contest.setting.on_foot else "driver"
    words = (
        f"Find {contest.mechanic.dice_needed}, a pencil and a coin. The players get the board. Their {driver} "
        "rolls the cards’ figures, not skills."
    )
    return Notes((Point("To set up", words),))


def job_sheet(kit: AnyKit, pieces: QuickPieces) -> JobSheet:
    contest = pieces.contest
    odds = _how_it_will_go(kit, contest, kit.playtest) if kit.playtest else ()
    sections = (
        (_opening(kit, contest),),
        (Columns((_you_play(kit, contest), odds), (1.75, 1)),),
        (Heading("The run"), _run(kit, contest)),
        _endings(kit, contest),
        (_setting_up(contest),),
    )
    return under_the_banner(kit, f"For the GM · {place_title(kit)}", sections, SIZES)
