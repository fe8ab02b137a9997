"""The blocks of cards and of the GM's pages as lines of words, for a screen or a terminal."""

from collections.abc import Iterable

from kitgen.pieces import blocks
from kitgen.pieces.blocks import Block
from kitgen.pieces.page_blocks import Beats, Feature, FigureTable, Itinerary, Notes, ReadAloud
from kitgen.pieces.play_blocks import Dial, JobBox, Signs, TwistStrip
from kitgen.pieces.words import Words, bold, capital, italic, plain, run_on, sentence


def lines_of(block: Block) -> list[Words]:
    """What a block says, with no empty line. What is only for a pencil, a marker or a map says nothing."""
    return [line for line in _lines(block) if plain(line)]


def twist_words(twist: TwistStrip) -> Words:
    return run_on(((bold(sentence(twist.name)),), (italic(sentence(twist.colour_text)),), twist.rule))


def _labelled(label: str, words: Words) -> Words:
    return run_on(((bold(label),), words)) if plain(words) else ""


def _lines(block: Block) -> Iterable[Words]:
    match block:
        case blocks.Text():
            yield block.words
        case blocks.Heading():
            yield run_on(((bold(block.text),), block.remark))
        case blocks.Stats():
            yield run_on((run_on((label, figure)) for figure, label in block.figures if plain(figure)), " · ")
        case Signs():
            yield " · ".join(f"{sign.label} {sign.figure}" for sign in block.signs if sign.figure)
        case blocks.Chips():
            yield " · ".join(label for label in block.labels if label not in block.struck)
        case blocks.Table():
            yield from (run_on(row, " · ") for row in (block.head, *block.rows))
        case blocks.Steps():
            yield from (run_on((f"{number}.", step)) for number, step in enumerate(block.steps, 1))
        case blocks.Chart():
            yield block.caption
        case blocks.Columns():
            yield from (line for column in block.columns for each in column for line in _lines(each))
        case ReadAloud():
            yield from ((italic(block.words),), block.aside)
        case Beats():
            yield from (_labelled(sentence(beat.title), beat.words) for beat in block.beats)
        case TwistStrip():
            yield twist_words(block)
        case JobBox():
            yield run_on(((bold(sentence(block.name)),), (italic(block.quote and f"“{block.quote}”"),), block.terms))
            yield _labelled("Pass:", block.passed)
            yield _labelled("Fail:", block.failed)
        case blocks.Boxes():
            left = [box.label for box in block.boxes if box.label and not box.struck]
            yield f"{left[0]} to {left[-1]} left." if left else ""
            yield from (words for _, words in block.key)
        case FigureTable():
            yield block.caption
            for row in block.rows:
                figures = zip(block.drivers, row.figures, row.small_print, strict=True)
                said = ", ".join(
                    f"{driver} {figure} ({small})".removesuffix(" ()").strip() for driver, figure, small in figures
                )
                yield run_on(((bold(f"{capital(row.label)}:"),), row.words, said))
        case Feature():
            yield run_on(((bold(sentence(block.title)),), block.words))
        case Itinerary():
            for stops in block.rounds:
                yield run_on((_labelled(f"{stop.number}. {stop.title}:", stop.words) for stop in stops), " Or ")
        case Notes():
            yield from (_labelled(sentence(note.title), note.words) for note in block.notes)
        case Dial():
            yield run_on(((bold(sentence(block.title)),), *block.lines, block.warning))
            yield " · ".join(f"{step.offset or 'Start'}: {step.figure}" for step in block.steps if step.figure)
