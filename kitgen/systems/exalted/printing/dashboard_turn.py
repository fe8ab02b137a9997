"""The turn as a players' dashboard has it: the tracker's steps in fewer words, and the rarer rules set apart."""

from collections.abc import Iterator

from kitgen.pieces.blocks import Block, Heading, Steps
from kitgen.pieces.mat_blocks import Aside, Readout, Readouts
from kitgen.pieces.words import GLUE, TICK, Words, bold, counted
from kitgen.systems.exalted import phrases
from kitgen.systems.exalted.rules.setting import Setting
from kitgen.systems.exalted.rules.tables import ExaltedTables


def _choose(rules: ExaltedTables) -> Words:
    way = " bold or careful at an obstacle."
    if not rules.ease_off:
        return bold("Choose"), way
    cost = f"lose {phrases.lengths(rules.ease_off.lengths)} ({rules.ease_off.at_obstacle} at an obstacle, as careful)"
    return bold("Choose"), f"{way} Or ", bold("ease off"), f" anywhere: Danger 0, but {cost}. Your card counts."


def _before_the_roll(setting: Setting) -> Iterator[Words]:
    rules = setting.rules
    yield bold("Move"), " one stretch, and meet its obstacle."
    yield bold("Pick"), " a card in secret, from a full hand. Reveal."
    yield (
        bold("Speed"),
        " changes, win or lose. Cap a rise at Accel and Max. The bigger change stands, or on a tie the rise.",
    )
    if rules.crew:
        yield bold("Jobs"), " and shots: one roll a passenger." + " Then escorts block." * bool(setting.escorts)
    else:
        yield bold("Initiative"), " for anyone who shoots or acts."
    yield _choose(rules)
    yield (
        bold("Roll"),
        " your pool and your cards’ dice." + " Spend first: one Charm, and any of these." * bool(rules.crew),
    )


def _efforts(rules: ExaltedTables) -> Iterator[Readout]:
    if rules.dice.most_stunt:
        yield Readout("Stunt", phrases.signed_dice(rules.dice.most_stunt), "at most")
    if rules.crew:
        yield Readout("Willpower", "+1 success", "once a roll")
        yield Readout(counted(rules.crew.motes_a_die, "mote"), "+1 die", "if you have any")


def the_turn(setting: Setting) -> tuple[Block, ...]:
    before = tuple(_before_the_roll(setting))
    after = (
        (bold("Resolve."), " A card works if only its driver succeeds. Lost Lengths go your rival’s way."),
        (bold("Overspeed."), f" {phrases.overspeed(setting.rules)}"),
    )
    efforts = Readouts(tuple(_efforts(setting.rules)), choice=True)
    return Heading("Each turn"), Steps(before), efforts, Steps(after, first=len(before) + 1)


def dice_asides(setting: Setting) -> Iterator[Aside]:
    rules = setting.rules
    dice = rules.dice
    difficulty = phrases.speed_difficulty(rules)
    to_beat = f"Beat your rival (a tie fails), or reach {difficulty}, rounded up, if your card says so."
    yield Aside("dice-d10", "To succeed", to_beat)
    botch = "A 1, and fewer successes than the Danger"
    least = f" Roll at least the uneased Danger + {dice.above_danger} dice."
    words: Words = f"{botch}: a crash.{least}"
    if setting.skid:
        words = f"{botch}. {phrases.skid(rules)} Your second is a crash.{least} ", TICK, bold(f"{GLUE}Skid used.")
    yield Aside("alert", "Botch", words)
    rest = f"Roll what gets past soak, at least {dice.least_damage}: each {dice.success}+ is a level."
    yield Aside("car-wrench", "Damage", f"{rest} It counts at once. A crash is Speed in dice, to all aboard too.")
