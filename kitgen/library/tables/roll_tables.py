"""Obstacles from a table that a GM rolls on, where a row is often just a sentence."""

import re
from collections.abc import Collection, Container, Iterator
from itertools import count

from kitgen.library.readers.spelling import key_likeness

DICE = r"[0-9]?d(?:[0-9]{1,3}|%)(?: ?[-+] ?[0-9]+)?"
ROLL_HEADING = re.compile(rf"(?:(?:roll|dic?e):? ?)?\(?{DICE}\)?(?: roll)?|(?:dic?e )?roll|dic?e|#|no\.?|number", re.I)
OBSTACLE_WORD = re.compile(r"\b(?:obstacle|complication|hazard)s?\b", re.IGNORECASE)
OUTCOME_WORD = re.compile(r"(?:event|encounter|result|outcome)s?|what happens\??", re.IGNORECASE)
"""Beside a roll, these head a column of obstacles too."""
ROLL = re.compile(r"[0-9]{1,3}(?: ?(?:[-–—]|to) ?[0-9]{1,3}|\+)?")
NO_OBSTACLE = re.compile(
    r"(?:(?:there(?: is|['’]s| are) )?no (?:\w+ )?(?:complication|obstacle|hazard|event|encounter|effect|problem"
    r"|trouble)s?(?: (?:here|occurs?|arises?|at all|this \w+))?|none|nothing(?: \w+)?(?: happens| of note)|nothing"
    r"|all clear|clear(?: road)?|the \w+ is clear"
    r"|(?:roll|re-?roll)(?: again| twice)\b.*|re-?roll|[GD]M['’]?s choice)[.!]?",
    re.IGNORECASE,
)
LABELLED = re.compile(r"(?P<label>[^.!?:]{1,40}?)(?:: | [-–—] |—)(?P<rest>.+)", re.DOTALL)
CLAUSE_END = re.compile(r"[.!?,;:](?:\s|$)| \(")
JOINING_WORDS = {
    "a", "across", "an", "and", "are", "at", "but", "by", "for", "from", "has", "have", "in", "into", "is", "its", "of",
    "off", "on", "onto", "or", "out", "over", "that", "the", "their", "through", "to", "under", "up", "which", "with",
    "your",
}  # fmt: skip
"""A name that ended in one of these would read as cut off."""
WORDS_IN_A_NAME = 5
LONGEST_NAME = 60


def is_roll_heading(heading: str) -> bool:
    return ROLL_HEADING.fullmatch(heading) is not None


def outcome_heading(headings: Collection[str]) -> str | None:
    """Returns the heading of a roll table's obstacles, if these are a roll table's headings."""
    if not any(map(is_roll_heading, headings)):
        return None
    words = [each for each in headings if len(each) <= LONGEST_NAME]
    return next((each for each in words if OBSTACLE_WORD.search(each) or OUTCOME_WORD.fullmatch(each)), None)


def name_and_text(text: str, taken: Container[str]) -> tuple[str, str]:
    """Returns a name from the text's first words, and the text to go with it. `taken` has the names' likenesses."""
    labelled = LABELLED.fullmatch(text)
    if labelled and key_likeness(labelled["label"]) not in taken:
        rest = labelled["rest"].strip()
        return labelled["label"], rest[:1].upper() + rest[1:]
    return next(name for name in _names(text) if key_likeness(name) not in taken), text


def _names(text: str) -> Iterator[str]:
    """Yields ever longer names, and then numbered ones without end."""
    words = CLAUSE_END.split(text)[0].split() or text.split()
    length = len(words)
    if length > WORDS_IN_A_NAME:
        length = _phrase_length(words[:WORDS_IN_A_NAME])
    for longer in range(length, min(len(words), 2 * WORDS_IN_A_NAME) + 1):
        if longer in (length, len(words)) or words[longer - 1].lower() not in JOINING_WORDS:
            yield " ".join(words[:longer])[:LONGEST_NAME]
    for number in count(2):
        yield f"{' '.join(words[:length])[:LONGEST_NAME]} {number}"


def _phrase_length(words: list[str]) -> int:
    """Returns how many words come before the first joining word that follows a few others."""
    joins = [word.lower() in JOINING_WORDS for word in words]
    return next((index for index in range(3, len(words)) if joins[index] and not joins[index - 1]), len(words))
