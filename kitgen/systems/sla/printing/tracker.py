"""The band tracker."""

from kitgen.pieces.blocks import Accent, Block, Columns, Heading, Marker, Markers, Space, Text, Track
from kitgen.pieces.faces import Sheet
from kitgen.pieces.words import bold
from kitgen.rules.values import SideName
from kitgen.systems.sla.printing.phrases import condition_rows, crash_range, modifier
from kitgen.systems.sla.printing.round_words import rules_panel
from kitgen.systems.sla.printing.vehicle_cards import drop_note, hull_boxes
from kitgen.systems.sla.rules.setting import Setting
from kitgen.systems.sla.rules.state import Car, State
from kitgen.systems.sla.rules.terms import BANDS, LOST, PRESSING, WRECKED
from kitgen.systems.sla.rules.vehicle_stats import VehicleStats

BAND_NOTES = (
    "Side by side. An Aggressive win here forces the stop.",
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
    neutral = f"{modifier(setting.rules.neutral_bonus)}, win: hold"
    spaces = Space("Aggressive", "win: closer"), Space("Neutral", neutral), Space("Evasive", "win: farther")
    if not setting.rules.floor_it_bonus:
        return spaces
    cost = f"{setting.rules.foot.fall} fall" if setting.on_foot else "glancing hit"
    return *spaces, Space(setting.floor_it, f"{modifier(setting.rules.floor_it_bonus)}, {cost}")


def speed_spaces(setting: Setting, start: int | None, machine: VehicleStats | None = None) -> tuple[Space, ...]:
    spaces = []
    for row, name in enumerate(setting.rules.speeds):
        if machine and row not in machine.speeds:
            spaces.append(Space(name, "Disadvantage", "barred"))
        else:
            spaces.append(Space(name, crash_range(setting.speeds[row]), "start" if row == start else ""))
    return tuple(spaces)


def _condition_spaces(machine: VehicleStats, hull: int, setting: Setting) -> tuple[Space, ...]:
    start = setting.condition_names[machine.condition[hull]]
    spaces = [
        Space(
            start if start in names else names[-1],
            f"roll {max(1, machine.drive - penalty)}%",
            "start" if start in names else "",
        )
        for names, penalty in condition_rows(setting.rules)
    ]
    return (*spaces, Space(WRECKED, "out", "end"))


def _approach_heading(setting: Setting, side: SideName) -> str:
    counts_as = f". {setting.floor_it} counts as {PRESSING[side].title()}"
    return "Approach" + (counts_as if setting.rules.floor_it_bonus else "")


def _side(car: Car, role: str, accent: SideName, setting: Setting, speed: int | None) -> tuple[Block, ...]:
    machine = setting.stats[car.id]
    head = (
        Text((bold(f"{role}: {setting.actors[car.id].name}"),), "story"),
        Heading(_approach_heading(setting, accent), accent),
        Track(approach_spaces(setting), 15, grow=1),
    )
    if setting.on_foot:
        return head
    rolled = machine.drive_name if machine.skilled else setting.rules.skills["drive"]
    return (
        *head,
        Heading("Speed, and its glancing / head-on dice", accent),
        Track(speed_spaces(setting, speed, machine), 15, grow=1, accent=accent),
        Heading(f"Condition, and what to roll for {rolled}", accent),
        Track(_condition_spaces(machine, car.hull, setting), 15, grow=1, accent=accent),
    )


def _damage(car: Car, setting: Setting, accent: Accent) -> tuple[Block, ...]:
    machine = setting.stats[car.id]
    if machine.on_foot:
        return Heading("Hit points", accent), hull_boxes(machine, 8, 10, accent, car.hull)
    return (
        Heading(f"Hull {machine.vehicle.hull}, armour {machine.vehicle.armour}", accent),
        hull_boxes(machine, 6, max(20, machine.vehicle.hull // 10), accent, car.hull),
        Text(drop_note(machine), "note"),
    )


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
        Track(band_spaces(pursuer.band), 24, grow=2.5),
        Columns(
            (
                _side(pursuer, "Pursuer", "pursuer", setting, speed),
                _side(quarry, "Quarry", "quarry", setting, speed),
            )
        ),
        Columns((_damage(pursuer, setting, "pursuer"), _damage(quarry, setting, "quarry"))),
        rules_panel(setting),
        Markers(markers),
    )
    return Sheet("Band tracker", "SLA Industries BRP" + " · on foot" * setting.on_foot, blocks)
