"""The benchmark's deck in protograf, with the fields of an obstacle card. Usage: peer_deck.py CARDS.csv"""

import sys

from protograf import Card, Create, Data, Deck, Save, T, circle, rectangle, text

WRAPPED = {"x": 0.4, "width": 5.5, "wrap": True, "align": "left", "font_size": 8}

source = sys.argv.pop()  # protograf reads the command line too.
Create(filename="peer.pdf", paper="A4", margin=0.9)
Data(filename=source)
Deck(width=6.35, height=8.89, grid_marks=True)
Card(
    "all",
    text(text=T("{{severity}} {{kind}}"), x=0.4, y=0.7, font_size=7, align="left"),
    text(text=T("{{name}}"), x=0.4, y=1.3, font_size=12, align="left"),
    text(text=T("{{text}}"), y=1.6, height=2, **WRAPPED),
    rectangle(x=0.4, y=3.6, width=5.5, height=0.9),
    text(text=T("{{bold}}"), x=0.6, y=4.1, font_size=8, align="left"),
    rectangle(x=0.4, y=4.7, width=5.5, height=0.9),
    text(text=T("{{careful}}"), x=0.6, y=5.2, font_size=8, align="left"),
    text(text=T("Advantage {{helps}}. Disadvantage {{hinders}}. Passenger {{passenger}}"), y=5.8, height=2, **WRAPPED),
    circle(cx=5.6, cy=8.2, radius=0.3),
)
Save()
