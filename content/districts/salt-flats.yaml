districts:
  - name: Salt Flats
    text: A white plain with a few tracks across it, and nowhere at all to hide.
    setting: exalted
    also_in: [modern]
    law: none
    suits: [High-Performance, Offroad]
    unsuited: [Railbound, Aircraft]
    plan: flats
    density: sparse
    water: pools
    rail: true
    parks: 0
    terrain: open
    roads:
      alley: {name: Dry Wash, share: 2, terrain: closed}
      street: {name: Dirt Track, share: 3}
      arterial: {name: Causeway, share: 3}
      skyway: {name: Salt Pan, share: 4}
    localities: [Dead Mule Playa, The Great White, Lake Nothing, Mirage Basin, Bitter Wells, The Measured Mile,
      Borax Sink, Furnace Reach]
    exits: [The Interstate, Canyon Mouth, Range Fence, Airstrip, The Foothills, State Line]
    foot_exits: [Slow Freight, Dirt Bike, Mail Plane, Mine Adit, Dust Storm, Old Pickup]
    landmarks:
      - {name: Timing Hut, icon: timer-outline}
      - {name: Salt Works, icon: factory}
      - {name: Dead Bomber, icon: airplane}
      - {name: Lone Cactus, icon: cactus}
      - {name: Bitter Well, icon: water-well}
      - {name: Ghost Town, icon: ghost}
      - {name: Radar Dish, icon: satellite-uplink}
      - {name: Last Gas, icon: gas-station}
      - {name: Cattle Skull, icon: skull}
      - {name: Wind Pump, icon: wind-turbine}
      - {name: Trailer Camp, icon: rv-truck}
      - {name: Survey Cairn, icon: triangle}
      - {name: Test Bunker, icon: radioactive}
      - {name: Borax Mine, icon: pickaxe}
      - {name: Mile Marker, icon: sign-direction}
      - {name: Burnt Effigy, icon: fire}
      - {name: Solar Farm, icon: solar-panel}
      - {name: Sunken Bus, icon: bus}
      - {name: Windsock, icon: windsock}
      - {name: Hot Spring, icon: hot-tub}
      - {name: Pit Tents, icon: tent}
      - {name: Mirage Motel, icon: bed}
      - {name: Rocket Stand, icon: rocket-launch}
      - {name: Snake Rock, icon: snake}
    foot_landmarks:
      - {name: Pump Shed, icon: water-pump}
      - {name: Bunkhouse, icon: bunk-bed, road: interior}
      - {name: Salt Hopper, icon: silo, road: roof}
      - {name: Radio Shack, icon: radio-tower}
      - {name: Hangar, icon: airplane}
      - {name: Assay Office, icon: scale-balance}
      - {name: Generator, icon: engine}
      - {name: Saloon, icon: glass-mug-variant, road: interior}
      - {name: Ore Cart, icon: pickaxe, road: pavement}
      - {name: Windsock, icon: windsock, road: roof}
      - {name: Water Tower, icon: water, road: roof}
      - {name: Solar Panels, icon: solar-panel, road: roof}
      - {name: Cookhouse, icon: stove, road: interior}
      - {name: Powder Store, icon: bomb}
      - {name: Brine Tank, icon: barrel}
      - {name: Tyre Heap, icon: tire}
      - {name: Drying Kiln, icon: fire}
      - {name: Outhouse, icon: toilet}
      - {name: Cactus Patch, icon: cactus}
      - {name: Pay Window, icon: cash}
      - {name: Snake Pit, icon: snake}
    conditions:
      - name: Hard and white
        text: The crust is dry, the air is still, and you can see for forty miles.
        weather: clear
      - name: Heat shimmer
        text: The horizon melts, and things are nearer than they look.
        weather: heat
        severity: minor
      - name: Thin crust
        text: Last week’s rain is still there, an inch under the salt.
        weather: clear
        severity: minor
      - name: Dust plume
        text: The fugitive trails a white banner that can be seen from the next county.
        weather: dust
        pursuer: advantage
      - name: Eating dust
        text: The wind lays the fugitive’s dust straight back over whoever follows.
        weather: dust
        pursuer: disadvantage
      - name: Record weather
        text: The course has been dragged smooth for speed week.
        weather: clear
        pursuer: advantage
        quarry: advantage
      - name: No moon
        text: The fugitive has gone dark and is steering by the stars.
        weather: dark
        quarry: advantage
