"""The board: the one page that the players need."""

from typing import Any, Literal

from kitgen.art.illustrations import Scene
from kitgen.art.views import scenic_view
from kitgen.chase.contest import PURSUER, QUARRY, Contest, Driver
from kitgen.chase.rule_words import RuleWords, branch_words
from kitgen.compose.job_sheet import entrant_feature
from kitgen.compose.map_notes import place_title
from kitgen.engine.course import MapCourse
from kitgen.pieces.blocks import WRECK_SHADE, Block, Box, Boxes, Columns, GapTrack, Picture, Space
from kitgen.pieces.faces import Sheet
from kitgen.pieces.page_blocks import ForkSign, Notes, Point, RoundSteps, Throws
from kitgen.pieces.words import GLUE, Accent, Words, capital, joined
from kitgen.rules.kit import AnyKit, Rulebook
from kitgen.systems import system_of

HAND_ICONS = {"paper": "hand-back-right", "rock": "boxing-glove", "scissors": "hand-peace"}
ARMOUR = Box(icon="shield")
THROW_ACCENTS: tuple[Accent, ...] = ("pace", "force", "guile", "rules")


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
        mark: Literal["", "start", "shaded"] = "shaded" if side == "pursuer" and not note else ""
        if index == contest.start:
            mark = "start"
            note = f"Start here. {note}" if len(contest.rules.gap.spaces) <= 5 else "Start"
        elif not note and index in (0, len(contest.rules.gap.spaces) - 1):
            note = "Limit"
        spaces.append(Space(title, note.strip(), mark, side))
    name = contest.rules.gap.name
    ends = (f"Closer, for {contest.drivers[PURSUER].name}", f"Away, for {contest.drivers[QUARRY].name}")
    return GapTrack(tuple(spaces), height, large=True, ends=ends, title=name if spaces[0].title.isdecimal() else "")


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


def _box(label: str, shade: int) -> Box:
    """Every other number is enough to count by, and leaves room for a cross."""
    if not label:
        return ARMOUR
    return Box("" if label.isdecimal() and int(label) % 2 else label, shade)


def damage_boxes(contest: Contest, side: int, size: float) -> Boxes:
    driver = contest.drivers[side]
    shades = _shades(driver)
    boxes = [_box(box.label, shades[box.penalty]) for box in driver.track[:-1]]
    key = [(ARMOUR, "Armour")] if ARMOUR in boxes else []
    key += [(Box(shade=shade), contest.mechanic.amount(penalty)) for penalty, shade in shades.items() if penalty]
    return Boxes((*boxes, Box(driver.track[-1].label, WRECK_SHADE)), size, key=tuple(key))


def _sides(kit: AnyKit, contest: Contest, box_size: float) -> Columns:
    stacks = []
    for side, (driver, entrant) in enumerate(zip(contest.drivers, contest.entrants, strict=True)):
        head = entrant_feature(entrant, kit, driver.actor.name, _people(kit, contest, side), 2.1 * box_size)
        stacks.append((head, damage_boxes(contest, side, box_size)))
    return Columns(tuple(stacks))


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
    view = Picture(Scene(scenic_view(kit, "tracker")), height=12, grow=1)
    blocks = (view, gap_track(kit, contest, height=48), _sides(kit, contest, box_size=8.5))
    return Sheet("Tracker", f"{place_title(kit)} · the board has the rules", blocks, landscape=True)
