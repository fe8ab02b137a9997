"""What the expansions add to one vehicle's dashboard."""

from collections.abc import Iterator

from kitgen.pieces.blocks import Block, Heading, Table, Text
from kitgen.pieces.words import GLUE, TICK, Words, bold, heavy, run_on
from kitgen.rules.cast import Entrant
from kitgen.systems.sla.printing.phrases import modifier
from kitgen.systems.sla.rules.expansions.altitude import ceiling
from kitgen.systems.sla.rules.expansions.weapons import Weapons
from kitgen.systems.sla.rules.setting import Setting
from kitgen.systems.sla.rules.tables import share_text
from kitgen.systems.sla.rules.terms import AIMS, BANDS, LOST
from kitgen.systems.sla.rules.tiers import thresholds
from kitgen.systems.sla.rules.vehicle import SlaVehicle


def _guns(setting: Setting, entrant: Entrant[SlaVehicle]) -> Iterator[Block]:
    """The weapon that the rules pick at each band, and the finished target for each aim."""
    rules = setting.rules
    fire = rules.fire
    stats = setting.stats[entrant.actor.id]
    rows: list[tuple[Words, ...]] = []
    for band in range(LOST):
        if shot := Weapons(setting).best_shot(stats, band, entrant.role == "pursuer"):
            marks = (thresholds(stats.shoot + shot.modifier + fire.aims[aim], rules.tiers) for aim in AIMS)
            targets = ((heavy(str(each.success)), f" (Crit {each.critical})") for each in marks)
            rows.append(((bold(BANDS[band]),), f"{shot.name}, {shot.weapon.damage}", *targets))
    yield Heading("One shot a round: roll at or under")
    yield Table(("Band", "Weapon", *(f"At the {aim}" for aim in AIMS)), tuple(rows), "llccc")
    notes: tuple[Words, ...] = (
        "A Critical ignores armour.",
        (bold("Drive:"), f" {share_text(fire.drive_damage)} damage, and they are hobbled."),
        (bold("Occupants"), f" of an Open vehicle: {modifier(fire.open_occupants_bonus)}, and no armour."),
        (TICK, bold(f"{GLUE}Shaken"), " by a hit past armour: no shot next round."),
        (TICK, bold(f"{GLUE}Hobbled:"), f" dial {modifier(-fire.hobbled_penalty)}."),
    )
    yield Text(run_on(notes))


def _height(setting: Setting, entrant: Entrant[SlaVehicle]) -> Words:
    altitude = setting.rules.altitude
    highest = ceiling(setting.stats[entrant.actor.id])
    if not highest:
        return ""
    return (
        bold(f"Ceiling: {list(altitude.strata)[highest]}."),
        f" Climb {modifier(-altitude.climb_penalty)}, dive {modifier(altitude.dive_bonus)},"
        f" and {modifier(altitude.height_bonus)} while higher than your rival.",
    )


def _convoy(setting: Setting, entrant: Entrant[SlaVehicle]) -> Words:
    convoy = setting.rules.convoy
    if entrant.role == "quarry":
        return bold("Boxed in"), f" by {convoy.box_in} pursuers at Engaged, you have Disadvantage."
    if entrant.role == "pursuer":
        return ""
    knock = "fall" if setting.on_foot else "take a glancing hit"
    return (
        bold("Block"),
        f" a pursuer at {convoy.block_reach} or nearer. If it beats you with a Special or better, you {knock}."
        " Fail at a card, and you cannot block next round.",
    )


def option_blocks(setting: Setting, entrant: Entrant[SlaVehicle]) -> Iterator[Block]:
    options = setting.options
    height = _height(setting, entrant) if "altitude" in options else ""
    yield Text(run_on((height, _convoy(setting, entrant) if "convoy" in options else "")))
    if "weapons" in options:
        yield from _guns(setting, entrant)
