"""A place's name as it reads in a sentence."""

COMMON_NOUNS = """\
academy adit aerial airport airstrip annexe arcade arch archive area atrium bakery bank bar barbecue barber barn
barracks barrier base bay beacon beds beehives belt beltway berth bike billboard boardroom boat bomber bookshop booth
border boutique bowl-a-rama box brazier bridge building bulkhead bunker bunkhouse bus bust cab cache cactus café cage
cairn camera camp campfire campsite cannon canteen car carpet cart casino catcher cathedral catwalk cellar cemetery
centre chain chapel chimes church chute cistern cleaner clinic cloakroom clock club coach coastguard colonnade column
container conveyor convoy cookhouse corner cornfield counter courthouse cradle crematorium crowd crèche culvert
cupboard deli den depot desk dish dock docks dome door dovecote drain drive-in drive-thru drop drums dumpsters dunes
effigy entrance exchange face factory farm fence fires flagpole flame flat floodlight florist footbridge fort fountain
freezer freight gallery gantry garage garden gate gatehouse generator goods grate grave graveyard greenhouse grove
gunship gym hall halt hangar harbour hatch heap helipad hideout hoist hole home hopper hospital hotel house housing
hub hut interstate jeweller keeper kiln kitchen ladder lamp larder laundrette library lift light lighthouse limits
limo line link lobby locker loft lofts lookout lorry lounge machine mall marker market mast megachurch megamall
memorial menders message metro midden mine monastery morgue motel mouth multi-storey multiplex museum nest newsstand
nursery oaks obelisk observatory office orbital organ outfall outhouse outpost panels parlour patch paternoster path
pawnshop pen pens perch phone pickup pier pile pine pipe pit pitch plane platform plaza pool port post pottery press
prison puller pump pumps pylon quarantine quarry rack ramp ranger rank ring roadworks room run safe safehouse salon
saloon sandpit school scooter screen sculpture sector shack shaft shed sheds shop showers shredder shrine sign silos
site skull skylight sorters spa spaceport spire spring spur stack stadium stage stairs stall stand station statue
steps stop store storm strongroom table tables tank taverna taxi temple tents terminal terminus terrace toll totem
tower train tram trap tree tribunal tripwire truck tub tunnel turnpike turnstile underpass units vault viewpoint
vineyard walk wall wallow warehouse wash weathervane weigh weighbridge well wheel windmill window windsock woods works
yard yards zone"""
"""A name that ends in one of these describes its place, and takes "the". Any other is read as a proper name."""
TAKES_THE = frozenset(COMMON_NOUNS.split())
ROADS_WITH_THE = frozenset({"ring", "toll", "airport", "county", "convoy", "ferry", "inland", "refinery", "spaceport"})
DESCRIPTIONS = frozenset({
    "breaker’s yard", "busker’s pitch", "censor’s office", "clerks’ gate", "food court", "founder’s bust",
    "founder’s statue", "garment district", "ghost town", "lorry park", "mini golf", "ninth precinct", "priest’s house",
    "ranger’s truck", "recycling point", "retail park", "theatre quarter", "audit quarter", "platinum quarter",
    "park and ride", "private drive", "airport interchange", "valley cloverleaf",
})  # fmt: skip
"""These take "the" although their last word, or an apostrophe, says otherwise."""
PROPER_NAMES = frozenset({"city hall", "union station", "audit house", "rag fair", "old exchange", "lost patrol"})


def place_in_prose(name: str) -> str:
    """
    >>> [place_in_prose(name) for name in ("The Stacks", "Chop Shop", "Noodle Row", "Vex’s Garage")]
    ['the Stacks', 'the Chop Shop', 'Noodle Row', 'Vex’s Garage']
    """
    first, _, rest = name.partition(" ")
    if first.casefold() in ("the", "a", "an") and rest:
        return f"{first.lower()} {rest}"
    return f"the {name}" if _takes_the(name.casefold()) else name


def _takes_the(name: str) -> bool:
    words = name.split()
    if name in DESCRIPTIONS:
        return True
    if name in PROPER_NAMES or words[0] in ("st", "st.", "my", "our", "your", "their", "his", "her"):
        return False
    if "’" in name or "'" in name:
        return False
    if words[-1] == "road":
        return words[0] in ROADS_WITH_THE
    # In "Hall of Records", the noun that matters comes before "of".
    head = name.partition(" of ")[0].split()[-1]
    return head in TAKES_THE
