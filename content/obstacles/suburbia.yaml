obstacles:
  - name: Lawn Enforcement
    text: The estate’s hover-mowers advance in line, cutting everything to regulation height. They have just been over a man who was sleeping on the verge.
    sign: The clippings in the gutter are not all green
    severity: minor
    kind: opposition
    setting: sla
    districts: [suburbia]
    roads: [alley, street]
    bold: Flip the lead mower
    careful: Keep to the mown side
    twist: toll
    twist_text: The blades take a slice as you pass.
    helps: [High Centre of Gravity]
    hinders: [Exposed Rider]
    passenger: Throw them something taller than you.
    subject: drones
    icon: robot-mower
    height: low

  - name: The Same Street Again
    text: Number twelve, beige door, a man washing his car in the rain. You turn the corner. Number twelve, beige door, the same man, and now he is crying.
    sign: A street name that you have already passed
    severity: minor
    kind: environment
    test: nerve
    careful_test: drive
    districts: [suburbia]
    roads: [alley, street]
    needs: [buildings]
    bold: Cut through his garden
    careful: Take every left
    twist: detour
    twist_text: Every turning leads back to number twelve.
    helps: [Offroad, Airborne]
    passenger: Ask the man how long he has been washing it.
    subject: door
    icon: home-group

  - name: Residents’ Committee
    text: Curtains twitch in relay as you pass. The committee earns a bonus for each subversive reported, and it has nearly run out of neighbours.
    sign: Boarded-up houses, with perfect lawns
    severity: minor
    kind: opposition
    test: stealth
    careful_test: nerve
    setting: sla
    districts: [suburbia]
    roads: [alley, street]
    needs: [buildings]
    bold: Be gone before they dial
    careful: Smile like a resident
    twist: diversion
    twist_text: They have the Shivers on speed dial.
    helps: [Common]
    hinders: [Offroad, Armoured]
    passenger: Wave warmly, and denounce number nine.
    subject: cameras
    icon: clipboard-account

  - name: Artificial Lawn
    text: A lorry has overturned, unrolling a mile of plastic turf as slick as wet soap. Cars spin gently across it and into the pile at the far end.
    sign: Plastic daisies, blowing down the road
    severity: minor
    kind: environment
    districts: [suburbia]
    roads: [arterial, skyway]
    bold: Skate across
    careful: Follow the bare strip
    twist: clinging
    twist_text: It wraps itself round the wheels.
    helps: [Offroad]
    hinders: [High-Performance]
    passenger: Slit the turf before it winds round an axle.
    subject: slick
    icon: grass
    height: low

  - name: Commuter Lockstep
    text: Four hundred identical saloons drive themselves home, a metre apart. The man in the nearest has been dead for some days, and has not been late once.
    sign: Indicators, hundreds of them, blinking as one
    severity: minor
    kind: traffic
    careful_test: stealth
    setting: sla
    districts: [suburbia]
    roads: [arterial, skyway]
    bold: Break the formation
    careful: Fall into step
    twist: cover
    twist_text: Every car here looks like every other.
    helps: [Common]
    hinders: [Large]
    passenger: Slump, grey and vacant, like everybody else.
    subject: traffic
    icon: car-multiple
    height: low

  - name: Sale at the Mall
    text: Twenty televisions are going at half price, and three thousand people have come. The shutters lift. The charge crosses all six lanes, over the fallen.
    sign: Tents on the verge, all suddenly empty
    severity: strong
    kind: traffic
    districts: [suburbia]
    roads: [street, arterial]
    needs: [buildings]
    bold: Cross the first rank
    careful: Sit tight in the crush
    twist: closing
    twist_text: Behind the front runners, it is solid.
    helps: [Agile]
    hinders: [Sluggish]
    passenger: Bawl that there are more round the back.
    subject: crowd
    icon: cart
    height: low
    crowd: true

  - name: Junior Operatives’ Club
    text: Children in cardboard armour are playing roadblocks, just like on television. One has her father’s pistol. The postman is not pretending.
    sign: Party music, and one flat bang
    severity: strong
    kind: opposition
    test: nerve
    careful_test: drive
    setting: sla
    districts: [suburbia]
    roads: [alley, street]
    bold: Burst the balloon arch
    careful: Crawl by on the verge
    twist: ambush
    twist_text: She rests it on the wall to aim.
    helps: [Armoured, Sirens]
    hinders: [Open]
    passenger: Clutch your chest and die for them.
    subject: barricade
    icon: balloon
    height: low
    crowd: true

  - name: Neighbourhood Refresh
    text: Cranes are repossessing the street a house at a time. Number forty swings low across the road, trailing pipes, with the family still at the window.
    sign: A bungalow, going by above the rooftops
    severity: strong
    kind: traffic
    setting: sla
    districts: [suburbia]
    roads: [street, arterial]
    needs: [buildings]
    bold: Across the empty plots
    careful: Let it swing past
    twist: bypass
    twist_text: Where the houses stood, it is all open.
    helps: [Small]
    hinders: [Large, Railbound]
    passenger: Get the family to run to the far side of the house.
    subject: crane
    icon: home-export-outline

  - name: Scheduled Sunshine
    text: The estate has paid for ten minutes of summer. Lamps slam on overhead, the road boils white, and residents stand in rows, blistering gratefully.
    sign: A wall of steam, lit from inside
    severity: strong
    kind: environment
    setting: sla
    districts: [suburbia]
    roads: [street, arterial]
    bold: Charge the glare
    careful: Keep to the shady side
    helps: [Enclosed]
    hinders: [Exposed Rider]
    passenger: Shield the driver’s eyes with your arm.
    subject: searchlight
    icon: weather-sunny-alert

  - name: The Painted Horizon
    text: The avenue runs on into a lovely sunset, painted on a wall to hide the slums. Part is plywood and part is concrete, and wreaths lie along the bottom.
    sign: Evening sun, in the rain, at this hour
    severity: strong
    kind: environment
    districts: [suburbia]
    roads: [street, arterial]
    bold: Aim for the plywood
    careful: Find the real turning
    twist: brink
    twist_text: The concrete is painted just the same.
    helps: [Armoured, Large]
    hinders: [High-Performance]
    passenger: Shoot the scenery and see which part splinters.
    subject: barricade
    icon: image-filter-hdr

  - name: Premium Home Defence
    text: Every house here took the free trial, and nobody has dared go outdoors since. Turrets rise from the flower beds. Forty red dots slide over you.
    sign: Dead birds and undelivered parcels, in a line
    severity: severe
    kind: opposition
    careful_test: stealth
    setting: sla
    districts: [suburbia]
    roads: [alley, street]
    needs: [buildings]
    bold: Outrun the turrets
    careful: Creep below the hedges
    twist: spread
    twist_text: The first one past wakes the guns.
    helps: [Armoured]
    hinders: [Exposed Rider, Offroad]
    passenger: Shout likely passwords, starting with pets’ names.
    subject: cameras
    icon: shield-home

  - name: Mr Pell Has Had Enough
    text: Sacked by memo after thirty years, Mr Pell has welded himself into a bulldozer. He comes up the wrong side, over the cars, indicating correctly.
    sign: Flattened saloons, and a news crew running
    severity: severe
    kind: traffic
    districts: [suburbia]
    roads: [street, arterial, skyway]
    bold: Dodge round the blade
    careful: Take the lane he flattened
    twist: run-up
    twist_text: He leaves a very clear road.
    helps: [Agile]
    hinders: [Large]
    passenger: Tell him that somebody did notice his work.
    subject: digger
    icon: bulldozer
    height: low

  - name: Subscription Lapsed
    text: “This road is no longer included in your plan.” A chime sounds, the deck starts to hinge upwards, and the car in front drops out of sight.
    sign: Every road sign flashing FINAL NOTICE
    severity: severe
    kind: environment
    setting: sla
    districts: [suburbia]
    roads: [arterial, skyway]
    bold: Jump what is left
    careful: Take the unpaid lane
    twist: jump
    twist_text: The rising deck throws you a long way.
    helps: [Airborne, Aircraft]
    hinders: [Sluggish, Railbound]
    passenger: Ring up and pay, reading out the long number.
    subject: gap
    icon: credit-card-off

  - name: Fumigation Day
    text: One cockroach was reported, so the whole close has been tented and gassed. The road goes in at the flap. The warning letters go out tomorrow.
    sign: Striped canvas over the roofs, and a sweet smell
    severity: severe
    kind: environment
    test: endurance
    careful_test: drive
    districts: [suburbia]
    roads: [alley, street]
    needs: [buildings]
    bold: Rip through on one breath
    careful: Seal up and crawl
    helps: [Enclosed]
    hinders: [Open]
    passenger: Stuff every vent with your own clothes.
    subject: smoke
    icon: spray
