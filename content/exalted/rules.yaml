system: exalted
rules:
  dice:
    success: 7
    double: 10
    most_stunt: 3
    edge: 1
    passenger: 1 # what Brace gives the driver
    above_danger: 1
    least_damage: 1

  sizes:
    Very Small: {bashing: 6, lethal: 4, seats: 2, health: -0/-1/-4/Incapacitated}
    Small: {bashing: 8, lethal: 5, seats: 4, health: -0/-1/-2/-2/-4/Incapacitated}
    Medium: {bashing: 10, lethal: 6, seats: 5, health: -0/-1/-1/-2/-2/-2/-4/-4/Incapacitated}
    Large: {bashing: 12, lethal: 7, seats: 7, health: -0/-0/-1/-1/-1/-2/-2/-2/-2/-4/-4/Incapacitated}
    Very Large: {bashing: 14, lethal: 8, seats: 9, health: -0/-0/-1/-1/-1/-1/-2/-2/-2/-2/-2/-4/-4/-4/Incapacitated}

  terrain:
    open: {difficulty: 0, danger: 0, speed_dice: 3, text: Clear highways and flats}
    closed: {difficulty: -1, danger: 1, text: Streets and back roads}
    tight: {difficulty: -3, danger: 2, control_times: 2, text: "Alleys, jams and hairpins"}

  halves_terrain: true
  drivers: {pool: 7}
  roads: {alley: tight, street: closed, arterial: closed, skyway: open}

  lead:
    start: 7
    other_starts: [5, 9, 3, 12, 1, 15]
    most: 20
    run_down: 2
    yards: 5
    concede: 3

  speed:
    most: 20
    mph: 10
    start_divisor: 2
    difficulty_divisor: 3
    overspeed_dice: 1
    least_when_wounded: 1

  sheltered_stretches: 2

  cover:
    usual: 2
    most: 4
    by_trait: {Open: 1, Armoured: 4}

  obstacles:
    severity: {minor: -1, strong: -2, severe: -3}
    careful: {dice: 1, danger: 1, lengths: 2}
    tests:
      drive: Wits + Drive
      agility: Dexterity + Drive
      stealth: Wits + Stealth
      endurance: Stamina + Drive
      nerve: Valor + Drive

  ease_off: {lengths: 2, at_obstacle: 3}
  ramming: {per_size: 1, above_speed: 8}

  margin: {less: 2, most: 4}
  skid: {lengths: 3, speed: 3}

  traits:
    Enclosed: A roof and doors.
    Open: Little between the riders and the road.
    Common: Blends in with traffic.
    High-Performance: Fast, low and highly strung.
    Airborne: Hovers or flies.
    Aircraft: A true flyer, and a wide one.
    Sluggish: Slow to turn and to stop.
    High Centre of Gravity: Leans hard and may tip.
    Agile: Darts through gaps.
    Exposed Rider: Whatever is in the way hits the rider.
    Offroad: At home on mud and rubble.
    Armoured: Plate and bulletproof glass.
    Railbound: Runs on the city's rails.
    Sirens: Official lights and livery.
    Small: Slips through narrow places.
    Large: Needs room, and makes its own.
