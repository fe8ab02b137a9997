"""Entries in Markdown pages and plain text."""

from pathlib import Path

import pytest

from kitgen.library.catalogue.load import load_library

SHAPES = Path(__file__).parent / "fixtures" / "shapes"
TWO = {"Night Cab": {"handling": 50, "hull": 20}, "Tow Rig": {"handling": 40, "hull": 32}}


def test_a_markdown_table_loses_its_marks_and_links(added):
    entries, warnings = added((SHAPES / "wiki-table.md").read_bytes(), "mine.md")
    assert entries == {
        "Night Cab": {"handling": 50, "hull": 20, "notes": "Takes cash | no questions"},
        "Tow Rig": {"handling": 40, "hull": 32, "notes": "Slow to turn"},
    }
    assert warnings == []


@pytest.mark.parametrize(
    ("typed", "notes"),
    [
        ("One.<br>Two.", "One.\nTwo."),
        ("[[garage\\|The garage]] and [[Marrow]]", "The garage and Marrow"),
        ("~~New~~ `Old` <!-- ask Jo -->", "Old"),
        ("R&D &amp; <b> 2 * 3", "R&D & <b> 2 * 3"),
    ],
)
def test_a_cell_gives_the_words_that_the_page_shows(added, typed, notes):
    entries, _ = added(f"> Name|Handling|Hull|Notes\n> -|-|-|-\n> Cab|50|20|{typed}\n", "mine.md")
    assert entries["Cab"]["notes"] == notes


def test_exalteds_asterisks_are_not_emphasis(added):
    text = "Name|Control|Max Speed|Accel|Size|Cost\n-|-|-|-|-|-\nJeep|-2**|10|2|L|•••\nBike|-1*|13|4|VS+|2\n"
    entries, _ = added(text, "mine.md")
    assert [(each["halves"], each["size"], each["resources"]) for each in entries.values()] == [
        (["environment"], "Large", 3),
        (["traffic"], "Very Small", 2),
    ]


@pytest.mark.parametrize(
    ("name", "text", "start"),
    [
        ("mine.md", "# Cars\n\nName|Handling|Hull\n-|-|-\nCab|good|20\n", "mine.md:5: column B (Handling): handling"),
        ("mine.md", "Name|Text\n-|-\nIce|Left | right\n", "mine.md:3: column C: this row has more cells"),
        ("mine.md", "# Cab\n\n- **Hull:** 20\n- **Handling:** good\n", "mine.md:4: handling 'good'"),
        ("mine.txt", b"\n\nCab\n\nHull: 20\nHandling: good\n", "mine.txt:6: handling 'good'"),
        (
            "mine.txt",
            "Cab\nHandling: 50\nSize: Large\n",
            "mine.txt:1: these look like sla vehicles, with no line for hull",
        ),
        ("mine.txt", "Handling: 50\nHull: 20\n", "mine.txt:1: these look like sla vehicles, with no line for name"),
        ("mine.txt", "Cab\nHandlng: 50\nHull: 20\n", "mine.txt:2: 'Handlng' is not a column for vehicles; did you"),
    ],
)
def test_a_mistake_is_located(problems, name, text, start):
    [problem] = problems(text, name)
    assert problem.startswith(start)


@pytest.mark.parametrize("name", ["mine.txt", "mine.md"])
def test_a_stat_block_loads_as_the_rules_write_it(load, name):
    library = load((SHAPES / "bare-stat-block.txt").read_bytes(), name)
    tram = library.vehicles("sla")[-1]
    assert (tram.name, tram.handling, tram.armour.front, tram.armour.side, tram.hull) == ("Gutter Tram", 30, 3, 2, 44)
    assert (tram.scl, tram.cost, tram.crew, tram.speed) == (10, 9000, "1 + 30 passengers", ("Crawl", "Street"))
    assert (tram.traits, tram.notes) == (("Enclosed", "Sluggish"), "stays on its rails, stops for nobody.")
    assert library.warnings == ()


@pytest.mark.parametrize(
    ("suffix", "layout"),
    [
        ("txt", "{0}\n\nHandling: {1}%\nHull: {2}\n\n"),
        ("txt", "{0}\nHandling: {1}%\nHull: {2}\n"),
        ("txt", "{0}:\r\n  HANDLING\t{1}%\r\n  HULL\t{2}\r\n\r\n"),
        ("txt", "{0}\n=====\nHandling = {1}\n\nHull = {2}\n\n-----\n"),
        ("txt", "Name: {0}\nHandling: {1}\nHull: {2}\n"),
        ("txt", "{0}\n• Handling - {1}%\n• Hull - {2}\n"),
        ("txt", "{0}\nHandling {1}%, Hull {2}\n"),
        ("txt", "{0}\nHandling: {1}%    Hull: {2}\n\n"),
        ("txt", "{0} – Handling {1}%; Hull {2}\n"),
        ("md", "### {0}\n- **Handling:** {1}%\n- **Hull**: {2}\n"),
        ("md", "> ## {0}\n> **Handling** {1}%  \n> __Hull__ {2}\n\n"),
        ("md", "**{0}**\n\n* Handling: {1}\n* Hull: {2}\n\n"),
        ("md", "**{0}**\nHandling: {1}\nHull: {2}\n---\n"),
        ("md", "- {0}\n  - Handling: {1}\n  - Hull: {2}\n"),
        ("md", "## {0}\n\n**Handling:** {1}% | **Hull:** {2}\n\n"),
        ("md", "## {0}\n\n|Stat|Value|\n|-|-|\n|Handling|{1}|\n|Hull|{2}|\n\n"),
        ("md", "## {0}\n\n|Handling|Hull|\n|-|-|\n|{1}|{2}|\n\n"),
        ("md", "```\n{0}\nHandling: {1}\nHull: {2}\n```\n"),
    ],
)
def test_several_stat_blocks_load_in_any_layout(added, suffix, layout):
    blocks = "".join(layout.format(name, *figures.values()) for name, figures in TWO.items())
    assert added(f"My garage\n\nWhat the squad can borrow.\n\n{blocks}".encode(), f"mine.{suffix}") == (TWO, [])


@pytest.mark.parametrize(
    "notes",
    [
        "Notes: Old; speed 3 on ice\n",
        "Notes: Old;\nspeed 3 on ice\n",
        "**Notes:**\n\n- Old\n- speed 3 on ice\n",
        "- Notes:\n  - Old\n  - speed 3 on ice\n",
        "### Notes\n\n- Old\n- speed 3 on ice\n",
        "Old; speed 3 on ice\n",
    ],
)
def test_a_blocks_notes_are_never_taken_for_figures(added, notes):
    found = added(f"## Cab\n\nHandling: 50\nHull: 20\n\n{notes}", "mine.md")
    assert found == ({"Cab": {"handling": 50, "hull": 20, "notes": "Old; speed 3 on ice"}}, [])


def test_an_obstacle_takes_its_text_from_the_paragraph_under_its_title(added):
    found = added(
        "## Low Bridge\n\nIt is lower than the sign says.\n\n- Difficulty: severe\n- Skill: COOL\n", "mine.md"
    )
    assert found == (
        {"Low Bridge": {"text": "It is lower than the sign says.", "severity": "severe", "test": "nerve"}},
        [],
    )


def test_a_label_for_skills_makes_no_person_of_an_obstacle(added):
    assert added("## Ice\nSlick.\n\nSkills:\nSeverity: minor", "mine.md") == ({"Ice": {"text": "Slick."}}, [])


def test_a_line_that_no_vehicle_has_is_a_warning(added):
    _, [warning] = added("Cab\nHandling: 50\nOwner: Marrow\nHull: 20\n", "mine.txt")
    assert warning.startswith("mine.txt:3: warning: the line 'Owner' is not printed")


SESSION_NOTES = """
    # Session 4

    Type: investigation
    Notes: they never found the van.

    | Name | Description | Level |
    |---|---|---|
    | Marrow | A fence. | 2 |

    ## Complications

    1. Marrow lies.
    2. The van is gone.
"""


def test_a_folder_gives_the_entries_in_its_notes_and_nothing_else(write):
    write(SESSION_NOTES, "camp/session.md")
    write(b"\xff\xfe\0", "camp/odd.txt")
    write('He said "stop, and\nran', "camp/README.txt")
    write(SESSION_NOTES + "\n    ## Night Cab\n\n    Handling: 50\n    Hull: 20\n", "camp/z.md")
    write("Tow Rig\nHandling: 1%\nHull: 1\n", "camp/old draft.txt")
    write("Name,Handling,Hull\nTow Rig,40,32\n", "camp/cars.csv")
    library = load_library(["camp"])
    assert {each.name: each.hull for each in library.vehicles("sla")[-2:]} == {"Night Cab": 20, "Tow Rig": 32}
    assert (library.obstacles, library.warnings) == (load_library().obstacles, ())
    assert [path.name for path in library.files] == ["old draft.txt", "z.md", "cars.csv"]


def test_a_vehicle_in_the_notes_that_lacks_a_figure_is_only_a_warning(write):
    write("Cab\nHandling: 50\nSize: Large\n", "camp/ideas.txt")
    [warning] = load_library(["camp"]).warnings
    assert "with no hull, and were left out" in warning.message


@pytest.mark.parametrize("line", ["Handling: a percentage", "Handling: 50\nSize: one of three"])
def test_notes_that_only_look_like_entries_never_stop_a_build(write, line):
    write(f"Downtown Compact Car\n{line}\nHull: 1\n", "camp/how to write a vehicle.txt")
    library = load_library(["camp"])
    assert (library.vehicles("sla"), library.files) == (load_library().vehicles("sla"), ())
    [warning] = library.warnings
    assert warning.message.startswith("the file was left out, since ")
    assert warning.spot.line == 2 + line.count("\n")


@pytest.mark.parametrize(
    "page",
    [
        "|d4|Complication|\n|-|-|\n|1|Tram: It blocks both lanes. %%The conductor | did it%%|\n|2|Oil: Black.|",
        "|d4|Complication|\n|-|-|\n|1|Tram: It blocks both lanes.|\n%%\n|2|Secret: No.|\n%%\n|3|Oil: Black.|\n^road",
        "|d4|Complication|\n|-|-|\n|1|Tram: It blocks both lanes.|\n<!-- Jo\n\nsays -->\n|2|Oil: Black.|",
        "## d4 hazards\n\n1. Tram: It blocks %%one of%% both lanes.\n2. Oil: Black. %%and\n\n3. Secret: No.%%",
        "## Tram\n> [!secret] GM\n> He did it.\n\nIt blocks both lanes.\n\nKind: environment\nSeverity: minor\n"
        "## Oil\nBlack.\n\nSeverity: minor",
    ],
)
def test_what_the_gm_hid_is_never_printed(added, page):
    assert added(page, "mine.md") == ({"Tram": {"text": "It blocks both lanes."}, "Oil": {"text": "Black."}}, [])


def test_lines_keep_their_numbers_below_what_is_hidden(problems):
    top = "---\ntags: [a]\n---\n%%\nx\n%%\nName|Handling|Hull\n-|-|-\n"
    assert problems(top + "Cab|good|20", "mine.md")[0].startswith("mine.md:9: column B")
    assert problems(top + "Cab|50|20 %% old", "mine.md")[0].startswith("mine.md:9: a comment opens here and never")


@pytest.mark.parametrize("die", ["dice: 1d6", "`dice: 2d6+1`", "Dice:d%", "Die roll"])
@pytest.mark.parametrize("nothing", ["There is no complication.", "No new hazards this round", "The road is clear!"])
def test_an_obsidian_roll_table_leaves_out_its_empty_result(added, die, nothing):
    rows = f"|1|No Entry: No obstacle is worse.|\n|2–6|{nothing}|"
    entries, [warning] = added(
        f"---\ntags: [table]\n---\n# Road\n\n|{die}|Complication|\n|-|-|\n{rows}\n^road", "mine.md"
    )
    assert entries == {"No Entry": {"text": "No obstacle is worse."}}
    assert warning.startswith(f"mine.md:9: warning: '{nothing}' is no obstacle")
