from concurrent.futures import ThreadPoolExecutor

import pytest

from kitgen.jobs.order import COMMON_PIECES
from kitgen.jobs.render import BOARD, DRAWN, QUICK_KIT, SET_BY_WORKERS, render
from kitgen.rules.errors import UsageError
from tests.paper import kit, printed, setup


def test_a_piece_renders_to_the_bytes_of_its_file_on_any_thread():
    files = printed(kit(), "deck", "map", "briefing", "reference", poster=True)
    pdfs = {name.removesuffix(".pdf"): pdf for name, pdf in files.items() if name.endswith(".pdf")}
    with ThreadPoolExecutor(len(pdfs)) as threads:
        rendered = threads.map(lambda name: render(kit(), name, setup()), pdfs)
    assert list(rendered) == list(pdfs.values())


def test_every_shared_piece_can_be_asked_for_by_name():
    assert set(COMMON_PIECES) == {part.piece for part in (*DRAWN, QUICK_KIT, BOARD, *SET_BY_WORKERS)}


def test_a_misspelt_piece_is_refused():
    with pytest.raises(UsageError, match="did you mean 'deck'"):
        render(kit(), "dekc", setup())
