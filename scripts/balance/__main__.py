"""Prints the balance tables in the rules pages: python -m scripts.balance"""

import argparse
from importlib import import_module

from kitgen.jobs.background import background
from kitgen.systems import SYSTEM_KEYS, get_system
from scripts.balance.table import markdown


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--system", choices=SYSTEM_KEYS, help="Measure only this one.")
    parser.add_argument("--first-seed", type=int, default=101, help="The rules were tuned on seeds 1 to 10.")
    parser.add_argument("--seeds", type=int, default=10)
    parser.add_argument("--chases", type=int, default=1000, help="For each kit and figure.")
    arguments = parser.parse_args()
    seeds = [str(arguments.first_seed + offset) for offset in range(arguments.seeds)]
    keys = [arguments.system] if arguments.system else SYSTEM_KEYS
    with background(len(keys)) as workers:
        measuring = {
            key: workers.submit(import_module(f"scripts.balance.{key}").measure, seeds, arguments.chases)
            for key in keys
        }
        for key, rows in measuring.items():
            print(f"{get_system(key).title}\n\n{markdown(rows.result())}\n")


if __name__ == "__main__":
    main()
