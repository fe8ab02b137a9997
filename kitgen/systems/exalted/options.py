"""The changes to the Exalted rules that a GM can ask for."""

from kitgen.systems.protocol import Option

OPTIONS = (
    Option("skid", "A driver’s first botch costs Lead and Speed instead of the chase", on_foot=False),
    Option("margin", "A card moves the Lead less, and the winning margin is added", on_foot=False),
    Option("convoy", "Several Predators, each with its own Lead, and escorts for the Prey", convoy=True, on_foot=False),
)
