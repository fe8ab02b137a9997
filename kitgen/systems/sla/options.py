"""The changes to the SLA rules that a GM can ask for."""

from kitgen.systems.protocol import Option

OPTIONS = (
    Option("driver-skill", "Even unrated drivers roll a Drive skill, adjusted by Handling", on_foot=False),
    Option("surge", "A Special or Critical win shifts two bands"),
    Option("double-damage", "A fumble doubles collision damage, instead of rolling it twice"),
    Option("convoy", "Several vehicles or runners a side: escorts block, and pursuers box in", convoy=True),
    Option("weapons", "Mounted and hand-held fire, by band and arc", on_foot=False),
    Option("altitude", "Flyers climb over obstacles, and meet others", deals="air", on_foot=False),
    Option("heat", "Crashes, gunfire and endangered crowds bring the law", on_foot=False),
    Option("bail-out", "A quarry that is wrecked or run down carries on afoot", on_foot=False, getaway=True),
)
