"""docs/own-content.md, followed as a reader would: its files are saved and its commands are run."""

import os
import re
import shlex
import shutil
from contextlib import chdir, closing, redirect_stderr, redirect_stdout
from io import StringIO
from pathlib import Path

import pdfplumber
import pytest
from PIL import Image
from pypdfium2 import PdfDocument

from kitgen.cli.app import run
from kitgen.library.settings.settings_file import load_settings
from kitgen.library.settings.theme import Fonts
from kitgen.typeset.canvas.fonts import font_paths

GUIDE = Path(__file__).parents[1] / "docs" / "own-content.md"
BLOCK = re.compile(r"(.*?)```(\w+)\n(.*?)```", re.DOTALL)
"""The prose before a fenced block, its language and its text."""


def kitgen(line):
    output = StringIO()
    with redirect_stdout(output), redirect_stderr(output), pytest.raises(SystemExit) as stop:
        run(shlex.split(line)[1:])
    return stop.value.code, output.getvalue()


def follow_prose(prose):
    for name, old, new in re.findall(r"In `(\S+)`, change `(\S+)` to `(\S+)`", prose):
        Path(name).write_text(Path(name).read_text().replace(old, new))
    for name in re.findall(r"Put a picture at `(\S+)`", prose):
        Path(name).parent.mkdir()
        Image.new("RGB", (60, 40), "teal").save(name)


def follow_session(session):
    """Gives each command with its status, what it printed, and the lines that the guide shows for it."""
    for line, *shown in (step.splitlines() for step in session.split("$ ")[1:]):
        if line.startswith("cd "):
            os.chdir(line.removeprefix("cd "))
        else:
            yield line, *kitgen(line), shown


@pytest.fixture(scope="module")
def followed(tmp_path_factory):
    commands = []
    with chdir(tmp_path_factory.mktemp("guide")):
        for paragraphs, language, text in BLOCK.findall(GUIDE.read_text("utf-8")):
            follow_prose(prose := " ".join(paragraphs.split()))
            if language == "console":
                commands += follow_session(text)
            elif language != "sh":
                [(verb, name)] = re.findall(r"(as|to) `(\S+)`:$", prose)
                with Path(name).open("x" if verb == "as" else "a", encoding="utf-8") as file:
                    file.write(text)
                for font in map(Path, re.findall(r"\S+\.ttf", text)):  # Any font will stand in for the reader's.
                    font.parent.mkdir()
                    shutil.copy(font_paths(Fonts(), "regular")[0], font)
        return Path.cwd(), commands


def text_of(path):
    with closing(PdfDocument(path)) as pdf:
        return " ".join(word for page in pdf for word in page.get_textpage().get_text_range().split())


def test_each_command_prints_what_the_guide_shows(followed):
    _, commands = followed
    assert [status for _, status, _, _ in commands] == [0, 1] + [0] * (len(commands) - 2)
    for line, _, printed, shown in commands:
        assert "warning" not in printed, line
        for each in shown:
            pattern = re.escape(each.removesuffix("...")) + ("" if each.endswith("...") else "$")
            assert re.search(f"^{pattern}", printed.replace(os.sep, "/"), re.MULTILINE), (line, printed)


def test_the_readers_vehicle_is_on_a_card(followed):
    card = text_of(followed[0] / "tonight/vehicles.pdf").partition("WIDOW")[2][:300]
    for words in ("'S HEARSE", "Funeral Car", "50%", "26", "Nobody likes to search the back.", "SCL 9+", "2,400c"):
        assert words in card.replace("’", "'")


def test_the_readers_obstacle_is_in_the_deck(followed):
    assert "FUNERAL PROCESSION Forty mourners and a brass band" in text_of(followed[0] / "tonight/deck.pdf")


def test_house_rules_reach_the_cards(followed):
    assert "Damage 1d4" in text_of(followed[0] / "sea-night/deck.pdf")
    assert "Bootleg Turn" in text_of(followed[0] / "exalted-night/manoeuvres.pdf")


def test_the_theme_and_the_picture_are_printed(followed):
    with pdfplumber.open(followed[0] / "sea-night/vehicles.pdf") as pdf:
        pictures = [image["srcsize"] for page in pdf.pages for image in page.images]
        colours = {char["non_stroking_color"] for char in pdf.pages[0].chars}
    assert pictures == [(60, 40)]
    assert (0x0B, 0x4F, 0x6C) in {tuple(round(part * 255) for part in colour) for colour in colours}


def test_the_lines_for_the_settings_name_the_theme_and_the_font(followed):
    assert [path.name for path in load_settings(followed[0]).fonts] == ["NotoSansJP-Regular.ttf"]
    assert load_settings(followed[0]).theme == followed[0] / "sea.yaml"
