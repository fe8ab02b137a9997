"""A library to the box: a deck, a board and tables from which a GM deals any number of chases."""

import warnings
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from kitgen.compose.box import TITLE, BoxPieces
from kitgen.export.images import BLEED, File, deck_faces, face_files
from kitgen.generate.box import FINALES, OBSTACLES, pick_cards, pick_vehicles
from kitgen.jobs.output import write_files
from kitgen.jobs.request import Request, clean_seed, find_district, make_rulebook
from kitgen.library.catalogue.library import Library
from kitgen.library.settings.theme import load_theme
from kitgen.pieces.faces import Footer
from kitgen.pieces.words import joined
from kitgen.playtest.box import playtest_box
from kitgen.rules.names import fold
from kitgen.systems import DEFAULT_SYSTEM, system_of
from kitgen.typeset.canvas.pen import DRAWING, Pen
from kitgen.typeset.cards.faces import card_faces
from kitgen.typeset.pages.quick_kit import TuckBox, box_pdf
from kitgen.typeset.setup import PrintSetup

BOX_FILE = "box.pdf"
USUAL_SEED = "box"
ANY = "any"
STAND_IN = "d100"
"""The game that plays for `any`. Its rolls pass or fail, as they must for a word of difficulty to matter."""


class ChaseBox:
    """Picked and playtested. With no `districts`, it draws on all of the game's world."""

    def __init__(
        self, library: Library, setup: PrintSetup, system: str, districts: Sequence[str] = (), seed: str = USUAL_SEED
    ) -> None:
        in_words = fold(system) == ANY
        book = make_rulebook(library, Request(system=STAND_IN if in_words else system, seed=seed))
        seed = clean_seed(seed)
        named = list(dict.fromkeys(find_district(library, system_of(book), name).name for name in districts))
        places = [each for each in library.districts if each.name in named]
        places = places or [each for each in library.districts if each.world_for(book.world) == book.world]
        self.setup = setup.for_system(book.world)
        # A card that runs on to a second could not be shuffled, so another takes its place.
        overlong: list[str] = []
        while True:
            cards = pick_cards(library, book.world, places, seed, overlong)
            self.pieces = BoxPieces(book, cards, pick_vehicles(book, places), in_words)
            self.deck = self.pieces.deck(library.pictures)
            with DRAWING:
                pen = Pen(self.setup, TITLE)
                found = [card.title for card in self.deck.cards if len(card_faces(pen, card)) > 1]
            if not found:
                break
            overlong += found
        self.notes = [f"'{name}' is too long for one card, so the box leaves it out" for name in overlong]
        self.odds = playtest_box(book, cards, seed)
        self.footer = Footer(f"{joined(named) or 'Every district'} · seed {seed}", self.pieces.game)

    def pdf(self) -> bytes:
        pieces = self.pieces
        has_backs = self.setup.backs != "none"
        contents = f"{OBSTACLES} obstacles and {FINALES} finales, to play with the board and the GM’s page."
        tuck = TuckBox(TITLE, pieces.game, pieces.cover, f"{contents}\n{pieces.dealing(has_backs)}")
        sheets = (pieces.tables(self.odds, has_backs), pieces.board())
        with DRAWING:
            return box_pdf(sheets, self.deck, tuck, self.footer, self.setup)

    def files(self, png: bool) -> Iterator[File]:
        """`png` adds each card's face and back, with a print shop's bleed."""
        yield BOX_FILE, self.pdf()
        if png:
            pages, faces = deck_faces(self.deck, replace(self.setup, backs="none"), BLEED)
            with closing(pages):
                for face in faces:
                    yield from face_files(self.deck, face)


def with_backs(setup: PrintSetup) -> PrintSetup:
    """Forks are picked by the cards' backs, so a box has them where a kit would not."""
    return replace(setup, backs="duplex") if setup.backs == "none" else setup


def write_box(
    library: Library,
    out: str | Path,
    system: str = DEFAULT_SYSTEM,
    districts: Sequence[str] = (),
    seed: str = USUAL_SEED,
    setup: PrintSetup | None = None,
    png: bool = False,
) -> list[Path]:
    """Writes box.pdf for a system, or for `any`, and returns the files. `png` adds the cards for a print shop."""
    box = ChaseBox(library, setup or with_backs(PrintSetup(load_theme())), system, districts, seed)
    written = write_files(box.files(png), Path(out))
    for note in (*box.notes, *written.notes):
        warnings.warn(note, stacklevel=2)
    return written.files
