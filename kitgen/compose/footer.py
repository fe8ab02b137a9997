"""The line at the foot of every sheet that a seed made."""

from kitgen.pieces.faces import Footer
from kitgen.rules.kit import AnyKit
from kitgen.systems import system_of


def footer(kit: AnyKit) -> Footer:
    return Footer(f"{kit.district_name} · seed {kit.seed}", system_of(kit).title)
