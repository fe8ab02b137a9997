"""Convoys, weapons, altitude and heat. Each acts at fixed moments of the round."""

from kitgen.systems.sla.rules.expansions.altitude import Altitude
from kitgen.systems.sla.rules.expansions.convoy import Convoy
from kitgen.systems.sla.rules.expansions.expansion import Expansion
from kitgen.systems.sla.rules.expansions.heat import Heat
from kitgen.systems.sla.rules.expansions.weapons import Weapons

EXPANSIONS: dict[str, type[Expansion]] = {"convoy": Convoy, "altitude": Altitude, "weapons": Weapons, "heat": Heat}
"""In the order that they act: heat comes last, to count the falls and the shots."""
