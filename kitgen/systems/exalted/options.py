"""The changes to the Exalted rules that a GM can ask for."""

from kitgen.systems.protocol import Option

OPTIONS = (Option("skid", "A driver’s first botch costs Lead and Speed instead of the chase", on_foot=False),)
