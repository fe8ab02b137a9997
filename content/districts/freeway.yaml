districts:
  - name: Freeway
    text: Eight lanes and a cloverleaf, with motels and retail sheds strung along the frontage.
    setting: exalted
    also_in: [modern]
    law: steady
    suits: [High-Performance, Large, Sirens]
    unsuited: [Railbound, Aircraft]
    plan: interchange
    density: medium
    parks: 30
    features: [malls]
    roads:
      alley: {name: Service Road, share: 2, terrain: closed}
      street: {name: Frontage Road, share: 3}
      arterial: {name: Highway, share: 4, terrain: open}
      skyway: {name: Freeway, share: 1}
    localities: [Junction 41, The Mixing Bowl, Airport Interchange, County Line, Mile 212, Valley Cloverleaf,
      Beltway South, Orchard Junction]
    exits: [State Line, Airport Spur, Turnpike, County Road, City Limits, Interstate]
    foot_exits: [Night Coach, Idling Truck, Cornfield, Culvert, Footbridge, Hitched Ride]
    landmarks:
      - {name: Truck Stop, icon: truck}
      - {name: Toll Plaza, icon: boom-gate, road: skyway}
      - {name: Starlite Motel, icon: bed}
      - {name: Weigh Station, icon: scale-balance, road: skyway}
      - {name: Rest Area, icon: table-picnic}
      - {name: Outlet Mall, icon: shopping}
      - {name: Patrol Post, icon: police-badge}
      - {name: Pancake House, icon: silverware-fork-knife}
      - {name: Used Cars, icon: car-side}
      - {name: Big Billboard, icon: billboard}
      - {name: Drive-In, icon: movie-open}
      - {name: Last Fuel, icon: gas-station}
      - {name: Grit Depot, icon: dump-truck}
      - {name: Phone Mast, icon: radio-tower}
      - {name: Park and Ride, icon: parking}
      - {name: Tyre Barn, icon: tire}
      - {name: Fruit Stand, icon: food-apple}
      - {name: Parcel Hub, icon: package-variant}
      - {name: Speed Camera, icon: camera, road: skyway}
      - {name: Fireworks Shop, icon: firework}
      - {name: Water Tower, icon: water}
      - {name: Tow Yard, icon: tow-truck}
      - {name: Roadworks, icon: traffic-cone, road: skyway}
      - {name: Megachurch, icon: church}
      - {name: Sign Gantry, icon: sign-direction, road: skyway}
      - {name: The Big Merge, icon: call-merge, road: skyway}
      - {name: Crash Barrier, icon: car-emergency, road: skyway}
      - {name: Call Box, icon: phone, road: skyway}
    foot_landmarks:
      - {name: Motel Desk, icon: bed, road: interior}
      - {name: Ice Machine, icon: snowflake}
      - {name: Fuel Pumps, icon: gas-station, road: pavement}
      - {name: Diner Booth, icon: coffee, road: interior}
      - {name: Wash Bays, icon: car-wash, road: pavement}
      - {name: Billboard, icon: billboard, road: roof}
      - {name: Tyre Rack, icon: tire}
      - {name: Pay Phone, icon: phone}
      - {name: Showers, icon: shower, road: interior}
      - {name: Arcade, icon: gamepad-variant}
      - {name: Neon Sign, icon: sign-text, road: roof}
      - {name: Air Con Units, icon: fan, road: roof}
      - {name: Room 12, icon: key, road: interior}
      - {name: Drained Pool, icon: pool}
      - {name: Snack Machine, icon: candy}
      - {name: Dumpsters, icon: trash-can}
      - {name: Gift Shop, icon: gift}
      - {name: Repair Bay, icon: car-wrench}
      - {name: Picnic Tables, icon: table-picnic}
      - {name: Linen Store, icon: washing-machine}
      - {name: Propane Cage, icon: propane-tank}
    conditions:
      - name: Clear and dry
        text: The traffic is light, and the road runs straight to the horizon.
        weather: clear
      - name: Holiday weekend
        text: Every lane is full of caravans and roof boxes.
        weather: clear
        severity: minor
        kind: traffic
      - name: Spray
        text: The rain has stopped, but each lorry tows its own storm.
        weather: rain
        severity: minor
      - name: Spotter plane
        text: The highway patrol has an aircraft up, calling every lane change.
        weather: clear
        kind: opposition
        pursuer: advantage
      - name: Truckers’ radio
        text: The long-haul drivers like the fugitive’s story, and they close ranks behind it.
        weather: clear
        kind: traffic
        quarry: advantage
      - name: Low sun
        text: It sits right on the road ahead, and nobody can see a brake light.
        weather: heat
        pursuer: disadvantage
        quarry: disadvantage
      - name: Running on fumes
        text: The fugitive’s fuel light came on three exits ago.
        weather: clear
        quarry: disadvantage
