obstacles:
  - name: Lawn Enforcement
    text: The estate’s mowers hunt in a line, trimming everything to regulation height. You are well over regulation height.
    severity: minor
    kind: opposition
    districts: [suburbia]
    roads: [alley, street]
    bold: Flip the lead mower
    careful: Stay on the mown side
    helps: [High Centre of Gravity]
    hinders: [Exposed Rider]
    passenger: Decoy them with a pot plant.
    icon: robot-mower
    height: low

  - name: The Same Street Again
    text: "Number twelve, beige door, man washing car in the rain. Next corner: number twelve, beige door, man washing car in the rain."
    severity: minor
    kind: environment
    test: nerve
    districts: [suburbia]
    roads: [alley, street]
    bold: Cut through a garden
    careful: Take every left
    helps: [Offroad, Airborne]
    passenger: Throw something at the man, to see if it is him.
    icon: home-group

  - name: Residents’ Committee
    text: Curtains twitch in relay, keeping pace with you. At the corner waits a woman with a clipboard and the Shivers on speed dial.
    severity: minor
    kind: opposition
    test: stealth
    districts: [suburbia]
    roads: [alley, street]
    bold: Give her a story
    careful: Pass as a neighbour
    helps: [Common]
    hinders: [Offroad, Armoured]
    passenger: Wave warmly and ask after her hip.
    icon: clipboard-account

  - name: Artificial Lawn
    text: A lorry has shed a mile of plastic turf, and it has unrolled rather nicely. It comes with daisies and has the grip of wet soap.
    severity: minor
    kind: environment
    districts: [suburbia]
    roads: [arterial, skyway]
    bold: Plough up the daisies
    careful: Follow the stripes
    helps: [Offroad]
    hinders: [High-Performance]
    passenger: Slit the turf before it winds round an axle.
    icon: grass
    height: low

  - name: Commuter Lockstep
    text: Four hundred identical saloons are going home on autopilot, one metre apart. They change lanes together, like a thought.
    severity: minor
    kind: traffic
    districts: [suburbia]
    roads: [arterial, skyway]
    bold: Break the formation
    careful: Match their rhythm
    helps: [Common]
    hinders: [Large]
    passenger: Learn the pattern and clap the next lane change.
    icon: car-multiple
    height: low

  - name: Sale at the Mall
    text: The shutters rise on half-price televisions. Across six lanes, shoppers lower their heads behind their trolleys and charge.
    severity: strong
    kind: traffic
    districts: [suburbia]
    roads: [street, arterial]
    bold: Cross the first rank
    careful: Wait for the laden
    helps: [Agile]
    hinders: [Sluggish]
    passenger: Bawl that there are more round the back.
    icon: cart
    height: low
    crowd: true

  - name: Junior Operatives’ Club
    text: Twelve children in cardboard armour have set up a roadblock for a birthday party. Somebody’s father has lent them a real gun.
    severity: strong
    kind: opposition
    test: nerve
    districts: [suburbia]
    roads: [alley, street]
    bold: Burst the balloon arch
    careful: Surrender nicely
    helps: [Armoured, Sirens]
    hinders: [Open]
    passenger: Perform a death good enough to satisfy them.
    icon: balloon
    height: low
    crowd: true

  - name: Neighbourhood Refresh
    text: Cranes are swapping last year’s bungalows for this year’s, occupants included. Number forty is coming down where the road used to be.
    severity: strong
    kind: traffic
    districts: [suburbia]
    roads: [street, arterial, skyway]
    bold: In by the carport
    careful: Let it settle
    helps: [Small]
    hinders: [Large, Railbound]
    passenger: Ring the bell and get the garage opened.
    icon: home-export-outline

  - name: Scheduled Sunshine
    text: The estate has paid for ten minutes of summer. Lamps the size of buses slam on overhead, and the whole wet road turns to white steam.
    severity: strong
    kind: environment
    districts: [suburbia]
    roads: [street, arterial, skyway]
    bold: Charge the glare
    careful: Hunt along the shade
    helps: [Enclosed]
    hinders: [Exposed Rider]
    passenger: Give up your sunglasses and be a visor.
    icon: weather-sunny-alert

  - name: The Painted Horizon
    text: The tree-lined road runs on to a lovely sunset. A pigeon has just flown into the sunset and slid down it.
    severity: strong
    kind: environment
    districts: [suburbia]
    roads: [street, arterial]
    bold: Smash through the view
    careful: Find the real turning
    helps: [Armoured, Large]
    hinders: [High-Performance]
    passenger: Shoot the scenery and see which part chips.
    icon: image-filter-hdr

  - name: Premium Home Defence
    text: Every house on this side took the free trial. Gnomes swivel, birdbaths unfold, and forty red dots settle on you.
    severity: severe
    kind: opposition
    districts: [suburbia]
    roads: [alley, street]
    bold: Outrun the gnomes
    careful: Keep off the grass
    helps: [Armoured]
    hinders: [Exposed Rider, Offroad]
    passenger: Shout likely passwords, starting with pets’ names.
    icon: shield-home

  - name: Mr Pell Has Had Enough
    text: After thirty years without a day off, a man in a cardigan has taken a bulldozer. He is going the wrong way, indicating correctly.
    severity: severe
    kind: traffic
    districts: [suburbia]
    roads: [street, arterial, skyway]
    bold: Dodge round the blade
    careful: Trust his indicator
    helps: [Agile]
    hinders: [Large]
    passenger: Tell him that somebody did notice all his work.
    icon: bulldozer
    height: low

  - name: Subscription Lapsed
    text: This stretch is leased by the month, and somebody has missed a payment. A chime sounds, and the lanes begin to retract.
    severity: severe
    kind: environment
    districts: [suburbia]
    roads: [arterial, skyway]
    bold: Jump what is left
    careful: Take the free footpath
    helps: [Airborne, Aircraft]
    hinders: [Sluggish, Railbound]
    passenger: Ring up and pay, reading out the long number.
    icon: credit-card-off

  - name: Fumigation Day
    text: One cockroach was reported, so the whole close has been tented and filled with yellow gas. The road goes in at the flap.
    severity: severe
    kind: environment
    test: endurance
    districts: [suburbia]
    roads: [alley, street]
    bold: Rip through the tent
    careful: Seal up and crawl
    helps: [Enclosed]
    hinders: [Open]
    passenger: Stuff every vent with your own clothes.
    icon: spray
