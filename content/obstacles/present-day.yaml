# Vehicle obstacles shared by two or more present-day districts.
obstacles:
  - name: Learner Driver
    text: A driving school hatchback has stalled at an angle, wipers going. It is indicating left, which could mean anything.
    severity: minor
    kind: traffic
    districts: [city-centre, freeway, cliff-road]
    roads: [alley, street, arterial]
    bold: Assume it means right
    careful: Let them find a gear
    helps: [Agile]
    hinders: [Large]
    passenger: Shout calm, useful advice about the clutch.
    icon: school
    height: low

  - name: Satnav Knows Best
    text: A calm voice says to turn left now, and keeps saying it. To the left are a gate, a ditch and the last car that listened.
    severity: minor
    kind: environment
    test: nerve
    districts: [freeway, cliff-road, salt-flats]
    roads: [alley, street]
    bold: Trust the voice
    careful: Go by the signposts
    helps: [Offroad]
    hinders: [High-Performance]
    passenger: Unfold a paper map and argue with the machine.
    icon: map-marker-question
    height: low

  - name: Ice Cream War
    text: Two ice cream vans are ramming each other over the same lay-by. Both are still playing their tunes.
    severity: minor
    kind: traffic
    districts: [city-centre, cliff-road]
    roads: [street, arterial, skyway]
    bold: Go between rounds
    careful: Stay behind the winner
    helps: [Armoured]
    hinders: [Small]
    passenger: Break it up by placing an enormous order.
    icon: ice-cream
    height: low

  - name: Balloon Coming Down
    text: A hot-air balloon has picked the road to land on. Its basket bumps along ahead of you, spilling champagne and a proposal.
    severity: minor
    kind: traffic
    districts: [freeway, cliff-road, salt-flats]
    roads: [street, arterial, skyway]
    bold: Under on the bounce
    careful: Round the sagging silk
    helps: [High-Performance]
    hinders: [High Centre of Gravity]
    passenger: Grab the trailing rope and haul it aside.
    icon: airballoon
    crowd: true

  - name: Have-a-Go Hero
    text: A man in a spotless pickup has waited all his life for this. He pulls across the road, dashcam running, and narrates.
    severity: minor
    kind: opposition
    districts: [city-centre, freeway, cliff-road, salt-flats]
    roads: [alley, street, arterial]
    bold: Dent his pride
    careful: Feint and go behind
    helps: [Large, Sirens]
    hinders: [Small]
    passenger: Flash any card you own as if it were a badge.
    icon: car-pickup
    height: low

  - name: Veteran Car Run
    text: Twenty motor cars older than anyone’s grandmother are chuffing along in line. Each is worth more than a house and stops like a barge.
    severity: minor
    kind: traffic
    districts: [city-centre, cliff-road]
    roads: [street, arterial, skyway]
    bold: Leapfrog the line
    careful: Wait to be waved on
    helps: [Agile]
    hinders: [Sluggish]
    passenger: Learn the old hand signals as you go.
    icon: car-convertible
    height: low
    crowd: true

  - name: News Helicopter
    text: A news helicopter drops low for the close-up. Its downwash lifts every loose thing for fifty metres and throws it at you.
    severity: strong
    kind: opposition
    districts: [city-centre, freeway, salt-flats]
    roads: [arterial, skyway]
    bold: Give them a show
    careful: Back out of the blast
    helps: [Enclosed]
    hinders: [Open, Exposed Rider]
    passenger: Phone the studio and go on air.
    icon: helicopter

  - name: Level Crossing
    text: The barriers are down and the bells are ringing. The freight train is a mile long, and the front of it is very nearly here.
    severity: severe
    kind: traffic
    test: nerve
    districts: [city-centre, freeway, salt-flats]
    roads: [alley, street, arterial]
    bold: Zigzag the barriers
    careful: Race it to the culvert
    helps: [High-Performance]
    hinders: [Sluggish]
    passenger: Watch the train so that the driver needn’t.
    icon: boom-gate-alert

  - name: Beekeeper’s Bad Day
    text: A trailer of hives has gone over on the bend. The owner, in his veil, is the only one for half a mile who isn’t running.
    severity: strong
    kind: environment
    test: endurance
    districts: [freeway, cliff-road]
    roads: [alley, street, arterial]
    bold: Straight through them
    careful: Idle through his smoke
    helps: [Enclosed]
    hinders: [Open, Exposed Rider]
    passenger: Stuff the vents with socks.
    icon: beehive-outline

  - name: Street Racers
    text: Three lowered cars have taken your speed as an invitation. They close in on either side, and one holds up a roll of cash.
    severity: strong
    kind: opposition
    districts: [city-centre, freeway, salt-flats]
    roads: [arterial, skyway]
    bold: Win
    careful: Let them have it
    helps: [High-Performance]
    hinders: [Common]
    passenger: Bet them they can’t beat whoever is behind.
    icon: car-sports
    height: low

  - name: Turbine Blade
    text: Seventy metres of wind turbine blade is being taken round a corner. The tip sweeps the road at about the height of a windscreen.
    severity: strong
    kind: traffic
    districts: [freeway, cliff-road, salt-flats]
    roads: [street, arterial, skyway]
    bold: Limbo under the tip
    careful: Track the rear bogie
    helps: [Small]
    hinders: [High Centre of Gravity]
    passenger: Pull down the aerial and everybody’s heads.
    icon: wind-turbine
    height: low

  - name: Fresh Chippings
    text: The road has just been sprayed with tar and buried in loose stone. Every tyre in front is now a machine gun.
    severity: strong
    kind: environment
    districts: [freeway, cliff-road, salt-flats]
    roads: [alley, street, arterial]
    bold: Get in front of it
    careful: Drop out of range
    helps: [Armoured]
    hinders: [Exposed Rider]
    passenger: Brace the cracking glass with both boots.
    icon: road-variant

  - name: Runaway Horse
    text: A grey horse is galloping down the white line with its stirrups flying. It has decided that this is a race.
    severity: strong
    kind: traffic
    districts: [city-centre, cliff-road]
    roads: [alley, street, arterial]
    bold: Pass on its blind side
    careful: Match its canter
    helps: [Agile]
    hinders: [Sirens]
    passenger: Reach for the reins and talk soothing nonsense.
    icon: horse-variant
    height: low

  - name: Brush Fire
    text: Flames have come through the scrub and joined hands over the road. The marker posts are bending like candles.
    severity: severe
    kind: environment
    test: endurance
    districts: [freeway, cliff-road]
    roads: [alley, street, arterial]
    bold: Through the arch
    careful: Cross the burnt ground
    helps: [Enclosed, Offroad]
    hinders: [Open]
    passenger: Beat out whatever catches.
    icon: pine-tree-fire

  - name: Prison Van Ambush
    text: A digger has rolled a prison van on to its roof and is opening it like a tin. The lookouts take you for the escort.
    severity: severe
    kind: opposition
    districts: [city-centre, freeway, salt-flats]
    roads: [street, arterial, skyway]
    bold: Under the bucket
    careful: Keep the van between
    helps: [Armoured]
    hinders: [Sirens]
    passenger: Deal with the convict who grabs hold.
    icon: excavator

  - name: Bullion Blizzard
    text: A security truck has burst, and the air is solid with banknotes. People are leaving their cars in gear to run about in the road.
    severity: severe
    kind: traffic
    districts: [city-centre, freeway, cliff-road]
    roads: [street, arterial, skyway]
    bold: Ignore the money
    careful: Tiptoe through the mob
    helps: [Sirens]
    hinders: [Open]
    passenger: Catch a bundle and throw it well off the road.
    icon: cash-multiple
    crowd: true
