# Vehicle obstacles found only in the City Centre district.
obstacles:
  - name: Bin Day
    text: A row of steel trade bins has slipped its chain. They are rolling down on you in a herd, lids clapping, slopping a week of fish.
    sign: Gulls circling, and a rumble of small wheels
    severity: minor
    kind: environment
    districts: [city-centre]
    roads: [alley, street]
    bold: Bowl a strike
    careful: Slalom the lot
    helps: [Large]
    hinders: [Open]
    passenger: Fend them off by opening and shutting your door.
    subject: cargo
    icon: trash-can
    height: low

  - name: Hen Party on Wheels
    text: Twelve women in sashes are pedalling a mobile bar across both lanes. The one who was steering has climbed on the counter.
    sign: Off-key singing, and a trail of pink feathers
    severity: minor
    kind: traffic
    districts: [city-centre]
    roads: [street, arterial]
    bold: Skim the bar stools
    careful: Tuck in behind the bar
    helps: [Small]
    hinders: [Sirens]
    passenger: Lead a chant of “pull over” until they do.
    subject: bikes
    icon: glass-cocktail
    height: low
    crowd: true

  - name: Kitchen Smoke Break
    text: Six chefs on crates block the alley, and one still has his cleaver. Beside them the kitchen doors stand open, and you can see clear through the block.
    sign: Garlic, steam and cigarette ends glowing
    severity: minor
    kind: opposition
    test: nerve
    careful_test: drive
    districts: [city-centre]
    roads: [alley]
    needs: [buildings]
    bold: Through the kitchen
    careful: Beg their pardon
    twist: bypass
    twist_text: The front doors open on another street.
    helps: [Enclosed]
    hinders: [Large]
    passenger: Bellow that the health inspector is out front.
    subject: door
    icon: chef-hat
    height: low
    crowd: true

  - name: Rising Bollards
    text: A bus is let through, and the steel bollards start climbing back out of the road. Their tops are scored with many colours of paint.
    sign: A steady beeping, and a streak of sump oil
    severity: strong
    kind: environment
    districts: [city-centre]
    roads: [alley, street]
    bold: Tailgate the bus
    careful: Mount the flower bed
    twist: closing
    twist_text: They lock upright behind the first one over.
    helps: [Small, Sirens]
    hinders: [High-Performance]
    passenger: Shout a made-up permit number at the intercom.
    subject: barricade
    icon: boom-gate-up
    height: low

  - name: Two Men and a Mirror
    text: Some maniac is driving straight at you, and swerves when you swerve. Then you see the fingers of the men carrying the glass.
    sign: A removal van, and a flash of light on the walls
    severity: minor
    kind: traffic
    test: nerve
    careful_test: drive
    districts: [city-centre]
    roads: [street, arterial]
    bold: Meet yourself head-on
    careful: Round the back man
    twist: toll
    twist_text: Four yards of plate glass comes aboard.
    helps: [Agile]
    hinders: [Large]
    passenger: Spot which end the men are about to drop.
    subject: glass
    icon: mirror-rectangle
    height: low
    crowd: true

  - name: Bus Lane Cameras
    text: The only clear lane is painted red and watched by nine cameras. Their operator can turn any light in the city against you.
    sign: White flashes, one for every car that passes
    severity: minor
    kind: opposition
    test: stealth
    careful_test: drive
    districts: [city-centre]
    roads: [arterial, skyway]
    bold: Dash down the bus lane
    careful: Queue like a citizen
    twist: diversion
    twist_text: The control room shuts a junction ahead.
    helps: [Common, Sirens]
    hinders: [High-Performance]
    passenger: Hang a coat over the number plate.
    subject: cameras
    icon: cctv

  - name: Taxi Go-Slow
    text: Every cab in town is out on protest, four abreast at ten miles an hour. They close up whenever they hear an engine rev.
    sign: Hundreds of horns, all keeping the same beat
    severity: minor
    kind: opposition
    careful_test: stealth
    districts: [city-centre]
    roads: [arterial, skyway]
    bold: Barge the picket
    careful: Work through the ranks
    twist: cover
    twist_text: The cabbies will hide anyone who joins in.
    helps: [Common, Small]
    passenger: Think up a slogan that gets you waved through.
    subject: traffic
    icon: taxi
    height: low

  - name: Sorry, Denise
    text: A man hangs by one hand from the sign gantry, halfway through painting an apology. His ladder and twenty litres of gloss are in your lane.
    sign: Huge pink letters, dripping, on every sign
    severity: minor
    kind: environment
    districts: [city-centre]
    roads: [arterial, skyway]
    bold: Rattle over the rungs
    careful: Swerve round its end
    helps: [Offroad]
    hinders: [High-Performance]
    passenger: Tell him to lift his feet, now.
    subject: ladder
    icon: ladder
    height: low

  - name: Tram Meets Tram
    text: Two trams are closing from opposite ends of the street, bells going. The slot between them is a car wide, not counting mirrors.
    sign: Overhead wires twanging from both directions
    severity: strong
    kind: traffic
    districts: [city-centre]
    roads: [street, arterial]
    bold: Take the slot
    careful: Tuck in behind one
    twist: closing
    twist_text: The slot lasts long enough for one.
    helps: [Small]
    hinders: [Large]
    passenger: Fold in the mirrors, and then your elbows.
    subject: train
    icon: tram

  - name: Marathon, Mile Twenty
    text: You are through the tape and among the slower runners. Thousands of them, wearing headphones, and far too tired to jump.
    sign: Paper cups in drifts, and distant clapping
    severity: strong
    kind: traffic
    careful_test: stealth
    districts: [city-centre]
    roads: [street, arterial, skyway]
    bold: Cut across the field
    careful: Pose as the pace car
    twist: detour
    twist_text: The barriers funnel you round the course.
    helps: [Sirens]
    hinders: [Large]
    passenger: Clear a lane by bawling “ambulance!”
    subject: crowd
    icon: run
    height: low
    crowd: true

  - name: Cathedral Steps
    text: The street turns a corner and becomes eighty stone steps, going down. A wedding is being photographed on the landing.
    sign: Bells, confetti and a sign that says no through road
    severity: strong
    kind: environment
    districts: [city-centre]
    roads: [alley, street]
    needs: [buildings]
    bold: Take all eighty
    careful: Take the pram ramp
    twist: bypass
    twist_text: The steps cut off a whole loop of road.
    helps: [Offroad]
    hinders: [High-Performance]
    passenger: Get the whole wedding to take one step left.
    subject: gap
    icon: church
    crowd: true

  - name: Film Shoot
    text: You have driven into somebody else’s car chase. The stunt drivers assume you know the choreography, and the ramp is next.
    sign: Arc lamps, and a street hosed wet on purpose
    severity: strong
    kind: traffic
    careful_test: stealth
    districts: [city-centre]
    roads: [street, arterial, skyway]
    bold: Hit your mark
    careful: Leave by the catering
    twist: jump
    twist_text: The ramp was built by professionals.
    helps: [Agile, High-Performance]
    hinders: [Sluggish]
    passenger: Grab a loudhailer and be the director.
    subject: cameras
    icon: movie-open

  - name: Wet Concrete
    text: Thirty yards of the road is smooth, grey and suspiciously perfect. The labourer at the far end drops his trowel and waves both arms.
    sign: A mixer lorry pulling away, empty
    severity: strong
    kind: environment
    districts: [city-centre]
    roads: [alley, street]
    bold: Leave your signature
    careful: Ride the barrow planks
    twist: clinging
    twist_text: It starts to set in your wheel arches.
    helps: [Offroad]
    hinders: [Armoured]
    passenger: Find the planks, and call the wheels on to them.
    subject: roadworks
    icon: shovel
    height: low

  - name: Multi-Storey Spiral
    text: "The only way on is up through the car park: nine floors of left turn, with a little of someone’s paint on every pillar."
    sign: A height bar, and a green sign counting spaces
    severity: strong
    kind: environment
    test: endurance
    careful_test: stealth
    districts: [city-centre]
    roads: [alley, street]
    needs: [buildings]
    bold: One long screech
    careful: A floor at a time
    twist: cover
    twist_text: Nine floors, and a thousand parked cars.
    helps: [Agile]
    hinders: [High Centre of Gravity]
    passenger: Find the ticket before you reach the barrier.
    subject: tunnel
    icon: parking

  - name: Embassy Motorcade
    text: Five black saloons sweep along with flags on their wings. In the last one, a window has lowered by the width of a barrel.
    sign: Police bikes are holding all the side roads
    severity: strong
    kind: opposition
    test: stealth
    careful_test: nerve
    districts: [city-centre]
    roads: [arterial, skyway]
    bold: Become the sixth car
    careful: Let the flags go by
    twist: run-up
    twist_text: The outriders leave every light on green.
    helps: [Armoured]
    hinders: [Open]
    passenger: Sit up straight and look like an ambassador.
    subject: traffic
    icon: flag-variant

  - name: Stage Door
    text: A fire alarm has emptied the theatre into the alley, in full costume. Two stagehands are wheeling a castle wall across the only gap.
    sign: An alarm bell, and sequins in the gutter
    severity: minor
    kind: traffic
    districts: [city-centre]
    roads: [alley]
    needs: [buildings]
    bold: Burst the castle
    careful: Nudge through the cast
    twist: toll
    twist_text: There is a steel frame behind the canvas.
    helps: [Small]
    hinders: [Large]
    passenger: Bellow “places, please!” and clear the alley.
    subject: procession
    icon: drama-masks
    height: low
    crowd: true

  - name: Lifting Bridge
    text: The bridge is opening for one small yacht with a very tall mast. The far half of the road is already above your eyeline.
    sign: A ship’s hooter, and a mast moving past the roofs
    severity: severe
    kind: environment
    districts: [city-centre]
    roads: [street, arterial, skyway]
    needs: [bridge]
    bold: Jump the river
    careful: Cross by the lock gate
    twist: jump
    twist_text: The near half makes a perfect ramp.
    helps: [High-Performance]
    hinders: [Sluggish]
    passenger: Ring the bridge keeper and report a swimmer.
    subject: gap
    icon: bridge

  - name: Bank Job
    text: Four people in rabbit masks run out of a bank and find their driver gone. They turn, guns up, to choose a replacement.
    sign: An alarm hammering, and a puff of red dye
    severity: severe
    kind: opposition
    districts: [city-centre]
    roads: [alley, street, arterial]
    needs: [buildings]
    bold: Drive at the rabbits
    careful: Reverse out of range
    twist: ambush
    twist_text: They shoot at anything that backs away.
    helps: [Armoured]
    hinders: [Open, Common]
    passenger: Slap away every hand that reaches in.
    subject: gang
    icon: bank
    crowd: true

  - name: Riot Line
    text: Police shields fill one end of the street and a thousand marchers the other. The first bottle is in the air above the gap.
    sign: Chanting, and something that stings the eyes
    severity: severe
    kind: opposition
    careful_test: endurance
    districts: [city-centre]
    roads: [street, arterial]
    bold: Cross no man’s land
    careful: Edge along the shops
    twist: diversion
    twist_text: The police are sealing streets as they go.
    helps: [Armoured]
    hinders: [Sirens, Exposed Rider]
    passenger: Catch the gas canister and send it elsewhere.
    subject: police
    icon: police-badge
    crowd: true

  - name: Crane Drops Its Load
    text: A sling parts twenty floors up. The shadow of a site cabin appears on the road ahead and starts to grow.
    sign: People in hard hats, all looking straight up
    severity: severe
    kind: environment
    careful_test: nerve
    districts: [city-centre]
    roads: [alley, arterial, skyway]
    bold: Beat the shadow
    careful: Let it land first
    twist: brink
    twist_text: It weighs four tonnes, and you are early.
    helps: [High-Performance]
    hinders: [Sluggish]
    passenger: Look straight up and commentate.
    subject: crane
    icon: crane

  - name: Wrong Way Up the Slip
    text: "Every sign has its back to you: you have come up the exit ramp. Then the lights change, and four lanes of rush hour set off in your direction."
    sign: The arrows on the tarmac point at you
    severity: severe
    kind: traffic
    districts: [city-centre]
    roads: [arterial, skyway]
    bold: Swim upstream
    careful: Scrape along the wall
    twist: bypass
    twist_text: Survive it, and you miss the whole loop.
    helps: [Agile, Sirens]
    hinders: [Large]
    passenger: Wave them aside like you own the road.
    subject: traffic
    icon: minus-circle
    height: low

  - name: Reversing Dustcart
    text: A dustcart backs into the alley, filling it to the bricks, its crusher chewing. There is one skip, with a door laid up against it.
    sign: Amber light pulsing on the walls, and beeping
    severity: severe
    kind: traffic
    districts: [city-centre]
    roads: [alley]
    bold: Ramp off the skip
    careful: Squeeze into a doorway
    twist: jump
    twist_text: The door holds, and you clear the cab.
    helps: [Small]
    hinders: [Large]
    passenger: Lunge for the big red stop button.
    subject: truck
    icon: dump-truck

  - name: Burst Main
    text: The road bulges, splits and stands a column of water six storeys high. Cobblestones are coming down with the spray.
    sign: Manhole covers chattering in their frames
    severity: severe
    kind: environment
    careful_test: endurance
    districts: [city-centre]
    roads: [alley, street]
    bold: Punch through the jet
    careful: Shelter under awnings
    helps: [Enclosed, Armoured]
    hinders: [Exposed Rider]
    passenger: Keep the driver’s head down as the cobbles land.
    subject: wave
    icon: fountain

  - name: Tunnel Blackout
    text: The expressway dives under a city block, and every light goes out. Ahead in the dark, you can hear cars running into one another.
    sign: Street lamps dying in a row, towards you
    severity: severe
    kind: traffic
    careful_test: stealth
    districts: [city-centre]
    roads: [skyway]
    needs: [buildings]
    bold: Steer by the sparks
    careful: Follow the handrail
    twist: cover
    twist_text: Kill your lamps, and you are gone.
    helps: [Sirens]
    hinders: [High-Performance]
    passenger: Sweep a torch ahead and name what it finds.
    subject: tunnel
    icon: tunnel
