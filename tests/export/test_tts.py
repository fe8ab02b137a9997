import json
import re
from itertools import combinations
from pathlib import Path
from typing import NamedTuple
from urllib.request import url2pathname

import numpy
import pytest
from PIL import Image
from shapely import box

import kitgen
from kitgen.compose.decks import all_decks
from kitgen.compose.full.pieces import FullPieces
from kitgen.export.images import Face
from kitgen.export.table import markers_of
from kitgen.export.tts import DeckSheet, Objects, as_text, sheet_grid
from kitgen.rules.names import slug
from tests.export.small_kits import small


class Table(NamedTuple):
    kit: object
    folder: Path
    objects: list
    steps: list

    @property
    def pieces(self):
        return FullPieces(self.kit)

    @property
    def decks(self):
        return [each for each in self.objects if "CustomDeck" in each]


@pytest.fixture(scope="module", params=["sla", "exalted"])
def table(request, tmp_path_factory):
    made = small(system=request.param)
    parent = tmp_path_factory.mktemp("tts")
    steps = []
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(parent)
        kitgen.export_kit(made, "tts", "My Games #1", progress=lambda *step: steps.append(step))
    (save,) = (parent / "My Games #1").glob("chase-*.json")
    assert save.with_suffix(".png").is_file()
    return Table(made, save.parent, json.loads(save.read_bytes())["ObjectStates"], steps)


def opened(url):
    assert url.startswith("file:///")
    assert "#" not in url
    return Image.open(url2pathname(url.removeprefix("file://")))


def grey(image):
    return numpy.asarray(image.convert("L").resize((150, 210), Image.Resampling.BOX), float)


def cell(grid, side, slot):
    sheet = opened(grid[side])
    width, spare_width = divmod(sheet.width, grid["NumWidth"])
    height, spare_height = divmod(sheet.height, grid["NumHeight"])
    assert (spare_width, spare_height) == (0, 0)
    row, column = divmod(slot, grid["NumWidth"])
    return grey(sheet.crop((column * width, row * height, (column + 1) * width, (row + 1) * height)))


@pytest.mark.parametrize("table", ["sla"], indirect=True)
def test_each_named_card_shows_its_own_face_and_back(table, tmp_path):
    kitgen.export_kit(table.kit, "png", tmp_path)
    assert table.steps[-1][0] == table.steps[-1][1] == len(table.steps)
    for deck, state in zip(all_decks(table.kit, table.pieces), table.decks, strict=True):
        cards = state.get("ContainedObjects", [state])
        assert state.get("DeckIDs", [state.get("CardID")]) == [card["CardID"] for card in cards]
        assert (state["Transform"]["rotZ"] == 180) == (deck.title == "Obstacles")
        for side, folder in (("FaceURL", ""), ("BackURL", "backs")):
            paths = sorted((tmp_path / slug(deck.title) / folder).glob("*.png"))
            assert {Image.open(path).size for path in paths} == {(750, 1050)}
            singles = [grey(Image.open(path)) for path in paths]
            for place, (card, path) in enumerate(zip(cards, paths, strict=True)):
                key, slot = divmod(card["CardID"], 100)
                shown = cell(state["CustomDeck"][str(key)], side, slot)
                differences = [abs(shown - single).mean() for single in singles]
                assert differences[place] == min(differences) < 3
                assert path.stem.partition("-")[2] in slug(card["Nickname"])


def test_the_instructions_give_each_decks_numbers_and_say_how_to_share(table):
    note = (table.folder / "README.txt").read_text(encoding="utf-8")
    listed = re.findall(r"Face: (\S+)\s+Back: \S+\s+Width: (\d+)\s+Height: (\d+)\s+Number: (\d+)", note)
    assert listed == [
        (Path(grid["FaceURL"]).name, str(grid["NumWidth"]), str(grid["NumHeight"]), str(len(deck.get("DeckIDs", [0]))))
        for deck in table.decks
        for grid in deck["CustomDeck"].values()
    ]
    assert "Upload All" in note


def test_the_mats_and_markers_are_out_and_the_gms_pages_are_in_the_bag(table):
    sheets = [*table.pieces.tracker(), *table.pieces.dashboards()]
    tiles = [each for each in table.objects if each["Name"] == "Custom_Tile"]
    assert {tile["Nickname"] for tile in tiles if tile["Locked"]} == {"Players’ map", *(each.title for each in sheets)}
    markers = sorted(tile["Nickname"] for tile in tiles if not tile["Locked"])
    assert markers == sorted(marker.label for sheet in sheets for marker in markers_of(sheet)) != []
    assert markers.count("Dial") == len(table.pieces.dashboards()) == 2
    (bag,) = (each for each in table.objects if each["Name"] == "Bag")
    hidden = {Path(opened(each["CustomImage"]["ImageURL"]).filename).name for each in bag["ContainedObjects"]}
    assert hidden >= {"briefing.png", "map-gm.png"}
    guids = re.findall(r'"GUID": "(.*?)"', json.dumps(table.objects))
    assert len(set(guids)) == len(guids)


def footprint(state):
    """A tile's shorter side is 2 units at a scale of 1, a card is 2.2 by 3.1, and a bag 3 across."""
    at = state["Transform"]
    if state["Name"] == "Custom_Tile":
        pixels = opened(state["CustomImage"]["ImageURL"]).size
        width, depth = (2 * side / min(pixels) for side in pixels)
    else:
        width, depth = (3, 3) if state["Name"] == "Bag" else (2.2, 3.1)
    across = width * at["scaleX"] / 2
    along = depth * at["scaleZ"] / 2
    return box(at["posX"] - across, at["posZ"] - along, at["posX"] + across, at["posZ"] + along)


def test_nothing_on_the_table_touches_anything_else(table):
    footprints = [footprint(each) for each in table.objects]
    assert min(one.distance(other) for one, other in combinations(footprints, 2)) > 0.3
    assert all(box(-24, -20, 24, 20).contains(each) for each in footprints)


def test_a_deck_may_span_two_sheets_or_be_one_card(table):
    deck = all_decks(table.kit, table.pieces)[0]
    face = Face("01", deck.cards[0], front=None, back=None, continued=False)
    full = DeckSheet("a.png", "b.png", columns=10, rows=7, faces=[face] * 69)
    last = DeckSheet("c.png", "d.png", columns=2, rows=2, faces=[face])
    objects = Objects(table.folder)
    long = objects.deck(deck, [full, last]).thing
    assert (long["DeckIDs"], list(long["CustomDeck"])) == ([*range(100, 169), 200], ["1", "2"])
    single = objects.deck(deck, [last]).thing
    assert (single["Name"], single["CardID"], list(single["CustomDeck"])) == ("Card", 300, ["3"])


def test_every_sheet_is_within_the_limits_and_keeps_the_hidden_slot():
    for cards in range(1, 70):
        columns, rows, unit = sheet_grid(cards)
        assert 2 <= columns <= 10
        assert 2 <= rows <= 7
        assert columns * rows > cards
        assert max(columns * 5 * unit, rows * 7 * unit) <= 4096


def test_users_brackets_are_not_read_as_codes():
    name = "[b]Van[/b] [FF0000]red[-] [two words]"
    assert as_text(name).replace("\N{ZERO WIDTH SPACE}", "|") == "[|b]Van[|/b] [|FF0000]red[|-] [two words]"
