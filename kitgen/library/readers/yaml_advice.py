"""What a YAML parser's complaints mean to someone who has never heard of YAML."""

import re

import yaml

from kitgen.library.limits import MOST_DEPTH
from kitgen.library.problems import ContentError, Spot, refusal

QUOTE_IT = 'put the whole value in "double quotes"'
TOO_DEEP = f"the nesting is over the limit of {MOST_DEPTH} levels; flatten it"
LONGEST_LINE = 1000
LINE_UP = "indent the keys of one entry alike, with spaces, and start each entry with '- '"
KEY_AND_VALUE = re.compile(r"\s*(?:- +)?[^\s:\"'\[{#][^:]*: +(\S.*)")


def explain(error: yaml.MarkedYAMLError, text: str, file: str) -> ContentError:
    lines = text.removesuffix("\n").split("\n")
    at = min(error.problem_mark.line if error.problem_mark else 0, len(lines) - 1)
    began = min(error.context_mark.line, at) if error.context_mark else at
    context = error.context or ""
    problem = error.problem or ""
    index, message = _cause(lines, at, began, context, problem)
    return refusal(Spot(file, index + 1), message)


def _cause(lines: list[str], at: int, began: int, context: str, problem: str) -> tuple[int, str]:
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
