"""A chase's tracks, as lines for a terminal."""

from collections.abc import Sequence

import typer

from kitgen.engine.protocols import Gauge


def gauge_lines(gauges: Sequence[Gauge]) -> list[str]:
    width = max(len(gauge.label) for gauge in gauges)
    lines = []
    for gauge in gauges:
        spaces = list(gauge.spaces)
        spaces[gauge.at] = typer.style(f"[{spaces[gauge.at]}]", bold=True, reverse=True)
        note = f"  ({gauge.note})" if gauge.note else ""
        lines.append(f"  {gauge.label:<{width}}  {' '.join(spaces)}{note}")
    return lines
