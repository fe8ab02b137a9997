"""A look is data: only a game's own package may name a game or a look."""

import ast
import re
from pathlib import Path

import pytest
from PIL import Image

import kitgen
from kitgen.art.scenes import scene
from kitgen.art.vehicles import side_view
from kitgen.art.views import Ride, View
from kitgen.looks import look_files
from kitgen.systems import SYSTEM_KEYS
from tests.paper import kit, print_faults, printed, setup, text

ROOT = Path(__file__).parents[1]
MAY_NAME_A_GAME = ("systems/", "library/kit_file/migrations", "export/foundry/")
PLAIN = "plain"
KEYS = {*SYSTEM_KEYS, *look_files()} - {PLAIN}


def names_a_key(source):
    """Any string that is a key counts, since a constant that holds one hides a comparison.

    "plain" is also a style of text and of paint, so it counts only beside the word "look".
    """
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Constant) and node.value in KEYS:
            return True
        if isinstance(node, ast.Compare | ast.Subscript):
            code = ast.unparse(node)
            if repr(PLAIN) in code and "look" in code:
                return True
    return False


@pytest.mark.parametrize(
    "source",
    ['kit.system == "sla"', 'key in ("exalted",)', 'INKS["sla"]', 'MOODS = {"sla": 1}', 'theme.look != "plain"'],
)
def test_the_search_finds_each_way_to_name_a_key(source):
    assert names_a_key(source)


def test_shared_code_names_no_game_and_no_look():
    package = ROOT / "kitgen"
    sources = {path.relative_to(package).as_posix(): path.read_text("utf-8") for path in package.rglob("*.py")}
    shared = {name: source for name, source in sources.items() if not name.startswith(MAY_NAME_A_GAME)}
    assert {name for name, source in shared.items() if names_a_key(source)} == set()


def test_shared_templates_name_no_game_and_no_look():
    quoted = re.compile(rf"""["']({"|".join([*KEYS, PLAIN])})["']""")
    templates = [*(ROOT / "layouts").glob("*.css"), *(ROOT / "layouts").glob("*.html")]
    assert [path.name for path in templates if quoted.search(path.read_text("utf-8"))] == []


def test_an_unknown_look_is_an_error():
    with pytest.raises(kitgen.UsageError, match="there is no look 'western'"):
        setup().for_system("western")
    with pytest.raises(kitgen.UsageError, match="there is no look 'western'"):
        scene(View("western", "grid", "street"))
    with pytest.raises(kitgen.UsageError, match="there is no look 'western'"):
        side_view(Ride("western", "Van"))


@pytest.mark.parametrize("look", look_files())
def test_a_worlds_key_gives_its_look(look):
    assert setup().for_system(look).theme == kitgen.load_theme(look)


@pytest.mark.parametrize("look", look_files())
@pytest.mark.parametrize("choices", [{"card_size": "tarot", "backs": "fold"}, {"ink": "low", "paper": "letter"}])
def test_every_look_prints_a_quick_kit(look, choices):
    made = kit(system="exalted", district="city-centre", level="quick")
    pdf = printed(made, "kit", theme=kitgen.load_theme(look), **choices)["kit.pdf"]
    assert print_faults(pdf) == []
    assert made.title.upper() in text(pdf).upper()


def test_tarot_cards_are_exported_as_png_at_their_own_size(tmp_path):
    made = kit(level="quick")
    files = kitgen.export_kit(made, "png", tmp_path, setup(card_size="tarot"))
    with Image.open(next(path for path in files if "backs" in path.parts)) as picture:
        assert picture.size == (827, 1417)
