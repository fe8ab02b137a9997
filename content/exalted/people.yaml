# Ready opponents, from hopeless to terrifying. Ratings are whole pools of dice, and the Charms are kitgen’s own.
system: exalted
people:
  - name: Terrified Learner
    notes: Checks the mirror before every manoeuvre, and wishes that it showed something else.
    drive: 3
    agility: 3
    stealth: 3
    endurance: 3
    nerve: 3
    navigate: 3
    spot: 4
    repair: 3
    shoot: 3
    hp: 7
    willpower: 1
    stunt: 0
    style: cautious
    weapon: Pistol
    icon: school

  - name: Hired Muscle
    notes: Four large men in one suit size, who were told that this was about a debt.
    drive: 4
    agility: 4
    stealth: 3
    endurance: 5
    nerve: 4
    navigate: 3
    spot: 4
    repair: 3
    shoot: 5
    hp: 3
    willpower: 0
    stunt: 0
    extras: 4
    style: brutal
    weapon: Shotgun
    icon: account-group

  - name: Weekend Cultists
    notes: They have robes under their anoraks, and the minibus has to be back by six.
    drive: 4
    agility: 3
    stealth: 4
    endurance: 4
    nerve: 6
    navigate: 3
    spot: 4
    repair: 3
    shoot: 4
    hp: 3
    willpower: 0
    stunt: 0
    extras: 5
    style: reckless
    weapon: Pistol
    icon: candle

  - name: Highway Patrol Veteran
    notes: Has seen some things on the night shift, and written them all down as deer.
    drive: 6
    agility: 5
    stealth: 3
    endurance: 6
    nerve: 6
    navigate: 6
    spot: 6
    repair: 4
    shoot: 6
    hp: 7
    willpower: 2
    stunt: 0
    style: steady
    weapon: Shotgun
    icon: police-badge

  - name: Guild Getaway Driver
    notes: Waits five minutes, asks no questions, and keeps iron in the glovebox.
    drive: 8
    agility: 7
    stealth: 7
    endurance: 5
    nerve: 6
    navigate: 7
    spot: 6
    repair: 5
    shoot: 4
    hp: 7
    willpower: 3
    stunt: 1
    style: sly
    weapon: Pistol
    icon: steering

  - name: Back-Street Thaumaturge
    notes: Mends engines with a spanner, a saucer of gin and a firm word.
    drive: 4
    agility: 4
    stealth: 4
    endurance: 5
    nerve: 5
    navigate: 5
    spot: 6
    repair: 9
    shoot: 3
    hp: 7
    willpower: 3
    stunt: 1
    style: cautious
    weapon: Pistol
    icon: wrench

  - name: Dynasty Bodyguard
    notes: Mortal, fireproofed to the elbow, and the third to hold the post this year.
    drive: 6
    agility: 6
    stealth: 4
    endurance: 7
    nerve: 7
    navigate: 4
    spot: 8
    repair: 4
    shoot: 9
    hp: 7
    armour: 2
    willpower: 3
    stunt: 1
    style: steady
    weapon: Submachine Gun
    icon: sunglasses

  - name: God of the Bypass
    notes: Lives on the oaths of commuters, and has never been better fed.
    drive: 7
    agility: 6
    stealth: 6
    endurance: 6
    nerve: 4
    navigate: 11
    spot: 7
    repair: 5
    shoot: 3
    hp: 8
    willpower: 2
    stunt: 1
    motes: 6
    style: sly
    weapon: Pistol
    icon: sign-direction
    charms:
      - {name: Road Closed by Order, cost: 3, effect: {route: diversion}}
      - {name: A Lane That Was Not There, cost: 4, effect: {route: bypass}}

  - name: Phantom Hitchhiker
    notes: Died on this road once, and so has no great respect for it.
    drive: 6
    agility: 6
    stealth: 10
    endurance: 8
    nerve: 9
    navigate: 6
    spot: 5
    repair: 3
    shoot: 3
    hp: 7
    willpower: 2
    stunt: 1
    motes: 5
    style: reckless
    weapon: Pistol
    icon: ghost
    charms:
      - {name: Face in Your Mirror, cost: 3, effect: {rival_notches: -2}}

  - name: Wyld Hunt Outrider
    notes: Prays for you by name, and leaves tyre marks that burn for a week.
    drive: 9
    agility: 8
    stealth: 5
    endurance: 8
    nerve: 8
    navigate: 6
    spot: 7
    repair: 4
    shoot: 8
    hp: 7
    armour: 2
    willpower: 4
    stunt: 1
    motes: 7
    style: brutal
    weapon: Submachine Gun
    icon: fire
    charms:
      - {name: Tarmac Remembers the Fire, cost: 3, effect: {rival_notches: -2}}

  - name: Immaculate Sharpshooter
    notes: Has taken a vow to own nothing but one bowl and one rifle.
    drive: 5
    agility: 7
    stealth: 8
    endurance: 7
    nerve: 9
    navigate: 5
    spot: 10
    repair: 4
    shoot: 11
    hp: 7
    armour: 1
    willpower: 4
    stunt: 1
    motes: 6
    style: steady
    weapon: Rifle
    icon: crosshairs
    charms:
      - {name: Breath Held for the World, cost: 2, effect: {next_notches: 2}}

  - name: Clockwork Pit Chief
    notes: Climbs out to fix it while it is moving, and donates the parts personally.
    drive: 7
    agility: 6
    stealth: 3
    endurance: 10
    nerve: 8
    navigate: 6
    spot: 7
    repair: 12
    shoot: 6
    hp: 9
    armour: 3
    willpower: 3
    stunt: 1
    motes: 8
    style: cautious
    weapon: Shotgun
    icon: cog
    charms:
      - {name: Rib for a Piston, cost: 4, effect: {mends: 1}}

  - name: Faerie Street Racer
    notes: Races for the other driver’s happiest memory, and has a garage full of them.
    drive: 10
    agility: 11
    stealth: 7
    endurance: 5
    nerve: 8
    navigate: 4
    spot: 6
    repair: 3
    shoot: 5
    hp: 7
    willpower: 2
    stunt: 2
    motes: 8
    style: reckless
    weapon: Pistol
    icon: butterfly
    charms:
      - {name: Double or Nothing, cost: 2, effect: {stakes: 1, rival_stakes: 1}}

  - name: Lunar Smuggler
    notes: Has been the driver, the dog in the back and, at one border, the customs officer.
    drive: 9
    agility: 10
    stealth: 10
    endurance: 10
    nerve: 8
    navigate: 9
    spot: 10
    repair: 5
    shoot: 7
    hp: 9
    armour: 2
    willpower: 4
    stunt: 2
    motes: 9
    style: sly
    weapon: Shotgun
    icon: moon-waning-crescent
    charms:
      - {name: Fox Takes the Hedge, cost: 4, effect: {route: bypass}}
      - {name: Lands on All Four Wheels, cost: 2, effect: {braced: true}}

  - name: Heaven’s Chauffeur
    notes: Filed the result of this chase last week, and dislikes having to amend things.
    drive: 11
    agility: 9
    stealth: 11
    endurance: 7
    nerve: 9
    navigate: 12
    spot: 11
    repair: 5
    shoot: 7
    hp: 7
    willpower: 5
    stunt: 1
    motes: 10
    style: cautious
    weapon: Pistol
    icon: star-four-points
    charms:
      - {name: Green Lights by Appointment, cost: 5, effect: {steps: 1}}
      - {name: The Turn You Were Meant to Take, cost: 3, effect: {route: diversion}}

  - name: Deathknight at the Wheel
    notes: The radio plays only your funeral, and it is not well attended.
    drive: 12
    agility: 10
    stealth: 8
    endurance: 12
    nerve: 12
    navigate: 8
    spot: 9
    repair: 5
    shoot: 11
    hp: 10
    armour: 4
    willpower: 5
    stunt: 2
    motes: 12
    style: brutal
    weapon: Rifle
    icon: skull
    charms:
      - {name: Every Road Ends, cost: 5, effect: {stakes: 1}}
      - {name: Headlamps Like Open Graves, cost: 3, effect: {rival_notches: -2}}
