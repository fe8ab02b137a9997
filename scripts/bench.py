"""Times whole processes side by side, and prints their medians against the targets. Needs Linux or macOS."""

import argparse
import compileall
import csv
import os
import platform
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from copy import deepcopy
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[1]
PEER = ROOT / ".venv-peer"
KITGEN = str(Path(sys.executable).with_name("kitgen"))
TIME_STUDIO = str(ROOT / "scripts" / "time_studio.py")
MEGABYTE = 2**20 if sys.platform == "darwin" else 2**10
KIT_MEGABYTES = 160
DECK = "540 illustrated cards"
PEER_DECK = "540 cards in protograf"
CARDS = (540, 5400)
VEHICLES = (54, 540)
TENFOLD = ((DECK, "5,400 cards"), ("54 vehicles", "540 vehicles"))
"""Pairs of rows. The second has ten times the work, and may take ten times the time and the memory."""


class Work(NamedTuple):
    name: str
    command: Callable[[str], Sequence[str]]
    """Given a seed."""
    most_yardsticks: float | None = None
    most_megabytes: int | None = None
    cold: bool = False
    times_itself: bool = False
    """It prints the seconds that count, which leave out its start."""


class Timing(NamedTuple):
    seconds: float
    cpu: float
    """User and system seconds, of the process and its workers."""
    megabytes: float


def write_cards(folder: Path, count: int) -> None:
    """The built-in obstacles over and over, as YAML and CSV. No two cards share a paragraph, so no cache can help."""
    import yaml

    from kitgen import load_library

    real = [each for each in load_library().obstacles if each.travel == "vehicle"]
    fields = {"name", "text", "severity", "kind", "bold", "careful", "helps", "hinders", "passenger", "icon"}
    cards = [real[number % len(real)].model_dump(mode="json", include=fields) for number in range(count)]
    for number, card in enumerate(cards, 1):
        card |= {key: f"{card[key]} {number}" for key in ("name", "text", "bold", "careful", "passenger")}
    (folder / f"{count}.yaml").write_text(yaml.safe_dump({"obstacles": cards}, allow_unicode=True), encoding="utf-8")
    with (folder / f"{count}.csv").open("w", newline="", encoding="utf-8") as file:
        writer = csv.DictWriter(file, sorted(fields))
        writer.writeheader()
        writer.writerows(card | {key: ", ".join(card[key]) for key in ("helps", "hinders")} for card in cards)


def write_vehicles(folder: Path, count: int) -> None:
    """The built-in vehicles over and over under new names, so that with them there are so many."""
    import yaml

    real = yaml.safe_load((ROOT / "content" / "sla" / "vehicles.yaml").read_text("utf-8"))["vehicles"]
    copies = [deepcopy(real[number % len(real)]) for number in range(count - len(real))]
    for number, vehicle in enumerate(copies, 1):
        vehicle |= {"name": f"Model {number}", "notes": f"{vehicle.get('notes', '')} {number}"}
    text = yaml.safe_dump({"system": "sla", "vehicles": copies}, allow_unicode=True)
    (folder / f"vehicles-{count}.yaml").write_text(text, encoding="utf-8")


def peer_python() -> Path | None:
    """protograf needs Python 3.13, so it gets an environment of its own."""
    python = PEER / "bin" / "python"
    if not python.exists():
        if not (newer := shutil.which("python3.13")) or subprocess.run([newer, "-m", "venv", PEER]).returncode:
            return None
        subprocess.run([python, "-m", "pip", "install", "--quiet", "protograf==0.6.*"], check=True)
    return python


def build_command(words: Sequence[str], seed: str) -> list[str]:
    return [KITGEN, "build", *words, "--seed", seed, "--out", "kit"]


def works(yardstick: Path, peer: Path | None) -> list[Work]:
    def build(*words: str) -> Callable[[str], list[str]]:
        return partial(build_command, words)

    def in_studio(action: str) -> Callable[[str], list[str]]:
        return lambda seed: [sys.executable, TIME_STUDIO, action, seed]

    rival = Work(PEER_DECK, lambda _: [str(peer), str(ROOT / "scripts" / "peer_deck.py"), "540.csv"])
    return [
        Work("Y: 540 plain cards", lambda _: [sys.executable, str(yardstick), "540"]),
        Work("`build kit`, with an empty cache", build("kit"), 2.5, KIT_MEGABYTES, cold=True),
        Work("`build kit`", build("kit"), 2, KIT_MEGABYTES),
        Work("`build kit --system exalted`", build("kit", "--system", "exalted"), 2, KIT_MEGABYTES),
        Work("`build`, with an empty cache", build(), None, KIT_MEGABYTES, cold=True),
        Work("`build`", build(), 2.5, KIT_MEGABYTES),
        Work("`build --level full`", build("--level", "full"), 3.5, KIT_MEGABYTES),
        Work("`build --target 60`", build("--target", "60"), 3.5, KIT_MEGABYTES),
        Work("`box`", lambda seed: [KITGEN, "box", "--seed", seed, "--out", "box"]),
        Work("`next`", lambda seed: [KITGEN, "next", "kit/kit.json", "--ending", "escaped", "--out", f"{seed}.yaml"]),
        Work("Studio: a new seed", in_studio("seed"), 0.6, times_itself=True),
        Work("Studio: another vehicle", in_studio("vehicle"), 0.6, times_itself=True),
        Work("Studio: a step at the table", in_studio("step"), times_itself=True),
        Work("Studio: a 500-row import", in_studio("import"), times_itself=True),
        Work(DECK, build("deck", "--content", "540.yaml", "--cards", "540")),
        *([rival] if peer else []),
        Work("5,400 cards", build("deck", "--content", "5400.yaml", "--cards", "5400")),
        Work("54 vehicles", build("vehicles", "--content", "vehicles-54.yaml")),
        Work("540 vehicles", build("vehicles", "--content", "vehicles-540.yaml")),
        Work("`--help`", lambda _: [KITGEN, "--help"]),
    ]


def run(work: Work, seed: str, folder: Path) -> Timing:
    # A job that starts cold has a cache of its own, so that the others' stays warm.
    cache = folder / (f"cache-{seed}" if work.cold else "cache")
    environment = os.environ | {"KITGEN_CACHE": str(cache)}
    began = time.perf_counter()
    with (folder / "log").open("wb") as log:
        process = subprocess.Popen(work.command(seed), cwd=folder, env=environment, stdout=log, stderr=log)
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{work.name} failed:\n{(folder / 'log').read_text()}")
    seconds = time.perf_counter() - began
    cpu = usage.ru_utime + usage.ru_stime
    if work.times_itself:
        seconds, cpu = map(float, (folder / "log").read_text().split()[-2:])
    return Timing(seconds, cpu, usage.ru_maxrss / MEGABYTE)


def against(figure: float, most: float | None, unit: str) -> str:
    return "" if most is None else f"≤ {most:g}{unit}: {'met' if figure <= most else 'MISSED'}"


def report(timings: dict[Work, list[Timing]]) -> None:
    cpu = {work.name: median(each.cpu for each in runs) for work, runs in timings.items()}
    megabytes = {work.name: max(each.megabytes for each in runs) for work, runs in timings.items()}
    unit, *_ = cpu.values()
    print("| Work | Seconds | CPU seconds | Y | MB | Target |\n|---|--:|--:|--:|--:|---|")
    for work, runs in timings.items():
        seconds = median(each.seconds for each in runs)
        taken = cpu[work.name]
        memory = megabytes[work.name]
        verdicts = against(taken / unit, work.most_yardsticks, " Y"), against(memory, work.most_megabytes, " MB")
        target = "; ".join(filter(None, verdicts))
        print(f"| {work.name} | {seconds:.3f} | {taken:.3f} | {taken / unit:.2f} | {memory:.0f} | {target} |")
    print()
    for small, large in TENFOLD:
        if small in cpu and large in cpu:
            longer = cpu[large] / cpu[small]
            larger = megabytes[large] / megabytes[small]
            verdict = against(max(longer, larger), 10, "")
            print(f"{large} take {longer:.1f} times the time of {small}, and {larger:.1f} the memory ({verdict}).")
    if DECK in cpu and PEER_DECK in cpu:
        longer = cpu[PEER_DECK] / cpu[DECK]
        print(f"protograf takes {longer:.1f} times as long (≥ 10: {'met' if longer >= 10 else 'MISSED'}).")
    else:
        print("protograf was skipped. It needs python3.13 on the PATH.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5, help="how many times to run each, with a new seed each time")
    parser.add_argument("--only", default="", metavar="TEXT", help="time just the jobs with this in their names")
    parser.add_argument("--no-peer", action="store_true", help="skip protograf")
    parser.add_argument(
        "--yardstick", type=Path, default=ROOT / "scripts" / "yardstick.py", help="another script for Y"
    )
    parser.add_argument("--write-cards", type=Path, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.write_cards:
        for count in CARDS:
            write_cards(options.write_cards, count)
        for count in VEHICLES:
            write_vehicles(options.write_cards, count)
        return
    compileall.compile_dir(ROOT / "kitgen", quiet=1)  # As pip does when it installs a wheel.
    yardstick, *jobs = works(options.yardstick.resolve(), None if options.no_peer else peer_python())
    jobs = [work for work in jobs if options.only in work.name]
    timings: dict[Work, list[Timing]] = {work: [] for work in (yardstick, *jobs)}
    with TemporaryDirectory() as scratch:
        # In a process of its own, since a child's peak memory starts from its parent's.
        subprocess.run([sys.executable, __file__, "--write-cards", scratch], check=True)
        for words in (["kit", "--system", "exalted"], ["--level", "full"], []):
            run(Work("Filling the cache", partial(build_command, words)), "first", Path(scratch))
        for lap in range(1, options.runs + 1):
            print(f"Run {lap} of {options.runs}", file=sys.stderr)
            for index, work in enumerate(jobs, 1):
                # Every figure is divided by Y, so it is timed before each job and not just once a lap.
                timings[yardstick].append(run(yardstick, "", Path(scratch)))
                timings[work].append(run(work, f"bench-{lap}-{index}", Path(scratch)))
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores, {options.runs} runs\n")
    report(timings)


if __name__ == "__main__":
    main()
