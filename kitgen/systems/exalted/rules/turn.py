"""One turn of an Exalted chase."""

from kitgen.engine.decisions import Dice, Orders
from kitgen.engine.protocols import Event
from kitgen.rules.cast import Ending, Leg
from kitgen.systems.exalted.rules.checks import contest, make_checks, prepare
from kitgen.systems.exalted.rules.dice_sums import lengths_given_up
from kitgen.systems.exalted.rules.effects import do_jobs
from kitgen.systems.exalted.rules.scene import Driver, Scene, crash
from kitgen.systems.exalted.rules.setting import Setting
from kitgen.systems.exalted.rules.state import Car, State


def play_turn(setting: Setting, state: State, leg: Leg, orders: Orders, dice: Dice) -> tuple[State, list[Event]]:
    """Pure: the state is copied into a scene, and the next state out of it."""
    scene = Scene(setting, state, leg, orders, dice)
    if scene.road.gap:
        scene.note("GapMoved", twist=scene.road.twist_name, leads=[predator.lead for predator in scene.predators])
    _reveal(scene)
    if setting.crewed:
        do_jobs(scene)
    for driver in scene.drivers:
        if scene.road.twist or driver.order.charm:
            prepare(scene, driver)
    if not _still_running(scene):
        return _next_state(scene), scene.events
    make_checks(scene)
    skidded = _settle_botches(scene)
    running = []
    is_caught = False
    for predator in _still_running(scene):
        contest(scene, predator)
        is_caught |= predator.finisher
        if not predator.shaken_off:
            running.append(predator)
    if skidded:
        scene.speed = max(0, scene.speed - scene.rules.skid.speed)
    if running and not is_caught:
        for driver in (*running, scene.prey):
            _pay_lengths(scene, driver)
            _wear_engine(scene, driver)
        for escort in scene.escorts:
            _wear_engine(scene, escort)
    return _next_state(scene), scene.events


def _still_running(scene: Scene) -> list[Driver]:
    """The Predators that have somebody to race."""
    if scene.prey.crashes or scene.prey.wrecked:
        return []
    return [predator for predator in scene.predators if not (predator.crashes or predator.wrecked)]


def _reveal(scene: Scene) -> None:
    """The largest change of Speed stands, and a rise beats an equal fall."""
    before = scene.speed
    largest = 0
    plays = []
    for driver in scene.racers:
        plays.append((driver.actor, driver.order.manoeuvre))
        if driver.card and driver.card.speed:
            change = _speed_change(scene, driver, driver.card.speed, driver.card.strain > 0)
            if (abs(change), change) > (abs(largest), largest):
                largest = change
    scene.speed += largest
    scene.note("Revealed", plays=plays, speed_before=before, speed=scene.speed)


def _speed_change(scene: Scene, driver: Driver, wanted: int, past_max: bool) -> int:
    if wanted < 0:
        return max(wanted, -scene.speed)
    level = driver.stats.levels[driver.wounds]
    most = scene.rules.speed.most
    ceiling = most if past_max else min(most, level.max_speed)
    return max(0, min(wanted, level.acceleration, ceiling - scene.speed))


def _settle_botches(scene: Scene) -> bool:
    """Returns whether a Predator or the Prey skidded."""
    botchers = [driver for driver in scene.drivers if driver.check and driver.check.botched]
    if not botchers:
        return False
    for driver in botchers:
        driver.skids = scene.setting.skid and not driver.car.skidded
        driver.crashes = not driver.skids
        scene.note("Skidded" if driver.skids else "Crashed", actor=driver.actor, speed=scene.speed)
    for driver in botchers:
        if driver.crashes:
            crash(scene, driver)
    return any(driver.skids for driver in scene.racers)


def _pay_lengths(scene: Scene, driver: Driver) -> None:
    rules = scene.rules
    way = driver.order.way
    if driver.card is None:
        if rules.lead.concede:
            scene.gain(driver, "conceding", -rules.lead.concede)
    elif way != "bold" and (lost := lengths_given_up(way, scene.road.obstacle is not None, rules)):
        scene.gain(driver, "careful way" if way == "careful" else "easing off", -lost)
    if driver.skids:
        scene.gain(driver, "skid", -rules.skid.lengths)


def _wear_engine(scene: Scene, driver: Driver) -> None:
    if driver.card and driver.card.strain:
        scene.strike(driver, "the strain", driver.card.strain, soakable=False)
    over = scene.speed - driver.stats.levels[driver.wounds].max_speed
    if over > 0:
        scene.strike(driver, "overspeed", over * scene.rules.speed.overspeed_dice, soakable=False)


def _fate(scene: Scene, predator: Driver) -> tuple[int, Ending | None]:
    """A Predator's new Lead, and how the chase ends for it, if it does. Wrecks come before cards and distance."""
    most = scene.rules.lead.most
    reached = predator.lead
    spared = 0
    for shift in predator.shifts:
        reached += shift.lengths
        if shift.harmless and shift.lengths > 0:
            spared += shift.lengths
    fate: Ending | None = None
    if predator.wrecked or (predator.crashes and not scene.prey.crashes):
        fate = "pursuer_wrecked"
    elif predator.finisher:
        fate = "caught"
    elif predator.shaken_off or (reached - spared > most and not scene.setting.sheltered(scene.leg)):
        fate = "lost"
    lead = min(max(reached, 0), most)
    if predator.shifts:
        held_at = lead if lead != reached and not fate else None
        scene.note("LeadMoved", predator=predator.actor, before=predator.lead, shifts=predator.shifts, held_at=held_at)
    return lead, fate


def _next_state(scene: Scene) -> State:
    prey = scene.prey
    pursuers = []
    fates = []
    all_crashed = True
    for predator in scene.predators:
        lead, fate = _fate(scene, predator)
        pursuers.append(_parked(predator, lead))
        fates.append(fate)
        all_crashed = all_crashed and predator.crashes
    hunted = [_parked(prey, 0)]

    ending: Ending | None = None
    if prey.wrecked or (prey.crashes and not all_crashed):
        ending = "quarry_wrecked"
    elif "caught" in fates:
        ending = "caught"
    elif None not in fates:
        ending = "lost" if "lost" in fates else "pursuer_wrecked"

    if not ending and any(fates):
        for predator, fate in zip(scene.predators, fates, strict=True):
            if fate:
                scene.note("DroppedOut", actor=predator.actor, left_behind=fate == "lost")
        pursuers = [car for car, fate in zip(pursuers, fates, strict=True) if not fate]
    for escort in scene.escorts:
        if ending or not (escort.wrecked or escort.crashes):
            hunted.append(_parked(escort, 0))
        else:
            scene.note("DroppedOut", actor=escort.actor, left_behind=False)

    crashed = prey.crashes or all_crashed
    speed = 0 if crashed else scene.speed
    botched = crashed and ending is not None
    state = State(tuple(pursuers), tuple(hunted), speed, ending, scene.route, scene.next_fork, scene.router, botched)
    scene.note("Ended", state=state, after_a_crash=crashed)
    return state


def _parked(driver: Driver, lead: int) -> Car:
    """A Wits + Drive that a player gave for this turn is kept for the next."""
    car = driver.car
    return Car(
        car.id,
        driver.pool,
        lead,
        driver.wounds,
        driver.rattled_next,
        car.skidded or driver.skids,
        driver.carried_next,
        driver.steadied_next,
        driver.people,
        driver.wheel,
    )
