"""Stored kits play exactly as they did when format 2 was released, roll for roll and word for word."""

import json

import pytest

from tests.systems.event_logs import KITS, PINNED, digests, logs


@pytest.mark.parametrize("name", KITS)
def test_every_seeded_chase_has_the_log_that_it_had(name):
    pinned = json.loads(PINNED.read_text())[name].split()
    for digest, expected, log in zip(digests(name), pinned, logs(name), strict=True):
        assert digest == expected, log
