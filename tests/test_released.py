"""Programs written against a release must go on working. If one of these fails, mend the code and leave the fixture."""

import inspect
import json
from pathlib import Path

import pytest

import kitgen as api
from tests.test_docs import commands
from tests.test_format_1 import assert_holds

RELEASED = Path(__file__).parent / "fixtures" / "released"
ANSWERS = json.loads((RELEASED / "answers.json").read_bytes())
LISTED_KEYS = json.loads((RELEASED / "listed-keys.json").read_bytes())
PARAMETERS = {
    "Request": "system district seed pursuers quarry escorts on_foot cards options avoid start target",
    "PrintSetup": "theme paper backs flip offset ink",
    "export_kit": "kit target out setup bleed progress",
    "generate_kit": "library request progress",
    "load_kit": "path",
    "load_library": "paths systems printable thorough",
    "write_kit": "kit out setup pieces poster",
}


def command_flags():
    return {
        name: {flag for parameter in command.params for flag in parameter.opts if flag.startswith("-")}
        for name, command in commands()
    }


def test_every_released_command_keeps_its_flags():
    now = command_flags()
    for command, flags in json.loads((RELEASED / "flags.json").read_bytes()).items():
        assert set(flags) <= now[command], command


@pytest.mark.parametrize("line", ANSWERS)
def test_odds_and_round_give_the_answers_that_they_gave(line, kitgen):
    status, output, errors = kitgen(f"{line} --json")
    assert (status, errors) == (0, "")
    assert_holds(json.loads(output), ANSWERS[line])


@pytest.mark.parametrize("line", LISTED_KEYS)
def test_every_listed_entry_keeps_its_keys(line, kitgen):
    _, output, _ = kitgen(f"{line} --json")
    entries = json.loads(output)
    assert entries
    assert all(set(LISTED_KEYS[line]) <= set(entry) for entry in entries)


@pytest.mark.parametrize("name", PARAMETERS)
def test_the_api_keeps_its_parameters_in_their_order(name):
    released = PARAMETERS[name].split()
    assert list(inspect.signature(getattr(api, name)).parameters)[: len(released)] == released


def test_the_api_keeps_its_errors():
    assert issubclass(api.ContentError, api.KitgenError)
    assert issubclass(api.UsageError, api.KitgenError)
