"""The round and its endings as the tracker prints them: every step that this kit's rules have, in the order played."""

from collections.abc import Iterator

from kitgen.pieces.blocks import Block, Columns, Heading, Steps, Text
from kitgen.pieces.words import Words, bold, counted, joined
from kitgen.systems.sla.printing.phrases import modifier
from kitgen.systems.sla.rules.bail_out import BAIL_OUT
from kitgen.systems.sla.rules.setting import Setting


def has_crews(setting: Setting) -> bool:
    return bool(setting.rules.seats) and (setting.has_passengers or not setting.on_foot)


def has_helpers(setting: Setting) -> bool:
    return setting.on_foot and "convoy" in setting.options and bool(setting.rules.foot.help_bonus)


def _move(setting: Setting) -> Words:
    rules = setting.rules
    unless = ", unless the band closed last round" if rules.gainer_picks_fork else ""
    fork = "" if setting.after_bailing_out else f" The quarry picks at a fork{unless}."
    road = "The stretch names the skill." if setting.on_foot else "The road sets the speed."
    return bold("Move"), f" one stretch, and read any card.{fork} {road}"


def other_choices(setting: Setting) -> list[str]:
    """What is declared along with an approach or a way."""
    choices = {
        "jobs": has_crews(setting),
        "help": has_helpers(setting),
        "blocks": "convoy" in setting.options,
        "height": "altitude" in setting.options,
        "aim": "weapons" in setting.options,
    }
    return [choice for choice, is_open in choices.items() if is_open]


def _declare(setting: Setting) -> Words:
    ramming = [] if setting.on_foot else ["any ram"]
    others = joined([*other_choices(setting), *ramming])
    also = f" Also {others}." if others else ""
    return bold("Declare,"), f" quarry first: an approach or, at a card, a way.{also}"


def control_causes(setting: Setting) -> list[str]:
    rules = setting.rules
    causes = [f"on entering {name} speed" for name, row in rules.speeds.items() if row.test_on_entering]
    causes.append(f"on rising {counted(rules.speeding_up.bands, 'speed')}")
    if "weapons" in setting.options:
        causes.append("if shaken")
    return causes


def _control(setting: Setting) -> Words:
    rules = setting.rules
    causes = control_causes(setting)
    failure = modifier(-rules.speeding_up.penalty)
    return (
        bold("Control test"),
        f" ({rules.skills['drive']}) after round 1, {joined(causes, 'or')}.",
        f" Fail: {failure} this round. Fumble: a glancing hit too.",
    )


def _roll(setting: Setting) -> Words:
    who = "."
    if has_helpers(setting):
        bonus = modifier(setting.rules.foot.help_bonus or 0)
        who = f": helpers first. A helper cannot gain, and a pass gives a friend {bonus}."
    elif has_crews(setting):
        who = f": passengers, then {'runners' if setting.on_foot else 'drivers'}."
    crash = f"a {setting.rules.foot.fall} fall" if setting.on_foot else "a head-on hit"
    repairs = ", then repairs" if has_crews(setting) else ""
    worse = "doubled" if "double-damage" in setting.options else "the worse of two throws"
    return bold("Roll"), f"{who} Then damage{repairs}. A fumble at a card is {crash}, {worse}."


def _shift(setting: Setting) -> Words:
    ram = "" if setting.on_foot else " A winner who declared a ram, at Engaged, swaps it for a glancing hit each."
    extra = ", plus any from twists and jobs" if setting.rules.twists else ""
    return (
        bold("Shift"),
        " by the winner’s approach. Critical beats Special beats a pass, then the higher roll wins.",
        f" Two failures hold.{ram} ",
        bold("At a card,"),
        f" the better result (gain, hold, lose) moves one band its way{extra}.",
    )


def round_steps(setting: Setting) -> Iterator[Words]:
    options = setting.options
    yield _move(setting)
    yield _declare(setting)
    if not setting.on_foot:
        yield _control(setting)
    yield _roll(setting)
    if "convoy" in options:
        yield bold("Block,"), " on a clear stretch: an escort that beats its pursuer wins for the quarry."
    yield _shift(setting)
    yield from closing_steps(setting)


def closing_steps(setting: Setting) -> Iterator[Words]:
    """What the expansions add after the shift."""
    options = setting.options
    if "altitude" in options:
        yield bold("Fall,"), f" if aloft and {setting.rules.altitude.falls_at}, or after a fumble at a card."
    if "weapons" in options:
        yield bold("Shoot,"), " after a card too. Tonight’s conditions do not apply to shots."
    if "heat" in options:
        yield bold("Heat"), " rises for a crash, for gunfire and for a crowd in danger."


def _endings(setting: Setting) -> Iterator[Block]:
    options = setting.options
    out = "at 0 hit points" if setting.on_foot else "at 0 Hull"
    if "convoy" in options or "heat" in options:  # The law's vehicles pursue too.
        wrecked = "out of the chase. If it is the quarry, it is caught."
        lost = " past Far: that pursuer is out. With none left, the quarry gets away."
    else:
        wrecked = "that side loses. If both, the quarry is caught."
        lost = " when the band moves past Far."
    yield Text((bold("Down" if setting.on_foot else "Wrecked"), f" {out}: {wrecked}"))
    yield Text((bold("Caught"), " by an Aggressive win at Engaged."))
    yield Text((bold("Lost"), lost))
    yield Text((bold("At an exit"), " the quarry gets away, unless Engaged: then it is run down, even after a card."))
    if BAIL_OUT in options:
        yield Text((bold("Wrecked or run down,"), " the quarry bails out: go to the mat for that."))
    if setting.rules.people and any(occupants.health for occupants in setting.occupants.values()):
        takeover = modifier(-setting.rules.people.takeover_penalty)
        yield Text((bold("Driver down:"), f" a passenger takes over, at {takeover} for a round. With none, Wrecked."))
    sheltered = counted(setting.rules.sheltered_stretches, "round")
    early = "" if setting.after_bailing_out else f", or in the first {sheltered}"
    yield Text(f"Nobody is caught or lost at a card{early}.", "note")


def rules_panel(setting: Setting) -> Columns:
    steps = (Heading("Each round"), Steps(tuple(round_steps(setting))))
    return Columns((steps, (Heading("How the chase ends"), *_endings(setting))), (1.7, 1))
