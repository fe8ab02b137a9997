"""A turn's Drive checks, with the twist's effects before and after each."""

from kitgen.rules.effects import WayName
from kitgen.systems.exalted.rules.dice_sums import eased_danger, ram_dice
from kitgen.systems.exalted.rules.effects import apply, spend, use_charm
from kitgen.systems.exalted.rules.scene import Driver, Scene, crash
from kitgen.systems.exalted.rules.state import DRIVE, Checked, Shift, TookEffect
from kitgen.systems.exalted.rules.tables import Manoeuvre


def prepare(scene: Scene, driver: Driver) -> None:
    """What a driver's choices set off before anybody rolls."""
    if driver.order.charm:
        use_charm(scene, driver, driver.wheel, driver.order)
    twist = scene.road.twist
    if twist and driver.card:
        apply(scene, driver, twist.on_choosing(driver.actor.side, _way(driver)), scene.road.twist_name)


def make_checks(scene: Scene) -> None:
    """Escorts roll first, since a block takes dice from its Predator."""
    convoy = scene.rules.convoy
    for escort in scene.escorts:
        if escort.order.block and not escort.wrecked and not scene.rival_of[escort].wrecked:
            blocked = _passes(scene, _check(scene, escort))
            apply(scene, escort, convoy.blocked if blocked else convoy.missed, "the block")
            _mind_the_brink(scene, escort, blocked)
    twist = scene.road.twist
    for driver in (scene.prey, *scene.predators) if scene.road.prey_first else scene.racers:
        if driver.card is None or driver.wrecked:
            continue
        check = _check(scene, driver)
        if twist or driver.on_the_brink:
            passed = _passes(scene, check)
            effect = twist.on_rolling(driver.actor.side, _way(driver), passed) if twist else None
            if effect or driver.on_the_brink:
                scene.note(
                    "Passed", actor=driver.actor, passed=passed, difficulty=scene.setting.difficulty(scene.speed)
                )
            apply(scene, driver, effect, scene.road.twist_name)
            _mind_the_brink(scene, driver, passed)


def _way(driver: Driver) -> WayName:
    return "bold" if driver.order.way == "bold" else "careful"


def _passes(scene: Scene, check: Checked) -> bool:
    """By the basic Drive rule, whatever the rival rolls."""
    return not check.botched and check.successes >= scene.setting.difficulty(scene.speed)


def _mind_the_brink(scene: Scene, driver: Driver, passed: bool) -> None:
    if driver.on_the_brink and not passed:
        scene.strike(driver, "the brink", scene.rules.units.brink, soakable=False)


def _check(scene: Scene, driver: Driver) -> Checked:
    setting = scene.setting
    rules = scene.rules
    road = scene.road
    car = driver.car
    card = driver.card
    order = driver.order
    rival = scene.rival_of[driver]
    rider = driver.riders[driver.wheel]
    footing = setting.footing(road, car.id, driver.wounds, rival.car.id, rival.wounds, order.way)
    willed = False
    bought = 0
    if order.willpower or order.motes:
        willed, bought = spend(scene, driver, driver.wheel, order, driver.pool)
    card_dice = card.dice if card else 0
    style = setting.style_dice.get((order.manoeuvre, rival.order.manoeuvre), 0)
    own_wounds = rider.penalties[driver.people[driver.wheel].hurt]
    helped = rules.dice.passenger if order.passenger and road.obstacle else 0
    modifier = order.modifier + scene.dice.modifier(driver.actor, DRIVE)
    others = (own_wounds, -car.rattled, car.carried, helped, order.stunt, bought, modifier)
    total = driver.pool + footing.dice + card_dice + style + sum(others)
    for _, dice in driver.parts:
        total += dice

    full_danger = road.ground.danger + (card.danger if card else 0)
    if card and rival.card is None:
        full_danger = 0
    danger = full_danger
    if order.way != "bold":
        danger = eased_danger(danger, order.way, road.obstacle is not None, rules)
    if driver.braced:
        danger = max(0, danger - rules.units.braced)

    # The smallest pool follows the full Danger, or taking care could cost dice.
    faces = scene.dice.pool(driver.actor, DRIVE, max(total, full_danger + rules.dice.above_danger))
    successes = setting.scoring.count(faces, rider.heroic) + willed
    needed = 0 if card and card.against != "speed" else setting.difficulty(scene.speed)
    botched = successes < danger and 1 in faces
    driver.check = check = Checked(
        actor=driver.actor,
        order=order,
        rivals_card=rival.order.manoeuvre,
        skill=driver.pool,
        footing=footing.parts,
        style=style,
        others=others,
        effects=driver.parts,
        total=total,
        danger=danger,
        difficulty=needed,
        faces=faces,
        willed=willed,
        successes=successes,
        botched=botched,
    )
    scene.events.append(check)
    return check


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
        scene.note("Deadlocked", predator=predator.actor, both_succeeded=preys_margin is not None)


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
