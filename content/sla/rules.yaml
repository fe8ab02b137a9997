# Every number in the SLA Industries BRP chase rules. The booklet says which are rulings.
system: sla
rules:
  tiers: {critical_divisor: 20, special_divisor: 5, highest_success: 95}
  modifiers: {minor: 10, strong: 20, severe: 30}
  neutral_bonus: 10
  careful_bonus: 10
  passenger_bonus: 10 # what Brace gives the driver
  floor_it_bonus: 20 # for a glancing collision, win or lose
  gainer_picks_fork: true
  start_band: Close
  sheltered_stretches: 2

  skills: {drive: Drive, agility: Mobility, stealth: Stealth, endurance: Survival, nerve: COOL}
  typical_skill: 50 # for a driver with no rating of their own
  driver_skill_offset: 50 # option driver-skill: Drive + Handling − this

  speeds: # slowest first
    Crawl: {glancing: 1d6, head_on: 1d6}
    Street: {glancing: 2d6, head_on: 3d6}
    Highway: {glancing: 4d6, head_on: 6d6}
    Pursuit: {glancing: 8d6, head_on: 10d6, test_on_entering: true}
  roads: {alley: Crawl, street: Street, arterial: Highway, skyway: Pursuit}
  speeding_up: {bands: 2, penalty: 10}

  conditions: # best first; at 0 Hull a vehicle is Wrecked
    New: {penalty: 0}
    Used: {penalty: 0}
    Worn: {penalty: 10}
    Damaged: {penalty: 20, unsafe_at: Pursuit}
  start_condition: Used
  condition_drops: {first: 1/2, second: 1/4} # one step when Hull goes below each share
  occupants: {Open: 1/2, Enclosed: 1/3} # by trait; a vehicle with neither takes the last
  sizes: {Small: 1, Medium: 2, Large: 3}
  ram_per_size: 1d6

  units: {notch: 10, scrape: 1d6, mend: 2d6, near: Close} # the figures in twists and jobs
  people:
    hit_points: 12
    passenger_skill: 60 # for a passenger with no rating of their own
    skills: {navigate: Navigate, spot: Spot Hidden, repair: Tech (Mechanical), shoot: Firearm (Pistol)}
    takeover_penalty: 20 # on the first test of a passenger who takes the wheel
    room: {Small: 1, Medium: 3, Large: 5} # passengers, where a vehicle’s crew line has no number

  traits:
    Enclosed: A closed cabin.
    Open: No cabin.
    Common: Melts into traffic.
    High-Performance: Highly strung.
    Airborne: Rides on air.
    Aircraft: A true flyer.
    Sluggish: Slow to turn.
    High Centre of Gravity: Tips over.
    Agile: Threads any gap.
    Exposed Rider: Easily unseated.
    Offroad: At home on mud and rubble.
    Armoured: Takes a knock.
    Railbound: Cannot swerve.
    Sirens: Clears a path.
    Fleet: Quick on their feet.
    Burdened: Carrying too much.
    Local: Knows every door.

  foot:
    fall: 1d6
    roads: {alley: agility, street: endurance, arterial: endurance, skyway: agility} # the skill of a chase test
    help_bonus: 20
    head_start: Close # option bail-out
    runners:
      Operative:
        {hit_points: 14, agility: 60, stealth: 50, endurance: 55, nerve: 65, icon: run-fast, chases: true,
         notes: "Trained, armed and always half aware of the cameras."}
      Shiver:
        {hit_points: 13, agility: 45, stealth: 35, endurance: 60, nerve: 55, traits: [Burdened], icon: police-badge,
         chases: true, notes: "Sweating in green plate, and paid by the hour."}
      Ganger:
        {hit_points: 11, agility: 60, stealth: 55, endurance: 45, nerve: 45, traits: [Local], icon: run,
         notes: "Has run from someone down every one of these streets."}
      Street Courier:
        {hit_points: 9, agility: 70, stealth: 60, endurance: 45, nerve: 40, traits: [Fleet, Small], icon: bag-personal,
         notes: "Never asks what is in the bag."}
      Bruiser:
        {hit_points: 20, agility: 45, stealth: 30, endurance: 70, nerve: 70, traits: [Large], icon: arm-flex,
         chases: true, notes: "Slow to start, and very hard to stop."}
