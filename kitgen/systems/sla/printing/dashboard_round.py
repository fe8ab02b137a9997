"""The round as a players' dashboard has it: the tracker's steps in fewer words, and the rarer rules set apart."""

from collections.abc import Iterator

from kitgen.pieces.blocks import Block, Heading, Steps, Text
from kitgen.pieces.mat_blocks import Aside, Readout, Readouts
from kitgen.pieces.words import Words, bold, counted, joined, run_on
from kitgen.rules.cast import Entrant
from kitgen.systems.sla.printing.phrases import modifier
from kitgen.systems.sla.printing.round_words import closing_steps, control_causes, has_crews, has_helpers, other_choices
from kitgen.systems.sla.rules.setting import Setting
from kitgen.systems.sla.rules.vehicle import SlaVehicle

STEPS_SCALE = 1.08
"""The steps are read every round, so they are the largest words on the mat."""


def _approaches(setting: Setting, entrant: Entrant[SlaVehicle]) -> Block:
    if entrant.role == "escort":
        return Text((bold("An escort"), " declares no approach, and rolls as Neutral."))
    rules = setting.rules
    readouts = [
        Readout("Aggressive", "±0%", "Win: closer"),
        Readout("Neutral", modifier(rules.neutral_bonus), "Win: hold"),
        Readout("Evasive", "±0%", "Win: farther"),
    ]
    if rules.floor_it_bonus:
        won = "closer" if entrant.actor.side == "pursuer" else "farther"
        readouts.append(Readout(setting.floor_it, modifier(rules.floor_it_bonus), f"Win: {won}"))
    return Readouts(tuple(readouts), choice=True)


def _move(setting: Setting) -> Words:
    unless = ", unless the band just closed" if setting.rules.gainer_picks_fork else ""
    return bold("Move"), f" one stretch, and read any card. The quarry picks a fork{unless}."


def _declare(setting: Setting) -> Words:
    declared = joined([*other_choices(setting), "a way through the card"])
    return bold("Declare,"), f" quarry first: {declared}. With no card, an approach:"


def _control(setting: Setting) -> Words:
    failure = modifier(-setting.rules.speeding_up.penalty)
    causes = joined(control_causes(setting), "or")
    return bold("Control test"), f" after round 1, {causes}. Fail: {failure}. Fumble: a glancing hit too."


def _roll(setting: Setting) -> Words:
    if has_helpers(setting):
        bonus = modifier(setting.rules.foot.help_bonus or 0)
        return bold("Roll,"), f" helpers first: they cannot gain, and a pass gives a friend {bonus}. Then damage."
    if has_crews(setting):
        return bold("Roll,"), " crew first. Then damage, then repairs."
    return bold("Roll,"), " then take any damage."


def _cost_of_speed(setting: Setting) -> Words:
    if not setting.rules.floor_it_bonus:
        return ""
    return bold(setting.floor_it), f" is always a {'fall' if setting.on_foot else 'glancing hit'}."


def _later_steps(setting: Setting) -> Iterator[Words]:
    if not setting.on_foot:
        yield _control(setting)
    yield run_on((_roll(setting), _cost_of_speed(setting)))
    if "convoy" in setting.options:
        yield bold("Block,"), " with no card: an escort that beats its pursuer wins for the quarry."
    surge = " (two on a Special or Critical)" if "surge" in setting.options else ""
    extra = ", plus twists and jobs" if setting.rules.twists else ""
    yield (
        bold("Shift"),
        f" a band for the winner{surge}: Critical, Special, then the higher pass. Two fails hold. ",
        bold("At a card,"),
        f" one band for the better result (gain, hold, lose){extra}.",
    )
    yield from closing_steps(setting)


def the_round(setting: Setting, entrant: Entrant[SlaVehicle]) -> tuple[Block, ...]:
    first = (_move(setting), _declare(setting))
    later = Steps(tuple(_later_steps(setting)), first=len(first) + 1, scale=STEPS_SCALE)
    return Heading("Each round"), Steps(first, scale=STEPS_SCALE), _approaches(setting, entrant), later


def rarer_rules(setting: Setting, entrant: Entrant[SlaVehicle]) -> Iterator[Aside]:
    rules = setting.rules
    edge = ("Two tens dice: keep the lower. ", bold("Disadvantage:"), " the higher. Any of each: neither.")
    yield Aside("dice-multiple", "Advantage", edge)
    crash = f"A {rules.foot.fall} fall" if setting.on_foot else "A head-on hit"
    worse = "doubled" if "double-damage" in setting.options else "the worse of two throws"
    yield Aside("alert", "Fumble at a card", f"{crash}, {worse}.")
    if not setting.on_foot:
        ram = f"Declare, with no card. Win: no shift, but a glancing hit each, +{rules.ram_per_size} a size if smaller."
        yield Aside("car-emergency", "Ram, at Engaged", ram)
    if entrant.role != "escort":
        rounds = rules.sheltered_stretches
        early = f", or in the first {counted(rounds, 'round')}" if rounds else ""
        yield Aside(
            "flag-checkered", "Caught or lost", f"Closing from Engaged, or passing Far. Never at a card{early}."
        )
