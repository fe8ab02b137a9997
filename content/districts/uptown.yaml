districts:
  - name: Uptown
    text: Operatives’ towers, clubs and studios along boulevards paved with sponsorship.
    setting: sla
    law: swift
    suits: [High-Performance, Airborne]
    unsuited: [Railbound]
    plan: boulevards
    density: medium
    parks: 16
    features: [towers]
    roads:
      alley: {name: Mews, share: 2}
      street: {name: Avenue, share: 4}
      arterial: {name: Boulevard, share: 4}
      skyway: {name: Skyway, share: 3}
    localities: [Laurel Heights, Contract Mile, The Spires, Platinum Quarter, Studio City, Sponsors’ Row, Halo Park,
      Clearance Hill]
    exits: [Central Ramp, Sky Toll, Private Drive, Downtown Drop, Studio Gate, Orbital]
    foot_exits: [Waiting Limo, Stage Door, Express Lift, Fan Crowd, Air Taxi, Staff Entrance]
    landmarks:
      - {name: Club Vertigo, icon: glass-cocktail}
      - {name: Studio Twelve, icon: video-vintage}
      - {name: Halo Tower, icon: office-building}
      - {name: The Arena, icon: stadium}
      - {name: Gun Boutique, icon: pistol}
      - {name: Hotel Meridian, icon: bed}
      - {name: Sky Dock, icon: helicopter}
      - {name: Body Clinic, icon: dna}
      - {name: Laurel Fountain, icon: fountain}
      - {name: Casino Royal, icon: poker-chip}
      - {name: Agents’ Row, icon: briefcase}
      - {name: Hall of Kills, icon: trophy}
      - {name: Couture House, icon: hanger}
      - {name: Valet Stack, icon: parking}
      - {name: Glass Garden, icon: flower}
      - {name: Motor Salon, icon: car-sports}
      - {name: Uplink Spire, icon: satellite-uplink}
      - {name: The Dojo, icon: karate}
      - {name: Opera House, icon: drama-masks}
      - {name: Diamond Arcade, icon: diamond-stone}
      - {name: Oxygen Bar, icon: weather-windy}
      - {name: Squad Lofts, icon: home-city}
      - {name: Red Carpet, icon: star}
      - {name: Credit Bank, icon: bank}
    foot_landmarks:
      - {name: VIP Lounge, icon: glass-cocktail}
      - {name: Green Room, icon: sofa, road: interior}
      - {name: Helipad, icon: helicopter, road: roof}
      - {name: Cloakroom, icon: hanger, road: interior}
      - {name: Roof Pool, icon: pool, road: roof}
      - {name: Sound Stage, icon: video-vintage}
      - {name: Valet Desk, icon: key, road: pavement}
      - {name: Wine Vault, icon: bottle-wine, road: interior}
      - {name: Private Gym, icon: dumbbell}
      - {name: DJ Booth, icon: speaker}
      - {name: Sky Garden, icon: flower, road: roof}
      - {name: Window Cradle, icon: window-closed-variant, road: roof}
      - {name: Atrium, icon: palm-tree}
      - {name: Sushi Bar, icon: fish}
      - {name: Day Spa, icon: spa}
      - {name: Photo Wall, icon: camera}
      - {name: Glass Lift, icon: elevator}
      - {name: Jeweller, icon: diamond-stone}
      - {name: Catwalk, icon: shoe-heel}
      - {name: Trophy Room, icon: trophy}
      - {name: Ice Sculpture, icon: snowflake}
    conditions:
      - name: Neon and rain
        text: The boulevards shine like mirrors, and nobody looks up from their drink.
        weather: rain
      - name: Premiere night
        text: Limousines and fans are jammed round every kerb.
        weather: dark
        severity: minor
        kind: traffic
      - name: Tower winds
        text: Gusts come down between the towers hard enough to throw anything off its line.
        weather: wind
        severity: minor
      - name: Sponsored pursuit
        text: A network has bought the chase, and the lights turn green for its star.
        weather: clear
        kind: opposition
        pursuer: advantage
      - name: Friends upstairs
        text: Someone with a better clearance wants the quarry to get home.
        weather: clear
        kind: opposition
        quarry: advantage
      - name: Paparazzi
        text: Camera bikes swarm the quarry, flashing at every corner.
        weather: clear
        kind: opposition
        quarry: disadvantage
      - name: Laser show
        text: The sky is one vast advertisement, and it is blinding.
        weather: clear
        pursuer: disadvantage
        quarry: disadvantage
