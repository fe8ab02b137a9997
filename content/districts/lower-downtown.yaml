districts:
  - name: Lower Downtown
    text: Tunnels, cisterns and drains far below the street, where daylight is a rumour.
    setting: sla
    law: slow
    suits: [Small, Agile, Offroad]
    unsuited: [Railbound, Aircraft]
    plan: tunnels
    density: dense
    water: canal
    parks: 0
    roads:
      alley: {name: Crawlway, share: 4}
      street: {name: Tunnel, share: 5}
      arterial: {name: Trunk Drain, share: 3}
      skyway: {name: Gantry Road, share: 2, terrain: closed}
    localities: [Level Minus Nine, The Sumps, Blackwater Deep, Old Foundations, The Gullet, Rust Galleries,
      Underside, Dripstone]
    exits: [Up Ramp, Freight Lift, Outfall, Deep Shaft, Storm Door, Old Metro]
    foot_exits: [Up Ladder, Flood Door, Smugglers’ Hole, Ore Hoist, Outflow Pipe, Unlit Shaft]
    landmarks:
      - {name: Cistern Four, icon: water}
      - {name: Valve Hall, icon: valve}
      - {name: Fungus Farm, icon: mushroom}
      - {name: Rat King’s Court, icon: rodent}
      - {name: Dead Lift, icon: elevator}
      - {name: Candle Market, icon: candle}
      - {name: The Big Fan, icon: fan}
      - {name: Sluice Gate, icon: gate, waterside: true}
      - {name: Bone Midden, icon: bone}
      - {name: Pipe Organ, icon: pipe}
      - {name: Lost Platform, icon: subway-variant}
      - {name: Generator Nine, icon: engine}
      - {name: Squatters’ Vault, icon: tent}
      - {name: Pig Pens, icon: pig-variant}
      - {name: Filter Beds, icon: filter, waterside: true}
      - {name: Cable Vault, icon: flash}
      - {name: Drowned Chapel, icon: church, waterside: true}
      - {name: Still House, icon: bottle-wine}
      - {name: Warm Wall, icon: fire}
      - {name: Last Lamp, icon: lightbulb-on}
      - {name: Pump Gallery, icon: water-pump}
      - {name: Carrien Sign, icon: skull}
      - {name: Echo Shaft, icon: tunnel}
      - {name: Scrap Weigh, icon: scale-balance}
      - {name: The Weir, icon: waves, waterside: true}
      - {name: Ferry Chain, icon: link-variant, waterside: true}
    foot_landmarks:
      - {name: Valve Room, icon: valve}
      - {name: Mushroom Beds, icon: mushroom}
      - {name: Rat Trap, icon: rodent}
      - {name: Candle Stall, icon: candle, road: pavement}
      - {name: Bunk Hole, icon: bunk-bed, road: interior}
      - {name: Fan Housing, icon: fan, road: roof}
      - {name: The Still, icon: bottle-wine}
      - {name: Sump Hatch, icon: water-pump}
      - {name: Cable Run, icon: flash, road: roof}
      - {name: Bone Shrine, icon: skull}
      - {name: Pipe Bridge, icon: pipe, road: roof}
      - {name: Drip Catcher, icon: water}
      - {name: Lamp Keeper, icon: coach-lamp}
      - {name: Eel Tank, icon: fish}
      - {name: Rag Sorters, icon: hanger}
      - {name: Bulkhead, icon: door}
      - {name: Battery Bank, icon: car-battery}
      - {name: Toll Grate, icon: gate}
      - {name: Canary Cage, icon: bird}
      - {name: Tooth Puller, icon: tooth, road: interior}
      - {name: Old Turnstile, icon: turnstile}
    conditions:
      - name: The usual dark
        text: Water drips, fans turn, and one lamp in three still works.
        weather: clear
      - name: Storm surge
        text: It is pouring far above, and every floor down here runs ankle deep.
        weather: storm
        severity: minor
      - name: Fans are down
        text: The air is thick with fumes, and everything that breathes it coughs.
        weather: smog
        severity: minor
      - name: Lights out
        text: The last circuit has blown, and there is nothing beyond the nearest lamp.
        weather: dark
        pursuer: disadvantage
        quarry: disadvantage
      - name: Chalk marks
        text: The quarry can read the smugglers’ signs on the tunnel walls.
        weather: clear
        kind: opposition
        quarry: advantage
      - name: Wet tracks
        text: Fresh silt covers the floor and keeps a perfect record of where the quarry went.
        weather: clear
        pursuer: advantage
      - name: Carrien hunting
        text: The packs are out, and they go for whatever comes down the tunnel first.
        weather: clear
        kind: opposition
        quarry: disadvantage
