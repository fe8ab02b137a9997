"""How a vehicle or a runner starts the chase, for the job sheet."""

from kitgen.pieces.briefing_blocks import Standing
from kitgen.pieces.words import GLUE
from kitgen.systems.sla.rules.setting import Setting
from kitgen.systems.sla.rules.state import Car


def standing(car: Car, setting: Setting) -> Standing:
    stats = setting.stats_of(car)
    vehicle = stats.vehicle
    condition = stats.condition[max(1, car.hull)]
    figure = f"{setting.base(stats, 'drive', condition, None).total}%"
    left = str(car.hull) if car.hull == vehicle.hull else f"{car.hull} of {vehicle.hull}"
    if setting.on_foot:
        return Standing(figure, f"{setting.rules.skills['agility']} tonight", f"{left} hit points.")
    top = list(setting.rules.speeds)[stats.top_speed]
    armour = " / ".join(face.replace(" ", GLUE) for face in f"Armour {vehicle.armour}".split(" / "))
    state = f"Hull {left}, {setting.condition_names[condition]}. {armour}. Up to {top}."
    return Standing(figure, "to roll tonight", state)
