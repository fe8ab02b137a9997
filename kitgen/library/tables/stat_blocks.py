"""Stat blocks and numbered lists in running text. Each becomes a small table."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from kitgen.library.problems import Spot
from kitgen.library.tables.grid import Found, Row, Value, table_of_one
from kitgen.library.tables.heading_words import COMMON_KEYS, PERSON_KEYS, best_fit, is_known
from kitgen.library.tables.lines import GROUP_LABEL, Line, Pair, pair_of, pairs_in
from kitgen.library.tables.roll_tables import OBSTACLE_WORD, ROLL

LONGEST_TITLE = 80
NUMBERED = re.compile(rf"(?P<roll>{ROLL.pattern})[.):]?\s+(?:[-–—] )?(?P<text>\S.*)")
DIE = re.compile(r"\b[0-9]?d(?:[0-9]|%)|\b(?:roll|random)\b", re.IGNORECASE)
SECTION_TITLE = re.compile(
    r"\b(?:vehicles|cars|garage|people|characters|n?pcs|opponents|cast|crew|squad|party)\b", re.I
)
OPEN_LIST = re.compile(r".{,2000}[0-9%)],[^0-9,•●]*")
NAME_THEN_FIGURES = re.compile(r"(?P<name>[^:]{1,60}?)(?::| [-–—]) (?P<figures>.+)")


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
        if above.title and block.title and not above.fields and _is_subtitle(block.title, above.title, below):
            block.prose.insert(0, block.title)
            block.title = above.title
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


def _is_subtitle(line: Line, heading: Line, next_block: Block | None) -> bool:
    """Whether a plain line only describes the entry that the heading above it names, as ``Human operative`` does."""
    if not heading.level or line.level or line.is_bold or line.depth or SECTION_TITLE.search(heading.text):
        return False
    if next_block and next_block.fields and not (next_block.title and next_block.title.level):
        return False  # The heading is over several entries.
    return heading.level > 1 or not line.text.istitle()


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
    for index in reversed(range(len(blocks)) if label.level else ()):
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
    values = [*(Value(each.pair.heading, each.value, each.line.spot) for each in fields), *block.labels.values()]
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
    return table_of_one(values)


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
