districts:
  - name: City Centre
    text: Office blocks on a grid, cut by avenues and a river.
    setting: exalted
    also_in: [modern]
    law: swift
    suits: [Common, Sirens, Agile]
    unsuited: [Railbound, Aircraft]
    plan: grid
    density: dense
    water: river
    parks: 8
    roads:
      alley: {name: Alley, share: 3}
      street: {name: Street, share: 5}
      arterial: {name: Avenue, share: 4}
      skyway: {name: Expressway, share: 2}
    localities: [Midtown, The Financial District, Riverside, Theatre Quarter, Garment District, Old Exchange,
      Union Heights, Museum Mile]
    exits: [Harbour Tunnel, Airport Road, Ring Road, Beltway, Turnpike, Rail Yards]
    foot_exits: [Last Train, Yellow Cab, Match Crowd, River Bus, Underpass, Hire Bike]
    landmarks:
      - {name: City Hall, icon: town-hall}
      - {name: Union Station, icon: train}
      - {name: Stock Exchange, icon: chart-line}
      - {name: Grand Hotel, icon: bed}
      - {name: Cathedral, icon: church}
      - {name: General Hospital, icon: hospital-building}
      - {name: Public Library, icon: book-open-variant}
      - {name: Opera House, icon: drama-masks}
      - {name: Ninth Precinct, icon: police-badge}
      - {name: Bus Terminal, icon: bus}
      - {name: Art Museum, icon: palette}
      - {name: Multi-Storey, icon: parking}
      - {name: Night Market, icon: store}
      - {name: Courthouse, icon: gavel}
      - {name: Fire Station, icon: fire-truck}
      - {name: The Arena, icon: stadium}
      - {name: First National, icon: bank}
      - {name: Herald Building, icon: newspaper}
      - {name: College Gate, icon: school}
      - {name: Jazz Cellar, icon: saxophone}
      - {name: Post Office, icon: email}
      - {name: Victory Column, icon: pillar}
      - {name: Corner Deli, icon: food}
      - {name: Building Site, icon: crane}
      - {name: Ferry Pier, icon: ferry, waterside: true}
      - {name: Fish Market, icon: fish, waterside: true}
      - {name: Rowing Club, icon: rowing, waterside: true}
    foot_landmarks:
      - {name: Hotel Lobby, icon: bed, road: interior}
      - {name: Coffee Shop, icon: coffee}
      - {name: Newsstand, icon: newspaper, road: pavement}
      - {name: Metro Steps, icon: subway-variant}
      - {name: Bookshop, icon: book-open-variant}
      - {name: Taxi Rank, icon: taxi, road: pavement}
      - {name: Roof Bar, icon: glass-cocktail, road: roof}
      - {name: Gallery, icon: palette, road: interior}
      - {name: Barber, icon: content-cut}
      - {name: Cash Machine, icon: cash}
      - {name: Water Tank, icon: water, road: roof}
      - {name: Beehives, icon: bee, road: roof}
      - {name: Skylight, icon: window-closed-variant, road: roof}
      - {name: Florist, icon: flower}
      - {name: Hotel Kitchen, icon: stove, road: interior}
      - {name: Loading Bay, icon: truck}
      - {name: Busker’s Pitch, icon: guitar-acoustic}
      - {name: Dry Cleaner, icon: hanger}
      - {name: Fire Door, icon: fire-extinguisher}
      - {name: Pizza Counter, icon: pizza}
      - {name: Goods Lift, icon: elevator}
    conditions:
      - name: Small hours
        text: The lights change for nobody, and the street sweepers are out.
        weather: dark
      - name: Rush hour
        text: Every junction is a box of horns and brake lights.
        weather: clear
        severity: minor
        kind: traffic
      - name: Cloudburst
        text: The drains gave up ten minutes ago, and the crossings are lakes.
        weather: storm
        severity: minor
      - name: News helicopter
        text: Channel Six has the fugitive live, with street names along the bottom.
        weather: clear
        kind: opposition
        pursuer: advantage
      - name: Ex-cabbie
        text: Whoever is running worked these streets for eleven years.
        weather: clear
        kind: traffic
        quarry: advantage
      - name: Signals out
        text: A fault has blanked every traffic light, and it is everyone for themselves.
        weather: clear
        kind: traffic
        pursuer: disadvantage
        quarry: disadvantage
      - name: Match day
        text: The crowd has decided that it is on the side of whoever is running.
        weather: clear
        kind: opposition
        pursuer: disadvantage
