"""Every file of a kit, as bytes or in a folder, and building kits from a request."""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import NamedTuple

from kitgen.compose.map_notes import place_title
from kitgen.jobs.background import background
from kitgen.jobs.documents import DOCUMENTS, SetDocuments, being_set, set_documents
from kitgen.jobs.generate import kit_notes, playtested_kit, quietly
from kitgen.jobs.output import Ownership, Written, write_files
from kitgen.jobs.render import POSTER, TABLE_CARDS, WHOLE, Part, find_pieces, parts_of
from kitgen.jobs.request import Request, make_rulebook
from kitgen.library.catalogue.library import Library
from kitgen.library.kit_file.storage import kit_files
from kitgen.library.readers.files import KIT_FILE
from kitgen.library.settings.theme import load_theme
from kitgen.pieces.words import joined
from kitgen.playtest.simulate import with_odds
from kitgen.playtest.tuning import Progress
from kitgen.rules.errors import UsageError
from kitgen.rules.kit import AnyKit
from kitgen.rules.names import slug
from kitgen.rules.quick import LevelName
from kitgen.typeset.setup import PrintSetup

WHOLE_KIT = "kit.pdf"
USUAL_PARENT = Path("dist")


class Order(NamedTuple):
    """What a user asks to have printed."""

    setup: PrintSetup
    pieces: Sequence[str] = ()
    """As `find_pieces` gives them. With none, every piece and kit.pdf."""
    poster: bool = False

    def wants(self, piece: str) -> bool:
        return not self.pieces or piece in self.pieces

    def documents(self, level: LevelName) -> list[str]:
        """Returns the files that WeasyPrint must set. A full kit.pdf ends with the reference sheet."""
        bound = ["reference"] if level != "quick" and self.wants(WHOLE) else []
        return [name for name, piece in DOCUMENTS.items() if self.wants(piece) or piece in bound]


class Bundle(NamedTuple):
    name: str
    """For a folder of the kit's own."""
    files: dict[str, bytes]
    notes: list[str]


def bundle(kit: AnyKit, order: Order, collect: Callable[[], SetDocuments]) -> Bundle:
    """Draws what it can, and only then waits to `collect` the documents that WeasyPrint sets."""
    wanted = _wanted_parts(kit, order)
    bound = _bound(kit, order)
    parts = {part.name: part for part in (*wanted, *bound)}
    pdfs = {name: part.render(kit, order.setup) for name, part in parts.items() if name not in DOCUMENTS}
    documents = collect()
    pdfs |= documents.pdfs
    if documents.failure and not pdfs:
        raise documents.failure
    files = {f"{part.name}.pdf": pdfs[part.name] for part in wanted if part.name in pdfs}
    if bound := [part for part in bound if part.name in pdfs]:
        # Slow to import, and only a full kit needs them.
        from kitgen.compose.full.behind_the_screen import BEHIND_THE_SCREEN
        from kitgen.typeset.documents.binding import Binder

        binder = Binder([part.title for part in bound], order.setup)
        for part in bound:
            binder.add(part.title, pdfs[part.name], BEHIND_THE_SCREEN if part.needs_playtest else "")
        files[WHOLE_KIT] = binder.finish(f"Chase kit: {place_title(kit)}")
    if order.poster:
        files[f"{POSTER.name}.pdf"] = POSTER.render(kit, order.setup)
    return Bundle(
        name="-".join(filter(None, (kit.system, slug(kit.district), slug(kit.seed)))),
        files=files | kit_files(kit),
        notes=[str(documents.failure)] if documents.failure else [],
    )


def bundle_finished(kit: AnyKit, order: Order) -> Bundle:
    """Of a kit that has its playtest and its scenery."""
    with being_set(kit, order.setup, order.documents(kit.level)) as collect:
        return bundle(kit, order, collect)


def _bound(kit: AnyKit, order: Order) -> list[Part]:
    """What a full kit.pdf holds: the sheets, tonight's cards, and then the reference."""
    if kit.level == "quick" or not order.wants(WHOLE):
        return []
    sheets = [part for part in parts_of(kit) if part.title and not part.cards]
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


def write_kit(
    kit: AnyKit,
    out: str | Path | None = None,
    setup: PrintSetup | None = None,
    pieces: Iterable[str] = (),
    poster: bool = False,
    *,
    parent: str | Path = USUAL_PARENT,
) -> Written:
    """Writes the pieces named, or all of them and kit.pdf, into `out` or a folder of the kit's own under `parent`."""
    kit = with_odds(kit)
    order = Order(setup or PrintSetup(load_theme()), find_pieces(pieces, kit.system), poster)
    return write_bundle(bundle_finished(kit, order), None if out is None else Path(out), Path(parent))


def write_bundle(printed: Bundle, out: Path | None, parent: Path = USUAL_PARENT) -> Written:
    folder = out or _own_folder(printed, parent)
    notes = list(printed.notes)
    if _holds_another_kit(folder, printed):
        ownership = Ownership(folder)
        others = sorted(path.name for path in folder.glob("*.pdf") if path.name not in printed.files)
        if left_over := [name for name in others if ownership.is_ours(name)]:
            notes.append(f"{folder} still has {joined(left_over)} from before, which may not match this kit")
    written = write_files(printed.files.items(), folder)
    return written._replace(notes=[*written.notes, *notes])


def _own_folder(printed: Bundle, parent: Path) -> Path:
    folders = (parent / (printed.name if number == 1 else f"{printed.name}-{number}") for number in count(1))
    return next(folder for folder in folders if not _holds_another_kit(folder, printed))


def _holds_another_kit(folder: Path, printed: Bundle) -> bool:
    try:
        return (folder / KIT_FILE).read_bytes() != printed.files[KIT_FILE]
    except OSError:
        return False


def build(
    library: Library, request: Request, order: Order, out: Path | None, progress: Progress
) -> tuple[AnyKit, Written]:
    """A worker sets any document that is not cached, while this process makes and draws the kit."""
    if request.chase.dealt:  # Its rules and vehicles may no longer be the library's.
        kit = playtested_kit(library, request, progress)
        return kit, write_bundle(bundle_finished(kit, order), out)
    book = make_rulebook(library, request)
    with being_set(book, order.setup, order.documents(book.level)) as collect:
        kit = playtested_kit(library, request, progress)
        printed = bundle(kit, order, collect)
    return kit, write_bundle(printed, out)


def build_many(
    library: Library, request: Request, order: Order, out: Path | None, count: int, progress: Progress
) -> list[Written]:
    """So many kits, on every core, from the request's seed with -1, -2 and so on after it."""
    book = make_rulebook(library, request)
    documents = set_documents(book, order.setup, order.documents(book.level))
    seeds = [f"{request.seed}-{number}" for number in range(1, count + 1)]
    written = []
    with background(count) as workers:
        # Only this process writes, so a worker that is stopped leaves no half-made folder.
        making = deque(workers.submit(_bundle_seed, library, request, order, seed, documents) for seed in seeds)
        for seed in seeds:
            written.append(write_bundle(making.popleft().result(), out / slug(seed) if out else None))
            progress(len(written), count)
    return written


def _bundle_seed(library: Library, request: Request, order: Order, seed: str, documents: SetDocuments) -> Bundle:
    request = replace(request, seed=seed)
    kit = playtested_kit(library, request, quietly)
    printed = bundle(kit, order, lambda: documents)
    return printed._replace(notes=[*printed.notes, *map(str, kit_notes(library, request, kit))])
