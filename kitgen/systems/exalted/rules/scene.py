"""A turn in progress: working copies of the vehicles, and the check and the damage that every rule uses."""

from kitgen.engine.decisions import Orders
from kitgen.engine.dice import Dice
from kitgen.engine.protocols import Event
from kitgen.rules.chase import Leg
from kitgen.systems.exalted.rules.dice_sums import control_dice, difficulty, obstacle_dice, speed_dice
from kitgen.systems.exalted.rules.events import Checked, Pool, Shift, Struck
from kitgen.systems.exalted.rules.setting import Setting
from kitgen.systems.exalted.rules.state import Car, Order, Roll, State

DRIVE = Roll.DRIVE


class Driver:
    """A `Car` while the turn changes it, and what this turn has done to it."""

    check: Checked | None = None
    skids = False
    crashes = False
    rattled_next = 0

    def __init__(self, car: Car, setting: Setting, order: Order) -> None:
        self.car = car
        self.actor = setting.actors[car.id]
        self.stats = setting.stats[car.id]
        self.level = self.stats.levels[car.wounds]
        """How it performs as the turn begins."""
        self.wounds = car.wounds
        self.order = order
        self.card = setting.rules.manoeuvres[order.manoeuvre] if order.manoeuvre else None
        self.favour = -1 if self.actor.side == "pursuer" else 1
        """Which way the Lead moves when it gains."""

    @property
    def wrecked(self) -> bool:
        return self.wounds >= self.stats.wrecked_at


class Scene:
    def __init__(self, setting: Setting, state: State, leg: Leg, orders: Orders, dice: Dice) -> None:
        self.setting = setting
        self.rules = setting.rules
        self.leg = leg
        self.dice = dice
        self.terrain = setting.terrain_of(leg)
        self.speed = state.speed
        self.events: list[Event] = []
        self.shifts: list[Shift] = []
        predator = state.pursuers[0]
        prey = state.hunted[0]
        self.predator = Driver(predator, setting, orders[predator.id])
        self.prey = Driver(prey, setting, orders[prey.id])
        self.drivers = (self.predator, self.prey)

    def check(self, driver: Driver, rival: Driver) -> None:
        """The driver's Drive check, if it has a card to play."""
        card = driver.card
        if card is None:
            return
        setting = self.setting
        rules = self.rules
        order = driver.order
        obstacle = self.leg.obstacle
        ground = rules.terrain[self.terrain]
        careful = order.way == "careful"
        danger = ground.danger + card.danger
        if obstacle and careful:
            danger = max(0, danger - rules.obstacles.careful.danger)
        if rival.card is None:
            danger = 0
        pool = Pool(
            skill=order.pool,
            control=control_dice(driver.level.control, ground),
            wounds=driver.level.penalty,
            terrain=ground.difficulty,
            higher_speed=ground.speed_dice and speed_dice(driver.level, rival.level, ground),
            manoeuvre=card.dice,
            style=setting.style_dice.get((order.manoeuvre, rival.order.manoeuvre), 0),
            rattled=-driver.car.rattled,
            obstacle=driver.stats.eased(obstacle_dice(obstacle, careful, rules), obstacle.kind) if obstacle else 0,
            traits=driver.stats.trait_sign(obstacle) * rules.dice.edge if obstacle else 0,
            passenger=rules.dice.passenger if obstacle and order.passenger else 0,
            conditions=setting.weather[driver.actor.id],
            edge=setting.edges[driver.actor.side],
            stunt=order.stunt,
            modifier=order.modifier + self.dice.modifier(driver.actor, DRIVE),
        )
        faces = self.dice.pool(driver.actor, DRIVE, max(sum(pool), danger + rules.dice.above_danger))
        successes, botched = setting.scoring.read(faces, danger)
        test = obstacle.test if obstacle else "drive"
        needed = difficulty(self.speed, rules) if card.against == "speed" else 0
        driver.check = Checked(
            driver.actor,
            order,
            rival.order.manoeuvre,
            test,
            self.terrain,
            pool,
            danger,
            needed,
            faces,
            successes,
            botched,
        )
        self.events.append(driver.check)

    def strike(self, driver: Driver, cause: str, dice: int, soakable: bool = True) -> None:
        if not dice:
            return
        scoring = self.setting.scoring
        soak = driver.stats.lethal if soakable else None
        faces, levels = scoring.damage(dice if soak is None else scoring.soaked(dice, soak), self.dice)
        driver.wounds = min(driver.wounds + levels, driver.stats.wrecked_at)
        self.events.append(Struck(driver.actor, cause, dice, soak, faces, levels, driver.wounds))

    def gain(self, driver: Driver, cause: str, lengths: int) -> None:
        """Moves the Lead the driver's way, or against it if `lengths` is negative."""
        self.shifts.append(Shift(driver.actor, cause, driver.favour * lengths))
