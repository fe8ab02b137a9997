# Gods, Exalts and demons of Exalted Modern, met only in the Freeway district.
obstacles:
  - name: The Toll God’s Arrears
    text: They took the booths out years ago, but nobody told the god. He rises through the tarmac with forty striped arms and lowers them all.
    sign: Old coins are standing on edge in the road
    setting: exalted
    severity: strong
    kind: opposition
    test: nerve
    districts: [freeway]
    roads: [arterial, skyway]
    bold: Snap through the arms
    careful: Pay what he says you owe
    twist: toll
    twist_text: One way or another, he collects.
    helps: [Armoured]
    hinders: [Exposed Rider]
    passenger: Find exact change in a coinage he remembers.
    subject: spirit
    icon: boom-gate

  - name: Unmarked Cars
    text: "Five grey saloons pull level: one smoking, one dripping, one in leaf. The Wyld Hunt wants somebody on this road, and is looking into every car."
    sign: Five cars changing lanes as one, far ahead
    setting: exalted
    severity: severe
    kind: opposition
    test: stealth
    careful_test: nerve
    districts: [freeway]
    roads: [arterial, skyway]
    bold: Break out of the box
    careful: Look mortal
    twist: ambush
    twist_text: Look long enough, and they find a reason.
    helps: [Common]
    hinders: [High-Performance]
    passenger: Hold up a road atlas and start a family row.
    subject: police
    icon: car-multiple

  - name: The Exit That Repeats
    text: That is the third time you have passed Exit 12. A clerk in Heaven has filed this mile twice, and you can see the staple, shimmering over the barrier.
    sign: The same red barn, on both sides of the road
    setting: exalted
    severity: minor
    kind: environment
    test: nerve
    careful_test: endurance
    districts: [freeway]
    roads: [arterial, skyway]
    bold: Steer at the staple
    careful: Drive until it is fixed
    twist: jam
    twist_text: The loop brings the leader round again.
    helps: [Agile]
    hinders: [Sluggish]
    passenger: Pray to the right department, with the date.
    subject: sorcery
    icon: repeat

  - name: Last Year’s Pile-Up
    text: Sixty cars crashed here in fog, and each anniversary their ghosts do it again. Most of the wrecks are mist. Three or four are tonight’s.
    sign: Wreaths on the barrier, all freshly frosted
    setting: exalted
    severity: strong
    kind: traffic
    test: nerve
    careful_test: drive
    districts: [freeway]
    roads: [arterial, skyway]
    bold: Drive through the dead
    careful: Treat them all as real
    twist: brink
    twist_text: Guess wrong, and you join them every year.
    helps: [Sirens]
    hinders: [High-Performance]
    passenger: Pick out the ones that cast a shadow.
    subject: ghosts
    icon: ghost

  - name: Motel of the Fair Folk
    text: The road bends by itself towards a motel made of everything you ever wanted. In the car park, smiling guests sit hollow behind their wheels.
    sign: A neon vacancy sign with your own name on it
    setting: exalted
    severity: minor
    kind: opposition
    test: nerve
    careful_test: endurance
    districts: [freeway]
    roads: [alley, street]
    bold: Floor it past the sign
    careful: Circle, gripping iron
    twist: detour
    twist_text: Every turning leads back to reception.
    helps: [Armoured]
    hinders: [Open]
    passenger: Press a tyre iron to the driver’s neck.
    subject: sorcery
    icon: bed

  - name: Blood Ape in Transit
    text: The binding fails on a sorcerer’s horsebox. A red-furred demon tears off the roof, and comes down the traffic from car to car on its knuckles.
    sign: A chain on the road, each link engraved
    setting: exalted
    severity: severe
    kind: opposition
    careful_test: stealth
    districts: [freeway]
    roads: [street, arterial, skyway]
    bold: Meet it in mid-leap
    careful: Hide behind a lorry
    twist: clinging
    twist_text: It lands on you, and starts to dig.
    helps: [High-Performance, Armoured]
    hinders: [Exposed Rider]
    passenger: Mew, and point. It cannot resist eating a cat.
    subject: giant
    icon: arm-flex

  - name: Thunderbird on the Gantry
    text: A thunderbird has nested on the sign gantry, and takes lorries for rivals. It spreads its wings over six lanes, and the lamp posts start to spit.
    sign: One small, black cloud that does not drift
    setting: exalted
    severity: strong
    kind: environment
    careful_test: stealth
    districts: [freeway]
    roads: [arterial, skyway]
    bold: Pass between strikes
    careful: Shelter by a tall truck
    twist: spread
    twist_text: The bolt lands between you and them.
    helps: [Enclosed]
    hinders: [Exposed Rider, High Centre of Gravity]
    passenger: Snap off the aerial and throw it at a lorry.
    subject: birds
    icon: weather-lightning

  - name: Jade Convoy
    text: House Ragara is moving its jade. The load is so heavy with earth magic that the road dips round the truck, and everything nearby rolls towards it.
    sign: The coffee is leaning in its cup
    setting: exalted
    severity: strong
    kind: traffic
    districts: [freeway]
    roads: [arterial, skyway]
    bold: Slingshot round it
    careful: Climb the far lane
    twist: jump
    twist_text: Fall past it, and it flings you out ahead.
    helps: [High-Performance]
    hinders: [Large, Sluggish]
    passenger: Read the pull from the swing of the air freshener.
    subject: truck
    icon: diamond-stone

  - name: The Verge Takes It Back
    text: The wood king was promised this land would be replanted. Today he has stopped waiting, and oaks are coming up through the tarmac like pistons.
    sign: Acorns are rattling down out of a clear sky
    setting: exalted
    severity: strong
    kind: environment
    districts: [freeway]
    roads: [alley, street]
    bold: Outrun the saplings
    careful: Wind between the trunks
    twist: closing
    twist_text: A moment later, it is old forest.
    helps: [Small, Offroad]
    hinders: [Large]
    passenger: Find where the acorns have not landed.
    subject: tree
    icon: forest

  - name: Saint of the Truck Stop
    text: The goddess of long hauls is blessing rigs, in curlers and a halo of flies. Thirty of them kneel on their front axles, right across the road.
    sign: Diesel, incense and air horns in harmony
    setting: exalted
    severity: minor
    kind: traffic
    districts: [freeway]
    roads: [alley, street]
    bold: Cut in on the faithful
    careful: Take your turn
    twist: run-up
    twist_text: Her thumbprint on the bonnet brings luck.
    helps: [Large]
    hinders: [High-Performance]
    passenger: Offer her the last of the coffee.
    subject: shrine
    icon: truck

  - name: Scheduled Accident
    text: A man in a yellow tie sets out one cone and checks his watch. Fate requires a crash here in six seconds, and the form does not say whose.
    sign: An ambulance is parked and waiting, doors open
    setting: exalted
    severity: severe
    kind: traffic
    districts: [freeway]
    roads: [street, arterial, skyway]
    bold: Be gone in five
    careful: Let an empty van have it
    twist: brink
    twist_text: Destiny has a quota to meet.
    helps: [High-Performance]
    hinders: [Sluggish]
    passenger: Shout that his form is the old edition.
    subject: wreck
    icon: timer-sand

  - name: Hitcher in White
    text: You pass a girl thumbing a lift. You pass her again. The third time she is standing in your lane, and frost is forming on the empty seat.
    sign: One white shoe on the verge, and your breath smokes
    setting: exalted
    severity: minor
    kind: opposition
    test: nerve
    districts: [freeway]
    roads: [alley, street, arterial]
    bold: Drive through her
    careful: Slow, and ask where to
    twist: detour
    twist_text: She only wants taking home. It isn’t near.
    helps: [Enclosed]
    hinders: [Open]
    passenger: Tell her gently what year it is.
    subject: ghosts
    icon: thumb-up

  - name: Billboard Apotheosis
    text: A million glances have made a god of the injury lawyer on the billboard. He steps down, ten yards tall, and starts flicking cars into each other.
    sign: A huge frame with a man-shaped hole in it
    setting: exalted
    severity: minor
    kind: opposition
    districts: [freeway]
    roads: [alley, street, arterial]
    bold: Pass him edge-on
    careful: Signal, and be blameless
    helps: [Agile]
    hinders: [Large]
    passenger: Ask whether he is licensed in this county.
    subject: giant
    icon: billboard

  - name: The Old Road Underneath
    text: The graders have scraped down to a First Age highway, white and seamless. It wakes under your wheels, and starts moving you at its own speed limit.
    sign: A line of pale light under the roadworks
    setting: exalted
    severity: strong
    kind: environment
    districts: [freeway]
    roads: [alley, street, skyway]
    bold: Let it take you
    careful: Keep two wheels on dirt
    twist: bypass
    twist_text: It still runs straight to where it went.
    helps: [High-Performance]
    hinders: [High Centre of Gravity]
    passenger: Pick out the glyph that means “bend”.
    subject: roadworks
    icon: road-variant
