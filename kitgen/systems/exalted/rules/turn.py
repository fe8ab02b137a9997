"""One turn of an Exalted chase."""

from kitgen.engine.decisions import Orders
from kitgen.engine.dice import Dice
from kitgen.engine.protocols import Event
from kitgen.rules.chase import Ending, Leg
from kitgen.systems.exalted.rules.events import Crashed, Deadlocked, Ended, LeadMoved, Revealed, Skidded, TookEffect
from kitgen.systems.exalted.rules.scene import Driver, Scene
from kitgen.systems.exalted.rules.setting import Setting
from kitgen.systems.exalted.rules.state import Car, State


def play_turn(setting: Setting, state: State, leg: Leg, orders: Orders, dice: Dice) -> tuple[State, list[Event]]:
    """Pure: the state is copied into a scene, and the next state out of it."""
    scene = Scene(setting, state, leg, orders, dice)
    _reveal(scene)
    scene.check(scene.predator, rival=scene.prey)
    scene.check(scene.prey, rival=scene.predator)
    crashed = _settle_botches(scene)
    winner = None if crashed else _contest(scene)
    finished = winner is not None and winner.card is not None and winner.card.finishes
    if scene.predator.skids or scene.prey.skids:
        scene.speed = max(0, scene.speed - scene.rules.skid.speed)
    if not crashed and not finished:
        for driver in scene.drivers:
            _pay_lengths(scene, driver)
            _wear_engine(scene, driver)
    return _next_state(scene, state, winner, finished), scene.events


def _reveal(scene: Scene) -> None:
    """The larger change of Speed stands, and a rise beats an equal fall."""
    before = scene.speed
    predators = _speed_change(scene, scene.predator)
    preys = _speed_change(scene, scene.prey)
    scene.speed += predators if (abs(predators), predators) >= (abs(preys), preys) else preys
    plays = [(driver.actor, driver.order.manoeuvre) for driver in scene.drivers]
    scene.events.append(Revealed(plays, before, scene.speed))


def _speed_change(scene: Scene, driver: Driver) -> int:
    card = driver.card
    if card is None:
        return 0
    if card.speed <= 0:
        return max(card.speed, -scene.speed)
    most = scene.rules.speed.most
    ceiling = most if card.strain else min(most, driver.level.max_speed)
    return max(0, min(card.speed, driver.level.acceleration, ceiling - scene.speed))


def _settle_botches(scene: Scene) -> bool:
    """Returns whether anybody crashed."""
    for driver in scene.drivers:
        if driver.check and driver.check.botched:
            driver.skids = scene.setting.skid and not driver.car.skidded
            driver.crashes = not driver.skids
            scene.events.append(Skidded(driver.actor) if driver.skids else Crashed(driver.actor, scene.speed))
    crashed = False
    for driver in scene.drivers:
        if driver.crashes:
            crashed = True
            scene.strike(driver, "the crash", scene.speed)
    return crashed


def _succeeds(driver: Driver, rival: Driver) -> bool:
    check = driver.check
    if check is None or check.botched:
        return False
    if check.difficulty:
        return check.successes >= check.difficulty
    to_beat = rival.check.successes if rival.check and not rival.check.botched else 0
    return check.successes > to_beat


def _contest(scene: Scene) -> Driver | None:
    """If only one driver succeeds, that one's manoeuvre takes effect. Returns that driver."""
    predator_succeeds = _succeeds(scene.predator, scene.prey)
    if predator_succeeds == _succeeds(scene.prey, scene.predator):
        scene.events.append(Deadlocked(predator_succeeds))
        return None
    winner, loser = scene.drivers if predator_succeeds else scene.drivers[::-1]
    _take_effect(scene, winner, loser)
    return winner


def _take_effect(scene: Scene, winner: Driver, loser: Driver) -> None:
    card = winner.card
    name = winner.order.manoeuvre
    if card is None or name is None:
        return
    scene.events.append(TookEffect(winner.actor, loser.actor, name, scene.leg.road is not None))
    loser.rattled_next = card.rattles
    if card.gain:
        scene.gain(winner, name, card.gain)
    if card.hits or card.recoil:
        scene.strike(loser, name, card.hits)
        scene.strike(winner, name, card.recoil)
    if card.crashes:
        for driver in scene.drivers:
            scene.strike(driver, "the crash", scene.speed)


def _pay_lengths(scene: Scene, driver: Driver) -> None:
    rules = scene.rules
    if driver.card is None:
        scene.gain(driver, "conceding", -rules.lead.concede)
    elif scene.leg.obstacle and driver.order.way == "careful":
        scene.gain(driver, "careful way", -rules.obstacles.careful.lengths)
    if driver.skids:
        scene.gain(driver, "skid", -rules.skid.lengths)


def _wear_engine(scene: Scene, driver: Driver) -> None:
    if driver.card and driver.card.strain:
        scene.strike(driver, "the strain", driver.card.strain, soakable=False)
    over = scene.speed - driver.stats.levels[driver.wounds].max_speed
    if over > 0:
        scene.strike(driver, "overspeed", over * scene.rules.speed.overspeed_dice, soakable=False)


def _ending(scene: Scene, finisher: Driver | None, lead: int) -> Ending | None:
    """A lone crash loses. Then come wrecks, the Prey's before the Predator's, then cards, then distance."""
    if scene.predator.crashes != scene.prey.crashes:
        return "quarry_wrecked" if scene.prey.crashes else "pursuer_wrecked"
    if scene.prey.wrecked:
        return "quarry_wrecked"
    if scene.predator.wrecked:
        return "pursuer_wrecked"
    if finisher:
        return "caught" if finisher is scene.predator else "lost"
    if lead > scene.rules.lead.most and not scene.setting.sheltered(scene.leg):
        return "lost"
    return None


def _next_state(scene: Scene, before: State, winner: Driver | None, finished: bool) -> State:
    reached = scene.predator.car.lead
    for shift in scene.shifts:
        reached += shift.lengths
    lead = min(max(reached, 0), scene.rules.lead.most)
    ending = _ending(scene, winner if finished else None, reached)
    crashed = scene.predator.crashes or scene.prey.crashes
    speed = 0 if crashed else scene.speed
    if scene.shifts:
        held_at = lead if lead != reached and not ending else None
        scene.events.append(LeadMoved(scene.predator.car.lead, scene.shifts, held_at))
    scene.events.append(Ended(ending, lead, speed, crashed))
    router = winner.actor.side if winner and winner.card and winner.card.steers else before.router
    pursuers = (_parked(scene, scene.predator, lead), *before.pursuers[1:])
    hunted = (_parked(scene, scene.prey, 0), *before.hunted[1:])
    return State(pursuers, hunted, speed, router, ending, botched=crashed and ending is not None)


def _parked(scene: Scene, driver: Driver, lead: int) -> Car:
    """A Wits + Drive that a player gave for this turn is kept for the next."""
    car = driver.car
    obstacle = scene.leg.obstacle
    pool = car.pool if obstacle and obstacle.test != "drive" else driver.order.pool
    return Car(car.id, pool, lead, driver.wounds, driver.rattled_next, car.skidded or driver.skids)
