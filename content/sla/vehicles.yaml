# The first four have the numbers of the rule text. Their weapons, and the other four vehicles, are kitgen’s own.
system: sla
vehicles:
  - name: Downtown Compact Car
    type: Civilian Car
    scl: 10+
    cost: 800c
    crew: 1 + 3 passengers
    speed: [Crawl, Street, Highway]
    handling: 55%
    armour: 2
    hull: 20
    size: Medium
    traits: [Enclosed, Common]
    notes: What everyone in Mort drives, for a while.
    icon: car-hatchback

  - name: SLA Interceptor (Grav Car)
    type: SLA Patrol Interceptor
    scl: 7+
    cost: 8000c
    crew: 1 + 1 to 2 passengers
    speed: [Crawl, Street, Highway, Pursuit]
    handling: 70%
    armour: 4
    hull: 30
    size: Medium
    traits: [Enclosed, High-Performance, Airborne (low grav)]
    weapons: [Chin Gun]
    notes: Built to close the gap and own the lane.
    icon: car-sports

  - name: Downtown Delivery Van
    type: Panel Van
    scl: 10+
    cost: 1200c
    crew: 1 + 1 passenger, cargo bay
    speed: [Crawl, Street, Highway]
    handling: 45%
    armour: 3 front / 2 side
    hull: 28
    size: Large
    traits: [Enclosed, Sluggish, High Centre of Gravity]
    notes: Carries anything, so long as nobody swerves.
    icon: van-utility

  - name: Mort Sector Sled Grav-Bike
    type: Grav-Bike
    scl: 8+
    cost: 3500c
    crew: 1 rider (+1 if the GM allows)
    speed: [Crawl, Street, Highway, Pursuit]
    handling: 65%
    armour: 1
    hull: 16
    size: Small
    traits: [Open, Agile, Exposed Rider]
    weapons: [Harpoon Launcher]
    notes: The rider is the crumple zone.
    icon: motorbike

  - name: Bulwark Riot Carrier
    type: APC
    scl: 7+
    cost: 14000c
    crew: 2 + 8 passengers
    speed: [Crawl, Street, Highway]
    handling: 45%
    armour: 9 front / 7 side
    hull: 44
    size: Large
    traits: [Enclosed, Armoured, Sluggish, Sirens]
    weapons: [Riot Cannon]
    notes: Treats most obstacles as advice.
    icon: tank

  - name: Gauss Freight Shunter
    type: Train
    scl: 8+
    cost: 40000c
    crew: 2 + 12 passengers
    speed: [Crawl, Street, Highway]
    handling: 40%
    armour: 10 front / 5 side
    hull: 60
    size: Large
    traits: [Enclosed, Railbound, Sluggish]
    weapons: [Pintle Gun]
    notes: Runs on the rails sunk into Mort’s roads.
    icon: train

  - name: Sumprunner Buggy
    type: Salvage Buggy
    scl: 10+
    cost: 1600c
    crew: 1 + 2 passengers
    speed: [Crawl, Street, Highway]
    handling: 60%
    armour: 3 front / 1 side
    hull: 22
    size: Medium
    traits: [Open, Offroad]
    weapons: [Spike Hopper, Tail Flamer, Assault Rifle]
    notes: A roll cage, four huge tyres and no paperwork.
    icon: car-lifted-pickup

  - name: Gullwing Sector Lifter
    type: Aircraft
    scl: 6+
    cost: 30000c
    crew: 1 + 5 passengers
    speed: [Crawl, Street, Highway, Pursuit]
    handling: 60%
    armour: 3
    hull: 26
    size: Large
    traits: [Enclosed, Airborne, Aircraft]
    weapons: [Rocket Pod, Pintle Gun]
    notes: Fits between the towers, on most days.
    icon: helicopter
