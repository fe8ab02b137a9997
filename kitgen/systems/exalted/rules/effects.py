"""What twists, Charms and passengers' jobs do to a turn. Jobs fall after the reveal and before the Drive checks."""

from msgspec.structs import replace

from kitgen.rules.effects import Effect
from kitgen.systems.exalted.rules.crew_tables import TargetName
from kitgen.systems.exalted.rules.riders import at_work
from kitgen.systems.exalted.rules.scene import Driver, Scene, crash, hurt, mind_the_wheel
from kitgen.systems.exalted.rules.state import JOB, Body, JobRolled, Order


def apply(scene: Scene, driver: Driver, effect: Effect | None, cause: str) -> None:
    units = scene.rules.units
    if effect is None:
        return
    rival = scene.rival_of[driver]
    scene.note("Affected", actor=driver.actor, rival=rival.actor, cause=cause, effect=effect)
    if effect.notches:
        driver.add_dice(cause, effect.notches * units.notch)
    if effect.helps:
        driver.add_dice(cause, scene.rules.dice.passenger)
    if effect.rival_notches:
        rival.add_dice(cause, effect.rival_notches * units.notch)
    driver.carried_next += effect.next_notches * units.notch
    if effect.steps:
        scene.gain(driver, cause, effect.steps * units.step, harmless=True)
    if effect.stakes or effect.rival_stakes:
        driver.stakes += effect.stakes * units.step
        rival.stakes += effect.rival_stakes * units.step
    if effect.scrapes or effect.hits:
        scene.strike(driver, cause, effect.scrapes * units.scrape + effect.hits * units.hit, soakable=False)
    if effect.mends and not driver.wrecked:
        mended = min(driver.wounds, effect.mends * units.mend)
        driver.wounds -= mended
        scene.note("Mended", actor=driver.actor, levels=mended)
    if scene.road.obstacle:
        driver.braced |= effect.braced
        driver.on_the_brink |= effect.brink
    if effect.route and scene.leg.road:
        scene.route = effect.route
    if effect.next_fork:
        scene.next_fork = effect.next_fork


def use_charm(scene: Scene, driver: Driver, index: int, order: Order) -> None:
    """One of a vehicle's people pays for a Charm, which takes effect at once."""
    charm = driver.riders[index].charms.get(order.charm or "")
    body = driver.people[index]
    if charm and charm.cost <= body.motes:
        driver.change(index, replace(body, motes=body.motes - charm.cost))
        apply(scene, driver, charm.effect, charm.name)


def spend(scene: Scene, driver: Driver, index: int, order: Order, pool: int) -> tuple[bool, int]:
    """Pays what its person can of an order. Returns whether Willpower is spent, and the dice bought."""
    crew = scene.rules.crew
    body = driver.people[index]
    willed = order.willpower and body.willpower > 0
    bought = order.motes and min(order.motes, pool, body.motes // crew.motes_a_die)
    driver.change(index, Body(body.hurt, body.willpower - willed, body.motes - bought * crew.motes_a_die))
    return willed, bought


def do_jobs(scene: Scene) -> None:
    """Everyone who began the turn at work does their job, so that it never matters which side goes first."""
    for driver in scene.drivers:
        for index in at_work(driver.riders, driver.car):
            rider = driver.riders[index]
            order = scene.orders[rider.actor.id]
            if order.charm:
                use_charm(scene, driver, index, order)
            if order.job:
                _do_job(scene, driver, index, order.job, order)
    most = scene.rules.crew.most_from_jobs
    for driver in scene.drivers:
        from_jobs = sum(dice for _, dice in driver.parts)
        if most and abs(from_jobs) > most:
            driver.add_dice("the limit on jobs", max(-most, min(most, from_jobs)) - from_jobs)
        if driver.people is not driver.car.people and not driver.wrecked:
            mind_the_wheel(scene, driver)
            if driver.wrecked:
                crash(scene, driver)


def _do_job(scene: Scene, driver: Driver, index: int, job: str, order: Order) -> None:
    rider = driver.riders[index]
    task = rider.tasks[job]
    rival = scene.rival_of[driver]
    lost = driver.car.people[index].hurt
    rating = rider.job_pool
    willed, bought = spend(scene, driver, index, order, rating) if order.willpower or order.motes else (False, 0)
    parts = [
        ("wounds", rider.penalties[lost]),
        ("numbers", 0 if rider.heroic else rider.numbers(lost)),
        ("stunt", order.stunt),
        ("motes", bought),
        ("modifier", order.modifier + scene.dice.modifier(rider.actor, JOB)),
    ]
    needed = scene.rules.crew.difficulty
    if task.target:
        parts += [(rider.gun_name, rider.gun.accuracy), ("a steady line", driver.car.steadied)]
        cover = rival.stats.cover if task.target == "driver" else 0
        needed = scene.rules.gunfire.targets[task.target].difficulty + cover
    faces = scene.dice.pool(rider.actor, JOB, max(1, rating + sum(dice for _, dice in parts)))
    successes = scene.setting.scoring.count(faces, rider.heroic) + willed
    scene.events.append(JobRolled(rider.actor, job, rider.skill, rating, parts, faces, willed, successes, needed))
    apply(scene, driver, task.job.always, task.name)
    if successes < needed:
        apply(scene, driver, task.job.failed, task.name)
        return
    apply(scene, driver, task.job.passed, task.name)
    if task.steadies:
        driver.steadied_next = max(driver.steadied_next, task.steadies)
        scene.note("Steadied", actor=driver.actor, dice=task.steadies)
    if task.target:
        _hit(scene, rival, task.target, rider.gun.damage + successes - needed)


def _hit(scene: Scene, rival: Driver, target: TargetName, damage: int) -> None:
    if rattles := scene.rules.gunfire.targets[target].rattles:
        rival.add_dice(f"shot {target}", -rattles)
    if target == "car":
        scene.strike(rival, "the shot", damage)
    elif target == "driver":
        hurt(scene, rival, rival.wheel, "the shot", damage, rival.riders[rival.wheel].person.armour)
