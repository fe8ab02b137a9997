"""A kit to its printed files."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path
from typing import NamedTuple

from kitgen.compose.briefing import briefing
from kitgen.compose.decks import obstacle_decks
from kitgen.compose.footer import footer
from kitgen.compose.map_notes import map_notes, place_title
from kitgen.jobs.documents import PANGO_ADVICE, Documents
from kitgen.jobs.output import write_files
from kitgen.jobs.piece_names import BOOKLET, DOCUMENTS, FOLDED, REFERENCE, find_pieces, wanted_documents
from kitgen.library.kit_file.storage import kit_files
from kitgen.library.readers.files import KIT_FILE
from kitgen.library.settings.theme import load_theme
from kitgen.pieces.faces import Deck, Sheet
from kitgen.pieces.words import joined
from kitgen.playtest.replay import with_odds
from kitgen.rules.errors import KitgenError, UsageError
from kitgen.rules.kit import AnyKit
from kitgen.rules.names import slug
from kitgen.systems import get_system
from kitgen.typeset.card_pages import cards_pdf
from kitgen.typeset.maps.page import map_pdf
from kitgen.typeset.maps.poster import poster_pdf
from kitgen.typeset.setup import PrintSetup
from kitgen.typeset.sheet import sheets_pdf

WHOLE_KIT, POSTER = "kit.pdf", "map-poster.pdf"
WAITED_FOR = ("briefing", *DOCUMENTS)
"""Made last, since other processes work on them."""


class Part(NamedTuple):
    piece: str
    file: str
    bookmark: str
    make: Callable[[], bytes | None]


class Written(NamedTuple):
    folder: Path
    files: list[Path]
    notes: list[str]
    """What the user should know, such as that Pango is missing."""


def _parts(kit: AnyKit, setup: PrintSetup, documents: Documents, finished: Callable[[], AnyKit]) -> list[Part]:
    """In the order of kit.pdf."""
    pieces, foot, place = get_system(kit.system).pieces(kit), footer(kit), place_title(kit)

    def sheets(piece: str, made: Callable[[], Sequence[Sheet]]) -> Part:
        title = piece.title()
        return Part(piece, f"{piece}.pdf", title, lambda: sheets_pdf(made(), f"{title}: {place}", foot, setup))

    def cards(piece: str, title: str, made: Callable[[], Sequence[Deck]]) -> Part:
        credit = f"{foot.right} · seed {kit.seed}"
        return Part(piece, f"{piece}.pdf", title, lambda: cards_pdf(made(), f"{title}: {place}", credit, setup))

    def route_map(for_gm: bool) -> bytes:
        return map_pdf(kit.map, map_notes(kit, pieces, for_gm=for_gm), foot, setup, sites=for_gm)

    return [
        sheets("briefing", lambda: [briefing(finished(), pieces)]),
        Part("map", "map-gm.pdf", "GM's map", partial(route_map, True)),
        Part("map", "map-players.pdf", "Players' map", partial(route_map, False)),
        sheets("tracker", pieces.tracker),
        cards("vehicles", "Runner cards" if kit.on_foot else "Vehicle cards", lambda: [pieces.vehicles()]),
        cards("deck", "Obstacle deck", lambda: obstacle_decks(kit, pieces)),
        *(cards(name, name.title(), partial(tuple, decks)) for name, decks in pieces.extra_decks().items()),
        Part("reference", REFERENCE, "Reference sheet", lambda: documents.collect().get(REFERENCE)),
        *(
            Part("booklet", name, "", partial(lambda file: documents.collect().get(file), name))
            for name in (BOOKLET, FOLDED)
        ),
    ]


def _holds_another_kit(folder: Path, kit_json: bytes) -> bool:
    with suppress(OSError):
        return (folder / KIT_FILE).read_bytes() != kit_json
    return False


def _own_folder(kit: AnyKit, kit_json: bytes, parent: Path) -> Path:
    name = "-".join(filter(None, (kit.system, slug(kit.district), slug(kit.seed))))
    folders = (parent / (name if number == 1 else f"{name}-{number}") for number in count(1))
    return next(folder for folder in folders if not _holds_another_kit(folder, kit_json))


def print_kit(
    draft: AnyKit,
    out: Path | None,
    setup: PrintSetup,
    pieces: Sequence[str],
    poster: bool,
    documents: Documents,
    finished: Callable[[], AnyKit],
) -> Written:
    """`finished` waits for the whole kit with its playtest, which only the briefing and kit.json need."""
    setup = setup.for_system(draft.system)
    parts = _parts(draft, setup, documents, finished)
    have = dict.fromkeys(part.piece for part in parts)
    if lacking := [piece for piece in pieces if piece not in have]:
        raise UsageError(f"this kit has no {joined(lacking)}; its system and options give {joined(have)}")
    wanted = [part for part in parts if part.piece in pieces or not pieces]
    if not pieces:
        from kitgen.typeset.binding import Section, bind
    made = {part: part.make() for part in sorted(wanted, key=lambda part: part.piece in WAITED_FOR)}
    files, kit = {part.file: pdf for part in wanted if (pdf := made[part])}, finished()
    if not files and documents.without_pango:
        raise KitgenError(PANGO_ADVICE)
    if not pieces:
        sections = [Section(part.bookmark, files[part.file]) for part in parts if part.bookmark and part.file in files]
        files[WHOLE_KIT] = bind(sections, f"Chase kit: {place_title(kit)}", setup)
    if poster:
        files[POSTER] = poster_pdf(kit.map, place_title(kit), footer(kit), setup)
    files |= kit_files(kit)
    folder = out or _own_folder(kit, files[KIT_FILE], Path("dist"))
    notes = [PANGO_ADVICE] if documents.without_pango else []
    if _holds_another_kit(folder, files[KIT_FILE]) and (
        old := sorted({path.name for path in folder.glob("*.pdf")} - set(files))
    ):
        notes.append(f"{folder} still has {joined(old)} from before, which may not match this kit")
    return Written(folder, write_files(files.items(), folder), notes)


def write_kit(
    kit: AnyKit,
    out: str | Path | None = None,
    setup: PrintSetup | None = None,
    pieces: Iterable[str] = (),
    poster: bool = False,
) -> Written:
    """Writes the pieces named, or all of them and kit.pdf, into `out` or a folder of the kit's own under dist/."""
    kit = with_odds(kit)
    setup, named = setup or PrintSetup(load_theme()), find_pieces(pieces, kit.system)
    with Documents(kit, setup, wanted_documents(named)) as documents:
        return print_kit(kit, None if out is None else Path(out), setup, named, poster, documents, lambda: kit)
