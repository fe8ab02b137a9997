"""Every file of a kit, as bytes."""

from collections.abc import Callable
from typing import NamedTuple

from kitgen.compose import behind_the_screen
from kitgen.compose.map_notes import place_title
from kitgen.jobs.documents import DOCUMENTS, SetDocuments
from kitgen.jobs.order import Order
from kitgen.jobs.render import POSTER, TABLE_CARDS, Part, parts_of
from kitgen.library.kit_file.storage import kit_files
from kitgen.pieces.words import joined
from kitgen.rules.errors import UsageError
from kitgen.rules.kit import AnyKit
from kitgen.rules.names import slug

WHOLE_KIT = "kit.pdf"


class Bundle(NamedTuple):
    name: str
    """For a folder of the kit's own."""
    files: dict[str, bytes]
    notes: list[str]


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
    parts = _wanted_parts(draft, order)
    drawn = [part for part in parts if part.name not in DOCUMENTS]
    maps = [part for part in drawn if part.piece == "map"]
    ready = [part for part in drawn if not part.needs_playtest and part not in maps]
    pdfs = {part.name: part.render(draft, order.setup) for part in ready}
    if not order.pieces:
        from kitgen.typeset.binding import Section, bind  # Slow to import, and only a whole kit needs it.

        pdfs[TABLE_CARDS.name] = TABLE_CARDS.render(draft, order.setup)

    pdfs |= {part.name: part.render(with_scenery() if with_scenery else draft, order.setup) for part in maps}
    kit = finished()
    pdfs |= {part.name: part.render(kit, order.setup) for part in drawn if part.needs_playtest}
    from_workers = documents()
    pdfs |= from_workers.pdfs
    if from_workers.failure and not pdfs:
        raise from_workers.failure

    made = [part for part in parts if part.name in pdfs]
    files = {f"{part.name}.pdf": pdfs[part.name] for part in made}
    if not order.pieces:
        sections = [
            Section(part.title_for(kit), pdfs[part.name], optional_from=behind_the_screen.TITLE * part.needs_playtest)
            for part in _bound(made)
        ]
        files[WHOLE_KIT] = bind(sections, f"Chase kit: {place_title(kit)}", order.setup)
    if order.poster:
        files[f"{POSTER.name}.pdf"] = POSTER.render(kit, order.setup)
    return Bundle(
        name="-".join(filter(None, (kit.system, slug(kit.district), slug(kit.seed)))),
        files=files | kit_files(kit),
        notes=[str(from_workers.failure)] if from_workers.failure else [],
    )


def _bound(made: list[Part]) -> list[Part]:
    """What kit.pdf holds: the sheets, tonight's cards, and then the reference."""
    sheets = [part for part in made if part.title and not part.cards]
    documents = [part for part in sheets if part.name in DOCUMENTS]
    return [*(part for part in sheets if part not in documents), TABLE_CARDS, *documents]


def _wanted_parts(kit: AnyKit, order: Order) -> list[Part]:
    parts = parts_of(kit)
    offered = dict.fromkeys(part.piece for part in parts)
    lacking = [piece for piece in order.pieces if piece not in offered]
    if lacking:
        raise UsageError(f"this kit has no {joined(lacking)}; its system and options give {joined(offered)}")
    return [part for part in parts if order.wants(part.piece)]
