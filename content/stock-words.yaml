# The words that maps and stories fall back on, whatever the game.

# Plain names make up for any that a district lacks. A landmark has its icon. Another order gives other maps.
localities: [North End, South End, East Side, West Side, Old Quarter, The Fringes]
exits: [Ring Road, Old Road, The Boundary, Back Way, Far Gate, Open Road]
foot_exits: [Waiting Car, Side Gate, Service Tunnel, Back Lane, Into the Crowd, Far Fence]
landmarks: {Market: store, Fuel Stop: gas-station, Water Tower: water, Chapel: church, Depot: warehouse,
  Clinic: hospital-box, Radio Mast: radio-tower, Car Park: parking, Old Works: factory, Crossroads: sign-direction,
  Toll Gate: boom-gate, Diner: silverware-fork-knife, Hotel: bed, Substation: flash, Scrapyard: car-wrench,
  Monument: pillar, School: school, Bank: bank, Bus Stop: bus, Graveyard: grave-stone, Clock Tower: clock-outline,
  Corner Bar: glass-mug-variant, Post Office: email, Fire Station: fire-truck}
foot_landmarks: {Lobby: door-open, Loading Bay: truck, Fire Door: fire-extinguisher, Lift Shaft: elevator,
  Bin Store: trash-can, Kitchen: stove, Boiler Room: water-boiler, Landing: stairs, Water Tank: water,
  Aerial Mast: antenna, Skylight: window-closed-variant, Fuse Box: flash, Laundry: washing-machine, Ladder: ladder,
  Side Door: door, Vent Stack: fan, Kiosk: store, Lock-Up: garage, Porch: coach-lamp, Store Room: package-variant,
  Back Gate: gate, Camera Post: cctv, Workshop: wrench, Drainpipe: pipe}

# A name that ends in one of these describes its place, and takes "the". Any other is read as a proper name.
common_nouns: >-
  academy adit aerial airport airstrip annexe arcade arch archive area atrium bakery bank bar barbecue barber barn
  barracks barrier base bay beacon beds beehives belt beltway berth bike billboard boardroom boat bomber bookshop
  booth border boutique bowl-a-rama box brazier bridge building bulkhead bunker bunkhouse bus bust cab cache cactus
  café cage cairn camera camp campfire campsite cannon canteen car carpet cart casino catcher cathedral catwalk cellar
  cemetery centre chain chapel chimes church chute cistern cleaner clinic cloakroom clock club coach coastguard
  colonnade column container conveyor convoy cookhouse corner cornfield counter courthouse cradle crematorium crowd
  crèche culvert cupboard deli den depot desk dish dock docks dome door dovecote drain drive-in drive-thru drop drums
  dumpsters dunes effigy entrance exchange face factory farm fence fires flagpole flame flat floodlight florist
  footbridge fort fountain freezer freight gallery gantry garage garden gate gatehouse generator goods grate grave
  graveyard greenhouse grove gunship gym hall halt hangar harbour hatch heap helipad hideout hoist hole home hopper
  hospital hotel house housing hub hut interstate jeweller keeper kiln kitchen ladder lamp larder laundrette library
  lift light lighthouse limits limo line link lobby locker loft lofts lookout lorry lounge machine mall marker market
  mast megachurch megamall memorial menders message metro midden mine monastery morgue motel mouth multi-storey
  multiplex museum nest newsstand nursery oaks obelisk observatory office orbital organ outfall outhouse outpost
  panels parlour patch paternoster path pawnshop pen pens perch phone pickup pier pile pine pipe pit pitch plane
  platform plaza pool port post pottery press prison puller pump pumps pylon quarantine quarry rack ramp ranger rank
  ring roadworks room run safe safehouse salon saloon sandpit school scooter screen sculpture sector shack shaft shed
  sheds shop showers shredder shrine sign silos site skull skylight sorters spa spaceport spire spring spur stack
  stadium stage stairs stall stand station statue steps stop store storm strongroom table tables tank taverna taxi
  temple tents terminal terminus terrace toll totem tower train tram trap tree tribunal tripwire truck tub tunnel
  turnpike turnstile underpass units vault viewpoint vineyard walk wall wallow warehouse wash weathervane weigh
  weighbridge well wheel windmill window windsock woods works yard yards zone
# A road takes "the" if it begins with one of these.
roads_with_the: [airport, convoy, county, ferry, inland, refinery, ring, spaceport, toll]
# These take "the" although their last word, or an apostrophe, says otherwise.
descriptions: [airport interchange, audit quarter, breaker’s yard, busker’s pitch, censor’s office, clerks’ gate,
  food court, founder’s bust, founder’s statue, garment district, ghost town, lorry park, mini golf, ninth precinct,
  park and ride, platinum quarter, priest’s house, private drive, ranger’s truck, recycling point, retail park,
  theatre quarter, valley cloverleaf]
# And these never do.
proper_names: [audit house, city hall, lost patrol, old exchange, rag fair, union station]

# Each everyday noun for a vehicle, with the words in a name, a type or an icon that mean it.
vehicles:
  bike: bike motorbike motorcycle superbike scooter moped trike bicycle
  van: van minivan camper
  truck: truck lorry rig hauler pickup
  tanker: tanker
  bus: bus coach minibus
  ambulance: ambulance
  hearse: hearse
  taxi: taxi cab
  limousine: limousine limo
  carrier: carrier apc
  tank: tank
  tractor: tractor
  buggy: buggy
  SUV: suv
  jeep: jeep
  train: train shunter locomotive
  tram: tram
  helicopter: helicopter copter
  drone: drone quadcopter
  aircraft: aircraft plane airplane gunship
  boat: boat speedboat hovercraft
  car: car saloon sedan coupe hatchback interceptor cruiser roadster

# What a story's {distance} is in each weather.
distance:
  rain: the rain
  storm: the spray
  fog: the fog
  smog: the fumes
  dust: the dust
  heat: the glare
  dark: the dark
# How an opponent of each style drives, where the premise does not say.
manner:
  steady: "{name} {drives} without fuss, and waits for the other side to make the mistake."
  reckless: "{name} {drives} flat out, and goes straight at whatever is in the way."
  cautious: "{name} leaves a margin for everything, and means to arrive in one piece."
  brutal: "{name} would sooner hit somebody than outrun them, and shoots given the chance."
  sly: "{name} shows one turning and takes another, and always has one more trick."
# The rest of a story whose hook is the GM's: by the players' side, and then for either.
pursuer:
  wants: "{name} wants to reach {exit}, with nobody following."
  caught: "{name} has one thing left to trade, and starts talking before anyone asks."
  escaped: "{name} has seen their faces, and now has a night in which to use that."
quarry:
  wants: "{name} wants them stopped short of {exit}."
  caught: "{name} makes a call, listens, and offers them one way to walk away from this."
  escaped: "They are clear for tonight. {name} has their description, and starts asking around."
wrecked: A crowd gathers before the dust is down. Somebody in it saw everything, and will sell it.
crashed: When their heads clear, a stranger is already going through their pockets, and has a proposal.

# A new seed is one word from each, and a number.
seed_first: >-
  acid amber ash black blue bone brass brick chrome cinder coal cold copper damp dark dead dim dusk dust fog frost
  glass grey grim grit hot iron jade last late lead lone lost loud mud neon night oil old pale rain red rust salt
  slate slick smog smoke soot sour steel storm tar tin wet wild wire zinc
seed_second: >-
  adder axle badger bat bolt cat chain clutch crab crane crow dog drain eel ferret flare fox gate gear goat gull hare
  hawk hound jackal kerb kite lamp lynx magpie mole moth mule newt owl pig pike piston ramp rat raven roach rook shark
  shrike siren spark stoat toad tram viper wasp wheel wolf wren
