"""Every file of a kit, as bytes."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from kitgen.compose import behind_the_screen
from kitgen.compose.map_notes import place_title
from kitgen.jobs.documents import DOCUMENTS, Documents, SetDocuments
from kitgen.jobs.order import WHOLE, Order
from kitgen.jobs.render import POSTER, TABLE_CARDS, Part, parts_of
from kitgen.library.kit_file.storage import kit_files
from kitgen.pieces.words import joined
from kitgen.rules.errors import UsageError
from kitgen.rules.kit import AnyKit
from kitgen.rules.names import slug
from kitgen.typeset.setup import PrintSetup

WHOLE_KIT = "kit.pdf"


class Bundle(NamedTuple):
    name: str
    """For a folder of the kit's own."""
    files: dict[str, bytes]
    notes: list[str]


class _Pile:
    """The PDFs made so far. Those of kit.pdf are bound as they come, so little is left to do after the playtest."""

    def __init__(self, kit: AnyKit, bound: Sequence[Part], setup: PrintSetup) -> None:
        self._setup = setup
        self._bookmarks = {part.name: part.title_for(kit) for part in bound}
        self.pdfs: dict[str, bytes] = {}
        self.binder = None
        if bound:
            from kitgen.typeset.documents.binding import Binder  # Slow to import, and only a whole kit needs it.

            self.binder = Binder(list(self._bookmarks.values()), setup)

    def draw(self, parts: Sequence[Part], kit: AnyKit) -> None:
        for part in parts:
            self.add(part, part.render(kit, self._setup))

    def add(self, part: Part, pdf: bytes) -> None:
        self.pdfs[part.name] = pdf
        if self.binder and part.name in self._bookmarks:
            optional_from = behind_the_screen.TITLE if part.needs_playtest else ""
            self.binder.add(self._bookmarks[part.name], pdf, optional_from)


def bundle(
    draft: AnyKit,
    order: Order,
    documents: Callable[[], SetDocuments],
    finished: Callable[[], AnyKit],
    with_scenery: Callable[[], AnyKit] | None = None,
) -> Bundle:
    """The callables may wait for workers, so they are called once everything else is drawn.

    The `draft` may lack its playtest, and also its map's scenery if `with_scenery` adds that. `finished` gives the
    whole kit.
    """
    wanted = _wanted_parts(draft, order)
    bound = _bound(parts_of(draft)) if draft.level == "full" and order.wants(WHOLE) else []
    parts = [*wanted, *(part for part in bound if part not in wanted)]
    drawn = [part for part in parts if part.name not in DOCUMENTS]
    maps = [part for part in drawn if part.piece in ("map", "board")]
    pile = _Pile(draft, bound, order.setup)
    pile.draw([part for part in drawn if not part.needs_playtest and part not in maps], draft)
    if maps:
        pile.draw(maps, with_scenery() if with_scenery else draft)
    kit = finished()
    pile.draw([part for part in drawn if part.needs_playtest], kit)
    from_workers = documents()
    for part in parts:
        if part.name in from_workers.pdfs:
            pile.add(part, from_workers.pdfs[part.name])
    if from_workers.failure and not pile.pdfs:
        raise from_workers.failure

    files = {f"{part.name}.pdf": pile.pdfs[part.name] for part in wanted if part.name in pile.pdfs}
    if pile.binder:
        files[WHOLE_KIT] = pile.binder.finish(f"Chase kit: {place_title(kit)}")
    if order.poster:
        files[f"{POSTER.name}.pdf"] = POSTER.render(kit, order.setup)
    return Bundle(
        name="-".join(filter(None, (kit.system, slug(kit.district), slug(kit.seed)))),
        files=files | kit_files(kit),
        notes=[str(from_workers.failure)] if from_workers.failure else [],
    )


def bundle_finished(kit: AnyKit, order: Order) -> Bundle:
    """Of a kit that has its playtest and its scenery."""
    documents = Documents(kit, order.setup, order.documents(kit.level))
    with documents.being_set():
        return bundle(kit, order, documents.collect, finished=lambda: kit)


def _bound(parts: list[Part]) -> list[Part]:
    """What a full kit.pdf holds: the sheets, tonight's cards, and then the reference."""
    sheets = [part for part in parts if part.title and not part.cards]
    documents = [part for part in sheets if part.name in DOCUMENTS]
    return [*(part for part in sheets if part not in documents), TABLE_CARDS, *documents]


def _wanted_parts(kit: AnyKit, order: Order) -> list[Part]:
    parts = parts_of(kit)
    offered = dict.fromkeys([WHOLE, *(part.piece for part in parts)])
    lacking = [piece for piece in order.pieces if piece not in offered]
    if lacking:
        gives = f"at the {kit.level} level, its system and options give {joined(offered)}"
        raise UsageError(f"this kit has no {joined(lacking)}; {gives}")
    return [part for part in parts if order.wants(part.piece)]
