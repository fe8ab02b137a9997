"""The quick kit's blocks of words: features, the run, the round's steps, the throws and the notes."""

from collections.abc import Sequence
from functools import partial

from kitgen.pieces.quick_blocks import Feature, Itinerary, Notes, Point, RoundSteps, Stop, Throws
from kitgen.pieces.words import Words, bold, plain
from kitgen.typeset.briefing_blocks import capitals
from kitgen.typeset.lines import Type, shrink_to_fit
from kitgen.typeset.pen import CAP_HEIGHT, Pen
from kitgen.typeset.strips import Column, Paragraph, Strip

GUTTER = 9
DIAMOND = 9.5
STOP_INDENT = 33
OR_WIDTH = 24
PADDING = 6
HAND = 24


def _title(pen: Pen, words: str, width: float, size: float, colour: str = "ink") -> Paragraph:
    title = capitals(pen, words)
    return Paragraph.of(pen, title, width, shrink_to_fit(pen, title, width, Type(size, "heavy", colour), 9))


def feature(block: Feature, column: Column) -> list[Strip]:
    pen = column.pen
    title = _title(pen, block.title, column.width, pen.display(column.size * 1.7))
    return [*title.strips(), *Paragraph.of(pen, block.words, column.width, Type(column.size)).strips()]


def diamond(pen: Pen, number: str, x: float, y: float, half: float, is_finale: bool) -> None:
    """A card's number, centred on the point. The finale's has a second rim, so that it stands out in grey."""
    colour = "map" if is_finale else "rules"
    with pen.moved(x, y, 45):
        rim = half + 2 if is_finale else half
        pen.rect(-rim, -rim, 2 * rim, 2 * rim, "paper", "paper", 2, pen.corner(3))
        if is_finale:
            pen.rect(-rim, -rim, 2 * rim, 2 * rim, None, colour, 0.9, pen.corner(4))
        on_it = pen.solid(-half, -half, 2 * half, 2 * half, colour, pen.corner(3))
    if not is_finale and pen.illustrated:
        on_it = pen.bright(on_it)
    size = half * 1.35
    pen.text(x, y - size * CAP_HEIGHT / 2, number, size, "heavy", on_it, "centre")


def itinerary(block: Itinerary, column: Column) -> list[Strip]:
    pen = column.pen
    half_width = (column.width - OR_WIDTH) / 2

    def set_stop(stop: Stop, width: float) -> tuple[Stop, Paragraph, Paragraph]:
        room = width - STOP_INDENT
        title = _title(pen, stop.title, room, column.size * 1.2)
        return stop, title, Paragraph.of(pen, stop.words, room, Type(max(9, column.size - 1)))

    def paint(at: int, stops: list[tuple[Stop, Paragraph, Paragraph]], x: float, top: float, height: float) -> None:
        middle = top - height / 2
        spine = x + DIAMOND * 1.42
        road_top = top if at else middle
        road_low = top - height if at < len(block.rounds) - 1 else middle
        pen.line(spine, road_top, spine, road_low, "line" if pen.low_ink else "signal", 1 if pen.low_ink else 4)
        for index, (stop, title, words) in enumerate(stops):
            left = x + index * (half_width + OR_WIDTH)
            if index:
                pen.text(left - OR_WIDTH / 2, middle - 3, "or", 9, "italic", "muted", "centre")
            diamond(pen, stop.number, left + DIAMOND * 1.42, middle, DIAMOND - 1.3 * stop.finale, stop.finale)
            words_top = middle + (title.height + words.height) / 2
            title.draw(left + STOP_INDENT, words_top)
            words.draw(left + STOP_INDENT, words_top - title.height + 0.5)

    strips = []
    for at, stops in enumerate(block.rounds):
        laid = [set_stop(stop, half_width if len(stops) > 1 else column.width) for stop in stops]
        height = max(title.height + words.height for _, title, words in laid) + column.size * 0.55
        strips.append(Strip(max(height, DIAMOND * 3.1), partial(paint, at, laid)))
    return strips


def _side_by_side(pen: Pen, texts: Sequence[Words], width: float, size: float, least: float = 0) -> list[Paragraph]:
    """Returns a paragraph for each, with the width shared out so that they are about equally deep."""
    lengths = [len(plain(text)) + least for text in texts]
    room = width - GUTTER * (len(texts) - 1)
    widths = [room * length / sum(lengths) for length in lengths]
    return [Paragraph.of(pen, text, each, Type(size)) for text, each in zip(texts, widths, strict=True)]


def round_steps(block: RoundSteps, column: Column) -> list[Strip]:
    pen = column.pen
    paragraphs = _side_by_side(pen, [step.words for step in block.steps], column.width, column.size, least=15)
    size = column.size * 1.45
    head = size * 1.3

    def paint(x: float, top: float, height: float) -> None:
        for number, (step, paragraph) in enumerate(zip(block.steps, paragraphs, strict=True), 1):
            baseline = top - size * 0.85
            pen.text(x, baseline, str(number), size, "heavy", "map")
            pen.text(x + size * 0.8, baseline, capitals(pen, step.title), size, "heavy")
            pen.rule(x, top - head + 2.2, paragraph.width, "signal", 1.2)
            paragraph.draw(x, top - head)
            x += paragraph.width + GUTTER

    return [Strip(head + max(paragraph.height for paragraph in paragraphs), paint)]


def throws(block: Throws, column: Column) -> list[Strip]:
    pen = column.pen
    cell = (column.width + GUTTER) / len(block.throws) - GUTTER
    room = cell - HAND - 9
    titles = [_title(pen, throw.title, room, column.size * 1.15, throw.accent) for throw in block.throws]
    texts = [Paragraph.of(pen, throw.words, room, Type(column.size)) for throw in block.throws]

    def paint(x: float, top: float, height: float) -> None:
        for throw, title, words in zip(block.throws, titles, texts, strict=True):
            on_it = pen.solid(x, top - height, HAND + 4, height, throw.accent, pen.corner(6))
            pen.icon(throw.icon, x + 4, top - (height + HAND - 4) / 2, HAND - 4, on_it)
            title.draw(x + HAND + 9, top)
            words.draw(x + HAND + 9, top - title.height)
            x += cell + GUTTER

    return [Strip(max(title.height + words.height for title, words in zip(titles, texts, strict=True)), paint)]


def _lead_in(note: Point) -> Words:
    return bold(f"{note.title}. "), note.words


def notes(block: Notes, column: Column) -> list[Strip]:
    pen = column.pen
    size = min(column.size, 9.5)
    paragraphs = _side_by_side(pen, [_lead_in(note) for note in block.notes], column.width - 2 * PADDING, size, 10)

    def paint(x: float, top: float, height: float) -> None:
        if pen.low_ink:
            pen.rect(x, top - height, column.width, height, None, "line", radius=pen.corner(6))
        else:
            pen.rect(x, top - height, column.width, height, "wash", radius=pen.corner(6))
        x += PADDING
        for paragraph in paragraphs:
            paragraph.draw(x, top - PADDING + 1)
            x += paragraph.width + GUTTER

    return [Strip(max(paragraph.height for paragraph in paragraphs) + 2 * PADDING - 2, paint)]
