"""The band tracker."""

from kitgen.pieces.blocks import Accent, Block, Columns, Heading, Marker, Markers, Space, Steps, Text, Track
from kitgen.pieces.faces import Sheet
from kitgen.pieces.words import RULING, Words, bold, counted
from kitgen.systems.sla.printing.phrases import condition_rows, crash_range, modifier
from kitgen.systems.sla.printing.vehicle_cards import drop_note, hull_boxes
from kitgen.systems.sla.rules.setting import Setting
from kitgen.systems.sla.rules.state import Car, State
from kitgen.systems.sla.rules.terms import BANDS, LOST, WRECKED
from kitgen.systems.sla.rules.vehicle_stats import VehicleStats

BAND_NOTES = (
    f"Side by side. An Aggressive win here forces the stop.{RULING}",
    "In plain sight, a few lengths back.",
    "A glimpse at each corner.",
    "The quarry is gone.",
)


def band_spaces(start: int, notes: bool = True) -> tuple[Space, ...]:
    return tuple(
        Space(name, BAND_NOTES[band] if notes else "", "start" if band == start else "end" if band == LOST else "")
        for band, name in enumerate(BANDS)
    )


def approach_spaces(setting: Setting) -> tuple[Space, ...]:
    neutral = f"{modifier(setting.rules.neutral_bonus)}, win: hold{RULING}"
    return Space("Aggressive", "win: closer"), Space("Neutral", neutral), Space("Evasive", "win: farther")


def speed_spaces(setting: Setting, start: int | None, machine: VehicleStats | None = None) -> tuple[Space, ...]:
    spaces = []
    for row, name in enumerate(setting.rules.speeds):
        if machine and row not in machine.speeds:
            spaces.append(Space(name, "Disadvantage", "barred"))
        else:
            spaces.append(Space(name, crash_range(setting.speeds[row]), "start" if row == start else ""))
    return tuple(spaces)


def _condition_spaces(machine: VehicleStats, setting: Setting) -> tuple[Space, ...]:
    start = setting.condition_names[machine.start_condition]
    spaces = [
        Space(
            start if start in names else names[-1],
            f"roll {max(1, machine.drive - penalty)}%",
            "start" if start in names else "",
        )
        for names, penalty in condition_rows(setting.rules)
    ]
    return (*spaces, Space(WRECKED, "out", "end"))


def _side(car: Car, role: str, accent: Accent, setting: Setting, speed: int | None) -> tuple[Block, ...]:
    machine = setting.stats[car.id]
    head = (
        Text((bold(f"{role}: {setting.actors[car.id].name}"),), "story"),
        Heading("Approach", accent),
        Track(approach_spaces(setting), 18, grow=1),
    )
    if setting.on_foot:
        return head
    return (
        *head,
        Heading("Speed, and its glancing / head-on dice", accent),
        Track(speed_spaces(setting, speed, machine), 18, grow=1, accent=accent),
        Heading("Condition", accent),
        Track(_condition_spaces(machine, setting), 18, grow=1, accent=accent),
    )


def _damage(machine: VehicleStats, accent: Accent) -> tuple[Block, ...]:
    if machine.on_foot:
        return Heading("Hit points", accent), hull_boxes(machine, 8, 10, accent)
    return (
        Heading(f"Hull {machine.vehicle.hull}, armour {machine.vehicle.armour}", accent),
        hull_boxes(machine, 6, max(20, machine.vehicle.hull // 10), accent),
        Text(drop_note(machine), "note"),
    )


def round_steps(setting: Setting) -> tuple[Words, ...]:
    rules = setting.rules
    tested = " or ".join(name for name, row in rules.speeds.items() if row.test_on_entering)
    rise = f"entering {tested}, or " * bool(tested) + f"rising {counted(rules.speeding_up.bands, 'band')}"
    speed = (
        "The road names the skill to test." if setting.on_foot else f"The road sets the speed. Test control on {rise}."
    )
    obstacle = "Read its card. Each side picks a way and rolls. Net the shifts, one band at most. The round ends."
    return (
        (bold("Move"), f" one stretch; the quarry picks at a fork. {speed}{RULING}"),
        (bold("Obstacle?"), f" {obstacle}{RULING}"),
        (bold("Declare"), f" approaches, the quarry first.{RULING}"),
        (bold("Roll."), " The higher successful tier wins, then the higher roll. If both fail, the band holds."),
        (bold("Shift"), " the band as the winner’s approach says."),
    )


def endings(setting: Setting) -> tuple[Block, ...]:
    out = "at 0 hit points" if setting.on_foot else "at 0 Hull"
    sheltered = counted(setting.rules.sheltered_stretches, "stretch", "stretches")
    if "convoy" in setting.options or "heat" in setting.options:  # The law's vehicles pursue too.
        wrecked = "that vehicle is out. A wrecked quarry is always caught."
        lost = " past Far: that pursuer is out. With none left, the quarry gets away."
    else:
        wrecked, lost = "that side loses. If both, the quarry is caught.", " when the band moves past Far."
    return (
        Text((bold("Down" if setting.on_foot else "Wrecked"), f" {out}: {wrecked}{RULING}")),
        Text((bold("Caught"), f" by an Aggressive win while at Engaged.{RULING}")),
        Text((bold("Lost"), lost)),
        Text((bold("At an exit"), f" the quarry gets away, unless the band is Engaged: then it is run down.{RULING}")),
        Text(f"Nobody is caught or lost at an obstacle, or in the first {sheltered}.{RULING}", "note"),
    )


def rules_panel(setting: Setting) -> Columns:
    steps = (Heading("Each round"), Steps(round_steps(setting)))
    return Columns((steps, (Heading("How the chase ends"), *endings(setting))), (1.15, 1))


def tracker(setting: Setting, opening: State, speed: int | None) -> Sheet:
    pursuer, quarry = opening.pursuers[0], opening.quarry
    kinds = [("Approach", "gesture-tap")]
    if not setting.on_foot:
        kinds += [("Speed", "speedometer"), ("Condition", "wrench")]
    sides: tuple[Accent, ...] = ("pursuer", "quarry")
    markers = (
        Marker("Band", "arrow-expand-horizontal", solid=True),
        Marker("Map", "map-marker"),
        *(Marker(label, icon, side, solid=side == "pursuer") for side in sides for label, icon in kinds),
    )
    blocks = (
        Heading("Range band"),
        Track(band_spaces(pursuer.band), 34, grow=2.5),
        Columns(
            (
                _side(pursuer, "Pursuer", "pursuer", setting, speed),
                _side(quarry, "Quarry", "quarry", setting, speed),
            )
        ),
        Columns((_damage(setting.stats[pursuer.id], "pursuer"), _damage(setting.stats[quarry.id], "quarry"))),
        rules_panel(setting),
        Markers(markers),
    )
    return Sheet("Band tracker", "SLA Industries BRP" + " · on foot" * setting.on_foot, blocks)
