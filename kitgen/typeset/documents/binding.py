"""Finished PDFs bound together: the whole kit in one file, and the booklet imposed for folding."""

from collections.abc import Sequence
from io import BytesIO

from pypdf import PageObject, PdfReader, PdfWriter
from pypdf.generic import (
    ContentStream,
    DecodedStreamObject,
    DictionaryObject,
    IndirectObject,
    NameObject,
    TextStringObject,
)

from kitgen.library.settings.settings_file import FlipName
from kitgen.pieces.blocks import Blanks, Heading
from kitgen.pieces.faces import Sheet
from kitgen.typeset.blocks.layout import lay_out
from kitgen.typeset.canvas.pen import Pen
from kitgen.typeset.canvas.strips import Column, Frame, paint_stack
from kitgen.typeset.internals import add_object
from kitgen.typeset.pages.sheet import masthead
from kitgen.typeset.setup import MM, PrintSetup

LOG_MARGIN = 10 * MM
PROMPTS = ("The job", "Who ran", "Who followed", "How it ended", "What it cost", "Who will remember")
CHASES_TO_A_PAGE = 3


def _finish(writer: PdfWriter, title: str, duplex: FlipName | None) -> bytes:
    writer.pdf_header = "%PDF-1.7"  # The first version with both of the printing preferences.
    writer.add_metadata({"/Title": title, "/Author": "kitgen", "/Creator": "kitgen"})
    writer.root_object[NameObject("/Lang")] = TextStringObject("en-GB")
    preferences = writer.create_viewer_preferences()
    preferences[NameObject("/PrintScaling")] = NameObject("/None")
    if duplex:
        preferences[NameObject("/Duplex")] = NameObject(f"/DuplexFlip{duplex.title()}Edge")
    output = BytesIO()
    writer.write(output)
    return output.getvalue()


def _pages_to_bind(pdf: bytes, optional_from: str, duplex: bool) -> list[PageObject]:
    reader = PdfReader(BytesIO(pdf))
    pages = list(reader.pages)
    for mark in reader.outline if optional_from else ():
        if not isinstance(mark, list) and mark.title == optional_from:
            needed = reader.get_destination_page_number(mark) or 0
            fills_a_back = duplex and needed % 2 and len(pages) == needed + 1
            return pages if fills_a_back else pages[:needed]
    return pages


class Binder:
    """Takes the sections as they are ready, and keeps them in the order of their `bookmarks`."""

    def __init__(self, bookmarks: Sequence[str], setup: PrintSetup) -> None:
        self._writer = PdfWriter()
        self._flip = setup.flip if setup.backs == "duplex" else None
        self._page_counts = dict.fromkeys(bookmarks, 0)

    def add(self, bookmark: str, pdf: bytes, optional_from: str = "") -> None:
        """For a two-sided job every section starts on a fresh sheet, so that no back slips by a page.

        `optional_from` is a bookmark in the section. The pages from there on are bound only where they cost no paper.
        """
        first = self._first_page(bookmark)
        pages = _pages_to_bind(pdf, optional_from, duplex=self._flip is not None)
        for index, page in enumerate(pages, first):
            self._writer.insert_page(page, index, excluded_keys=("/StructParents", "/Annots"))
        count = len(pages)
        if self._flip and count % 2:
            last = pages[-1].mediabox
            self._writer.insert_page(PageObject.create_blank_page(width=last.width, height=last.height), first + count)
            count += 1
        self._page_counts[bookmark] = count

    def finish(self, title: str) -> bytes:
        for bookmark, count in self._page_counts.items():
            if count:
                self._writer.add_outline_item(title=bookmark, page_number=self._first_page(bookmark))
        self._writer.page_mode = "/UseOutlines"
        return _finish(self._writer, title, self._flip)

    def _first_page(self, bookmark: str) -> int:
        before = list(self._page_counts).index(bookmark)
        return sum(list(self._page_counts.values())[:before])


def folding_order(pages: int) -> list[tuple[int, int]]:
    """The left and right page of each side in turn, from 0. Those past the end are blank.

    >>> folding_order(8)
    [(7, 0), (1, 6), (5, 2), (3, 4)]
    """
    last = -(-pages // 4) * 4 - 1
    return [(side, last - side) if side % 2 else (last - side, side) for side in range((last + 1) // 2)]


def _as_form(page: PageObject, writer: PdfWriter) -> IndirectObject:
    """A page as a picture of itself, which spares parsing its contents."""
    form = DecodedStreamObject()
    contents = page.get_contents()
    form.set_data(b"" if contents is None else contents.get_data())
    entries = {"/Subtype": NameObject("/Form"), "/BBox": page.mediabox, "/Resources": page["/Resources"].clone(writer)}
    form.update({NameObject(key): value for key, value in entries.items()})
    reference: IndirectObject = add_object(writer, form.flate_encode())
    return reference


def impose(half_pages: bytes, setup: PrintSetup, filler: bytes | None = None) -> bytes:
    """Half-size pages two to a side, unscaled, for a printer that flips on the short edge.

    With a `filler` page, the last page is a back cover, and copies of the filler before it make up the last sheet.
    """
    reader = PdfReader(BytesIO(half_pages))
    writer = PdfWriter()
    pages = list(reader.pages)
    if filler:
        pages[-1:-1] = [PdfReader(BytesIO(filler)).pages[0]] * (-len(pages) % 4)
    title = reader.metadata and reader.metadata.title
    width, height = setup.page_size(landscape=True)
    for pair in folding_order(len(pages)):
        placed = {place: pages[number] for place, number in enumerate(pair) if number < len(pages)}
        forms = DictionaryObject({NameObject(f"/P{place}"): _as_form(page, writer) for place, page in placed.items()})
        side = writer.add_blank_page(width, height)
        contents = ContentStream(None, writer)
        contents.set_data(" ".join(f"q 1 0 0 1 {at * width / 2:.3f} 0 cm /P{at} Do Q" for at in placed).encode())
        side[NameObject("/Resources")] = DictionaryObject({NameObject("/XObject"): forms})
        side.replace_contents(contents)
    return _finish(writer, f"{title}, for folding", "short")


def log_page(game: str, setup: PrintSetup) -> bytes:
    """Returns a page to write a chase's outcome on. Copies of it fill the folded booklet's last sheet."""
    long_side, height = setup.page_size(landscape=True)
    width = long_side / 2 - 2 * LOG_MARGIN
    pen = Pen(setup, "Chase log", (long_side / 2, height))
    head = masthead(pen, Sheet("Chase log", game, ()), width)
    head.paint(Frame.below(LOG_MARGIN, height - LOG_MARGIN, width, head.height))
    chase = (Heading("A chase"), *(Blanks((prompt,)) for prompt in PROMPTS))
    area = Frame(LOG_MARGIN, LOG_MARGIN, width, height - 2 * LOG_MARGIN - head.height)
    paint_stack(lay_out(chase * CHASES_TO_A_PAGE, Column(pen, width, 10, "rules")), area, loosen=9)
    pen.canvas.showPage()
    return pen.finish()
