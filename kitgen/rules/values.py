"""Field types that read values as a rulebook or a spreadsheet writes them."""

import re
from collections.abc import Callable, Mapping
from typing import Annotated, Any, ClassVar, Literal, NamedTuple, TypeVar, get_args

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, PlainSerializer, PlainValidator, WithJsonSchema

from kitgen.rules.names import fold, suggest

Item = TypeVar("Item")
DASHES = str.maketrans("−–—‐‑－０１２３４５６７８９％＋", "------0123456789%+")
SHORTEST_WRAPPED = 50
NOTHING = {"", "-", "none", "n/a"}
NOTHING_AS_TYPED = NOTHING | set("−–—‐‑")


class Model(BaseModel):
    """Immutable, validated data.

    A model's schema is slow to build, and waits for its first use. So a constant is made with `model_construct`.
    """

    model_config = ConfigDict(
        frozen=True, extra="forbid", defer_build=True, validate_by_name=True, serialize_by_alias=True
    )

    also_called: ClassVar[Mapping[str, str]] = {}
    """Other keys that a content file may use, each with the field that it means, or a part such as ``armour.front``."""
    percentages: ClassVar[tuple[str, ...]] = ()
    """The fields that are percentages, so that 0.55 or 4 in one is worth a warning."""


def whole_number(value: Any) -> Any:
    """Reads ``55%``, ``+1``, ``−2**``, ``1,200`` and ``3.0``."""
    if not isinstance(value, str):
        return value
    match = re.fullmatch(r"([-+±]?) ?([0-9]{1,3}(?:,[0-9]{3}){1,3}|[0-9]{1,12})(?:[.,]00?)? ?[%*†]*\.?", tidy(value))
    if not match:
        raise ValueError(f"'{value}' is not a whole number; write one in digits, such as 3")
    return int(match[2].replace(",", "")) * (-1 if match[1] == "-" else 1)


def tidy(text: str) -> str:
    """A figure with plain digits and dashes, and single spaces."""
    return " ".join(text.translate(DASHES).split())


class Keyword:
    """Reads one of a few words in any case or spelling, or a synonym for one."""

    def __init__(self, words: tuple[str, ...], synonyms: Mapping[str, str]) -> None:
        self.words = words
        self.known = {fold(word): word for word in words} | {fold(other): word for other, word in synonyms.items()}

    def __call__(self, value: Any) -> str:
        if not isinstance(value, str):
            raise ValueError(f"this takes one word; {suggest('', self.words)}")
        if fold(value) not in self.known:
            raise ValueError(f"'{value}' is not known here; {suggest(value, self.words)}")
        return self.known[fold(value)]


def keyword(choices: Any, **synonyms: str) -> BeforeValidator:
    """A validator for a Literal's words."""
    return BeforeValidator(Keyword(get_args(choices), synonyms))


def short_for(key: str) -> BeforeValidator:
    """Reads a bare name as a mapping with just this key."""
    return BeforeValidator(lambda value: {key: value} if isinstance(value, str) else value)


def _is_nothing(text: str) -> bool:
    return text.strip().lower() in NOTHING_AS_TYPED


def splitter(separators: str) -> Callable[[Any], Any]:
    """Reads a list given as a list, as one value, or as values between separators."""
    item = re.compile(rf"(?:\([^()]*\)|[^{separators}])+")

    def split(value: Any) -> Any:
        if isinstance(value, str):
            if _is_nothing(value):
                return []
            value = [part.strip() for part in item.findall(value.strip().removesuffix("."))]
        if not isinstance(value, list | tuple):
            return value
        return [part for part in value if not (isinstance(part, str) and _is_nothing(part))]

    return split


def _one_line(value: Any) -> Any:
    return " ".join(value.split()) if isinstance(value, str) else value


def _prose(value: Any) -> Any:
    """Notes often come as a list of points, or pasted with their bullets. They run on, kept apart by semicolons."""
    if isinstance(value, list) and all(isinstance(point, str) for point in value):
        value = "•" + "•".join(value) if len(value) > 1 else "".join(value)
    if isinstance(value, str) and value.lstrip().startswith("•"):
        *points, last = [point.strip() for point in value.split("•") if point.strip()] or [""]
        value = " ".join([*(point + ";" if point[-1].isalnum() else point for point in points), last])
    return _kept_lines(value) if isinstance(value, str) else value


def _kept_lines(text: str) -> str:
    """Keeps the line breaks, except where a long line was only wrapped in the middle of a sentence."""
    lines: list[str] = []
    for line in filter(None, map(_one_line, text.split("\n"))):
        if lines and len(lines[-1]) >= SHORTEST_WRAPPED and line[0].islower():
            lines[-1] += " " + line
        else:
            lines.append(line)
    return "\n".join(lines)


def _paths(value: Any) -> Any:
    return [part.strip() for part in value.split(",") if part.strip()] if isinstance(value, str) else value


def icon_slug(value: Any) -> Any:
    """Reads ``Car Side``, ``mdi:car-side`` and ``mdi-car-side``."""
    if not isinstance(value, str):
        return value
    return re.sub(r"^mdi[:-]", "", re.sub(r"[\s_]+", "-", tidy(value).lower()))


split_list = splitter(",;/|•\n")
split_names = splitter(",;\n")

Count = Annotated[int, Field(ge=0, le=100), BeforeValidator(whole_number)]
Modifier = Annotated[int, Field(ge=-100, le=100), BeforeValidator(whole_number)]
Name = Annotated[str, Field(min_length=1, max_length=80), BeforeValidator(_one_line)]
Phrase = Annotated[str, Field(max_length=120), BeforeValidator(_one_line)]
Prose = Annotated[str, Field(max_length=4000), BeforeValidator(_prose)]
Listed = Annotated[tuple[Item, ...], Field(max_length=200), BeforeValidator(split_list)]
Paths = Annotated[tuple[str, ...], Field(max_length=200), BeforeValidator(_paths)]

Icon = Annotated[str, Field(max_length=80), BeforeValidator(icon_slug)]
"""A Material Design Icons slug. The library checks every field called `icon`."""

SideName = Literal["pursuer", "quarry"]
Side = Annotated[SideName, keyword(SideName, predator="pursuer", prey="quarry")]
EdgeName = Literal["advantage", "normal", "disadvantage"]
Edge = Annotated[EdgeName, keyword(EdgeName, adv="advantage", dis="disadvantage", none="normal")]
EDGE_SIGN: Mapping[EdgeName, int] = {"advantage": 1, "normal": 0, "disadvantage": -1}


ENDLESS = 99


class Span(NamedTuple):
    """The whole numbers from `low` to `high`. It is empty if `high` is the lower."""

    low: int
    high: int

    def __str__(self) -> str:
        if self.high < self.low:
            return "none"
        if self.high == ENDLESS:
            return f"{self.low}+" if self.low else "any"
        return str(self.low) if self.low == self.high else f"{self.low}–{self.high}"

    def holds(self, number: int) -> bool:
        return self.low <= number <= self.high

    def up_to(self, most: int) -> range:
        return range(self.low, min(self.high, most) + 1)


ANY = Span(0, ENDLESS)
NEVER = Span(1, 0)


def read_span(value: Any) -> Span:
    """Reads ``7``, ``3-5``, ``13+``, ``any`` and ``none``."""
    text = tidy(str(value)).casefold().replace(" ", "")
    if text == "any" or text in NOTHING:
        return ANY if text == "any" else NEVER
    match = re.fullmatch(r"([0-9]{1,2})(?:(\+)|(?:-|to)([0-9]{1,2}))?", text)
    if not match or int(match[3] or match[1]) < int(match[1]):
        raise ValueError(f"'{value}' is not a span of numbers; write it like 7, 3-5, 13+, any or none")
    return Span(int(match[1]), ENDLESS if match[2] else int(match[3] or match[1]))


Spanned = Annotated[
    Span, PlainValidator(read_span), PlainSerializer(str, return_type=str), WithJsonSchema({"type": "string"})
]
