"""Every street plan, by the name that a district gives it."""

from collections.abc import Mapping
from random import Random

from kitgen.generate.plans.country import Flats, Hills
from kitgen.generate.plans.interchange import Interchange
from kitgen.generate.plans.plan import Plan
from kitgen.generate.plans.towns import Boulevards, Grid, Radial, Ruins, Suburb, Warren, Yards
from kitgen.generate.plans.tunnels import Tunnels
from kitgen.generate.plans.walking import Walking
from kitgen.rules.district import District, PlanName

PLANS: Mapping[PlanName, type[Plan]] = {
    "warren": Warren,
    "grid": Grid,
    "radial": Radial,
    "boulevards": Boulevards,
    "cul-de-sacs": Suburb,
    "tunnels": Tunnels,
    "ruins": Ruins,
    "yards": Yards,
    "interchange": Interchange,
    "hills": Hills,
    "flats": Flats,
}


def survey(district: District, on_foot: bool, random: Random) -> Plan:
    """A fresh layout of the district's streets and water."""
    return (Walking if on_foot else PLANS[district.plan])(district, random)
