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

  - name: Somebody’s Sofa
    text: A sofa has been dragged square across the way. Someone is sitting on it with their back to you, and does not turn at the engines.
    sign: Drag marks, and a trail of yellow stuffing
    severity: minor
    kind: environment
    careful_test: nerve
    roads: [alley, street]
    bold: Ram the empty end
    careful: Inch past, eyes front
    twist: toll
    twist_text: There are bricks under the cushions.
    helps: [Small]
    hinders: [Large]
    passenger: Look at the face, and say if it is breathing.
    subject: barricade
    icon: sofa
    height: low
    crowd: true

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

  - name: The Pack
    text: "Thin dogs pour in from both sides without a single bark. They have done this before: two run ahead to turn you, and the rest go for the tyres."
    sign: Chewed boots, and low shapes keeping pace
    severity: minor
    kind: opposition
    careful_test: nerve
    roads: [alley, street]
    bold: Scatter them
    careful: Nose through the pack
    twist: ambush
    twist_text: They drag down whatever slows.
    helps: [Enclosed]
    hinders: [Exposed Rider]
    passenger: Throw anything that smells of meat, and throw it far.
    subject: beast
    icon: dog-side
    height: low

  - name: Scrap Cart
    text: Bent double, a woman hauls a tower of dead fridges on a handcart. One wheel is folding, and the stack leans further with every step.
    sign: One dry wheel squeals, stops, and squeals again
    severity: minor
    kind: traffic
    roads: [alley, street, arterial]
    bold: Nip under the lean
    careful: Trail her till it tips
    twist: closing
    twist_text: One gust of slipstream brings it all down.
    helps: [Small]
    hinders: [High Centre of Gravity]
    passenger: Scream at her to let go of the handles.
    subject: cargo
    icon: fridge
    crowd: true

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

  - name: Freelance Toll
    text: Three children have a chain across the way and a price list on cardboard. The smallest has the shotgun, and holds it properly.
    sign: A whistle from a lookout, and another in reply
    severity: strong
    kind: opposition
    test: nerve
    roads: [alley, street]
    bold: Call her bluff
    careful: Roll up, palms showing
    twist: jam
    twist_text: They stop the first comer, and count slowly.
    helps: [Armoured]
    hinders: [High-Performance]
    passenger: Haggle, starting with what is in your pockets.
    subject: barricade
    icon: human-child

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

  - name: Wreck Strippers
    text: Cutting torches are taking a van apart with the driver still belted in. One by one the masks lift, and turn to look at your wheels.
    sign: Blue flicker, and doors stacked by the roadside
    severity: strong
    kind: opposition
    test: stealth
    careful_test: nerve
    roads: [alley, street, skyway]
    bold: Slip by in the sparks
    careful: Pass for a customer
    twist: ambush
    twist_text: They can have a panel off at walking pace.
    helps: [Common]
    hinders: [High-Performance, Sirens]
    passenger: Point them at something worth more than you.
    subject: gang
    icon: car-wrench
    crowd: true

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

  - name: The Walking Shrine
    text: Barefoot mourners bear a saint welded from crashed cars. At every tenth step they lie face down in the road, and no horn will move them.
    sign: A slow drum, and bloody footprints in step
    severity: strong
    kind: traffic
    careful_test: stealth
    roads: [arterial, skyway]
    bold: Weave while they stand
    careful: Move when they move
    twist: cover
    twist_text: The mourners close round the respectful.
    helps: [Agile]
    hinders: [Sirens]
    passenger: Count their steps aloud, and shout on the ninth.
    subject: procession
    icon: hands-pray
    height: low
    crowd: true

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

  - name: Neck Wire
    text: A thread of light hangs across the way at throat height. Under it lies a row of crash helmets, neatly sorted by size.
    sign: Three riderless bikes, and a thin, high note
    severity: severe
    kind: opposition
    roads: [alley, street]
    bold: Snap it at the post
    careful: Duck and ease beneath
    twist: toll
    twist_text: It parts, but it saws deep first.
    helps: [Armoured]
    hinders: [Exposed Rider, Open]
    passenger: Hold a crowbar upright to catch the wire.
    subject: cables
    icon: racing-helmet
    height: low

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
