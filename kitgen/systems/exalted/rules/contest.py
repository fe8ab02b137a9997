"""Whose card takes effect, and what it does. The Prey's one roll meets each Predator's in turn."""

from kitgen.systems.exalted.rules.dice_sums import ram_dice
from kitgen.systems.exalted.rules.events import Deadlocked, Shift, TookEffect
from kitgen.systems.exalted.rules.harm import crash
from kitgen.systems.exalted.rules.scene import Driver, Scene
from kitgen.systems.exalted.rules.tables import Manoeuvre


def contest(scene: Scene, predator: Driver) -> None:
    """If only one of the two succeeds, that one's manoeuvre takes effect."""
    prey = scene.prey
    predators_margin = _margin(predator, prey)
    preys_margin = _margin(prey, predator)
    if predators_margin is not None and preys_margin is None:
        _take_effect(scene, predator, prey, predator, predators_margin)
    elif preys_margin is not None and predators_margin is None:
        _take_effect(scene, prey, predator, predator, preys_margin)
    else:
        scene.events.append(Deadlocked(predator.actor, both_succeeded=preys_margin is not None))


def _margin(driver: Driver, rival: Driver) -> int | None:
    """The successes over the rival's, or over the difficulty. None is a failure."""
    check = driver.check
    if check is None or check.botched:
        return None
    if check.difficulty:
        return check.successes - check.difficulty if check.successes >= check.difficulty else None
    to_beat = rival.check.successes if rival.check and not rival.check.botched else 0
    return check.successes - to_beat if check.successes > to_beat else None


def _take_effect(scene: Scene, winner: Driver, loser: Driver, predator: Driver, margin: int) -> None:
    card = winner.card
    name = winner.order.manoeuvre
    if card is None or name is None:
        return
    scene.events.append(TookEffect(winner.actor, loser.actor, name, scene.leg.road is not None))
    if card.rattles:
        loser.rattled_next = max(loser.rattled_next, card.rattles)
    if card.steadies:
        winner.steadied_next = max(winner.steadied_next, card.steadies)
    face_to_face = winner is predator or predator is scene.rival_of[winner]
    if card.readies and face_to_face:
        winner.carried_next += card.readies
    if card.steers:
        scene.router = winner.actor.side
    gain = card.gain
    if gain and (by_margin := scene.setting.margin):
        gain = max(0, gain - by_margin.less) + min(margin, by_margin.most)
    favour = -1 if winner is predator else 1
    if gain:
        predator.shifts += (Shift(winner.actor, name, favour * gain),)
    if winner.stakes and not card.finishes:
        predator.shifts += (Shift(winner.actor, "stakes", favour * max(winner.stakes, -gain)),)
    if (card.hits or card.recoil or card.crashes) and face_to_face:
        _collide(scene, winner, loser, card, name)
    if card.finishes:
        predator.finisher = winner is predator
        predator.shaken_off = winner is not predator


def _collide(scene: Scene, winner: Driver, loser: Driver, card: Manoeuvre, name: str) -> None:
    hits, recoil = ram_dice(card, winner.stats, loser.stats, scene.speed, scene.rules)
    scene.strike(loser, name, hits)
    scene.strike(winner, name, recoil)
    if card.crashes:
        for driver in (loser, winner) if winner is scene.prey else (winner, loser):
            crash(scene, driver)
