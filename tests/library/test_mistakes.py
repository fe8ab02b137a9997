import pytest

from kitgen.library.catalogue.load import load_library
from kitgen.library.problems import ContentError
from kitgen.rules.names import nearest

NAMED = "obstacles:\n  - name: Crates\n"
SOUND = NAMED + "    text: Boxes.\n"
VAN = "system: sla\nvehicles:\n  - name: Mule\n    hull: 20\n"


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        (NAMED + "\ttext: Boxes.\n", 3, "indented with a tab"),
        ("obstacles:\n\t- name: Crates\n", 2, "indented with a tab"),
        (f"```yaml\n{SOUND}```\n", 1, "code fence"),
        (SOUND.encode("utf-16-le"), 1, "encoding is not UTF-8"),
        ("{\\rtf1\\ansi obstacles:}", 1, "rich text"),
        (NAMED + "    text: Box\aes.\n", 3, "U+0007"),
        (NAMED + "    text: It reads: stop\n", 3, "a colon inside the text"),
        (NAMED + "    text: {{ 7*7 }}\n", 3, "double quotes"),
        (NAMED + '    text: "Stop," it reads, "now"\n', 3, "closing quotation mark"),
        (NAMED + '    text: "Boxes.\n    bold: Go\n', 3, "never closes"),
        (NAMED + '    text: "C:\\qux"\n', 3, "backslash"),
        (NAMED + "    text:Boxes.\n    bold: Go\n", 3, "a space after the colon"),
        ("obstacles:\n  -name: Crates\n   text: Boxes.\n", 2, "no space after it"),
        (VAN + "Handling: 45%\nSize: Large\nTraits: Open\n", 5, "'Handling' is not indented"),
        (VAN + "    Notes:\n\n    • slow,\n    • loud.\n", 7, "indent the bullets"),
        ("Mule\n\nHandling: 45%\n", 1, "'- name: ...' if it starts an entry"),
        (NAMED + "      text: Boxes.\n", 3, "indented further"),
        (NAMED + "   text: Boxes.\n", 3, "does not line up"),
        (NAMED + "    text: *loud\n", 3, "read as an alias"),
        (NAMED + "    text: !!python/object/apply:os.getcwd []\n", 3, "YAML tag"),
        (SOUND + "    helps: [Agile, Open\n    bold: Go\n", 4, "a bracket opens here"),
        (SOUND + "    <<: words\n", 4, "no keys to copy"),
        (f"{SOUND}---\n{SOUND}", 5, "a second document"),
        (SOUND + "    text: Again.\n", 4, "'text' is given twice, first on line 3"),
        (SOUND + "    Description: Again.\n", 4, "'Description' is given twice, first on line 3"),
        (SOUND + "Obstacles: []\n", 4, "given twice"),
        (SOUND + "  - {name: CRATES, text: More.}\n", 4, "'CRATES' is used twice, first on line 2"),
        (NAMED + "    txt: Boxes.\n", 3, "did you mean 'text'?"),
        (NAMED, 2, "the obstacle 'Crates' has no text"),
        (SOUND + "    roads:\n      - street\n      - ally\n", 6, "did you mean 'alley'?"),
        (SOUND + "    districts: Downtwon\n", 4, "did you mean 'Downtown'?"),
        (SOUND + "    icon: brige\n", 4, "did you mean 'bridge'?"),
        (SOUND + "    crowd: maybe\n", 4, "write yes or no"),
        ("obstacle:\n  - name: Crates\n", 1, "did you mean 'obstacles'?"),
        ("name: Crates\ntext: Boxes.\n", 1, "not in a list"),
        ("- name: Crates\n", 1, "does not begin with a key"),
        ("obstacles:\n  - Crates\n", 2, "has no keys"),
        ("vehicles:\n  - name: Mule\n", 1, "no system; add 'system: sla' or 'system: exalted'"),
        ("#\nrules: {neutral_bonus: 5}\n", 2, "has rules and no system"),
        ("system: exalter\n", 1, "did you mean 'exalted'?"),
        (VAN + "    handling: 500\n", 5, "too high"),
        (VAN + "    control: 1\n    max speed: 9\n    acceleration: 2\n", 3, "'system: exalted'"),
        (VAN + "    handling: 50\n    speed: Crawl, Highway\n", 6, "gap"),
        ("districts:\n  - name: Fens\n    borrows: Uptwn\n", 3, "did you mean 'Uptown'?"),
        ("districts:\n  - name: Fens\n    suits: Agile\n    unsuited: Agile\n", 3, "also under unsuited"),
        ("districts:\n  - name: Fens\n    landmarks:\n      - {name: Mill, icon: wind-turbin}\n", 4, "wind-turbine"),
    ],
)
def test_a_mistake_gets_one_message_with_its_line_and_cause(problems, text, line, words):
    [problem] = problems(text)
    assert problem.startswith(f"mine.yaml:{line}: ")
    assert words in problem
    assert "; " in problem


def test_every_problem_comes_in_one_run_in_the_order_of_the_files(write):
    write("obstacles: [", "set/b.yaml")
    write(SOUND + "    districts: Nowhere\n    severity: dire\n", "set/c.yaml")
    mistakes = "    speed: Crawl, Highway\n    handling: good\n    traits: Slugish\nrules:\n  ram_per_size: 1x6\n"
    write(VAN + mistakes, "set/a.yaml")
    with pytest.raises(ContentError) as refused:
        load_library(["set"])
    assert [(str(problem.spot), problem.warning) for problem in refused.value.problems] == [
        ("set/a.yaml:5", False),
        ("set/a.yaml:6", False),
        ("set/a.yaml:7", True),
        ("set/a.yaml:9", False),
        ("set/b.yaml:1", False),
        ("set/c.yaml:4", False),
        ("set/c.yaml:5", False),
    ]


def test_a_refused_district_is_not_blamed_again_where_it_is_named(problems):
    assert len(problems(SOUND + "    districts: Fens\ndistricts:\n  - {name: Fens, law: lax}\n")) == 1


def test_a_file_that_cannot_be_read_is_not_blamed_on_those_that_rely_on_it(write):
    write("districts:\n\t- name: Old Harbour\n", "camp/districts.yaml")
    write(SOUND + "    districts: Old Harbour\n", "camp/obstacles.yaml")
    with pytest.raises(ContentError) as refused:
        load_library(["camp"])
    assert [str(problem.spot) for problem in refused.value.problems] == ["camp/districts.yaml:2"]


@pytest.mark.parametrize(
    ("line", "quoted"),
    [
        ("bold: Take Route #9", "Take Route #9"),
        ("sign: #1 on the wall", "#1 on the wall"),
        ("bold: Go #now", "Go #now"),
    ],
)
def test_text_that_a_comment_would_cut_short_is_an_error_that_shows_the_quotes(problems, line, quoted):
    [problem] = problems(f"{SOUND}    {line}\n")
    assert problem.startswith("mine.yaml:4: the line from '#")
    assert f'as in "{quoted}"' in problem


def test_a_comment_is_still_a_comment(load):
    library = load(SOUND + "    careful: Wait  # a remark\n    severity: severe #or strong\n    crowd: no #maybe\n")
    assert (library.obstacles[-1].careful, library.obstacles[-1].severity, library.warnings) == ("Wait", "severe", ())


@pytest.mark.parametrize("systems", [("sla",), ("exalted",), ("sla", "exalted")])
def test_a_gms_own_trait_is_a_warning_only_until_something_gives_it_meaning(load, systems):
    carried, named = VAN + "    handling: 50\n    traits: Amphibious (slow)\n", SOUND + "    helps: amphibious\n"
    [warning] = load(named, systems=systems).warnings
    assert str(warning).startswith("mine.yaml:4: warning: nothing defines the trait 'amphibious'")
    assert len(load(carried, systems=systems).warnings) == ("sla" in systems)
    assert load(carried + named, systems=systems).warnings == ()
    assert load(named + "system: sla\nrules: {traits: {Amphibious: Floats.}}", systems=systems).warnings == ()
    assert load(SOUND + "    helps: [Railbound, Large]\n", systems=systems).warnings == ()


def test_a_character_that_no_font_has_is_named_with_the_setting_that_adds_one(problems):
    [problem] = problems(SOUND + "    bold: Café ★\n", printable=lambda char: char != "★")
    assert problem.startswith("mine.yaml:4: no font has the character '★' (U+2605 black star)")
    assert "'fonts:' in kitgen.yaml" in problem


def test_a_problem_cannot_steer_the_terminal_or_fill_it(problems):
    [problem] = problems(SOUND + "    severity: " + "x" * 5000, "odd\x1b[2J.yaml")
    assert problem.isprintable()
    assert len(problem) < 200


@pytest.mark.parametrize("line", ["bold: &Co van here", "bold: &Co", "helps: [&Co Agile]", "helps: &Co [Agile]"])
def test_an_anchor_that_nothing_uses_is_a_warning(load, line):
    [warning] = load(f"{SOUND}    {line}\n").warnings
    assert str(warning).startswith("mine.yaml:4: warning: '&Co' is read as an anchor")


def test_a_name_that_is_too_long_is_said_to_be(problems):
    [problem] = problems(f"districts:\n  - name: Fens\n    landmarks: [{'Long ' * 13}]\n")
    assert "is too long; shorten it to 60 characters" in problem


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("sevre", "severe"), ("sev", "severe"), ("vna", "van"), ("dire", None), ("10", None), ("Owner", None),
     ("Crawl-Highway", None), ("Skill", None)],
)  # fmt: skip
def test_a_name_is_suggested_only_if_it_is_likely(typed, meant):
    assert nearest(typed, ["severe", "van", "drive", "1", "Highway", "notes", "scl", "hull"]) == meant
