"""Weapon cards and law response cards."""

from kitgen.art.illustrations import Scene, SideView, WeaponView
from kitgen.art.request import View
from kitgen.pieces.blocks import Block, Stats, Table, Text
from kitgen.pieces.faces import Back, Card, Deck
from kitgen.pieces.play_blocks import TwistStrip
from kitgen.pieces.words import Words, bold
from kitgen.systems.sla.printing.vehicle_cards import (
    GAME,
    hull_zones,
    side_view,
    speed_chips,
    vehicle_stats,
)
from kitgen.systems.sla.rules.expansions.heat import responses
from kitgen.systems.sla.rules.fire import fire_modifier
from kitgen.systems.sla.rules.tables import Response, SlaTables, Weapon, share_text
from kitgen.systems.sla.rules.terms import AIMS, BANDS, LOST
from kitgen.systems.sla.rules.units import modifier
from kitgen.systems.sla.rules.vehicle_stats import VehicleStats

CUT_OFF = "If the pursuers are blamed, each drops a band instead, as far as Far."
FOOTER = (GAME, "A kitgen expansion")
ARCS = {
    "hand-held": "Fires in any direction.",
    "turret": "Fires in any direction.",
    "front": "Fires ahead, or at Engaged.",
    "rear": "Fires behind, or at Engaged.",
}


def _weapon_card(name: str, weapon: Weapon, rules: SlaTables) -> Card:
    fire = rules.fire
    rows: list[tuple[Words, ...]] = []
    for band in range(LOST):
        base = fire_modifier(weapon, band, rules)
        rows.append((BANDS[band], *("–" if base is None else (bold(modifier(base + fire.aims[aim])),) for aim in AIMS)))
    blocks = (
        Text(weapon.text, "story"),
        Stats(((str(weapon.damage), "Damage"), (weapon.reach, "Reach"))),
        Table(("Skill, to hit", *AIMS), tuple(rows), "lccc"),
        Text((bold("Arc"), f" {ARCS[weapon.mount]}")),
        Text(
            (
                bold("Drive"),
                f" {share_text(fire.drive_damage)} damage; hobbled, {modifier(-fire.hobbled_penalty)} Handling.",
            ),
            close=True,
        ),
        Text((bold("Occupants"), f" If Open: {modifier(fire.open_occupants_bonus)}, and no armour."), close=True),
        Text((bold("Past armour"), " Next round the target makes a control test, and cannot fire."), close=True),
    )
    kicker = "Hand-held weapon" if weapon.mount == "hand-held" else f"Mounted weapon · {weapon.mount}"
    return Card(
        name,
        kicker,
        "extra",
        weapon.icon,
        blocks,
        Back("Weapon", GAME, "crosshairs", "extra"),
        FOOTER,
        kind="weapon",
        art=WeaponView(weapon.icon, weapon.mount),
    )


def weapon_deck(rules: SlaTables) -> Deck:
    return Deck("Weapons", tuple(_weapon_card(name, weapon, rules) for name, weapon in rules.weapons.items()))


def response_effect(response: Response, blame: bool | None) -> str:
    """With `blame`, the law may be after either side."""
    hunted = "blamed side" if blame else "quarry"
    effects = []
    if response.penalty:
        effects.append(f"The {hunted}’s tests are at {modifier(-response.penalty)}.")
    if response.exit_band != BANDS[0]:
        whom = "a blamed quarry" if blame else "the quarry"
        effects.append(f"At an exit, a pursuer at {response.exit_band} or nearer runs {whom} down.")
    if response.joins:
        effects.append(f"It joins at {response.band} as a pursuer with its own band.")
        if blame:
            effects.append(CUT_OFF)
    return " ".join(effects) or "No effect on the rules."


def response_art(name: str, response: Response, rules: SlaTables) -> Scene | SideView:
    if response.joins:
        return side_view(VehicleStats(response.joins, rules)).in_colours_of("pursuer")
    subject = "checkpoint" if response.exit_band != BANDS[0] else "searchlight"
    view = View("sla", "downtown", "warren", "street", weather="rain", seed=name, subject=subject, icon=response.icon)
    return Scene(view)


def _response_card(name: str, response: Response, rules: SlaTables) -> Card:
    blocks: list[Block] = [Text(response.text, "story")]
    vehicle = response.joins
    if vehicle:
        stats = VehicleStats(vehicle, rules)
        traits = ", ".join((vehicle.size, *vehicle.traits, *vehicle.weapons))
        blocks += [
            vehicle_stats(stats),
            speed_chips(stats),
            hull_zones(stats),
            Text((bold(f"Joins at {response.band}"), f" with a band of its own. {traits}.")),
        ]
        if rules.heat.blame:
            blocks.append(Text(CUT_OFF, "note"))
    if not vehicle or response.penalty or response.exit_band != BANDS[0]:
        effect = response_effect(response.model_copy(update={"joins": None}), rules.heat.blame)
        blocks.append(TwistStrip("alarm-light", "From now on", "", effect))
    if not vehicle:
        blocks.append(Text("Leave this face up by the heat track. It lasts until the chase ends.", "note"))
    return Card(
        title=name,
        kicker=f"Law response · heat {response.at}",
        accent="extra",
        icon=response.icon or "alarm-light",
        blocks=tuple(blocks),
        back=Back("The law", "Turn over at heat", "alarm-light", "extra", str(response.at)),
        footer=FOOTER,
        number=str(response.at),
        kind="response",
        art=response_art(name, response, rules),
    )


def response_deck(rules: SlaTables) -> Deck:
    return Deck("Law responses", tuple(_response_card(name, response, rules) for name, response in responses(rules)))
