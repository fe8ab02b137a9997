"""Breaking styled words into lines, and drawing them."""

import re
from functools import lru_cache
from typing import NamedTuple

from kitgen.pieces.words import Run, Words, runs
from kitgen.typeset.fonts import Face, Typeface
from kitgen.typeset.pen import SHIFT, Align, Paint, Pen

SMALLEST = 6.5
PIP, PIP_STEP, SYMBOL = 0.58, 0.82, 1.12
"""Sizes of the drawn runs, in ems."""
WORD = re.compile(r" +|[^ ]+")
LETTER = re.compile(r".[\u0300-\u036f、。，！？」』）]{0,3}")
"""With the accents and stops that may not start a line."""


class Type(NamedTuple):
    """How a line is set."""

    size: float
    face: Face = "regular"
    colour: Paint = "ink"
    align: Align = "left"


class Line(NamedTuple):
    parts: tuple[tuple[Run, float], ...]
    """Each run, with its width."""
    width: float


def _small(size: float) -> float:
    return max(SMALLEST, size * 0.5)


def _run_width(run: Run, size: float, face: Typeface, bold: Typeface) -> float:
    match run.style:
        case "plain":
            return face.width(run.text) * size
        case "bold":
            return bold.width(run.text) * size
        case "small":
            return bold.width(run.text) * _small(size)
        case "pips":
            return int(run.text) * PIP_STEP * size
        case _:
            return SYMBOL * size


@lru_cache(maxsize=4096)
def _wrap(words: Words, width: float, size: float, face: Typeface, bold: Typeface) -> tuple[Line, ...]:
    whole = tuple((run, _run_width(run, size, face, bold)) for run in runs(words) if run.text or run.style == "tick")
    if (total := sum(span for _, span in whole)) <= width:
        return (Line(whole, total),) if whole else ()
    lines: list[list[tuple[Run, float]]] = [[]]
    used = 0.0
    for word in _unbreakable(whole, width, size, face, bold):
        span = word[0][1] if len(word) == 1 else sum(part for _, part in word)
        if used + span > width and lines[-1]:
            lines.append([])
            used = 0
        if lines[-1] or not word[0][0].text.isspace():
            lines[-1] += word
            used += span
    return tuple(_merged(line) for line in lines if line)


def _unbreakable(
    whole: tuple[tuple[Run, float], ...], width: float, size: float, face: Typeface, bold: Typeface
) -> list[list[tuple[Run, float]]]:
    """Words and spaces. A word may change style midway, and one wider than the line comes letter by letter."""
    words: list[list[tuple[Run, float]]] = []
    open_word = False
    for run, span in whole:
        is_text = run.style in ("plain", "bold", "small")
        for text in WORD.findall(run.text) if is_text else (run.text,):
            piece = Run(text, run.style)
            part = (piece, _run_width(piece, size, face, bold) if is_text else span)
            if part[1] > width and is_text:
                letters = (Run(letter, run.style) for letter in LETTER.findall(text))
                words += [[(letter, _run_width(letter, size, face, bold))] for letter in letters]
            elif open_word and text[:1] != " " and part[1] + sum(length for _, length in words[-1]) <= width:
                words[-1].append(part)
            else:
                words.append([part])
            open_word = text[:1] != " "
    return words


def _merged(parts: list[tuple[Run, float]]) -> Line:
    while len(parts) > 1 and parts[-1][0].text.isspace():
        parts.pop()
    merged = parts[:1]
    for run, span in parts[1:]:
        last, last_span = merged[-1]
        if run.style == last.style and run.style in ("plain", "bold", "small"):
            merged[-1] = (Run(last.text + run.text, run.style), last_span + span)
        else:
            merged.append((run, span))
    return Line(tuple(merged), sum(span for _, span in merged))


def wrap(pen: Pen, words: Words, width: float, type_: Type) -> tuple[Line, ...]:
    return _wrap(words, width + 0.01, type_.size, pen.faces[type_.face], pen.faces["bold"])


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
        type_ = type_._replace(size=max(smallest, type_.size - 0.5))
    return type_


def draw_line(pen: Pen, line: Line, x: float, baseline: float, width: float, type_: Type) -> None:
    size, face, colour, align = type_
    x += (width - line.width) * SHIFT[align]
    for (text, style), span in line.parts:
        match style:
            case "plain":
                pen.text(x, baseline, text, size, face, colour)
            case "bold":
                pen.text(x, baseline, text, size, "bold", colour)
            case "small":
                pen.text(x, baseline, text, _small(size), "bold", "muted")
            case "pips":
                for pip in range(int(text)):
                    pen.rect(x + (pip * PIP_STEP + 0.08) * size, baseline + 0.05 * size, PIP * size, PIP * size, colour)
            case "icon":
                pen.icon(text, x - 0.05 * size, baseline - 0.2 * size, SYMBOL * size, colour)
            case "tick":
                pen.rect(x + 0.1 * size, baseline - 0.1 * size, 0.9 * size, 0.9 * size, None, colour, 0.5)
        x += span


LEADING = 1.2


def height_of(lines: tuple[Line, ...], type_: Type) -> float:
    return len(lines) * type_.size * LEADING


def draw_lines(pen: Pen, lines: tuple[Line, ...], x: float, top: float, width: float, type_: Type) -> None:
    for index, line in enumerate(lines):
        draw_line(pen, line, x, top - type_.size * (0.92 + index * LEADING), width, type_)
