from concurrent.futures import ThreadPoolExecutor

import pytest

from kitgen.jobs.render import find_pieces, parts_of, render
from kitgen.rules.errors import UsageError
from tests.paper import kit, printed, setup


def test_a_piece_renders_to_the_bytes_of_its_file_on_any_thread():
    files = printed(kit(), "deck", "map", "briefing", "reference", poster=True)
    pdfs = {name.removesuffix(".pdf"): pdf for name, pdf in files.items() if name.endswith(".pdf")}
    with ThreadPoolExecutor(len(pdfs)) as threads:
        rendered = threads.map(lambda name: render(kit(), name, setup()), pdfs)
    assert list(rendered) == list(pdfs.values())


@pytest.mark.parametrize("level", ["quick", "full"])
def test_every_piece_can_be_asked_for_by_name(level):
    pieces = [part.piece for part in parts_of(kit(level=level))]
    assert find_pieces(pieces, "sla") == pieces


def test_a_misspelt_piece_is_refused():
    with pytest.raises(UsageError, match="did you mean 'deck'"):
        render(kit(), "dekc", setup())
