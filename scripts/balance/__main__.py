"""Prints the balance tables in the rules pages: python -m scripts.balance"""

import argparse
from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import get_args

from kitgen import load_library
from kitgen.jobs.background import background, core_count
from kitgen.rules.quick import LevelName
from kitgen.systems import SYSTEM_KEYS
from scripts.balance import quick
from scripts.balance.table import Row, markdown

USUAL_SEEDS = {"quick": 44, "full": 10}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--system", action="append", help="Measure only this one.")
    parser.add_argument("--content", action="append", default=[], help="A file that defines a game.")
    parser.add_argument("--level", choices=get_args(LevelName), default="quick")
    parser.add_argument("--first-seed", type=int, default=101, help="The rules were tuned on seeds under 100.")
    parser.add_argument("--seeds", type=int, help="By default 44 at the quick level, and 10 at the full.")
    parser.add_argument("--chases", type=int, default=1000, help="For each kit and figure, at the full level.")
    arguments = parser.parse_args()
    count = arguments.seeds or USUAL_SEEDS[arguments.level]
    seeds = [str(arguments.first_seed + offset) for offset in range(count)]
    tables: dict[str, Callable[[], list[Row]]] = {}
    library = load_library(arguments.content)
    every = SYSTEM_KEYS if arguments.level == "full" else library.systems
    for system in map(library.system, arguments.system or every):
        key = system.key
        if arguments.level == "full":
            tables[system.title] = partial(import_module(f"scripts.balance.{key}").measure, seeds, arguments.chases)
            continue
        tables[system.title] = partial(quick.measure, key, False, seeds, arguments.content)
        if system.runners(library.rules(key)):
            tables[f"{system.title}, on foot"] = partial(quick.measure, key, True, seeds, arguments.content)
    with background(min(len(tables), core_count())) as workers:
        measuring = {title: workers.submit(measure) for title, measure in tables.items()}
        for title, rows in measuring.items():
            print(f"{title}\n\n{markdown(rows.result())}\n")


if __name__ == "__main__":
    main()
