"""What a GM needs of an export once it is on another computer: dealing, permissions and pictures."""

import json
import re
import shutil
import subprocess
from io import BytesIO
from zipfile import ZipFile

import pytest

import kitgen
from kitgen.jobs.generate import quietly
from kitgen.studio.chases.downloads import download
from kitgen.studio.folder import Folder
from tests.export.small_kits import small
from tests.paper import setup

COLLECTIONS = {"cards": "cards", "table": "tables", "scene": "scenes", "macro": "macros", "journal": "journal"}
WORLD = """
const { script, world } = JSON.parse(require("fs").readFileSync(0, "utf8"));
for (const document of Object.values(world).flat()) {
  document.update = async (change) => (document.level = change["ownership.default"]);
}
const AsyncFunction = (async () => {}).constructor;
new AsyncFunction("game", "ui", script)(world, { notifications: { info() {} } }).then(() =>
  console.log(JSON.stringify(Object.values(world).flat().map(({ file, level }) => [file, level]))));
"""


@pytest.fixture(scope="module")
def loose(tmp_path_factory):
    folder = tmp_path_factory.mktemp("foundry")
    kitgen.export_kit(small(level="quick"), "foundry", folder)
    documents = {path.relative_to(folder).as_posix(): json.loads(path.read_bytes()) for path in folder.rglob("*.json")}
    return documents, (folder / "README.txt").read_text(encoding="utf-8")


def test_foundry_has_a_pile_and_a_hand_for_each_side_to_deal_to(loose):
    documents, readme = loose
    stacks = [each for name, each in documents.items() if name.startswith("cards-") and each["type"] != "deck"]
    assert sorted((each["type"], each["ownership"]["default"]) for each in stacks) == [
        ("hand", 0),
        ("hand", 3),
        ("pile", 3),
    ]
    assert 'the pile "In play"' in readme


def test_only_slas_readme_warns_of_the_systems_own_chase_assistant(loose, tmp_path):
    assert "chase assistant of its own, with other rules" in loose[1]
    for system in ("sla", "exalted"):
        kitgen.export_kit(small(level="quick", system=system), "foundry-module", tmp_path / system)
        readme = (tmp_path / system / "README.txt").read_text(encoding="utf-8")
        assert ("chase assistant" in readme, "In play" in readme) == (system == "sla", True)


@pytest.mark.skipif(not shutil.which("node"), reason="the macro needs Node")
def test_a_macro_gives_loose_files_back_their_permissions_and_touches_nothing_else(loose):
    documents, readme = loose
    world = {kind: [] for kind in ("items", *COLLECTIONS.values())}
    for file, document in documents.items():
        kind = COLLECTIONS.get(re.match("[a-z]+", file)[0], "items")
        world[kind].append({"file": file, "flags": document.get("flags", {}), "level": 0})
    world["journal"].append({"file": "another kit's", "flags": {"kitgen-import": {"kit": "x", "level": 2}}, "level": 1})
    given = json.dumps({"script": documents["macro-share.json"]["command"], "world": world})
    run = subprocess.run(["node", "-e", WORLD], input=given, capture_output=True, text=True, check=True)
    levels = dict(json.loads(run.stdout))
    assert levels.pop("another kit's") == 1
    assert levels == {file: each.get("ownership", {"default": 0})["default"] for file, each in documents.items()}
    assert [levels[f"{name}.json"] for name in ("journal-briefing", "cards-obstacles", "journal")] == [0, 0, 2]
    assert "macro-share.json" in readme


def test_the_studios_tabletop_simulator_zip_names_no_folder_and_holds_every_picture(tmp_path):
    zipped = ZipFile(BytesIO(download(small(level="quick"), "tts", setup(), False, Folder(tmp_path), quietly).data))
    (save,) = [name for name in zipped.namelist() if name.endswith(".json")]
    assert save.startswith("Saves/Saved Objects/")
    text = zipped.read(save).decode()
    shown = {f"Mods/Images/{name}" for name in re.findall(r'URL": "(.*?)"', text)}
    assert shown == {name for name in zipped.namelist() if name.startswith("Mods/")} != set()
    assert str(tmp_path) not in text + zipped.read("README.txt").decode()
