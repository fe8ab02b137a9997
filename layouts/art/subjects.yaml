# What is drawn in the road on an obstacle's card. Icons and plates are listed with spaces between them.
#   icons: those that the subject can stand for. An icon that two subjects list goes to the first.
#   plates: those that the seed chooses among. Without any, the subject has one, of its own name.
#   variants: its more particular plates, each with the icons that call for it.
subjects:
  crowd:
    icons: account-group account-multiple human-queue human-handsup bullhorn run run-fast umbrella vote draw-pen
      clipboard-account glass-cocktail coffee bag-suitcase bell-ring cake-variant
    variants:
      barbecue: grill
      stampede: run run-fast cart
      queue: human-queue bag-suitcase escalator
      umbrellas: umbrella
      wingsuits: parachute
      paper-storm: cash-multiple
      speakers: speaker
  procession:
    icons: flag-variant candle
    variants:
      umbrellas: umbrella
      tailback: car-convertible
      queue: coffee
  gang:
    icons: pistol glass-mug-variant boxing-glove drama-masks sunglasses bank
    variants:
      gunfight: pistol bank sunglasses
      harpoon-gun: hook
  police:
    icons: police-badge shield-account badge-account-alert car-tire-alert
    plates: riot-line
    variants:
      patrol-stop: car-multiple car-tire-alert speedometer flag-variant
  killer:
    icons: halloween incognito sword shield-sword knife axe skull sword-cross crosshairs-gps
    plates: killer swordsman
    variants:
      rifleman: crosshairs crosshairs-gps
      swordsman: sword sword-cross shield-sword
      stranger: incognito
      killer: skull axe coffin
      pumpkin: halloween
  giant:
    icons: arm-flex robot robot-angry
    variants:
      war-machine: robot robot-angry robot-industrial
      vending-machine: food-variant
      tycoon: billboard
  creatures:
    icons: hockey-sticks crown silverware-fork-knife spider spider-thread
    plates: creatures ghoul-pack
    variants:
      spider: spider spider-thread
      wasp: bee
      hanging-bags: hook
      ants: bug
  beast:
    icons: dog dog-side dog-service paw pig-variant
  vermin:
    icons: rodent bee beehive-outline bug
    variants:
      swarm: bee beehive-outline bug
      eels: snake
      pets: dog-side
  birds:
    icons: bird
    variants:
      bats: bat
      thunderbird: weather-lightning
      firebird: fire
      flamingos: feather
  livestock:
    icons: pig sheep cow horse horse-variant elephant
    variants:
      pack-mule: donkey
  bodies:
    icons: coffin grave-stone
    variants:
      bone-chimes: bone
      foam: chart-bubble
      coffin: candle
      hanging-bags: snowflake
  wreck:
    icons: car-off car-wrench car-brake-alert sail-boat-sink
    plates: wreck pile-up
    variants:
      pile-up: car-multiple
      shipwreck: sail-boat-sink ferry
      tow-rope: tow-truck
  truck:
    icons: truck truck-alert truck-flatbed truck-trailer tanker-truck dump-truck tow-truck caravan ambulance tire
    plates: truck oncoming-truck
    variants:
      runaway-wheel: tire
      truck: tanker-truck truck-alert truck-trailer car-pickup ambulance
      house-on-trailer: home-variant
      transporter: truck-flatbed
      turbine-blade: wind-turbine
      ice-cream-vans: ice-cream
      mirage: weather-hazy
      oncoming-truck: table-chair
  traffic:
    icons: car car-side car-multiple car-sports car-estate car-convertible car-pickup taxi flag-checkered
    plates: traffic tailback
    variants:
      street-race: car-sports flag-checkered
      taxi-rank: taxi
      tailback: car-convertible head-question
      land-yachts: sail-boat
      caravan: caravan
      hearse: coffin
      stretch-limousine: car-estate flag-variant
      learner: school
      rocket-car: rocket-launch
  bus:
    icons: bus bus-side
    plates: bus-front leaning-bus
  bikes:
    icons: bike motorbike moped racing-helmet
    variants:
      peloton: bike
      pedal-bar: glass-cocktail
  train:
    icons: train train-variant train-car-box train-car-hopper-full tram
  digger:
    icons: bulldozer excavator robot-industrial
    variants:
      borer: saw-blade
      bulldozer: bulldozer
  crane:
    icons: crane magnet-on
    variants:
      magnet-crane: magnet-on
      hoisted-house: home-export-outline
  drones:
    icons: quadcopter drone
    variants:
      mowers: robot-mower
  aircraft:
    icons: helicopter airplane airplane-landing airballoon radar hospital-box
    variants:
      hot-air-balloon: airballoon
  flood:
    icons: waves home-flood water-alert pool flask-round-bottom
    variants:
      downpour: weather-pouring
      raft: link-variant
  wave:
    icons: waves-arrow-right tsunami
    variants:
      geyser: fountain
      water-tank: storage-tank
  slick:
    icons: oil gas-station biohazard barrel spray-bottle
    variants:
      skid: spray-bottle sign-caution
      spill: dots-hexagon
      turf-roll: grass
  fire:
    icons: fire pine-tree-fire torch gas-cylinder
    variants:
      burning-block: home-alert office-building fire-alert
      cook-pot: pot-steam
      ladle: anvil
  explosion:
    icons: bomb mine firework
    variants:
      fireworks: firework
      forklift-bomb: forklift
      minefield: mine
  smoke:
    icons: smoke smog factory spray scent mushroom
    variants:
      toadstools: mushroom
      chimneys: factory
      downpour: water-alert
      gas-cloud: spray scent chili-hot
  lightning:
    icons: flash lightning-bolt weather-lightning weather-pouring
    variants:
      pylons: transmission-tower
  cables:
    icons: cable-data transmission-tower radio-tower antenna kite
    variants:
      moorings: anchor
      kites: kite
      aerials: antenna
      neck-wire: racing-helmet
  barricade:
    icons: link-variant
    variants:
      furniture: sofa
      bollards: boom-gate-up badge-account-alert
      signpost: sign-direction
      painted-flat: image-filter-hdr
      quarantine: biohazard
      child-guard: human-child balloon
  checkpoint:
    icons: boom-gate boom-gate-alert boom-gate-up
  gate:
    icons: gate shield-home
  fence:
    icons: fence fence-electric
  rubble:
    icons: office-building-remove home-variant home-export-outline wall pillar arrow-collapse-horizontal
    variants:
      leaning-blocks: office-building-remove arrow-collapse-horizontal
      ripples: sine-wave
  scaffold:
    icons: hammer-wrench screw-machine-flat-top
    variants:
      conveyor: cog
      cradle: spray-bottle
      falling-mast: radio-tower
  rockfall:
    icons: landslide terrain
    variants:
      stone-head: skull
      slates: home-roof
  hole:
    icons: image-broken-variant texture-box layers-triple
    variants:
      pit: ladder elevator-passenger
  gap:
    icons: bridge stairs-down
    variants:
      lifting-bridge: bridge credit-card-off
      roof-gap: run-fast
      stairs: stairs-down
      barges: ferry
      fallen-tower: office-building
      wide-stairs: church
  tunnel:
    icons: tunnel
    variants:
      car-park: parking
      fatberg: shovel
  cargo:
    icons: package-variant package-variant-closed forklift barcode-scan piano sofa sofa-single bed-king wardrobe fridge
      trash-can
    variants:
      piano: piano
      furniture: sofa sofa-single bed-king wardrobe stove
      dustbins: trash-can
      containers: crane
      handcart: fridge
      tarpaulin: ghost
      spill: fruit-citrus food-apple
      salt-cones: cone
  stalls:
    icons: noodles store storefront fruit-citrus
  roadworks:
    icons: traffic-cone shovel account-hard-hat sign-caution road-variant
    variants:
      pillars: pillar
  screens:
    icons: advertisements television television-classic television-off
    variants:
      neon-arrow: sign-text
  cameras:
    icons: cctv camera speedometer movie-open microphone-variant
    variants:
      film-crew: movie-open microphone-variant
      missile-battery: radar
      turrets: shield-home
  searchlight:
    icons: spotlight-beam car-light-high weather-sunset weather-sunny-alert white-balance-sunny
    variants:
      full-beam: car-light-high
      sun-glare: weather-sunset weather-sunny-alert white-balance-sunny
      laser-spot: laser-pointer
      lighthouse: lighthouse-on
      turrets: crosshairs
  pipes:
    icons: pipe pipe-leak fountain storage-tank fan
    variants:
      fan: fan
  laundry:
    icons: tshirt-crew
  tree:
    icons: tree pine-tree sprout
    variants:
      thorns: sprout
      oasis: palm-tree
  door:
    icons: door door-open
    variants:
      revolving-door: rotate-360
      same-houses: home-group
  ladder:
    icons: ladder
    variants:
      wide-stairs: stairs-up
      escalator: escalator
  glass:
    icons: glass-fragile window-closed-variant mirror-rectangle chandelier
    variants:
      chandelier: chandelier
      butterflies: butterfly
  shrine:
    icons: hands-pray temple-buddhist
  serpent:
    icons: snake
  ghosts:
    icons: ghost
    variants:
      hitcher: thumb-up
  sorcery:
    icons: rotate-3d-variant auto-fix pentagram
    plates: sorcery portal
    variants:
      arrow: bow-arrow
  whirlwind:
    icons: weather-tornado weather-windy windsock
    variants:
      gale: weather-windy windsock
      downpour: weather-pouring
      paper-storm: shredder
  spirit:
    variants:
      junction-god: traffic-light
      toll-god: boom-gate

# The plates that an icon asks for, where its subject has a slot.
casting:
  dog: {animal: hound}
  dog-side: {animal: hound}
  dog-service: {animal: hound}
  paw: {animal: hound}
  pig: {animal: boar}
  pig-variant: {animal: boar}
  cow: {animal: bull}
  sheep: {animal: sheep}
  horse: {animal: steed}
  horse-variant: {animal: steed}
  elephant: {animal: elephant}
  tanker-truck: {vehicle: tanker}
  truck-trailer: {vehicle: rig}
  truck-alert: {vehicle: rig}
  dump-truck: {vehicle: lorry}
  car-pickup: {vehicle: pickup}
  ambulance: {vehicle: van, door: medic-star, roof: light-bar}
  car-convertible: {vehicle: luxury}
  advertisements: {vehicle: airship}
  radar: {vehicle: airship}
  ferry: {vehicle: airship}
  airplane: {vehicle: aeroplane}
  airplane-landing: {vehicle: aeroplane}
  hospital-box: {vehicle: lifter, door: medic-star}
  fruit-citrus: {thing: lemon, holder: crate}
  food-apple: {thing: tomato, holder: crate}
  scent: {middle: scent-bottle}
  chili-hot: {middle: frying-pan}
