obstacles:
  - name: Fresh off the Boat
    text: Nine hundred refugees from a War World stand in the road, tagged at the ear, holding brochures of blue sky. At the sound of engines they all lie flat.
    sign: Suitcases stand abandoned in the rain
    severity: minor
    kind: traffic
    setting: sla
    districts: [industrial-docks]
    roads: [street, arterial]
    bold: Thread them at speed
    careful: Wait while they crawl off
    helps: [Open, Sluggish]
    hinders: [Large]
    passenger: Get down and wave them to one side.
    subject: crowd
    icon: bag-suitcase
    height: low
    crowd: true

  - name: Slosh Spill
    text: A tanker of Slosh has split, and the road is ankle deep in warm lager. Dockers lie face down in it, drinking, and some have stopped coming up.
    sign: Men are running that way with saucepans
    severity: minor
    kind: environment
    setting: sla
    districts: [industrial-docks]
    roads: [street, arterial, skyway]
    bold: Aquaplane across
    careful: Follow the dry camber
    twist: run-up
    twist_text: The camber leads out clean and dry.
    helps: [Offroad]
    hinders: [Small]
    passenger: Yell “Last orders!” to get the drinkers up.
    subject: slick
    icon: glass-mug-variant
    height: low

  - name: Customs Sniffer
    text: "Karma grew it for Customs: six nostrils, no eyes, and a man’s hands. It lopes alongside, feeling for a door. It is fed only what it finds."
    sign: Wet snuffling, and a chain paying out
    severity: minor
    kind: opposition
    test: stealth
    careful_test: nerve
    setting: sla
    districts: [industrial-docks]
    roads: [alley, street]
    bold: Lose it in the fumes
    careful: Hold still for the sniff
    twist: diversion
    twist_text: One howl, and Customs drops a gate.
    helps: [Enclosed]
    hinders: [Open]
    passenger: Empty your pockets over the side.
    subject: beast
    icon: dog-service
    height: low

  - name: Off-World Weeds
    text: Something seeded from a War World freighter has laced the way with blue creeper. A watchman hangs in it, flowering, and his eyes follow you.
    sign: Blue pollen settles on your sleeve
    severity: minor
    kind: environment
    setting: sla
    districts: [industrial-docks]
    roads: [alley, street]
    bold: Snap the tendrils
    careful: Part it gently
    twist: clinging
    twist_text: The torn ends take root on you.
    helps: [Armoured]
    hinders: [Exposed Rider]
    passenger: Prune whatever is climbing in.
    subject: tree
    icon: sprout

  - name: This Way Up
    text: A sorting gantry scans you and stamps you SCRAP. The road turns out to be a belt, and at the end of it a lorry is being folded into a cube.
    sign: Something goes crunch every ten seconds
    severity: minor
    kind: traffic
    setting: sla
    districts: [industrial-docks]
    roads: [alley, arterial, skyway]
    bold: Jump to the express belt
    careful: Reverse off the belt
    twist: bypass
    twist_text: Express freight crosses the whole yard.
    helps: [High-Performance]
    hinders: [Sluggish]
    passenger: Slap a PRIORITY label over the stamp.
    subject: cargo
    icon: barcode-scan

  - name: Scrapyard Magnet
    text: The crane driver is paid by the tonne and does not ask if it is occupied. His magnet swings over you, and keys, guns and fillings start to lift.
    sign: Loose bolts, creeping along the ground
    severity: strong
    kind: environment
    districts: [industrial-docks]
    roads: [alley, street, skyway]
    bold: Swing through on its pull
    careful: Sneak behind the cab
    twist: jump
    twist_text: It lifts you, and lets go at speed.
    helps: [Large]
    hinders: [Small, Armoured]
    passenger: Feed it the toolbox.
    subject: crane
    icon: magnet-on

  - name: Picket Line
    text: Strikers have linked arms behind their braziers, cargo hooks in hand. They were told to expect company killers tonight, in a vehicle much like yours.
    sign: Firelight, and a song with few voices left
    severity: strong
    kind: opposition
    test: nerve
    careful_test: drive
    districts: [industrial-docks]
    roads: [street, arterial]
    bold: Scatter the braziers
    careful: Crawl up, hands showing
    twist: toll
    twist_text: The hooks go in as you go through.
    helps: [Common]
    hinders: [Sirens]
    passenger: Call them brothers, and mean it.
    subject: barricade
    icon: bullhorn
    height: low
    crowd: true

  - name: Hump Shunting
    text: Loose wagons coast out of the dark across eleven sidings, unlit and silent. The shunter who beckons you over has one arm.
    sign: Buffers clashing, somewhere in the dark
    severity: strong
    kind: traffic
    districts: [industrial-docks]
    roads: [street, arterial]
    needs: [rail]
    bold: All eleven at once
    careful: One track at a time
    twist: closing
    twist_text: A long rake rolls in behind the first.
    helps: [Agile, Exposed Rider]
    hinders: [Sluggish, Railbound]
    passenger: Jump down and throw the points.
    subject: train
    icon: train-car-box
    height: low

  - name: Stack Shuffle
    text: The yard computer wants a box from the bottom. Walls of containers rise and slam down around you, and from inside one comes the sound of fists.
    sign: Containers, moving against the sky
    severity: strong
    kind: environment
    careful_test: stealth
    districts: [industrial-docks]
    roads: [alley, arterial]
    bold: Race the falling box
    careful: Duck into an empty one
    twist: cover
    twist_text: One shut box is much like another.
    helps: [Agile, Small]
    hinders: [Large, Aircraft]
    passenger: Scan a barcode that the computer will not crush.
    subject: cargo
    icon: crane

  - name: Contents Undeclared
    text: A Karma crate lies burst from the inside, next to the top half of its driver. The label says 1 OF 6. The other five are rocking.
    sign: A trail of warm, pink fluid
    severity: strong
    kind: opposition
    careful_test: stealth
    setting: sla
    districts: [industrial-docks]
    roads: [alley, street, skyway]
    bold: Ram the crates aside
    careful: Tiptoe between them
    twist: ambush
    twist_text: Number one is under your vehicle.
    helps: [Armoured]
    hinders: [Open]
    passenger: Find number one before it finds you.
    subject: creatures
    icon: package-variant
    height: low

  - name: Foldship Departure
    text: Out over the basin, a Foldship leaves the universe ahead of schedule. The air rushes into the hole, taking the rain, the gulls and the mooring gang.
    sign: Rain falling sideways, towards the water
    severity: severe
    kind: environment
    setting: sla
    districts: [industrial-docks]
    roads: [street, arterial, skyway]
    needs: [water]
    bold: Slingshot on the gale
    careful: Hug the bollards
    twist: brink
    twist_text: The wind blows straight off the quay.
    helps: [Armoured, Railbound]
    hinders: [Airborne, High Centre of Gravity]
    passenger: Get a chain round something that is staying.
    subject: whirlwind
    icon: rocket-launch

  - name: Slag Pour
    text: The foundry tips its ladle on the hour, whoever is below. An orange river crosses the road and skins over in the rain, with a boot standing in it.
    sign: The clouds turn orange from below
    severity: severe
    kind: environment
    test: endurance
    careful_test: drive
    districts: [industrial-docks]
    roads: [alley, arterial]
    bold: Cross on the crust
    careful: Go round by the tip
    twist: detour
    twist_text: It runs a long way before it cools.
    helps: [Airborne, Railbound]
    hinders: [Exposed Rider]
    passenger: Pick out the blackest patches.
    subject: fire
    icon: anvil

  - name: Ship Ashore
    text: A freighter has come home with nobody alive to stop it. The bow ploughs inland at walking pace, rolling up sheds, quay and road like a carpet.
    sign: A foghorn that does not stop
    severity: severe
    kind: traffic
    districts: [industrial-docks]
    roads: [street, arterial]
    needs: [water]
    bold: Cross under the anchor
    careful: Skirt the wreckage
    twist: spread
    twist_text: Every second, the way round gets longer.
    helps: [High-Performance, Offroad]
    hinders: [Sluggish, Railbound]
    passenger: Kick away the mooring chain as it drags past.
    subject: wreck
    icon: sail-boat-sink

  - name: DarkNight Sleeper
    text: The tannoy plays a nursery rhyme, and an old docker remembers that he is a terrorist. Weeping, he spears a fuel tank on his forklift and turns to you.
    sign: A music box, playing over the yard speakers
    severity: severe
    kind: opposition
    careful_test: nerve
    setting: sla
    districts: [industrial-docks]
    roads: [alley, street]
    bold: Get by before it blows
    careful: Stare him down and edge by
    helps: [Armoured, Agile]
    hinders: [Sirens]
    passenger: Shout the name that is stitched on his overalls.
    subject: explosion
    icon: forklift
    height: low
