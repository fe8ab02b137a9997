import pytest

from kitgen.jobs.campaign import ALWAYS_PRINTABLE, Campaign
from kitgen.library.settings.theme import Fonts
from kitgen.typeset.canvas.fonts import FACES, typeface


@pytest.mark.parametrize("low_ink", [False, True])
@pytest.mark.parametrize("face", FACES)
def test_the_built_in_font_has_every_character_taken_on_trust(face, low_ink):
    assert [each for each in sorted(ALWAYS_PRINTABLE) if not typeface(Fonts(), face, low_ink).font_for(each)] == []


def test_other_characters_are_looked_up_in_the_fonts(tmp_path):
    assert [each for each in "é’Жλ★追" if not Campaign(tmp_path).printable(each)] == ["★", "追"]


def test_a_warning_in_the_settings_is_shown_with_its_line(kitgen, tmp_path):
    (tmp_path / "kitgen.yaml").write_text("paper: letter\ndistrict: &Lower downtown\n", encoding="utf-8")
    status, out, errors = kitgen("check")
    assert status == 0
    assert "kitgen.yaml:2" in errors and "&Lower" in errors
    assert "No errors, 1 warning" in out
