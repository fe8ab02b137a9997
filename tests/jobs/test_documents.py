import shutil
import subprocess
import sys
from importlib.resources import files
from io import BytesIO

import pytest
from fontTools.ttLib import TTFont
from pypdf import PdfReader

from kitgen import load_theme
from kitgen.library.cache import folders_digest
from kitgen.typeset.documents.markup import Page
from kitgen.typeset.documents.press import set_page
from tests.paper import kit, printed, setup, text, texts


def reference(made=None):
    return printed(made or kit(), "reference")["reference.pdf"]


def test_a_cache_never_changes_the_output(tmp_path, monkeypatch):
    monkeypatch.setenv("KITGEN_CACHE", str(tmp_path))
    first, (entry,) = reference(), tmp_path.glob("*-reference.cached")
    with monkeypatch.context() as patch:
        patch.setattr("kitgen.jobs.documents.get_ready", None)
        patch.setattr("kitgen.jobs.documents.set_booklets", None)
        patch.setattr("kitgen.jobs.documents.set_reference", None)
        assert reference(kit("another seed")) == first
    entry.write_bytes(entry.read_bytes().replace(b"endobj", b"broken", 1))
    assert reference() == first
    monkeypatch.setenv("KITGEN_CACHE", str(entry / "not a folder"))
    assert reference() == first


@pytest.mark.parametrize("cores", [1, 4])
def test_a_first_build_and_a_later_one_write_the_same_bytes(kitgen, tmp_path, monkeypatch, cores):
    monkeypatch.setenv("KITGEN_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr("os.cpu_count", lambda: cores)
    for folder in ("first", "later"):
        assert any(tmp_path.glob("cache/*-reference.cached")) == (folder == "later")
        assert kitgen(f"build reference briefing map --level full --seed ash-rat-41 --out {folder}")[0] == 0
        written = {path.name: path.read_bytes() for path in (tmp_path / folder).glob("[!.]*")}
        assert written == printed(kit(), "reference", "briefing", "map")


def test_a_changed_rule_is_never_served_from_the_cache():
    assert "Neutral rolls at +10%" in text(reference())
    assert "Neutral rolls at +25%" in text(
        reference(kit().changed(rules=kit().rules.model_copy(update={"neutral_bonus": 25})))
    )


@pytest.mark.usefixtures("full_playtest")
def test_two_builds_may_run_at_once(tmp_path, monkeypatch):
    monkeypatch.setenv("KITGEN_CACHE", str(tmp_path / "cache"))
    command = [sys.executable, "-m", "kitgen", "build", "reference", "deck", "--level=full", "--seed", "ash-rat-41"]
    builds = [subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.DEVNULL) for _ in range(2)]
    assert [build.wait() for build in builds] == [0, 0]
    (folder,) = (tmp_path / "dist").iterdir()
    assert {path.name: path.read_bytes() for path in folder.glob("[!.]*")} == printed(kit(), "reference", "deck")


def test_without_pango_the_rest_is_written_with_one_message(tmp_path, monkeypatch):
    def kitgen(line):
        command = [sys.executable, "-m", "kitgen", *line.split()]
        run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
        return run.returncode, run.stdout, run.stderr

    (tmp_path / "weasyprint.py").write_text("raise OSError(\"cannot load library 'libpango-1.0-0'\")")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    monkeypatch.setenv("KITGEN_CACHE", str(tmp_path / "cache"))
    status, _, errors = kitgen("build --level full --seed s --out kit")
    assert (status, errors.count("\n"), "apt install libpango" in errors) == (0, 1, True)
    assert "cannot load library 'libpango-1.0-0'" in errors
    assert {path.stem for path in (tmp_path / "kit").glob("*.pdf")} == {
        "briefing",
        "map-gm",
        "map-players",
        "tracker",
        "dashboards",
        "vehicles",
        "deck",
        "seats",
        "kit",
    }
    assert len(texts(tmp_path / "kit" / "kit.pdf")) == 7
    assert kitgen("build booklet --from kit/kit.json")[::2] == (1, errors)


def test_the_press_reads_no_file_but_the_fonts(tmp_path):
    (style := tmp_path / "extra.css").write_text("p::after { content: ' secret' }")
    html = f'<link rel="stylesheet" href="{style.as_uri()}"><p>open</p>'
    assert [text(set_page(Page(html, allowed, {}), setup())) for allowed in ((), (style.as_uri(),))] == [
        "open",
        "open secret",
    ]


@pytest.mark.parametrize("name", ["page.html", "art/road.svg", "notes.md"])
def test_the_caches_key_follows_every_kind_of_layout_file(tmp_path, name):
    (tmp_path / "art").mkdir()
    (tmp_path / name).write_text("before")
    before = folders_digest([tmp_path])
    (tmp_path / "__pycache__").mkdir()
    (tmp_path / "__pycache__" / "a.pyc").write_text("compiled")
    assert folders_digest([tmp_path]) == before
    (tmp_path / name).write_text("after")
    assert folders_digest([tmp_path]) != before


def test_an_italic_font_can_be_the_regular_face(tmp_path):
    shutil.copy(files("fontpkg_fira_sans_condensed") / "files" / "FiraSansCondensed-Italic.ttf", tmp_path / "a.ttf")
    (tmp_path / "theme.yaml").write_text("fonts: {regular: a.ttf}")
    sheet = printed(kit(), "reference", theme=load_theme(tmp_path / "theme.yaml"))["reference.pdf"]
    fonts = PdfReader(BytesIO(sheet)).pages[0]["/Resources"]["/Font"].values()
    programs = [font["/DescendantFonts"][0]["/FontDescriptor"]["/FontFile2"].get_data() for font in fonts]
    assert any(TTFont(BytesIO(program))["head"].macStyle & 2 for program in programs)


def test_setting_a_document_leaves_no_temporary_file(tmp_path, monkeypatch):
    (tmp_path / "temporary").mkdir()
    monkeypatch.setenv("TMPDIR", str(tmp_path / "temporary"))
    monkeypatch.setenv("KITGEN_CACHE", str(tmp_path / "cache"))
    subprocess.run([sys.executable, "-m", "kitgen", "build", "reference"], cwd=tmp_path, check=True)
    assert list((tmp_path / "temporary").iterdir()) == []
