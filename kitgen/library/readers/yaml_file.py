"""Reading YAML as it was typed: every value is text, so `No`, `1:3` and `010` stay as they are."""

import re
import sys
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from kitgen.library.limits import MOST_BYTES, MOST_CHARACTERS, MOST_DEPTH, MOST_ENTRIES, MOST_VALUES
from kitgen.library.problems import Problems, Spot, refusal, too_many_entries
from kitgen.library.readers.files import CONTROLS, UNICODE, plain_text, read_text, shown, spot_of
from kitgen.library.readers.tree import Items, Keyed
from kitgen.rules.names import TextLoader, fold

QUOTE_IT = 'put the whole value in "double quotes"'
TOO_DEEP = f"the nesting is over the limit of {MOST_DEPTH} levels; flatten it"
LONGEST_LINE = 1000
LINE_UP = "indent the keys of one entry alike, with spaces, and start each entry with '- '"
KEY_AND_VALUE = re.compile(r"\s*(?:- +)?[^\s:\"'\[{#][^:]*: +(\S.*)")


def _cause(error: yaml.MarkedYAMLError, text: str) -> tuple[int, str]:
    """Returns the index of the line at fault, and the parser's complaint in a GM's words."""
    lines = text.removesuffix("\n").split("\n")
    at = min(error.problem_mark.line if error.problem_mark else 0, len(lines) - 1)
    began = min(error.context_mark.line, at) if error.context_mark else at
    context = error.context or ""
    problem = error.problem or ""
    line = lines[at][:LONGEST_LINE]
    if "nesting" in problem:
        return at, TOO_DEEP
    value = found[1].rstrip() if (found := KEY_AND_VALUE.match(line)) else ""
    if re.match(r"[ -]*\t", line) or "tab" in problem.split() or "'\\t'" in problem:
        return at, "this line is indented with a tab; use spaces"
    if line.lstrip().startswith("```"):
        return at, "a code fence was pasted with the text; delete this line"
    if "escape" in problem or "hexdecimal" in problem:
        return at, "a backslash has a special meaning in double quotes; use 'single quotes', or / in a path"
    if "quoted scalar" in context:
        return began, "a quotation mark opens here and never closes; close it"
    if "flow" in context:
        return began, f"a bracket opens here and is not closed as a list would be; close it, or {QUOTE_IT}"
    if lines[began].lstrip().startswith("•") and "simple key" in context:
        return began, "this bullet is read as a key; indent the bullets further than the key above them"
    if "simple key" in context:
        return began, "this line has no key; write it as 'key: value' with a space after the colon, or indent it"
    if re.match(r"""("[^"]*"|'[^']*') *[^\s#']""", value):
        return at, "the value goes on after its closing quotation mark; put all of it in the other kind of quotes"
    if value.startswith(tuple("*&!%@`|>?,]}")) or re.match(r"-( |$)|\[.*\] *[^\s#]|\{.*\} *[^\s#]", value):
        return at, f"a value cannot start with {value[0]} as it stands; {QUOTE_IT}"
    if "mapping values" in problem:
        if re.search(r":( |$)", value):
            return at, f"a colon inside the text is read as another key; {QUOTE_IT}"
        above = next((index for index in range(at - 1, -1, -1) if lines[index].strip()[:1] not in ("", "#")), at)
        if ":" not in lines[above]:
            return above, "this line has no key; write it as 'key: value', or as '- name: ...' if it starts an entry"
        if not re.search(r":(\s|$)", lines[above]):
            return above, "this line has no key; write it as 'key: value', with a space after the colon"
        if re.match(r" *-[^\s-]", lines[above]):
            return above, "the dash that starts this entry has no space after it; add one"
        return at, f"this line is indented further than the one above; {LINE_UP}"
    if "block" in context or "document start" in problem:
        return at, f"this line does not line up with those above; {LINE_UP}"
    return at, f"this line cannot be read as YAML ({problem}); write it as 'key: value', and {QUOTE_IT}"


MERGE = "<<"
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


def read_yaml(path: Path, problems: Problems, encoding: str = UNICODE) -> Keyed:
    """A file's keys. Raises `ContentError` if it cannot be read to its end."""
    return parse_yaml(read_text(path, encoding), shown(path), problems)


def parse_yaml(text: str, file: str, problems: Problems) -> Keyed:
    if fence := re.search(r"^(?:```|~~~)", text, re.MULTILINE):  # The parser's own message would be a riddle.
        message = "a code fence was pasted with the text; delete this line and the one that ends it"
        raise refusal(spot_of(fence, file), message)
    # The parser would come to the same verdict, but only after ten thousand entries.
    if extra := next(islice(ENTRY_START.finditer(text), MOST_ENTRIES, None), None):
        raise too_many_entries(spot_of(extra, file))
    try:
        filled = Reader(text, file, problems).documents()
    except yaml.MarkedYAMLError as error:
        index, message = _cause(error, text)
        raise refusal(Spot(file, index + 1), message) from None
    if len(filled) > 1:
        raise refusal(filled[1][1], "a second document starts here; remove the --- above, or give it its own file")
    tree, spot = filled[0] if filled else (Keyed(), Spot(file))
    if not isinstance(tree, Keyed):
        raise refusal(spot, "the file does not begin with a key; start it with a line such as 'obstacles:'")
    return tree


class Reader:
    """Builds the tree from the parser's events, and stops as soon as a limit is passed."""

    def __init__(self, text: str, file: str, problems: Problems) -> None:
        self.next_event: Any = TextLoader(text).get_event
        self.problems = problems
        self.lines = text.split("\n") if re.search(r" #[^\s#]", text) else []
        self.anchors: dict[str, Anchored] = {}
        self.unused_anchors: dict[str, list[Spot]] = {}
        self.values = 0
        self.characters = 0
        self.deepest = 0
        self.spot = Spot(file, 1)

    def documents(self) -> list[tuple[Any, Spot]]:
        """Returns those that are not empty."""
        documents = [self.node(event, 0) for event in iter(self.next_event, None) if isinstance(event, yaml.NodeEvent)]
        # "&Co van" is an anchor and the text "van", which is seldom what was meant.
        for name, spots in self.unused_anchors.items():
            for spot in spots:
                message = f"'&{name}' is read as an anchor, which nothing uses; if it is text, {QUOTE_IT}"
                self.problems.add(spot, message, warning=True)
        return [(tree, spot) for tree, spot in documents if tree is not None]

    def node(self, event: Any, depth: int, key: str = "") -> tuple[Any, Spot]:
        """Reads the whole value that an event starts, under a key and inside so many lists and mappings."""
        if event.start_mark.line + 1 != self.spot.line:
            self.spot = Spot(self.spot.file, event.start_mark.line + 1)
        spot = self.spot
        if type(event) is yaml.AliasEvent:
            return self.alias(str(event.anchor), depth, spot), spot
        if event.tag and not re.fullmatch(r"tag:yaml\.org,2002:(str|int|float|bool|null|seq|map|merge)", event.tag):
            raise refusal(spot, f"a value that starts with ! is read as a YAML tag, and kitgen has none; {QUOTE_IT}")
        if event.anchor:
            return self.anchor(event, depth, key), spot
        self.values += 1
        if self.values > MOST_VALUES:
            raise refusal(spot, f"the file is over the limit of {MOST_VALUES:,} keys and values; split it")
        if type(event) is yaml.ScalarEvent:
            return self.scalar(event, key, spot), spot
        self.reach(depth + 1, spot)
        return self.collection(Keyed() if type(event) is yaml.MappingStartEvent else Items(), depth + 1), spot

    def collection(self, tree: Keyed | Items, depth: int) -> Keyed | Items:
        while not isinstance(event := self.next_event(), yaml.CollectionEndEvent):
            first, spot = self.node(event, depth)
            if len(tree) >= MOST_ENTRIES:
                raise too_many_entries(spot)
            if isinstance(tree, Items):
                tree.put(first, spot)
                continue
            if not isinstance(first, str):
                raise refusal(spot, f"text that starts with a bracket is read as keys and values; {QUOTE_IT}")
            value, _ = self.node(self.next_event(), depth, first)
            if first in tree:
                self.problems.add(spot, repeated_key(first, tree.spots[first]))
            else:
                tree.put(first, value, spot)
        if isinstance(tree, Keyed) and MERGE in tree:
            _merge(tree)
        return tree

    def scalar(self, event: Any, key: str, spot: Spot) -> str | None:
        text = sys.intern(event.value)  # Most keys and values recur.
        self.characters += len(text)
        if len(text) > MOST_CHARACTERS:
            raise refusal(spot, f"this value is over the limit of {MOST_CHARACTERS:,} characters; shorten it")
        if event.style == '"':
            text = CONTROLS.sub("", plain_text(text))
        elif self.lines and not event.style:
            self.check_comment(key, text, event.end_mark, spot)
        return text if event.style or text not in ("", "~", "null") else None

    def check_comment(self, key: str, text: str, end: Any, spot: Spot) -> None:
        """A `#` after a space starts a comment, which would lose a colour or the end of ``Route #9``."""
        cut = end.line < len(self.lines) and CUT_SHORT.match(self.lines[end.line], end.column)
        if not cut:
            return
        is_prose = fold(key) in PROSE_KEYS
        is_numbered = cut[1][1].isdigit() and any(map(str.isalpha, text))
        if is_prose or is_numbered:
            whole = f"{text} {self.lines[end.line][cut.start(1) :]}".strip()
            example = f', as in "{whole}"' if len(whole) <= LONGEST_EXAMPLE else ""
            advice = f"{QUOTE_IT}{example}, or put a space after the # if it is a comment"
            self.problems.add(spot, f"the line from '{cut[1]}' on would be lost as a comment; {advice}")
        elif not text and re.fullmatch(r"#(?:[0-9a-fA-F]{3}){1,2}", cut[1]):
            self.problems.add(spot, f'{cut[1]} is read as a comment, since it starts with #; write "{cut[1]}"')

    def anchor(self, event: Any, depth: int, key: str) -> Any:
        name, event.anchor = event.anchor, None
        values, characters, deepest = self.values, self.characters, self.deepest
        self.deepest = depth
        value, spot = self.node(event, depth, key)
        self.anchors[name] = Anchored(value, self.values - values, self.characters - characters, self.deepest - depth)
        self.unused_anchors.setdefault(name, []).append(spot)
        self.deepest = max(self.deepest, deepest)
        return value

    def alias(self, name: str, depth: int, spot: Spot) -> Any:
        if name not in self.anchors:
            raise refusal(spot, f"*{name} is read as an alias, and no &{name} ends above it; add one, or {QUOTE_IT}")
        anchored = self.anchors[name]
        self.unused_anchors.pop(name, None)
        self.values += anchored.values
        self.characters += anchored.characters
        if self.values > MOST_VALUES or self.characters > 2 * MOST_BYTES:
            raise refusal(spot, "the aliases expand past the limit of what a file may hold; use fewer of them")
        self.reach(depth + anchored.depth, spot)
        return anchored.value

    def reach(self, depth: int, spot: Spot) -> None:
        self.deepest = max(self.deepest, depth)
        if depth > MOST_DEPTH:
            raise refusal(spot, TOO_DEEP)


def _merge(tree: Keyed) -> None:
    sources = tree.pop(MERGE)
    spot = tree.spots.pop(MERGE)
    for source in sources if isinstance(sources, Items) else [sources]:
        if not isinstance(source, Keyed):
            raise refusal(spot, "<< has no keys to copy; give it an alias of an entry, such as <<: *van")
        own = set(map(fold, tree))
        for key, value, its_spot in source.spotted():
            if fold(key) not in own:
                tree.put(key, value, its_spot)


def repeated_key(key: str, first: Spot) -> str:
    advice = "start a new entry with '- ', or remove one" if fold(key) == "name" else "remove one of them"
    return f"the key '{key}' is given twice, first on line {first.line}; {advice}"
