import json
import re
import subprocess
import sys
from html import unescape

import numpy
import pytest
from PIL import Image, ImageOps

import kitgen
from tests.export.small_kits import small
from tests.paper import library, printed, text

HOSTILE = "R&D <b>bold</b> <img src=x> {{ 7*7 }}"


def test_bleed_adds_an_eighth_of_an_inch_round_the_same_card(tmp_path):
    made = small().changed(deck=())
    plain, bled = (kitgen.export_kit(made, "png", tmp_path / str(bleed), bleed=bleed) for bleed in (False, True))
    card, wide = Image.open(plain[0]), Image.open(bled[0])
    assert (wide.size, round(wide.info["dpi"][0])) == ((825, 1125), 300)
    inked = [numpy.array(ImageOps.invert(image).getbbox()) for image in (wide, card)]
    assert inked[0] - inked[1] == pytest.approx([37.5] * 4, abs=1.5)
    assert [path.name for path in plain[-2:]] == ["map-gm.png", "map-players.png"]


@pytest.mark.parametrize("request_", [{"options": ("weapons",), "quarry": "van"}, {"system": "exalted"}], ids=str)
def test_foundry_documents_have_the_published_shapes(request_, tmp_path):
    made = small(**request_)
    kitgen.export_kit(made, "foundry", tmp_path)
    documents = {
        path.relative_to(tmp_path).as_posix(): json.loads(path.read_bytes()) for path in tmp_path.rglob("*.json")
    }
    assert all(each["_stats"] == {"coreVersion": "13.341"} and each["name"] for each in documents.values())
    home = re.search(r"Data/(\S+/)", (tmp_path / "README.txt").read_text())[1]
    pictures = re.findall(r'"(?:img|src|thumb)": "(.*?)"', json.dumps(documents))
    assert all(path.startswith(home) and (tmp_path / path.removeprefix(home)).is_file() for path in pictures)
    names, deck, table = (
        [card.name for card in made.deck],
        documents["cards-obstacles.json"],
        documents["table-obstacles.json"],
    )
    assert (deck["type"], [card["faces"][card["face"]]["name"] for card in deck["cards"]]) == ("deck", names)
    assert [(row["name"], row["range"]) for row in table["results"]] == [
        (name, [at, at]) for at, name in enumerate(names, 1)
    ]
    assert table["formula"] == f"1d{len(names)}"
    assert {"cards-seats.json", "journal-briefing.json", "journal-handouts.json", "scene-table.json"} <= set(documents)
    scene = documents["scene-map.json"]
    assert (scene["notes"], sum(tile["hidden"] for tile in scene["tiles"])) == ([], len(made.map.sites))
    items = {each["name"]: each for path, each in documents.items() if path.startswith("items/")}
    chapters = [page["name"] for page in documents["journal.json"]["pages"]]
    assert chapters[-1] == "Credits"
    assert ("macro-chase.json" in documents) == (made.system == "sla")
    if made.system == "exalted":
        assert items == {}
        assert {each.name for each in made.vehicles} <= set(chapters)
    else:
        assert {name: each["type"] for name, each in items.items()} == {each.name: "gear" for each in made.vehicles}
        van = items["Downtown Delivery Van"]
        wanted = {
            "type": "Panel Van",
            "handling": 45,
            "armour": {"front": 3, "side": 2},
            "hull": 28,
            "condition": "Used",
        }
        assert wanted.items() <= van["flags"]["kitgen"].items()
        assert {"crew", "speed", "size", "traits"} <= van["flags"]["kitgen"].keys()
        assert (van["system"]["crdEach"], "Weapons‡" in chapters, "cards-weapons.json" in documents) == (
            1200,
            True,
            True,
        )


def test_users_text_stays_text_in_every_page_and_export(tmp_path):
    vehicle = {"name": HOSTILE, "handling": 50, "hull": 20, "notes": HOSTILE}
    (tmp_path / "mine.yaml").write_text(
        json.dumps({"system": "sla", "vehicles": [vehicle, vehicle | {"name": "../../up"}]})
    )
    made = kitgen.generate_kit(
        kitgen.load_library([tmp_path / "mine.yaml"]),
        kitgen.Request(seed="../s", pursuers=["up"], quarry="R&D", cards=1, level="full"),
    )
    made = made.changed(
        vehicles=made.vehicles[len(library().vehicles("sla")) :],
        deck=tuple(card.model_copy(update={"text": HOSTILE}) for card in made.deck),
    )
    files = printed(made, "briefing", "tracker", "vehicles", "deck", "booklet")
    pdfs = {
        name: text(pdf).upper() for name, pdf in files.items() if name.endswith(".pdf")
    }  # Headings are in capitals.
    assert [name for name, words in pdfs.items() if HOSTILE.upper() not in words] == []
    written = kitgen.export_kit(made, "foundry", tmp_path / "a" / "b")
    assert all(path.resolve().is_relative_to(tmp_path / "a" / "b") for path in written)
    journal, table, item = (
        json.loads(next(tmp_path.rglob(name)).read_bytes()) for name in ("journal.json", "table-*", "01-*.json")
    )
    for html in (
        "".join(page["text"]["content"] for page in journal["pages"]),
        table["results"][0]["description"],
        item["system"]["description"],
    ):
        assert "<img" not in html
        assert HOSTILE in unescape(html)


THREADED = """
from concurrent.futures import ThreadPoolExecutor
import kitgen

kit = kitgen.load_kit("kit.json")
with ThreadPoolExecutor(3) as threads:
    exports = list(threads.map(lambda folder: kitgen.export_kit(kit, "png", folder), "abc"))
print(len({tuple(path.read_bytes() for path in paths) for paths in exports}))
"""


def test_threads_may_export_at_once(tmp_path):
    """In a process of its own, since a failure crashes the interpreter."""
    kitgen.write_kit(small(), tmp_path, pieces=["deck"])
    run = subprocess.run([sys.executable, "-c", THREADED], cwd=tmp_path, capture_output=True, text=True)
    assert (run.returncode, run.stdout, run.stderr) == (0, "1\n", "")
