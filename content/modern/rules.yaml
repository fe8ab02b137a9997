# What every game that is written as data starts from. Its dice give bold's bonus, the notch, the ease and the floor.
system: modern
rules:
  sheltered_stretches: 0
  quick:
    moves:
      bold: {damage: true}
      careful: {}
    gap: {name: Gap, spaces: [Alongside, Close, Far], start: Close, catch: Alongside}
    finale: edge
    gamble: 1
    damage: {alley: 1d6, street: 2d6, arterial: 3d6, skyway: 4d6}
    worn_by: [13, 21]

  traits:
    Enclosed: A roof and doors.
    Open: Little between the riders and the road.
    Common: Blends in with traffic.
    High-Performance: A notch better on a fast road.
    Airborne: Hovers or flies.
    Aircraft: A true flyer.
    Sluggish: Slow to turn and to stop.
    High Centre of Gravity: Leans hard and may tip.
    Agile: Darts through gaps.
    Exposed Rider: Whatever is in the way hits the rider.
    Offroad: At home on mud and rubble.
    Armoured: Plate and bulletproof glass.
    Railbound: Cannot swerve.
    Sirens: Clears a path.
    Fleet: Quick on their feet.
    Burdened: Carrying too much.
    Local: Knows every door.

  runners:
    - {name: Detective, type: Runner, hull: 13, icon: run-fast, notes: Gave up smoking for exactly this. It was on Monday.}
    - {name: Beat Officer, type: Runner, hull: 14, traits: [Burdened], icon: police-badge,
       notes: "Wears nine kilos of kit, and can hear all of it."}
    - {name: Pickpocket, type: Runner, size: Small, hull: 11, handling: +1, traits: [Local], icon: run,
       notes: "Will be out of sight in a moment, and so will your watch."}
    - {name: Sunday Marathoner, type: Runner, hull: 15, traits: [Fleet], icon: shoe-sneaker,
       notes: Checks the time at every corner. This could be a personal best.}
    - {name: Doorman, type: Runner, size: Large, hull: 18, handling: -1, icon: arm-flex,
       notes: "Has not needed to run since school, and resents whoever has made it necessary."}
    - {name: Field Agent, type: Runner, hull: 13, handling: +1, icon: sunglasses,
       notes: "Passed the course on rooftops, in daylight, with a mat."}
