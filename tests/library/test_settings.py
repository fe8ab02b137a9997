import json
from importlib import resources
from pathlib import Path

import pytest
from jsonschema import Draft7Validator

from kitgen.jobs.campaign import Campaign
from kitgen.library.catalogue.schemas import editor_schemas
from kitgen.library.problems import ContentError
from kitgen.library.settings.settings_file import Settings, load_settings
from kitgen.library.settings.theme import built_in_themes, load_theme
from kitgen.rules.errors import UsageError


@pytest.fixture
def font(write):
    source = next(Path(str(resources.files("fontpkg_fira_sans_condensed"))).rglob("*.ttf"))
    return write(source.read_bytes(), "camp/fonts/Own Face.ttf").resolve()


def refusal(read, *arguments):
    with pytest.raises(ContentError) as refused:
        read(*arguments)
    return str(refused.value).split("\n")


def test_a_folder_with_no_settings_or_empty_ones_has_the_defaults(write):
    assert load_settings(Path()) == Settings(paper="a4", backs="none", flip="long", ink="full", offset=(0, 0))
    write("# Nothing yet.\ntheme:\n", "kitgen.yaml")
    assert load_settings(Path()) == Settings()


def test_settings_are_read_as_typed_with_paths_from_their_own_folder(write, font):
    cars, theme = write("", "camp/lists/cars.csv").resolve(), write("", "camp/look.yaml").resolve()
    typed = """
        System: Exalted
        Paper: US Letter
        content: lists\\cars.csv
        with: Skid, Double Damage
        theme: look.yaml
        fonts: fonts/Own Face.ttf
        printer offset: 1.5mm, −2 mm
        backs: Duplex
        flip: short edge
        ink: LOW
        card size: Tarot
        district: Salt Flats
    """
    write(typed, "camp/kitgen.yaml")
    assert load_settings("camp") == Settings(
        system="exalted",
        paper="letter",
        content=(cars,),
        options=("skid", "double-damage"),
        theme=theme,
        fonts=(font,),
        offset=(1.5, -2),
        backs="duplex",
        flip="short",
        ink="low",
        card_size="tarot",
        district="Salt Flats",
    )


@pytest.mark.parametrize("typed", ["[1.5, -2]", "{x: 1.5, Y: -2}", "1.5 -2", "+1.50/-2"])
def test_an_offset_may_be_written_several_ways(write, typed):
    write(f"offset: {typed}\ntheme: Nocturne", "kitgen.yaml")
    assert load_settings(".") == Settings(offset=(1.5, -2), theme="nocturne")


def test_every_mistake_in_the_settings_is_reported_in_one_run(write):
    mistakes = {
        "papper: a4": "did you mean 'paper'?",
        "system: '?'": "use sla or exalted",
        "content: nowhere": "no file or folder 'nowhere'",
        "options: [surg]": "did you mean 'surge'?",
        "theme: nocturn": "did you mean 'nocturne'?",
        "fonts: [gone.ttf]": "no font file 'gone.ttf'",
        "offset: [30, 0]": "within 20 mm",
        "backs: [fold]": "none, duplex or fold",
    }
    write("\n".join(mistakes), "kitgen.yaml")
    for line, (problem, words) in enumerate(zip(refusal(load_settings, "."), mistakes.values(), strict=True), 1):
        assert problem.startswith(f"kitgen.yaml:{line}: ")
        assert words in problem


def test_a_theme_overrides_only_what_it_names(write, font):
    path = write('Colors: {Vehicle: "#0A4", map: 123456}\nfonts: {bold: fonts/Own Face.ttf}', "camp/look.yaml")
    theme, default = load_theme(path, [font]), load_theme()
    assert theme.colours == default.colours.model_copy(update={"vehicle": "#00aa44", "map": "#123456"})
    assert (theme.fonts.regular, theme.fonts.bold, theme.fonts.fallback) == ("", str(font), (str(font),))


@pytest.mark.parametrize("system", ["sla", "exalted"])
def test_a_theme_that_names_no_look_takes_the_systems(write, system):
    assert load_theme().for_system(system) == load_theme("default").for_system(system) == load_theme(system)
    own = load_theme(write('colours: {vehicle: "#0a4"}', "look.yaml")).for_system(system)
    assert (own.look, own.colours.vehicle) == (system, "#00aa44")
    assert own.colours.signal == load_theme(system).colours.signal


def test_a_theme_that_names_a_look_keeps_it_in_every_system(write):
    assert load_theme("plain").for_system("sla").look == "plain"
    own = load_theme(write("look: Exalted\ncorners: square", "look.yaml")).for_system("sla")
    assert (own.look, own.corners, own.fonts.heading_family) == ("exalted", "square", "Barlow Condensed")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("corners: round\nlook: exalt", "did you mean 'exalted'?"),
        ("colours:\n  ink: #102030", 'read as a comment, since it starts with #; write "#102030"'),
        ("colours:\n  ink: black", "not a colour"),
        ("colours:\n  inc: '#000'", "did you mean 'ink'?"),
        ("fonts:\n  bold: gone.ttf", "no font file 'gone.ttf'"),
        ("fonts:\n  fallback: [postscript.otf]", "not a TrueType font"),
        ("fonts:\n  regular: cut-short.ttf", "not a TrueType font"),
    ],
)
def test_a_mistake_in_a_theme_is_located(write, font, text, words):
    write(b"OTTO" + bytes(100), "postscript.otf")
    write(font.read_bytes()[:5000], "cut-short.ttf")
    [problem] = refusal(load_theme, write(text, "look.yaml"))
    assert problem.startswith("look.yaml:2: ")
    assert words in problem


def test_an_unknown_theme_gets_the_nearest_name():
    with pytest.raises(UsageError, match="did you mean 'nocturne'"):
        load_theme("nocturn")


@pytest.mark.parametrize("name", built_in_themes())
def test_a_built_in_themes_accents_can_carry_white_text(name):
    colours = load_theme(name).colours
    for key in ("ink", "muted", "vehicle", "obstacle", "map", "rules", "label", "pursuer", "quarry", "extra"):
        red, green, blue = (
            ((level / 255 + 0.055) / 1.055) ** 2.4 for level in bytes.fromhex(getattr(colours, key)[1:])
        )
        assert 1.05 / (0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05) >= 4.5, key


def test_the_editor_schema_checks_each_half_of_an_offset():
    schemas = editor_schemas()
    assert "prefixItems" not in json.dumps(schemas)
    for schema in schemas.values():
        Draft7Validator.check_schema(schema)
    settings = Draft7Validator(schemas["settings.json"])
    assert settings.is_valid({"offset": [1.5, -2]})
    assert settings.is_valid({"offset": ["1.5mm", "-2mm"]})
    assert not settings.is_valid({"offset": [1.5, [2]]})


def test_a_system_that_no_content_defines_is_refused_with_its_line(write):
    write("paper: a4\nsystem: slaa", "kitgen.yaml")
    (problem,) = refusal(Campaign(Path()).system)
    assert problem.startswith("kitgen.yaml:2: ")
    assert "did you mean 'sla'?" in problem
