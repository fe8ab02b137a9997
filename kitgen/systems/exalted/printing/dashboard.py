"""A dashboard's finished figures: the pool in each terrain, its chances of a botch, the health and the people."""

from collections.abc import Iterator

from msgspec.structs import replace

from kitgen.chase.figures import Aboard, tally
from kitgen.dice.pool import pool_odds
from kitgen.pieces.blocks import Boxes, Table
from kitgen.pieces.phrasebook import Phrasebook
from kitgen.pieces.play_blocks import Dial, DialStep
from kitgen.pieces.words import Words, bold, heavy, percent, signed, small
from kitgen.rules.cast import Leg
from kitgen.rules.route_map import TerrainName
from kitgen.systems.exalted import phrases
from kitgen.systems.exalted.rules.riders import UNNAMED, Rider
from kitgen.systems.exalted.rules.setting import Setting
from kitgen.systems.exalted.rules.state import Body, Car
from kitgen.systems.exalted.rules.tables import ExaltedTables

MOST_BOXES = 40
LEAST_STEPS = 9
MOST_STEPS = 11
STEPS_BELOW = 1
"""Under the pool of the worst terrain."""
MOST_RINGS = 3

Terrains = dict[TerrainName, list[str]]
"""Each terrain on a map, with the map's names for its roads."""


def _dangers(terrains: Terrains, side_dangers: set[int], rules: ExaltedTables) -> list[int]:
    """The terrains' own Dangers come first, and then those that a card can raise them to."""
    grounds = sorted({rules.terrain[terrain].danger for terrain in terrains})
    raised = sorted({danger + more for danger in grounds for more in side_dangers})
    possible = [danger for danger in dict.fromkeys((*grounds, *raised)) if danger > 0]
    return sorted(possible[:MOST_RINGS])


def _botch(dice: int, danger: int, rules: ExaltedTables) -> str:
    rolled = max(dice, danger + rules.dice.above_danger)
    return percent(pool_odds(rolled, danger, rules.dice).botch).removesuffix("%")


def pool_dial(setting: Setting, car: Car, rival: Car, terrains: Terrains, first: TerrainName, is_players: bool) -> Dial:
    """The sockets name each terrain at its pool, and the coin starts in the `first`."""
    rules = setting.rules
    pools = {terrain: setting.pool(setting.road(Leg(terrain=terrain)), car, rival) for terrain in terrains}
    hand = rules.hand(setting.actors[car.id].side).values()
    dangers = _dangers(terrains, {card.danger for card in hand}, rules)
    # It reaches from under the worst terrain to past the best with a card, a stunt and a crew on top.
    lowest = max(1, min(pools.values()) - STEPS_BELOW)
    highest = max(pools.values()) + max(card.dice for card in hand) + rules.dice.most_stunt
    if is_players or len(car.people) > 1:
        highest += rules.crew.most_from_jobs or 0
    highest = max(highest, lowest + LEAST_STEPS - 1)
    # When it cannot hold them all, the terrains' own pools come first.
    lowest = min(min(pools.values()), max(lowest, highest - MOST_STEPS + 1))
    lowest = max(lowest, pools[first] - MOST_STEPS + 1)
    steps = tuple(
        DialStep(
            figure=str(dice),
            readings=tuple(_botch(dice, danger, rules) for danger in dangers),
            offset="/".join(terrain.upper() for terrain in pools if pools[terrain] == dice),
        )
        for dice in range(lowest, min(highest + 1, lowest + MOST_STEPS))
    )
    successes = (bold(f"{rules.dice.success}+ is a success."), f" A {rules.dice.double} is two.")
    lines = (successes, "Rings: the % chance of a botch at each Danger (D)." if dangers else "")
    return Dial(steps, pools[first] - lowest, "Dice pool", lines, tuple(f"D{danger}" for danger in dangers))


def pool_table(setting: Setting, car: Car, rival: Car, terrains: Terrains) -> Table:
    """A column for each of the vehicle's wound penalties."""
    levels = setting.stats[car.id].levels
    columns = {level.penalty: wounds for wounds, level in reversed(list(enumerate(levels)))}
    wounded = sorted(columns.values())
    rows: list[tuple[Words, ...]] = []
    for terrain, roads in terrains.items():
        road = setting.road(Leg(terrain=terrain))
        cells: list[Words] = []
        for wounds in wounded:
            dice = setting.pool(road, replace(car, wounds=wounds), rival)
            short = setting.bold_dice(road, replace(car, wounds=wounds), rival) - dice
            cells.append((heavy(str(dice)), small(f"({signed(short)})" if short else "")))
        rows.append(((bold(f"{terrain.title()}, D{road.ground.danger}"), f" {', '.join(roads)}"), *cells))
    speeds = (f"{levels[wounds].max_speed}/{levels[wounds].acceleration}" for wounds in wounded)
    rows.append(("Max Speed/Acceleration", *speeds))
    head = ("Your pool, at wound", *(phrases.wound(levels[wounds].penalty) for wounds in wounded))
    return Table(head, tuple(rows), "l" + "c" * len(wounded))


def health_tally(penalties: tuple[int, ...]) -> Boxes:
    return tally("", (*map(phrases.wound, penalties[1:]), "Out"))


def _points(label: str, count: int) -> Boxes:
    """Returns a tally, in fives above `MOST_BOXES`."""
    if count <= MOST_BOXES:
        return tally(label, [""] * count)
    return tally(label, range(count, 0, -5))


def _tallies(rider: Rider, body: Body) -> Iterator[Boxes]:
    if rider.person.extras:
        yield _points("Extras", rider.person.extras)
    elif rider.aboard:
        yield health_tally(rider.penalties[body.hurt :])
    yield _points("Willpower", body.willpower)
    yield _points("Motes", body.motes)


def people(setting: Setting, car: Car, say: Phrasebook) -> list[Aboard]:
    found = []
    for place, (rider, body) in enumerate(zip(setting.riders[car.id], car.people, strict=True)):
        lines = [say.words("aboard", rider=rider, is_driver=not place)]
        lines += [say.words("charm", charm=charm) for charm in rider.charms.values()]
        dice = rider.job_pool + rider.numbers(0) if place else rider.drive
        person = None if rider.person is UNNAMED else rider.person
        found.append(Aboard(person, rider.seat_name, str(dice), tuple(lines), tuple(_tallies(rider, body))))
    return found
