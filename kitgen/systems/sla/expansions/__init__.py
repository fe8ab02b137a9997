"""Convoys, weapons, altitude and heat, each on the round's one seam."""

from kitgen.systems.sla.expansions.altitude import Altitude
from kitgen.systems.sla.expansions.convoy import Convoy
from kitgen.systems.sla.expansions.heat import Heat
from kitgen.systems.sla.expansions.weapons import Weapons
from kitgen.systems.sla.seam import Expansion

EXPANSIONS: dict[str, type[Expansion]] = {"convoy": Convoy, "altitude": Altitude, "weapons": Weapons, "heat": Heat}
"""In the order that they act: heat comes last, to count the falls and the shots."""
