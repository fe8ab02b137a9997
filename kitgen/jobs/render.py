"""One piece of a kit to the bytes of its PDF. To add a piece, add it to `PARTS`."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from kitgen.compose.decks import obstacle_decks, table_cards, vehicle_deck
from kitgen.compose.levels import job_sheet_of, pieces_of, sheets_behind_the_screen
from kitgen.compose.map_notes import map_notes, place_title
from kitgen.compose.pieces import CommonPieces, footer
from kitgen.compose.quick.board import board, fork_signs
from kitgen.compose.quick.pieces import QuickPieces
from kitgen.jobs.documents import DOCUMENTS, set_documents
from kitgen.jobs.pdf_worker import BOOKLET, FOLDED, REFERENCE
from kitgen.levels import contest_of
from kitgen.pieces.faces import Deck
from kitgen.playtest.simulate import with_odds
from kitgen.rules.kit import AnyKit
from kitgen.rules.names import find
from kitgen.systems import SYSTEM_KEYS, get_system
from kitgen.typeset.canvas.pen import DRAWING
from kitgen.typeset.cards.pages import cards_pdf
from kitgen.typeset.pages.job_sheet import job_sheet_pdf
from kitgen.typeset.pages.mats import mats_pdf
from kitgen.typeset.pages.quick_kit import Board, board_pdf, quick_kit_pdf
from kitgen.typeset.pages.route_map import map_pdf, poster_pdf
from kitgen.typeset.pages.sheet import sheets_pdf
from kitgen.typeset.setup import PrintSetup

WHOLE = "kit"


class Printing(NamedTuple):
    """What a part is drawn from."""

    kit: AnyKit
    pieces: CommonPieces
    setup: PrintSetup
    title: str


class Part(NamedTuple):
    """One PDF file. A piece may have several: `map` is the GM's and the players'."""

    name: str
    """Of its file, without .pdf."""
    title: str
    """Its bookmark in kit.pdf. A part with none is left out of that."""
    draw: Callable[[Printing], bytes]
    part_of: str = ""
    needs_playtest: bool = False
    cards: bool = False
    """kit.pdf has `TABLE_CARDS` in its place."""

    @property
    def piece(self) -> str:
        return self.part_of or self.name

    def render(self, kit: AnyKit, setup: PrintSetup) -> bytes:
        printing = Printing(kit, pieces_of(kit), setup.for_system(kit.world), f"{self.title}: {place_title(kit)}")
        if self.name in DOCUMENTS:
            return self.draw(printing)  # A worker does the drawing, so other threads need not wait.
        with DRAWING:
            return self.draw(printing)


def _cards(compose: Callable[[AnyKit, CommonPieces], Sequence[Deck]]) -> Callable[[Printing], bytes]:
    def draw(printing: Printing) -> bytes:
        kit = printing.kit
        credit = f"{footer(kit).right} · seed {kit.seed}"
        return cards_pdf(compose(kit, printing.pieces), printing.title, credit, printing.setup)

    return draw


def _briefing(printing: Printing) -> bytes:
    kit = printing.kit
    return job_sheet_pdf(job_sheet_of(kit), sheets_behind_the_screen(kit), printing.title, footer(kit), printing.setup)


def _quick_board(kit: AnyKit) -> Board:
    contest = contest_of(kit)
    return Board(kit.map, fork_signs(kit, contest), board(kit, contest))


def _board(printing: Printing) -> bytes:
    return board_pdf(_quick_board(printing.kit), printing.title, footer(printing.kit), printing.setup)


def _quick_kit(printing: Printing) -> bytes:
    kit = printing.kit
    cards = QuickPieces(kit).sheet_of_cards()
    return quick_kit_pdf(job_sheet_of(kit), _quick_board(kit), cards, printing.title, footer(kit), printing.setup)


def _map(printing: Printing, *, for_gm: bool) -> bytes:
    kit = printing.kit
    notes = map_notes(kit, printing.pieces, for_gm=for_gm)
    return map_pdf(kit.map, notes, footer(kit), printing.setup, sites=for_gm)


def _tracker(printing: Printing) -> bytes:
    return sheets_pdf(printing.pieces.tracker(), printing.title, footer(printing.kit), printing.setup)


def _dashboards(printing: Printing) -> bytes:
    from kitgen.compose.full.pieces import FullPieces

    kit = printing.kit
    return mats_pdf(FullPieces(kit).dashboards(), printing.title, footer(kit), printing.setup)


def _poster(printing: Printing) -> bytes:
    kit = printing.kit
    return poster_pdf(kit.map, place_title(kit), footer(kit), printing.setup)


def _document(name: str, printing: Printing) -> bytes:
    documents = set_documents(printing.kit, printing.setup, [name])
    if documents.failure:
        raise documents.failure
    return documents.pdfs[name]


PARTS = (
    Part(WHOLE, "Chase kit", _quick_kit, needs_playtest=True),
    Part("briefing", "Job sheet", _briefing, needs_playtest=True),
    Part("board", "Board", _board),
    Part("map-gm", "GM's map", partial(_map, for_gm=True), part_of="map"),
    Part("map-players", "Players' map", partial(_map, for_gm=False), part_of="map"),
    Part("tracker", "Tracker", _tracker),
    Part("dashboards", "Dashboards", _dashboards),
    Part("vehicles", "Vehicle cards", _cards(lambda kit, pieces: [vehicle_deck(kit, pieces)]), cards=True),
    Part("deck", "Obstacle deck", _cards(obstacle_decks), cards=True),
    Part(REFERENCE, "Reference sheet", partial(_document, REFERENCE)),
    Part(BOOKLET, "", partial(_document, BOOKLET)),
    Part(FOLDED, "", partial(_document, FOLDED), part_of="booklet"),
)
COMMON_PIECES = tuple(dict.fromkeys(part.piece for part in PARTS))
QUICK_ONLY = (WHOLE, "board")
"""A full kit.pdf is no part, since it is bound from the others."""
FULL_ONLY = ("dashboards",)
POSTER = Part("map-poster", "", _poster)
TABLE_CARDS = Part(
    "cards", "Cards", _cards(lambda kit, pieces: [table_cards(kit, pieces, with_dashboards=kit.level != "quick")])
)
"""Only kit.pdf has these."""


def _extra_deck(name: str) -> Part:
    return Part(name, name.title(), _cards(lambda _, pieces: pieces.extra_decks()[name]), cards=True)


def parts_of(kit: AnyKit) -> list[Part]:
    """In the order of kit.pdf."""
    if kit.level == "quick":
        parts = [part for part in PARTS if part.name not in FULL_ONLY]
    else:
        parts = [part for part in PARTS if part.name not in QUICK_ONLY]
        parts += map(_extra_deck, pieces_of(kit).extra_decks())
    if kit.on_foot:
        parts = [part._replace(title="Runner cards") if part.name == "vehicles" else part for part in parts]
    return sorted(parts, key=lambda part: part.name in DOCUMENTS)


def find_part(typed: str, parts: Iterable[Part]) -> Part:
    by_name = {part.name: part for part in parts}
    return by_name[find(typed, by_name, "piece")]


def find_pieces(typed: Iterable[str], system_key: str) -> list[str]:
    """The pieces named, which may be another system's: printing says when a kit lacks one."""
    names = list(typed)
    own = (*COMMON_PIECES, *(get_system(system_key).extra_pieces if system_key in SYSTEM_KEYS else ()))
    if all(name in own for name in names):  # Spares a build from importing the other system.
        return names
    extras = [piece for key in SYSTEM_KEYS for piece in get_system(key).extra_pieces]
    return [find(name, (*COMMON_PIECES, *extras), "piece") for name in names]


def full_only(pieces: Iterable[str]) -> list[str]:
    """Returns those of some pieces that a quick kit lacks."""
    return [piece for piece in pieces if piece in FULL_ONLY or piece not in COMMON_PIECES]


def render(kit: AnyKit, piece: str, setup: PrintSetup) -> bytes:
    """The PDF of one piece, named as its file is: `deck`, `map-gm`, `booklet-folded`. Any thread may call it."""
    part = find_part(piece, (*parts_of(kit), POSTER))
    return part.render(with_odds(kit) if part.needs_playtest else kit, setup)
