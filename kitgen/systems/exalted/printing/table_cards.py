"""Two cards of tables: the Gunner's guns, and the d10 table that picks the GM's manoeuvres."""

from collections.abc import Sequence

from kitgen.pieces.blocks import Block, Table, Text
from kitgen.pieces.faces import Back, Card
from kitgen.pieces.words import GLUE, Words, bold, signed
from kitgen.rules.values import SideName
from kitgen.systems.exalted import phrases
from kitgen.systems.exalted.driver_tables import Row
from kitgen.systems.exalted.rules.tables import SIDES, ExaltedTables


def gunfire_card(rules: ExaltedTables) -> Card:
    guns: tuple[tuple[Words, ...], ...] = tuple(
        ((bold(name),), signed(gun.accuracy), f"{gun.damage}L", str(gun.reach)) for name, gun in rules.guns.items()
    )
    blocks: tuple[Block, ...] = (
        Table(("Gun", "Dice", "Damage", "To Lead"), guns, "lccc"),
        *(
            Text((bold(f"{name.title()}, difficulty {phrases.target_difficulty(name, target)}."), f" {hit}"))
            for name, target in rules.gunfire.targets.items()
            if (hit := phrases.target_hit(name, target))
        ),
        Text(
            "Damage dice: the gun’s, plus successes over the difficulty, less soak"
            f" (at least {rules.dice.least_damage}). Each {rules.dice.success}+ is a level."
            f" With no gun named, use a {rules.gunfire.usual}.",
            "note",
        ),
    )
    back = Back("Seat", "Exalted Modern", "car-seat", "rules")
    roll = f"{phrases.pool_name('shoot', rules)}, before the Drive checks."
    return Card(
        "Gunfire", "For the Gunner", "rules", "pistol", blocks, back, ("Exalted Modern",), kind="seat", subtitle=roll
    )


def table_card(side: SideName, rows: Sequence[Row], rules: ExaltedTables) -> Card:
    """For the GM's hand."""

    def line(row: Row) -> tuple[Words, ...]:
        picks = ", ".join(f"{run} {name}".replace(" ", GLUE) for run, name in row.picks)
        return (bold(("Last " * row.last + phrases.leads(row.leads, rules)).replace(" ", GLUE)),), picks

    last = " On the last stretch, use a Last row if one fits." * any(row.last for row in rows)
    return Card(
        title=f"Running the {SIDES[side]}",
        kicker="For the GM",
        accent="rules",
        icon="dice-d10",
        blocks=(
            Table(("Lead", "d10"), tuple(map(line, rows)), "ll"),
            Text(f"Roll again if it is barred, or if all are, use the row above.{last}", "note"),
        ),
        back=Back("GM", "Exalted Modern", "dice-d10", "rules"),
        footer=("Exalted Modern",),
        kind="seat",
    )
