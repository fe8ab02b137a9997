"""One round of an SLA chase."""

from collections.abc import Sequence

from kitgen.engine.decisions import Orders
from kitgen.engine.dice import Dice
from kitgen.engine.protocols import Event
from kitgen.rules.chase import Ending, Leg
from kitgen.rules.obstacle import DealtObstacle
from kitgen.systems.sla.rules.events import Rammed, Shifted, Verdict
from kitgen.systems.sla.rules.expansions.expansion import Expansion
from kitgen.systems.sla.rules.scene import Driver, Scene
from kitgen.systems.sla.rules.setting import Setting
from kitgen.systems.sla.rules.state import Roll, State
from kitgen.systems.sla.rules.terms import CAUGHT, ENGAGED, FAR, LOST
from kitgen.systems.sla.rules.tiers import FAILURE, FUMBLE, shifted

ENDING_BANDS: dict[int, Ending] = {CAUGHT: "caught", LOST: "lost"}
VERDICTS: dict[int, Verdict] = {-1: "pursuer", 0: "hold", 1: "quarry"}
"""By which way the band is pushed."""
DRIVE = Roll.DRIVE


def play_round(
    setting: Setting, state: State, leg: Leg, orders: Orders, dice: Dice, expansions: Sequence[Expansion] = ()
) -> tuple[State, list[Event]]:
    """Pure: the state is copied into a scene, and the next state out of it."""
    scene = Scene(setting, state, leg, orders, dice)
    if speeds_up(setting, state.speed, scene.speed):
        for driver in scene.drivers:
            driver.must_control = "speeding up"
    for expansion in expansions:
        expansion.before_tests(scene)
    for driver in scene.drivers:
        if driver.must_control:
            scene.control_test(driver)
    for driver in scene.drivers:
        if driver.hull and leg.obstacle is None:
            _chase_test(scene, driver)
        elif driver.hull and driver.obstacle:
            _obstacle_test(scene, driver, driver.obstacle)
    for expansion in expansions:
        expansion.before_shifts(scene)
    settle = _settle_obstacle if leg.obstacle else _settle_contest
    for driver in scene.drivers:
        if driver in scene.pursuers and driver.hull and scene.quarry.hull:
            settle(scene, driver)
    for expansion in expansions:
        expansion.after_shifts(scene)
    pursuers = tuple([driver.parked() for driver in scene.pursuers])
    hunted = tuple([driver.parked() for driver in scene.hunted])
    return State(pursuers, hunted, scene.speed, scene.heat, _ending(scene)), scene.events


def speeds_up(setting: Setting, before: int, after: int) -> bool:
    """Whether this change of speed calls for a control test."""
    if after <= before or setting.on_foot:
        return False
    return setting.speeds[after].test_on_entering or after - before >= setting.rules.speeding_up.bands


def _chase_test(scene: Scene, driver: Driver) -> None:
    approach = driver.order.approach
    road = scene.leg.road
    skill = scene.rules.foot.roads[road] if scene.setting.on_foot and road else "drive"
    bonus = scene.rules.neutral_bonus if approach == "neutral" else 0
    driver.test = scene.test(driver, DRIVE, approach.title(), skill, (bonus, "Neutral"))
    driver.score = driver.test.score


def _obstacle_test(scene: Scene, driver: Driver, obstacle: DealtObstacle) -> None:
    rules = scene.rules
    order = driver.order
    helped, hindered = driver.stats.named_by(obstacle)
    driver.edges |= {int(helped), -hindered}
    driver.test = scene.test(
        driver,
        DRIVE,
        f"{order.way} way",
        obstacle.test,
        (-rules.modifiers[obstacle.severity], obstacle.name),
        (rules.careful_bonus if order.way == "careful" else 0, "careful"),
        (rules.passenger_bonus if order.passenger else 0, "passenger"),
    )
    if driver.test.tier == FUMBLE:
        scene.collide(driver, head_on=True, fumbled=True)
    elif driver.test.tier == FAILURE and order.way == "bold":
        scene.collide(driver)


def _gain(driver: Driver) -> int:
    """Bands won at an obstacle. A driver who met nothing holds."""
    if driver.test is None:
        return 0
    return -1 if driver.test.tier <= FAILURE else int(driver.order.way == "bold")


def _settle_obstacle(scene: Scene, pursuer: Driver) -> None:
    net = max(-1, min(1, _gain(scene.quarry) - _gain(pursuer)))
    _move(scene, pursuer, max(ENGAGED, min(FAR, pursuer.band + net)), VERDICTS[net])


def _settle_contest(scene: Scene, pursuer: Driver) -> None:
    rival = pursuer.blocked_by or scene.quarry
    winner = pursuer if pursuer.score > rival.score else rival
    if winner.test is None or pursuer.score == rival.score:
        _move(scene, pursuer, pursuer.band, "hold")
        return
    if winner.order.ram and pursuer.band == ENGAGED and pursuer.can_catch and not scene.setting.on_foot:
        _ram(scene, winner, rival if winner is pursuer else pursuer)
        return
    band = shifted(
        pursuer.band,
        winner.order.approach,
        winner.test.tier,
        surge="surge" in scene.setting.options,
        sheltered=scene.setting.sheltered(scene.leg),
    )
    nearest = CAUGHT if pursuer.can_catch else ENGAGED
    farthest = LOST if pursuer.can_lose else FAR
    _move(scene, pursuer, max(nearest, min(farthest, band)), winner.actor.side, winner)


def _move(scene: Scene, pursuer: Driver, band: int, verdict: Verdict, winner: Driver | None = None) -> None:
    at_obstacle = scene.leg.obstacle is not None
    alone = len(scene.pursuers) == 1
    won_by = winner.actor if winner else None
    scene.events.append(Shifted(pursuer.actor, verdict, won_by, pursuer.band, band, at_obstacle, alone))
    pursuer.band = band


def _ram(scene: Scene, rammer: Driver, target: Driver) -> None:
    scene.events.append(Rammed(rammer.actor, target.actor))
    for driver, other in ((target, rammer), (rammer, target)):
        steps_smaller = other.stats.size - driver.stats.size
        for_size = sum(scene.dice.total(scene.rules.ram_per_size) for _ in range(steps_smaller))
        scene.collide(driver, front=driver is rammer, for_size=for_size)


def _ending(scene: Scene) -> Ending | None:
    """Wrecks are settled first."""
    if not scene.quarry.hull:
        return "quarry_wrecked"
    bands = [pursuer.band for pursuer in scene.pursuers if pursuer.hull]
    return ENDING_BANDS.get(min(bands)) if bands else "pursuer_wrecked"
