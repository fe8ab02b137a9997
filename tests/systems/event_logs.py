"""Seeded chases on stored kits, as logs. To pin them again on purpose: python -m tests.systems.event_logs"""

import gzip
import json
from hashlib import sha256
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from kitgen.engine.course import MapCourse
from kitgen.engine.decisions import Dice
from kitgen.engine.walk import Autopilot, walk
from kitgen.levels import chase_of
from kitgen.library.kit_file.storage import load_kit

FOLDER = Path(__file__).parents[1] / "fixtures" / "logs"
PINNED = FOLDER / "digests.json"
KITS = sorted(path.name.removesuffix(".json.gz") for path in FOLDER.glob("*.json.gz"))
CHASES = 60


def stored_kit(name):
    with TemporaryDirectory() as folder:
        path = Path(folder, "kit.json")
        path.write_bytes(gzip.decompress((FOLDER / f"{name}.json.gz").read_bytes()))
        return load_kit(path)


def logs(name):
    """Each chase's roads, sums, rolls, results and tracks, line by line."""
    kit = stored_kit(name)
    chase, course = chase_of(kit), MapCourse(kit)
    for number in range(CHASES):
        run = walk(chase.rules, course, Autopilot(chase.policy, None, Random(-number)), Dice(Random(number)))
        lines = []
        for played in run.rounds:
            lines += [played.leg.label, *chase.wording.working(played.events)]
            lines += [
                f"{each.label}: {each.spaces[each.at]}, {each.note}" for each in chase.wording.gauges(played.after)
            ]
        yield "\n".join([*lines, run.ending])


def digests(name):
    return [sha256(log.encode()).hexdigest()[:8] for log in logs(name)]


if __name__ == "__main__":
    PINNED.write_text(json.dumps({name: " ".join(digests(name)) for name in KITS}, indent=1) + "\n")
