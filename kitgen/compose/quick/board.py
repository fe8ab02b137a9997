"""The board: the one page that the players need."""

from typing import Any

from msgspec.structs import replace

from kitgen.art.illustrations import SideView
from kitgen.chase.contest import PURSUER, QUARRY, Contest, Driver
from kitgen.chase.rule_words import RuleWords, branch_words
from kitgen.compose.boards import backdrop
from kitgen.compose.map_notes import place_title
from kitgen.engine.course import MapCourse
from kitgen.pieces.blocks import Block, Columns, Picture
from kitgen.pieces.faces import Sheet
from kitgen.pieces.quick_blocks import (
    DamageBox,
    DamageTrack,
    ForkSign,
    GapSpace,
    GapTrack,
    Notes,
    Point,
    RoundSteps,
    Throws,
)
from kitgen.pieces.words import GLUE, Accent, Words, capital, joined
from kitgen.rules.kit import AnyKit, Rulebook
from kitgen.systems import system_of

HAND_ICONS = {"paper": "hand-back-right", "rock": "boxing-glove", "scissors": "hand-peace"}
THROW_ACCENTS: tuple[Accent, ...] = ("pace", "force", "guile", "rules")
WRECK_SHADE = 3


def _rule_words(kit: Rulebook[Any, Any], contest: Contest) -> RuleWords:
    return RuleWords(contest, system_of(kit).round_word)


def gap_track(kit: Rulebook[Any, Any], contest: Contest, height: float) -> GapTrack:
    words = _rule_words(kit, contest)
    spaces = []
    for index, title in enumerate(contest.rules.gap.spaces):
        note = words.space_note(index)
        side: Accent | None = None
        if note or contest.rules.finale == "double":
            side = "pursuer" if index <= contest.catch else "quarry"
        if index == contest.start:
            note = f"Start here. {note}" if len(contest.rules.gap.spaces) <= 5 else "Start"
        elif not note and index in (0, len(contest.rules.gap.spaces) - 1):
            note = "Limit"
        spaces.append(GapSpace(title, note.strip(), index == contest.start, side))
    name = contest.rules.gap.name
    ends = (f"Closer, for {contest.drivers[PURSUER].name}", f"Away, for {contest.drivers[QUARRY].name}")
    return GapTrack(tuple(spaces), ends, name if spaces[0].title.isdecimal() else "", height)


def _people(kit: AnyKit, contest: Contest, side: int) -> Words:
    entrant = contest.entrants[side]
    sentences = [] if contest.drivers[side].actor.name == entrant.vehicle.name else [entrant.vehicle.name]
    others = joined(person.name for person in entrant.crew.passengers)
    if others and side == contest.players:
        sentences.append(f"Help from {others}")
    elif others:
        sentences.append(f"With {others}")
    # A runner's own wounds are in the boxes.
    people = entrant.crew.passengers if kit.on_foot else entrant.crew.people
    hurt = [each for each in people if each.hp_left not in (None, each.hp) and side == contest.players]
    if hurt:
        sentences.append(f"Health{GLUE}left:{GLUE}{', '.join(f'{each.name}{GLUE}{each.hp_left}' for each in hurt)}")
    return " ".join(f"{sentence}." for sentence in sentences)


def _shades(driver: Driver) -> dict[int, int]:
    """Returns a shade for each penalty, darker as they get worse."""
    penalties = list(dict.fromkeys(box.penalty for box in driver.track[:-1] if box.penalty))
    return {0: 0} | {penalty: min(2, order) for order, penalty in enumerate(penalties, 1)}


def _box_label(label: str) -> str:
    """Every other number is enough to count by, and leaves room for a cross."""
    return " " if label.isdecimal() and int(label) % 2 else label


def damage_track(contest: Contest, side: int, box_size: float) -> DamageTrack:
    driver = contest.drivers[side]
    entrant = driver.entrant
    shades = _shades(driver)
    boxes = [DamageBox(_box_label(box.label), shades[box.penalty]) for box in driver.track[:-1]]
    key = [(DamageBox(""), "Armour")] if not driver.track[0].label else []
    for penalty, shade in shades.items():
        if penalty:
            key.append((DamageBox(" ", shade), contest.mechanic.amount(penalty)))
    art = contest.game.stat_line(entrant.vehicle).art
    if isinstance(art, SideView):
        art = SideView(art.ride._replace(side=entrant.actor.side))
    return DamageTrack(
        title=driver.actor.name,
        words="",
        accent=entrant.actor.side,
        boxes=(*boxes, DamageBox(driver.track[-1].label, WRECK_SHADE)),
        key=tuple(key),
        art=art,
        box_size=box_size,
    )


def _sides(kit: AnyKit, contest: Contest, box_size: float) -> Columns:
    tracks = []
    for side in (PURSUER, QUARRY):
        picture = kit.pictures.get(contest.entrants[side].vehicle.picture)
        track = damage_track(contest, side, box_size)
        tracks.append((replace(track, words=_people(kit, contest, side), picture=picture),))
    return Columns(tuple(tracks))


def rule_blocks(kit: Rulebook[Any, Any], contest: Contest) -> list[Block]:
    words = _rule_words(kit, contest)
    blocks: list[Block] = [RoundSteps(tuple(Point(*step) for step in words.steps()))]
    throws = [
        Point(f"{name} · {throw.title}", throw.words, HAND_ICONS.get(throw.title, "hand-back-right"), accent)
        for (name, throw), accent in zip(words.throws().items(), THROW_ACCENTS, strict=False)
    ]
    if throws:
        blocks.append(Throws(tuple(throws)))
    return [*blocks, Notes(tuple(Point(*note) for note in words.notes()))]


def board(kit: AnyKit, contest: Contest) -> Sheet:
    """Returns all that goes under the map."""
    blocks = (gap_track(kit, contest, height=16), _sides(kit, contest, box_size=5.4), *rule_blocks(kit, contest))
    return Sheet(place_title(kit), "For the players", blocks)


def fork_signs(kit: AnyKit, contest: Contest) -> list[ForkSign]:
    return [
        ForkSign(
            number=leg.obstacle.number,
            title=kit.map.roads[leg.road].name,
            facts=capital(branch_words(contest, leg, legs)).replace(" damage", f"{GLUE}damage"),
            sign=leg.sign,
        )
        for legs in MapCourse(kit).rounds()
        for leg in legs
        if leg.forked and leg.obstacle and leg.road
    ]


def tracker(kit: AnyKit, contest: Contest) -> Sheet:
    """Returns the gap and the damage at a size for miniatures."""
    view = Picture(backdrop(kit), height=30, grow=1)
    blocks = (view, gap_track(kit, contest, height=48), _sides(kit, contest, box_size=8.5))
    return Sheet("Tracker", f"{place_title(kit)} · the board has the rules", blocks, landscape=True)
