"""A vehicle's picture, which a quick kit needs without the full rules."""

from kitgen.art.illustrations import SideView
from kitgen.art.views import Ride
from kitgen.systems.sla.rules.vehicle_stats import VehicleStats


def side_view(stats: VehicleStats) -> SideView:
    vehicle = stats.vehicle
    ride = Ride("sla", vehicle.name, vehicle.type, vehicle.size, vehicle.traits, vehicle.icon, stats.on_foot)
    return SideView(ride._replace(paint=vehicle.paint))
