obstacles:
  - name: Maintenance Drone Swarm
    text: Forty repair drones lift off a pothole, torches lit. They have noticed the state of your bodywork.
    severity: minor
    kind: traffic
    districts: [downtown]
    roads: [street, arterial, skyway]
    bold: Swat through the swarm
    careful: Hold still for repairs
    helps: [Enclosed]
    hinders: [Exposed Rider]
    passenger: Throw them something more broken than you are.
    icon: quadcopter

  - name: Flood Lane
    text: When the drains back up, the city turns one lane into a river on purpose. The sign that says which lane has just floated past.
    severity: minor
    kind: environment
    districts: [downtown]
    roads: [street, arterial]
    bold: Raise a bow wave
    careful: Straddle the high kerb
    helps: [Offroad, High Centre of Gravity]
    hinders: [High-Performance]
    passenger: Bail with whatever you had on your head.
    icon: waves-arrow-right
    height: low

  - name: Noodle Row
    text: Diners sit elbow to elbow down both walls, under a fog of broth. They lift their bowls and tuck in their feet without looking round.
    severity: minor
    kind: traffic
    districts: [downtown]
    roads: [alley]
    bold: Shave the stools
    careful: Follow the waiter
    helps: [Small]
    hinders: [Large]
    passenger: Fold in the mirrors and apologise to each table.
    icon: noodles
    height: low
    crowd: true

  - name: Umbrella Wedding
    text: Two families have roofed the lane with six hundred umbrellas so that the bride can be dry for once. Custom says that all traffic owes her a gift.
    severity: minor
    kind: traffic
    districts: [downtown]
    roads: [alley, street]
    bold: Blow them inside out
    careful: Join the procession
    helps: [Open]
    hinders: [Large]
    passenger: Find a present in the glovebox and make a speech.
    icon: umbrella
    crowd: true

  - name: Canal Eels
    text: The eels are changing canals tonight, overland, in their thousands. The road is ankle deep and heading left.
    severity: minor
    kind: environment
    districts: [downtown]
    roads: [alley, street]
    bold: Slither with them
    careful: Cut across the tail
    helps: [Airborne]
    hinders: [Exposed Rider]
    passenger: Get that one out from under the brake.
    icon: snake
    height: low

  - name: Rent Day
    text: Bailiffs are clearing the thirtieth floor by way of the window. So far it has been mostly chairs, but that is a cooker.
    severity: minor
    kind: opposition
    districts: [downtown]
    roads: [alley, street, skyway]
    bold: Beat the cooker
    careful: Go between loads
    helps: [Armoured]
    hinders: [Open]
    passenger: Look straight up and name each thing as it falls.
    icon: stove

  - name: Collapsed Scaffold
    text: Six storeys of poles and planks fold across the road like a dropped umbrella. The wall they were holding up is thinking it over.
    severity: strong
    kind: environment
    districts: [downtown]
    roads: [alley, street]
    bold: Ramp off the planks
    careful: Thread the poles
    helps: [Agile, Small]
    hinders: [Large]
    passenger: Pick the one pole that is holding nothing up.
    icon: ladder

  - name: Panicked Civilian Wave
    text: A whole block comes round the corner at a run, some barefoot, some still holding forks. Not one of them will look behind.
    severity: strong
    kind: traffic
    test: nerve
    districts: [downtown]
    roads: [alley, street, arterial]
    bold: Part them on the horn
    careful: Shelter behind a kiosk
    helps: [Sirens]
    hinders: [Large]
    passenger: Grab a runner and find out what they saw.
    icon: run-fast
    height: low
    crowd: true

  - name: Barge Bridge
    text: The canal bridge sank years ago, so everyone crosses on five barges lashed side by side. The middle one is casting off.
    severity: strong
    kind: environment
    districts: [downtown]
    roads: [street, arterial]
    bold: Hop deck to deck
    careful: Board and be ferried
    helps: [Airborne, Small]
    hinders: [Sluggish]
    passenger: Hook the mooring rope and hang on to it.
    icon: ferry
    height: low

  - name: Clowns on the Roof
    text: Gangers in running greasepaint drop from a footbridge on to whatever passes. One leans over into view and mimes fastening a seat belt.
    severity: strong
    kind: opposition
    test: agility
    districts: [downtown]
    roads: [street, arterial, skyway]
    bold: Fling them off
    careful: Scrape them on a sign
    helps: [Enclosed]
    hinders: [Open, Sluggish]
    passenger: Prise off the white-gloved fingers, one by one.
    icon: drama-masks

  - name: Taxi Feud
    text: Two cab firms have sighted the same fare. Thirty dented taxis converge on one terrified man with a suitcase.
    severity: strong
    kind: traffic
    districts: [downtown]
    roads: [arterial, skyway]
    bold: Join the scrum
    careful: Pass as off duty
    helps: [Armoured, Common]
    hinders: [High-Performance]
    passenger: Point the other way and scream for a taxi.
    icon: taxi
    height: low

  - name: Through the Front Room
    text: A tenement has been built clean across the road, with a hole left for traffic. A family lives in the hole, and they are having tea.
    severity: strong
    kind: traffic
    districts: [downtown]
    roads: [alley, skyway]
    bold: Between sofa and telly
    careful: Go round by the hall
    helps: [Small, Agile]
    hinders: [Large, Aircraft]
    passenger: Lift Grandad’s feet as you go by.
    icon: sofa-single
    crowd: true

  - name: Checkpoint Wall
    text: Steel slabs grind up out of the road, with green-armoured Shivers along the top. The last gap is one lane wide and closing.
    severity: severe
    kind: opposition
    districts: [downtown]
    roads: [street, arterial, skyway]
    bold: Shoot the gap
    careful: Bluff the sergeant
    helps: [Sirens, High-Performance]
    hinders: [Sluggish]
    passenger: Flash any card you own and shout a case number.
    icon: boom-gate-alert

  - name: Jack-knifed Cargo Truck
    text: Sixty tonnes of tinned meat comes down the road sideways, shaving off lamp posts. There is a little daylight under the trailer.
    severity: severe
    kind: traffic
    districts: [downtown]
    roads: [arterial, skyway]
    bold: Under the trailer
    careful: Back off as it swings
    helps: [Small, High-Performance]
    hinders: [High Centre of Gravity, Railbound]
    passenger: Judge the clearance, then push every head down.
    icon: truck-alert
    height: low

  - name: Flooded Underpass
    text: The road dips into black water. A tram’s roof lights still glow under the surface, halfway across.
    severity: severe
    kind: environment
    districts: [downtown]
    roads: [street, arterial]
    bold: Plough through
    careful: Hug the walkway
    helps: [Airborne, Offroad]
    hinders: [Open]
    passenger: Lean out and call the depth.
    icon: waves

  - name: Fat Fire at the Market
    text: The frying stalls go up one after another, and burning fat rides out on the rainwater. Every gutter is a fuse.
    severity: severe
    kind: environment
    districts: [downtown]
    roads: [alley, street]
    bold: Outrun the gutters
    careful: Keep to the crown
    helps: [Enclosed]
    hinders: [Exposed Rider]
    passenger: Beat out the flames with a wet awning.
    icon: fire
    crowd: true

  - name: Halloween Jack Was Here
    text: The street is empty, and every blind is down. A carved pumpkin sits on the white line, its candle only just lit.
    severity: severe
    kind: opposition
    test: nerve
    districts: [downtown]
    roads: [alley, street]
    bold: Flatten the pumpkin
    careful: Tiptoe past, lamps off
    helps: [Common]
    hinders: [Sirens, Open]
    passenger: Watch the rooftops and swear that you see nothing.
    icon: halloween

  - name: The Leaning Blocks
    text: Two tenements have leaned on each other for sixty years, with the road running between. Tonight one of them lets go.
    severity: severe
    kind: environment
    districts: [downtown]
    roads: [alley, street, skyway]
    bold: Race the brickwork
    careful: Side with the good one
    helps: [High-Performance, Armoured]
    hinders: [Sluggish, Aircraft]
    passenger: Follow the crack and yell where it is going.
    icon: office-building-remove
