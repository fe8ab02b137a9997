from typing import Annotated, Literal

import pytest
from pydantic import BeforeValidator, TypeAdapter, ValidationError

from kitgen.rules.values import Icon, Listed, Name, Paths, Prose, keyword, whole_number

Whole = Annotated[int, BeforeValidator(whole_number)]
Shade = Literal["light grey", "dark"]


def read(kind, value):
    return TypeAdapter(kind).validate_python(value)


@pytest.mark.parametrize(
    ("typed", "number"),
    [
        ("55%", 55),
        ("55 %", 55),
        ("55,00%", 55),
        ("+1", 1),
        ("-0", 0),
        ("−2**", -2),
        ("1,200", 1200),
        ("3.0", 3),
        ("010", 10),
    ],
)
def test_a_whole_number_is_read_as_a_rulebook_writes_it(typed, number):
    assert read(Whole, typed) == number


@pytest.mark.parametrize("typed", ["", "many", "1.5", "1.200", "1,2", "1:3", "0x10", "1e3", "2-3"])
def test_a_doubtful_number_is_refused_rather_than_guessed(typed):
    with pytest.raises(ValidationError, match="not a whole number"):
        read(Whole, typed)


@pytest.mark.parametrize(
    ("typed", "items"),
    [
        ("Open", ("Open",)),
        ("Open, Airborne (low, slow).", ("Open", "Airborne (low, slow)")),
        ("Crawl / Street / –", ("Crawl", "Street")),
        ("Open; Agile\nCommon | Large", ("Open", "Agile", "Common", "Large")),
        (["Open", "-", "None"], ("Open",)),
        ("N/A", ()),
    ],
)
def test_a_list_may_be_one_value_or_several_with_separators(typed, items):
    assert read(Listed[Name], typed) == items


@pytest.mark.parametrize(
    ("typed", "prose"),
    [
        ("Two\n  lines.", "Two\nlines."),
        (["quick,", "loud."], "quick, loud."),
        (["Quick", "Loud"], "Quick; Loud"),
        ("• quick, • loud.", "quick, loud."),
        ("Quick • loud", "Quick • loud"),
    ],
)
def test_prose_keeps_its_lines_and_its_points_apart(typed, prose):
    assert read(Prose, typed) == prose
    assert read(Prose, prose) == prose


def test_a_keyword_takes_any_spelling_and_suggests_the_nearest():
    shade = Annotated[Shade, keyword(Shade, black="dark")]
    assert [read(shade, typed) for typed in ("Light_Gray", "DARK", "Black")] == ["light grey", "dark", "dark"]
    with pytest.raises(ValidationError, match="did you mean 'dark'"):
        read(shade, "drak")


@pytest.mark.parametrize("typed", ["car-side", "Car Side", "car_side", "mdi:car-side", "mdi-car-side"])
def test_an_icon_is_named_as_any_catalogue_names_it(typed):
    assert read(Icon, typed) == "car-side"


def test_a_list_of_paths_is_not_split_at_slashes():
    assert read(Paths, "fonts/a.ttf, b.ttf") == ("fonts/a.ttf", "b.ttf")
