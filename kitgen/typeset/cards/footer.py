"""The small print at the foot of a card."""

from kitgen.pieces.words import Run, Words, runs
from kitgen.typeset.cards.design import WIDTH, Paintable
from kitgen.typeset.lines import Type, natural_width
from kitgen.typeset.pen import Pen
from kitgen.typeset.strips import Paragraph

BADGE = 9


def _two_lines(footer: tuple[Words, ...]) -> tuple[Words, ...]:
    rest = tuple(run for words in footer[1:] for run in (Run(" · "), *runs(words)))[1:]
    return (*footer[:1], rest) if rest else footer


def footer(pen: Pen, notes: tuple[Words, ...], number: str, inset: float) -> tuple[float, Paintable]:
    """Its height, and what draws it."""
    if not notes and not number:
        return 0, lambda: None
    type_ = Type(6.5, colour="muted")
    badge = max(2 * BADGE, pen.width(number, BADGE * 1.25, "heavy") + BADGE * 0.5) if number else 0
    width = WIDTH - 2 * inset - badge - (4 if badge else 0)
    spans = [natural_width(pen, words, type_) for words in notes]
    space = (width - sum(spans)) / max(1, len(spans) - 1)
    side_by_side = space >= 5 and not number
    if side_by_side:
        parts = [Paragraph.of(pen, words, span, type_) for words, span in zip(notes, spans, strict=True)]
        height = max((part.height for part in parts), default=0) + 2
    else:
        parts = [Paragraph.of(pen, words, width, type_) for words in _two_lines(notes)]
        height = sum(part.height for part in parts) + 2

    def paint() -> None:
        if parts:
            pen.line(inset, inset + height, inset + width, inset + height, weight=0.4)
        x = inset
        top = inset + height - 2
        for part in parts:
            part.draw(x, top)
            x, top = (x + part.width + space, top) if side_by_side else (x, top - part.height)
        if number:
            pen.badge(WIDTH - inset - badge / 2, inset + BADGE, BADGE, number)

    return max(height, 2 * BADGE - 1 if number else 0) + 2, paint
