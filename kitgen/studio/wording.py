"""Messages that were written for files and flags, in the words of the studio's screens."""

import re

REWORDINGS = (
    (r"ask for --cards ([\d,]+)", r"ask for \1 cards"),
    (r"add (some|it) with --content", r"add \1 in the Library"),
    (r", or pick another --out|; give --save another name", ""),
    (r"leave out --on-foot", "switch to Driving"),
    (r"or --on-foot", "or switch to Driving"),
    (r"use --system \w+", "switch to that game"),
    (r"--level full", "the full rules"),
    (r"'kitgen list districts' shows them", "the Build screen shows them"),
    (r"under 'stories' in a content file", "to a content file"),
    (r"or give it 'travel: (\w+)'", r"or set its Travel to \1"),
    (r"leave out 'after'", "empty 'Just after'"),
)
KEY = re.compile(
    r"'[^']*'|\b(?:set_pieces|on_foot|max_speed|cost_text|twist_text|careful_test|\w+_(?:notches|stakes))\b"
)
"""A key, or else a quotation of the GM's own text, which stays as it is."""


def in_studio_words(message: str) -> str:
    for pattern, words in REWORDINGS:
        message = re.sub(pattern, words, message)
    return KEY.sub(_spaced, message)


def _spaced(found: re.Match[str]) -> str:
    return found[0] if found[0].startswith("'") else found[0].replace("_", " ")
