"""Seeds that a GM can remember and read out."""

from random import SystemRandom

FIRST = """acid amber ash black blue bone brass brick chrome cinder coal cold copper damp dark dead dim dusk dust fog
frost glass grey grim grit hot iron jade last late lead lone lost loud mud neon night oil old pale rain red rust salt
slate slick smog smoke soot sour steel storm tar tin wet wild wire zinc"""
SECOND = """adder axle badger bat bolt cat chain clutch crab crane crow dog drain eel ferret flare fox gate gear goat
gull hare hawk hound jackal kerb kite lamp lynx magpie mole moth mule newt owl pig pike piston ramp rat raven roach
rook shark shrike siren spark stoat toad tram viper wasp wheel wolf wren"""


def fresh_seed() -> str:
    """A new seed, such as ``ash-rat-41``."""
    random = SystemRandom()
    return f"{random.choice(FIRST.split())}-{random.choice(SECOND.split())}-{random.randint(10, 99)}"
