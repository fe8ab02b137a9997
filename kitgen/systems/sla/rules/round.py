"""One round of an SLA chase."""

from collections.abc import Sequence

from kitgen.rules.chase import Ending, Leg
from kitgen.rules.dice import Dice
from kitgen.rules.obstacle import DealtObstacle
from kitgen.systems.sla.rules.expansions.expansion import Expansion
from kitgen.systems.sla.rules.scene import Driver, Scene, Setting
from kitgen.systems.sla.rules.state import Orders, Shift, State
from kitgen.systems.sla.rules.terms import CAUGHT, ENGAGED, FAR, LOST
from kitgen.systems.sla.rules.tiers import FAILURE, FUMBLE, shifted

ENDING_BANDS: dict[int, Ending] = {CAUGHT: "caught", LOST: "lost"}


def play_round(
    setting: Setting, state: State, leg: Leg, orders: Orders, dice: Dice, expansions: Sequence[Expansion] = ()
) -> tuple[State, Scene]:
    """Pure: the state is copied into a scene, and the next state out of it. The scene is the report."""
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
    for driver in scene.drivers:
        if driver in scene.pursuers and driver.hull and scene.quarry.hull:
            (_settle_obstacle if leg.obstacle else _settle_contest)(scene, driver)
    for expansion in expansions:
        expansion.after_shifts(scene)
    pursuers, hunted = tuple(map(Driver.parked, scene.pursuers)), tuple(map(Driver.parked, scene.hunted))
    return State(pursuers, hunted, scene.speed, scene.heat, _ending(scene)), scene


def speeds_up(setting: Setting, before: int, after: int) -> bool:
    """Whether this change of speed calls for a control test."""
    if after <= before or setting.on_foot:
        return False
    return setting.speeds[after].test_on_entering or after - before >= setting.rules.speeding_up.bands


def _chase_test(scene: Scene, driver: Driver) -> None:
    approach, road = driver.order.approach, scene.leg.road
    skill = scene.rules.foot.roads[road] if scene.setting.on_foot and road else "drive"
    bonus = scene.rules.neutral_bonus if approach == "neutral" else 0
    driver.test = scene.test(driver, approach.title(), skill, (bonus, "Neutral"))


def _obstacle_test(scene: Scene, driver: Driver, obstacle: DealtObstacle) -> None:
    rules, order = scene.rules, driver.order
    helped, hindered = driver.machine.named_by(obstacle)
    driver.edges |= {int(helped), -hindered}
    driver.test = scene.test(
        driver,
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
    pursuer.winner = ("pursuer", "hold", "quarry")[net + 1]
    _move(scene, pursuer, max(ENGAGED, min(FAR, pursuer.band + net)), "Netting out")


def _settle_contest(scene: Scene, pursuer: Driver) -> None:
    quarry = pursuer.blocked_by or scene.quarry
    winner, loser = (pursuer, quarry) if pursuer.score > quarry.score else (quarry, pursuer)
    if winner.test is None or winner.score == loser.score:
        _move(scene, pursuer, pursuer.band, "Nobody wins")
        return
    pursuer.winner = "pursuer" if winner is pursuer else "quarry"
    if winner.order.ram and pursuer.band == ENGAGED and pursuer.can_catch and not scene.setting.on_foot:
        _ram(scene, winner, loser)
        return
    surge, sheltered = "surge" in scene.setting.options, scene.setting.sheltered(scene.leg)
    band = shifted(pursuer.band, winner.order.approach, winner.test.tier, surge=surge, sheltered=sheltered)
    band = max(CAUGHT if pursuer.can_catch else ENGAGED, min(LOST if pursuer.can_lose else FAR, band))
    _move(scene, pursuer, band, f"{winner.name} wins")


def _move(scene: Scene, pursuer: Driver, band: int, why: str) -> None:
    scene.events.append(Shift(why, "the band" if len(scene.pursuers) == 1 else pursuer.name, pursuer.band, band))
    pursuer.band = band


def _ram(scene: Scene, rammer: Driver, target: Driver) -> None:
    scene.events.append(f"{rammer.name} wins, and rams {target.name}.")
    for driver, other in ((target, rammer), (rammer, target)):
        steps = range(other.machine.size - driver.machine.size)
        extra = sum(scene.dice.total(scene.rules.ram_per_size) for _ in steps)
        scene.collide(driver, front=driver is rammer, extra=extra)


def _ending(scene: Scene) -> Ending | None:
    """Wrecks are settled first."""
    if not scene.quarry.hull:
        return "quarry_wrecked"
    bands = [pursuer.band for pursuer in scene.pursuers if pursuer.hull]
    return ENDING_BANDS.get(min(bands)) if bands else "pursuer_wrecked"
