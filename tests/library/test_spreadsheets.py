from pathlib import Path

import pytest

from kitgen.library.tables.grid import letters

FIXTURES = Path(__file__).parent / "fixtures"
"""Saved by LibreOffice Calc."""
CAFE = [["Name", "Text", "Helps"], ["Café", "It’s shut.", "Agile"]]
EXALTED_TABLE = """\
Vehicles-

Name        | Control | Max Speed | Acceleration | Size     | Resources
My Saloon   |   -0    |     9     |       2      | Medium   |     2
My Bike     |   -1*   |    13     |       4      | V.Small+ |     2
My Jeep     |   -2**  |    10     |       2      | Large    |     3
*Half the penalty for traffic, rounded down.
+Half the soak for passengers.
**Half the penalty for the environment.
"""


def saved(rows, delimiter=",", end="\r\n"):
    return "".join(delimiter.join(row) + end for row in rows)


@pytest.mark.parametrize("name", ["garage.xlsx", "garage.ods", "garage.csv"])
def test_a_titled_table_loads_as_libreoffice_saves_it(load, name):
    library = load((FIXTURES / name).read_bytes(), name, encoding="windows-1252")
    racer, mule = library.vehicles("sla")[-2:]
    assert (racer.name, racer.handling, racer.cost, racer.armour.side) == ("Café Racer", 55, 3500, 1)
    assert (mule.name, mule.handling, mule.hull, mule.crew, mule.scl) == ("R&D <b>Mule</b>", 100, 1, "2", 10)
    assert library.warnings == ()
    if not name.endswith("csv"):
        assert [each.control for each in library.vehicles("exalted")[-3:]] == [-1, -2, 1]
        parade, steps = library.obstacles[-2:]
        assert (parade.text, parade.crowd) == ("Paper beasts fill the street.\nThey aren’t all paper.", True)
        assert (steps.name, steps.travel, steps.crowd) == ("Wet Steps", "foot", False)
        assert (parade.severity, steps.severity) == ("strong", "strong"), "the two rows share a merged cell"


@pytest.mark.parametrize("name", ["mistakes.xlsx", "mistakes.ods"])
def test_a_problem_names_its_sheet_row_and_column(problems, name):
    notes, word, date, empty, formula = problems((FIXTURES / name).read_bytes(), name)
    assert notes.startswith(f"{name}:1: sheet 'Read me', row 1: warning: no row has headings")
    assert word.startswith(f"{name}:3: sheet 'Cars', row 3, column B (Handling): handling 'good' is not")
    assert date.startswith(f"{name}:4: sheet 'Cars', row 4, column D (Armour): the spreadsheet made this a date")
    assert empty.startswith(f"{name}:5: sheet 'Cars', row 5, column C (Hull): the vehicle 'Hollow' has no hull")
    assert formula.startswith(f"{name}:6: sheet 'Cars', row 6, column D (Armour): this cell's formula gives an error")


@pytest.mark.parametrize(
    "data",
    [
        saved(CAFE).encode("utf-8-sig"),
        saved(CAFE, "\t").encode("utf-16"),
        saved(CAFE, ";", "\r").encode(),
        ("sep=;\n" + saved(CAFE, ";")).encode(),
        ("Roads, lanes, yards, and more\n;;\n\n" + saved(CAFE, ";") + ";;\n" * 3).encode(),
        saved([[f'"{cell}"' for cell in row] for row in CAFE], ", ").encode(),
        saved([["Obstacle name", "DESCRIPTION", "Helps (traits)", "Bold"], [*CAFE[1], "-"]]).encode(),
        saved([["", *CAFE[0], ""], ["", "---", "---", "---", ""], ["", *CAFE[1], ""]], " | ").encode(),
    ],
)
def test_delimited_text_loads_however_it_was_saved(load, data):
    library = load(data, "mine.csv")
    cafe = library.obstacles[-1]
    assert (cafe.name, cafe.text, cafe.helps, cafe.bold) == ("Café", "It’s shut.", ("Agile",), "Go straight at it")
    assert library.warnings == ()


@pytest.mark.parametrize("text", ["首都高速の渋滞", "Пробка на мосту", "§§ ¤¤ ±± ©©", "Ñ"])
def test_utf_8_is_never_mistaken_for_another_encoding(load, text):
    assert load(f"Name,Text\n{text},{text}\n", "mine.csv").obstacles[-1].text == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("name", ["Café", "Bus −2", "4×4", "Straße"])
def test_one_accent_in_a_long_file_survives(load, name, encoding):
    rows = "".join(f"Moped {number},2,13,4,V.Small+,1\n" for number in range(300))
    text = f"Name,Control,Max Speed,Acceleration,Size,Resources\n{rows}{name},-2,10,2,Large,3\n"
    assert load(text.encode(encoding), "mine.csv").vehicles("exalted")[-1].name == name


def test_a_fenced_table_with_a_row_of_totals_loads_with_one_warning(load):
    head = "Name,Control,Max Speed,Acceleration,Size,Resources"
    library = load(f"```csv\n{head}\nBus,-2E+00,10,2,Large,3\nTotal,-2,10,2,,3\n```\n", "mine.csv")
    assert (library.vehicles("exalted")[-1].name, library.vehicles("exalted")[-1].control) == ("Bus", -2)
    assert [(each.spot.row, "totals" in each.message) for each in library.warnings] == [(4, True)]


def test_a_quotation_mark_in_unquoted_tsv_is_text(load):
    assert load('Name\tText\nSign\t"Stop," it reads.\n', "mine.tsv").obstacles[-1].text == '"Stop," it reads.'


@pytest.mark.parametrize("delimiter", "|,\t")
def test_the_exalted_table_loads_with_its_footnotes(load, delimiter):
    library = load(EXALTED_TABLE.replace("|", delimiter), "mine.csv")
    found = [(each.control, each.size, each.halves, each.half_soak) for each in library.vehicles("exalted")[-3:]]
    assert found == [
        (0, "Medium", (), False),
        (-1, "Very Small", ("traffic",), True),
        (-2, "Large", ("environment",), False),
    ]
    assert library.warnings == ()


def test_one_sheet_may_hold_a_table_below_another(load):
    library = load("Name,Handling,Hull\nMule,45%,20\n\nName,Text\nIce,Slick.\n", "mine.csv")
    assert (library.vehicles("sla")[-1].name, library.obstacles[-1].name) == ("Mule", "Ice")


def test_a_number_is_read_however_it_was_formatted_and_text_stays_text(load):
    mule = load("Name,Handling,Hull,Armour,Cost\n2.0,４５％,20.00,2.0,9.00E+02\n", "mine.csv").vehicles("sla")[-1]
    assert (mule.name, mule.handling, mule.hull, mule.armour.front, mule.cost) == ("2.0", 45, 20, 2, 900)


@pytest.mark.parametrize("text", ["", "Name,Text\n"])
def test_a_spreadsheet_with_no_entries_is_a_warning(load, text):
    [warning] = load(text, "mine.csv").warnings
    assert "has no entries" in warning.message


def test_fractions_that_lost_their_format_are_percentages_with_a_warning(load):
    library = load("Name;Handling;Hull\nMule;0,55;1\nRay;1;2\nOx;40%;1\n", "mine.csv")
    assert [(each.handling, each.hull) for each in library.vehicles("sla")[-3:]] == [(55, 1), (100, 2), (40, 1)]
    [warning] = library.warnings
    assert "0,55 was read as 55%" in warning.message


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("Name,Handling,Hull,Owner\nMule,45,20,Jo\n", "mine.csv:1: row 1, column D: warning: the column 'Owner'"),
        (",Name,Handling,Hull\n0,Mule,45,20\n", "mine.csv:1: row 1, column A: warning: this column has no heading"),
        ("Name,Handling,Hull\nVans\nMule,45,20\n", "mine.csv:2: row 2: warning: 'Vans' is alone in its row"),
    ],
)
def test_what_is_left_out_is_never_left_out_in_silence(load, text, warning):
    library = load(text, "mine.csv")
    assert library.vehicles("sla")[-1].name == "Mule"
    assert [str(each)[: len(warning)] for each in library.warnings] == [warning]


@pytest.mark.parametrize(
    ("text", "start", "words"),
    [
        ("Name,Handlng,Hull\nMule,45,20\n", ":1: row 1, column B: ", "did you mean 'handling'?"),
        ("Name,Type,Handling\nMule,Van,45\nOx,Van,40\n", ":1: row 1: ", "sla vehicles, with no column for hull"),
        ("Name,Text,Description\nIce,a,b\n", ":1: row 1, column C: ", "two columns for text"),
        ("Name,Text\nIce,Slick, black.\n", ":2: row 2, column C: ", "more cells than there are headings"),
        ("Name,Text\nIce\n", ":2: row 2, column B (Text): ", "has no text"),
        ('Name,Text,Kind\nIce,"Two\nlines",\nOil,Slick.,wet\n', ":4: row 3, column C (Kind): ", "'wet' is not known"),
        ('Name,Text\nIce,"Slick.\nOil,Black.\n', ":2: ", "does not end properly"),
        ("Name,Text\nIce,a\nice,b\n", ":3: row 3, column A (Name): ", "used twice"),
        ("Mule,45,20\n", ":1: row 1: ", "no row has headings"),
        ("Name,Text\n".encode("utf-16-le"), ":1: ", "encoding"),
        ("Name,Text\nIce,\x1b[1mSlick.\n", ":2: ", "U+001B"),
        ("Name,Text,Bold\nIce,Slick.,#REF!\n", ":2: row 2, column C (Bold): ", "formula gives an error"),
        (b"PK\3\4", ":1: ", "a workbook with the name of a text file"),
    ],
)
def test_a_mistake_in_a_table_is_located(problems, text, start, words):
    [problem] = problems(text, "mine.csv")
    assert problem.startswith("mine.csv" + start)
    assert words in problem


@pytest.mark.parametrize(
    ("data", "words"),
    [(b"Name,Text", "not a workbook"), (b"PK\5\6" + bytes(18), "not a workbook"), (b"\xd0\xcf\x11\xe0", "password")],
)
def test_a_file_that_is_no_workbook_says_so(problems, data, words):
    assert words in problems(data, "mine.xlsx")[0]


def test_columns_are_lettered_as_a_spreadsheet_letters_them():
    assert [letters(column) for column in (0, 25, 26, 701, 702)] == ["A", "Z", "AA", "ZZ", "AAA"]
