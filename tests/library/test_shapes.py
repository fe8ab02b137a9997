"""Tables in the shapes that GMs keep them in."""

import io
import re
import zipfile
from contextlib import closing
from pathlib import Path

import pytest
from openpyxl import Workbook
from pypdfium2 import PdfDocument

from kitgen.library.catalogue.load import load_library
from kitgen.rules.obstacle import Obstacle
from kitgen.systems import get_system

FIXTURES = Path(__file__).parent / "fixtures"
ICE = "Name,Text,Severity\nIce,The road shines.,strong\n"
CAB = "Name,Handling,Hull\nCab,50,20\n"


def sample(name):
    return (FIXTURES / "shapes" / name).read_bytes(), name


def workbook(*rows, formats=()):
    book = Workbook()
    for row in rows:
        book.active.append(row)
    for cell, number_format in formats:
        book.active[cell].number_format = number_format
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()


def edited(data, member, old, new):
    result = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as before, zipfile.ZipFile(result, "w") as after:
        assert old in before.read(member)
        for name in before.namelist():
            after.writestr(name, before.read(name).replace(old, new, 1) if name == member else before.read(name))
    return result.getvalue()


def test_a_second_table_of_something_else_is_left_out_by_name(added):
    entries, [warning] = added(*sample("two-tables.csv"))
    assert list(entries) == ["Oil Slick", "Dog Pack"]
    assert warning.startswith("two-tables.csv:5: row 5: warning: the table headed 'Roll, Weather' was left out")


@pytest.mark.parametrize(
    ("text", "heading"),
    [
        (ICE + "d6,Weather\n1,Rain\n2,Fog\n", "d6, Weather"),
        (ICE + "\nThe sky\nd6,Weather\n1-3,Rain\n4-6,Fog\n", "d6, Weather"),
        (ICE + "\nContact,Role\nMarrow,Fence\nTally,Mechanic\n", "Contact, Role"),
        (ICE + "\nGang,Home Turf,Leader\nEels,The docks,Marrow\n", "Gang, Home Turf, Leader"),
        (ICE + "\nName,Owes\nMarrow,200c\n", "Name, Owes"),
        ("Roll,Weather\n1,Rain\n2,Fog\n\n" + ICE, "Roll, Weather"),
        ("Name,Text,,Roll,Weather\nIce,The road shines.,,1,Rain\n,,,2,Fog\n", "Roll, Weather"),
        (CAB + "\nWeapon,Damage,Range\nPistol,8,20\n", "Weapon, Damage, Range"),
    ],
)
def test_another_table_is_never_taken_for_entries_wherever_it_lies(added, text, heading):
    entries, [warning] = added(text, "mine.csv")
    assert len(entries) == 1
    assert f"the table headed '{heading}' was left out" in warning


def test_an_empty_row_alone_does_not_end_a_table(added):
    entries, warnings = added(ICE + "\nFog,Nothing shows ahead,minor\n\nOil,It is black.\nMud,Deep.\n", "mine.csv")
    assert (list(entries), warnings) == (["Ice", "Fog", "Oil", "Mud"], [])


@pytest.mark.parametrize(
    "text",
    [
        "Name,Handling,Hull,,Name,Text\nCab,50,20,,Ice,Slick.\n",
        "Name,Handling,Hull\nCab,50,20\n\nHazards\nHazard,Read aloud\nIce,Slick.\n",
    ],
)
def test_two_tables_of_entries_share_a_sheet(added, text):
    assert added(text, "mine.csv") == ({"Cab": {"handling": 50, "hull": 20}, "Ice": {"text": "Slick."}}, [])


def test_headings_may_run_down_the_side(added, problems):
    text = "Name,Cab,Bus\nHandling,50,35\nHull,20,40\n"
    assert added(text, "mine.csv") == ({"Cab": {"handling": 50, "hull": 20}, "Bus": {"handling": 35, "hull": 40}}, [])
    assert problems(text.replace("40", "big"), "mine.csv")[0].startswith("mine.csv:3: row 3, column C: hull 'big'")


def test_a_formula_that_was_never_calculated_is_an_error_at_its_cell(problems):
    [problem] = problems(*sample("formula-never-calculated.xlsx"))
    assert "sheet 'Cars', row 3, column D (Armour): this cell's formula has never been calculated; open" in problem


def test_a_row_of_nothing_but_uncalculated_formulas_is_not_lost(problems):
    found = problems(workbook(["Name", "Text"], ["Ice", "Slick."], ["=A2", "=B2"]), "mine.xlsx")
    assert ["row 3" in each and "never been calculated" in each for each in found] == [True, True]


def test_a_formula_whose_result_is_empty_leaves_the_default(added):
    data, name = sample("formula-never-calculated.xlsx")
    data = edited(data, "xl/worksheets/sheet1.xml", b'<c r="D3">', b'<c r="D3" t="str">')
    assert added(data, name)[0]["Armoured Cab"] == {"handling": 45, "hull": 24}


def test_an_uncalculated_formula_in_ods_is_an_error_too(problems):
    cells = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    row = "<table:table-cell/>" + cells.format("Cab") + '<table:table-cell table:formula="of:=1+1"/>' * 7
    with zipfile.ZipFile(FIXTURES / "garage.ods") as archive:
        last_row = re.search(rb"R&amp;D.*?</table:table-row>", archive.read("content.xml"))[0]
    new_row = f"<table:table-row>{row}</table:table-row>".encode()
    data = edited((FIXTURES / "garage.ods").read_bytes(), "content.xml", last_row, last_row + new_row)
    assert "never been calculated" in problems(data, "mine.ods")[0]


@pytest.mark.parametrize("name", ["polish-excel.csv", "mine.yaml", "mine.md"])
def test_a_file_that_is_not_unicode_is_refused_until_its_encoding_is_given(load, problems, name):
    texts = {
        "mine.yaml": "obstacles:\n  - {name: Zwężenie jezdni, text: Ściana.}",
        "mine.md": "Name|Text\n-|-\nZwężenie jezdni|Ściana.",
    }
    data = texts[name].encode("cp1250") if name in texts else sample(name)[0]
    [problem] = problems(data, name)
    assert "is not UTF-8" in problem
    assert "'encoding: windows-1252'" in problem
    assert ("'CSV UTF-8'" in problem) == name.endswith("csv")
    for saved in (data, data.decode("cp1250").encode(), data.decode("cp1250").encode("utf-16")):
        assert load(saved, name, encoding="windows-1250").obstacles[-1].name == "Zwężenie jezdni"


def test_notes_that_are_not_unicode_get_a_warning_only_if_they_hold_entries(write):
    write("Łukasz was late.".encode("cp1250"), "camp/diary.md")
    write("Name|Drive|Spot\n-|-|-\nŁukasz|55%|40%".encode("cp1250"), "camp/squad.md")
    [warning] = load_library(["camp"]).warnings
    assert str(warning).startswith("camp/squad.md:3: warning: the file was left out, since the file's encoding")


def test_handling_on_another_scale_loads_with_one_warning(added):
    entries, [warning] = added(*sample("handling-from-another-game.csv"))
    assert [each["handling"] for each in entries.values()] == [4, 2]
    assert "Handling is a percentage" in warning
    assert warning.endswith("(also row 3)")
    assert added(CAB.replace("50", "4%"), "mine.csv")[1] == []
    assert "percentage" in added("system: sla\nvehicles: [{name: Cab, handling: +2, hull: 9}]", "mine.yaml")[1][0]


def test_costs_load_in_any_currency(load):
    vehicles = load(*sample("costs.csv")).vehicles("sla")[-3:]
    assert [(each.cost, each.price) for each in vehicles] == [(900, "900u"), (4500, "$4500"), (30000, "30K")]


@pytest.mark.parametrize(
    ("typed", "cost", "price"),
    [
        ("8000c", 8000, "8,000c"),
        ("1200", 1200, "1,200c"),
        ("4.500 €", 4500, "4.500 €"),
        ("£1,200.75", 1201, "£1,200.75"),
        ("1 200 kr", 1200, "1 200 kr"),
        ("1.2M", 1_200_000, "1.2M"),
        ("50c a day", 50, "50c a day"),
        ("Not for sale", None, "Not for sale"),
        ("none", None, ""),
    ],
)
def test_a_cost_keeps_its_wording_through_a_saved_kit(typed, cost, price):
    model = get_system("sla").vehicle_model
    typed_in = model.model_validate({"name": "Cab", "handling": 50, "hull": 20, "cost": typed})
    saved = model.model_validate_json(typed_in.model_dump_json())
    assert (saved.cost, saved.price) == (cost, price)


def test_a_cost_that_a_spreadsheet_formatted_keeps_its_sign(load):
    rows = [["Name", "Handling", "Hull", "Cost"], ["A", 50, 9, 4500], ["B", 50, 9, 900], ["C", 50, 9, 70]]
    formats = [("D2", '"$"#,##0'), ("D3", "#,##0.00 [$€-407]"), ("D4", "[$-409]0")]
    vehicles = load(workbook(*rows, formats=formats), "mine.xlsx").vehicles("sla")[-3:]
    assert [each.price for each in vehicles] == ["$4,500", "€900", "70c"]


def test_a_workbooks_hidden_sheet_is_skipped_and_its_escapes_are_read(added):
    book = Workbook()
    for sheet, name in ((book.active, "Ice"), (book.create_sheet(), "Secret")):
        sheet.append(["Name", "Text"])
        sheet.append([name, "One._x000D_\nTwo."])
    book.worksheets[1].sheet_state = "hidden"
    saved = io.BytesIO()
    book.save(saved)
    assert added(saved.getvalue(), "mine.xlsx") == ({"Ice": {"text": "One.\nTwo."}}, [])


def test_headings_may_be_in_a_gms_own_words(added):
    entries, warnings = added(*sample("own-headings.csv"))
    assert entries["Low Bridge"] == {"text": "It is lower than the sign says.", "severity": "severe", "test": "nerve"}
    assert warnings == []
    found = added("Title;Flavor text;Danger;Check\nIce;Slick.;Hard;Dex + Drive\n", "mine.csv")
    assert found == ({"Ice": {"text": "Slick.", "severity": "severe", "test": "agility"}}, [])
    found = added("Model,Handling,HP,Tags,Description\nCab,50,20,Agile,Old.\n", "mine.csv")
    assert found == ({"Cab": {"handling": 50, "hull": 20, "traits": ["Agile"], "notes": "Old."}}, [])


def test_every_name_that_a_system_gives_a_test_or_a_severity_is_read(load):
    library = load("")
    sla = library.rules("sla")
    exalted = library.rules("exalted").obstacles
    tables = [
        ("test", sla.skills),
        ("test", exalted.tests),
        ("severity", sla.modifiers),
        ("severity", exalted.severity),
    ]
    for key, table in tables:
        for meant, typed in table.items():
            assert getattr(Obstacle.model_validate({"name": "A", "text": "B", key: str(typed)}), key) == meant


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (
            "Name,Text,Difficulty\nIce,Slick.,DC 15\nOil,Black.,DC 12\n",
            "as 'DC 15' is no severity; to use it, write minor",
        ),
        ("Name,Text,Effect\nIce,Slick.,Skid\n", "the column 'Effect' is not printed"),
        ("Name,Text,Author,Page,Art by\nIce,Slick.,Jo,3,Al\n", "the columns 'Author', 'Page' and 'Art by' are not"),
    ],
)
def test_columns_that_cannot_be_used_get_one_warning_and_no_wild_guess(added, text, words):
    entries, [warning] = added(text, "mine.csv")
    assert entries["Ice"] == {"text": "Slick."}
    assert words in warning
    assert "did you mean" not in warning


def test_a_roll_table_gives_obstacles_named_from_their_first_words(added):
    entries, [warning] = added(*sample("roll-table.csv"))
    assert list(entries) == ["A refuse cart rolls", "Scaffold down", "A funeral is crossing"]
    assert entries["Scaffold down"] == {"text": "Scaffold down. Poles and planks fill the lane."}
    assert warning.startswith("roll-table.csv:5: row 5: warning: 'No complication.' is no obstacle")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("mine.tsv", "Roll (2d6)\tEvent\n2–6\tBlack ice: the road shines.\n7+\tOil - It is black.\n"),
        ("mine.csv", "d%;Hazard;Description\n01-50;Black ice;The road shines.\n51-00;Oil;It is black.\n"),
        ("mine.csv", "#,Name,Text\n1,Black ice,The road shines.\n2,Oil,It is black.\n"),
        ("mine.md", "|d8|Obstacle|\n|-|-|\n|1|**Black ice:** The road shines.|\n|2|*Oil* — It is black.|\n"),
        ("mine.md", "## Chase complications (d6)\n\n1. **Black ice:** The road\n   shines.\n2. Oil: It is black.\n"),
        ("mine.txt", "d6 hazards\n\n1-3 Black ice: The road shines.\n\n4-6 Oil: It is black.\n"),
        ("mine.txt", "d6\tComplication\n1-3\tBlack ice: The road shines.\n4-6\tOil: It is black.\n"),
    ],
)
def test_a_roll_table_loads_in_any_layout(added, name, text):
    assert added(text, name) == ({"Black ice": {"text": "The road shines."}, "Oil": {"text": "It is black."}}, [])


def test_rolls_that_start_alike_get_different_names(added):
    rows = ["A big red truck backs out of a yard.", "A big red truck backs out of a shed.", "Dogs.", "Dogs."]
    entries, _ = added("d4,Complication\n" + "".join(f"1,{row}\n" for row in rows), "mine.csv")
    assert [each["text"] for each in entries.values()] == rows


def test_a_speed_in_figures_is_one_error_for_its_column(problems):
    [problem] = problems(*sample("speed-in-kph.csv"))
    assert "column D (Speed): speed '140km/h' is a figure" in problem
    assert problem.endswith("Crawl, Street, Highway and Pursuit (also rows 3 and 4)")


@pytest.mark.parametrize("speed", ["90 mph", "120", "60-80 kph", "30 m/round"])
def test_any_measured_speed_is_quoted_whole(problems, speed):
    [problem] = problems(f"Name,Handling,Hull,Speed\nCab,50,20,{speed}\n", "mine.csv")
    assert f"'{speed}' is a figure" in problem


@pytest.mark.parametrize(
    "speed", ["Street-Pursuit", "street – pursuit", "Street to Pursuit", "Street, Highway-Pursuit"]
)
def test_speed_may_be_a_range(added, speed):
    entries, _ = added(f"Name;Handling;Hull;Speed\nCab;50;20;{speed}\n", "mine.csv")
    assert entries["Cab"]["speed"] == ["Street", "Highway", "Pursuit"]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("mine.csv", "Name,Handling,Hull,Size,Armour (front),Armour (side)\nCab,50,20,L,3,2\n"),
        ("mine.csv", "Name,Handling,Hull,Size,Side Armor,Front Armor\nCab,50,20,l,2,3\n"),
        ("mine.txt", "Cab\nHandling: 50\nHull: 20\nSize: L\nArmour (front): 3\nArmour (side): 2\n"),
        (
            "mine.yaml",
            "system: sla\nvehicles: {name: Cab, handling: 50, hull: 20, size: L, front armour: 3, Armor S: 2}",
        ),
    ],
)
def test_armour_may_be_given_by_facing_and_size_by_its_letter(added, name, text):
    cab = {"handling": 50, "hull": 20, "size": "Large", "armour": {"front": 3, "side": 2}}
    assert added(text, name) == ({"Cab": cab}, [])


def test_a_wrong_facing_is_located_in_its_own_column(problems):
    [problem] = problems("Name,Handling,Hull,Armour (front),Armour (side)\nCab,50,20,3,thin\n", "mine.csv")
    assert "column E (Armour (side)): armour.side 'thin'" in problem


def test_one_cause_is_one_message_however_many_rows_it_touches(problems):
    [problem] = problems("Name,Handling,Hull\n" + "".join(f"Cab {n},grade {n},20\n" for n in range(30)), "mine.csv")
    assert problem.endswith("(also rows 3, 4, 5, 6, 7, 8, 9, 10 and 21 more)")
    assert len(problems("Name,Text,Severity\nA,a,sevre\nB,b,stong\n", "mine.csv")) == 2


def test_a_row_of_units_under_the_headings_is_passed_over(added):
    assert added("Name,Handling,Hull\n,%,(points)\nCab,50,20\n", "mine.csv") == added(CAB, "mine.csv")


def test_a_cost_prints_on_its_card_as_it_was_typed(write, kitgen):
    data, name = sample("costs.csv")
    write(data, name)
    assert kitgen(f"build vehicles --seed 1 --pursuer Coupe --quarry Bus --content {name} --out kit")[0] == 0
    with closing(PdfDocument("kit/vehicles.pdf")) as pdf:
        printed = " ".join(page.get_textpage().get_text_range() for page in pdf)
    assert "$4500" in printed
    assert "30K" in printed
