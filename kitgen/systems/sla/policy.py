"""How a simulated driver chooses, and the questions that put the same choices to a player."""

from typing import cast

from kitgen.rules.chase import Ask, Leg
from kitgen.systems.sla.rules.scene import Setting
from kitgen.systems.sla.rules.state import Car, Order, State
from kitgen.systems.sla.rules.terms import APPROACHES, ENGAGED, FAR, Approach, Way

WAYS: tuple[Way, ...] = ("bold", "careful")
NO_OR_YES = ("no", "yes")


def _wrecked_by_a_knock(setting: Setting, car: Car, speed: int, *, front: bool = False, larger: int = 0) -> bool:
    """Whether an average glancing collision would wreck it."""
    armour = car.machine.vehicle.armour
    damage = setting.crash_dice(car.machine, speed).mean + max(0, larger) * setting.rules.ram_per_size.mean
    return damage - (armour.front if front else armour.side) >= car.hull


def _should_ram(setting: Setting, car: Car, rival: Car, speed: int) -> bool:
    larger = car.machine.size - rival.machine.size
    wrecks_them = _wrecked_by_a_knock(setting, rival, speed, larger=larger)
    return wrecks_them and not _wrecked_by_a_knock(setting, car, speed, front=True, larger=-larger)


def order_for(setting: Setting, state: State, leg: Leg, car: Car, pursuing: bool, ask: Ask) -> Order:
    rival = state.quarry if pursuing else state.nearest
    band = car.band if pursuing else rival.band
    speed, sheltered = setting.speed_on(leg, state.speed), setting.sheltered(leg)
    escort = not pursuing and car is not state.quarry
    nothing_to_gain = escort or band == (ENGAGED if pursuing else FAR)
    if leg.obstacle:
        careful = nothing_to_gain or _wrecked_by_a_knock(setting, car, speed)
        way = ask(f"{car.name}: which way through?", WAYS, WAYS[careful])
        helper = "companion" if setting.on_foot else "passenger"
        helped = ask(f"{car.name}: does a {helper} do the job?", NO_OR_YES, "no")
        return Order(way=cast(Way, way), passenger=helped == "yes")
    if escort:
        return Order("evasive")
    usual: Approach = "neutral" if sheltered and nothing_to_gain else "aggressive" if pursuing else "evasive"
    approach = cast(Approach, ask(f"{car.name}: approach?", APPROACHES, usual))
    if band != ENGAGED or setting.on_foot or leg.road is None:
        return Order(approach)
    ram = (sheltered or not pursuing) and _should_ram(setting, car, rival, speed)
    return Order(approach, ram=ask(f"{car.name}: ram on a win?", NO_OR_YES, NO_OR_YES[ram]) == "yes")
