"""Putting a question about a single round to a game."""

from collections.abc import Callable, Sequence
from importlib import import_module
from random import Random
from typing import Any

from kitgen.chase.one_round import Asked, Flags, Reply
from kitgen.jobs.campaign import Campaign
from kitgen.jobs.request import Request, find_options, make_rulebook
from kitgen.rules.dice import stream
from kitgen.rules.kit import Rulebook
from kitgen.systems import get_system


def ask(
    campaign: Campaign,
    key: str,
    command: str,
    flags: Sequence[Flags],
    typed_options: Sequence[str] | None,
    seed: str | None,
) -> Reply:
    """`command` is round or odds. `flags` are the common ones, the pursuer's and the quarry's."""
    system = get_system(key)
    library = campaign.library([key])

    def rulebook(implied: Sequence[str]) -> Rulebook[Any, Any]:
        options = [*campaign.options(system, typed_options), *implied]
        return make_rulebook(library, Request(key, options=options, level="full"))

    common, pursuer, quarry = flags
    random = Random() if seed is None else stream(seed, "round")
    typed = find_options(system, typed_options or ())
    answer: Callable[[Asked], Reply] = import_module(f"kitgen.systems.{key}.one_round").COMMANDS[command]
    return answer(Asked(common, pursuer, quarry, rulebook, library.obstacles, typed, random))
