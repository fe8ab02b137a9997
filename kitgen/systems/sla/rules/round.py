"""One round of an SLA chase."""

from collections.abc import Sequence

from msgspec.structs import replace

from kitgen.chase.full_rules import quarry_rolls_first
from kitgen.dice.percentile import FAILURE, FUMBLE
from kitgen.engine.decisions import Dice, Orders
from kitgen.engine.protocols import Event
from kitgen.rules.cast import ActorId, Ending, Leg
from kitgen.rules.effects import Twist
from kitgen.rules.obstacle import DealtObstacle
from kitgen.systems.sla.rules.effects import do_jobs, settle_owed, take_effect
from kitgen.systems.sla.rules.expansions.expansion import Expansion
from kitgen.systems.sla.rules.scene import Driver, Scene
from kitgen.systems.sla.rules.setting import Setting, way_skill
from kitgen.systems.sla.rules.state import DRIVE, Rammed, Shifted, State, Verdict
from kitgen.systems.sla.rules.terms import CAUGHT, ENGAGED, FAR, LOST, PRESSING, Approach, shifted, within_sight

VERDICTS: dict[int, Verdict] = {-1: "pursuer", 0: "hold", 1: "quarry"}
PUSHES: dict[Approach, int] = {"aggressive": -1, "neutral": 0, "evasive": 1}
"""Both are by which way the band is pushed."""


def _gain(driver: Driver) -> int:
    """Bands won at an obstacle. A driver who met nothing holds."""
    if driver.test is None:
        return 0
    return -1 if driver.test.tier <= FAILURE else int(driver.order.way == "bold")


def settle_obstacle(scene: Scene, pursuer: Driver) -> None:
    quarry = scene.quarry
    net = _gain(quarry) - _gain(pursuer)
    push = (net > 0) - (net < 0)
    band = within_sight(pursuer.band + push)
    stakes = quarry.stakes + pursuer.rival_stakes if push > 0 else pursuer.stakes + quarry.rival_stakes
    if push and stakes:
        band = _raised(pursuer.band, band, push, stakes)
    _move(scene, pursuer, band, VERDICTS[push])


def settle_contest(scene: Scene, pursuer: Driver) -> None:
    rival = pursuer.blocked_by or scene.quarry
    winner = pursuer if pursuer.score > rival.score else rival
    loser = rival if winner is pursuer else pursuer
    if winner.test is None or pursuer.score == rival.score:
        _move(scene, pursuer, pursuer.band, "hold")
        return
    if winner.order.ram and pursuer.band == ENGAGED and pursuer.can_catch and not scene.setting.on_foot:
        _ram(scene, winner, loser)
        return
    move = winner.order.approach
    approach = PRESSING[winner.actor.side] if move == "floor-it" else move
    band = shifted(
        pursuer.band,
        approach,
        winner.test.tier,
        surge="surge" in scene.setting.options,
        sheltered=scene.setting.sheltered(scene.leg),
    )
    if band == CAUGHT and not pursuer.can_catch:
        band = ENGAGED
    elif band == LOST and not pursuer.can_lose:
        band = FAR
    if stakes := winner.stakes + loser.rival_stakes:
        band = _raised(pursuer.band, band, PUSHES[approach], stakes)
    _move(scene, pursuer, band, winner.actor.side, winner)


def _raised(before: int, after: int, push: int, stakes: int) -> int:
    """Where a win ends that moves `stakes` bands more, or fewer. More bands never end a chase."""
    if stakes < 0:
        return before + push * max(0, abs(after - before) + stakes)
    if after not in (CAUGHT, LOST):
        return within_sight(after + push * stakes)
    return after


def _move(scene: Scene, pursuer: Driver, band: int, verdict: Verdict, winner: Driver | None = None) -> None:
    if (steps := scene.quarry.steps - pursuer.steps) and band not in (CAUGHT, LOST):
        band = within_sight(band + steps)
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


ENDING_BANDS: dict[int, Ending] = {CAUGHT: "caught", LOST: "lost"}


def play_round(
    setting: Setting, state: State, leg: Leg, orders: Orders, dice: Dice, expansions: Sequence[Expansion] = ()
) -> tuple[State, list[Event]]:
    """Pure: the state is copied into a scene, and the next state out of it."""
    arrived = setting.arrive(state, leg) if leg.obstacle else state
    scene = Scene(setting, arrived, leg, orders, dice)
    if leg.obstacle and arrived is not state:
        for before, pursuer in zip(state.pursuers, scene.pursuers, strict=True):
            if pursuer.band != before.band:
                scene.note("GapMoved", twist=leg.obstacle.twist, pursuer=pursuer.actor, after=pursuer.band)
    if scene.speed > state.speed and _tests_control(setting, state.speed, scene.speed):
        for driver in scene.drivers:
            driver.must_control = "speeding up"
    for expansion in expansions:
        expansion.before_tests(scene)
    for driver in scene.drivers:
        if driver.must_control:
            scene.control_test(driver)
    _roll_and_take_damage(scene)
    for expansion in expansions:
        expansion.before_shifts(scene)
    settle = settle_obstacle if leg.obstacle else settle_contest
    for driver in scene.drivers:
        if driver.actor.side == "pursuer" and driver.hull and scene.quarry.hull:
            settle(scene, driver)
    for expansion in expansions:
        expansion.after_shifts(scene)
    after = State(
        pursuers=tuple([driver.parked() for driver in scene.pursuers]),
        hunted=tuple([driver.parked() for driver in scene.hunted]),
        speed=scene.speed,
        heat=scene.heat,
        ending=ending_of(scene),
        route=scene.route,
        gainer=_gainer(scene, state),
        next_fork=scene.next_fork,
        blamed=scene.blamed,
        bailed_out=state.bailed_out,
    )
    return after, scene.events


def _tests_control(setting: Setting, before: int, after: int) -> bool:
    """Whether this rise in speed calls for a control test."""
    if setting.on_foot:
        return False
    return setting.speeds[after].test_on_entering or after - before >= setting.rules.speeding_up.bands


def _roll_and_take_damage(scene: Scene) -> None:
    bullets = do_jobs(scene) if scene.setting.has_passengers else ()
    in_turn = scene.drivers
    if scene.setting.on_foot:
        in_turn = sorted(in_turn, key=lambda driver: driver.order.help is None)
    if scene.leg.obstacle:
        _obstacle_tests(scene, in_turn)
    else:
        _chase_tests(scene, in_turn)
    for bullet in bullets:
        scene.strike("Hit", bullet.target, bullet.damage, bullet.armour)
    if scene.owed:
        settle_owed(scene)


def _chase_tests(scene: Scene, drivers: Sequence[Driver]) -> None:
    rules = scene.rules
    skill = scene.setting.road_skill(scene.leg)
    for driver in drivers:
        if not driver.hull:
            continue
        approach = driver.order.approach
        if driver.order.help:
            driver.order = replace(driver.order, approach="neutral")
            driver.test = scene.test(driver, DRIVE, "helping", skill)
            _help(scene, driver)
        elif approach == "floor-it":
            name = scene.setting.floor_it
            driver.test = scene.test(driver, DRIVE, name, skill, (rules.floor_it_bonus, name))
            scene.collide(driver)
        elif approach == "neutral":
            driver.test = scene.test(driver, DRIVE, "Neutral", skill, (rules.neutral_bonus, "Neutral"))
        else:
            driver.test = scene.test(driver, DRIVE, approach.title(), skill)
        driver.score = driver.test.score


def _help(scene: Scene, helper: Driver) -> None:
    """Helpers roll first. Nobody is helped twice, and no helper is helped."""
    for friend in scene.drivers if helper.test and helper.test.tier > FAILURE else ():
        if friend.actor.id == helper.order.help and not friend.helped and not friend.order.help:
            friend.helped = True
            friend.modifiers.append((scene.rules.foot.help_bonus, f"helped by {helper.actor.name}"))


def _obstacle_tests(scene: Scene, drivers: Sequence[Driver]) -> None:
    """Everyone picks a way before anyone rolls."""
    quarry_first = False
    for driver in drivers:
        if driver.order.help:
            driver.order = replace(driver.order, way="careful")
        if driver.hull and driver.obstacle and (found := scene.setting.twist(driver.obstacle.twist)):
            name, twist = found
            if driver is scene.quarry:
                quarry_first = quarry_rolls_first(twist)
            if _sets_off(scene, driver, twist) and (effect := twist.on_choosing(driver.actor.side, driver.order.way)):
                take_effect(scene, driver, effect, name, on_every_rival=True)
    if quarry_first:
        drivers = sorted(drivers, key=lambda driver: driver.actor.side != "quarry")
    for driver in drivers:
        if driver.hull and driver.obstacle:
            _obstacle_test(scene, driver, driver.obstacle)


def _sets_off(scene: Scene, driver: Driver, twist: Twist) -> bool:
    """A twist that is the quarry's alone is not its escorts'."""
    return twist.only != "quarry" or driver is scene.quarry


def _obstacle_test(scene: Scene, driver: Driver, obstacle: DealtObstacle) -> None:
    rules = scene.rules
    way = driver.order.way
    helped, hindered = driver.stats.named_by(obstacle)
    if helped or hindered:
        driver.edges |= {int(helped), -hindered}
    parts = [(-rules.modifiers[obstacle.severity], obstacle.name)]
    if way == "careful":
        parts.append((rules.careful_bonus, "careful"))
    if driver.order.passenger:
        parts.append((rules.passenger_bonus, "passenger"))
        driver.braced = True
    if rules.two_ways:
        driver.test = scene.test(driver, DRIVE, f"{way} way", way_skill(obstacle, way), *parts)
    else:
        driver.test = scene.test(driver, DRIVE, "obstacle", obstacle.test, *parts)
    passed = driver.test.tier > FAILURE
    if found := scene.setting.twist(obstacle.twist):
        name, twist = found
        if _sets_off(scene, driver, twist) and (effect := twist.on_rolling(driver.actor.side, way, passed)):
            take_effect(scene, driver, effect, name, on_every_rival=True)
    if driver.test.tier == FUMBLE:
        scene.collide(driver, head_on=True, fumbled=True)
    elif not passed and (driver.brink or way == "bold"):
        scene.collide(driver, head_on=driver.brink)
    if driver.order.help:
        _help(scene, driver)


def _gainer(scene: Scene, before: State) -> ActorId | None:
    gainer = None
    if scene.rules.gainer_picks_fork:
        for index, was in enumerate(before.pursuers):
            pursuer = scene.pursuers[index]
            if pursuer.band < was.band and pursuer.hull and (gainer is None or pursuer.band < gainer.band):
                gainer = pursuer
    return gainer.actor.id if gainer else None


def ending_of(scene: Scene | State) -> Ending | None:
    """Wrecks are settled first."""
    if not scene.quarry.hull:
        return "quarry_wrecked"
    bands = [pursuer.band for pursuer in scene.pursuers if pursuer.hull]
    return ENDING_BANDS.get(min(bands)) if bands else "pursuer_wrecked"
