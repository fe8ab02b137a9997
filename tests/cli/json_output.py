"""Reading what a command prints with --json."""

import json


def result(kitgen, line):
    status, output, errors = kitgen(f"{line} --json")
    assert (status, errors) == (0, "")
    return json.loads(output)
