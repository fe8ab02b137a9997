# Vehicle obstacles that suit every district, future or present.
obstacles:
  - name: Runaway Wheel
    text: A lorry wheel comes bounding up the road on its own, head high at every hop. Half an axle is still attached.
    sign: A slow, heavy thudding, and it is getting nearer
    severity: minor
    kind: traffic
    roads: [street, arterial, skyway]
    bold: Go under the bounce
    careful: Wait for it to topple
    helps: [Agile]
    hinders: [Exposed Rider]
    passenger: Time the bounces and yell on the upswing.
    subject: truck
    icon: tire

  - name: Loose Tarpaulin
    text: The wind gets under a tarpaulin and stands it upright in your lane, ropes lashing. Whatever it was covering has left a stain.
    sign: Something big is cracking like a whip in the wind
    severity: minor
    kind: environment
    roads: [arterial, skyway]
    bold: Let speed strip it
    careful: Let it billow past
    twist: clinging
    twist_text: It wraps itself round the front and stays.
    helps: [High-Performance]
    hinders: [Open]
    passenger: Grab a corner and reel it in by the armful.
    subject: cargo
    icon: ghost

  - name: Full Beam
    text: Twelve lamps come on at once, dead ahead and closing. Is that one wide vehicle, or two narrow ones?
    sign: A white glow, throwing long shadows towards you
    severity: minor
    kind: traffic
    test: nerve
    careful_test: drive
    roads: [street, arterial, skyway]
    bold: Aim between the lamps
    careful: Follow the road’s edge
    twist: clinging
    twist_text: The glare stays printed on your eyes.
    helps: [Small, Sirens]
    passenger: Stare into the glare and count the engines.
    subject: searchlight
    icon: car-light-high

  - name: Unspooled Cable
    text: Black cable lies across the road in loose coils. The drum is still rolling somewhere, and one after another the loops are snapping tight.
    sign: An empty cradle on a trailer, its straps burst
    severity: minor
    kind: environment
    roads: [alley, arterial, skyway]
    bold: Skip across the loops
    careful: Straddle one strand
    twist: run-up
    twist_text: One strand runs dead straight. Follow it.
    helps: [Offroad, Airborne]
    passenger: Kick off the loop that has caught your ankle.
    subject: cables
    icon: cable-data
    height: low

  - name: Lost Cargo of Bearings
    text: A split drum has carpeted the way with greased ball bearings. The whole road glitters, and all of it is sliding to the left.
    sign: A hiss like hail, and bright specks in the ruts
    severity: strong
    kind: environment
    roads: [street, arterial, skyway]
    bold: Skate it, hands still
    careful: Nudge a furrow through
    helps: [Airborne]
    hinders: [High-Performance, Exposed Rider]
    passenger: Throw your weight against every slide.
    subject: slick
    icon: dots-hexagon
    height: low

  - name: Tyre Fire
    text: These tyres have been burning for days. The smoke lies over the road like a wall, and it leaves grease on your teeth.
    sign: Black flakes falling, and a stink of hot rubber
    severity: strong
    kind: environment
    test: endurance
    careful_test: stealth
    roads: [alley, street, arterial]
    bold: One breath, flat out
    careful: Creep under the smoke
    twist: cover
    twist_text: Ten paces in, anything disappears.
    helps: [Enclosed]
    hinders: [Open]
    passenger: Soak a sleeve and clamp it on the driver’s face.
    subject: smoke
    icon: smoke

  - name: The Long Tow Rope
    text: Two wrecks crawl across your path with a tempting gap between them. Then the steel rope that joins them lifts out of the dirt, dripping, and sags.
    sign: One engine labouring, and two sets of dim lamps
    severity: strong
    kind: traffic
    roads: [street, arterial]
    bold: Cross while it’s slack
    careful: Loop behind the second
    twist: closing
    twist_text: It snaps taut behind the first one over.
    helps: [Offroad]
    hinders: [Exposed Rider]
    passenger: Lean out with something sharp.
    subject: wreck
    icon: tow-truck
    height: low

  - name: Dragging Anchor
    text: A long chain whips along behind a salvage truck. The hook on the end skips from edge to edge, looking for an axle.
    sign: A fresh gouge wanders away down the road
    severity: strong
    kind: traffic
    roads: [arterial, skyway]
    bold: Jump the chain
    careful: Stay out of its reach
    twist: clinging
    twist_text: The hook bites, and the chain comes too.
    helps: [Offroad]
    hinders: [Exposed Rider]
    passenger: Fish for the hook with a tyre iron.
    subject: truck
    icon: hook
    height: low

  - name: Blanket of Flies
    text: Something long lies under a black sheet at the roadside. Your engine note reaches it, and the whole sheet takes off.
    sign: A sweet, thick smell and a low hum
    severity: minor
    kind: environment
    test: endurance
    roads: [alley, skyway]
    bold: Mouth shut, foot down
    careful: Skirt the carcass
    twist: clinging
    twist_text: They smear, and wiping makes it worse.
    helps: [Enclosed]
    hinders: [Open, Exposed Rider]
    passenger: Scrape a peephole and keep it open.
    subject: vermin
    icon: bee

  - name: Hollow Ground
    text: The surface sags like a mattress, then a slab drops out of the middle. You never hear it land.
    sign: Cracks in rings, and a cold draught from below
    severity: severe
    kind: environment
    roads: [alley, street, arterial]
    bold: Outrun the cave-in
    careful: Feel round the rim
    twist: brink
    twist_text: What is left is as thin as a plate.
    helps: [Small, Airborne]
    hinders: [Armoured]
    passenger: Throw out the heaviest thing aboard.
    subject: hole
    icon: image-broken-variant
    height: low

  - name: Nobody at the Wheel
    text: Cab door flapping, seat empty, a tanker is bearing down on you. It wanders from edge to edge and it is still gaining speed.
    sign: A horn that has been stuck on for a full minute
    severity: severe
    kind: traffic
    roads: [street, arterial, skyway]
    bold: Pass on its next swing
    careful: Get right off the road
    twist: detour
    twist_text: It herds you clean off your route.
    helps: [Agile]
    hinders: [Large]
    passenger: Learn its wobble and call left or right.
    subject: truck
    icon: tanker-truck

  - name: The Patient Rifle
    text: A hole appears in the road just ahead, and the bang arrives afterwards. The next is closer. Someone far off is getting their eye in.
    sign: Stopped cars, each with one neat hole in the glass
    severity: severe
    kind: opposition
    test: nerve
    careful_test: stealth
    roads: [arterial, skyway]
    bold: Floor it across the open
    careful: Jink between cover
    twist: ambush
    twist_text: The slower target gets the next round.
    helps: [Armoured, Small]
    hinders: [Open]
    passenger: Find the muzzle flash and make it flinch.
    subject: killer
    icon: crosshairs

  - name: Gas Bottle Blaze
    text: A pickup full of gas bottles is burning on its side. One by one they scream, light their tails and come down the road at knee height.
    sign: Dull thumps, and smoke trails curling upward
    severity: severe
    kind: environment
    careful_test: endurance
    bold: Go between launches
    careful: Crawl behind the wreck
    helps: [Armoured]
    hinders: [Open]
    passenger: Listen for the whistle and scream a warning.
    subject: explosion
    icon: gas-cylinder

  - name: Demolition Charges
    text: Red wires run along both edges of the road to a distant figure in ear defenders. Her back is turned. She is counting down on her fingers.
    sign: Three long blasts on a klaxon, then no birds
    severity: severe
    kind: environment
    test: nerve
    careful_test: endurance
    roads: [alley, street, skyway]
    bold: Beat her last finger
    careful: Wait, then eat dust
    twist: diversion
    twist_text: The blast buries a road further on.
    helps: [High-Performance]
    hinders: [Sluggish]
    passenger: Get her attention without using sound.
    subject: explosion
    icon: bomb

  - name: Crossfire
    text: Two crews met to swap cases, and one case was full of newspaper. Now they are emptying their guns at each other across your lane.
    sign: Flat cracks, and people running the other way
    severity: severe
    kind: opposition
    careful_test: stealth
    roads: [alley, arterial, skyway]
    bold: Split the argument
    careful: Go while they reload
    twist: toll
    twist_text: Nobody stops firing on your account.
    helps: [Armoured]
    hinders: [Sirens]
    passenger: Convince both lots that you are on their side.
    subject: gang
    icon: pistol

  - name: The Rolled Carpet
    text: Two men with one spade are carrying a carpet across your path. It has shoes on. They see you, and each makes for a different side.
    sign: A car with its boot open, and nobody about
    severity: minor
    kind: opposition
    careful_test: nerve
    roads: [alley, street]
    bold: Go under the sag
    careful: Stop and see nothing
    twist: jam
    twist_text: They drop it, and it has to be picked up.
    helps: [Small]
    hinders: [Large]
    passenger: Call out that they have dropped a shoe.
    subject: bodies
    icon: shovel

  - name: Unlabelled Drums
    text: A tailgate drops, and a dozen blue drums come trundling out. The driver who was paid to lose them takes one look, and runs upwind.
    sign: A hollow booming, and a smell like pear drops
    severity: minor
    kind: traffic
    roads: [alley, street, arterial]
    bold: Shoulder them aside
    careful: Dribble between them
    twist: clinging
    twist_text: One splits, and your tyres start to soften.
    helps: [Armoured, Agile]
    hinders: [Open]
    passenger: Tell the full ones from the empties by the bounce.
    subject: cargo
    icon: barrel
    height: low

  - name: Missing Plates
    text: Steel sheets were laid over a long hole here, and somebody has been selling them. Those that are left are about a wheel apart.
    sign: A clang, a pause, and a much louder clang
    severity: minor
    kind: environment
    roads: [alley, street, skyway]
    bold: Drum across the lot
    careful: Line up on each one
    twist: run-up
    twist_text: The last few are bolted, and dead level.
    helps: [Offroad]
    hinders: [Small]
    passenger: Hang out low and call the edges.
    subject: roadworks
    icon: road-variant
    height: low

  - name: Home-Made Caltrops
    text: Somebody has spent all week welding nails into little stars, and sown them from edge to edge. They were meant for a payroll, which is late.
    sign: An upturned bucket, and hissing from a parked wreck
    severity: strong
    kind: opposition
    roads: [street, arterial, skyway]
    bold: Trust the tread
    careful: Follow the sower’s steps
    twist: toll
    twist_text: You can hear each one going round.
    helps: [Armoured, Offroad]
    hinders: [High-Performance]
    passenger: Trail a coat ahead of the front wheel.
    subject: barricade
    icon: star-four-points
    height: low

  - name: Burning the Evidence
    text: A getaway car has been set alight to lose the fingerprints. Nobody thought about the handbrake, and it is coming to meet you, horn going.
    sign: Three people in overalls, walking off separately
    severity: strong
    kind: traffic
    careful_test: nerve
    roads: [alley, street, arterial]
    bold: Pass it on the cool side
    careful: Back up and let it roll
    twist: closing
    twist_text: It slews round and blocks the way behind.
    helps: [Enclosed]
    hinders: [Exposed Rider, Open]
    passenger: Shove it off with whatever is longest.
    subject: wreck
    icon: fire
    height: low

  - name: Meant for the Judge
    text: A pram stands by itself at the edge, with an aerial. It is waiting for a vehicle much like yours, and the man with the button has lost his glasses.
    sign: Everyone who lives here has chosen today to be out
    severity: severe
    kind: opposition
    careful_test: stealth
    bold: Be past before he is sure
    careful: Hug the far side
    twist: brink
    twist_text: He presses it anyway, to be on the safe side.
    helps: [Armoured, High-Performance]
    hinders: [Sluggish]
    passenger: Stand up and show him that you are someone else.
    subject: explosion
    icon: baby-carriage
