"""The rest of a story whose hook the GM has written. It claims nothing that the hook could contradict."""

from kitgen.generate.story import STOCK_CRASH, STOCK_MANNER, Facts
from kitgen.generate.story_places import place_in_prose
from kitgen.generate.story_vehicles import verb_for
from kitgen.pieces.words import joined
from kitgen.rules.person import Person
from kitgen.rules.story import Aftermath, Story


def stock_story(facts: Facts, opponent: Person, hook: str) -> Story:
    name = opponent.name
    exits = joined(map(place_in_prose, facts.exits), "or")
    verb = "runs" if facts.on_foot else verb_for(facts.opponents_vehicle)
    if facts.players == "pursuer":
        wants = f"{name} wants to reach {exits}, with nobody following."
        caught = f"{name} has one thing left to trade, and starts talking before anyone asks."
        escaped = f"{name} has seen their faces, and now has a night in which to use that."
    else:
        wants = f"{name} wants them stopped short of {exits}."
        caught = f"{name} makes a call, listens, and offers them one way to walk away from this."
        escaped = f"They are clear for tonight. {name} has their description, and starts asking around."
    place = facts.vias[0] if facts.vias else facts.title
    return Story(
        title=f"The {place.removeprefix('The ')} Run",
        hook=hook,
        quarry=opponent,
        wants=wants,
        drives=STOCK_MANNER[opponent.style].format(name=name, drives=verb),
        stamp="",
        aftermath=Aftermath(
            caught=caught,
            escaped=escaped,
            wrecked="A crowd gathers before the dust is down. Somebody in it saw everything, and will sell it.",
            crashed=STOCK_CRASH,
        ),
    )
