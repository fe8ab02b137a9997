districts:
  - name: Cannibal Sector
    text: Dead streets beyond the wall, where the ruins are never quite empty.
    setting: sla
    law: none
    suits: [Offroad, Armoured]
    unsuited: [Railbound, High-Performance]
    plan: ruins
    density: medium
    water: pools
    parks: 8
    features: [wall, craters]
    roads:
      alley: {name: Rubble Gap, share: 4}
      street: {name: Dead Street, share: 5}
      arterial: {name: Old Highway, share: 3}
      skyway: {name: Broken Flyover, share: 2}
    localities: [The Gnawings, Wallshadow, Ash Parish, Marrow Fields, Old Salvation, The Long Scar, Hunger Flats,
      Lost Patrol]
    exits: [Convoy Road, Deep Sector, Pickup Zone, Drain Mouth, The Ash Road, Forward Base]
    foot_exits: [Ranger’s Truck, Drain Mouth, Flare Point, Bolt Hole, Ash Dunes, Rope Line]
    landmarks:
      - {name: Bone Totem, icon: skull}
      - {name: Fallen Tower, icon: office-building-remove}
      - {name: Dead Hospital, icon: hospital-building}
      - {name: Burnt Convoy, icon: truck}
      - {name: Cook Fires, icon: campfire}
      - {name: Ranger Cache, icon: treasure-chest}
      - {name: Roofless Church, icon: church}
      - {name: Pig Wallow, icon: pig-variant}
      - {name: Crashed Gunship, icon: helicopter}
      - {name: Glow Pit, icon: radioactive}
      - {name: Hanging Pylon, icon: transmission-tower}
      - {name: Last Outpost, icon: tower-fire}
      - {name: Bus Graveyard, icon: bus}
      - {name: Carrien Nest, icon: paw}
      - {name: Gutted Mall, icon: shopping}
      - {name: Mass Grave, icon: grave-stone}
      - {name: Silent School, icon: school}
      - {name: Mine Belt, icon: mine}
      - {name: Rust Wheel, icon: ferris-wheel}
      - {name: Plague Camp, icon: biohazard}
      - {name: Dry Fountain, icon: fountain}
      - {name: Meat Market, icon: food-drumstick}
      - {name: Old Beacon, icon: radio-tower}
      - {name: Sniper’s Roost, icon: crosshairs}
    foot_landmarks:
      - {name: Larder, icon: food-drumstick, road: interior}
      - {name: Skull Pile, icon: skull}
      - {name: Cold Campfire, icon: campfire}
      - {name: Minefield, icon: mine}
      - {name: Old Nursery, icon: teddy-bear, road: interior}
      - {name: Lookout, icon: binoculars, road: roof}
      - {name: Nest, icon: paw}
      - {name: Dead Ranger, icon: grave-stone}
      - {name: Rope Hoist, icon: hook, road: roof}
      - {name: Toxic Drums, icon: biohazard}
      - {name: Fallen Mast, icon: antenna, road: roof}
      - {name: Crows’ Perch, icon: bird, road: roof}
      - {name: Burnt Bus, icon: bus, road: pavement}
      - {name: Pit Trap, icon: alert}
      - {name: Ossuary, icon: bone}
      - {name: Dry Cistern, icon: water-off}
      - {name: Doll Shrine, icon: candle}
      - {name: Rusted Safe, icon: safe}
      - {name: Cage Row, icon: fence}
      - {name: Last Message, icon: spray}
      - {name: Thorn Patch, icon: sprout}
    conditions:
      - name: Too quiet
        text: Nothing moves in the ruins, and that is never good news.
        weather: clear
      - name: Ash fall
        text: Grey flakes settle on the road and hide the holes in it.
        weather: snow
        severity: minor
      - name: Drums in the ruins
        text: The clans have heard the chase, and they are spreading the word.
        weather: clear
        severity: minor
        kind: opposition
      - name: Yellow fog
        text: It lies in every hollow, and it stings even through the vents.
        weather: smog
        pursuer: disadvantage
        quarry: disadvantage
      - name: Wall searchlights
        text: The gunners on the wall keep a beam on the quarry for sport.
        weather: dark
        kind: opposition
        pursuer: advantage
      - name: Paid the toll
        text: The quarry has fed the locals, and they let it by.
        weather: clear
        kind: opposition
        quarry: advantage
      - name: Smell of blood
        text: Someone in the quarry is bleeding, and the whole Sector knows.
        weather: clear
        kind: opposition
        quarry: disadvantage
