"""The quick chase against its aims, on default kits of every district of a game's own world."""

from collections.abc import Callable, Sequence
from itertools import product
from pathlib import Path
from random import Random
from statistics import fmean
from tempfile import TemporaryDirectory

import pypdfium2

import kitgen
from kitgen.chase.round import Aided, Drove
from kitgen.jobs.render import render
from kitgen.levels import chase_of
from kitgen.library.catalogue.library import Library
from kitgen.playtest.simulate import play_many
from kitgen.rules.cast import WRECKS
from kitgen.rules.kit import AnyKit, Playtest
from scripts.balance.quick_solver import Solver
from scripts.balance.table import Row

MOST_WORDS = 1300


def _pages_and_words(kit: AnyKit) -> tuple[int, int]:
    """Whatever stands between two spaces is a word, the figure in a box too."""
    pages = pypdfium2.PdfDocument(render(kit, "kit", kitgen.PrintSetup(kitgen.load_theme())))
    return len(pages), sum(len(page.get_textpage().get_text_range().split()) for page in pages)


def _most_rolls(kit: AnyKit) -> int:
    rounds = (played for run in play_many(chase_of(kit), kit, 50, Random(0)) for played in run.rounds)
    return max(sum(isinstance(event, Drove | Aided) for event in played.events) for played in rounds)


def _best_fixed(kit: AnyKit) -> float:
    return max(Solver(kit, choice).wins() for choice in product(kit.rules.quick.moves, ("help", "gamble")))


def _set_piece_met(library: Library, system: str, on_foot: bool, seed: str) -> float:
    with TemporaryDirectory() as folder:
        path = Path(folder, "chase.yaml")
        path.write_text("set_pieces: [{name: The Last Gate, text: It is closing., severity: severe}]", "utf-8")
        request = kitgen.load_chase(path, system=system, seed=seed, on_foot=on_foot)
    kit = kitgen.generate_kit(library, request)
    assert kit.playtest is not None
    return next(kit.playtest.met[site.obstacle or 0] for site in kit.map.sites if site.set_piece)


def measure(system: str, on_foot: bool, seeds: Sequence[str], content: Sequence[str] = ()) -> list[Row]:
    library = kitgen.load_library(content)
    world = library.system(system).world
    districts = [each.name for each in library.districts if each.world_for(world) == world]
    kits = [
        kitgen.generate_kit(library, kitgen.Request(system, districts[at % len(districts)], seed, on_foot=on_foot))
        for at, seed in enumerate(seeds)
    ]
    results = [kit.playtest for kit in kits if kit.playtest]

    def mean(figure: Callable[[Playtest], float]) -> float:
        return fmean(map(figure, results))

    pages, words = map(max, zip(*map(_pages_and_words, kits), strict=True))
    rolls = max(map(_most_rolls, kits))
    met = mean(lambda result: sum(result.met.values()))
    set_piece = fmean(_set_piece_met(library, system, on_foot, seed) for seed in seeds)
    unmoved = mean(lambda result: result.gap_unmoved or 0)
    wrecks = mean(lambda result: sum(result.endings[ending] for ending in WRECKS))
    caught = mean(lambda result: result.caught)
    best = fmean(Solver(kit).wins() for kit in kits)
    choosing = 100 * (best - fmean(map(_best_fixed, kits)))
    gain = 100 * (best - caught)
    return [
        Row("Most pages, and most words", f"{pages}; {words:,}", "3; 1,300", pages == 3 and words <= MOST_WORDS),
        Row("Most rolls in a round, damage aside", str(rolls), "3", rolls <= 3),
        Row("Cards met, of 7", f"{met:.1f}", "4.5 or more", met >= 4.5),
        Row("Chases that meet the GM's set piece", f"{set_piece:.0%}", "85% or more", set_piece >= 0.85),
        Row("Rounds in which the gap does not move", f"{unmoved:.1%}", "35% at most", unmoved <= 0.35),
        Row("Ended by a wreck", f"{wrecks:.1%}", "5 to 20%", 0.05 <= wrecks <= 0.2),
        Row("Caught", f"{caught:.0%}", "40 to 60%", 0.4 <= caught <= 0.6),
        Row("Points for choosing best, over the best fixed choice", f"{choosing:.1f}", "10 or more", choosing >= 10),
        Row("Points that the best play gains on the printed odds", f"{gain:.1f}", "10 at most", gain <= 10),
    ]
