obstacles:
  - name: Third Eye Live
    text: A Third Eye van cuts in, back doors open, lamps in your eyes. The reporter is already describing your death, in the past tense.
    sign: A satellite dish, weaving through the traffic
    severity: minor
    kind: traffic
    careful_test: stealth
    setting: sla
    districts: [downtown, suburbia, uptown, mort-central, industrial-docks]
    roads: [street, arterial, skyway]
    bold: Barge past the lens
    careful: Drop out of shot
    twist: diversion
    twist_text: The Shivers are watching the broadcast.
    helps: [Common]
    hinders: [Sirens]
    passenger: Lean into frame and give them a false name.
    subject: cameras
    icon: microphone-variant

  - name: Walk-in Advert
    text: A woman made of light, five storeys tall, kneels in the road to sell you painkillers. Brake lights go in at her mouth and none come out.
    sign: The rain ahead has turned pink
    severity: minor
    kind: environment
    setting: sla
    districts: [downtown, suburbia, uptown, mort-central]
    roads: [street, arterial, skyway]
    bold: In through the smile
    careful: Creep round the elbow
    twist: brink
    twist_text: There is a pile-up behind her teeth.
    helps: [Armoured]
    hinders: [High-Performance]
    passenger: Look through the glare for anything with edges.
    subject: screens
    icon: advertisements

  - name: Gargoyle Downpour
    text: Two hundred floors of guttering empty through one stone mouth. Down with the rain come needles, bones and whatever died on the ledges.
    sign: A roar like a weir, from somewhere overhead
    severity: minor
    kind: environment
    careful_test: stealth
    districts: [downtown, uptown, mort-central]
    roads: [alley, street, skyway]
    needs: [buildings]
    bold: Take it on the roof
    careful: Slip behind the fall
    twist: cover
    twist_text: Nothing shows through that water.
    helps: [Enclosed]
    hinders: [Exposed Rider]
    passenger: Keep the screen clear with your sleeve.
    subject: flood
    icon: weather-pouring

  - name: Captain Contract Balloon
    text: Television’s favourite hero has slipped his parade. Half deflated, he drags along the road on his face, two handlers still tangled in the ropes.
    sign: A vast rubber fist, sinking behind the signs
    severity: minor
    kind: environment
    setting: sla
    districts: [downtown, suburbia, uptown]
    roads: [street, arterial, skyway]
    bold: Burst through his grin
    careful: Edge under the arm
    twist: clinging
    twist_text: His skin wraps itself round you.
    helps: [Large]
    hinders: [Airborne, Aircraft]
    passenger: Cut the ropes, and the handlers with them.
    subject: aircraft
    icon: airballoon

  - name: Body Wagon
    text: The night’s collection is over quota, and the tailgate gives. Forty bags slither out across the wet road. Not all of them lie still.
    sign: A handbell rings slowly from door to door
    severity: minor
    kind: traffic
    careful_test: nerve
    districts: [downtown, lower-downtown, industrial-docks]
    roads: [alley, street]
    bold: Drive over the bags
    careful: Steer round each one
    helps: [Offroad]
    hinders: [High-Performance]
    passenger: Point out the ones that are moving.
    subject: bodies
    icon: coffin
    height: low

  - name: Cable Tappers
    text: Four hundred homes steal their television from one junction box. The leads sag at neck height, spitting, with the last tapper still attached.
    sign: Every window on the block flickers at once
    severity: minor
    kind: environment
    districts: [downtown, lower-downtown]
    roads: [alley, street]
    bold: Rip the whole lot down
    careful: Duck under the sag
    twist: closing
    twist_text: Live wires drop behind the first through.
    helps: [Small]
    hinders: [High Centre of Gravity]
    passenger: Lift the leads with something dry.
    subject: cables
    icon: television-classic

  - name: Rat Tide
    text: The ground is moving. Rats boil out of the drains in their thousands, carrying their young, and not one of them stops to bite.
    sign: Squealing, from every drain at once
    severity: minor
    kind: environment
    careful_test: nerve
    districts: [downtown, lower-downtown, cannibal-sector, industrial-docks]
    roads: [alley, street, arterial]
    bold: Plough into them
    careful: Let them pour past
    twist: clinging
    twist_text: They are in the intakes.
    helps: [Enclosed, High Centre of Gravity]
    hinders: [Open]
    passenger: Throw them out faster than they climb in.
    subject: vermin
    icon: rodent
    height: low

  - name: Vending Machine at Large
    text: A walking snack machine has been told to meet its target or be scrapped. It blocks the way, pleading, a customer’s arm still in the slot.
    sign: Somebody is screaming along to a jingle
    severity: minor
    kind: opposition
    setting: sla
    districts: [suburbia, uptown, mort-central, industrial-docks]
    roads: [alley, street]
    bold: Knock it flat
    careful: Pass while it is feeding
    twist: toll
    twist_text: It is half a tonne of steel and tins.
    helps: [Armoured]
    hinders: [Small]
    passenger: Throw a handful of coins the other way.
    subject: giant
    icon: food-variant
    height: low

  - name: Shaktar Takes Offence
    text: Somebody splashed a Shaktar’s mourning sash. The warrior is opening cars with a blade, one by one, and asking each driver for the truth.
    sign: Car doors lying in the road, neatly cut off
    severity: minor
    kind: opposition
    test: nerve
    careful_test: drive
    setting: sla
    districts: [uptown, mort-central, industrial-docks]
    roads: [street, arterial]
    bold: Meet his eye and go
    careful: Roll by without a ripple
    twist: run-up
    twist_text: He clears a lane for the respectful.
    helps: [Open]
    hinders: [Enclosed]
    passenger: Salute him with an open, empty hand.
    subject: killer
    icon: shield-sword
    height: low

  - name: Street Sermon
    text: “None of this is real,” howls the preacher on the burnt-out bus. His flock lie down in the road to prove it, and pull their children down too.
    sign: Fifty voices mumble after a cracked loudhailer
    severity: minor
    kind: traffic
    districts: [downtown, lower-downtown, cannibal-sector]
    roads: [alley, street, arterial]
    bold: Bet that they will roll
    careful: Pick between the limbs
    helps: [Agile, Airborne]
    hinders: [Large]
    passenger: Drag the smallest ones clear.
    subject: crowd
    icon: human-handsup
    height: low
    crowd: true

  - name: Shiver Spot Check
    text: Shivers are behind on arrests. Every tenth driver is hauled out and clubbed on the bonnet, and the sergeant is counting down the queue.
    sign: Drivers ahead are dropping pills out of their windows
    severity: strong
    kind: opposition
    test: stealth
    setting: sla
    districts: [downtown, suburbia, uptown, mort-central, industrial-docks]
    roads: [street, arterial, skyway]
    bold: Slip down the closed lane
    careful: Tuck in behind a bus
    twist: jam
    twist_text: Everybody waits to be counted.
    helps: [Common, Sirens]
    hinders: [High-Performance]
    passenger: Inform on the car in front.
    subject: checkpoint
    icon: police-badge

  - name: Riot Foam
    text: The Shivers foamed a food riot here and went off shift. It has set in a long grey slope, stuck with placards and hands that open and close.
    sign: Chanting that seems to come through a mattress
    severity: strong
    kind: environment
    setting: sla
    districts: [downtown, lower-downtown, suburbia, industrial-docks]
    roads: [alley, street, arterial]
    bold: Launch off the crust
    careful: Steer between the hands
    twist: jump
    twist_text: It has hardened into a ramp.
    helps: [Offroad, Large]
    hinders: [Small]
    passenger: Prod ahead with a placard for the firm parts.
    subject: bodies
    icon: chart-bubble
    height: low
    crowd: true

  - name: Gauss Train Crossing
    text: The Gauss line leaves its tube here for fifty metres, and the barrier was sold for scrap. Between the rails, the puddles are standing on end.
    sign: A rising whine that you feel in your fillings
    severity: strong
    kind: traffic
    careful_test: nerve
    setting: sla
    districts: [downtown, lower-downtown, suburbia, uptown, mort-central, industrial-docks]
    roads: [street, arterial]
    bold: Beat the train
    careful: Wait a hand’s width off
    twist: closing
    twist_text: Ninety carriages, and no brakes.
    helps: [Railbound, High-Performance]
    hinders: [Sluggish]
    passenger: Hold a spanner out, and yell when it is tugged away.
    subject: train
    icon: train-variant

  - name: Rookie Squad
    text: Five new Operatives have been waiting all night for something to shoot. One has a camera, one has a grenade launcher, and all are shaking.
    sign: Five torches, pointing five different ways
    severity: strong
    kind: opposition
    careful_test: stealth
    setting: sla
    districts: [downtown, lower-downtown, suburbia, uptown, cannibal-sector]
    roads: [alley, street, arterial]
    bold: Charge before they aim
    careful: Ease by, lamps off
    twist: ambush
    twist_text: Even they can hit a slow target.
    helps: [Armoured]
    hinders: [Open]
    passenger: Shout a clearance higher than theirs.
    subject: police
    icon: camera
    height: low
    crowd: true

  - name: Wraith Raider Hitching
    text: Something lean and furred lands on your vehicle without a sound. She is hunting someone else. She lays a knife on your shoulder and points left.
    sign: A shape keeping pace along the lamp posts
    severity: strong
    kind: opposition
    test: agility
    careful_test: nerve
    setting: sla
    districts: [downtown, uptown, cannibal-sector, industrial-docks]
    roads: [alley, street, skyway]
    bold: Buck her off
    careful: Go where she points
    twist: detour
    twist_text: Her prey lives a long way round.
    helps: [Agile]
    hinders: [Sluggish, Open]
    passenger: Turn the heater up full. Her kind cannot bear it.
    subject: killer
    icon: sword

  - name: Rain That Bites
    text: The rain blows in yellow from the chemical works. Paint runs, wipers melt, and people caught in the open are tearing off their coats.
    sign: The wind tastes of batteries
    severity: strong
    kind: environment
    test: endurance
    careful_test: drive
    districts: [downtown, suburbia, cannibal-sector, industrial-docks]
    roads: [street, arterial, skyway]
    bold: Grit your teeth and go
    careful: Dodge from cover to cover
    twist: ambush
    twist_text: Every second in it eats deeper.
    helps: [Enclosed, Armoured]
    hinders: [Exposed Rider, Open]
    passenger: Rinse the driver’s eyes with your drink.
    subject: smoke
    icon: water-alert

  - name: Free Samples
    text: A rep has handed out combat drugs to a bus queue, for the research. They have finished with the bus and its driver, and turn towards your engine.
    sign: Empty syringes, with a ribbon on each
    severity: strong
    kind: opposition
    careful_test: stealth
    setting: sla
    districts: [downtown, suburbia, uptown]
    roads: [street, arterial]
    bold: Rush the queue
    careful: Sneak behind the bus
    helps: [Enclosed, High-Performance]
    hinders: [Open]
    passenger: Break the grip of whoever gets hold.
    subject: crowd
    icon: needle
    height: low
    crowd: true

  - name: Ambulance Auction
    text: Three ambulance crews stand round a burning car, bidding for the driver’s organs. A fourth is coming up fast, looking to make a casualty of its own.
    sign: Three different sirens, all in one place
    severity: strong
    kind: traffic
    setting: sla
    districts: [downtown, suburbia, uptown, mort-central]
    roads: [street, arterial, skyway]
    bold: Swerve round the fourth
    careful: Tail the winning bidder
    twist: run-up
    twist_text: The winner leaves with its siren on.
    helps: [Armoured, Sirens]
    hinders: [Exposed Rider]
    passenger: Shout that none of you is insured.
    subject: wreck
    icon: ambulance
    height: low

  - name: Street Recycler
    text: A cleansing engine fills the way from wall to wall, grinding up litter, shelters and whoever sleeps in them. Damp bricks drop out of the back.
    sign: People running with their bedding in their arms
    severity: strong
    kind: traffic
    districts: [downtown, lower-downtown, suburbia, mort-central]
    roads: [alley, street]
    bold: Squeeze past the jaws
    careful: Back out and go round
    twist: detour
    twist_text: It gives way to nobody.
    helps: [Offroad, Small]
    hinders: [Large]
    passenger: Choke it with the spare wheel.
    subject: digger
    icon: recycle

  - name: Sector Map Revised
    text: Planning has built a new level on top of this one, and told nobody. Pillars of wet concrete stand in every lane. One has a bumper sticking out of it.
    sign: Wet cement, dripping from above
    severity: strong
    kind: environment
    setting: sla
    districts: [downtown, lower-downtown, industrial-docks]
    roads: [arterial, skyway]
    bold: Take the unfinished ramp
    careful: Thread the pillars
    twist: bypass
    twist_text: The new level goes straight there.
    helps: [Agile]
    hinders: [High Centre of Gravity, Aircraft]
    passenger: Snatch the new plans from the surveyor.
    subject: roadworks
    icon: pillar

  - name: Carrien Break-out
    text: Manhole covers lift, one after another, all the way to your wheels. Out climb Carriens, dog-skulled and starving, dragging hooks and hockey sticks.
    sign: The drains stink of wet dog
    severity: severe
    kind: opposition
    setting: sla
    districts: [downtown, lower-downtown, suburbia, cannibal-sector, industrial-docks]
    roads: [alley, street, arterial]
    bold: Run the pack down
    careful: Thread the open holes
    twist: toll
    twist_text: They hack at you as they go under.
    helps: [Armoured, Large]
    hinders: [Exposed Rider]
    passenger: Take a hook off one and use it on the next.
    subject: creatures
    icon: hockey-sticks
    height: low

  - name: Kilcopter Sweep
    text: A Kilcopter sinks through the rain and orders the guilty vehicle to stop. When nobody does, it starts at the front of the traffic and works back.
    sign: Hot brass is pattering on the rooftops
    severity: severe
    kind: opposition
    careful_test: stealth
    setting: sla
    districts: [downtown, suburbia, uptown, mort-central, industrial-docks]
    roads: [street, arterial, skyway]
    bold: Dive under its guns
    careful: Hide among the wrecks
    twist: cover
    twist_text: Burning cars blind every sensor.
    helps: [Common, Small]
    hinders: [Airborne, Aircraft]
    passenger: Put out the searchlight.
    subject: aircraft
    icon: helicopter

  - name: Quarantine Drop
    text: Plastic walls unroll at both ends of the block, and palms begin to slap against them. Figures in white suits are lighting their flamers.
    sign: A loudspeaker asks everyone to remain calm
    severity: severe
    kind: opposition
    careful_test: endurance
    setting: sla
    districts: [downtown, lower-downtown, suburbia, industrial-docks]
    roads: [alley, street, arterial]
    bold: Tear through the sheeting
    careful: Take the bleach tunnel
    twist: diversion
    twist_text: The cordon is spreading, street by street.
    helps: [Enclosed, Sirens]
    hinders: [Open]
    passenger: Slash the plastic before you hit it.
    subject: barricade
    icon: biohazard

  - name: Thresher in the Road
    text: A freight van splits open and Thresher power armour stands up out of it, tall as a house. Its cannon spins up. The car beside you comes apart.
    sign: Cars are coming back out of there in reverse
    severity: severe
    kind: opposition
    careful_test: stealth
    setting: sla
    districts: [uptown, mort-central, cannibal-sector, industrial-docks]
    roads: [street, arterial, skyway]
    bold: Get inside its reach
    careful: Keep wreckage between
    twist: spread
    twist_text: It finds its range on whoever is second.
    helps: [Agile, High-Performance]
    hinders: [Large, Sluggish]
    passenger: Listen for the click of an empty belt.
    subject: giant
    icon: robot

  - name: Ebb Fold
    text: Something long dead and very senior steps out of the air, and leaves the wound open. The road runs on inside, wet and ribbed, calling in your voice.
    sign: Look that way and your nose bleeds
    severity: severe
    kind: environment
    test: nerve
    careful_test: drive
    setting: sla
    districts: [downtown, uptown, mort-central, cannibal-sector]
    roads: [alley, street, skyway]
    bold: Drive into the wound
    careful: Skirt the torn edge
    twist: bypass
    twist_text: It comes out several streets away.
    helps: [Agile, Airborne]
    hinders: [High Centre of Gravity]
    passenger: Keep saying the driver’s name.
    subject: sorcery
    icon: rotate-3d-variant

  - name: The Level Below
    text: The road groans and tips into an older road beneath it. Down there are shops that were paved over with the lights on, and faces looking up.
    sign: Puddles draining away through new cracks
    severity: severe
    kind: environment
    districts: [downtown, lower-downtown, suburbia, cannibal-sector]
    roads: [alley, street, arterial]
    bold: Leap from the high edge
    careful: Ride the slab down
    twist: jump
    twist_text: The broken slab rears like a ramp.
    helps: [Airborne, Offroad]
    hinders: [Armoured]
    passenger: Find a way up among the old shopfronts.
    subject: hole
    icon: layers-triple
    height: low

  - name: Viewers’ Vote
    text: Every screen shows this chase, live, over a number to ring. Nine in ten viewers would like the road ahead blown up. Voting closes in five, four...
    sign: A crowd somewhere, counting down from twenty
    severity: severe
    kind: opposition
    careful_test: stealth
    setting: sla
    districts: [downtown, suburbia, uptown]
    roads: [street, arterial, skyway]
    bold: Beat the countdown
    careful: Bore them into mercy
    twist: diversion
    twist_text: Next, they vote on another road.
    helps: [High-Performance, Common]
    hinders: [Sluggish]
    passenger: Ring in and beg, on air.
    subject: explosion
    icon: vote

  - name: Screen Fall
    text: Bolts shear, and a television forty metres wide leans out from its tower. The newsreader goes on smiling all the way down.
    sign: The evening news, tilting a little on its wall
    severity: severe
    kind: environment
    districts: [downtown, uptown, mort-central]
    roads: [street, arterial, skyway]
    needs: [buildings]
    bold: Get under before it lands
    careful: Stop short of the blast
    helps: [High-Performance]
    hinders: [Open, Sluggish]
    passenger: Shoot the last bolt, so that it drops short.
    subject: screens
    icon: television-off

  - name: Domino Dogs
    text: The firm closed forty years ago, but its guard dogs still walk the beat. They have been mending themselves with wire, and with trespassers.
    sign: Steel claws ticking on concrete, in step
    severity: severe
    kind: opposition
    careful_test: stealth
    setting: sla
    districts: [lower-downtown, cannibal-sector, industrial-docks]
    roads: [alley, street]
    bold: Outrun the pack
    careful: Creep round their beat
    twist: ambush
    twist_text: They go for whatever slows down.
    helps: [Armoured]
    hinders: [Exposed Rider]
    passenger: Jam something between the leader’s jaws.
    subject: beast
    icon: dog
    height: low

  - name: Grey Men at Work
    text: Workmen with no faces stand round a hole with no bottom. One turns his sign from STOP to FORGET, and you cannot think how long you have been here.
    sign: Beyond a line of cones, all sound stops
    severity: severe
    kind: environment
    test: nerve
    careful_test: drive
    setting: sla
    districts: [lower-downtown, mort-central, cannibal-sector]
    roads: [alley, street, skyway]
    bold: Jump the hole
    careful: Follow the cones
    twist: brink
    twist_text: Nothing dropped in there has landed.
    helps: [Enclosed]
    hinders: [Open]
    passenger: Write where you are going on the driver’s hand.
    subject: hole
    icon: account-hard-hat

  - name: Somebody’s Sofa
    text: A sofa has been dragged square across the way. Someone is sitting on it with their back to you, and does not turn at the engines.
    sign: Drag marks, and a trail of yellow stuffing
    severity: minor
    kind: environment
    careful_test: nerve
    setting: sla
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

  - name: The Pack
    text: "Thin dogs pour in from both sides without a single bark. They have done this before: two run ahead to turn you, and the rest go for the tyres."
    sign: Chewed boots, and low shapes keeping pace
    severity: minor
    kind: opposition
    careful_test: nerve
    setting: sla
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
    setting: sla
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

  - name: Freelance Toll
    text: Three children have a chain across the way and a price list on cardboard. The smallest has the shotgun, and holds it properly.
    sign: A whistle from a lookout, and another in reply
    severity: strong
    kind: opposition
    test: nerve
    setting: sla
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

  - name: Wreck Strippers
    text: Cutting torches are taking a van apart with the driver still belted in. One by one the masks lift, and turn to look at your wheels.
    sign: Blue flicker, and doors stacked by the roadside
    severity: strong
    kind: opposition
    test: stealth
    careful_test: nerve
    setting: sla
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

  - name: The Walking Shrine
    text: Barefoot mourners bear a saint welded from crashed cars. At every tenth step they lie face down in the road, and no horn will move them.
    sign: A slow drum, and bloody footprints in step
    severity: strong
    kind: traffic
    careful_test: stealth
    setting: sla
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

  - name: Neck Wire
    text: A thread of light hangs across the way at throat height. Under it lies a row of crash helmets, neatly sorted by size.
    sign: Three riderless bikes, and a thin, high note
    severity: severe
    kind: opposition
    setting: sla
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
