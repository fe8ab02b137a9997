"""What a build does while it waits for a worker: things that it would do later anyway, and remembers once done."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from importlib import import_module
from typing import TypeVar, get_args

from kitgen.jobs.order import Order
from kitgen.rules.errors import KitgenError
from kitgen.systems.protocol import AnySystem

Result = TypeVar("Result")
Chore = Callable[[], object]


def meanwhile(task: Future[Result], chores: Iterable[Chore]) -> Result:
    """Does the chores in turn, until the task is done."""
    for chore in chores:
        if task.done():
            break
        with suppress(KitgenError):  # Such as a bad font, which matters only if a page turns out to use it.
            chore()
    return task.result()


def _importing(*modules: str) -> list[Chore]:
    return [partial(import_module, module) for module in modules]


def before_drafting() -> list[Chore]:
    """A worker that is forked afterwards has NumPy and Shapely ready."""
    return _importing("kitgen.generate.route_map")


def before_setting_documents() -> list[Chore]:
    """What both this process and the one that sets the documents will need. NumPy would only swell the second."""
    return _importing("kitgen.typeset.cards.pages", "kitgen.typeset.documents.binding")


def before_drawing(system: AnySystem, order: Order, large_deck: bool) -> Iterator[Chore]:
    """Those that are surest to be needed come first. Only a `large_deck` shows most of the figures."""
    yield from _importing("kitgen.typeset.cards.pages", "kitgen.jobs.write")
    if not order.pieces:
        yield from _importing("kitgen.typeset.documents.binding", "kitgen.typeset.maps.skyline")
    yield from _importing(f"kitgen.systems.{system.key}.printing.pieces", "fontTools.svgLib.path")
    yield system.kit_model.model_rebuild

    from kitgen.art.plates.reader import plate, sources
    from kitgen.typeset.canvas.fonts import Face, typeface

    setup = order.setup.for_system(system.key)
    for face in get_args(Face):
        yield partial(typeface, setup.theme.fonts, face, setup.ink == "low")
    if large_deck:
        yield from (partial(plate, name) for name in sources())
