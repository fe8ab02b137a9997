# Vehicle obstacles found only in the Salt Flats district.
obstacles:
  - name: Mirage
    text: A lake lies ahead, with a lorry floating upside down above it. The lorry is getting bigger. Only one of the two is really there.
    sign: The horizon has come loose from the ground
    severity: minor
    kind: environment
    test: nerve
    careful_test: drive
    districts: [salt-flats]
    roads: [arterial, skyway]
    bold: Hold your line
    careful: Steer wide of both
    twist: detour
    twist_text: You steer a mile round nothing at all.
    helps: [High Centre of Gravity]
    passenger: Squint hard and swear to which is real.
    subject: truck
    icon: weather-hazy

  - name: Washboard
    text: The ground has set into ripples as hard as kerbstones. Your vision blurs, and screws you have never seen start dropping into your lap.
    sign: Hubcaps and exhaust pipes, one every few yards
    severity: minor
    kind: environment
    test: endurance
    careful_test: drive
    districts: [salt-flats]
    roads: [alley, street]
    bold: Skim the crests
    careful: Rattle it out slowly
    twist: ambush
    twist_text: Go slowly, and you hit every one.
    helps: [Offroad]
    hinders: [High-Performance]
    passenger: Hold on to whichever part matters most.
    subject: rubble
    icon: sine-wave
    height: low

  - name: Land Yacht Regatta
    text: A dozen sails on wheels are tacking across your path, fast as cars and perfectly silent. None has brakes, and all believe they have right of way.
    sign: Bright triangles sliding along the skyline
    severity: minor
    kind: traffic
    districts: [salt-flats]
    roads: [skyway]
    bold: Cross their bows
    careful: Pass astern
    helps: [Agile]
    hinders: [Sluggish]
    passenger: Wet a finger and predict the next tack.
    subject: traffic
    icon: sail-boat
    crowd: true

  - name: Flamingos Up
    text: The pink smear beside the road turns out to be ten thousand flamingos. They need a long run to get airborne, and they are using your lane.
    sign: A honking like a distant traffic jam
    severity: minor
    kind: environment
    careful_test: stealth
    districts: [salt-flats]
    roads: [street, arterial]
    needs: [water]
    bold: Outrun the take-off
    careful: Taxi behind the flock
    twist: cover
    twist_text: Behind that wall of pink, anything is lost.
    helps: [Enclosed]
    hinders: [Exposed Rider]
    passenger: Keep the wings out of the driver’s face.
    subject: birds
    icon: feather

  - name: The Prospector’s Claim
    text: A hand-painted sign says TURN BACK, and the next says I MEAN IT. The third has an old man behind it, loading rock salt.
    sign: Tin cans on a wire, and heaps of fresh spoil
    severity: minor
    kind: opposition
    careful_test: stealth
    districts: [salt-flats]
    roads: [alley, street]
    bold: Take the peppering
    careful: Stay outside his pegs
    twist: toll
    twist_text: He has both barrels, and he does mean it.
    helps: [Enclosed]
    hinders: [Open]
    passenger: Shout that someone is digging at his other mine.
    subject: fence
    icon: pickaxe
    height: low

  - name: Salt Harvest
    text: A thousand cones of salt stand drying in rows, white on white and hard as gateposts. It is noon, and they have no shadows to warn you.
    sign: Rake marks, and a conveyor standing idle
    severity: strong
    kind: environment
    districts: [salt-flats]
    roads: [arterial, skyway]
    bold: Take the diagonal
    careful: Keep to one row
    twist: bypass
    twist_text: The diagonal saves a mile.
    helps: [Agile]
    hinders: [Large]
    passenger: Splash the nearest with coffee so that it shows.
    subject: cargo
    icon: cone
    height: low

  - name: Road Train
    text: Four trailers of potash are dragging a mile of dust behind one cab. To pass, you must spend a long time blind on the wrong side.
    sign: A brown wall is travelling along the horizon
    severity: strong
    kind: traffic
    careful_test: endurance
    districts: [salt-flats]
    roads: [street, arterial]
    bold: Commit to all four
    careful: Hang back in the dust
    twist: cover
    twist_text: The plume swallows whatever sits in it.
    helps: [High-Performance]
    hinders: [Open, Sluggish]
    passenger: Tick off the trailers by sound alone.
    subject: truck
    icon: truck-trailer

  - name: Festival Stragglers
    text: A galleon built on a bus is wandering home from a festival, breathing fire. Dusty cyclists in fur coats orbit it like moons.
    sign: A bass line, with nothing in sight to make it
    severity: strong
    kind: traffic
    careful_test: stealth
    districts: [salt-flats]
    roads: [street, arterial, skyway]
    bold: Duck the flamethrower
    careful: Drift with the parade
    helps: [Small]
    hinders: [Sirens]
    passenger: Trade something you are wearing for right of way.
    subject: procession
    icon: fire
    crowd: true

  - name: Border Patrol Blimp
    text: A tethered blimp watches the flats for dust plumes. Two green trucks wait underneath it with their engines running.
    sign: A white speck that hangs quite still in the sky
    severity: strong
    kind: opposition
    test: stealth
    careful_test: nerve
    districts: [salt-flats]
    roads: [alley, street, skyway]
    bold: Run in its blind spot
    careful: Raise no dust
    twist: diversion
    twist_text: The trucks move off to block a track ahead.
    helps: [Small, Sirens]
    hinders: [Large]
    passenger: Drag a blanket behind to wipe out your tracks.
    subject: aircraft
    icon: radar

  - name: Train Graveyard
    text: Dead locomotives lie nose to tail where the mine railway gave up. The only way through is a boiler with both ends rusted out.
    sign: Funnels on the skyline, and none of them smoking
    severity: strong
    kind: environment
    districts: [salt-flats]
    roads: [alley, street]
    needs: [rail]
    bold: Shoot the boiler
    careful: Bump over the rails
    helps: [Small, Offroad]
    hinders: [High Centre of Gravity]
    passenger: Sound the horn and judge the width by the echo.
    subject: train
    icon: train

  - name: Thin Crust
    text: The salt turns from white to grey and begins to creak. Up ahead, a roof rack is sticking out of it.
    sign: Old tyre tracks are filling up with brine
    severity: severe
    kind: environment
    districts: [salt-flats]
    roads: [alley, skyway]
    bold: Stay fast, stay on top
    careful: Follow the old stakes
    twist: brink
    twist_text: Under the crust is black mud, roof deep.
    helps: [Small]
    hinders: [Armoured, Large]
    passenger: Lob things ahead and see which ones sink.
    subject: hole
    icon: texture-box
    height: low

  - name: Record Attempt
    text: You cross a dead straight black line and wonder who painted it. The dot on the horizon is doing six hundred miles an hour.
    sign: Timing flags, and a rising, tearing whine
    severity: severe
    kind: traffic
    careful_test: endurance
    districts: [salt-flats]
    roads: [skyway]
    bold: Cross ahead of it
    careful: Brace for its wake
    twist: spread
    twist_text: It passes between you, and the air explodes.
    helps: [High-Performance]
    hinders: [High Centre of Gravity]
    passenger: Find the timekeepers’ channel and scream abort.
    subject: traffic
    icon: rocket-launch
    height: low

  - name: Storm in the Hills
    text: It rained in the mountains an hour ago. Here it comes now, chest high and brown, with a fence in it.
    sign: Black cloud on the peaks, and a smell of wet dust
    severity: severe
    kind: environment
    districts: [salt-flats]
    roads: [alley, street]
    bold: Outrun the front
    careful: Claw up the bank
    twist: diversion
    twist_text: The water takes out a crossing further on.
    helps: [Offroad]
    hinders: [Sluggish]
    passenger: Pick the one slope that won’t crumble.
    subject: flood
    icon: home-flood
    height: low

  - name: Live Firing Range
    text: The wrecks round here all have big white crosses painted on them. High up, a jet rolls over and starts its run.
    sign: Red flags, and a fence with no gate left in it
    severity: severe
    kind: opposition
    careful_test: stealth
    districts: [salt-flats]
    roads: [street, arterial, skyway]
    bold: Cross the bullseye
    careful: Hug the range fence
    twist: bypass
    twist_text: Straight across is much the shortest way.
    helps: [Armoured]
    hinders: [Common]
    passenger: Spell out something short with a signal mirror.
    subject: explosion
    icon: target

  - name: Unlisted Flight
    text: A cargo plane with no markings is using the road as a runway. The men who came to meet it would prefer no witnesses.
    sign: Two rows of burning oil drums, dead straight
    severity: severe
    kind: opposition
    districts: [salt-flats]
    roads: [arterial, skyway]
    bold: Go under the wing
    careful: Circle behind the tail
    helps: [High-Performance]
    hinders: [High Centre of Gravity, Large]
    passenger: Return fire, or at least return the gesture.
    subject: aircraft
    icon: airplane-landing
