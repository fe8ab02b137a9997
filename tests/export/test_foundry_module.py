import json
import re
from copy import deepcopy
from html import unescape
from itertools import combinations
from pathlib import Path
from random import Random
from typing import NamedTuple
from zipfile import ZipFile

import numpy
import pytest
from PIL import Image
from shapely import box

import kitgen
from kitgen.compose.decks import all_decks
from kitgen.compose.full.pieces import FullPieces
from kitgen.export.foundry.leveldb import BLOCK, HEADER, database
from kitgen.export.foundry.store import module_id
from kitgen.export.table import markers_of
from kitgen.playtest.simulate import with_odds
from kitgen.rules.route_map import HEIGHT, WIDTH
from tests.export.node_tools import HERE, PACKAGES, need_node, node, play
from tests.paper import kit

HOSTILE = "R&D <img src=x> [[1d6]] @UUID[a] ${7} é"
TYPES = {
    "scenes": "Scene",
    "journal": "JournalEntry",
    "cards": "Cards",
    "tables": "RollTable",
    "items": "Item",
    "macros": "Macro",
    "folders": "Folder",
}
CONSTANTS = {
    r'"ownership": \{"default": ': "DOCUMENT_OWNERSHIP_LEVELS",
    r'"grid": \{"type": ': "GRID_TYPES",
    r'"text": \{"format": ': "JOURNAL_ENTRY_PAGE_FORMATS",
}


class Module(NamedTuple):
    kit: object
    data: Path
    """Foundry's Data folder, with the module installed."""
    manifest: dict
    adventure: dict
    """As Foundry's CLI reads it."""


def unpacked(pack, out):
    node("node/read-pack.mjs", pack, out)
    return [json.loads(path.read_bytes()) for path in sorted(out.iterdir())]


def installed(made, folder):
    need_node()
    cast = {*made.pursuers, made.quarry}
    made = made.changed(vehicles=tuple(each for each in made.vehicles if each.name in cast))
    archive, note = kitgen.export_kit(made, "foundry-module", folder / "out")
    ZipFile(archive).extractall(folder / "modules")
    (home,) = (folder / "modules").iterdir()
    manifest = json.loads((home / "module.json").read_bytes())
    assert f"Data/modules/{home.name}/module.json" in note.read_text(encoding="utf-8")
    assert manifest["id"] == home.name == archive.stem
    (pack,) = manifest["packs"]
    (adventure,) = unpacked(home / pack["path"], folder / "unpacked")
    assert (pack["type"], adventure.pop("_key")) == ("Adventure", f"!adventures!{adventure['_id']}")
    return Module(made, folder, manifest, adventure)


@pytest.fixture(scope="module")
def sla(tmp_path_factory):
    made = kit(cards=1, options=("bail-out",))
    deck = (made.deck[0].model_copy(update={"text": HOSTILE, "name": HOSTILE}), *made.deck[1:])
    return installed(made.changed(deck=deck, title=HOSTILE, hook=HOSTILE), tmp_path_factory.mktemp("sla"))


@pytest.fixture(scope="module")
def exalted(tmp_path_factory):
    """A kit of format 1."""
    made = kitgen.load_kit(HERE.parent / "fixtures" / "format-1" / "exalted")
    return installed(made.changed(deck=made.deck[: len(made.map.sites)]), tmp_path_factory.mktemp("exalted"))


@pytest.fixture(params=["sla", "exalted"])
def module(request):
    return request.getfixturevalue(request.param)


def values_of(key, tree):
    if isinstance(tree, dict) and key in tree:
        yield tree[key]
    if isinstance(tree, dict | list):
        for branch in tree.values() if isinstance(tree, dict) else tree:
            yield from values_of(key, branch)


def test_every_id_is_unique_and_every_link_and_picture_is_there(module):
    adventure = module.adventure
    ids = list(values_of("_id", adventure))
    assert len(set(ids)) == len(ids) > 50
    assert all(re.fullmatch("[A-Za-z0-9]{16}", each) for each in ids)
    folders = {folder["_id"]: folder["type"] for folder in adventure["folders"]}
    for kind in TYPES.keys() - {"folders"}:
        for document in adventure[kind]:
            assert (folders[document["folder"]], document["_stats"]) == (TYPES[kind], {"coreVersion": "13.341"})
    shown = {path for key in ("img", "src", "thumb") for path in values_of(key, adventure)}
    assert shown == {path.relative_to(module.data).as_posix() for path in module.data.rglob("*.webp")}


def test_every_deck_is_a_stack_and_only_the_gm_sees_the_obstacles(module):
    decks = all_decks(module.kit, FullPieces(module.kit))
    tables = {table["name"]: table for table in module.adventure["tables"]}
    stacks = [stack for stack in module.adventure["cards"] if stack["type"] == "deck"]
    for deck, stack in zip(decks, stacks, strict=True):
        titles = [card.title for card in deck.cards]
        assert [card["name"] for card in stack["cards"]] == titles
        assert (stack["ownership"]["default"] == 0) == ("obstacles" in deck.title.lower()) == (stack["name"] in tables)
        if table := tables.get(stack["name"]):
            assert ([row["name"] for row in table["results"]], table["formula"]) == (titles, f"1d{len(titles)}")


def test_each_pin_stands_on_its_site_and_opens_a_page_that_players_cannot(module):
    scene = module.adventure["scenes"][0]
    briefing = next(entry for entry in module.adventure["journal"] if entry["_id"] == scene["journal"])
    pages = {page["_id"]: page for page in briefing["pages"]}
    names = {card.number: card.name for card in module.kit.deck}
    assert briefing["ownership"] == {"default": 0}
    assert Image.open(module.data / scene["background"]["src"]).size == (scene["width"], scene["height"])
    assert (scene["padding"], scene["tokenVision"], scene["fog"]) == (0, False, {"exploration": False})
    for site, pin in zip(module.kit.map.sites, scene["notes"], strict=True):
        assert pin["entryId"] == briefing["_id"]
        assert pages[pin["pageId"]]["name"] == f"{site.obstacle}. {names[site.obstacle]}"
        on_the_map = (pin["x"] / scene["width"] * WIDTH, (1 - pin["y"] / scene["height"]) * HEIGHT)
        assert on_the_map == pytest.approx(site.site_at, abs=0.2)
    for_players = json.dumps([entry for entry in module.adventure["journal"] if entry is not briefing])
    assert "map-players" in for_players
    assert not re.search(r"map-gm|/briefing|/obstacles/", for_players)


def test_the_briefing_is_there_as_words_and_as_printed(module):
    words, *others = module.adventure["journal"][0]["pages"]
    assert f"{with_odds(module.kit).playtest.caught:.0%}" in words["text"]["content"]
    assert {"briefing.webp", "map-gm.webp"} <= {Path(page["src"]).name for page in others if page["type"] == "image"}


def test_the_table_has_every_mat_and_no_tile_covers_another(module):
    pieces = FullPieces(module.kit)
    sheets = [*pieces.tracker(), *pieces.dashboards()]
    scene = module.adventure["scenes"][1]
    assert sum(tile["locked"] for tile in scene["tiles"]) >= len(sheets) > 0
    assert sum(not tile["locked"] for tile in scene["tiles"]) == sum(len(markers_of(sheet)) for sheet in sheets) > 0
    tiles = [
        box(tile["x"], tile["y"], tile["x"] + tile["width"], tile["y"] + tile["height"]) for tile in scene["tiles"]
    ]
    assert not any(one.intersects(other) for one, other in combinations(tiles, 2))
    assert all(map(box(0, 0, scene["width"], scene["height"]).contains, tiles))


def test_the_scene_is_in_the_kits_look(sla):
    picture = numpy.asarray(Image.open(sla.data / sla.adventure["scenes"][0]["background"]["src"]), int)
    hazard_yellow = abs(picture - (0xF5, 0xB8, 0x00)).sum(axis=2) < 40
    assert hazard_yellow.mean() > 0.005


def test_only_sla_names_a_game_system_and_has_items(sla, exalted):
    assert sla.manifest["packs"][0]["system"] == "sla-industries-brp"
    assert [(item["name"], item["type"]) for item in sla.adventure["items"]] == [
        (vehicle.name, "gear") for vehicle in sla.kit.vehicles
    ]
    assert "system" not in exalted.manifest["packs"][0]
    assert (exalted.adventure["items"], exalted.adventure["macros"]) == ([], [])
    pages = {page["name"] for entry in exalted.adventure["journal"] for page in entry["pages"]}
    assert {vehicle.name for vehicle in exalted.kit.vehicles} | {"Credits"} <= pages


def test_users_text_is_neither_markup_nor_a_roll_nor_a_link(sla):
    keys = ("content", "description", "caption")
    pages = [html for key in keys for html in values_of(key, [sla.adventure, sla.manifest])]
    assert sum(HOSTILE in unescape(html).replace("\N{WORD JOINER}", "") for html in pages) >= 3
    assert [html for html in pages if re.search(r"<img src=x|\[\[|@UUID\[", html)] == []
    assert sla.manifest["title"] == HOSTILE


def test_the_macros_run_as_they_come_out_of_the_pack(sla):
    assert len(sla.adventure["macros"]) == 2
    for macro in sla.adventure["macros"]:
        (played,) = play(macro["command"], [{"typed": [{"pursuerRoll": 1, "quarryRoll": 100, "band": 1}]}])
        assert "wins.<br>Close → Engaged." in played["message"]["content"]


def typescript(name, declared_type, value):
    text = json.dumps(value)
    for before, table in CONSTANTS.items():
        text = re.sub(rf"({before})(\d+)", rf"\1constant(CONST.{table}, \2)", text)
    return f"export const {name}: {declared_type} = {text};\n"


def broken_documents(adventure):
    """Each is a real document with one fault."""
    faults = {
        "unknown_key": ("scenes", lambda scene: scene["notes"][0].update(hidden=True)),
        "wrong_type": ("scenes", lambda scene: scene.update(width="wide")),
        "no_such_grid": ("scenes", lambda scene: scene["grid"].update(type=9)),
        "no_name": ("journal", lambda entry: entry.pop("name")),
        "no_such_kind": ("macros", lambda macro: macro.update(type="program")),
        "bad_face": ("cards", lambda stack: stack["cards"][0]["faces"][0].update(img=7)),
        "bad_range": ("tables", lambda table: table["results"][0].update(range="1-1")),
        "no_such_item": ("items", lambda item: item.update(type="vehicle")),
    }
    for name, (kind, spoil) in faults.items():
        document = deepcopy(adventure[kind][0])
        spoil(document)
        yield f"broken-{name}.mts", typescript(name, f"{TYPES[kind]}.CreateData", document)


def test_the_published_types_accept_every_document_and_refuse_each_broken_one(sla, exalted, tmp_path):
    """One run of the compiler, since it takes seconds to read the types."""
    files = {}
    for module in (sla, exalted):
        lines = [typescript("manifest", "foundry.packages.Module.CreateData", module.manifest)]
        lines += [typescript(kind, f"{name}.CreateData[]", module.adventure[kind]) for kind, name in TYPES.items()]
        lines.append(typescript("adventure", "Adventure.CreateData", module.adventure | {kind: [] for kind in TYPES}))
        files[f"{module.kit.system}.mts"] = "".join(lines)
    files["macro.mjs"] = sla.adventure["macros"][0]["command"]
    files["broken-macro.mjs"] = files["macro.mjs"].replace("DialogV2.input", "DialogV2.enquire")
    files |= broken_documents(sla.adventure)
    for name, text in files.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    options = {
        "target": "esnext",
        "module": "esnext",
        "moduleResolution": "bundler",
        "strict": True,
        "noImplicitAny": False,
        "checkJs": True,
        "skipLibCheck": True,
        "noEmit": True,
        "types": [],
    }
    settings = {"compilerOptions": options, "files": [str(HERE / "node" / "world.d.mts"), *files]}
    (tmp_path / "tsconfig.json").write_text(json.dumps(settings))
    report = node(PACKAGES / "typescript" / "bin" / "tsc", "--project", tmp_path, check=False).stdout
    refused = set(re.findall(r"([\w.-]+)\(\d+,\d+\): error", report))
    assert refused == {name for name in files if name.startswith("broken-")}, report


def test_a_pack_is_read_whole_wherever_its_record_ends_in_a_block(tmp_path):
    key = "!adventures!" + "a" * 16
    overhead = len(database({key: b" " * 20_000})["000003.log"]) - 20_000
    for spare in (-1, 0, 1):
        empty = {"_id": "a" * 16, "name": "Chase", "description": ""}
        length = BLOCK - overhead - len(json.dumps(empty)) + spare
        document = empty | {"description": "".join(Random(spare).choices("abcdef", k=length))}
        pack = tmp_path / str(spare)
        pack.mkdir()
        for name, data in database({key: json.dumps(document).encode()}).items():
            (pack / name).write_bytes(data)
        assert (pack / "000003.log").stat().st_size == BLOCK + spare + HEADER * (spare > 0)
        assert unpacked(pack, tmp_path / f"out{spare}") == [document | {"_key": key}]


def test_a_modules_id_is_ascii_and_tells_chases_apart():
    made = kit(cards=1, options=("bail-out",))
    ids = [module_id(made.changed(seed=seed)) for seed in ("Café ../x", "погоня", "追跡")]
    ids += [module_id(made), module_id(made.changed(title="Another night"))]
    assert all(re.fullmatch("[a-z0-9]+(-[a-z0-9]+)*", each) for each in ids)
    assert len(set(ids)) == len(ids)
    assert module_id(made.changed(hook="Reworded.")) == module_id(made)
