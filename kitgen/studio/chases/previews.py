"""A draft's real pages, each kept by what it is drawn from."""

from contextlib import closing

from kitgen.compose.footer import footer
from kitgen.compose.levels import pieces_of
from kitgen.compose.map_notes import map_notes
from kitgen.export.images import PdfPages
from kitgen.jobs.documents import DOCUMENTS
from kitgen.jobs.render import Part, parts_of
from kitgen.rules.kit import Rulebook
from kitgen.rules.names import find
from kitgen.studio.chases.drafts import Draft
from kitgen.studio.gallery import Gallery, map_digest
from kitgen.studio.memo import Memo, Once, digest
from kitgen.typeset.setup import PrintSetup


def find_part(draft: Draft, name: str) -> Part:
    parts = {part.name: part for part in parts_of(draft.kit)}
    return parts[find(name, parts, "piece")]


def _inputs(draft: Draft, part: Part) -> object:
    kit = draft.kit
    if part.name in DOCUMENTS:
        return [getattr(kit, field) for field in Rulebook.model_fields]
    if part.piece == "map":
        pieces = pieces_of(kit)
        notes = [map_notes(kit, pieces, for_gm=for_gm) for for_gm in (True, False)]
        return map_digest(kit), kit.system, notes, footer(kit)
    return draft.key, kit.playtest if part.needs_playtest else None


class Previews:
    def __init__(self, gallery: Gallery) -> None:
        self._gallery = gallery
        self._pdfs = Memo[Once[bytes]](60)

    def pages(self, draft: Draft, part: Part, setup: PrintSetup) -> list[str]:
        """The address of each page's picture."""
        key = digest(part.name, _inputs(draft, part), setup)
        pdf = self._pdfs.keep(key, Once(lambda: part.render(draft.kit, setup)))()
        with closing(PdfPages(pdf)) as pages:
            return [self._gallery.page(key, pdf, index) for index in range(len(pages))]
