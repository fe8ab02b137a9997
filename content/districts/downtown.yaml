districts:
  - name: Downtown
    text: Tenements, markets and a black canal, under rain that has never stopped.
    setting: sla
    law: steady
    suits: [Agile, Common]
    unsuited: [Railbound]
    plan: warren
    density: dense
    water: canal
    parks: 3
    features: [markets]
    roads:
      alley: {name: Alley, share: 4}
      street: {name: Street, share: 5}
      arterial: {name: Arterial, share: 3}
      skyway: {name: Skyway, share: 2}
    localities: [Tallow Ward, Gutter End, Cinder Rents, Old Lamplight, Drip Street, Penny Stacks, The Shambles,
      Mourners’ Reach, Rag Fair, Soot Hill]
    exits: [Ring Road, Sump Gate, Sector Line, Level Ramp, Gauss Station, Underpass Six]
    foot_exits: [Night Bus, Market Crowd, Storm Drain, Cousin’s Flat, Gauss Platform, Unmarked Door]
    landmarks:
      - {name: Tallow Market, icon: store}
      - {name: Meter House, icon: gauge}
      - {name: Five Lamps, icon: coach-lamp}
      - {name: St Orrin’s, icon: church}
      - {name: Tram Sheds, icon: tram}
      - {name: Ward Nine, icon: hospital-building}
      - {name: The Stacks, icon: parking}
      - {name: Toll Ramp, icon: boom-gate}
      - {name: Broth Corner, icon: noodles}
      - {name: Pawn Alley, icon: cash}
      - {name: Shiver Post, icon: police-badge}
      - {name: The Wash House, icon: washing-machine, waterside: true}
      - {name: Big Screen, icon: television}
      - {name: Ration Hall, icon: food-variant}
      - {name: Kiln Yard, icon: factory}
      - {name: The Drowned Rat, icon: glass-mug-variant, waterside: true}
      - {name: Fight Pit, icon: boxing-glove}
      - {name: Block 88, icon: office-building}
      - {name: Pump House, icon: water-pump, waterside: true}
      - {name: Chop Shop, icon: car-wrench}
      - {name: Ink Parlour, icon: needle}
      - {name: Old Picture House, icon: movie-open}
      - {name: Dole Office, icon: ticket}
      - {name: Coffin Hotel, icon: bed}
      - {name: Pigeon Lofts, icon: bird}
      - {name: Cobbler’s Arch, icon: shoe-formal}
      - {name: Relay Mast, icon: radio-tower}
      - {name: Lockgate, icon: gate, waterside: true}
      - {name: Eel Wharf, icon: fish, waterside: true}
      - {name: Barge Stairs, icon: ferry, waterside: true}
    foot_landmarks:
      - {name: Noodle Bar, icon: noodles}
      - {name: Pawnshop, icon: cash}
      - {name: TV Repairs, icon: television}
      - {name: Drying Room, icon: hanger}
      - {name: Pigeon Loft, icon: bird, road: roof}
      - {name: Card Den, icon: cards-playing, road: interior}
      - {name: Stair Shrine, icon: candle}
      - {name: Back Clinic, icon: needle}
      - {name: Meter Cupboard, icon: gauge, road: interior}
      - {name: Flat 19, icon: door, road: interior}
      - {name: Eel Stall, icon: fish, road: pavement}
      - {name: Rent Office, icon: key}
      - {name: Rain Tank, icon: water, road: roof}
      - {name: Pirate Aerial, icon: antenna, road: roof}
      - {name: Neon Sign, icon: sign-text, road: roof}
      - {name: Laundrette, icon: washing-machine}
      - {name: Bin Chute, icon: trash-can}
      - {name: Dead Lift, icon: elevator}
      - {name: Soup Hatch, icon: pot-steam}
      - {name: Phone Booth, icon: phone-classic, road: pavement}
      - {name: Boxing Club, icon: boxing-glove}
    conditions:
      - name: Steady drizzle
        text: The rain is no worse than on any other night, and the gutters are coping.
        weather: rain
      - name: Acid rain
        text: It hisses on everything that it touches, and frosts glass faster than anyone can wipe it.
        weather: storm
        severity: minor
      - name: Shift change
        text: Every factory gate has opened at once, and the streets are full of tired people.
        weather: rain
        severity: minor
        kind: traffic
      - name: Home turf
        text: The quarry grew up here, and doors open for it that slam behind.
        weather: rain
        kind: opposition
        quarry: advantage
      - name: Live on air
        text: A camera drone has the quarry in its spotlight, and every screen shows where it turned.
        weather: rain
        kind: opposition
        pursuer: advantage
      - name: Brownout
        text: The ward’s power is failing, and the only light comes from the advertisements.
        weather: dark
        pursuer: disadvantage
        quarry: disadvantage
      - name: Curfew
        text: The Shivers have cleared the streets, and there is room to move for once.
        weather: rain
        kind: traffic
        pursuer: advantage
        quarry: advantage
      - name: Gang colours
        text: The local gang has no love for whoever is doing the chasing, and plenty of bricks.
        weather: rain
        kind: opposition
        pursuer: disadvantage
