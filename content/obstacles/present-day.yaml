# Vehicle obstacles shared by two or more present-day districts.
obstacles:
  - name: Learner Driver
    text: A driving school hatchback has stalled at an angle, wipers going. It is indicating left. Its reversing lights come on.
    sign: Grinding gears, and a smell of cooked clutch
    severity: minor
    kind: traffic
    districts: [city-centre, freeway, cliff-road]
    roads: [street, arterial]
    bold: Dive behind it
    careful: Let them find a gear
    helps: [Agile]
    hinders: [Large]
    passenger: Shout calm, useful advice about the clutch.
    subject: traffic
    icon: school
    height: low

  - name: Satnav Knows Best
    text: “Turn left now,” says a calm voice, and promises to save four minutes. To the left are a gate, a ditch and the last car that listened.
    sign: The map on the dash spins round and recalculates
    severity: minor
    kind: environment
    test: nerve
    careful_test: drive
    districts: [freeway, cliff-road, salt-flats]
    roads: [alley, street]
    bold: Trust the voice
    careful: Go by the signposts
    twist: bypass
    twist_text: For once, the machine is right.
    helps: [Offroad]
    hinders: [High-Performance]
    passenger: Unfold a paper map and argue with the machine.
    subject: gate
    icon: map-marker-question
    height: low

  - name: Ice Cream War
    text: Two ice cream vans are ramming each other from kerb to kerb over the same pitch. Both are still playing their tunes.
    sign: Two sets of chimes, out of step, and a crunch
    severity: minor
    kind: traffic
    districts: [city-centre, cliff-road]
    roads: [street, arterial]
    bold: Go between rounds
    careful: Stay behind the winner
    helps: [Armoured]
    hinders: [Small]
    passenger: Break it up by placing an enormous order.
    subject: truck
    icon: ice-cream
    height: low

  - name: Balloon Coming Down
    text: Out of gas, a hot-air balloon has picked the road to land on. The basket bounces ahead of you, and an acre of nylon is sinking after it.
    sign: A round shadow, and a burner coughing overhead
    severity: minor
    kind: traffic
    districts: [freeway, cliff-road, salt-flats]
    roads: [street, arterial, skyway]
    bold: Under on the bounce
    careful: Round the sagging cloth
    twist: closing
    twist_text: The canopy settles right across the road.
    helps: [High-Performance]
    hinders: [High Centre of Gravity]
    passenger: Grab the trailing rope and haul it aside.
    subject: aircraft
    icon: airballoon
    crowd: true

  - name: Have-a-Go Hero
    text: A man in a spotless pickup has waited all his life for this. He pulls across the road, dashcam running, and braces his arms.
    sign: An engine revving ahead, going nowhere
    severity: minor
    kind: opposition
    districts: [city-centre, freeway, cliff-road, salt-flats]
    roads: [alley, street, arterial]
    bold: Dent his pride
    careful: Feint and go behind
    twist: toll
    twist_text: He really is not going to move.
    helps: [Large, Sirens]
    hinders: [Small]
    passenger: Flash any card you own as if it were a badge.
    subject: truck
    icon: car-pickup
    height: low

  - name: Veteran Car Run
    text: Twenty brass-lamped motor cars are chuffing along nose to tail. Each needs a hundred yards to stop, and the leader has just put out an arm.
    sign: Blue haze, castor oil and a bulb horn
    severity: minor
    kind: traffic
    districts: [city-centre, cliff-road]
    roads: [street, arterial]
    bold: Leapfrog the line
    careful: Wait to be waved on
    helps: [Agile]
    hinders: [Sluggish]
    passenger: Learn the old hand signals as you go.
    subject: procession
    icon: car-convertible
    height: low
    crowd: true

  - name: News Helicopter
    text: Channel Six drops to ten yards for the close-up. The downwash lifts every loose thing in sight and throws it at you.
    sign: Rotor thud, and your own roof on the radio news
    severity: strong
    kind: opposition
    districts: [city-centre, freeway, salt-flats]
    roads: [arterial, skyway]
    bold: Give them a show
    careful: Back out of the blast
    twist: clinging
    twist_text: It stays on you, grit, floodlight and all.
    helps: [Enclosed]
    hinders: [Open, Exposed Rider]
    passenger: Phone the studio and go on air.
    subject: aircraft
    icon: helicopter

  - name: Level Crossing
    text: "Everyone knows that this old goods line is disused: it is not even on the map. The barriers are down, the rails are singing, and here it comes."
    sign: Bells, and two red lamps winking in turn
    severity: severe
    kind: traffic
    test: nerve
    careful_test: drive
    districts: [city-centre, freeway, salt-flats]
    roads: [street, arterial]
    bold: Zigzag the barriers
    careful: Duck through the culvert
    twist: closing
    twist_text: Behind the first across, a mile of wagons.
    helps: [High-Performance]
    hinders: [Sluggish]
    passenger: Watch the train so that the driver needn’t.
    subject: train
    icon: boom-gate-alert

  - name: Beekeeper’s Bad Day
    text: Forty hives have come off a trailer and burst. The air is brown, and the man in the veil is the only one who isn’t running.
    sign: People slapping their necks, and a smell of honey
    severity: strong
    kind: environment
    test: endurance
    careful_test: nerve
    districts: [freeway, cliff-road]
    roads: [alley, street, arterial]
    bold: Straight through them
    careful: Idle through his smoke
    twist: clinging
    twist_text: A few hundred come along for the ride.
    helps: [Enclosed]
    hinders: [Open, Exposed Rider]
    passenger: Stuff the vents with socks.
    subject: vermin
    icon: beehive-outline

  - name: Street Racers
    text: Three lowered cars take your speed as an invitation. They box you in, a hand’s width off each side, and one driver holds up a roll of cash.
    sign: Fresh black doughnuts, and exhausts popping
    severity: strong
    kind: opposition
    districts: [city-centre, freeway, salt-flats]
    roads: [arterial, skyway]
    bold: Race them for it
    careful: Let them have it
    twist: jump
    twist_text: Three slipstreams make a slingshot.
    helps: [High-Performance]
    hinders: [Common]
    passenger: Bet them they can’t block the other lot.
    subject: traffic
    icon: car-sports
    height: low

  - name: Turbine Blade
    text: Seventy yards of wind turbine blade is being swung round on a trailer. The tip scythes across the road at windscreen height.
    sign: An escort van, amber lamps and a very wide flag
    severity: strong
    kind: traffic
    districts: [freeway, cliff-road, salt-flats]
    roads: [street, arterial]
    bold: Limbo under the tip
    careful: Creep behind the trailer
    twist: diversion
    twist_text: It will wedge solid at the next junction.
    helps: [Small]
    hinders: [High Centre of Gravity]
    passenger: Pull down the aerial and everybody’s heads.
    subject: truck
    icon: wind-turbine
    height: low

  - name: Fresh Chippings
    text: Hot tar, buried in loose stone, for the next half mile. Every tyre on it becomes a machine gun pointing backwards.
    sign: A reek of tar, and a rattle like hail on tin
    severity: strong
    kind: environment
    districts: [freeway, cliff-road, salt-flats]
    roads: [street, arterial]
    bold: Get in front of it
    careful: Drop out of range
    twist: spread
    twist_text: Whoever is second eats the gravel.
    helps: [Armoured]
    hinders: [Exposed Rider]
    passenger: Brace the cracking glass with both boots.
    subject: roadworks
    icon: road-variant

  - name: Runaway Horse
    text: Stirrups flying, a grey horse bolts out ahead of you with nobody on it. It shies at every noise, and you are the loudest.
    sign: A rider limping along with a broken rein
    severity: strong
    kind: traffic
    districts: [city-centre, cliff-road]
    roads: [alley, street, arterial]
    bold: Pass on its blind side
    careful: Match its canter
    twist: run-up
    twist_text: It knows the clean line, and shows you.
    helps: [Agile]
    hinders: [Sirens]
    passenger: Reach for the reins and talk soothing nonsense.
    subject: livestock
    icon: horse-variant
    height: low

  - name: Brush Fire
    text: Flames have come through the scrub and joined hands over the road. The marker posts are bending like candles.
    sign: An orange sky, and rabbits crossing in dozens
    severity: severe
    kind: environment
    test: endurance
    careful_test: drive
    districts: [freeway, cliff-road]
    roads: [alley, street, arterial]
    bold: Through the arch
    careful: Cross the burnt ground
    twist: diversion
    twist_text: The fire is racing you to the next turning.
    helps: [Enclosed, Offroad]
    hinders: [Open]
    passenger: Beat out whatever catches.
    subject: fire
    icon: pine-tree-fire

  - name: Prison Van Ambush
    text: A digger has rolled a prison van on to its roof and is opening it like a tin. The lookouts take you for the escort.
    sign: A siren cuts off in the middle of a wail
    severity: severe
    kind: opposition
    careful_test: stealth
    districts: [city-centre, freeway, salt-flats]
    roads: [street, arterial, skyway]
    bold: Under the bucket
    careful: Keep the van between
    twist: ambush
    twist_text: Slow down, and they have time to aim.
    helps: [Armoured]
    hinders: [Sirens]
    passenger: Pull the escaping convict in, out of sight.
    subject: digger
    icon: excavator

  - name: Bullion Blizzard
    text: A security truck has burst, and the air is solid with banknotes. People are leaving their cars in gear to run about in the road.
    sign: A fifty flutters past, and then another
    severity: severe
    kind: traffic
    districts: [city-centre, freeway, cliff-road]
    roads: [street, arterial, skyway]
    bold: Ignore the money
    careful: Tiptoe through the mob
    twist: jam
    twist_text: The whole road has stopped to get rich.
    helps: [Sirens]
    hinders: [Open]
    passenger: Catch a bundle and throw it well off the road.
    subject: crowd
    icon: cash-multiple
    crowd: true

  - name: Crash for Cash
    text: The estate car ahead has no brake lights and five people in it, already wearing neck braces. Its driver is watching you in the mirror, and counting.
    sign: A witness stands ready on the verge, with a pen
    severity: minor
    kind: opposition
    districts: [city-centre, freeway, cliff-road]
    roads: [street, arterial]
    bold: Swerve on his “three”
    careful: Leave a lawyer’s gap
    twist: jam
    twist_text: All five get out and lie down.
    helps: [Agile]
    hinders: [Sluggish]
    passenger: Film them, and make sure that they see it.
    subject: traffic
    icon: car-brake-alert
    height: low

  - name: The Florist’s Aerials
    text: A flower van that has been parked for three weeks pulls out in a hurry. The back opens, and a man in headphones unreels on a swivel chair.
    sign: Your radio starts playing somebody’s kitchen
    severity: minor
    kind: traffic
    districts: [city-centre, freeway, cliff-road, salt-flats]
    roads: [alley, street]
    bold: Cut across his flex
    careful: Wait until he is wound in
    twist: clinging
    twist_text: Forty feet of flex comes with you.
    helps: [Small]
    hinders: [Large]
    passenger: Give the chair a push towards the verge.
    subject: truck
    icon: headphones
    height: low

  - name: Two Stings
    text: The buyers are undercover police. So, from another force, are the sellers. Both have been told that the signal is a vehicle arriving at speed.
    sign: A road mender talks into his sandwich
    severity: strong
    kind: opposition
    careful_test: nerve
    districts: [city-centre, freeway, cliff-road, salt-flats]
    roads: [alley, street, arterial]
    bold: Give them their signal
    careful: Idle through, looking lost
    twist: cover
    twist_text: Sixty officers arrest one another.
    helps: [Sirens, Common]
    hinders: [High-Performance]
    passenger: Shout “Armed police!” and add to the confusion.
    subject: police
    icon: police-badge

  - name: Controlled Explosion
    text: That tape was a cordon. In the middle of the empty road, a little robot is levelling a shotgun at somebody’s forgotten suitcase.
    sign: Soldiers lying behind a wall, with fingers in their ears
    severity: strong
    kind: environment
    test: nerve
    careful_test: drive
    districts: [city-centre, freeway, cliff-road, salt-flats]
    roads: [street, arterial, skyway]
    bold: Beat the robot to it
    careful: Go behind the sandbags
    twist: spread
    twist_text: It was only laundry, but there is a lot.
    helps: [Armoured]
    hinders: [Open]
    passenger: Wave at the robot’s camera until it looks round.
    subject: explosion
    icon: bag-suitcase
