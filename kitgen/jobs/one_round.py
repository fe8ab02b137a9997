"""Getting the content and the dice for a single round."""

from collections.abc import Sequence
from random import Random
from typing import Any

from kitgen.jobs.campaign import Campaign
from kitgen.jobs.request import Request, find_options, make_rulebook
from kitgen.rules.dice import stream
from kitgen.systems import get_system
from kitgen.systems.one_round import Table


def set_table(
    campaign: Campaign, system_key: str, typed_options: Sequence[str] | None, implied: Sequence[str] = ()
) -> Table[Any, Any]:
    """`implied` options are on as well as those that were typed or saved."""
    system = get_system(system_key)
    library = campaign.library([system_key])
    options = [*campaign.options(system, typed_options), *implied]
    return Table(
        rulebook=make_rulebook(library, Request(system_key, options=options, level="full")),
        obstacles=library.obstacles,
        typed_options=find_options(system, typed_options or ()),
    )


def round_dice(seed: str | None) -> Random:
    return Random() if seed is None else stream(seed, "round")
