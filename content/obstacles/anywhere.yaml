# Vehicle obstacles that suit every district, future or present.
obstacles:
  - name: Runaway Wheel
    text: A lorry wheel comes bounding up the road on its own, head high at every hop. There is no sign of the lorry.
    severity: minor
    kind: traffic
    roads: [street, arterial, skyway]
    bold: Go under the bounce
    careful: Wait for it to topple
    helps: [Agile]
    hinders: [Exposed Rider]
    passenger: Beat time on the dash and yell on the upswing.
    icon: tire

  - name: Somebody’s Sofa
    text: A sofa stands square across the way, cushions plumped. The man asleep on it has taken off his boots.
    severity: minor
    kind: environment
    roads: [alley, street]
    bold: Shunt the empty end
    careful: Inch past his feet
    helps: [Small]
    hinders: [Large]
    passenger: Give him the rudest awakening you can.
    icon: sofa
    height: low
    crowd: true

  - name: Loose Tarpaulin
    text: A tarpaulin peels off the ground and rears up like a ghost. It wraps itself round whatever comes first.
    severity: minor
    kind: environment
    roads: [arterial, skyway]
    bold: Let speed strip it
    careful: Let it billow past
    helps: [High-Performance]
    hinders: [Open]
    passenger: Grab a corner and reel it in by the armful.
    icon: ghost

  - name: The Pack
    text: Eleven thin dogs pour out after anything that moves. The leader has three legs and a number plate in its jaws.
    severity: minor
    kind: opposition
    roads: [alley, street]
    bold: Scatter them
    careful: Let them escort you
    helps: [Enclosed]
    hinders: [Exposed Rider]
    passenger: Sacrifice your lunch, and say what it was.
    icon: dog-side
    height: low

  - name: Scrap Cart
    text: An old woman is hauling a handcart stacked with three metres of dead fridges. It leans further with every step.
    severity: minor
    kind: traffic
    roads: [alley, street, arterial]
    bold: Nip under the lean
    careful: Trail her till it tips
    helps: [Small]
    hinders: [High Centre of Gravity]
    passenger: Make her an offer good enough to stop her.
    icon: fridge
    crowd: true

  - name: Full Beam
    text: Something is coming the other way behind a rack of twelve lamps. It could be one wide vehicle or two narrow ones.
    severity: minor
    kind: traffic
    test: nerve
    roads: [street, arterial, skyway]
    bold: Aim between the lamps
    careful: Follow the road’s edge
    helps: [Small, Sirens]
    passenger: Stare into the glare and count the engines.
    icon: car-light-high

  - name: Unspooled Cable
    text: A cable drum has rolled off and left its load behind in loose black coils. They twitch, because it is still rolling.
    severity: minor
    kind: environment
    roads: [alley, arterial, skyway]
    bold: Skip across the loops
    careful: Straddle one strand
    helps: [Offroad, Airborne]
    passenger: Kick off whatever tries to come with you.
    icon: cable-data
    height: low

  - name: Lost Cargo of Bearings
    text: A split crate has carpeted the way with ball bearings. The whole road glitters and is moving slightly to the left.
    severity: strong
    kind: environment
    roads: [street, arterial, skyway]
    bold: Skate it, hands still
    careful: Nudge a furrow through
    helps: [Airborne]
    hinders: [High-Performance, Exposed Rider]
    passenger: Throw your weight against every slide.
    icon: dots-hexagon
    height: low

  - name: Tyre Fire
    text: A heap of tyres has been burning here for days. The smoke lies across the road, thick enough to leave grease on your teeth.
    severity: strong
    kind: environment
    test: endurance
    roads: [alley, street, arterial]
    bold: One breath, flat out
    careful: Creep under the smoke
    helps: [Enclosed]
    hinders: [Open]
    passenger: Soak a sleeve and clamp it on the driver’s face.
    icon: smoke

  - name: Freelance Toll
    text: Three children have a chain across the way and a price list on cardboard. The smallest one has the shotgun.
    severity: strong
    kind: opposition
    test: nerve
    roads: [alley, street]
    bold: Call her bluff
    careful: Roll up, palms showing
    helps: [Armoured]
    hinders: [High-Performance]
    passenger: Haggle, starting with what is in your pockets.
    icon: link-variant

  - name: The Long Tow Rope
    text: Two wrecks crawl across your path with a tempting gap between them. Only at the last moment do you see the rope.
    severity: strong
    kind: traffic
    roads: [street, arterial]
    bold: Cross while it’s slack
    careful: Loop behind the second
    helps: [Offroad]
    hinders: [Exposed Rider]
    passenger: Lean out with something sharp.
    icon: tow-truck
    height: low

  - name: Wreck Strippers
    text: A gang is taking a van apart with cutting torches, and its doors are all over the road. They look up and start pricing you.
    severity: strong
    kind: opposition
    test: stealth
    roads: [alley, street, skyway]
    bold: Slip by in the sparks
    careful: Pass for a customer
    helps: [Common]
    hinders: [High-Performance, Sirens]
    passenger: Point out a better prize coming along behind.
    icon: car-wrench
    crowd: true

  - name: Dragging Anchor
    text: A salvage truck ahead is trailing thirty metres of chain and a hook. It skips from side to side, throwing sparks and looking for an axle.
    severity: strong
    kind: traffic
    roads: [arterial, skyway]
    bold: Jump the chain
    careful: Stay out of its reach
    helps: [Offroad]
    hinders: [Exposed Rider]
    passenger: Fish for the hook with a tyre iron.
    icon: hook
    height: low

  - name: Blanket of Flies
    text: Something very large died beside the road. The flies come off it all together, and hit like thrown gravel.
    severity: minor
    kind: environment
    test: endurance
    roads: [alley, skyway]
    bold: Mouth shut, foot down
    careful: Skirt the carcass
    helps: [Enclosed]
    hinders: [Open, Exposed Rider]
    passenger: Scrape a peephole and keep it open.
    icon: bee

  - name: The Walking Shrine
    text: Pilgrims are carrying a saint made of hubcaps down the middle of the road. Every tenth step, they all lie down.
    severity: strong
    kind: traffic
    roads: [arterial, skyway]
    bold: Weave while they stand
    careful: Move when they move
    helps: [Agile]
    hinders: [Sirens]
    passenger: Make an offering that the saint would like.
    icon: hands-pray
    height: low
    crowd: true

  - name: Hollow Ground
    text: The surface sags like a mattress, then a slab drops out of the middle. You never hear it land.
    severity: severe
    kind: environment
    roads: [alley, street, arterial]
    bold: Outrun the cave-in
    careful: Feel round the rim
    helps: [Small, Airborne]
    hinders: [Armoured]
    passenger: Throw out the heaviest thing aboard.
    icon: image-broken-variant
    height: low

  - name: Nobody at the Wheel
    text: A tanker is bearing down with its cab door flapping and its seat empty. It wanders from edge to edge, gaining speed.
    severity: severe
    kind: traffic
    roads: [street, arterial, skyway]
    bold: Pass on its next swing
    careful: Get right off the road
    helps: [Agile]
    hinders: [Large]
    passenger: Learn its wobble and call left or right.
    icon: tanker-truck

  - name: Neck Wire
    text: A thread of light hangs across the way at throat height. Under it lies a row of crash helmets, neatly sorted by size.
    severity: severe
    kind: opposition
    roads: [alley, street]
    bold: Snap it at the post
    careful: Duck and ease beneath
    helps: [Armoured]
    hinders: [Exposed Rider, Open]
    passenger: Hold a crowbar upright in front of you both.
    icon: racing-helmet
    height: low

  - name: The Patient Rifle
    text: A hole appears in the road sign, and the bang arrives afterwards. Someone a long way off is getting their eye in.
    severity: severe
    kind: opposition
    test: nerve
    roads: [arterial, skyway]
    bold: Sprint the open ground
    careful: Jink between cover
    helps: [Armoured, Small]
    hinders: [Open]
    passenger: Find the muzzle flash and make it flinch.
    icon: crosshairs

  - name: Gas Bottle Blaze
    text: A pickup full of gas bottles is burning on its side. One by one they light their tails and leave.
    severity: severe
    kind: environment
    bold: Go between launches
    careful: Crawl behind the wreck
    helps: [Armoured]
    hinders: [Open]
    passenger: Listen for the whistle and scream a warning.
    icon: gas-cylinder

  - name: Demolition Charges
    text: Red wires run along both edges of the road to a distant figure in ear defenders. She is counting down on her fingers.
    severity: severe
    kind: environment
    test: nerve
    roads: [alley, street, skyway]
    bold: Beat her last finger
    careful: Wait, then eat dust
    helps: [High-Performance]
    hinders: [Sluggish]
    passenger: Get her attention without using sound.
    icon: bomb

  - name: Crossfire
    text: Two crews have met to swap suitcases, and one suitcase was full of newspaper. The road runs exactly between them.
    severity: severe
    kind: opposition
    roads: [alley, arterial, skyway]
    bold: Split the argument
    careful: Go while they reload
    helps: [Armoured]
    hinders: [Sirens]
    passenger: Convince both lots that you are on their side.
    icon: pistol
