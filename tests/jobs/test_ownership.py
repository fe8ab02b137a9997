"""No command replaces a file that kitgen did not write, and every command replaces its own."""

from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image
from pypdf import PdfWriter
from pypdf.annotations import Text

from kitgen.jobs.output import Ownership, write_files
from tests.paper import kit, printed


def held(folder):
    files = (path for path in Path(folder).rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


@pytest.fixture
def small_kit(tmp_path):
    made = kit(cards=1)
    cast = tuple(each for each in made.vehicles if each.name in (*made.pursuers, made.quarry))
    (tmp_path / "kit.json").write_bytes(printed(made.changed(vehicles=cast), "deck")["kit.json"])


@pytest.mark.parametrize(
    ("line", "names"),
    [
        ("build briefing --from kit.json", ["briefing.pdf", "kit.json"]),
        ("build deck --seed s --count 1", ["s-1/deck.pdf"]),
        ("export foundry kit.json", ["README.txt", "journal.json", "map-gm.png"]),
        ("calibrate", ["calibration.pdf"]),
    ],
)
def test_a_users_file_is_kept_and_kitgens_own_is_replaced(kitgen, small_kit, line, names):
    for name in names:
        Path("out", name).parent.mkdir(parents=True, exist_ok=True)
        Path("out", name).write_text('{"mine": true}')
    status, _, errors = kitgen(f"{line} --out out")
    first = held("out")
    assert status == 0
    for name in names:
        kept = name.replace(".", ".kept.")
        assert first[kept] == b'{"mine": true}' != first[name]
        assert f"kept as {Path(kept).name}" in errors

    restyled = "--paper letter" if line == "calibrate" else "--theme nocturne"
    status, _, errors = kitgen(f"{line} --out out {restyled}")
    assert (status, "kept" in errors) == (0, False)
    assert held("out").keys() == first.keys()
    assert held("out") != first


def test_every_file_of_a_whole_kit_is_known_as_kitgens(tmp_path):
    files = printed(kit(), poster=True)
    write_files(files.items(), tmp_path)
    assert held(tmp_path).keys() == {*files, ".kitgen-files"}
    assert [name for name in files if not Ownership(tmp_path).is_ours(name)] == []


def test_a_kit_that_was_edited_by_hand_is_kept(kitgen):
    kitgen("build deck --seed a --out out")
    edited = Path("out/kit.json").read_text().replace('"title": "', '"title": "My ', 1)
    Path("out/kit.json").write_text(edited)
    assert "kept as kit.kept.json" in kitgen("build deck --seed b --out out")[2]
    assert Path("out/kit.kept.json").read_text() == edited


def test_a_kit_with_a_saved_chase_outlasts_later_builds_and_is_found_again(kitgen):
    kitgen("build deck --seed a --out out")
    ending = kitgen("play out/kit.json --auto both --save elsewhere/chase.json")[1].splitlines()[-1]
    assert kitgen("build deck --seed a --out out")[2] == ""
    assert "has a saved chase, so it is kept as kit.kept.json" in kitgen("build deck --seed b --out out")[2]
    assert "kept" not in kitgen("build deck --seed c --out out")[2]
    assert kitgen("play out/kit.json --resume elsewhere/chase.json")[1].splitlines()[-1] == ending


@pytest.mark.parametrize("incremental", [True, False])
def test_a_pdf_saved_with_notes_is_kept(tmp_path, incremental):
    deck = printed(kit(), "deck")["deck.pdf"]
    write_files([("deck.pdf", deck)], tmp_path)
    annotated = PdfWriter(BytesIO(deck), incremental=True) if incremental else PdfWriter(clone_from=BytesIO(deck))
    annotated.add_annotation(0, Text(rect=(9, 9, 90, 90), text="Ambush here"))
    annotated.write(tmp_path / "deck.pdf")
    write_files([("deck.pdf", deck)], tmp_path)
    assert b"Ambush here" in (tmp_path / "deck.kept.pdf").read_bytes()


def test_an_edited_export_is_kept_each_time(tmp_path):
    for edit in (b"", b"first edit", b"second edit"):
        if edit:
            (tmp_path / "README.txt").write_bytes(edit)
        write_files([("README.txt", b"ours")], tmp_path)
    kept = {name: data for name, data in held(tmp_path).items() if "kept" in name}
    assert kept == {"README.kept.txt": b"first edit", "README.kept-2.txt": b"second edit"}


def test_a_users_own_map_and_link_are_kept(tmp_path):
    Image.new("RGB", (60, 40)).save(tmp_path / "map-gm.png", dpi=(200, 200))
    (tmp_path / "map-players.png").symlink_to("gone.png")
    write_files([("map-gm.png", b"ours"), ("map-players.png", b"ours")], tmp_path)
    assert Image.open(tmp_path / "map-gm.kept.png").size == (60, 40)
    assert (tmp_path / "map-players.kept.png").readlink() == Path("gone.png")
