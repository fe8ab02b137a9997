"""A kit's pieces and documents at its own level. The full pages are imported late, to spare a quick kit the wait."""

from typing import Any

from msgspec.structs import replace

from kitgen.compose.pieces import CommonPieces
from kitgen.compose.quick import documents as quick_documents
from kitgen.compose.quick import job_sheet as quick_job_sheet
from kitgen.compose.quick.pieces import QuickPieces
from kitgen.levels import unused_house_rules
from kitgen.pieces.faces import Document, JobSheet, Sheet
from kitgen.rules.kit import AnyKit, Rulebook
from kitgen.systems import system_of


def pieces_of(kit: AnyKit) -> CommonPieces:
    if kit.level == "quick":
        return QuickPieces(kit)
    from kitgen.compose.full.pieces import FullPieces

    return FullPieces(kit)


def job_sheet_of(kit: AnyKit) -> JobSheet:
    if kit.level == "quick":
        return quick_job_sheet.job_sheet(kit, QuickPieces(kit))
    from kitgen.compose.full.job_sheet import job_sheet
    from kitgen.compose.full.pieces import FullPieces

    return job_sheet(kit, FullPieces(kit))


def sheets_behind_the_screen(kit: AnyKit) -> list[Sheet]:
    """Returns the playtest in full, which only a full kit prints."""
    if kit.level == "quick" or kit.playtest is None:
        return []
    from kitgen.compose.full.behind_the_screen import behind_the_screen
    from kitgen.compose.full.pieces import FullPieces

    return [behind_the_screen(kit, kit.playtest, FullPieces(kit))]


def reference_of(book: Rulebook[Any, Any]) -> Document:
    if book.level == "quick":
        return quick_documents.reference(book)
    from kitgen.compose.full.documents import reference

    return reference(book)


def booklet_of(book: Rulebook[Any, Any]) -> Document:
    from kitgen.compose.full import documents as full_documents

    booklet = full_documents.booklet(book) if system_of(book).has_full_rules else quick_documents.booklet(book)
    booklet = replace(booklet, context={**booklet.context, "unused_house_rules": unused_house_rules(book)})
    if book.level == "quick":
        return quick_documents.with_quick_chapter(booklet, book)
    return booklet
