"""A vehicle's cost. No rule uses it, so any currency will do, and it prints as it was typed."""

import re
from decimal import Decimal

from kitgen.rules.values import NOTHING, tidy

LONGEST_COST = 40
AMOUNT = re.compile(
    r"(?P<whole>[0-9]{1,3}(?:[,.'’ ][0-9]{3})+(?![0-9])|[0-9]+)(?:[.,](?P<fraction>[0-9]+))?"
    r" ?(?P<scale>(?:[km]|thousand|million)(?![a-z]))?",
    re.IGNORECASE,
)
SCALES = {"k": 1_000, "thousand": 1_000, "m": 1_000_000, "million": 1_000_000}
CREDITS = re.compile(r"(?:[0-9]{1,3}(?:[, ][0-9]{3})+|[0-9]+)(?:[.,]00?)? ?(?:c|cr|credits?)?\.?", re.IGNORECASE)


def amount(typed: str) -> int | None:
    """Returns the first number in a cost, if there is one.

    >>> [amount(each) for each in ("900u", "$4,500", "1.5K", "not for sale")]
    [900, 4500, 1500, None]
    """
    if len(typed) > LONGEST_COST:
        raise ValueError(f"'{typed}' is too long for a card; keep it to {LONGEST_COST} characters, and use notes")
    found = AMOUNT.search(tidy(typed))
    if not found:
        return None
    digits = re.sub(r"[^0-9]", "", found["whole"])
    scale = SCALES.get((found["scale"] or "").lower(), 1)
    return round(Decimal(f"{digits}.{found['fraction'] or 0}") * scale)


def own_wording(typed: str) -> str:
    """Returns the cost as it was typed, or nothing if it is a plain number of credits."""
    text = tidy(typed)
    is_plain = CREDITS.fullmatch(text) or text.casefold() in NOTHING
    return "" if is_plain or len(typed) > LONGEST_COST else typed
