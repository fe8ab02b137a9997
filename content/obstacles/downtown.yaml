obstacles:
  - name: Maintenance Drone Swarm
    text: Repair drones have just welded a broken-down car shut, with the family inside. Forty torches lift, turn, and begin scanning you for faults.
    sign: Welding sparks, drifting about like midges
    severity: minor
    kind: traffic
    careful_test: stealth
    setting: sla
    districts: [downtown]
    roads: [street, arterial, skyway]
    bold: Swat through the swarm
    careful: Coast by, power off
    twist: clinging
    twist_text: They settle, and start on the steering.
    helps: [Enclosed]
    hinders: [Exposed Rider]
    passenger: Throw them something more broken than you are.
    subject: drones
    icon: quadcopter

  - name: Flood Lane
    text: To keep Uptown dry, the sluices open on this road. One lane is now a brown river, rolling with mattresses, bins and a drowned man in slippers.
    sign: At the klaxon, people climb on to bins
    severity: minor
    kind: environment
    setting: sla
    districts: [downtown]
    roads: [street, arterial]
    bold: Raise a bow wave
    careful: Straddle the high kerb
    twist: run-up
    twist_text: The high kerb runs dry and straight.
    helps: [Offroad, High Centre of Gravity]
    hinders: [High-Performance]
    passenger: Pole the drowned man off the bumper.
    subject: flood
    icon: waves-arrow-right
    height: low

  - name: Noodle Row
    text: Diners hunch along both walls in a fog of broth, a hand’s width from your wheels. It is their one meal today, and none will get up for you.
    sign: It smells very nearly like pork
    severity: minor
    kind: traffic
    careful_test: stealth
    districts: [downtown]
    roads: [alley]
    needs: [buildings]
    bold: Shave the stools
    careful: Nose in behind the vats
    twist: cover
    twist_text: The steam swallows a whole vehicle.
    helps: [Small]
    hinders: [Large]
    passenger: Hammer on the door and bawl “Knees in!”
    subject: stalls
    icon: noodles
    height: low
    crowd: true

  - name: Umbrella Wedding
    text: Six hundred umbrellas roof the lane, so that the bride can be dry once in her life. Her family sold a kidney for this, and her uncles are armed.
    sign: Wet paper flowers blow after an accordion tune
    severity: minor
    kind: traffic
    districts: [downtown]
    roads: [alley, street]
    bold: Scatter the guests
    careful: Join the procession
    twist: jam
    twist_text: Nobody overtakes the bride.
    helps: [Open]
    hinders: [Large]
    passenger: Hand the biggest uncle all your cash.
    subject: procession
    icon: umbrella
    crowd: true

  - name: Canal Eels
    text: The eels have eaten everything that was dumped in the canal, and are coming ashore for more. They cover the road, thick as arms, nosing at doors.
    sign: Something has left slime all along the kerb
    severity: minor
    kind: environment
    districts: [downtown]
    roads: [alley, street]
    needs: [water]
    bold: Slither over them
    careful: Nose through the gaps
    twist: brink
    twist_text: They are slick, and the bank has no rail.
    helps: [Airborne]
    hinders: [Exposed Rider]
    passenger: Get that one out from under the brake.
    subject: vermin
    icon: snake
    height: low

  - name: Rent Day
    text: Bailiffs are clearing the thirtieth floor through the window. A bed bursts on the road, then a cooker. The tenant is still holding on to the sill.
    sign: Clothes and letters, fluttering down
    severity: minor
    kind: opposition
    districts: [downtown]
    roads: [alley, street]
    needs: [buildings]
    bold: Beat the next load
    careful: Wait between loads
    twist: ambush
    twist_text: Stand still, and something lands on you.
    helps: [Armoured]
    hinders: [Open]
    passenger: Tell the bailiffs that the next piece is an antique.
    subject: cargo
    icon: stove

  - name: Collapsed Scaffold
    text: Six storeys of rusted scaffold fold into the road, along with the people who rented the planks to sleep on. Poles are still coming down like spears.
    sign: A long clatter of steel, then dust
    severity: strong
    kind: environment
    districts: [downtown]
    roads: [alley, street]
    needs: [buildings]
    bold: Ramp off the planks
    careful: Duck through the poles
    twist: jump
    twist_text: The decking has fallen in a slope.
    helps: [Agile, Small]
    hinders: [Large]
    passenger: Shout the sleepers off the planks that you need.
    subject: scaffold
    icon: ladder

  - name: Panicked Civilian Wave
    text: A whole block comes round the corner at a run, barefoot, trampling its own. Those at the back are splashed red, and none of them will look behind.
    sign: Screaming, a street away and getting closer
    severity: strong
    kind: traffic
    test: nerve
    careful_test: drive
    districts: [downtown]
    roads: [alley, street, arterial]
    bold: Part them on the horn
    careful: Pull in behind a kiosk
    twist: diversion
    twist_text: Whatever they saw has the next street.
    helps: [Sirens]
    hinders: [Large]
    passenger: Grab a runner and find out what they saw.
    subject: crowd
    icon: run-fast
    height: low
    crowd: true

  - name: Barge Bridge
    text: The bridge fell years ago, and the ward crosses on five lashed barges. Somebody has not paid the bargemen, who are taking an axe to the middle rope.
    sign: Hollow booming, as wheels cross steel decks
    severity: strong
    kind: environment
    districts: [downtown]
    roads: [street, arterial]
    needs: [bridge]
    bold: Hop deck to deck
    careful: Board as it drifts
    twist: closing
    twist_text: The rope will stand only one crossing.
    helps: [Airborne, Small]
    hinders: [Sluggish]
    passenger: Pay the bargemen’s arrears, by throwing it.
    subject: gap
    icon: ferry
    height: low

  - name: Clowns on the Roof
    text: Gangers in running greasepaint drop from a gantry on to whatever passes. One hangs down into view and shows you, slowly, a necklace of car keys.
    sign: Balloons tied to a row of burnt-out cars
    severity: strong
    kind: opposition
    test: agility
    careful_test: drive
    districts: [downtown]
    roads: [street, arterial, skyway]
    bold: Fling them off
    careful: Scrape them on a sign
    helps: [Enclosed]
    hinders: [Open, Sluggish]
    passenger: Prise off the gloved fingers, one by one.
    subject: gang
    icon: drama-masks

  - name: Taxi Feud
    text: Two cab firms are settling who works this road. Thirty plated taxis ram and reverse in the smoke, their fares locked in and the meters running.
    sign: A FOR HIRE sign skids out of the turning
    severity: strong
    kind: traffic
    careful_test: stealth
    districts: [downtown]
    roads: [arterial, skyway]
    bold: Batter through the scrum
    careful: Pass as off duty
    twist: toll
    twist_text: Every cab gets a dent in.
    helps: [Armoured, Common]
    hinders: [High-Performance]
    passenger: Wave a fat fare at one firm and point at the other.
    subject: traffic
    icon: taxi
    height: low

  - name: Through the Front Room
    text: A landlord has built across the alley and let the gap as a flat. Nine people live in it, and they do not look up from the television.
    sign: Wallpaper, where the end of the alley should be
    severity: strong
    kind: traffic
    districts: [downtown]
    roads: [alley]
    needs: [buildings]
    bold: Through the back wall
    careful: Inch past the cot
    twist: bypass
    twist_text: Behind the plaster is another street.
    helps: [Small, Agile]
    hinders: [Large, Aircraft]
    passenger: Snatch the toddler out of the way.
    subject: door
    icon: sofa-single
    crowd: true

  - name: Checkpoint Wall
    text: Steel slabs grind up out of the road, with Shivers firing from the top. One lane is still open. Half a van shows how fast the others shut.
    sign: Amber beacons start to turn
    severity: severe
    kind: opposition
    careful_test: nerve
    setting: sla
    districts: [downtown]
    roads: [street, arterial, skyway]
    bold: Shoot the gap
    careful: Bluff the sergeant
    twist: closing
    twist_text: The last slab is already rising.
    helps: [Sirens, High-Performance]
    hinders: [Sluggish]
    passenger: Flash any card you own and shout a case number.
    subject: checkpoint
    icon: boom-gate-alert

  - name: Jack-knifed Cargo Truck
    text: Sixty tonnes of tinned meat comes down the road sideways, wiping cars off it. Its driver, four days awake, has closed his eyes at last.
    sign: Dented tins come rolling past you
    severity: severe
    kind: traffic
    districts: [downtown]
    roads: [arterial, skyway]
    bold: Under the trailer
    careful: Back off as it swings
    twist: brink
    twist_text: The gap beneath is roof high, and sinking.
    helps: [Small, High-Performance]
    hinders: [High Centre of Gravity, Railbound]
    passenger: Judge the clearance, then push every head down.
    subject: truck
    icon: truck-alert
    height: low

  - name: Flooded Underpass
    text: The road dips into black water. Halfway across, a tram’s lights still glow under the surface, and the passengers sway in their seats.
    sign: Oncoming traffic, streaming with weed
    severity: severe
    kind: environment
    careful_test: endurance
    districts: [downtown]
    roads: [street, arterial]
    bold: Plough through
    careful: Wade the service tunnel
    twist: detour
    twist_text: The shallow way is the long way.
    helps: [Airborne, Offroad]
    hinders: [Open]
    passenger: Bail, and do not look in at the tram.
    subject: flood
    icon: waves

  - name: Fat Fire at the Market
    text: One after another the frying stalls go up, and burning fat rides out on the rainwater. A cook runs past you, alight, carrying the cash box.
    sign: The gutters are glowing orange
    severity: severe
    kind: environment
    careful_test: endurance
    districts: [downtown]
    roads: [alley, street]
    bold: Outrun the gutters
    careful: Crawl through the smoke
    twist: clinging
    twist_text: Burning fat sticks to everything.
    helps: [Enclosed]
    hinders: [Exposed Rider]
    passenger: Beat out the flames with a wet awning.
    subject: fire
    icon: fire
    crowd: true

  - name: Halloween Jack Was Here
    text: Four Operatives hang from the lamps, still dripping. On the white line sits a carved pumpkin, newly lit, and somewhere close a chain axe coughs.
    sign: Fans in pumpkin masks, who will go no further
    severity: severe
    kind: opposition
    test: nerve
    careful_test: stealth
    setting: sla
    districts: [downtown]
    roads: [alley, street]
    bold: Flatten the pumpkin
    careful: Steal past, lamps off
    twist: ambush
    twist_text: He has not left.
    helps: [Common]
    hinders: [Sirens, Open]
    passenger: Watch the rooftops and do not scream.
    subject: killer
    icon: halloween

  - name: The Leaning Blocks
    text: Two condemned tenements have propped each other up for sixty years, fully let. Tonight one lets go. You can see the lights going out, floor by floor.
    sign: Every pigeon in the street leaves at once
    severity: severe
    kind: environment
    districts: [downtown]
    roads: [alley, street]
    needs: [buildings]
    bold: Race the brickwork
    careful: Hug the sounder wall
    twist: spread
    twist_text: Rubble pours into the space between.
    helps: [High-Performance, Armoured]
    hinders: [Sluggish, Aircraft]
    passenger: Shove the fallen bedstead off the windscreen.
    subject: rubble
    icon: office-building-remove
