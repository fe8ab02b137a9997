import pytest

from kitgen.jobs.campaign import ALWAYS_PRINTABLE, Campaign
from kitgen.library.settings.theme import Fonts
from kitgen.typeset.fonts import FACES, typeface


@pytest.mark.parametrize("low_ink", [False, True])
@pytest.mark.parametrize("face", FACES)
def test_the_built_in_font_has_every_character_taken_on_trust(face, low_ink):
    assert [each for each in sorted(ALWAYS_PRINTABLE) if not typeface(Fonts(), face, low_ink).font_for(each)] == []


def test_other_characters_are_looked_up_in_the_fonts(tmp_path):
    assert [each for each in "é’Жλ★追" if not Campaign(tmp_path).printable(each)] == ["★", "追"]
