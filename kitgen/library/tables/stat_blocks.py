"""Stat blocks and numbered lists in running text. Each becomes a small table."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from kitgen.library.catalogue.kinds import TABLE_KINDS
from kitgen.library.problems import Spot
from kitgen.library.tables.grid import Found, Row, Value, table_of_one
from kitgen.library.tables.heading_words import COMMON_KEYS, PERSON_KEYS, best_fit, is_known, meaning
from kitgen.library.tables.roll_tables import OBSTACLE_WORD, ROLL

BULLET = re.compile(r"(\s*)(?:[•◦▪●‣·]\s*|[-*–]\s+)")
RULED_LINE = re.compile(r"[-=_*~]{3,}")
WITH_MARK = re.compile(r"(?P<key>[^\W\d_][^:=\t.,;!?]{0,39}?) *[:=\t]\s*(?P<value>.*)")
WITH_FIGURE = re.compile(r"(?P<key>[^\W\d_][^:=\t\d.,;!?]{0,39}?) +(?:[-–—] )?(?P<value>[-+−$£€]?[0-9•●].{0,30})")
NEXT_FIGURE = r"(?<=[0-9%]) (?:[/•] )?(?=[A-Z][A-Za-z]+:? [0-9])"
SEPARATOR = re.compile(rf"((?: ?[,;] +| ?[|·] ?| {{2,}}|{NEXT_FIGURE})(?![^()]{{0,80}}\)))")
"""A mark, or only a space as in ``STR 11 CON 13``, unless it is inside brackets."""
GROUP_LABEL = re.compile(
    r"((?:key |other |combat |derived )?(?:skills|stats|statistics|attributes)|abilities|characteristics|virtues|vitals"
    r"|(?:dice )?pools|physical|social|mental|combat|attacks?|stat ?block)(?::\s*|$)",
    re.IGNORECASE,
)
FIGURE_KEYS = {*PERSON_KEYS, "handling", "hull", "willpower"}
LEAST_FIGURES = 3
"""So many on a line are a list of figures, and never a name, even if kitgen knows none of them."""
PROSE_KEYS = {"text", "notes", "passenger", "bold", "careful", "sign", "twist_text"}
LONGEST_LIST = 400
"""A longer line is prose, and not several keys and values."""
LONGEST_TITLE = 80
MOST_SECTIONS = 20
"""Of one character's sheet."""
NUMBERED = re.compile(rf"(?P<roll>{ROLL.pattern})[.):]?\s+(?:[-–—] )?(?P<text>\S.*)")
DIE = re.compile(r"\b[0-9]?d(?:[0-9]|%)|\b(?:roll|random)\b", re.IGNORECASE)
SECTION_TITLE = re.compile(
    r"\b(?:vehicles|cars|garage|people|characters|n?pcs|opponents|cast|crew|squad|party)\b", re.I
)
OPEN_LIST = re.compile(r".{,2000}[0-9%)],[^0-9,•●]*")
NAME_THEN_FIGURES = re.compile(r"(?P<name>[^:]{1,60}?)(?::| [-–—]) (?P<figures>.+)")


class Line(NamedTuple):
    text: str
    spot: Spot
    depth: int = 0
    """0 for a line with no bullet, and more the further its bullet is indented."""
    after_gap: bool = False
    level: int = 0
    """A heading's level, or 0 for any other line."""
    emphasis: int = 0
    """1 for a line that starts in italics, and 2 in bold."""


class Pair(NamedTuple):
    heading: str
    value: str
    keys: frozenset[str]
    """What the heading would mean for each kind of entry that knows it."""

    @property
    def is_prose(self) -> bool:
        return bool(self.keys & PROSE_KEYS)


def plain_lines(text: str, start: Spot) -> Iterator[Line]:
    after_gap = True
    for number, typed in enumerate(text.split("\n"), start.line):
        bullet = BULLET.match(typed)
        words = typed[bullet.end() :].strip() if bullet else typed.strip()
        if words and not RULED_LINE.fullmatch(words):
            depth = len(bullet[1]) + 1 if bullet else 0
            yield Line(words, Spot(start.file, number), depth=depth, after_gap=after_gap)
            after_gap = False
        else:
            after_gap = True


def pairs_in(text: str) -> list[Pair]:
    """Reads ``Hull: 20``, ``Hull 20`` and ``Handling 50%, Hull 20``. Anything else gives no pairs."""
    if label := GROUP_LABEL.match(text):
        text = text[label.end() :].rstrip(",;")
    whole = _pair(text, WITH_MARK)
    if (whole and whole.is_prose) or (len(text) > LONGEST_LIST and not label):
        return [whole] if whole else []
    first, *rest = SEPARATOR.split(text)
    opening = _pair(first, WITH_MARK) or _pair(first, WITH_FIGURE)
    if label and first and not opening:
        opening = Pair(first, first, frozenset())
    if opening is None or (opening.is_prose and not whole):
        return [whole] if whole else []
    pairs = [opening]
    for separator, part in zip(rest[::2], rest[1::2], strict=True):
        pair = _pair(part, WITH_MARK) or _pair(part, WITH_FIGURE)
        # In a list of figures, one that no entry has is still a figure of its own.
        heading, _, value = part.partition(" ")
        follows_figure = pairs[-1].keys & FIGURE_KEYS and heading[:1].isupper() and value  # As in "HP 13, DB None".
        is_own = pair and (pair.keys or not whole) and pair.heading.lower() not in ("front", "side")
        if (is_own or follows_figure) and not pairs[-1].is_prose:
            pairs.append(pair or pair_of(heading, value))
        else:
            pairs[-1] = pairs[-1]._replace(value=pairs[-1].value + separator + part)
    is_list = label or len(pairs) >= LEAST_FIGURES
    return pairs if whole or is_list or any(pair.keys for pair in pairs) else []


def _pair(text: str, pattern: re.Pattern[str]) -> Pair | None:
    found = pattern.fullmatch(text)
    return pair_of(found["key"].strip(), found["value"].strip()) if found else None


def pair_of(heading: str, value: str) -> Pair:
    keys = frozenset(found.key for kind in TABLE_KINDS if (found := meaning(heading, kind)))
    return Pair(heading, value, keys)


@dataclass
class Field:
    pair: Pair
    line: Line
    more: list[Line] = field(default_factory=list)
    """The lines below that carry its value on."""

    @property
    def value(self) -> str:
        """Bullets stay, as both prose and lists are split at them."""
        parts = [self.pair.value, *(f"• {line.text}" if line.depth else line.text for line in self.more)]
        return " ".join(parts).strip()

    def takes(self, line: Line) -> bool:
        """Whether a line with no key of its own carries this value on."""
        if not self.pair.value and not self.more:
            return True
        is_open = self.pair.is_prose or self.value.endswith(",")
        return is_open and not line.after_gap

    def takes_bullet(self, line: Line) -> bool:
        awaits_value = bool(self.pair.keys) and not self.pair.value
        return line.depth > self.line.depth and (self.pair.is_prose or awaits_value)

    def takes_wrapped(self, line: Line) -> bool:
        """Whether a line is the rest of a sentence, though it may begin with a key."""
        runs_on = not (line.after_gap or line.depth) and line.text[0].islower() and ":" not in line.text
        return self.pair.is_prose and runs_on


@dataclass
class Block:
    title: Line | None = None
    fields: list[Field] = field(default_factory=list)
    prose: list[Line] = field(default_factory=list)
    headings: set[str] = field(default_factory=set)
    warning: str = ""
    labels: dict[str, Value] = field(default_factory=dict)
    """Such as ``Skills:``, which shows a person even if kitgen uses none of those skills."""

    def has(self, pair: Pair) -> bool:
        # A gun is often listed twice, as a skill and as an attack.
        return pair.heading.casefold() in self.headings and "shoot" not in pair.keys

    def add(self, pair: Pair, line: Line) -> None:
        self.fields.append(Field(pair, line))
        self.headings.add(pair.heading.casefold())


def find_stat_blocks(lines: Sequence[Line]) -> Iterator[Found]:
    blocks = _blocks(_with_lists_joined(lines))
    for above, block, below in zip(blocks, blocks[1:], [*blocks[2:], None], strict=False):
        if above.title and block.title and not above.fields and _may_be_subtitle(block.title, above.title, below):
            if not block.title.text.istitle() or block.title.emphasis:
                block.prose.insert(0, block.title)
                block.title = above.title
            elif above.title.level > 1:
                cause = f"'{block.title.text}' was taken as the name, and not the heading '{above.title.text}'"
                block.warning = f"{cause}; put it in bold if it is the name, or in italics if not"
    for block in blocks:
        if table := _as_table(block) or _as_roll_table(block):
            yield table


def _with_lists_joined(lines: Sequence[Line]) -> list[Line]:
    """A list of skills that was pasted from a book breaks anywhere, even inside a skill's name."""
    joined: list[Line] = []
    for line in lines:
        is_open = joined and not (line.after_gap or line.depth) and OPEN_LIST.fullmatch(joined[-1].text)
        if is_open and GROUP_LABEL.match(joined[-1].text) and ":" not in line.text:
            joined[-1] = joined[-1]._replace(text=f"{joined[-1].text} {line.text}")
        else:
            joined.append(line)
    return joined


def _may_be_subtitle(line: Line, heading: Line, next_block: Block | None) -> bool:
    """Whether a line may only describe the entry that the heading above it names, as ``Human operative`` does."""
    if not heading.level or line.level or line.emphasis == 2 or line.depth or SECTION_TITLE.search(heading.text):
        return False
    is_one_of_several = next_block and next_block.fields and not (next_block.title and next_block.title.level)
    return not is_one_of_several


def _blocks(lines: Sequence[Line]) -> list[Block]:
    blocks = [Block()]
    pairs_by_line = [_pairs(line) for line in lines]
    for index, (line, pairs) in enumerate(zip(lines, pairs_by_line, strict=True)):
        if label := GROUP_LABEL.match(line.text):
            _return_to_owner(blocks, line)
            if is_known(label[1]):
                blocks[-1].labels[label[1].lower()] = Value(label[1], "", line.spot)
            if label.end() == len(line.text):
                continue
        block = blocks[-1]
        last = block.fields[-1] if block.fields else None
        if last and not label and (last.takes_bullet(line) or last.takes_wrapped(line)):
            last.more.append(line)
        elif one_line := _one_line_block(line):
            blocks.append(one_line)
        elif label or len(pairs) > 1 or any(pair.keys for pair in pairs):
            for pair in pairs:
                if pair.keys and blocks[-1].has(pair):
                    blocks.append(Block())
                blocks[-1].add(pair, line)
        elif line.level or (index + 1 < len(lines) and _is_title(line, block, bool(pairs), lines[index + 1])):
            blocks.append(Block(title=line))
        elif pairs and not (last and last.pair.is_prose and last.takes(line) and not pairs[0].heading.istitle()):
            block.add(pairs[0], line)
        elif last and last.takes(line):
            last.more.append(line)
        elif block.labels and line.depth:
            block.add(pair_of(line.text.rstrip("0123456789% "), line.text), line)
        else:
            block.prose.append(line)
    return blocks


def _return_to_owner(blocks: list[Block], label: Line) -> None:
    """A heading such as Skills belongs to the higher heading above it, whatever other sections lie between."""
    for index in reversed(range(len(blocks))[-MOST_SECTIONS:]):
        if (title := blocks[index].title) and 0 < title.level < label.level:
            blocks.append(blocks.pop(index))
            return


def _pairs(line: Line) -> list[Pair]:
    if line.level:
        # Only a key for prose, such as Notes, makes a heading part of the block above it.
        pair = pair_of(line.text.rstrip(":"), "")
        return [pair] if pair.is_prose else []
    return [] if NUMBERED.fullmatch(line.text) else pairs_in(line.text)


def _one_line_block(line: Line) -> Block | None:
    """Reads ``Night Cab: Handling 50%, Hull 20``."""
    found = NAME_THEN_FIGURES.fullmatch(line.text)
    if not found or pair_of(found["name"], "").keys or GROUP_LABEL.match(line.text):
        return None
    pairs = pairs_in(found["figures"])
    if not pairs or not pairs[0].keys or len(pairs) < 2:
        return None
    block = Block(title=line._replace(text=found["name"]))
    for pair in pairs:
        block.add(pair, line)
    return block


def _is_title(line: Line, block: Block, has_colon: bool, below: Line) -> bool:
    if len(line.text) > LONGEST_TITLE or below.level:
        return False
    pair_below = next((pair for pair in _pairs(below) if pair.keys), None)
    if line.depth:
        return pair_below is not None and below.depth > line.depth
    repeats_label = below.text.partition(":")[0].lower() in block.labels
    if repeats_label or (pair_below and (block.has(pair_below) or not (block.title or block.fields))):
        # The next block starts below, so this is its title, unless it reads as the end of a sentence.
        return line.after_gap or not (line.text[0].islower() or line.text.endswith("."))
    is_value = bool(block.fields) and not block.fields[-1].value
    is_sentence = line.text.endswith((".", ",", ";", "!", "?")) or (has_colon and not line.text.endswith(":"))
    is_numbered_row = NUMBERED.fullmatch(line.text) and not pair_below
    return line.after_gap and not (is_value or is_sentence or is_numbered_row)


def _as_table(block: Block) -> Found | None:
    """Returns a table of one row, if the block is an entry."""
    fields = [each for each in block.fields if each.value]
    values = [Value(each.pair.heading, each.value, each.line.spot) for each in fields]
    found = best_fit([value.heading for value in values])
    if found.kind.section == "people" or not found.is_telling:
        values += block.labels.values()
        found = best_fit([value.heading for value in values])
    is_spelt_out = found.exact_keys >= {"name", "text"}
    is_described = bool(block.title and block.prose) and "text" in found.required
    has_figures = len(found.keys) > 1 or (len(fields) > 1 and not COMMON_KEYS.issuperset(found.required))
    if found.kind.section == "people":
        rated = [each for each in fields if each.pair.keys & PERSON_KEYS or block.labels]
        has_figures = any(each.value[0] in "+0123456789•●" for each in rated) and bool(block.title or has_figures)
    if not (is_spelt_out or (found.is_telling and (is_described or has_figures))):
        return None
    if "name" not in found.exact_keys and block.title:
        values.insert(0, Value("Name", block.title.text.rstrip(":"), block.title.spot))
    prose_key = "text" if "text" in found.required else "notes"
    # Above a block that gives its own name, the title and the prose are the page's.
    if block.prose and prose_key not in found.keys and "name" not in found.exact_keys:
        values.append(Value(prose_key, _first_paragraph(block.prose), block.prose[0].spot))
    return replace(table_of_one(values), warning=block.warning)


def _first_paragraph(lines: list[Line]) -> str:
    end = next((index for index in range(1, len(lines)) if lines[index].after_gap and not lines[index].depth), None)
    return " ".join(f"• {line.text}" if line.depth else line.text for line in lines[:end])


def _as_roll_table(block: Block) -> Found | None:
    """Returns a table, if the block is a numbered list under a title such as ``d6 complications``."""
    if not (block.title and OBSTACLE_WORD.search(block.title.text) and DIE.search(block.title.text)):
        return None
    rows: list[Row] = []
    for line in block.prose:
        if numbered := NUMBERED.fullmatch(line.text):
            rows.append(_roll_row(line.spot, numbered["roll"], numbered["text"]))
        elif rows and not line.after_gap:
            rows[-1].cells[1] = f"{rows[-1].text(1)} {line.text}"
    return Found(_roll_row(block.title.spot, "Roll", "Obstacle"), rows) if len(rows) > 1 else None


def _roll_row(spot: Spot, roll: str, text: str) -> Row:
    return Row(spot, {0: roll, 1: text}, spots={0: spot, 1: spot})
