# Gods, Exalts and demons of Exalted Modern, met only in the Cliff Road district.
obstacles:
  - name: The Robbed Shrine
    text: Someone has robbed the shrine on the hairpin. Its little god, weeping with rage, has taken the road in both fists and is bending it tighter.
    sign: A smashed lamp, and plum wine running downhill
    setting: exalted
    severity: strong
    kind: opposition
    careful_test: nerve
    districts: [cliff-road]
    roads: [street]
    bold: Corner before it kinks
    careful: Stop and leave a gift
    twist: run-up
    twist_text: He straightens the next bend in thanks.
    helps: [Agile]
    hinders: [Large]
    passenger: Throw your watch into the offering bowl.
    subject: shrine
    icon: temple-buddhist

  - name: Storm Mother’s Spite
    text: A green-toothed hag stands on the sea, and she has spotted someone prettier than herself in your vehicle. She winds a waterspout round her arm.
    sign: Every boat in the bay is running for harbour
    setting: exalted
    severity: severe
    kind: opposition
    test: endurance
    careful_test: nerve
    districts: [cliff-road]
    roads: [arterial, skyway]
    needs: [water]
    bold: Outrun her throw
    careful: Hug the rock and grovel
    twist: ambush
    twist_text: The longer she looks, the angrier she gets.
    helps: [Enclosed, Large]
    hinders: [Open]
    passenger: Cover your face and praise her looks.
    subject: whirlwind
    icon: weather-hurricane

  - name: The Mountain Turns Over
    text: That ridge was an earth dragon, asleep since before the road was laid along its back. One eye opens beside you. The tarmac begins to tilt.
    sign: The hillside rises and falls, very slowly
    setting: exalted
    severity: severe
    kind: environment
    careful_test: stealth
    districts: [cliff-road]
    roads: [alley, street, arterial]
    bold: Leap from its shoulder
    careful: Creep, and let it settle
    twist: jump
    twist_text: Its shrug throws you over the next valley.
    helps: [Offroad]
    hinders: [High Centre of Gravity]
    passenger: Sing it the slowest lullaby you know.
    subject: serpent
    icon: image-filter-hdr

  - name: The Drowned Come Ashore
    text: The crew of a lost ferry are climbing over the sea wall in single file, roped together, going home. The line has no end that you can see.
    sign: A ship’s bell, ringing from under the water
    setting: exalted
    severity: strong
    kind: traffic
    test: nerve
    careful_test: drive
    districts: [cliff-road]
    roads: [alley, arterial]
    needs: [water]
    bold: Break the rope
    careful: Wait for a slack length
    twist: clinging
    twist_text: Cold hands take hold, and want a lift.
    helps: [Armoured]
    hinders: [Exposed Rider]
    passenger: Call out that the lifeboat is just behind.
    subject: ghosts
    icon: ferry

  - name: Duel on the Viaduct
    text: Two Dynasts are settling an insult with jade swords as long as canoes. Each stroke that misses takes a slice out of the viaduct.
    sign: Two sports cars, parked nose to nose, doors open
    setting: exalted
    severity: severe
    kind: opposition
    districts: [cliff-road]
    roads: [skyway]
    bold: Pass between blows
    careful: Edge by with the seconds
    twist: closing
    twist_text: The next stroke cuts the deck in two.
    helps: [Agile, Small]
    hinders: [Large]
    passenger: Cry “foul!” and make them both look round.
    subject: killer
    icon: sword-cross

  - name: Wyld Fog
    text: The mist off the headland is the wrong colour. Inside it the road forgets what it is, and tries being a staircase, then a tongue.
    sign: Gulls fly into the haze, and fish fly out
    setting: exalted
    severity: strong
    kind: environment
    test: nerve
    careful_test: endurance
    districts: [cliff-road]
    roads: [street, arterial, skyway]
    bold: Insist that it is a road
    careful: Follow the iron railing
    twist: clinging
    twist_text: Your wheels come out with toes.
    helps: [Armoured]
    hinders: [Open]
    passenger: Describe ordinary tarmac, and do not stop.
    subject: sorcery
    icon: weather-fog

  - name: The Shepherd’s Other Shape
    text: The flock parts round a ram as big as a van, with silver tattoos under its fleece. “Private road,” it says.
    sign: Hoofprints the size of dustbin lids
    setting: exalted
    severity: minor
    kind: opposition
    test: nerve
    districts: [cliff-road]
    roads: [alley, street]
    bold: Lock horns
    careful: Ask for passage
    twist: bypass
    twist_text: Impress him, and he shows you his own path.
    helps: [Large, Offroad]
    hinders: [Small]
    passenger: Offer news of the Hunt in return for the road.
    subject: livestock
    icon: sheep

  - name: The Manse Breathes Out
    text: The white villa above is built on a knot of power, and at this hour it exhales. Leaves, gravel and a postman are rising gently past the road.
    sign: A waterfall is going up the mountain
    setting: exalted
    severity: minor
    kind: environment
    districts: [cliff-road]
    roads: [street, skyway]
    bold: Take the updraught
    careful: Keep your weight down
    twist: jump
    twist_text: For a hundred yards you weigh nothing.
    helps: [Large]
    hinders: [Small]
    passenger: Haul everything heavy over the front axle.
    subject: whirlwind
    icon: weather-windy

  - name: Ancestors’ Outing
    text: The village is carrying its dead down to see the new road. They ride in kitchen chairs, faint as smoke, and will curse anyone who raises dust.
    sign: Paper money blowing about, and a thin flute
    setting: exalted
    severity: minor
    kind: traffic
    test: nerve
    careful_test: stealth
    districts: [cliff-road]
    roads: [alley, street, arterial]
    bold: Risk the curse
    careful: Join the family
    twist: cover
    twist_text: The grandmothers swear they saw nobody.
    helps: [Common]
    hinders: [Sirens]
    passenger: Claim to be somebody’s cousin from the city.
    subject: procession
    icon: candle
    crowd: true

  - name: A Spell Meant for Another
    text: A sorceress on the verge finishes a word, and the air fills with butterflies of black glass. The road signs come apart in slices.
    sign: A chiming, and pine needles falling in halves
    setting: exalted
    severity: strong
    kind: opposition
    careful_test: endurance
    districts: [cliff-road]
    roads: [arterial, skyway]
    bold: Through the thin edge
    careful: Wait under the parapet
    twist: toll
    twist_text: Every wing is a razor.
    helps: [Armoured, Enclosed]
    hinders: [Exposed Rider, Open]
    passenger: Hold a coat over the driver’s throat.
    subject: glass
    icon: butterfly

  - name: Lintha Wreckers
    text: Green-skinned pirates have hung a demon’s eye in place of the warning lamp. By its light the road runs straight on, where you remember a bend.
    sign: A green lamp, and a black sail close inshore
    setting: exalted
    severity: strong
    kind: opposition
    districts: [cliff-road]
    roads: [street, arterial]
    needs: [cliff]
    bold: Take the bend you recall
    careful: Feel for the real verge
    twist: brink
    twist_text: Their boats are waiting at the bottom.
    helps: [Agile]
    hinders: [High-Performance]
    passenger: Look only in the mirror, and call what is there.
    subject: gang
    icon: pirate

  - name: The Spring’s Divorce
    text: The spring’s nymph is leaving the mountain, and taking everything. She comes down the track with her pool, her ferns and all her boulders.
    sign: A dry fountain, and shouting from inside the rock
    setting: exalted
    severity: minor
    kind: environment
    districts: [cliff-road]
    roads: [alley, street]
    bold: Splash up the middle
    careful: Pull in and sympathise
    twist: diversion
    twist_text: She settles across a road lower down.
    helps: [Offroad]
    hinders: [High-Performance]
    passenger: Agree that he never deserved her.
    subject: flood
    icon: water

  - name: The First Age Lighthouse
    text: The old lighthouse was built to sink fleets, and a restorer has just cleaned the lens. Where the beam crosses the road, the barrier runs like wax.
    sign: A line of steam is sweeping across the bay
    setting: exalted
    severity: severe
    kind: environment
    test: stealth
    careful_test: drive
    districts: [cliff-road]
    roads: [arterial, skyway]
    needs: [water]
    bold: Chase the beam round
    careful: Go shadow to shadow
    twist: spread
    twist_text: The beam cuts between you and them.
    helps: [High-Performance]
    hinders: [Sluggish]
    passenger: Wrench off a mirror and send the beam back.
    subject: searchlight
    icon: lighthouse-on

  - name: Mountain Folk Survey
    text: Small, perfect people with jade tools have lifted out ten yards of road to get at something beneath. They have stacked it, numbered, as a slope.
    sign: Tiny hammers, all striking on the same beat
    setting: exalted
    severity: minor
    kind: traffic
    districts: [cliff-road]
    roads: [alley, street, skyway]
    bold: Up the numbered stack
    careful: Cross on their planks
    twist: jump
    twist_text: Their work is perfect, even as a ramp.
    helps: [Offroad, Small]
    hinders: [Large]
    passenger: Admire the workmanship until they lend a hand.
    subject: hole
    icon: pickaxe
