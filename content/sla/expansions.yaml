# The four expansions are kitgen’s own. Each is off until --with names it.
system: sla
rules:
  convoy:
    most_a_side: 4
    block_reach: Close # the farthest band at which an escort can block
    box_in: 2 # Engaged pursuers that give the quarry Disadvantage

  fire:
    bands:
      Engaged: {mounted: 10, hand_held: 0}
      Close: {mounted: 0, hand_held: -10}
      Far: {mounted: -20, hand_held: -30}
    aims: {vehicle: 0, drive: -20, occupants: -30}
    open_occupants_bonus: 20
    drive_damage: 1/2
    hobbled_penalty: 10
    sidearm: Sidearm # what a vehicle fires when nothing that it lists will bear
  weapons:
    Sidearm:
      {mount: hand-held, damage: 1d8, reach: Close, icon: pistol,
       text: "An arm out of the window and a prayer. Every crew has one."}
    Assault Rifle:
      {mount: hand-held, damage: 2d6, reach: Far, icon: ammunition,
       text: "Braced on the door frame, spraying hot brass over the back seat."}
    Chin Gun:
      {mount: front, damage: 2d6+1, reach: Far, icon: crosshairs,
       text: "Twin barrels under the nose. The driver aims with the whole car."}
    Harpoon Launcher:
      {mount: front, damage: 2d8, reach: Close, accuracy: -10, icon: hook,
       text: "A gas-fired barb as long as an arm, sold as salvage gear."}
    Rocket Pod:
      {mount: front, damage: 4d6, reach: Far, accuracy: -20, icon: rocket-launch,
       text: "Unguided, unsubtle, and billed to the squad by the round."}
    Spike Hopper:
      {mount: rear, damage: 2d6, reach: Close, accuracy: 10, icon: nail,
       text: "A trapdoor full of welded scrap that bounces high enough to foul a grav plate."}
    Tail Flamer:
      {mount: rear, damage: 3d6, reach: Engaged, accuracy: 10, icon: fire,
       text: "Burns anything that comes close enough to read the licence plate."}
    Pintle Gun:
      {mount: turret, damage: 2d6, reach: Far, accuracy: -10, icon: target,
       text: "A belt-fed gun on a greased post, with a gunner strapped to it."}
    Riot Cannon:
      {mount: turret, damage: 3d6, reach: Close, accuracy: -10, icon: tank,
       text: "Throws a rubber slug the size of a loaf. The brochure says non-lethal."}

  altitude:
    strata: # lowest first
      Street: {}
      Skim: {clears: [low], fall: 1d6}
      Rooftop: {clears: [low, tall], fall: 3d6}
      Open Sky: {clears: [low, tall], fall: 6d6, empty: true}
    ceilings: {Airborne: Skim, Aircraft: Open Sky} # by trait; all others stay on the lowest
    climb_penalty: 10
    dive_bonus: 10
    height_bonus: 10
    reach: 1 # strata between two vehicles that can still touch
    falls_at: Damaged

  heat:
    pace: {none: 0, slow: 1, steady: 2, swift: 3} # heat for each kind of incident in a round, by the district’s law
    blame: true # the law hunts whichever side last raised heat alone
    responses:
      Eye in the Sky:
        {at: 2, penalty: 10, icon: cctv,
         text: "A camera drone drops out of the rain and pins the quarry in its lamp. Every street screen cuts to the chase."}
      Shiver Patrol:
        at: 4
        icon: car-emergency
        text: Green lights swing out of a side street.
        band: Far
        joins: {name: Shiver Patrol, type: Patrol car, speed: [Crawl, Street, Highway], handling: 55%, armour: 3,
                hull: 22, traits: [Enclosed, Sirens], icon: car-emergency}
      Cordon:
        {at: 7, exit_band: Close, icon: boom-gate-alert,
         text: "Barriers rise at every way out of the district. Traffic stacks up behind them, and the quarry will have to slow."}
      Hunter Flight:
        at: 10
        icon: quadcopter
        text: Someone senior has stopped watching.
        band: Close
        joins: {name: Hunter Flight, type: Gun drone, speed: [Crawl, Street, Highway, Pursuit], handling: 70%,
                armour: 2, hull: 14, size: Small, traits: [Airborne, Agile], weapons: [Chin Gun], icon: quadcopter}
