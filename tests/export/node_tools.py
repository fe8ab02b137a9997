"""Running the scripts in `node/`, and the packages of `package.json`."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest

HERE = Path(__file__).parent
PACKAGES = HERE / "node_modules"


def need_node():
    """Skips the test if it cannot be run, unless KITGEN_NEEDS_NODE is set."""
    stop = pytest.fail if os.environ.get("KITGEN_NEEDS_NODE") else pytest.skip
    if not shutil.which("node"):
        stop("Foundry's pack, types and macro were not checked: install Node 18 or later")
    if not PACKAGES.is_dir():
        stop("Foundry's pack, types and macro were not checked: run `npm ci` in tests/export")


def node(script, *arguments, given=None, check=True):
    need_node()
    run = subprocess.run(["node", HERE / script, *arguments], input=given, capture_output=True, encoding="utf-8")
    assert run.returncode == 0 or not check, run.stderr
    return run


def play(script, rounds, *, one_chat=False):
    """Runs a macro once for each round, and gives the `forms` that it showed and the `message` that it posted."""
    request = json.dumps({"script": script, "rounds": rounds, "oneChat": one_chat})
    return json.loads(node("node/run-macro.mjs", given=request).stdout)
