"""Reading YAML as it was typed: every value is text, so `No`, `1:3` and `010` stay as they are."""

import re
import sys
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from kitgen.library.limits import MOST_BYTES, MOST_CHARACTERS, MOST_DEPTH, MOST_ENTRIES, MOST_VALUES
from kitgen.library.problems import Problems, Spot, refusal, too_many_entries
from kitgen.library.readers.files import CONTROLS, UNICODE, plain_text, read_text, shown, spot_of
from kitgen.library.readers.tree import Items, Keyed
from kitgen.library.readers.yaml_advice import QUOTE_IT, TOO_DEEP, check_characters, explain
from kitgen.rules.names import fold

Parser = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
MERGE = "<<"
NOWHERE = Spot("")
ENTRY_START = re.compile(r"\n *- \{? ?[Nn]ame:")
CUT_SHORT = re.compile(r" +(#[^\s#]+)")
PROSE_KEYS = {
    "name", "title", "hook", "text", "description", "notes", "bold", "careful", "passenger", "sign", "wants", "drives",
    "caught", "escaped", "wrecked", "crashed",
}  # fmt: skip
"""In these, a #word may be part of the text."""
LONGEST_EXAMPLE = 80


class Anchored(NamedTuple):
    """An anchor's value, and how much each alias of it adds to the file."""

    value: Any
    values: int
    characters: int
    depth: int


@dataclass(slots=True)
class Open:
    """A list or mapping that is still being read."""

    tree: Keyed | Items
    spot: Spot
    anchor: str | None = None
    values_before: int = 0
    characters_before: int = 0
    depth: int = 1
    key: str | None = None
    key_spot: Spot = NOWHERE


def read_yaml(path: Path, problems: Problems, encoding: str = UNICODE) -> Keyed:
    """A file's keys. Raises `ContentError` if it cannot be read to its end."""
    return parse_yaml(read_text(path, encoding), shown(path), problems)


def parse_yaml(text: str, file: str, problems: Problems) -> Keyed:
    check_characters(text, file)
    # The parser would come to the same verdict, but only after ten thousand entries.
    if extra := next(islice(ENTRY_START.finditer(text), MOST_ENTRIES, None), None):
        raise too_many_entries(spot_of(extra, file))
    try:
        documents = Reader(text, file, problems).documents()
    except yaml.MarkedYAMLError as error:
        raise explain(error, text, file) from None
    filled = [(tree, spot) for tree, spot in documents.spotted() if tree is not None]
    if len(filled) > 1:
        raise refusal(filled[1][1], "a second document starts here; remove the --- above, or give it its own file")
    tree, spot = filled[0] if filled else (Keyed(), Spot(file))
    if not isinstance(tree, Keyed):
        raise refusal(spot, "the file does not begin with a key; start it with a line such as 'obstacles:'")
    return tree


class Reader:
    """Builds the tree from the parser's events, without recursion, and stops as soon as a limit is passed."""

    def __init__(self, text: str, file: str, problems: Problems) -> None:
        self.text = text
        self.file = file
        self.problems = problems
        self.lines = text.split("\n") if re.search(r" #[^\s#]", text) else []
        self.anchors: dict[str, Anchored] = {}
        self.unused_anchors: dict[str, list[Spot]] = {}
        self.values = 0
        self.characters = 0
        self.stack: list[Open] = []

    def documents(self) -> Items:
        documents = Items()
        spot = Spot(self.file, 1)
        self.stack.append(Open(documents, spot))
        line = 0
        place = self.place
        scalar = self.scalar
        scalar_event = yaml.ScalarEvent
        for event in iter(Parser(self.text).get_event, None):
            if event.start_mark.line != line:
                line = event.start_mark.line
                spot = Spot(self.file, line + 1)
            if type(event) is scalar_event:
                place(scalar(event, spot), spot)
            elif isinstance(event, yaml.CollectionStartEvent):
                self.open(event, spot)
            elif isinstance(event, yaml.CollectionEndEvent):
                self.close()
            elif isinstance(event, yaml.AliasEvent):
                self.place(self.alias(str(event.anchor), spot), spot)
        self.report_unused_anchors()
        return documents

    def note_anchor(self, name: str, spot: Spot) -> None:
        self.unused_anchors.setdefault(name, []).append(spot)

    def report_unused_anchors(self) -> None:
        """``&Co van`` is an anchor and the text ``van``, which is seldom what was meant."""
        for name, spots in self.unused_anchors.items():
            for spot in spots:
                message = f"'&{name}' is read as an anchor, which nothing uses; if it is text, {QUOTE_IT}"
                self.problems.add(spot, message, warning=True)

    def scalar(self, event: Any, spot: Spot) -> str | None:
        text = sys.intern(event.value)  # Most keys and values recur.
        self.values += 1
        self.characters += len(text)
        if len(text) > MOST_CHARACTERS:
            raise refusal(spot, f"this value is over the limit of {MOST_CHARACTERS:,} characters; shorten it")
        if event.tag:
            self.refuse_tag(event.tag, spot)
        if event.style == '"':
            text = CONTROLS.sub("", plain_text(text))
        elif self.lines and not event.style:
            self.check_comment(text, event.end_mark, spot)
        value = text if event.style or text not in ("", "~", "null") else None
        if event.anchor:
            self.note_anchor(event.anchor, spot)
            self.anchors[event.anchor] = Anchored(value, 1, len(text), 0)
        return value

    def check_comment(self, text: str, end: Any, spot: Spot) -> None:
        """A `#` after a space starts a comment, which would lose a colour or the end of ``Route #9``."""
        cut = end.line < len(self.lines) and CUT_SHORT.match(self.lines[end.line], end.column)
        if not cut:
            return
        is_prose = fold(self.stack[-1].key or "") in PROSE_KEYS
        is_numbered = cut[1][1].isdigit() and any(map(str.isalpha, text))
        if is_prose or is_numbered:
            whole = f"{text} {self.lines[end.line][cut.start(1) :]}".strip()
            example = f', as in "{whole}"' if len(whole) <= LONGEST_EXAMPLE else ""
            advice = f"{QUOTE_IT}{example}, or put a space after the # if it is a comment"
            self.problems.add(spot, f"the line from '{cut[1]}' on would be lost as a comment; {advice}")
        elif not text and re.fullmatch(r"#(?:[0-9a-fA-F]{3}){1,2}", cut[1]):
            self.problems.add(spot, f'{cut[1]} is read as a comment, since it starts with #; write "{cut[1]}"')

    def refuse_tag(self, tag: str, spot: Spot) -> None:
        if not re.fullmatch(r"tag:yaml\.org,2002:(str|int|float|bool|null|seq|map|merge)", tag):
            raise refusal(spot, f"a value that starts with ! is read as a YAML tag, and kitgen has none; {QUOTE_IT}")

    def open(self, event: Any, spot: Spot) -> None:
        if event.tag:
            self.refuse_tag(event.tag, spot)
        self.check_depth(1, spot)
        tree = Keyed() if isinstance(event, yaml.MappingStartEvent) else Items()
        self.stack.append(Open(tree, spot, event.anchor, self.values, self.characters))
        self.values += 1

    def close(self) -> None:
        done = self.stack.pop()
        if isinstance(done.tree, Keyed) and MERGE in done.tree:
            self.merge(done.tree)
        if done.anchor:
            self.note_anchor(done.anchor, done.spot)
            added = self.values - done.values_before, self.characters - done.characters_before
            self.anchors[done.anchor] = Anchored(done.tree, *added, done.depth)
        self.stack[-1].depth = max(self.stack[-1].depth, done.depth + 1)
        self.place(done.tree, done.spot)

    def merge(self, tree: Keyed) -> None:
        sources = tree.pop(MERGE)
        spot = tree.spots.pop(MERGE)
        for source in sources if isinstance(sources, Items) else [sources]:
            if not isinstance(source, Keyed):
                raise refusal(spot, "<< has no keys to copy; give it an alias of an entry, such as <<: *van")
            own = set(map(fold, tree))
            for key, value in source.items():
                if fold(key) not in own:
                    tree.put(key, value, source.spots[key])

    def alias(self, name: str, spot: Spot) -> Any:
        if name not in self.anchors:
            raise refusal(spot, f"*{name} is read as an alias, and no &{name} ends above it; add one, or {QUOTE_IT}")
        anchored = self.anchors[name]
        self.unused_anchors.pop(name, None)
        self.values += anchored.values
        self.characters += anchored.characters
        if self.values > MOST_VALUES or self.characters > 2 * MOST_BYTES:
            raise refusal(spot, "the aliases expand past the limit of what a file may hold; use fewer of them")
        self.check_depth(anchored.depth, spot)
        self.stack[-1].depth = max(self.stack[-1].depth, anchored.depth + 1)
        return anchored.value

    def check_depth(self, more: int, spot: Spot) -> None:
        if len(self.stack) - 1 + more > MOST_DEPTH:
            raise refusal(spot, TOO_DEEP)

    def place(self, value: Any, spot: Spot) -> None:
        parent = self.stack[-1]
        tree = parent.tree
        if self.values > MOST_VALUES:
            raise refusal(spot, f"the file is over the limit of {MOST_VALUES:,} keys and values; split it")
        if len(tree) >= MOST_ENTRIES:
            raise too_many_entries(spot)
        if isinstance(tree, Items):
            tree.put(value, spot)
        elif parent.key is None:
            if not isinstance(value, str):
                raise refusal(spot, f"text that starts with a bracket is read as keys and values; {QUOTE_IT}")
            parent.key = value
            parent.key_spot = spot
        else:
            key = parent.key
            parent.key = None
            if key in tree:
                self.problems.add(parent.key_spot, repeated_key(key, tree.spots[key]))
            else:
                tree.put(key, value, parent.key_spot)


def repeated_key(key: str, first: Spot) -> str:
    advice = "start a new entry with '- ', or remove one" if fold(key) == "name" else "remove one of them"
    return f"the key '{key}' is given twice, first on line {first.line}; {advice}"
