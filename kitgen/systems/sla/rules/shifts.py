"""How a round's tests move one pursuer's band."""

from kitgen.dice.tiers import FAILURE
from kitgen.systems.sla.rules.events import Rammed, Shifted, Verdict
from kitgen.systems.sla.rules.scene import Driver, Scene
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
    if push:
        stakes = quarry.stakes + pursuer.rival_stakes if push > 0 else pursuer.stakes + quarry.rival_stakes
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
    band = _raised(pursuer.band, band, PUSHES[approach], winner.stakes + loser.rival_stakes)
    _move(scene, pursuer, band, winner.actor.side, winner)


def _raised(before: int, after: int, push: int, stakes: int) -> int:
    """Where a win ends that moves `stakes` bands more, or fewer. More bands never end a chase."""
    if stakes < 0:
        return before + push * max(0, abs(after - before) + stakes)
    if stakes and after not in (CAUGHT, LOST):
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
