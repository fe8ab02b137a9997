# Vehicle obstacles found only in the Salt Flats district.
obstacles:
  - name: Mirage
    text: A lake lies ahead with a lorry floating upside down above it. One of the two is really there.
    severity: minor
    kind: environment
    test: nerve
    districts: [salt-flats]
    roads: [arterial, skyway]
    bold: Bet on the lake
    careful: Steer wide of both
    helps: [High Centre of Gravity]
    passenger: Squint hard and swear to which is real.
    icon: weather-hazy

  - name: Washboard
    text: The track has set into ripples as hard as kerbstones. Screws you have never seen before start dropping into your lap.
    severity: minor
    kind: environment
    test: endurance
    districts: [salt-flats]
    roads: [alley, street]
    bold: Skim the crests
    careful: Rattle it out slowly
    helps: [Offroad]
    hinders: [High-Performance]
    passenger: Hold on to whichever part matters most.
    icon: sine-wave
    height: low

  - name: Land Yacht Regatta
    text: A dozen sails on wheels are tacking across your path at sixty, in perfect silence. None of them has brakes.
    severity: minor
    kind: traffic
    districts: [salt-flats]
    roads: [arterial, skyway]
    bold: Cross their bows
    careful: Pass astern
    helps: [Agile]
    hinders: [Sluggish]
    passenger: Wet a finger and predict the next tack.
    icon: sail-boat
    crowd: true

  - name: Flamingos Up
    text: The pink smear beside the road turns out to be ten thousand flamingos. They need a long run-up, and they are using your lane.
    severity: minor
    kind: environment
    districts: [salt-flats]
    roads: [street, arterial]
    bold: Outrun the take-off
    careful: Taxi behind the flock
    helps: [Enclosed]
    hinders: [Exposed Rider]
    passenger: Remove the flamingo from the driver.
    icon: bird

  - name: The Prospector’s Claim
    text: A hand-painted sign says TURN BACK, and the next says I MEAN IT. The third has an old man behind it, loading rock salt.
    severity: minor
    kind: opposition
    districts: [salt-flats]
    roads: [alley, street]
    bold: Take the peppering
    careful: Stay outside his pegs
    helps: [Enclosed]
    hinders: [Open]
    passenger: Shout that someone is digging at his other mine.
    icon: pickaxe
    height: low

  - name: Salt Harvest
    text: White cones, each as tall as a man, stand drying in rows on white ground. You can only see them by their shadows.
    severity: strong
    kind: environment
    districts: [salt-flats]
    roads: [arterial, skyway]
    bold: Take the diagonal
    careful: Keep to one row
    helps: [Agile]
    hinders: [Large]
    passenger: Splash the nearest with coffee so that it shows.
    icon: cone
    height: low

  - name: Road Train
    text: Four trailers of potash are dragging a mile of dust behind one cab. To pass, you must spend a long time blind on the wrong side.
    severity: strong
    kind: traffic
    districts: [salt-flats]
    roads: [street, arterial]
    bold: Commit to all four
    careful: Swing out upwind
    helps: [High-Performance]
    hinders: [Open, Sluggish]
    passenger: Tick off the trailers by sound alone.
    icon: truck-trailer

  - name: Festival Stragglers
    text: A galleon built on a bus is wandering home from a festival, breathing fire. Dusty cyclists in fur coats orbit it like moons.
    severity: strong
    kind: traffic
    districts: [salt-flats]
    roads: [street, arterial, skyway]
    bold: Duck the flamethrower
    careful: Drift with the parade
    helps: [Small]
    hinders: [Sirens]
    passenger: Trade something you are wearing for right of way.
    icon: fire
    crowd: true

  - name: Border Patrol Blimp
    text: A tethered blimp watches the flats for dust plumes. Two green trucks wait underneath it with their engines running.
    severity: strong
    kind: opposition
    test: stealth
    districts: [salt-flats]
    roads: [alley, street, skyway]
    bold: Run in its blind spot
    careful: Raise no dust
    helps: [Small, Sirens]
    hinders: [Large]
    passenger: Drag a blanket behind to wipe out your tracks.
    icon: radar

  - name: Train Graveyard
    text: Dead locomotives lie nose to tail where the mine railway gave up. The only way through is a boiler with both ends rusted out.
    severity: strong
    kind: environment
    districts: [salt-flats]
    roads: [alley, street]
    bold: Shoot the boiler
    careful: Bump over the rails
    helps: [Small, Offroad]
    hinders: [High Centre of Gravity]
    passenger: Sound the horn and judge the width by the echo.
    icon: train

  - name: Thin Crust
    text: The salt turns from white to grey and begins to creak. Up ahead, a roof rack is sticking out of it.
    severity: severe
    kind: environment
    districts: [salt-flats]
    roads: [alley, skyway]
    bold: Stay fast, stay on top
    careful: Follow the old stakes
    helps: [Small]
    hinders: [Armoured, Large]
    passenger: Lob things ahead and see which ones sink.
    icon: texture-box
    height: low

  - name: Record Attempt
    text: You cross a dead straight black line and wonder who painted it. The dot on the horizon is doing six hundred miles an hour.
    severity: severe
    kind: traffic
    districts: [salt-flats]
    roads: [skyway]
    bold: Cross ahead of it
    careful: Brace for its wake
    helps: [High-Performance]
    hinders: [High Centre of Gravity]
    passenger: Find the timekeepers’ channel and scream abort.
    icon: rocket-launch
    height: low

  - name: Storm in the Hills
    text: It rained in the mountains an hour ago. Here it comes now, chest high and brown, with a fence in it.
    severity: severe
    kind: environment
    districts: [salt-flats]
    roads: [alley, street, arterial]
    bold: Outrun the front
    careful: Claw up the bank
    helps: [Offroad]
    hinders: [Sluggish]
    passenger: Pick the one slope that won’t crumble.
    icon: home-flood
    height: low

  - name: Live Firing Range
    text: The wrecks round here all have big white crosses painted on them. High up, a jet rolls over and starts its run.
    severity: severe
    kind: opposition
    districts: [salt-flats]
    roads: [street, arterial, skyway]
    bold: Cross the bullseye
    careful: Hug the range fence
    helps: [Armoured]
    hinders: [Common]
    passenger: Spell out something short with a signal mirror.
    icon: target

  - name: Unlisted Flight
    text: A cargo plane with no markings is using the road as a runway. The men who came to meet it would prefer no witnesses.
    severity: severe
    kind: opposition
    districts: [salt-flats]
    roads: [arterial, skyway]
    bold: Go under the wing
    careful: Circle behind the tail
    helps: [High-Performance]
    hinders: [High Centre of Gravity, Large]
    passenger: Return fire, or at least return the gesture.
    icon: airplane-landing
