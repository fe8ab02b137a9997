"""Breaking styled words into lines, and drawing them."""

import re
from collections.abc import Callable
from functools import lru_cache
from itertools import groupby
from operator import itemgetter

from msgspec import Struct
from msgspec.structs import replace

from kitgen.pieces.words import TEXT_STYLES, Run, Style, Words, runs, split_lines
from kitgen.typeset.canvas.fonts import Face, Faces
from kitgen.typeset.canvas.pen import SHIFT, Align, Paint, Pen

SMALLEST = 6.5
PIP_STEP = 0.82
SYMBOL = 1.12
"""Sizes of the drawn runs, in ems."""
WORD = re.compile(r" +|[^ ]+")
HYPHENATED = re.compile(r"[^-]+-?|-")
LETTER = re.compile(r".[\u0300-\u036f、。，！？」』）]{0,3}")
"""With the accents and stops that may not start a line."""

Piece = tuple[str, Style, float]
Word = tuple[tuple[Piece, ...], float]
"""Each ends with its width. They are bare tuples, since a large deck makes millions."""


class Type(Struct, frozen=True, order=True):
    """How a line is set. The smaller size is the lesser."""

    size: float
    face: Face = "regular"
    colour: Paint = "ink"
    align: Align = "left"


class Line(Struct, frozen=True):
    parts: tuple[tuple[Run, float], ...]
    """Each run, with its width."""
    width: float


def _small(size: float) -> float:
    return max(SMALLEST, size * 0.5)


def _measure(style: Style, size: float, face: Face, faces: Faces) -> tuple[Callable[[str], float], float]:
    """What gives the width of a run's text in ems, and the size of an em."""
    match style:
        case "plain":
            return faces(face).width, size
        case "bold" | "italic" | "heavy":
            return faces(style).width, size
        case "small":
            return faces("bold").width, _small(size)
        case "pips":
            return int, PIP_STEP * size
        case _:
            return lambda _: SYMBOL, size


@lru_cache(maxsize=8192)
def _wrap(words: Words, width: float, size: float, face: Face, faces: Faces) -> tuple[Line, ...]:
    shown = [run for run in runs(words) if run.text or run.style == "tick"]
    if any("\n" in run.text for run in shown):
        return tuple(line for part in split_lines(words) for line in _wrap(part, width, size, face, faces))
    measured = [(run, *_measure(run.style, size, face, faces)) for run in shown]
    whole = tuple([(run, ems(run.text) * em) for run, ems, em in measured])
    if (total := sum([span for _, span in whole])) <= width:
        return (Line(whole, total),) if whole else ()
    lines: list[list[Piece]] = [[]]
    used = 0.0
    for word, span in _unbreakable(measured, width):
        if used + span > width and lines[-1]:
            lines.append([])
            used = 0
        if lines[-1] or not word[0][0].isspace():
            lines[-1] += word
            used += span
    return tuple([_merged(line) for line in lines if line])


def _unbreakable(measured: list[tuple[Run, Callable[[str], float], float]], width: float) -> list[Word]:
    """Words and spaces. A word may change style midway, and one wider than the line breaks at hyphens, or anywhere."""
    words: list[Word] = []
    open_word = False
    for run, ems, em in measured:
        style = run.style
        is_text = style in TEXT_STYLES
        for text in WORD.findall(run.text) if is_text else (run.text,):
            span = ems(text) * em
            inked = text[:1] != " "
            if span > width and is_text:
                for part in HYPHENATED.findall(text):
                    pieces = [part] if ems(part) * em <= width else LETTER.findall(part)
                    words += [(((each, style, ems(each) * em),), ems(each) * em) for each in pieces]
            elif open_word and inked and span + words[-1][1] <= width:
                words[-1] = (*words[-1][0], (text, style, span)), words[-1][1] + span
            else:
                words.append((((text, style, span),), span))
            open_word = inked
    return words


def _merged(pieces: list[Piece]) -> Line:
    while len(pieces) > 1 and pieces[-1][0].isspace():
        pieces.pop()
    parts: list[tuple[Run, float]] = []
    for style, alike in groupby(pieces, itemgetter(1)):
        texts, _, spans = zip(*alike, strict=True)
        if style in TEXT_STYLES:
            parts.append((Run("".join(texts), style), sum(spans)))
        else:
            parts += [(Run(text, style), span) for text, span in zip(texts, spans, strict=True)]
    return Line(tuple(parts), sum([span for _, span in parts]))


def wrap(pen: Pen, words: Words, width: float, type_: Type) -> tuple[Line, ...]:
    return _wrap(words, width + 0.01, type_.size, type_.face, pen.faces)


def natural_width(pen: Pen, words: Words, type_: Type) -> float:
    return sum(line.width for line in wrap(pen, words, float("inf"), type_))


def shrink_to_fit(
    pen: Pen, words: Words, width: float, type_: Type, smallest: float = SMALLEST, lines: int = 1
) -> Type:
    """The largest type, down to `smallest`, that sets the words in so many lines without breaking one."""
    longest = max((word for run in runs(words) for word in run.text.split()), key=len, default="")
    while type_.size > smallest and (
        len(wrap(pen, words, width, type_)) > lines or pen.width(longest, type_.size, type_.face) > width
    ):
        type_ = replace(type_, size=max(smallest, type_.size - 0.5))
    return type_


def draw_line(pen: Pen, line: Line, x: float, baseline: float, width: float, type_: Type) -> None:
    size = type_.size
    colour = type_.colour
    x += (width - line.width) * SHIFT[type_.align]
    for run, span in line.parts:
        text = run.text
        match run.style:
            case "plain":
                pen.text(x, baseline, text, size, type_.face, colour)
            case "bold" | "italic" | "heavy":
                pen.text(x, baseline, text, size, run.style, colour)
            case "small":
                pen.text(x, baseline, text, _small(size), "bold", "muted")
            case "pips":
                for pip in range(int(text)):
                    pen.icon("alert", x + (pip * PIP_STEP - 0.02) * size, baseline - 0.1 * size, 0.86 * size, colour)
            case "icon":
                pen.icon(text, x - 0.05 * size, baseline - 0.2 * size, SYMBOL * size, colour)
            case "tick":
                pen.rect(x + 0.1 * size, baseline - 0.1 * size, 0.9 * size, 0.9 * size, None, colour, 0.5)
        x += span
